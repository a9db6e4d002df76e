"""From the laid tiles and the room to where everything lies, moving as little as possible."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from dominoes.model.play.moves import End
from dominoes.model.play.table import LONG_SIDES, SHORT_SIDES, Laid
from dominoes.model.play.tiles import Tile
from dominoes.view.table.layout.line.branches import Branches, Link, branches_of
from dominoes.view.table.layout.line.geometry import Box, Placement, Point, Size
from dominoes.view.table.layout.line.pattern import Orientation, Pattern, bare_arms
from dominoes.view.table.layout.line.planner import (
    SMALLEST_HALF,
    UPRIGHT_FROM,
    USUAL_HIGHEST,
    Planner,
    suits_upright,
)

WORTH_REARRANGING = 1.3  # How much larger the tiles must become.
SMALL_HALF, WORTH_REARRANGING_SMALL = 24, 1.15  # Small tiles are worth moving for less.


@dataclass(frozen=True)
class _Source:
    """What a layout was made from, so that the next one can carry on from it."""

    laid: tuple[Laid, ...]
    branches: Branches
    pattern: Pattern
    hub: Point  # The opening tile stays at the origin, also when a later spinner becomes the hub.

    def placement(self, end: End, link: Link) -> Placement:
        """Where the next tile at this end goes."""
        orientation, arms, turning = self.pattern
        piece = arms[end].extended(link.tile.is_double, end in turning).pieces[-1]
        return _shifted(orientation.placement(end, piece, link), self.hub)


@dataclass(frozen=True)
class LineLayout:
    tiles: Mapping[Tile, Placement]
    ends: Mapping[End, Point]  # The centre of a free square against each open end.
    bounds: Box  # Holds every tile, every end's square and every landing.
    _upright: bool = field(default=False, compare=False, repr=False)
    _source: _Source | None = field(default=None, compare=False, repr=False)

    def landing(self, tile: Tile, end: End | None) -> Placement:
        """Where the tile would lie if it were played at that end of this arrangement."""
        if end is None or self._source is None:
            return _opening(tile, self._upright)
        return self._source.placement(end, Link(tile, self._source.branches.open_number(end)))

    def half_in(self, room: Size, largest_half: float) -> float:
        """The size in pixels of one half when the bounds are fitted into the room."""
        return min(largest_half, room[0] / self.bounds.width, room[1] / self.bounds.height)


def arrange(
    laid: Sequence[Laid],
    spinner: Tile | None,
    open_ends: Collection[End],
    room: Size,
    largest_half: float,
    previous: LineLayout | None = None,
    highest: int = USUAL_HIGHEST,
) -> LineLayout:
    """Lay out the line for a room measured in pixels.

    The tiles that `previous` also holds stay where they are, and the next goes to its landing,
    unless another arrangement would show them all much larger.
    """
    room, largest_half = (max(room[0], 1), max(room[1], 1)), max(largest_half, 1)
    upright = suits_upright(room)
    if not laid:
        return LineLayout({}, {}, Box.centred((0, 0), 2, 2), upright)
    branches = branches_of(laid, spinner, open_ends, highest)
    planner = Planner(branches, room, largest_half, upright)
    source = previous._source if previous else None
    pattern = _carried_on(source, laid, branches, room, largest_half) if source else None
    if pattern is None:
        pattern = planner.afresh()
        assert pattern is not None  # Some pattern is always larger than nothing.
        fresh = _drawn(laid, branches, pattern)
        if len(laid) == 1 or (source and source.laid[0] == laid[0]):
            return fresh
        return _largest(fresh, laid, branches, room, largest_half)
    kept = _drawn(laid, branches, pattern)
    half = kept.half_in(room, largest_half)
    wanted = half * (WORTH_REARRANGING_SMALL if half < SMALL_HALF else WORTH_REARRANGING)
    if half < SMALLEST_HALF:
        wanted = min(wanted, SMALLEST_HALF)
    if pattern := planner.afresh(larger_than=wanted):
        fresh = _drawn(laid, branches, pattern)
        if fresh.half_in(room, largest_half) >= wanted:
            return fresh
    return kept


def as_played(
    laid: Sequence[Laid],
    spinner: Tile | None,
    open_ends: Collection[End],
    room: Size,
    largest_half: float,
    highest: int = USUAL_HIGHEST,
) -> LineLayout:
    """The layout that grows in that room when the tiles are laid one by one."""
    before = _grown(tuple(laid[:-1]), spinner, room, largest_half, highest)
    return arrange(laid, spinner, open_ends, room, largest_half, before, highest)


@lru_cache(maxsize=64)
def _grown(
    laid: tuple[Laid, ...], spinner: Tile | None, room: Size, largest_half: float, highest: int
) -> LineLayout | None:
    if not laid:
        return None
    spinner = spinner if any(one.tile == spinner for one in laid) else None
    ends = LONG_SIDES + SHORT_SIDES if spinner else LONG_SIDES
    return as_played(laid, spinner, ends, room, largest_half, highest)


def _largest(
    best: LineLayout, laid: Sequence[Laid], branches: Branches, room: Size, largest_half: float
) -> LineLayout:
    """The largest layout of a line seen for the first time, so that more room never shrinks it.

    Rows that run the other way are tried in the part of the room that would have them.
    """
    width, height = room
    rooms = {
        False: (width, min(height, width * UPRIGHT_FROM)),
        True: (min(width, height / UPRIGHT_FROM), height),
    }
    for upright, part in rooms.items():
        planner = Planner(branches, part, largest_half, upright, for_growth=False)
        if pattern := planner.afresh(larger_than=best.half_in(room, largest_half) + 0.01):
            best = _drawn(laid, branches, pattern)
    return best


def _carried_on(
    source: _Source, laid: Sequence[Laid], branches: Branches, room: Size, largest_half: float
) -> Pattern | None:
    """The earlier pattern, cut back to the tiles that are still there and grown by the new ones."""
    same = takewhile(lambda pair: pair[0] == pair[1], zip(source.laid, laid, strict=False))
    shared = {one.tile for one, _ in same}
    if not shared or len(laid) == 1:
        return None
    if (source.laid, source.branches) == (tuple(laid), branches):
        return source.pattern
    orientation, earlier_arms, promised = source.pattern
    corners = {
        link.tile
        for end, arm in earlier_arms.items()
        for link, piece in zip(source.branches.chains[end], arm.pieces, strict=True)
        if piece.run_down and link.tile in shared
    }
    if branches.hub not in shared or source.branches[:2] != branches[:2]:
        if corners:  # A spinner can join only the first row.
            return None
        orientation, promised = Orientation(orientation.upright), frozenset()
    planner = Planner(branches, room, largest_half, orientation.upright)
    arms = bare_arms(branches, orientation)
    for end, chain in branches.chains.items():
        for link in chain:
            if link.tile in shared:
                arms[end] = arms[end].extended(link.tile.is_double, link.tile in corners)
    for index, (tile, side, _, _) in enumerate(laid[len(shared) :], len(shared)):
        if side is not None and tile != branches.hub:
            follows_on = index == len(shared) == len(source.laid)
            turning = promised if follows_on else planner.turning(orientation, arms)
            end = next(end for end, chain in branches.chains.items() if tile in dict(chain))
            arms[end] = arms[end].extended(tile.is_double, end in turning)
    return Pattern(orientation, arms, planner.turning(orientation, arms))


def _drawn(laid: Sequence[Laid], branches: Branches, pattern: Pattern) -> LineLayout:
    orientation = pattern.orientation
    around_hub = {branches.hub: _opening(branches.hub, orientation.upright)}
    for end, arm in pattern.arms.items():
        for link, piece in zip(branches.chains[end], arm.pieces, strict=True):
            around_hub[link.tile] = orientation.placement(end, piece, link)
    opening = around_hub[laid[0].tile]
    source = _Source(tuple(laid), branches, pattern, (-opening.x, -opening.y))
    tiles = {one.tile: _shifted(around_hub[one.tile], source.hub) for one in laid}
    boxes = [placement.box for placement in tiles.values()]
    ends = {}
    for end in branches.open_ends:
        # The square is where the inner half of any tile but a double would go.
        ends[end] = source.placement(end, Link(Tile(1, 0), 1)).high_half
        boxes.append(Box.centred(ends[end], 1, 1))
        boxes += (source.placement(end, link).box for link in branches.may_come(end))
    return LineLayout(tiles, ends, Box.around(boxes), orientation.upright, source)


def _opening(tile: Tile, upright: bool) -> Placement:
    return Placement(0, 0, 90 if tile.is_double != upright else 0)


def _shifted(placement: Placement, by: Point) -> Placement:
    return Placement(placement.x + by[0], placement.y + by[1], placement.angle)
