"""A position to solve, with the ratings that judge an answer at once."""

from dataclasses import dataclass, replace
from typing import Self

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.reasons import reason_for
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.moves import Move
from dominoes.model.play.round import Round

LEARNER = 0  # Every exercise is turned so that whoever solves it has this seat.


@dataclass(frozen=True)
class Exercise:
    """A position and its ratings.

    The decision's `played` is the move to avoid: a drill's mistake, or a lesson's runner-up.
    """

    state: Round
    decision: Decision

    def avoiding(self, move: Move) -> Self:
        return replace(self, decision=replace(self.decision, played=move))

    def contrast(self, answer: Move) -> tuple[Move, Move]:
        """The better and the worse move that the verdict on this answer compares."""
        decision = self.decision
        if not decision.is_right(answer):
            return decision.best, answer
        # A noisy rating can be right and yet lie below the move to avoid.
        ahead = decision.loss_of(answer) < decision.loss
        return answer if ahead else decision.best, decision.played

    def reason(self, answer: Move) -> Reason | None:
        return reason_for(self.decision.view, *self.contrast(answer))

    def answered(self, move: Move) -> Round:
        """The round after the move and Medium's replies. A block is played to its end."""
        state = self.state.play(move)
        while state.to_move is not None and (
            state.to_move != LEARNER or state.public.ends_are_dead
        ):
            state = state.play(choose_move(Level.MEDIUM, state.view(state.to_move)))
        return state
