"""Find clear felt beside a tile for a small label."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from math import hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF

_GAP = 3
_LONGEST_NAME = 16


def shortened(names: tuple[str, ...]) -> list[tuple[str, str, str]]:
    """Each name as it is, in two letters and in one, and still unlike the others.

    A name of several words keeps two initials, since its first word may be just a title.

    >>> shortened(("Abuelo Pepe", "Rosa"))
    [('Abuelo Pepe', 'AP', 'AP'), ('Rosa', 'Ro', 'R')]
    >>> shortened(("Persona 1", "Persona 2", "Rosa"))
    [('Persona 1', 'P1', '1'), ('Persona 2', 'P2', '2'), ('Rosa', 'Ro', 'R')]
    >>> [two for _, two, _ in shortened(("Grandma", "Grandpa", "Maria", "Mateo", "Mina"))]
    ['Gm', 'Gp', 'Mr', 'Mt', 'Mi']
    >>> [whole for whole, _, _ in shortened(("Grandma Louise", "Great-aunt Wilhelmina"))]
    ['Grandma Louise', 'Great-aunt Wilh…']
    """

    def distinct(*ways: list[str]) -> list[str]:
        return [
            next((way[at] for way in ways if way.count(way[at]) == 1), str(at + 1))
            for at in range(len(names))
        ]

    words = [re.findall(r"\w+", name) or [name] for name in names]
    initials = [each[0][0] + each[-1][0] if each[1:] else each[0][:2] for each in words]
    later = ([name[0] + name[at : at + 1] for name in names] for at in range(2, _LONGEST_NAME))
    twos = distinct(initials, *later)
    cut = [name[: _LONGEST_NAME - 1] + "…" if name[_LONGEST_NAME:] else name for name in names]
    wholes = distinct(cut, twos)
    ones = distinct([two[0] for two in twos], [two[-1] for two in twos])
    return [
        (whole, two, two if each[1:] and one.isalpha() else one)
        for whole, two, one, each in zip(wholes, twos, ones, words, strict=True)
    ]


def spot_beside(
    box: QRectF,
    sizes: Sequence[QSizeF],
    taken: Iterable[QRectF],
    within: QRectF,
    shunned_places: Sequence[QRectF] = (),
    rivals: Sequence[QRectF] = (),
) -> tuple[int, QRectF]:
    """The first of the sizes that has a clear place, or else the place that covers the least.

    It keeps off `shunned_places` too where it can. A place that is nearer to one of `rivals`
    than to the box comes last of all.
    """
    reach = max(size.width() for size in sizes) + _GAP
    around = box.adjusted(-reach, -reach, reach, reach)
    near = [rect for rect in taken if rect.intersects(around)]
    shunned = [rect for rect in shunned_places if rect.intersects(around)]
    rivals = [rect for rect in rivals if rect.intersects(around)]
    tried = []
    for index, size in enumerate(sizes):
        for spot in _places(box, size):
            off_table = _area(spot) - _area(spot & within)
            hidden = round(4 * off_table + sum(_area(spot & rect) for rect in near))
            in_the_way = any(spot.intersects(rect) for rect in shunned)
            misleads = _is_nearer_another(spot, box, rivals)
            if not (hidden or in_the_way or misleads):
                return index, spot
            tried.append(((misleads, hidden), index, spot))
    return min(tried, key=lambda one: one[0])[1:]


def _is_nearer_another(spot: QRectF, box: QRectF, others: Iterable[QRectF]) -> bool:
    """Whether a label at that spot would be taken for another rectangle's."""
    x, y = spot.center().x(), spot.center().y()

    def distance(rect: QRectF) -> float:
        across = max(rect.left() - x, 0, x - rect.right())
        return hypot(across, max(rect.top() - y, 0, y - rect.bottom()))

    return any(distance(rect) < distance(box) - 1 for rect in others)


def _places(box: QRectF, size: QSizeF) -> Iterable[QRectF]:
    """The middle of each side first, then its ends, then half past them, then the corners."""
    centred = QRectF(box.center() - QPointF(size.width(), size.height()) / 2, size)
    across, down = (box.width() + size.width()) / 2, (box.height() + size.height()) / 2
    for slide in (0, -1, 1):
        along = slide * abs(box.width() - size.width()) / 2
        yield centred.translated(along, -down - _GAP)
        yield centred.translated(along, down + _GAP)
        along = slide * abs(box.height() - size.height()) / 2
        yield centred.translated(across + _GAP, along)
        yield centred.translated(-across - _GAP, along)
    corners = list(product((-1, 1), repeat=2))
    for right, below in corners:
        yield centred.translated(right * box.width() / 2, below * (down + _GAP))
        yield centred.translated(right * (across + _GAP), below * box.height() / 2)
    for right, below in corners:
        yield centred.translated(right * across, below * down)


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
