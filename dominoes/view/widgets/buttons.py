"""Buttons like the table's: plain ones, a page's main one, and a row to choose one from."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QRadioButton, QSizePolicy, QWidget

from dominoes.view.table.paint.plates import paint_slab
from dominoes.view.widgets.style import current_theme, faded, scaled_font

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_INSET = 3  # From a segmented choice's edge to its segments.


class Button(QPushButton):
    """A plain button. Enter presses it while it has the focus, which a click does not give it."""

    def __init__(self, text: str = "", *, compact: bool = False) -> None:
        super().__init__(text, autoDefault=False)
        self.setProperty("compact", compact)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_plain_text(self, text: str) -> None:
        """Show words that may hold a player's name, where "&" marks no shortcut."""
        self.setText(text.replace("&", "&&"))

    def set_main(self, main: bool) -> None:
        """Fill it with the accent colour, as the one thing to do next."""
        self.setProperty("main", main)
        self.style().unpolish(self)
        self.style().polish(self)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class MainButton(Button):
    """The one button of a page that is filled with the accent colour."""

    def __init__(self, text: str = "", *, compact: bool = False) -> None:
        super().__init__(text, compact=compact)
        self.setProperty("main", True)


class PaintedRadioButton(QRadioButton):
    """A radio button that paints itself, and takes a click anywhere."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)


class _Segment(PaintedRadioButton):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label
        self.setFont(scaled_font(bold=True))
        self.setText(label.replace("&", "&&"))

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.label) + QSize(20, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = current_theme(), self.isChecked()
        ink = theme.accent if chosen else theme.ink if self.underMouse() else theme.soft_ink
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            if chosen or self.hasFocus():
                ring = (theme.ink, 2) if self.hasFocus() else (theme.accent, 1.2)
                painter.setPen(QPen(QColor(ring[0]), ring[1]))
                painter.setBrush(faded(theme.accent, 0.14 * chosen))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            painter.setPen(QColor(ink))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.label)


class Segmented(QWidget):
    """A few options side by side, of which one is chosen. It serves as tabs too.

    They are radio buttons to the keyboard and to a screen reader, and wrap where it is narrow.
    """

    chosen = Signal(int)  # By the player, not by `set_current`.

    def __init__(self, labels: Sequence[str] = (), *, name: str = "") -> None:
        super().__init__()
        self.buttons: list[_Segment] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.chosen)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(name)
        self.set_labels(labels)

    @property
    def current(self) -> int:
        return self._group.checkedId()

    def set_current(self, index: int) -> None:
        self.buttons[index].setChecked(True)

    def set_labels(self, labels: Sequence[str]) -> None:
        """Offer other options, with the first chosen. The same ones again change nothing."""
        if list(labels) == [button.label for button in self.buttons]:
            return
        for button in self.buttons:
            self._group.removeButton(button)
            button.hide()
            button.deleteLater()
        self.buttons = [_Segment(label) for label in labels]
        for index, button in enumerate(self.buttons):
            button.setParent(self)
            button.setChecked(index == 0)
            self._group.addButton(button, index)
            button.show()
        self._place_buttons()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = sum(button.sizeHint().width() for button in self.buttons) + 2 * _INSET
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        widest = max((button.sizeHint().width() for button in self.buttons), default=0)
        return QSize(widest + 2 * _INSET, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return sum(row[0].sizeHint().height() for row in self._rows(width)) + 2 * _INSET

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_slab(painter, QRectF(self.rect()), current_theme(), 10)

    def _rows(self, width: int) -> list[list[_Segment]]:
        """As few rows as fit the width, about equally full."""
        rows: list[list[_Segment]] = []
        for count in range(1, len(self.buttons) + 1):
            across = -(-len(self.buttons) // count)
            rows = [self.buttons[at : at + across] for at in range(0, len(self.buttons), across)]
            if all(sum(b.sizeHint().width() for b in row) + 2 * _INSET <= width for row in rows):
                break
        return rows

    def _place_buttons(self) -> None:
        inside = self.rect().adjusted(_INSET, _INSET, -_INSET, -_INSET)
        rows = self._rows(self.width())
        for number, row in enumerate(rows):
            height, left = inside.height() // len(rows), float(inside.left())
            spare = (inside.width() - sum(button.sizeHint().width() for button in row)) / len(row)
            for button in row:
                width = button.sizeHint().width() + spare
                top = inside.top() + number * height
                button.setGeometry(QRect(round(left), top, int(width), height))
                left += width
