"""The calendar of daily games and puzzles, with the streaks and the chosen day."""

from datetime import date

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dominoes.model.history.tallies import Tally
from dominoes.model.learn.puzzle_results import PuzzleResults
from dominoes.model.play.tiles import Placed, Tile
from dominoes.view.history import words
from dominoes.view.history.figures import Figure
from dominoes.view.history.marks import Mark, Painting, paint_diamond, paint_spark
from dominoes.view.history.month_grid import FIRST_DAY, MonthGrid
from dominoes.view.widgets.buttons import Button, IconButton, MainButton
from dominoes.view.widgets.columns import Columns, Split, Stack
from dominoes.view.widgets.pictures import TilePicture
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Text, Title
from dominoes.viewdata.history import Calendar, MatchState

_BESIDE_FROM = 40  # Lines of text. In a narrower window the month stands above the rest.
_TILE_FRAME = QSizeF(3.6, 1.6)  # In halves of a tile.


class CalendarTab(Stack):
    play_day = Signal(date)
    copy_day = Signal(date)
    puzzle_wanted = Signal(date)

    def __init__(self, today: date) -> None:
        super().__init__()
        self._current = Figure(self.tr("Current streak"))
        self._best = Figure(self.tr("Best streak"))
        self._won = Figure(self.tr("Won", "the share of matches"))
        self._puzzle_streak = Figure(self.tr("Puzzle streak"))
        self._earlier, self._later = IconButton("previous"), IconButton("next")
        self._earlier.set_name(self.tr("Previous month"), "PgUp")
        self._later.set_name(self.tr("Next month"), "PgDown")
        self._month = Text(scale=1.3, bold=True, centred=True)
        self.grid = MonthGrid(today)
        self._date, self._standing, self._note = Text(quiet=True), Title(), Text()
        self.play_button, self.copy_button = MainButton(), Button(self.tr("Copy Game Result"))
        self._puzzle, self.puzzle_button = Text(bold=True), Button(self.tr("Puzzle"))
        self.buttons = Columns(self.play_button, self.copy_button)

        for button in (self._earlier, self._later, self.puzzle_button):
            button.set_compact(True)
        month = Card(_row(self._earlier, self._month, self._later))
        month.column.addWidget(self.grid, 1)
        self._solved = Mark(paint_diamond)
        puzzle = _row(self._solved, self._puzzle, self.puzzle_button)
        day = Card(self._date, self._standing, self._note, puzzle)
        self._tile = TilePicture(_TILE_FRAME)
        day.column.addWidget(self._tile, 1)
        day.column.addWidget(self._legend())
        beside = Stack(Columns(self._current, self._best, self._won, self._puzzle_streak))
        beside.column.addWidget(day, 1)
        self.column.addWidget(Split(month, beside, 0.54, _BESIDE_FROM))

        self._earlier.clicked.connect(lambda: self.grid.turn(-1))
        self._later.clicked.connect(lambda: self.grid.turn(1))
        self.grid.selected.connect(self._show_day)
        self.grid.activated.connect(self.play_button.click)
        self.play_button.clicked.connect(lambda: self.play_day.emit(self.grid.day))
        self.copy_button.clicked.connect(lambda: self.copy_day.emit(self.grid.day))
        self.puzzle_button.clicked.connect(lambda: self.puzzle_wanted.emit(self.grid.day))
        self.show_calendar(Calendar(today))

    def show_calendar(self, calendar: Calendar) -> None:
        states = [game.state for game in calendar.games.values()]
        tally = Tally(states.count(MatchState.WON), states.count(MatchState.LOST))
        self._current.show_value(words.number(calendar.streaks.current))
        self._best.show_value(words.number(calendar.streaks.best))
        self._won.show_value(words.share_won(tally))
        self._won.setToolTip(words.won_of_played(tally))
        puzzle_streaks = self.grid.puzzles.streaks(calendar.today)
        self._puzzle_streak.show_value(words.number(puzzle_streaks.current))
        self.grid.show_calendar(calendar)

    def show_puzzles(self, puzzles: PuzzleResults) -> None:
        self.grid.puzzles = puzzles
        self.show_calendar(self.grid.calendar)

    def _legend(self) -> QWidget:
        marks: tuple[tuple[MatchState | Painting, str], ...] = (
            (MatchState.WON, self.tr("Won", "one match")),
            (MatchState.LOST, self.tr("Lost", "one match")),
            (MatchState.UNFINISHED, self.tr("Unfinished", "one match")),
            (paint_spark, self.tr("Helped", "one match")),
        )
        return Columns(
            *(_row(Mark(state), Text(name, quiet=True, wrap=False)) for state, name in marks)
        )

    def _show_day(self) -> None:
        day, calendar = self.grid.day, self.grid.calendar
        game = calendar.games.get(day)
        month = day.replace(day=1)
        self._month.setText(words.month_and_year(day))
        self._earlier.setEnabled(month > FIRST_DAY)
        self._later.setEnabled(month < self.grid.last_day.replace(day=1))
        self._tile.set_tiles([_tile_of(day)])
        self._date.setText(words.long_date(day))
        self._standing.setText(self.grid.standing(day))
        if game is None and day == calendar.today:
            action = self.tr("Play", "a button")
            note = self.tr(
                "Everyone gets the same deals today. Win or lose, it adds to your streak."
            )
        elif game is None:
            action = self.tr("Play", "a button")
            note = self.tr("You can still play this day, but it will not count for a streak.")
        elif game.state is MatchState.UNFINISHED:
            action = self.tr("Carry On")
            note = self.tr("Begun on its day: finish it, and it counts for your streak.")
        else:
            action = self.tr("Show Game")
            note = self.tr("Begun on its day, so it counts for a streak.")
        if game and not game.on_time:
            note = self.tr("Begun on a later day, so it does not count for a streak.")
        self._note.setText(note)
        self._puzzle.setText(self.grid.puzzle_standing(day))
        self._solved.setVisible(self.grid.puzzles.of(day).solved)
        self.puzzle_button.setAccessibleDescription(self._puzzle.text())
        self.play_button.setText(action)
        self.play_button.setAccessibleDescription(note)
        self.copy_button.setEnabled(game is not None and game.state is not MatchState.UNFINISHED)


def _tile_of(day: date) -> Placed:
    """The tile whose halves are the two digits of the day."""
    tens, units = divmod(day.day, 10)
    return Tile(max(tens, units), min(tens, units)), 0 if tens >= units else 180, -1, -0.5


def _row(*widgets: QWidget) -> QWidget:
    """Widgets in a row, of which the second takes the spare width."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    for place, widget in enumerate(widgets):
        row.addWidget(widget, int(place == 1), Qt.AlignmentFlag.AlignVCenter)
    return holder
