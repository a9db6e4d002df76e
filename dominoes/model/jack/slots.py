"""What a seat's moves prove about its hand, in any game.

A seat's tiles arrive in slots: those dealt, then one for each draw. A forced opening, a forced
draw or a pass shows that some tiles were in none of the slots so far, and a tile that was played is
in none of the later ones. Sets of tiles are bits.
"""

from collections.abc import Sequence
from functools import cache

from dominoes.model.errors import ImpossibleError
from dominoes.model.jack.codes import tile_bits
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.tiles import Tile, full_set


@cache
def _showing(highest: int, numbers: frozenset[int]) -> int:
    return tile_bits(tile for tile in full_set(highest) if not numbers.isdisjoint(tile))


@cache
def _outranking(highest: int, opening: Tile) -> int:
    return tile_bits(tile for tile in full_set(highest) if tile.opening_rank > opening.opening_rank)


class Slots:
    """For each of one seat's slots, the tiles that it may have held."""

    def __init__(self, view: SeatView, seat: int, held: int) -> None:
        """`held` are the tiles that may be in the hand now."""
        public, highest = view.public, view.public.rules.highest
        turns = [turn for turn in public.turns if turn.seat == seat]
        self.plays = [turn.move.tile.ordinal for turn in turns if isinstance(turn.move, Play)]
        left = dealable = held | sum(1 << tile for tile in self.plays)
        if public.forced_opening:
            opening = public.turns[0].move if public.turns else next(iter(view.plays), None)
            if isinstance(opening, Play):
                dealable &= ~_outranking(highest, opening.tile)
        self.allowed = [dealable] * public.rules.hand
        for turn in turns:
            if isinstance(turn.move, Play):
                left ^= 1 << turn.move.tile.ordinal
                continue
            if turn.move in (Action.DRAW, Action.PASS) and not turn.free:
                barred = left & _showing(highest, turn.facing)
                self.allowed = [tiles & ~barred for tiles in self.allowed]
            if turn.move is Action.DRAW:
                self.allowed.append(left)


class Matching:
    """Tiles in slots that allow them, found by augmenting paths."""

    def __init__(self, allowed: Sequence[int]) -> None:
        self._allowed = allowed
        self.tiles = [-1] * len(allowed)

    def place(self, tile: int, tried: set[int] | None = None) -> bool:
        """Put the tile in a slot, moving others if need be. If that fails, nothing changes."""
        tried = tried or set()
        slots = [slot for slot, tiles in enumerate(self._allowed) if tiles >> tile & 1]
        free = next((slot for slot in slots if self.tiles[slot] < 0), None)
        for slot in slots if free is None else [free]:
            if slot not in tried:
                tried.add(slot)
                if slot == free or self.place(self.tiles[slot], tried):
                    self.tiles[slot] = tile
                    return True
        return False


def check_possible(view: SeatView) -> None:
    """Raise ImpossibleError if no deal could have led to the view."""
    unseen = tile_bits(view.unseen)
    own_order(view)
    check_hidden(view, [Slots(view, seat, unseen) for seat in view.public.rules.others(view.seat)])


def barred_numbers(view: SeatView, seat: int) -> list[frozenset[int]]:
    """For each tile in another seat's hand, oldest first, the numbers that it cannot bear.

    Each played tile is matched to the earliest slot that could have supplied it. This never
    excludes the real hand.
    """
    rules, unseen = view.public.rules, tile_bits(view.unseen)
    slots = Slots(view, seat, unseen)
    matching = Matching(slots.allowed)
    for played in slots.plays:
        matching.place(played)
    held = [tiles for tiles, tile in zip(slots.allowed, matching.tiles, strict=True) if tile < 0]
    suits = [unseen & _showing(rules.highest, frozenset({number})) for number in rules.numbers]
    barred = {
        tiles: frozenset(number for number, suit in enumerate(suits) if not tiles & suit)
        for tiles in set(held)
    }
    return [barred[tiles] for tiles in held]


def own_order(view: SeatView) -> list[int]:
    """One order in which the seat's own tiles could have come. Raises ImpossibleError if none."""
    own = Slots(view, view.seat, tile_bits(view.hand))
    matching = Matching(own.allowed)
    if not all(map(matching.place, [*own.plays, *(tile.ordinal for tile in view.hand)])):
        reason = translate(
            "Jack", "this hand does not agree with its own opening, draws and passes"
        )
        raise ImpossibleError(reason)
    return matching.tiles


def check_hidden(view: SeatView, others: Sequence[Slots]) -> None:
    """Raise ImpossibleError unless the unseen tiles can fill the other hands and the boneyard."""
    allowed = [tiles for each in others for tiles in each.allowed]
    matching = Matching(allowed + [tile_bits(view.unseen)] * view.public.boneyard_size)
    played = [tile for each in others for tile in each.plays]
    if not all(map(matching.place, [*played, *(tile.ordinal for tile in view.unseen)])):
        raise ImpossibleError(translate("Jack", "no hands could have made the other seats' moves"))
