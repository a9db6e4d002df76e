"""Rows as wide as their column, whose words wrap, and a column that is refilled with them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.icons import ICON_SIZE, icon
from dominoes.view.widgets.style import current_theme, faded, scaled_font
from dominoes.view.widgets.text import Text

_Widget = TypeVar("_Widget", bound=QWidget)
_Value = TypeVar("_Value")


class Paragraph(Text):
    """Text that never widens its column, and takes no room while it is empty."""

    def __init__(self, *, scale: float = 1, bold: bool = False, quiet: bool = False) -> None:
        super().__init__(scale=scale, bold=bold, quiet=quiet)
        self.setMinimumWidth(1)
        self.hide()

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.setFont(scaled_font(scale, bold=self._bold))

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class RowButton(QAbstractButton):
    """A button with a picture, and a text over a note. More widgets may be added to its `row`."""

    def __init__(self, picture: QWidget, *, bold: bool = False, framed: bool = True) -> None:
        super().__init__()
        self._framed = framed
        self._text, self._note = Paragraph(bold=bold), Paragraph(quiet=True)
        self.words = QVBoxLayout()
        self.words.setSpacing(1)
        self.words.addWidget(self._text)
        self.words.addWidget(self._note)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(9, 6, 10, 6)
        self.row.setSpacing(8)
        self.row.addWidget(picture)
        self.row.addLayout(self.words, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_words(self, text: str, note: str = "") -> None:
        self._text.show_text(text)
        self._note.show_text(note)
        self.setAccessibleName(speakable(", ".join(filter(None, (text, note)))))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marked = current_theme(), self.isChecked() or self.hasFocus()
        hovered = self.underMouse() and self.isEnabled()
        edge = QColor(theme.accent if marked else theme.edge if self._framed else "transparent")
        width = 2.5 if self.hasFocus() else 1.2 if marked else 1
        lit = 0.05 * self._framed + 0.06 * hovered + 0.05 * self.isDown()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, width))
            painter.setBrush(
                faded(theme.accent, 0.14) if self.isChecked() else faded(theme.ink, lit)
            )
            inset = width / 2
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 9, 9
            )


class LinkButton(RowButton):
    """A lesser thing to do: an icon and words in the accent colour, with no frame."""

    def __init__(self, picture: str, text: str = "") -> None:
        super().__init__(_Icon(picture), bold=True, framed=False)
        self._text.setForegroundRole(self.palette().ColorRole.Link)
        self.row.setContentsMargins(9, 4, 6, 4)
        self.show_words(text)


class _Icon(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(ICON_SIZE, ICON_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        palette.setColor(palette.ColorRole.ButtonText, QColor(current_theme().accent))
        with QPainter(self) as painter:
            icon(self._name, palette).paint(painter, self.rect())


class Rows(Stack, Generic[_Widget]):
    """Widgets of one kind, which are kept and refilled so that the focus stays where it is."""

    def __init__(self, make: Callable[[], _Widget], spacing: int = 5) -> None:
        super().__init__(spacing=spacing)
        self._make = make
        self._made: list[_Widget] = []
        self.hide()

    @property
    def shown(self) -> list[_Widget]:
        return [widget for widget in self._made if not widget.isHidden()]

    def paired_with(self, values: Sequence[_Value]) -> Iterator[tuple[_Widget, _Value]]:
        """Show one widget for each value, and hand over the pairs to be filled."""
        while len(self._made) < len(values):
            self._made.append(self._make())
            self.column.addWidget(self._made[-1])
        for index, widget in enumerate(self._made):
            widget.setVisible(index < len(values))
        self.setVisible(bool(values))
        return zip(self._made, values, strict=False)
