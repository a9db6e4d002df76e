"""What a deal or a draw gave a side: its chance with it, less the mean over what could have come.

Measured that way, luck averages zero however well or badly the positions are valued.
"""

import zlib
from collections.abc import Iterable
from statistics import NormalDist, fmean
from typing import NamedTuple

from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import chances_over_deals, chances_over_draws, true_chance
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.play.moves import Action
from dominoes.model.play.round import Round


class Luck(NamedTuple):
    gain: float = 0.0  # In a side's chance of winning the match.
    variance: float = 0.0  # Of the gain, over what could have come.

    @classmethod
    def sum(cls, lucks: Iterable["Luck"]) -> "Luck":
        return cls(*map(sum, zip(*lucks, strict=True)))

    @classmethod
    def among(cls, chance: float, possible: list[float]) -> "Luck":
        mean = fmean(possible)
        return cls(chance - mean, fmean((each - mean) ** 2 for each in possible))

    @property
    def rank(self) -> float | None:
        """The share of matches with as much at stake in which the tiles would have run worse."""
        return NormalDist(0, self.variance**0.5).cdf(self.gain) if self.variance else None


def luck_of_deal(dealt: Round, seat: int, samples: int, cancel: CancelToken | None = None) -> Luck:
    stop_if_cancelled(cancel)
    seed = zlib.crc32(" ".join(map(str, dealt.deal.tiles)).encode())
    return Luck.among(true_chance(dealt, seat), chances_over_deals(dealt, seat, samples, seed))


def luck_of_draw(before: Round, seat: int) -> Luck:
    """The luck of the tile on top of the boneyard, which the mover is about to draw."""
    if chances := chances_over_draws(before, seat):
        return Luck.among(chances[0], chances)
    gain = true_chance(before.play(Action.DRAW), seat) - true_chance(before, seat)
    return Luck(gain, gain**2)  # Over a match, the squares add up to about the variance.
