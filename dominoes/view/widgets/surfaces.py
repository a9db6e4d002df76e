"""What a page is laid out on: the felt, and cards like the table's plates."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dominoes.view.table.paint.felt import paint_felt
from dominoes.view.table.paint.plates import paint_slab
from dominoes.view.widgets.style import GAP, RADIUS, current_look, current_theme
from dominoes.view.widgets.text import Text


class Felt(QWidget):
    """The table's cloth, behind whatever is laid out on it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cloth = QPixmap()  # Kept while it shows, since scrolling repaints all of it.

    def paintEvent(self, event: QPaintEvent) -> None:
        look = current_look(self)
        if self._cloth.size() != self.size() * look.pixel_ratio:
            self._cloth = QPixmap(self.size() * look.pixel_ratio)
            self._cloth.setDevicePixelRatio(look.pixel_ratio)
            with QPainter(self._cloth) as painter:
                paint_felt(painter, QRectF(self.rect()).adjusted(0, 0, 1, 1), look)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._cloth = QPixmap()
        elif event.type() == QEvent.Type.FontChange:
            for text in self.findChildren(Text):
                text.follow_system_font()

    def hideEvent(self, event: QHideEvent) -> None:
        self._cloth = QPixmap()


class Card(QWidget):
    """A plate with widgets in a `column`. It is outlined while it has the focus."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._outline: str | None = None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(GAP + 2, GAP, GAP + 2, GAP)
        self.column.setSpacing(8)
        for widget in widgets:
            self.column.addWidget(widget)

    def set_outline(self, colour: str | None) -> None:
        """Outline it in the theme's colour of this name, such as "accent", "hint" or "fault"."""
        self._outline = colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, outline = current_theme(), "accent" if self.hasFocus() else self._outline
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = getattr(theme, outline) if outline else None
            paint_slab(painter, QRectF(self.rect()), theme, RADIUS, colour)
