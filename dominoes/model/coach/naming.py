"""Moves as a player would name them: the letters of the ends are not painted on the table."""

from collections.abc import Iterable

from dominoes.model.jack.search import distinct_moves
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import PublicRound


def move_name(public: PublicRound, move: Move) -> Phrase:
    """As short as still tells the move from the tile's other plays."""
    if move is Action.DRAW:
        return translate("Coach", "drawing")
    if move is Action.PASS:
        return translate("Coach", "passing")
    table = public.table
    moves = set(distinct_moves(SeatView(public, public.mover, (move.tile,))).values())
    plays = [play for play in moves if isinstance(play, Play)]
    if move.end is None or len(plays) == 1:
        return translate("Coach", "{tile}").fill(tile=move.tile)
    number, count = table.open_ends[move.end], table.with_play(move).count
    if sum(table.open_ends[play.end] == number for play in plays if play.end) == 1:
        name = translate("Coach", "{tile} on the {number}")
    elif sum(table.with_play(play).count == count for play in plays) == 1:
        name = translate("Coach", "{tile} to make {count}")
    elif table.tips[move.end][0] == table.spinner:
        name = translate("Coach", "{tile} on the spinner, to make {count}")
    else:
        name = translate("Coach", "{tile} on the end {number}, to make {count}")
    return name.fill(tile=move.tile, number=number, count=count)


def listed(numbers: Iterable[int]) -> Phrase | str:
    *most, last = map(str, sorted(numbers))
    both = translate("Coach", "{most} and {last}")
    return both.fill(most=", ".join(most), last=last) if most else last
