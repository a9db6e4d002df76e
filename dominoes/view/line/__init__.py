"""Where the tiles of the line of play lie: pure geometry, with no Qt."""

from dominoes.view.line.geometry import Box, Placement
from dominoes.view.line.layout import LineLayout, arrange

__all__ = ["Box", "LineLayout", "Placement", "arrange"]
