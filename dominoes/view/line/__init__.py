"""Where the tiles of the line of play lie: pure geometry, with no Qt."""

from dominoes.view.line.geometry import Box, Placement
from dominoes.view.line.layout import LineLayout, arrange, as_played
from dominoes.view.line.planner import SMALLEST_HALF

__all__ = ["SMALLEST_HALF", "Box", "LineLayout", "Placement", "arrange", "as_played"]
