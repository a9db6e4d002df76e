"""Where the rows end: tile by tile as a round goes on, or all at once for a new arrangement."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import ceil, sqrt
from typing import NamedTuple

from dominoes.model.moves import End
from dominoes.view.line.arm import Arm
from dominoes.view.line.branches import Branches
from dominoes.view.line.figure import Figure, Pose, bare_arms
from dominoes.view.line.geometry import Size

# The area, in square halves, that a round is expected to need. Rows are planned for it from the
# first tile, so that they come out equally long and need not be laid again.
LINE_AREA, CROSS_AREA = 170, 260
# What each side of the hub keeps for its arms, however long the other side grows.
LINE_SIDE, CROSS_SIDE = 3.5, 7.5
CROSS_DEPTH = 3.5
UPRIGHT_FROM = 1.5  # The room's height over its width.


class Span(NamedTuple):
    """How far a figure goes from its hub, as it would lie in a wide room."""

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


class Planner:
    """Plans one table in one room, with its rows either across the room or upright."""

    def __init__(self, branches: Branches, room: Size, largest_half: float, upright: bool) -> None:
        self._branches = branches
        self._upright = upright
        self._length, self._breadth = room[::-1] if upright else room
        crossed = branches.has_spinner
        area = CROSS_AREA if crossed else LINE_AREA
        self._planned_half = min(largest_half, sqrt(room[0] * room[1] / area))
        side, depth = (CROSS_SIDE, CROSS_DEPTH) if crossed else (LINE_SIDE, 1)
        self._reserved = Span(side, side, depth, depth)

    def turning(self, pose: Pose, arms: Mapping[End, Arm]) -> frozenset[End]:
        """The arms for which a new row now costs less size than a longer one."""
        span = self._span(pose, arms.items(), self._reserved)
        turning = set()
        for end, arm in arms.items():
            if not arm.may_turn:
                continue
            quarter, reach = pose.quarters[end], arm.reach_if_straight
            straight = span.holding(quarter, reach, reach, 0)
            turned = span.holding(quarter, 0, 0, arm.depth_if_turned)
            if arm.must_turn or self._half(turned) > self._half(straight):
                turning.add(end)
                span = turned
            else:
                span = straight
        return frozenset(turning)

    def afresh(self, larger_than: float = 0) -> Figure | None:
        """The largest figure between two walls, and of equals the one with the fewest rows."""
        if larger_than >= self._planned_half:
            return None
        laid_between = cache(self._laid_between)
        best = None
        best_rank = (larger_than, 0.0, 0.0)
        width = max(self._length / self._planned_half, self._reserved.left + self._reserved.right)
        widest = max(width, 2 * sum(map(len, self._branches.chains.values())) + 16)
        while width <= widest and (best_rank[0] * (width - 2) < self._length):
            for pose, left in self._splits(width):
                arms = {}
                for end, (across, _) in pose.quarters.items():
                    if end in self._branches.chains:
                        ahead, behind = (width - left, left) if across > 0 else (left, width - left)
                        fenced = self._branches.has_spinner
                        arms[end] = laid_between(end, ahead, width if fenced else behind)
                span = self._span(pose, arms.items(), self._reserved)
                rank = (self._half(span), -span.up - span.down, -abs(span.left - span.right))
                if rank > best_rank:
                    best, best_rank = (pose, arms), rank
            if best_rank[0] >= self._planned_half:
                break
            width += 2
        return best and Figure(*best, self.turning(*best))

    def _splits(self, width: float) -> Iterator[tuple[Pose, float]]:
        """Each pose with each distance from the hub to the left wall."""
        side = self._reserved.left
        for mirrored in (False, True) if self._branches.has_spinner else (False,):
            for step in range(ceil((width - 2 * side) / 2) + 1):
                yield Pose(self._upright, mirrored), min(side + 2 * step, width - side)

    def _laid_between(self, end: End, ahead: float, behind: float) -> Arm:
        arm = bare_arms(self._branches)[end]
        for link in self._branches.chains[end]:
            blocked = not -behind <= arm.reach_if_straight <= ahead
            arm = arm.extended(link.tile.is_double, arm.must_turn or (blocked and arm.may_turn))
        return arm

    @staticmethod
    def _span(pose: Pose, arms: Iterable[tuple[End, Arm]], span: Span) -> Span:
        for end, arm in arms:
            # A double can always come next, and goes straight on.
            double = arm.out if arm.in_corner else arm.out + 1.5 * arm.heading
            near, far = min(arm.nearest, double), max(arm.furthest, double)
            depth = arm.depth_if_turned if arm.must_turn else arm.depth
            span = span.holding(pose.quarters[end], near, far, depth)
        return span

    def _half(self, span: Span) -> float:
        length, breadth = span.left + span.right, span.up + span.down
        return min(self._planned_half, self._length / length, self._breadth / breadth)


def suits_upright(room: Size) -> bool:
    return room[1] >= UPRIGHT_FROM * room[0]
