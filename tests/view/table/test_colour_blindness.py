"""Numbers that look alike have colours that do not, also to a colour-blind eye."""

import math
from itertools import combinations

import pytest
from PySide6.QtGui import QColor

from dominoes.view.theme import THEMES

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deutan": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritan": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))  # D65 is 1.
LEAST_DIFFERENCE = 20  # CIE76. About 2 is the least that can be noticed.
# Pips that differ by at most two, or that both fill three columns; and numerals of like shape.
SIMILAR = [(a, b) for a, b in combinations(range(1, 13), 2) if b - a <= 2]
SIMILAR += [(9, 12), (8, 11), (6, 9), (3, 8), (1, 7), (1, 11)]


def product(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, vision):
    """In CIELAB."""
    parts = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    xyz = product(TO_XYZ, product(VISIONS[vision], linear))
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("name", THEMES)
def test_similar_numbers_differ_in_colour(name, vision):
    """Every set and every style of face that has colours takes them from `number_colour`."""
    colours = [seen(THEMES[name].number_colour(number), vision) for number in range(13)]
    alike = [(a, b) for a, b in SIMILAR if math.dist(colours[a], colours[b]) < LEAST_DIFFERENCE]
    assert alike == []
