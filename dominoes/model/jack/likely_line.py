"""The moves that are likeliest to follow one in a line game, over many imagined deals."""

from collections import defaultdict

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.codes import move_code, move_from
from dominoes.model.jack.search import HandSearch
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move

_DEALS = 100
_MOST_WORK = 300 * _DEALS  # Evaluations. Large hands take many more, and so get fewer deals.


def likely_line(view: SeatView, move: Move, seed: int) -> list[Move]:
    """The move, then each time the commonest next move among the deals that agree so far."""
    search, deals = HandSearch(view, [], seed), []
    for count in range(1 if hands_are_known(view) else _DEALS):
        weight, imagined = search.rollouts.imagine()
        codes, _ = imagined.course(move_code(move), seed + count)
        deals.append((weight, codes))
        if search.evaluator.work > _MOST_WORK:
            break
    line = [move]
    while deals := [(weight, codes) for weight, codes in deals if len(codes) > len(line)]:
        weights = defaultdict[int, float](float)
        for weight, codes in deals:
            weights[codes[len(line)]] += weight
        likeliest = max(weights, key=weights.__getitem__)
        deals = [(weight, codes) for weight, codes in deals if codes[len(line)] == likeliest]
        line.append(move_from(likeliest))
    return line
