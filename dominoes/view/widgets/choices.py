"""Buttons of which one is chosen: cards, and segments side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from dominoes.view.table.paint.plates import paint_slab
from dominoes.view.widgets.menu import Menu
from dominoes.view.widgets.scrolling import scroll_into_view
from dominoes.view.widgets.style import RADIUS, current_theme, faded, scaled_font

_INSET = 3  # From a segmented choice's edge to its segments.
_PADDING = QSize(16, 12)
_CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value


class PaintedRadioButton(QRadioButton):
    """A radio button that paints itself and takes a click anywhere. Tab stops at the chosen one."""

    def __init__(self) -> None:
        super().__init__()
        self._shows_focus = False  # Only once the keyboard has brought it here.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.toggled.connect(self._take_tab_stop)
        self._take_tab_stop(False)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # The arrow keys give the Tab key's reasons too.
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._shows_focus = True
            scroll_into_view(self)
        elif event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._shows_focus = False

    def paint_choice(self, painter: QPainter, radius: float) -> None:
        """Paint the outline and the glow of being chosen, pointed at or focused."""
        theme, focused = current_theme(), self.hasFocus() and self._shows_focus
        if focused:
            painter.setPen(QPen(QColor(theme.ink), 2.5))
        elif self.isChecked():
            painter.setPen(QPen(QColor(theme.accent), 1.5))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        pointed_at = self.underMouse() and self.isEnabled()
        glow = (
            faded(theme.accent, 0.16) if self.isChecked() else faded(theme.ink, 0.07 * pointed_at)
        )
        painter.setBrush(glow)
        box = QRectF(self.rect()).adjusted(1.25, 1.25, -1.25, -1.25)
        painter.drawRoundedRect(box, radius, radius)

    def _take_tab_stop(self, chosen: bool) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)


class CardButton(PaintedRadioButton):
    """A card to choose from among others. It takes its size from the layout that it is given."""

    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Choose the card, and offer its actions."""
        if self.actions():
            self.click()
            menu = Menu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions(self.actions())
            menu.popup(event.globalPos())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.isChecked():
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_slab(painter, QRectF(self.rect()), current_theme(), RADIUS)
            self.paint_choice(painter, RADIUS - 1)


class _Segment(PaintedRadioButton):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label
        self.setFont(scaled_font(bold=True))
        self.setText(label.replace("&", "&&"))

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.label) + _PADDING

    def minimumSizeHint(self) -> QSize:
        return self.size_within(0)

    def size_within(self, width: int) -> QSize:
        """With its words wrapped, if they must be."""
        room = QRect(0, 0, max(width - _PADDING.width(), 1), 0)
        return self.fontMetrics().boundingRect(room, _CENTRED, self.label).size() + _PADDING

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            self.paint_choice(painter, 7)
            painter.setPen(QColor(theme.ink if self.isChecked() else theme.soft_ink))
            painter.drawText(self.rect().adjusted(4, 0, -4, 0), _CENTRED, self.label)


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
        widest = max((button.minimumSizeHint().width() for button in self.buttons), default=0)
        return QSize(widest + 2 * _INSET, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        heights = (row[0].size_within(width - 2 * _INSET).height() for row in self._rows(width))
        return sum(heights) + 2 * _INSET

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
        top = inside.top()
        for row in self._rows(self.width()):
            height, left = row[0].size_within(inside.width()).height(), float(inside.left())
            spare = (inside.width() - sum(button.sizeHint().width() for button in row)) / len(row)
            for button in row:
                width = button.sizeHint().width() + spare
                button.setGeometry(QRect(round(left), top, int(width), height))
                left += width
            top += height
