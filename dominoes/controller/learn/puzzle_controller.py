"""Plays a day's puzzle: Jack defends perfectly, and a wrong move is played out to the end."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QObject, QTimer, Signal

from dominoes.controller.coach.move_words import named
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.learn.poser import Poser
from dominoes.controller.learn.tracker import Tracker
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.snapshots import Aids, Snapshots
from dominoes.controller.words.names import Names
from dominoes.model.coach.grades import Grade
from dominoes.model.errors import IllegalMoveError
from dominoes.model.learn.puzzle import SOLVER, best_move, puzzle_for, puzzle_name, solver_wins
from dominoes.model.learn.puzzle_results import PuzzleFile
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.players import against
from dominoes.model.play.points import Outcome
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.learning import ExerciseText
from dominoes.viewdata.pace import IMAGINED_MOVE, Pace
from dominoes.viewdata.snapshot import Snapshot

_MOST_SQUARES = 9
_NAME = translate("PuzzleTracker", "Your results in the daily puzzles")
_NOT_SAVED = translate("PuzzleTracker", "Your puzzles are not being saved. {reason}")


class PuzzleController(Poser):
    copied = Signal(str, str)  # Text for the clipboard, and words to confirm it.

    _day: date
    _start: Match
    _asked: Match  # Where the player last chose a move.
    _match: Match

    def __init__(
        self, folder: Path, clock: DayClock, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._clock, self._preferences = clock, preferences
        self.tracker = Tracker(PuzzleFile(folder), _NAME, _NOT_SAVED, self)
        self._snapshots = Snapshots(self)
        self._snapshots.aids = Aids(sort_hand=True, merge_alike_ends=True)
        self._on_time = False
        self._left_at: dict[date, tuple[Match, Match]] = {}  # `_asked` and `_match`, in mid-puzzle.
        self._mistake: Move | None = None
        self.pause = QTimer(self, singleShot=True)  # Before a move that the player does not choose.
        self.pause.timeout.connect(self._make_best_move)

    def begin(self, day: date) -> None:
        """Pose the day's puzzle, from the last right move if it was left unfinished."""
        self.tracker.retry()
        self._day, self._start = day, puzzle_for(day)
        self._on_time = day >= self._clock.today()  # Midnight in mid-puzzle ends no streak.
        self._asked, match = self._left_at.get(day, (self._start, self._start))
        self._mistake = None
        self._move_to(match)
        self.restate()

    def answer(self, move: Move) -> None:
        if self.pause.isActive():
            self.hurry()
            return
        try:
            after = self._match.play(move)
        except IllegalMoveError as error:
            self.refused.emit(self._names.sentence(error.reason))
            return
        if not solver_wins(after.round):
            self._mistake = move
            self.tracker.change(lambda results: results.with_miss(self._day))
        self._asked = self._match
        self._move_to(after)
        self.restate()

    def hurry(self) -> None:
        if self.pause.isActive():
            self._make_best_move()

    def stop(self) -> None:
        self.pause.stop()

    def take_back(self) -> None:
        """Return to the player's last choice, or from a win to the start."""
        self._ask(self._start if self._is_won else self._asked)

    def go_on(self) -> None:
        if self._mistake:
            self.take_back()
        elif self._offers_result:
            confirmation = self.tr("Copied your result. It gives away no tiles.")
            self.copied.emit(self._shared_line(), confirmation)
        else:
            self._ask(self._start)

    def restate(self) -> None:
        self.posed.emit(self._snapshot(), self._text())

    @property
    def _is_won(self) -> bool:
        return self._match.round.outcome is not None and not self._mistake

    @property
    def _is_unmoved(self) -> bool:
        return self._match.round.public.moves == self._start.round.public.moves

    @property
    def _offers_result(self) -> bool:
        return self._is_won or (self._is_unmoved and self.tracker.value.of(self._day).solved)

    @property
    def _view(self) -> SeatedView:
        players, slot = against(Level.EXPERT), puzzle_name(self._day)
        seated = SeatedMatch(self._match, players, slot=slot, is_saved=False)
        return SeatedView.of(seated, face_up=True)

    @property
    def _names(self) -> Names:
        return Names(self._view, SOLVER)

    def _ask(self, match: Match) -> None:
        self._asked, self._mistake = match, None
        self._move_to(match)
        self.restate()

    def _move_to(self, match: Match) -> None:
        self._match, state = match, match.round
        self.pause.stop()
        if not self._mistake:
            self._left_at[self._day] = self._asked, match
        if self._is_won:
            del self._left_at[self._day]
            self.tracker.change(
                lambda results: results.with_solved(self._day, on_time=self._on_time)
            )
        elif self._mistake and not state.outcome:
            self.pause.start(IMAGINED_MOVE)
        elif state.to_move not in (None, SOLVER) or state.legal_moves == (Action.PASS,):
            self.pause.start(Pace.at(self._preferences.settings.speed).before_jack_plays)

    def _make_best_move(self) -> None:
        self._move_to(self._match.play(best_move(self._match.round)))
        if self._match.round.outcome:
            self.restate()
        else:
            self.table_changed.emit(self._snapshot())

    def _snapshot(self) -> Snapshot:
        """The table without what belongs to a match: its score, its levels and its summary."""
        table = self._snapshots.of(self._view)
        if self.pause.isActive():
            table = replace(table, choices=(), prompt="")
        return replace(
            table,
            title="",
            subtitle="",
            goal="",
            target=0,
            seats=tuple(replace(card, role="") for card in table.seats),
            summary=None,
            notes=replace(table.notes, sheet=()),
            preselects=1 in (len(table.choices), len(table.hand)),
            arranges=False,
        )

    def _text(self) -> ExerciseText:
        day, outcome = self._day, self._match.round.outcome
        onward = self.tr("&Copy Result") if self._offers_result else self.tr("&Start Again")
        if self._mistake:
            move = named(self._asked.round.public, self._mistake, self._names)
            grade, headline = Grade.MISTAKE, self.tr("{move} does not win.").format(move=move)
            words = [self._ending(outcome) if outcome else self.tr("Watch the best play after it.")]
            onward = self.tr("&Try Again")
        elif outcome:
            grade, headline = Grade.BEST, self.tr("You won the round!")
            words = [self._ending(outcome), *self._standing()]
        elif not self._is_unmoved:
            grade, headline = Grade.GOOD, self.tr("Right so far.")
            words = [self.tr("Play on, and win the round.")]
        else:
            grade, headline = None, self.tr("Play and win the round.")
            task = self.tr(
                "Only one move wins, and Jack makes no mistakes. Go out first, or block the round "
                "with fewer dots than he has."
            )
            words = self._standing() or [task]
        title = self.tr("Today’s puzzle") if day == self._clock.today() else self.tr("Daily puzzle")
        when = QLocale().toString(QDate(day.year, day.month, day.day))
        text = ExerciseText(self.tr("Puzzle"), title, when, (), headline, tuple(words), onward)
        return replace(
            text,
            grade=grade,
            solved=self._is_won,
            failed=bool(self._mistake and outcome),
            can_go_on=self._offers_result or not self._is_unmoved,
        )

    def _ending(self, outcome: Outcome) -> str:
        own, other = outcome.dots
        if not self._match.round.public.is_blocked:
            text = (
                self.tr("You went out first.") if self._is_won else self.tr("Jack goes out first.")
            )
        elif own == other:
            text = self.tr("The round is blocked with equal dots, and a tie is no win.")
        else:
            text = self.tr("The round is blocked. Dots left: you {own}, Jack {other}.")
        return text.format(own=own, other=other)

    def _standing(self) -> list[str]:
        """How the puzzle was solved, if it has been, and what that did for the streak."""
        results, today = self.tracker.value, self._clock.today()
        if not (result := results.of(self._day)).solved:
            return []
        words = [self.tr("Solved in %n attempt(s).", "", result.misses + 1)]
        if not result.on_time:
            words.append(self.tr("A past day’s puzzle does not count for a streak."))
        elif self._day >= today:
            streak = results.streaks(today).current
            words.append(
                self.tr("Your streak is %n day(s). A new puzzle comes at midnight.", "", streak)
            )
        return words

    def _shared_line(self) -> str:
        """A square for each attempt. It names no tile, and not the number of moves."""
        result = self.tracker.value.of(self._day)
        parts = [
            self.tr("Dominoes puzzle {date}:").format(date=self._day.isoformat()),
            "⬛" * min(result.misses, _MOST_SQUARES) + "🟩",
            self.tr("Solved in %n attempt(s).", "", result.misses + 1),
        ]
        return " ".join(parts if result.on_time else [*parts, self.tr("On a later day.")])
