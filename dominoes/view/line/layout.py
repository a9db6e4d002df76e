"""From the laid tiles and the room to where everything lies, moving as little as possible."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from dominoes.model.play.moves import End
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile
from dominoes.view.line.branches import Branches, Link, branches_of
from dominoes.view.line.figure import Figure, Pose, bare_arms
from dominoes.view.line.geometry import Box, Placement, Point, Size
from dominoes.view.line.planner import SMALLEST_HALF, Planner, suits_upright

WORTH_REARRANGING = 1.3  # How much larger the tiles must become.


@dataclass(frozen=True)
class _Source:
    """What a layout was made from, so that the next one can carry on from it."""

    laid: tuple[Laid, ...]
    room: Size
    branches: Branches
    figure: Figure
    hub: Point  # The opening tile stays at the origin, also when a later spinner becomes the hub.

    def placement(self, end: End, link: Link) -> Placement:
        """Where the next tile at this end goes."""
        pose, arms, turning = self.figure
        piece = arms[end].extended(link.tile.is_double, end in turning).pieces[-1]
        return _shifted(pose.placement(end, piece, link), self.hub)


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
) -> LineLayout:
    """Lay out the line for a room measured in pixels.

    The tiles that `previous` also holds stay where they are, and the next goes to its landing,
    unless another arrangement would show them all much larger.
    """
    room, largest_half = (max(room[0], 1), max(room[1], 1)), max(largest_half, 1)
    upright = suits_upright(room)
    if not laid:
        return LineLayout({}, {}, Box.centred((0, 0), 2, 2), upright)
    branches = branches_of(laid, spinner, open_ends)
    planner = Planner(branches, room, largest_half, upright)
    source = previous._source if previous else None
    figure = _carried_on(source, laid, branches, room, largest_half) if source else None
    if figure is None:
        figure = planner.afresh()
        assert figure is not None  # Some figure is always larger than nothing.
        return _drawn(laid, room, branches, figure)
    kept = _drawn(laid, room, branches, figure)
    half = kept.half_in(room, largest_half)
    wanted = half * WORTH_REARRANGING
    if half < SMALLEST_HALF:
        wanted = min(wanted, SMALLEST_HALF)
    if figure := planner.afresh(larger_than=wanted):
        fresh = _drawn(laid, room, branches, figure)
        if fresh.half_in(room, largest_half) >= wanted:
            return fresh
    return kept


def _carried_on(
    source: _Source, laid: Sequence[Laid], branches: Branches, room: Size, largest_half: float
) -> Figure | None:
    """The earlier figure, cut back to the tiles that are still there and grown by the new ones."""
    same = takewhile(lambda pair: pair[0] == pair[1], zip(source.laid, laid, strict=False))
    shared = {one.tile for one, _ in same}
    if not shared or len(laid) == 1:
        return None
    if (source.laid, source.branches, source.room) == (tuple(laid), branches, room):
        return source.figure
    pose, earlier_arms, promised = source.figure
    corners = {
        link.tile
        for end, arm in earlier_arms.items()
        for link, piece in zip(source.branches.chains[end], arm.pieces, strict=True)
        if piece.run_down and link.tile in shared
    }
    if branches.hub not in shared or source.branches[:2] != branches[:2]:
        if corners:  # A spinner can join only the first row.
            return None
        pose, promised = Pose(pose.upright), frozenset()
    planner = Planner(branches, room, largest_half, pose.upright)
    arms = bare_arms(branches, pose)
    for end, chain in branches.chains.items():
        for link in chain:
            if link.tile in shared:
                arms[end] = arms[end].extended(link.tile.is_double, link.tile in corners)
    for index, (tile, side, _, _) in enumerate(laid[len(shared) :], len(shared)):
        if side is not None and tile != branches.hub:
            follows_on = index == len(shared) == len(source.laid)
            turning = promised if follows_on else planner.turning(pose, arms)
            end = next(end for end, chain in branches.chains.items() if tile in dict(chain))
            arms[end] = arms[end].extended(tile.is_double, end in turning)
    return Figure(pose, arms, planner.turning(pose, arms))


def _drawn(laid: Sequence[Laid], room: Size, branches: Branches, figure: Figure) -> LineLayout:
    pose = figure.pose
    around_hub = {branches.hub: _opening(branches.hub, pose.upright)}
    for end, arm in figure.arms.items():
        for link, piece in zip(branches.chains[end], arm.pieces, strict=True):
            around_hub[link.tile] = pose.placement(end, piece, link)
    opening = around_hub[laid[0].tile]
    source = _Source(tuple(laid), room, branches, figure, (-opening.x, -opening.y))
    tiles = {one.tile: _shifted(around_hub[one.tile], source.hub) for one in laid}
    boxes = [placement.box for placement in tiles.values()]
    ends = {}
    for end in branches.open_ends:
        # The square is where the inner half of any tile but a double would go.
        ends[end] = source.placement(end, Link(Tile(1, 0), 1)).high_half
        boxes.append(Box.centred(ends[end], 1, 1))
        boxes += (source.placement(end, link).box for link in branches.may_come(end))
    return LineLayout(tiles, ends, Box.around(boxes), pose.upright, source)


def _opening(tile: Tile, upright: bool) -> Placement:
    return Placement(0, 0, 90 if tile.is_double != upright else 0)


def _shifted(placement: Placement, by: Point) -> Placement:
    return Placement(placement.x + by[0], placement.y + by[1], placement.angle)
