"""The scrolling panels beside the table: one moment's detail, and the match's overview."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.coach.values import Detail, Entry, Fault, Overview
from dominoes.view.coach.badges import BADGE_SIZE, badge
from dominoes.view.coach.sheets import OptionList
from dominoes.view.coach.strips import TileStrip
from dominoes.view.history.cards import Card, Figure, Text
from dominoes.view.history.look import colours
from dominoes.view.table.reader import speakable
from dominoes.view.theme import Look

_MOST_STRIPS = _MOST_FAULTS = 3


def _show_text(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))


def _prose(scale: float = 1, *, bold: bool = False, quiet: bool = False) -> Text:
    """Wraps, and never widens its panel."""
    text = Text(scale=scale, bold=bold, quiet=quiet, wrap=True)
    text.setMinimumWidth(1)
    return text


class _Panel(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        sheet = QWidget()
        self.column = QVBoxLayout(sheet)
        self.column.setContentsMargins(10, 8, 10, 8)
        self.column.setSpacing(6)
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class DetailPanel(_Panel):
    retry_wanted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.detail = Detail("")
        self._look = Look()
        self._badge, self._headline = QLabel(), _prose(1.15, bold=True)
        self._text, self._footnote = _prose(), _prose(0.88)
        self._footnote.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.retry_button = QPushButton(self.tr("&Try Again"), autoDefault=True)
        self.retry_button.clicked.connect(self.retry_wanted)
        self.answer_button = QPushButton(self.tr("Show the &Answer"), autoDefault=True)
        self.options = OptionList()
        self._strips = [(_prose(0.92), TileStrip()) for _ in range(_MOST_STRIPS)]
        top = QHBoxLayout()
        top.addWidget(self._badge)
        top.addWidget(self._headline, 1)
        top.addWidget(self.retry_button)
        self.column.addLayout(top)
        self.column.addWidget(self._text)
        self.column.addWidget(self.answer_button, alignment=Qt.AlignmentFlag.AlignLeft)
        for widget in (self.options, *(w for pair in self._strips for w in pair)):
            self.column.addWidget(widget)
        self.column.addWidget(self._footnote)
        self.column.addStretch()
        self.setAccessibleName(name)

    def set_look(self, look: Look) -> None:
        self._look = look
        self.show_detail(self.detail)

    def show_detail(self, detail: Detail) -> None:
        self.detail = detail
        leaving = (
            (self.options, detail.options),
            (self.retry_button, detail.can_retry),
            (self.answer_button, detail.can_reveal),
        )
        for widget, wanted in leaving:
            if widget.hasFocus() and not wanted:
                self.setFocus()
            widget.setVisible(bool(wanted))
        self._badge.setPixmap(badge(detail.grade).pixmap(QSize(22, 22), self.devicePixelRatioF()))
        self._badge.setVisible(detail.grade is not None)
        self._headline.setText(detail.headline)
        _show_text(self._text, detail.text)
        _show_text(self._footnote, detail.footnote)
        self.options.show_detail(detail)
        for place, (title, tiles) in enumerate(self._strips):
            strip = detail.strips[place] if place < len(detail.strips) else None
            _show_text(title, strip.title if strip else "")
            tiles.setVisible(strip is not None)
            if strip:
                tiles.show_strip(strip, self._look)
        said = f"{detail.headline}. {detail.text} {detail.footnote}"
        self.setAccessibleDescription(speakable(said))


class _Bar(QWidget):
    """Grows to the right for you and to the left for Jack."""

    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0  # From -1 to 1.

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, middle = colours(self), self.width() / 2
        bar = QRectF(middle, self.height() / 2 - 4, self.share * middle, 8).normalized()
        with QPainter(self) as painter:
            painter.fillRect(bar, tones.won if self.share > 0 else tones.lost)
            painter.fillRect(QRectF(middle - 0.5, 0, 1, self.height()), tones.quiet)


class LedgerCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[Text, _Bar, Text]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(10, 6, 10, 6)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_entries(self, entries: tuple[Entry, ...]) -> None:
        for entry in entries[len(self._lines) :]:
            self._add_line(is_total=entry.change is None)
        longest = max(0.25, *(abs(entry.change or 0) for entry in entries))
        for entry, (label, bar, figure) in zip(entries, self._lines, strict=True):
            label.setText(entry.label)
            figure.setText(entry.figure)
            bar.share = (entry.change or 0) / longest
            bar.update()
            for widget in (label, bar, figure):
                widget.setToolTip(f"<p>{entry.tip}</p>" if entry.tip else "")
        self.setAccessibleName(", ".join(f"{entry.label} {entry.figure}" for entry in entries))

    def _add_line(self, *, is_total: bool) -> None:
        line = label, bar, figure = Text(bold=is_total), _Bar(), Text(bold=is_total)
        label.setIndent(0 if is_total else 10)
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column, widget in enumerate(line):
            self._grid.addWidget(widget, len(self._lines), column)
        bar.setVisible(not is_total)
        self._lines.append(line)


class _FaultLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.row = 0
        self.show_button = QToolButton(autoRaise=True)
        self.show_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.show_button.setIconSize(QSize(BADGE_SIZE, BADGE_SIZE))
        self.show_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.retry_button = QPushButton(self.tr("Try Again"), autoDefault=True)
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(self.show_button, 1)
        line.addWidget(self.retry_button)

    def show_fault(self, fault: Fault) -> None:
        self.row = fault.row
        self.show_button.setIcon(badge(fault.grade))
        self.show_button.setText(f" {fault.text}")
        self.show_button.setAccessibleName(speakable(fault.text))
        name = self.tr("Try again: {move}").format(move=fault.text)
        self.retry_button.setAccessibleName(speakable(name))


class OverviewPanel(_Panel):
    chosen = Signal(int)
    retry_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._headline, self._verdict = _prose(1.3, bold=True), _prose()
        self._no_faults, self._par = _prose(quiet=True), _prose()
        self.par_button = QPushButton(self.tr("See &How"), autoDefault=True)
        self.fault_lines = [_FaultLine() for _ in range(_MOST_FAULTS)]
        self._accuracies = Figure(self.tr("Your accuracy")), Figure(self.tr("Jack’s accuracy"))
        self._ledger = LedgerCard()
        par, figures = QHBoxLayout(), QHBoxLayout()
        par.addWidget(self._par, 1)
        par.addWidget(self.par_button)
        self.column.addWidget(self._headline)
        self.column.addWidget(self._verdict)
        self.column.addLayout(par)
        self.column.addWidget(Text(self.tr("Your costliest moves"), bold=True))
        self.column.addWidget(self._no_faults)
        for line in self.fault_lines:
            line.show_button.clicked.connect(lambda _=False, line=line: self.chosen.emit(line.row))
            line.retry_button.clicked.connect(
                lambda _=False, line=line: self.retry_wanted.emit(line.row)
            )
            self.column.addWidget(line)
        self.column.addWidget(self._ledger)
        for figure in self._accuracies:
            figure.setToolTip(self.tr("The share of what was at stake that the moves kept"))
            figures.addWidget(figure)
        self.column.addLayout(figures)
        self.column.addStretch()
        self.show_par("")
        self.setAccessibleName(self.tr("Summary"))

    def show_overview(self, overview: Overview) -> None:
        self._headline.setText(overview.headline)
        self._verdict.setText(overview.verdict)
        _show_text(self._no_faults, "" if overview.faults else overview.no_faults)
        for place, line in enumerate(self.fault_lines):
            line.setVisible(place < len(overview.faults))
        for line, fault in zip(self.fault_lines, overview.faults, strict=False):
            line.show_fault(fault)
        for figure, value in zip(self._accuracies, overview.accuracies, strict=True):
            figure.show_value(value)
        self._ledger.show_entries(overview.ledger)
        self.setAccessibleDescription(f"{overview.headline}. {overview.verdict}")

    def show_par(self, text: str) -> None:
        _show_text(self._par, text)
        self.par_button.setVisible(bool(text))
        self.par_button.setAccessibleDescription(text)
