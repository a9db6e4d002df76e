"""The other hands of a line game, in a form from which deals can be drawn exactly.

Every way to fill the seats' `Slots` within their limits is one deal, and all are equally likely.
"""

from array import array
from dataclasses import dataclass
from itertools import pairwise
from math import perm

from dominoes.model.jack.codes import CERTAIN, SLOTS, is_duel, move_code, needs_of, tile_bits
from dominoes.model.jack.slots import Matching, Slots, check_hidden, own_order
from dominoes.model.jack.tuning import tuning_for
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action
from dominoes.model.play.points import Scores
from dominoes.model.play.tiles import Tile

_Filled = tuple[int, ...]  # How many slots of each run the played tiles have taken.


@dataclass(frozen=True)
class Evidence:
    """A seat's view as the kernel reads it. Sets of tiles are bits."""

    seat: int
    opener: int
    forced: bool
    needs: Scores
    unseen: int
    moves: "array[int]"
    first_weighed: int  # The other seats' choices from this move on count as evidence too.
    hidden_seats: "array[int]"  # The one with the least choice of tiles first.
    # For each tile that a seat played, a random choice among triples: a cumulative chance, the
    # slots that the tile then came from, and where the choice for its next tile starts.
    routes: "array[int]"
    first_routes: list[int]  # By seat, as is the next.
    slot_counts: list[int]
    # These have SLOTS items for each seat.
    slots: "array[int]"  # The viewer's: one order in which its tiles could have come.
    allowed: "array[int]"
    plays: "array[int]"  # Then -1.


class _Routes:
    """Counts one seat's hands by which run of like slots each played tile came from."""

    def __init__(self, slots: Slots, unseen: int) -> None:
        allowed = slots.allowed
        places = ([s for s, tiles in enumerate(allowed) if tiles >> t & 1] for t in slots.plays)
        self._plays = [(each[0], each[-1] + 1) if each else (0, 0) for each in places]
        arrivals = [now & ~before for before, now in pairwise([0, *allowed])]
        starts = [slot for slot, arriving in enumerate(arrivals) if arriving or not slot]
        self._runs = list(pairwise([*starts, len(allowed)]))
        self._arrivals = [(arrivals[start] & unseen).bit_count() for start in starts]
        self.triples = array("i")
        self._known: dict[_Filled, tuple[int, int]] = {}
        self.hands, _ = self._count((0,) * len(starts))

    def _count(self, filled: _Filled) -> tuple[int, int]:
        """The ways to go on from here, and where that choice starts among the triples."""
        if filled in self._known:
            return self._known[filled]
        if sum(filled) == len(self._plays):
            return self._ways_to_hide(filled), 0
        earliest, latest = self._plays[sum(filled)]
        options, total, place = [], 0, len(self.triples)
        self.triples.extend([0] * 3 * len(self._runs))
        for run, (start, end) in enumerate(self._runs):
            free = min(end, latest) - start - filled[run]
            if start >= earliest and free > 0:
                ways, onward = self._count((*filled[:run], filled[run] + 1, *filled[run + 1 :]))
                total += free * ways
                options.append((total, (1 << min(end, latest)) - (1 << start), onward))
        for index, (so_far, slot_bits, onward) in enumerate(options if total else ()):
            at = place + 3 * index
            self.triples[at : at + 3] = array("i", (so_far * CERTAIN // total, slot_bits, onward))
        self._known[filled] = total, place
        return total, place

    def _ways_to_hide(self, filled: _Filled) -> int:
        """The ways to fill the remaining slots with unseen tiles."""
        ways, available = 1, 0
        for (start, end), taken, arriving in zip(self._runs, filled, self._arrivals, strict=True):
            available += arriving
            ways *= perm(max(available, 0), end - start - taken)
            available -= end - start - taken
        return ways


def gather_evidence(view: SeatView, *, weigh_choices: bool = True) -> Evidence:
    """The view for the kernel. Raises ImpossibleError if no deal could have led to it."""
    public, unseen = view.public, tile_bits(view.unseen)
    others = {seat: Slots(view, seat, unseen) for seat in public.rules.others(view.seat)}
    own = own_order(view)
    check_hidden(view, list(others.values()))
    first_routes, counts, routes = [0] * 4, [len(own)] * 4, array("i")
    slots, allowed, plays = (array(kind, [0]) * 4 * SLOTS for kind in "hQi")
    slots[view.seat * SLOTS : view.seat * SLOTS + len(own)] = array("h", own)
    for seat, each in others.items():
        start, counts[seat], first_routes[seat] = seat * SLOTS, len(each.allowed), len(routes)
        routes += _Routes(each, unseen).triples
        allowed[start : start + counts[seat]] = array("Q", each.allowed)
        plays[start : start + len(each.plays) + 1] = array("i", [*each.plays, -1])

    def choice_of_tiles(seat: int) -> int:
        return (others[seat].allowed[0] & unseen).bit_count() - public.hand_sizes[seat]

    return Evidence(
        seat=view.seat,
        opener=public.opener,
        forced=public.forced_opening,
        needs=needs_of(public.target, public.scores_before),
        unseen=unseen,
        moves=array("i", map(move_code, public.moves)),
        first_weighed=_first_weighed(view) if weigh_choices else len(public.turns),
        hidden_seats=array("i", sorted(others, key=choice_of_tiles)),
        routes=routes,
        first_routes=first_routes,
        slot_counts=counts,
        slots=slots,
        allowed=allowed,
        plays=plays,
    )


def lightest_hand(view: SeatView, seat: int) -> list[Tile]:
    """The fewest dots that a seat can hold. Sets that fit the slots form a matroid, so taking the
    lightest tile that still fits finds it."""
    slots = Slots(view, seat, tile_bits(view.unseen))
    matching, hand = Matching(slots.allowed), list[Tile]()
    for played in slots.plays:
        matching.place(played)
    for tile in sorted(view.unseen, key=lambda tile: tile.dots):
        if len(hand) < view.public.hand_sizes[seat] and matching.place(tile.ordinal):
            hand.append(tile)
    return hand


def _first_weighed(view: SeatView) -> int:
    public = view.public
    if hands_are_known(view):
        return len(public.turns)
    theirs = [
        index
        for index, turn in enumerate(public.turns)
        if turn.seat != view.seat and turn.move is not Action.YIELD  # The policy cannot rate it.
    ]
    return min(theirs[-(tuning_for(public.rules).turns_weighed or 0) :], default=len(public.turns))


def hands_are_known(view: SeatView) -> bool:
    rules = view.public.rules
    has_endgame = is_duel(rules) or (rules.seats == 2 and rules.target_in_rounds)
    return has_endgame and not view.public.boneyard_size


def hands_are_nearly_known(view: SeatView) -> bool:
    """Whether each of two seats knows the other's hand, or all of it but one tile."""
    return view.public.rules.seats == 2 and view.public.boneyard_size < 2
