"""Moves as a player would name them: the letters of the ends are not painted on the table."""

from collections.abc import Iterable

from dominoes.model.jack.search import distinct_moves
from dominoes.model.knowledge import SeatView
from dominoes.model.moves import Action, Move
from dominoes.model.phrases import Phrase, translate
from dominoes.model.public import PublicRound


def move_name(public: PublicRound, move: Move) -> Phrase:
    """As short as still tells the move from the tile's other plays."""
    if move is Action.DRAW:
        return translate("Coach", "drawing")
    if move is Action.PASS:
        return translate("Coach", "passing")
    ends = public.table.open_ends
    plays = set(distinct_moves(SeatView(public, public.mover, (move.tile,))).values())
    numbers = [ends[play.end] for play in plays if not isinstance(play, Action) and play.end]
    if move.end is None or len(numbers) == 1:
        return translate("Coach", "{tile}").fill(tile=move.tile)
    if numbers.count(ends[move.end]) == 1:
        name = translate("Coach", "{tile} on the {number}")
    else:
        name = translate("Coach", "{tile} on the {number} ({end})")
    return name.fill(tile=move.tile, number=ends[move.end], end=move.end)


def listed(numbers: Iterable[int]) -> Phrase | str:
    *most, last = map(str, sorted(numbers))
    both = translate("Coach", "{most} and {last}")
    return both.fill(most=", ".join(most), last=last) if most else last
