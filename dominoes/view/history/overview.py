"""The first tab of the statistics page: figures, a table by game and level, and the charts."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.history.values import Kind, Statistics, Tally
from dominoes.model.levels import Level
from dominoes.model.rules import RULE_SETS
from dominoes.view.history import words
from dominoes.view.history.cards import Card, Figure, Text
from dominoes.view.history.charts import AccuracyChart, ResultsChart

_SIDE_BY_SIDE_FROM = 640


class Overview(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.kind = QComboBox()
        self.kind.setAccessibleName(self.tr("Kind of match"))
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for kind in Kind:
            self.kind.addItem(words.kind_name(kind), kind.value)
        self._apart = Text(scale=0.9, quiet=True, wrap=True)
        self.played, self.won = Figure(self.tr("Played")), Figure(self.tr("Won"))
        self._run, self.accuracy = Figure(self.tr("Best run")), Figure(self.tr("Accuracy"))
        self._run.setToolTip(self.tr("The most wins in a row"))
        self.results_chart, self.accuracy_chart = ResultsChart(), AccuracyChart()
        self._table = _GameTable()

        heading, figures, self._charts = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        heading.addWidget(self.kind)
        heading.addWidget(self._apart, 1)
        for figure in (self.played, self.won, self._run, self.accuracy):
            figures.addWidget(figure)
        self._charts.addWidget(self.results_chart, 1)
        self._charts.addWidget(self.accuracy_chart, 1)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(8, 8, 8, 8)
        column.setSpacing(8)
        column.addLayout(heading)
        column.addLayout(figures)
        column.addLayout(self._charts, 1)
        column.addWidget(self._table)
        self.setWidget(content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_statistics(self, statistics: Statistics) -> None:
        for place, kind in enumerate(Kind):
            count = words.number(statistics.kinds.get(kind, 0))
            text = self.tr("{kind} ({count})").format(kind=words.kind_name(kind), count=count)
            self.kind.setItemText(place, text)
        self._apart.setText(self._meaning(Kind(self.kind.currentData())))
        total = statistics.total
        self.played.show_value(words.number(total.played))
        self.won.show_value(words.share_won(total))
        self.won.setToolTip(words.won_of_played(total))
        self._run.show_value(words.number(statistics.longest_run))
        self.accuracy.show_value(words.percent(total.accuracy))
        self.results_chart.show_periods(statistics.periods)
        self.accuracy_chart.show_periods(statistics.periods)
        self._table.show_tallies(statistics.by_game)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        is_wide = self.width() >= _SIDE_BY_SIDE_FROM
        self._charts.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        super().resizeEvent(event)

    def _meaning(self, kind: Kind) -> str:
        return {
            Kind.UNAIDED: self.tr("Fresh deals, no hint or undo."),
            Kind.HELPED: self.tr("Played with a hint or an undo."),
            Kind.IMPORTED: self.tr("Opened from a file."),
            Kind.SHARED: self.tr("Several people at this computer."),
            Kind.REPLAYED: self.tr("Deals you may have known."),
        }[kind]


class _GameTable(Card):
    """The share won in every rule set at every level."""

    def __init__(self) -> None:
        super().__init__()
        self._cells: dict[tuple[str, Level], tuple[Text, Text]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 10, 8, 10)
        grid.setSpacing(0)
        grid.addWidget(Text(self.tr("Won, by game and level"), bold=True), 0, 0, 1, -1)
        grid.setRowMinimumHeight(1, self.fontMetrics().height() + 10)
        grid.setColumnStretch(0, 1)
        for column, level in enumerate(Level, 1):
            name = Text(words.said(level.label), scale=0.9, quiet=True, centred=True)
            grid.addWidget(name, 1, column)
            grid.setColumnStretch(column, 1)
        grid.setColumnMinimumWidth(0, self.fontMetrics().averageCharWidth() * 12)
        for row, rules in enumerate(RULE_SETS.values(), 2):
            grid.addWidget(Text(words.said(rules.label), scale=0.9, wrap=True), row, 0)
            grid.setRowMinimumHeight(row, self.fontMetrics().height() * 2 + 4)
            for column, level in enumerate(Level, 1):
                cell = Text(bold=True, centred=True), Text(scale=0.8, quiet=True, centred=True)
                lines = QVBoxLayout()
                grid.addLayout(lines, row, column, Qt.AlignmentFlag.AlignVCenter)
                for text in cell:
                    text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                    lines.addWidget(text)
                self._cells[rules.name, level] = cell
        self.setAccessibleName(self.tr("Won, by game and level"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tallies(self, tallies: Mapping[tuple[str, Level], Tally]) -> None:
        spoken = []
        for (rules, level), (share, count) in self._cells.items():
            tally = tallies.get((rules, level), Tally())
            share.setText(words.share_won(tally))
            share.setEnabled(tally.played > 0)
            count.setText(f"{tally.won}/{tally.played}")
            count.setVisible(tally.played > 0)
            if tally.played:
                line = self.tr("{rules}, {level}: won {count}.").format(
                    rules=words.said(RULE_SETS[rules].label),
                    level=words.said(level.label),
                    count=words.won_of_played(tally),
                )
                spoken.append(line)
        self.setAccessibleDescription(" ".join(spoken) or self.tr("No matches yet."))
