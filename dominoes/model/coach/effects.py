"""Share out the difference between two moves among the things that it is made of."""

from enum import Enum, auto

from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.jack.forecast import Forecast
from dominoes.model.play.moves import Move, Play
from dominoes.model.rules import Award

# What a seat loses, in points, by a forced draw, and by a pass with and without a boneyard.
_DRAW, _PASS_AFTER_DRAWS, _PASS = 7.0, 5.0, 14.0
_BLOCK = 15.0  # What a blocked round is worth, beyond the passes that lead to it.
_DOT_FOR_ONE_POINT = 0.3  # Where a round is worth one point, dots only decide a block.


class Effect(Enum):
    OPPONENTS_STUCK = auto()
    SELF_STUCK = auto()
    PARTNER_STUCK = auto()
    OWN_POINTS = auto()
    OPPONENTS_POINTS = auto()
    DOTS = auto()
    BLOCK = auto()


class Difference:
    """The difference between what a better and a worse move lead to."""

    def __init__(
        self, hidden: HiddenHands, moves: tuple[Move, Move], courses: tuple[Forecast, Forecast]
    ) -> None:
        self._hidden, self._moves = hidden, moves
        self.better, self.worse = courses

    def stuck_more(self, seat: int) -> float:
        """What the seat loses after the better move by drawing and passing more, in points."""
        better, worse = self.better, self.worse
        a_pass = _PASS_AFTER_DRAWS if self._hidden.public.rules.draws else _PASS
        draws = better.draws[seat] - worse.draws[seat]
        return _DRAW * draws + a_pass * (better.passes[seat] - worse.passes[seat])

    def shares(self) -> dict[Effect, float]:
        """Each effect's share in points. A negative one favours the worse move."""
        hidden, better, worse = self._hidden, self.better, self.worse
        seat, own = hidden.view.seat, hidden.public.rules.seats_of(hidden.view.side)
        rivals = len(hidden.public.rules.sides) - 1  # A loss to one is shared with the rest.
        held_back = sum(worse.points[each] - better.points[each] for each in hidden.opponents)
        return {
            Effect.OPPONENTS_STUCK: sum(map(self.stuck_more, hidden.opponents)) / rivals,
            Effect.SELF_STUCK: -self.stuck_more(seat),
            Effect.PARTNER_STUCK: 0 if hidden.partner is None else -self.stuck_more(hidden.partner),
            Effect.OWN_POINTS: sum(better.points[each] - worse.points[each] for each in own),
            Effect.OPPONENTS_POINTS: held_back / rivals,
            Effect.DOTS: self._dots(),
            Effect.BLOCK: _BLOCK * (self._blocks(better) - self._blocks(worse)),
        }

    def _blocks(self, course: Forecast) -> float:
        """Blocks won less blocks lost. With two seats it is 0, since the passes count already."""
        hidden = self._hidden
        return 2 * course.blocks[hidden.view.side] - sum(course.blocks) if hidden.others[1:] else 0

    def _dots(self) -> float:
        """The difference in weight, for as often as the tile that is kept stays in the hand."""
        better, worse = self._moves
        if not isinstance(better, Play) or not isinstance(worse, Play):
            return 0.0
        stays = (self.worse.left[better.tile] + self.better.left[worse.tile]) / 2
        worth = _DOT_FOR_ONE_POINT if self._hidden.public.rules.award is Award.ONE else 1.0
        return worth * stays * (better.tile.dots - worse.tile.dots)
