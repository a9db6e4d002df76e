"""A column that wraps to its width and scrolls when it is too tall."""

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from dominoes.view.widgets.style import GAP

_SETTLING_MS = 30


class ScrollingColumn(QScrollArea):
    """Widgets in a `column`, through which the felt shows.

    It is centred, and at most `widest` lines of text wide if that is given. One with a name takes
    the keyboard, so that its text can be scrolled.
    """

    def __init__(self, *widgets: QWidget, margin: int = 0, widest: int = 0, name: str = "") -> None:
        super().__init__(widgetResizable=True)
        self._margin, self._widest = margin, widest
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(name)
        if widgets and not name:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        sheet = QWidget()
        self.column = QVBoxLayout(sheet)
        self.column.setContentsMargins(margin, margin, margin, margin)
        for widget in widgets:
            self.column.addWidget(widget)
        self.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._widest:
            side = max(
                (self.width() - self._widest * self.fontMetrics().height()) // 2, self._margin
            )
            # The scroll bar lies in the margin, so that nothing moves when it appears.
            right = max(side - (self.width() - self.viewport().width()), 0)
            self.column.setContentsMargins(side, self._margin, right, self._margin)
        super().resizeEvent(event)

    def fill(self, *widgets: QWidget) -> None:
        """Add widgets from the top, leaving any spare room below."""
        for widget in widgets:
            self.column.addWidget(widget)
        self.column.addStretch()

    def reveal(self, widget: QWidget) -> None:
        """Scroll to show as much of a widget as fits, from its top, once the layout has settled."""

        def scroll() -> None:
            top, bar = widget.mapTo(self.viewport(), QPoint()).y(), self.verticalScrollBar()
            hidden = top + widget.height() - self.viewport().height()
            bar.setValue(bar.value() + min(top, max(hidden, 0)))

        QTimer.singleShot(_SETTLING_MS, widget, scroll)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())


def scroll_into_view(widget: QWidget) -> None:
    """Scroll whatever column holds the widget until it shows. Qt does so only for the Tab key."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(widget, 0, GAP)
