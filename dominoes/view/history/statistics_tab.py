"""The statistics: figures, charts, wins and the costliest mistakes."""

from PySide6.QtCore import Signal

from dominoes.model.history.summary import MatchKind
from dominoes.view.history import words
from dominoes.view.history.charts import LevelChart, ResultsChart
from dominoes.view.history.figures import Figure, ShareList
from dominoes.view.widgets.buttons import MainButton
from dominoes.view.widgets.columns import Columns, Stack
from dominoes.view.widgets.forms import ComboBox
from dominoes.view.widgets.text import Text, translated
from dominoes.viewdata.history import Statistics

_CARD_CHARACTERS = 34
_KINDS = (None, *MatchKind)


class StatisticsTab(Stack):
    """The figures of the chosen matches. Its page places `kind` among the filters."""

    review_wanted = Signal(str)  # A slot.

    def __init__(self) -> None:
        super().__init__()
        self.kind = ComboBox()
        self.kind.setAccessibleName(self.tr("Kind of match"))
        self.kind.addItems([self._kind_words(kind)[0] for kind in _KINDS])
        self._meaning = Text(quiet=True)
        self._played = Figure(self.tr("Played", "matches"))
        self._won = Figure(self.tr("Won", "the share of matches"))
        self._run = Figure(self.tr("Best run", "of wins in a row"))
        self._run.setToolTip(self.tr("The most wins in a row"))
        self._level = Figure(self.tr("Playing level"))
        self.results_chart, self.level_chart = ResultsChart(), LevelChart()
        self.wins, self.mistakes = ShareList(), ShareList()

        self._charts = Columns(
            self.results_chart, self.level_chart, least_characters=_CARD_CHARACTERS
        )
        self.column.addWidget(self._meaning)
        self.column.addWidget(Columns(self._played, self._won, self._run, self._level))
        self.column.addWidget(self._charts, 1)
        self.column.addWidget(Columns(self.wins, self.mistakes, least_characters=_CARD_CHARACTERS))
        self.column.addStretch()

        self._latest_slot = ""
        self.review_button = MainButton(self.tr("Review Last Match"))
        self.review_button.setEnabled(False)
        self.review_button.clicked.connect(lambda: self.review_wanted.emit(self._latest_slot))
        self.buttons = Columns(self.review_button)

    @property
    def wanted_kind(self) -> MatchKind | None:
        return _KINDS[self.kind.currentIndex()]

    def show_statistics(self, statistics: Statistics) -> None:
        for place, kind in enumerate(_KINDS):
            count = words.number(statistics.kinds.get(kind, 0))
            self.kind.setItemText(place, f"{self._kind_words(kind)[0]} ({count})")
        self._latest_slot = statistics.matches[0].slot if statistics.matches else ""
        self.review_button.setEnabled(bool(statistics.matches))
        self._meaning.setText(self._kind_words(statistics.kind)[1])
        total, is_shared = statistics.total, statistics.kind is MatchKind.SHARED
        self._played.show_value(words.number(total.played))
        self._won.show_value(words.share_won(total))
        self._won.setToolTip(words.won_of_played(total))
        self._run.show_value(words.number(statistics.longest_run))
        self._level.show_value(translated(total.level.label) if total.level else words.NOTHING)
        self.results_chart.show_periods(statistics.periods)
        self.level_chart.show_periods(statistics.periods)
        self._show_wins(statistics, is_shared)
        self._show_mistakes(statistics)
        for yours in (self._won, self._run, self._level, self._charts, self.mistakes):
            yours.setVisible(not is_shared)  # Between people, no seat is "you".

    def _show_wins(self, statistics: Statistics, by_person: bool) -> None:
        title = self.tr("Won, by person") if by_person else self.tr("Won, by game and level")
        caption = (
            "" if statistics.wins else self.tr("You have not finished a match of this kind yet.")
        )
        self.wins.show_rows(title, caption, statistics.wins)

    def _show_mistakes(self, statistics: Statistics) -> None:
        reviewed = statistics.reviewed
        if statistics.mistakes:
            caption = self.tr("Their share of the cost, over %n recent review(s).", "", reviewed)
        elif reviewed:
            caption = self.tr("Your recent reviews found no mistake with a lesson.")
        else:
            caption = self.tr("Finish a match to see yours here.")
        self.mistakes.show_rows(self.tr("Costliest mistakes"), caption, statistics.mistakes)

    def _kind_words(self, kind: MatchKind | None) -> tuple[str, str]:
        """Its name and its meaning."""
        return {
            None: (
                self.tr("All your matches"),
                self.tr(
                    "Practice and matches with help count too: choose Unaided to leave them out. "
                    "Not counted: matches opened from a file, those shared at this computer, "
                    "and those that the computer finished for someone."
                ),
            ),
            MatchKind.UNAIDED: (
                self.tr("Unaided", "matches"),
                self.tr("Fresh deals, no hint or undo."),
            ),
            MatchKind.HELPED: (
                self.tr("Helped", "matches"),
                self.tr("With a hint, an undo or deals seen before."),
            ),
            MatchKind.IMPORTED: (self.tr("Imported", "matches"), self.tr("Opened from a file.")),
            MatchKind.REPLAYED: (
                self.tr("Practice", "matches"),
                self.tr("Deals you may have known."),
            ),
            MatchKind.SHARED: (
                self.tr("Between people", "matches"),
                self.tr("Several people, here or on their own computers."),
            ),
        }[kind]
