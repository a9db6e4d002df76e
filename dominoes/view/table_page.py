"""The page that a lesson, a drill, a review and the computer's thinking share."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QWidget

from dominoes.model.storage.settings import Settings
from dominoes.view.pages import Page, Section
from dominoes.view.table.table_area import TableArea
from dominoes.view.widgets.buttons import MainButton
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.style import current_theme
from dominoes.view.widgets.surfaces import Card
from dominoes.viewdata.snapshot import Snapshot

_USUAL_LINES, _WIDEST_LINES = 20, 30  # The panel's width, in heights of a line of text.
_ROOMY_LINES = 23  # A panel that is so wide and so high has wide margins.
_USUAL_SHARE, _LARGEST_SHARE = 0.305, 0.4  # Of the page, that the panel takes.
_NARROWEST_TABLE = 300


class TablePage(Page):
    """A table with one panel: beside it, or below it in a tall window.

    The panel is one column that scrolls, `body`, over a `footer` that stays and holds the page's
    `main_button`. The page has a table of its own, so the match is never disturbed.
    """

    def __init__(self, snapshot: Snapshot, section: Section | None, help_page: str) -> None:
        super().__init__(section, help_page)
        self.area = TableArea(snapshot, self)
        self.table = self.area.table
        self.table.setMinimumSize(0, 0)  # Or the panel would cover it in the smallest window.
        self.body, self.main_button = ScrollingColumn(), MainButton()
        self.footer = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self.footer.addWidget(self.main_button, 1)
        self.panel = _Panel(self.body)
        self.panel.setParent(self)
        self.panel.column.addLayout(self.footer)

    def show_settings(self, settings: Settings) -> None:
        self.table.set_style(settings.theme, settings.faces, settings.speed)

    def bind(self, key: str, react: Callable[[], object], *, repeats: bool = False) -> None:
        """Give the page a key, which works wherever the focus is."""
        QShortcut(QKeySequence(key), self, autoRepeat=repeats).activated.connect(react)

    def settle_panel(self) -> None:
        """Lay out new contents at once. Qt would take a frame for each nested layout."""
        for layout in reversed(self.body.findChildren(QLayout)):
            layout.activate()
        QApplication.sendEvent(self.body, QEvent(QEvent.Type.LayoutRequest))

    def fit_panel(self, *, roomy: bool, one_row: bool) -> None:
        """Set the panel's margins. Below the table it is low, and its footer is `one_row`."""
        edge, bar = 18 if roomy else 10, self.body.verticalScrollBar().sizeHint().width()
        self.panel.column.setContentsMargins(edge, 3, 2, edge - 2)
        self.panel.column.setSpacing(12 if roomy else 6)
        self.body.column.setContentsMargins(0, edge - 4, max(edge - bar - 2, 0), 0)
        self.body.column.setSpacing(14 if roomy else 8)
        self.footer.setContentsMargins(0, 0, edge - 2, 0)
        self.footer.setSpacing(8 if roomy else 4)
        directions = QBoxLayout.Direction
        self.footer.setDirection(directions.LeftToRight if one_row else directions.TopToBottom)
        self.main_button.set_compact(not roomy)

    def panel_height(self, room: int) -> int:
        """How much of the room beside the table the panel takes."""
        return room

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width, height, line = self.width(), self.height(), self.fontMetrics().height()
        below = width < height or width * (1 - _LARGEST_SHARE) < _NARROWEST_TABLE
        if below:
            table = QRect(0, 0, width, round(height * (1 - _LARGEST_SHARE)))
            room = self.rect().adjusted(0, table.height(), 0, 0)
        else:
            usual = min(max(width * _USUAL_SHARE, _USUAL_LINES * line), _WIDEST_LINES * line)
            table = QRect(0, 0, width - round(min(usual, width * _LARGEST_SHARE)), height)
            room = self.rect().adjusted(table.width(), 0, 0, 0)
        roomy = min(room.width(), room.height()) >= _ROOMY_LINES * line
        margin = 16 if roomy else 6
        if below:
            panel = room.adjusted(margin, 0, -margin, -margin)
        else:
            spare = (height - self.panel_height(height - 2 * margin)) // 2
            panel = room.adjusted(0, spare, -margin, -spare)
        self.fit_panel(roomy=roomy, one_row=below)
        self.area.setGeometry(table)
        self.table.spread_felt(self.size().toSizeF())
        self.panel.setGeometry(panel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Page Up and Page Down scroll the panel from its footer too."""
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.body.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab follows the panel from top to bottom, whenever its rows were made."""
        stops = [
            widget
            for part in (self.body, self.panel)
            for widget in sorted(part.findChildren(QWidget), key=self._reading_order)
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            if not widget.focusProxy() and widget is not self.body
        ]
        for first, second in pairwise(dict.fromkeys([self.body, *stops])):
            QWidget.setTabOrder(first, second)
        moved = super().focusNextPrevChild(forward)
        if (focused := QApplication.focusWidget()) and self.body.viewport().isAncestorOf(focused):
            self.body.reveal(focused)
        return moved

    def _reading_order(self, widget: QWidget) -> tuple[int, int]:
        """Line by line, and from the left."""
        corner = widget.mapTo(self, QPoint())
        return corner.y() // self.fontMetrics().height(), corner.x()


class _Panel(Card):
    """A card around a scrolling column. A rule shows that there is more below."""

    def __init__(self, body: ScrollingColumn) -> None:
        super().__init__()
        self._body, self._bar = body, body.verticalScrollBar()
        self.column.addWidget(body, 1)
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        body.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would wrap the words anew, and move buttons under the pointer.
        body.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._bar.rangeChanged.connect(self._follow_bar)
        self._bar.valueChanged.connect(self._follow_bar)
        self._follow_bar()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._bar.value() < self._bar.maximum():
            rule = QRect(2, self._body.geometry().bottom() + 1, self.width() - 4, 1)
            with QPainter(self) as painter:
                painter.fillRect(rule, current_theme().edge)

    def _follow_bar(self) -> None:
        self._bar.setEnabled(self._bar.maximum() > 0)  # The style leaves a disabled bar unpainted.
        self.update()


class PanelSection(Stack):
    """A part of a panel, with widgets in a `column` under a thin rule."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__(*widgets, spacing=8)
        self.column.setContentsMargins(0, 12, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, current_theme().edge)
