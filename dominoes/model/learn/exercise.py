"""A position to solve, with the ratings that judge an answer at once."""

from dataclasses import dataclass

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reasons import Reason, reason_for
from dominoes.model.play.moves import Move
from dominoes.model.play.round import Round

LEARNER = 0  # Every exercise is turned so that whoever solves it has this seat.


@dataclass(frozen=True)
class Exercise:
    """The decision's `played` is the move to avoid: a drill's mistake, or a lesson's runner-up."""

    state: Round
    decision: Decision

    def reason(self, answer: Move) -> Reason | None:
        """What a right answer has over the move to avoid, or the best move over a wrong one."""
        decision = self.decision
        if decision.is_right(answer):
            return reason_for(decision.view, answer, decision.played)
        return reason_for(decision.view, decision.best, answer)
