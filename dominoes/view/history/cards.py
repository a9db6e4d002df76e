"""Small pieces that the pages are made of."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from dominoes.view.history.look import RADIUS, colours, scaled_font


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Text(QLabel):
    """Plain text, never markup. Quiet text follows the palette as it changes."""

    def __init__(
        self,
        text: str = "",
        *,
        scale: float = 1,
        bold: bool = False,
        quiet: bool = False,
        centred: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__(text)
        self._quiet = quiet
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(scaled_font(self.font(), scale, bold=bold))
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._quiet:
            super().paintEvent(event)
            return
        wrap = Qt.TextFlag.TextWordWrap.value if self.wordWrap() else 0
        with QPainter(self) as painter:
            painter.setPen(colours(self).quiet)
            painter.drawText(self.contentsRect(), self.alignment().value | wrap, self.text())


class Card(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        tones = colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().highlight().color() if self.hasFocus() else tones.line)
            painter.setBrush(tones.card)
            outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(outline, RADIUS, RADIUS)


class Figure(Card):
    """A large number over its name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._value = Text(scale=1.6, bold=True, centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 7)
        column.setSpacing(0)
        column.addWidget(self._value)
        column.addWidget(Text(name, scale=0.9, quiet=True, centred=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.

    def show_value(self, value: str) -> None:
        self._value.setText(value)
        self.setAccessibleName(self.tr("{name}: {value}").format(name=self._name, value=value))
