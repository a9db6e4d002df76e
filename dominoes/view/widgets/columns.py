"""Widgets side by side where there is room, and in more rows where there is not."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication
from PySide6.QtWidgets import QLayout, QLayoutItem, QStyle, QVBoxLayout, QWidget

from dominoes.view.widgets.style import GAP

# From the layout's width and the least width of each widget, to the width of each column.
ColumnWidths = Callable[[int, list[int]], list[int]]


class _ColumnLayout(QLayout):
    """A grid whose columns depend on its width. Qt's own grids have a fixed number."""

    def __init__(self, parent: QWidget, widgets: Sequence[QWidget], widths: ColumnWidths) -> None:
        self._items: list[QLayoutItem] = []
        self._widths = widths
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        heights = [height for _, height in self._rows(width)]
        return sum(heights) + self.spacing() * max(len(heights) - 1, 0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._items)
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, rect: QRect) -> None:
        """The last row takes any spare height."""
        super().setGeometry(rect)
        rows, top = list(self._rows(rect.width())), rect.top()
        for number, (row, needed) in enumerate(rows, 1):
            height = max(needed, rect.bottom() + 1 - top) if number == len(rows) else needed
            left = rect.left()
            for item, width in row:
                box = QRect(left, top, width, height)
                item.setGeometry(QStyle.visualRect(QGuiApplication.layoutDirection(), rect, box))
                left += width + self.spacing()
            top += height + self.spacing()

    def _rows(self, width: int) -> Iterator[tuple[list[tuple[QLayoutItem, int]], int]]:
        """Each row's items with their widths, and the row's height."""
        if not (shown := [item for item in self._items if not item.isEmpty()]):
            return
        widths = self._widths(width, [item.minimumSize().width() for item in shown])
        for first in range(0, len(shown), len(widths)):
            row = list(zip(shown[first:], widths, strict=False))
            yield row, max(_height_of(item, width) for item, width in row)


def _height_of(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()


class Columns(QWidget):
    """Equally wide columns, as many as fit while the last row is as full as the others."""

    def __init__(self, *widgets: QWidget, least_characters: int = 0) -> None:
        """Wrapping text has no width of its own, so `least_characters` gives it one."""
        super().__init__()

        def widths(width: int, least: list[int]) -> list[int]:
            wanted = least_characters * QFontMetrics(QFont()).horizontalAdvance("n")
            room = max((width + GAP) // (max(wanted, *least) + GAP), 1)
            count = max(n for n in range(1, room + 1) if len(least) % n == 0)
            return [(width + GAP) // count - GAP] * count

        _ColumnLayout(self, widgets, widths).setSpacing(GAP)


class Split(QWidget):
    """Two widgets side by side, or the first above the second where it is narrow."""

    def __init__(
        self, first: QWidget, second: QWidget, share: float, least_lines: int, spacing: int = GAP
    ) -> None:
        """The first takes `share` of the width, once that is `least_lines` lines of text."""
        super().__init__()

        def widths(width: int, least: list[int]) -> list[int]:
            room = width - spacing
            is_narrow = width < least_lines * QFontMetrics(QFont()).height() or room < sum(least)
            if is_narrow or len(least) == 1:
                return [width]
            left = min(max(round(room * share), least[0]), room - least[1])
            return [left, room - left]

        _ColumnLayout(self, (first, second), widths).setSpacing(spacing)


class Stack(QWidget):
    """Widgets above one another in a `column`, with no margin around them."""

    def __init__(self, *widgets: QWidget, spacing: int = GAP) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(spacing)
        for widget in widgets:
            self.column.addWidget(widget)
