"""Try again: put the player back before a fault, and say how the new move compares."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.flow import MatchFlow
from dominoes.controller.wording import translated
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import percent
from dominoes.model.play.game import Game
from dominoes.model.play.moves import YOU, Move
from dominoes.viewdata.snapshot import Notice

_TOPIC = "try-again"


@dataclass(frozen=True)
class _Puzzle:
    reviewed: Game
    start: Game
    decision: Decision


class Retry(QObject):
    noticed = Signal(object)
    withdrawn = Signal(str)
    review_wanted = Signal(object)  # The Game that the puzzle came from.

    def __init__(self, flow: MatchFlow, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._flow, self._now = flow, now
        self._puzzle: _Puzzle | None = None
        self._unanswered = False
        flow.changed.connect(self._follow)

    def begin(self, game: Game, round_number: int, decision: Decision) -> None:
        match = game.match.rewound(round_number, len(decision.view.public.turns))
        self._pose(_Puzzle(game, game.practice(match, self._now(), helped=True), decision))

    def _pose(self, puzzle: _Puzzle) -> None:
        self._puzzle, self._unanswered = puzzle, False
        self._flow.open(puzzle.start)

    def _set_task(self, puzzle: _Puzzle) -> None:
        self._unanswered = True
        decision = puzzle.decision
        text = self.tr("Practice: find a better move than {move}.")
        name = translated(move_name(decision.view.public, decision.played))
        self._say(puzzle, text.format(move=name))

    def _follow(self, game: Game) -> None:
        puzzle = self._puzzle
        if puzzle is None:
            return
        if game.slot != puzzle.start.slot:
            self._puzzle = None
            self.withdrawn.emit(_TOPIC)
        elif game.match == puzzle.start.match:
            if not self._unanswered:  # Undo leads back here too.
                self._set_task(puzzle)
        elif self._unanswered:
            self._unanswered = False
            for move in puzzle.decision.view.legal_moves:
                if puzzle.start.match.play(move) == game.match:
                    self._answer(puzzle, move)
        elif game.match.before_last_decision(YOU) != puzzle.start.match:
            self.withdrawn.emit(_TOPIC)  # The verdict was about an earlier move.

    def _answer(self, puzzle: _Puzzle, move: Move) -> None:
        decision = puzzle.decision
        loss, grade = decision.loss_of(move), decision.grade_of(move)
        if grade is Grade.BEST:
            text = self.tr("That is the best move: {new} to win if you keep it up, against {old}.")
        elif not grade.is_fault:
            text = self.tr("That is about as good as the best move: {new} to win, against {old}.")
        elif loss == decision.loss:
            text = self.tr("That comes to the same as before: it gives away {loss}.")
        else:
            text = self.tr("That still gives away {loss}: {new} to win, against {old}.")
        new, old = (percent(decision.rating(one).chance) for one in (move, decision.played))
        text = text.format(new=new, old=old, loss=percent(loss))
        self._say(puzzle, text, offer_retry=grade.is_fault)

    def _say(self, puzzle: _Puzzle, text: str, *, offer_retry: bool = False) -> None:
        retry = self.tr("Try again"), partial(self._pose, puzzle)
        back = self.tr("Back to the review"), partial(self.review_wanted.emit, puzzle.reviewed)
        self.noticed.emit(Notice(_TOPIC, text, remedy=retry if offer_retry else back, lasting=True))
