"""What a deal or a draw gave you: your chance with it, less the average over what could have come.

Measured that way, luck averages zero however well or badly the positions are valued.
"""

import random
from dataclasses import replace
from statistics import fmean

from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import true_chance
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.play.deals import Deal, Tiles
from dominoes.model.play.moves import JACK, YOU, Action
from dominoes.model.play.round import Round

Luck = tuple[float, float]  # From your tiles and from Jack's, each as a change in your chance.
NO_LUCK: Luck = (0.0, 0.0)


def luck_of_deal(dealt: Round, samples: int, cancel: CancelToken | None = None) -> Luck:
    """Each hand gets the mean of what it adds when it is seen first and when it is seen second."""
    public, deal = dealt.public, dealt.deal
    opener = None if public.forced_opening else public.opener
    dice = random.Random(" ".join(map(str, deal.tiles)))

    def average(yours: Tiles, jacks: Tiles) -> float:
        others = sorted(set(deal.tiles).difference(yours, jacks))
        chances = []
        for _ in range(samples):
            stop_if_cancelled(cancel)
            # Only random() is the same in every Python.
            pile = tuple(sorted(others, key=lambda _tile: dice.random()))
            hands = []
            for known in (yours, jacks):
                hands.append(known or pile[: public.rules.hand])
                pile = pile if known else pile[public.rules.hand :]
            other = Deal((hands[YOU], hands[JACK]), pile)
            state = Round.start(public.rules, public.target, public.scores_before, other, opener)
            chances.append(true_chance(state, YOU))
        return fmean(chances)

    gain = true_chance(dealt, YOU) - average((), ())
    yours_over_jacks = average(deal.hands[YOU], ()) - average((), deal.hands[JACK])
    return (gain + yours_over_jacks) / 2, (gain - yours_over_jacks) / 2


def luck_of_draw(before: Round) -> Luck:
    """Of the tile on top of the boneyard, for the seat that is about to draw it."""
    deal, left = before.deal, before.boneyard
    taken = deal.boneyard[: -len(left)]
    chances = []
    for place in range(len(left)):
        cut = replace(deal, boneyard=(*taken, *left[place:], *left[:place]))
        chances.append(true_chance(replace(before, deal=cut).play(Action.DRAW), YOU))
    gain = chances[0] - fmean(chances)
    return (gain, 0.0) if before.public.mover == YOU else (0.0, gain)
