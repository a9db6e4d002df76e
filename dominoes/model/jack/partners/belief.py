"""What a seat can prove about the three hidden hands.

Nothing is drawn, so a pass rules its numbers out for the whole round. Every way to share out the
unseen tiles within those limits is one deal, and all deals are equally likely.
"""

from array import array
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import or_

from dominoes.model.errors import ImpossibleError
from dominoes.model.jack.codes import move_code, tile_bits
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tile

_FORCED_OPENING = Tile(6, 6)


@dataclass(frozen=True)
class PartnersEvidence:
    """A seat's view as the kernel reads it. Sets of tiles are bits, and the arrays go by seat."""

    seat: int
    opener: int
    forced: bool
    unseen: int
    possible: "array[int]"  # The tiles that a seat may hold now.
    played: "array[int]"
    sizes: "array[int]"
    moves: "array[int]"
    first_weighed: int  # The other seats' choices from this move on count as evidence too.


def gather_evidence(view: SeatView, *, weigh_choices: bool = True) -> PartnersEvidence:
    """Raises ImpossibleError if no deal could have led to the view."""
    check_possible(view)
    public = view.public
    played = array("i", [0] * public.rules.seats)
    for turn in public.turns:
        if isinstance(turn.move, Play):
            played[turn.seat] |= tile_bits([turn.move.tile])
    return PartnersEvidence(
        seat=view.seat,
        opener=public.opener,
        forced=public.forced_opening,
        unseen=tile_bits(view.unseen),
        possible=array("i", _possible_tiles(view)),
        played=played,
        sizes=array("i", public.hand_sizes),
        moves=array("i", map(move_code, public.moves)),
        first_weighed=0 if weigh_choices else len(public.turns),
    )


def _possible_tiles(view: SeatView) -> list[int]:
    public, unseen = view.public, view.unseen
    return [
        tile_bits(_allowed(public, seat, view.hand if seat == view.seat else unseen))
        for seat in range(public.rules.seats)
    ]


def _allowed(public: PublicRound, seat: int, tiles: tuple[Tile, ...]) -> list[Tile]:
    lacking = public.passed_on(seat)
    barred = _FORCED_OPENING if public.forced_opening and seat != public.opener else None
    return [tile for tile in tiles if lacking.isdisjoint(tile) and tile != barred]


def check_possible(view: SeatView) -> None:
    """Raises ImpossibleError if no deal could have led to the view."""
    public = view.public
    if public.forced_opening and public.moves[:1] not in ((), (Play(_FORCED_OPENING),)):
        raise ImpossibleError(translate("Jack", "a forced opening in Partners is always 6-6"))
    lacking: list[set[int]] = [set() for _ in public.hand_sizes]
    for turn in public.turns:
        if turn.move is Action.PASS:
            lacking[turn.seat] |= turn.facing
        elif isinstance(turn.move, Play) and lacking[turn.seat].intersection(turn.move.tile):
            reason = translate("Jack", "seat {seat} played {tile} after passing on its number")
            raise ImpossibleError(reason.fill(seat=turn.seat, tile=turn.move.tile))
    possible = _possible_tiles(view)
    if possible[view.seat] != tile_bits(view.hand):
        reason = translate("Jack", "this hand does not agree with the opening or its own passes")
        raise ImpossibleError(reason)
    # Hall's theorem: there is a deal unless some seats together have too few tiles to choose from.
    others = public.rules.others(view.seat)
    for seats in (group for size in (1, 2, 3) for group in combinations(others, size)):
        choice = reduce(or_, (possible[seat] for seat in seats))
        if choice.bit_count() < sum(public.hand_sizes[seat] for seat in seats):
            reason = translate("Jack", "no hands could have made the other seats' moves")
            raise ImpossibleError(reason)
