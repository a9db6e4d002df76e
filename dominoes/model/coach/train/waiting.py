"""Why a chain should stop while tiles still fit."""

from collections.abc import Collection

from dominoes.model.jack.train.planning import best_chain, best_train
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.tiles import Tile


def why_wait(hand: Collection[Tile], number: int, blank: int) -> Phrase:
    """For the hand that is kept, and the number that its train then takes."""
    first, *others = best_train(hand, number, blank)
    if others:
        return translate(
            "Reasons",
            "The rest of your train can wait: it keeps your marker off and saves draws "
            "while you shed spare tiles.",
        )
    if best_chain(hand, number, blank):
        said = translate("Reasons", "Keep {tile} back, to have a play next turn.")
    else:
        said = translate("Reasons", "Keep {tile} back: you cannot cover it.")
    return said.fill(tile=first)
