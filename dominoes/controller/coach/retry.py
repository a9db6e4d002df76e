"""Try again: put the player back before a fault, and say how the new move compares."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from dominoes.controller.flow import MatchFlow
from dominoes.controller.wording import translated
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import percent
from dominoes.model.game import Game
from dominoes.model.moves import Move
from dominoes.snapshot import Notice

_TOPIC = "try-again"


@dataclass(frozen=True)
class _Puzzle:
    start: Game
    decision: Decision


class Retry(QObject):
    noticed = Signal(object)
    withdrawn = Signal(str)

    def __init__(self, flow: MatchFlow, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._flow, self._now = flow, now
        self._puzzle: _Puzzle | None = None
        self._unanswered = False
        flow.changed.connect(self._follow)

    def begin(self, game: Game, round_number: int, decision: Decision) -> None:
        match = game.match.rewound(round_number, len(decision.view.public.turns))
        self._pose(_Puzzle(game.practice(match, self._now(), helped=True), decision))

    def _pose(self, puzzle: _Puzzle) -> None:
        self._puzzle, self._unanswered = puzzle, True
        self._flow.open(puzzle.start)
        decision = puzzle.decision
        text = self.tr("Practice: find a better move than {move}.")
        name = translated(move_name(decision.view.public, decision.played))
        self.noticed.emit(Notice(_TOPIC, text.format(move=name)))

    def _follow(self, game: Game) -> None:
        puzzle = self._puzzle
        if puzzle is None:
            return
        if game.slot != puzzle.start.slot:
            self._puzzle = None
            self.withdrawn.emit(_TOPIC)
        elif game.match == puzzle.start.match:
            self._unanswered = True  # Undo leads back here too.
        elif self._unanswered:
            self._unanswered = False
            for move in puzzle.decision.view.legal_moves:
                if puzzle.start.match.play(move) == game.match:
                    self._answer(puzzle, move)

    def _answer(self, puzzle: _Puzzle, move: Move) -> None:
        decision = puzzle.decision
        loss, grade = decision.loss_of(move), decision.grade_of(move)
        if grade is Grade.BEST:
            text = self.tr("That is the best move: {new} to win, up from {old}.")
        elif not grade.is_fault:
            text = self.tr("That is about as good as the best move: {new} to win, against {old}.")
        elif loss == decision.loss:
            text = self.tr("That comes to the same as before: it gives away {loss}.")
        else:
            text = self.tr("That still gives away {loss}: {new} to win, against {old}.")
        new, old = (percent(decision.rating(one).chance) for one in (move, decision.played))
        text = text.format(new=new, old=old, loss=percent(loss))
        remedy = (self.tr("Try again"), lambda: self._pose(puzzle)) if grade.is_fault else None
        self.noticed.emit(Notice(_TOPIC, text, remedy=remedy))
