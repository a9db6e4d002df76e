"""An exercise as lessons and progress store it. It holds no words, so any language can show it."""

import hashlib
from functools import partial
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from dominoes.model.coach.grading import Decision
from dominoes.model.errors import ImpossibleError
from dominoes.model.jack.analysis import Rating
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal
from dominoes.model.play.moves import OWN_TRAINS, Move, Play, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import HouseValue, RuleSet, parse_rules

_PLACES = 5
_Share = Annotated[float, Field(ge=0, le=1)]
_Score = Annotated[int, Field(ge=0)]


class StoredExercise(BaseModel):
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
