"""A position to solve, with the ratings that judge an answer at once, and how it is stored."""

import hashlib
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from dominoes.model.coach.blocks import blocks
from dominoes.model.coach.grading import Decision
from dominoes.model.errors import ImpossibleError
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import Rating
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import HouseValue, RuleSet, parse_rules

LEARNER = 0  # Every exercise is turned so that whoever solves it has this seat.
_PLACES = 5
_NO_HARM = (0, 0, 0)
_Share = Annotated[float, Field(ge=0, le=1)]
_Score = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Exercise:
    """A position and its ratings.

    The decision's `played` is the move to avoid: a drill's mistake, or a lesson's likely one.
    """

    state: Round
    decision: Decision

    def avoiding(self, move: Move) -> Self:
        return replace(self, decision=replace(self.decision, played=move))

    def is_right(self, move: Move) -> bool:
        """Whether the search or the habits approve. In a drill from before 3.0 they may differ.

        No habit excuses a bad block.
        """
        decision = self.decision
        by_habit = move in decision.by_habit and not blocks(decision.view, move)
        return decision.is_right(move) or by_habit

    def contrast(self, answer: Move) -> tuple[Move, Move]:
        """The better and the worse move that the verdict on this answer compares."""
        decision = self.decision
        if not decision.is_right(answer):
            return decision.best, answer
        # A noisy rating can be right and yet lie below the move to avoid.
        ahead = decision.loss_of(answer) < decision.loss
        return answer if ahead else decision.best, decision.played

    def answered(self, move: Move) -> Round:
        """The round after the move and Medium's replies. A block is played to its end."""
        state = self.state.play(move)
        while state.to_move is not None and (
            state.to_move != LEARNER or state.public.ends_are_dead
        ):
            state = state.play(choose_move(Level.MEDIUM, state.view(state.to_move)))
        return state

    def refutation(self, move: Move) -> Round | None:
        """The round after a wrong move and the replies, but only if they tell against it.

        The hidden tiles may happen to reward a bad move, and showing that would teach it.
        """
        after = self.answered(move)
        if not isinstance(move, Play) or not after.public.turns[len(self.state.public.turns) + 1 :]:
            return None
        harm = self._harm(after)
        is_harmed = harm > _NO_HARM and harm > self._harm(self.answered(self.decision.best))
        return after if is_harmed else None

    def _harm(self, after: Round) -> tuple[int, int, int]:
        """What the learner sees go wrong, the worst first: the round, points, and being stuck."""
        rules, outcome = after.public.rules, after.outcome
        side, opponents = rules.side_of(LEARNER), rules.opponents(LEARNER)
        gains = [now - then for now, then in zip(after.points, self.state.points, strict=True)]
        own = gains.pop(side)
        lost = own - min(gains) if rules.lowest_wins else max(gains) - own
        if outcome:
            return (-1 if outcome.winner == side or lost < 0 else 1), lost, 0
        turns = after.public.turns[len(self.state.public.turns) :]
        if any(turn.seat in opponents and isinstance(turn.move, Action) for turn in turns):
            return 0, min(lost, 0), -1
        return 0, lost, not after.view(LEARNER).plays


class StoredExercise(BaseModel):
    """An exercise as lessons and progress store it. It has no words, so it suits any language."""

    model_config = ConfigDict(frozen=True)

    rules: str
    house: dict[str, HouseValue]
    target: int
    scores: tuple[_Score, ...]  # Before the round, by side.
    opener: int | None  # None where the opening was forced.
    deal: str  # Each seat's hand, then the boneyard.
    moves: list[str]
    avoid: str
    ratings: dict[str, tuple[_Share, _Share, bool]]  # Each move's chance, error and exactness.
    samples: Annotated[int, Field(gt=0)]
    round: Annotated[int, Field(ge=1)] = 1  # Only where the rules make use of it.

    @classmethod
    def of(cls, state: Round, decision: Decision) -> Self:
        public, seat = state.public, decision.view.seat
        rules, side = public.rules, decision.view.side
        before = public.scores_before
        written = partial(_as_seen_from, seat, rules)
        return cls(
            rules=rules.name,
            house=rules.house,
            target=public.target,
            scores=before[side:] + before[:side],
            opener=None if public.forced_opening else rules.seat_after(public.opener, -seat),
            deal=" ".join(map(str, state.deal.swapped(seat).tiles)),
            moves=list(map(written, public.moves)),
            avoid=written(decision.played),
            ratings={
                written(each.move): (
                    round(each.chance, _PLACES),
                    round(each.error, _PLACES),
                    each.exact,
                )
                for each in decision.ratings
            },
            samples=decision.samples,
            round=public.number if rules.round_number_matters else 1,
        )

    @property
    def key(self) -> str:
        """An id of the position, which does not depend on its ratings."""
        position = self.model_dump_json(
            exclude={"avoid", "ratings", "samples"}, exclude_defaults=True
        )
        return hashlib.sha256(position.encode()).hexdigest()[:12]

    def replayed(self) -> Exercise:
        """Replay the moves. Raises DominoesError unless they lead to the rated choice."""
        impossible = ImpossibleError(translate("Learning", "a position in it cannot be played"))
        rules = parse_rules(self.rules).with_house(self.house)
        rules.check_target(self.target)
        if self.opener not in (None, *range(rules.seats)) or len(self.scores) != len(rules.sides):
            raise impossible
        deal = Deal.of(tuple(map(parse_tile, self.deal.split())), rules)
        state = Round.start(rules, self.target, self.scores, deal, self.opener, self.round)
        for move in self.moves:
            state = state.play(parse_move(move))
        view, avoid = state.view(LEARNER), parse_move(self.avoid)
        ratings = [Rating(parse_move(move), *figures) for move, figures in self.ratings.items()]
        ratings.sort(key=lambda rating: -rating.chance)
        if not {avoid} <= {rating.move for rating in ratings} <= set(view.legal_moves):
            raise impossible
        return Exercise(state, Decision(view, avoid, tuple(ratings), self.samples))


def _as_seen_from(seat: int, rules: RuleSet, move: Move) -> str:
    """Write the move with its train renumbered, as if that seat were the learner's."""
    if isinstance(move, Play) and move.end in OWN_TRAINS:
        move = move._replace(end=OWN_TRAINS[rules.seat_after(OWN_TRAINS.index(move.end), -seat)])
    return str(move)
