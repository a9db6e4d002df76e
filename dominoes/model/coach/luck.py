"""What a deal or a draw gave a side: its chance with it, less the mean over what could have come.

Measured that way, luck averages zero however well or badly the positions are valued.
"""

import random
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import islice
from statistics import NormalDist, fmean
from typing import NamedTuple

from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import true_chance
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.play.deals import Deal
from dominoes.model.play.moves import Action
from dominoes.model.play.round import Round
from dominoes.model.rules import other_side


class Luck(NamedTuple):
    """Changes in a side's chance, from its own tiles and from the other side's."""

    own: float = 0.0
    other: float = 0.0
    variance: float = 0.0  # Of the total, over what could have come.

    @classmethod
    def sum(cls, lucks: Iterable["Luck"]) -> "Luck":
        return cls(*map(sum, zip(*lucks, strict=True)))

    @property
    def total(self) -> float:
        return self.own + self.other

    @property
    def rank(self) -> float:
        """The share of matches with as much at stake in which the tiles would have run worse."""
        return NormalDist(0, self.variance**0.5).cdf(self.total) if self.variance else 0.5


def luck_of_deal(dealt: Round, seat: int, samples: int, cancel: CancelToken | None = None) -> Luck:
    """Each side gets the mean of what its tiles add when they are seen first and second."""
    public, deal, rules = dealt.public, dealt.deal, dealt.public.rules
    opener = None if public.forced_opening else public.opener
    dice = random.Random(" ".join(map(str, deal.tiles)))

    def chances(kept: Collection[int]) -> list[float]:
        loose = sorted(set(deal.tiles).difference(*(deal.hands[each] for each in kept)))
        found = []
        for _ in range(samples):
            stop_if_cancelled(cancel)
            # Only random() is the same in every Python.
            pile = iter(sorted(loose, key=lambda _tile: dice.random()))
            hands = tuple(
                hand if each in kept else tuple(islice(pile, rules.hand))
                for each, hand in enumerate(deal.hands)
            )
            other = Deal(hands, tuple(pile))
            state = Round.start(rules, public.target, public.scores_before, other, opener)
            found.append(true_chance(state, seat))
        return found

    side, any_deal = rules.side_of(seat), chances(())
    own, other = (fmean(chances(rules.seats_of(each))) for each in (side, other_side(side)))
    gain = true_chance(dealt, seat) - fmean(any_deal)
    return Luck((gain + own - other) / 2, (gain - own + other) / 2, _variance(any_deal))


def luck_of_draw(before: Round, seat: int) -> Luck:
    """Of the tile on top of the boneyard, which the mover is about to draw."""
    deal, left = before.deal, before.boneyard
    taken = deal.boneyard[: -len(left)]
    chances = []
    for place in range(len(left)):
        cut = replace(deal, boneyard=(*taken, *left[place:], *left[:place]))
        chances.append(true_chance(replace(before, deal=cut).play(Action.DRAW), seat))
    gain, variance = chances[0] - fmean(chances), _variance(chances)
    return Luck(gain, 0.0, variance) if before.public.mover == seat else Luck(0.0, gain, variance)


def _variance(chances: list[float]) -> float:
    mean = fmean(chances)
    return fmean((chance - mean) ** 2 for chance in chances)
