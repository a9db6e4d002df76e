"""The arms together, and how each one's axes lie on the table.

Without a spinner, R wraps below the first row and L above it. With one, each arm keeps to its own
quarter of the table. So arms cannot cross, whatever they choose.
"""

from collections.abc import Mapping
from typing import NamedTuple

from dominoes.model.moves import End
from dominoes.model.table import LONG_SIDES
from dominoes.view.line.arm import Arm, Piece, long_arm, short_arm
from dominoes.view.line.branches import Branches, Link
from dominoes.view.line.geometry import Placement, Point

_ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}  # By the way from high half to low.
# For each arm, the signs of x as it goes out and of y as it goes down.
_QUARTERS = {End.LEFT: (-1, -1), End.RIGHT: (1, 1), End.UP: (1, -1), End.DOWN: (-1, 1)}
_MIRRORED = {End.LEFT: (-1, 1), End.RIGHT: (1, -1), End.UP: (-1, -1), End.DOWN: (1, 1)}


class Pose(NamedTuple):
    upright: bool = False  # The rows run down the screen, for a tall room.
    mirrored: bool = False  # U shares its side of the table with L, not with R.

    @property
    def quarters(self) -> Mapping[End, tuple[int, int]]:
        return _MIRRORED if self.mirrored else _QUARTERS

    def point(self, end: End, out: float, down: float) -> Point:
        across, along = self.quarters[end]
        x, y = out * across, down * along
        return (y, x) if self.upright else (x, y)

    def placement(self, end: End, piece: Piece, link: Link) -> Placement:
        x, y = self.point(end, piece.out, piece.down)
        run_x, run_y = self.point(end, piece.run_out, piece.run_down)
        if link.tile.is_double:
            return Placement(x, y, 90 if run_x else 0)
        sign = 1 if link.inner == link.tile.high else -1
        return Placement(x, y, _ANGLES[round(run_x * sign), round(run_y * sign)])


class Figure(NamedTuple):
    pose: Pose
    arms: Mapping[End, Arm]
    turning: frozenset[End]  # The arms whose next tile starts a corner, unless it is a double.


def bare_arms(branches: Branches) -> dict[End, Arm]:
    long = long_arm(branches.hub.is_double, branches.has_spinner)
    return {end: long if end in LONG_SIDES else short_arm() for end in branches.chains}
