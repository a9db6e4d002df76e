"""Where the rows end: tile by tile as a round goes on, or all at once for a new arrangement."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise, product
from math import ceil, inf, sqrt
from typing import NamedTuple

from dominoes.model.play.moves import End
from dominoes.view.table.layout.line.arm import Arm
from dominoes.view.table.layout.line.branches import Branches
from dominoes.view.table.layout.line.geometry import Size
from dominoes.view.table.layout.line.pattern import Orientation, Pattern, bare_arms

# The area, in square halves, that a round is expected to need. Rows are planned for it from the
# first tile, so that they come out equally long and need not be laid again.
LINE_AREA, CROSS_AREA = 170, 260
USUAL_HIGHEST, LARGER_SET = 6, 1.4  # A round with a larger set needs so many times the area.
# What each side of the hub keeps for its arms, however long the other side grows.
LINE_SIDE, CROSS_SIDE = 3.5, 8.5
CROSS_DEPTH = 3.5
# Where that would make the tiles smaller than this, a line is planned for a usual round instead.
COMFORTABLE_HALF, USUAL_SHARE = 30, 0.7
SMALLEST_HALF = 14  # In pixels: below this the pips are hard to read.
UPRIGHT_FROM = 1.5  # The room's height over its width.


class Span(NamedTuple):
    """How far a pattern goes from its hub, as it would lie in a wide room."""

    left: float
    right: float
    up: float
    down: float

    def holding(self, quarter: tuple[int, int], near: float, far: float, depth: float) -> "Span":
        left, right, up, down = self
        across, along = quarter
        to_left, to_right = (-near, far) if across > 0 else (far, -near)
        up, down = (up, max(down, depth)) if along > 0 else (max(up, depth), down)
        return Span(max(left, to_left), max(right, to_right), up, down)


_HUB_ALONE = Span(2.5, 2.5, 1, 1)


class _ArmPlan(NamedTuple):
    """An arm, and how far it goes together with its end's square and landings."""

    arm: Arm
    turning: bool
    near: float
    far: float
    depth: float


class Planner:
    """Plans one table in one room, with its rows either across the room or upright."""

    def __init__(
        self,
        branches: Branches,
        room: Size,
        largest_half: float,
        upright: bool,
        *,
        for_growth: bool = True,
    ) -> None:
        """Without `for_growth` it keeps nothing free for later tiles, so these are largest."""
        self._branches = branches
        self._upright = upright
        self._length, self._breadth = room[::-1] if upright else room
        crossed = branches.has_spinner
        area: float = CROSS_AREA if crossed else LINE_AREA
        if branches.highest > USUAL_HIGHEST:
            area *= LARGER_SET
        for_any_round = sqrt(room[0] * room[1] / area)
        for_most_rounds = 0 if crossed else min(for_any_round / sqrt(USUAL_SHARE), COMFORTABLE_HALF)
        expected_half = max(for_any_round, for_most_rounds, SMALLEST_HALF + 1)
        self._planned_half = min(largest_half, expected_half)
        side, depth = (CROSS_SIDE, CROSS_DEPTH) if crossed else (LINE_SIDE, 1)
        self._reserved, self._stride = Span(side, side, depth, depth), 2
        self._narrowest = int(self._length / self._planned_half) if for_growth else 0
        if not for_growth:
            self._planned_half, self._reserved, self._stride = largest_half, _HUB_ALONE, 1

    def turning(self, orientation: Orientation, arms: Mapping[End, Arm]) -> frozenset[End]:
        """The arms for which a new row now costs less size than a longer one."""
        span = self._claimed(orientation, arms)
        turning = set()
        for end, arm in arms.items():
            if not arm.may_turn:
                continue
            quarter, reach = orientation.quarter(end), arm.reach_if_straight
            straight = span.holding(quarter, reach, reach, 0)
            turned = span.holding(quarter, 0, 0, arm.depth_if_turned)
            if arm.must_turn or self._half(turned) > self._half(straight):
                turning.add(end)
                span = turned
            else:
                span = straight
        return frozenset(turning)

    def afresh(self, larger_than: float = 0) -> Pattern | None:
        """The largest pattern that lies between two walls, if any has a half above that size."""
        upright, crossed = self._upright, self._branches.has_spinner
        orientations = [
            Orientation(upright, side, -side) for side in ((1, -1) if crossed else (1,))
        ]
        half, pattern = self._largest(orientations, self._reserved, larger_than, self._stride)
        if not crossed:
            return pattern
        # Last resorts: a finer search that keeps nothing in reserve, then a straight L and R.
        halved = [Orientation(upright, up, down, True) for up, down in product((1, -1), repeat=2)]
        for resort, stride in ((orientations, 1), (halved, 2)):
            if half <= SMALLEST_HALF:
                half, larger = self._largest(resort, _HUB_ALONE, half, stride)
                pattern = larger or pattern
        return pattern

    def _largest(
        self, orientations: list[Orientation], reserved: Span, larger_than: float, stride: int
    ) -> tuple[float, Pattern | None]:
        ceiling = self._half(reserved)
        bare = {orientation: bare_arms(self._branches, orientation) for orientation in orientations}
        walled = cache(self._walled)
        best, best_rank = None, (larger_than, 0.0, 0.0)
        tiles = sum(map(len, self._branches.chains.values()))
        side = reserved.left
        narrowest = max(self._narrowest, ceil(2 * side))
        for width in range(narrowest, max(narrowest, 2 * tiles + 16) + 1):
            if best_rank[0] >= ceiling or best_rank[0] * (width - 1) >= self._length:
                break
            for orientation, step in product(
                orientations, range(ceil((width - 2 * side) / stride) + 1)
            ):
                left = min(side + stride * step, width - side)
                span, plans = reserved, {}
                for end, arm in bare[orientation].items():
                    quarter = orientation.quarter(end)
                    ahead = width - left if quarter[0] > 0 else left
                    behind = width - ahead if arm.fence == -inf else inf
                    plans[end] = plan = walled(end, arm, ahead, behind)
                    span = span.holding(quarter, plan.near, plan.far, plan.depth)
                # Of equal sizes: the fewest rows, then the most central hub.
                rank = (self._half(span), -span.up - span.down, -abs(span.left - span.right))
                if rank > best_rank:
                    arms = {end: plan.arm for end, plan in plans.items()}
                    turning = frozenset(end for end, plan in plans.items() if plan.turning)
                    best, best_rank = Pattern(orientation, arms, turning), rank
        return best_rank[0], best

    def _walled(self, end: End, arm: Arm, ahead: float, behind: float) -> _ArmPlan:
        def turns(arm: Arm, double_may_follow: bool = True) -> bool:
            reach = arm.reach_if_straight - (0 if double_may_follow else arm.heading)
            return arm.must_turn or (arm.may_turn and not -behind <= reach <= ahead)

        doubles = [link.tile.is_double for link in self._branches.chains[end]]
        for is_double, double_may_follow in pairwise([*doubles, True]):
            arm = arm.extended(is_double, turns(arm, double_may_follow))
        if end not in self._branches.open_ends:
            return _ArmPlan(arm, turns(arm), arm.nearest, arm.furthest, arm.deepest)
        out, down = arm.extended(False, turns(arm)).pieces[-1].inner_half
        near, far, depth = min(arm.nearest, out - 0.5), max(arm.furthest, out + 0.5), down + 0.5
        for link in self._branches.may_come(end):
            landed = arm.extended(link.tile.is_double, turns(arm))
            near, far = min(near, landed.nearest), max(far, landed.furthest)
            depth = max(depth, landed.deepest)
        depth = max(depth, arm.deepest)
        return _ArmPlan(arm, turns(arm), near, far, depth)

    def _claimed(self, orientation: Orientation, arms: Mapping[End, Arm]) -> Span:
        """What the arms hold, and what they will need whichever way they go on."""
        span = self._reserved
        for end, arm in arms.items():
            # A double can always come next, and goes straight on.
            double = arm.out if arm.in_corner else arm.out + 1.5 * arm.heading
            near, far = min(arm.nearest, double), max(arm.furthest, double)
            depth = arm.depth_if_turned if arm.must_turn else arm.depth
            span = span.holding(orientation.quarter(end), near, far, depth)
        return span

    def _half(self, span: Span) -> float:
        length, breadth = span.left + span.right, span.up + span.down
        return min(self._planned_half, self._length / length, self._breadth / breadth)


def suits_upright(room: Size) -> bool:
    return room[1] >= UPRIGHT_FROM * room[0]
