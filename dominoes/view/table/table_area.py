"""The table, with the notes beside it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from dominoes.view.table.layout.window_shapes import fits_well
from dominoes.view.table.table_view import TableView
from dominoes.viewdata.snapshot import Snapshot

if TYPE_CHECKING:
    from dominoes.view.table.notes.panel import NotesPanel


class TableArea(QWidget):
    """Shows the notes beside the table, or each on a tab where they do not both fit."""

    def __init__(self, snapshot: Snapshot, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table = TableView(snapshot, self)
        self.table.setAcceptDrops(False)  # Or it would keep every drag from the window.
        self.notes: NotesPanel | None = None
        self.tabs: QTabBar | None = None
        self._notes_wanted = False
        self.table.table_scene.words_shown.connect(self._tell_notes)
        self.setFocusProxy(self.table)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        """Show it on the table. The notes wait for the moving tile, unless a hand is hidden."""
        self.table.show_snapshot(snapshot)
        if not snapshot.hand:
            self._tell_notes()

    def show_notes(self, shown: bool) -> None:
        """Show or hide the notes. With tabs they come to the front, except at the start."""
        if shown == self._notes_wanted:
            return
        self._notes_wanted = shown
        if self.notes is None:
            self._build_notes()
        self._arrange()
        if self.tabs and self.tabs.isVisible():
            self.tabs.setCurrentIndex(1)

    def show_table(self) -> None:
        if self.tabs:
            self.tabs.setCurrentIndex(0)
        self.table.setFocus()

    def sizeHint(self) -> QSize:
        return self.table.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.table.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape in the notes returns to the table."""
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape and focused and not self.table.isAncestorOf(focused):
            self.show_table()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._arrange()
        elif event.type() == QEvent.Type.LanguageChange and self.notes and self.tabs:
            for part in (self.notes, self.tabs):
                part.hide()
                part.deleteLater()
            self._build_notes()
            self._arrange()

    def _build_notes(self) -> None:
        from dominoes.view.table.notes.panel import NotesPanel  # Late, to keep the start quick.

        self.notes, self.tabs = NotesPanel(self), QTabBar(self)
        self.tabs.setAccessibleName(self.tr("Pages"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.addTab(self.tr("Table"))
        self.tabs.addTab(self.tr("Notes"))
        self.notes.tile_pointed.connect(self.table.inspect)
        self.tabs.currentChanged.connect(self._turn_page)
        self._tell_notes()

    def _tell_notes(self) -> None:
        if self.notes:
            self.notes.set_look(self.table.table_scene.look)
            self.notes.show_snapshot(self.table.snapshot)

    def _turn_page(self, page: int) -> None:
        self._arrange()
        (self.tabs if page and self.tabs else self.table).setFocus()

    def _arrange(self) -> None:
        room, notes, tabs = self.rect(), self.notes, self.tabs
        covered = False
        if notes and tabs:
            beside = room.adjusted(0, 0, -notes.sizeHint().width(), 0)
            tabbed = self._notes_wanted and not fits_well(QSizeF(beside.size()))
            if tabbed:
                room = self._place_tabs(tabs)
                notes.setGeometry(room)
            else:
                tabs.setCurrentIndex(0)
                notes.setGeometry(room.adjusted(beside.width(), 0, 0, 0))
                room = beside if self._notes_wanted else room
            covered = tabs.currentIndex() == 1
            tabs.setVisible(tabbed)
            notes.setVisible(covered if tabbed else self._notes_wanted)
        self.table.setGeometry(room)
        self.table.setVisible(not covered)

    def _place_tabs(self, tabs: QTabBar) -> QRect:
        """Put the tabs along the edge that the table can best spare, and return the room left."""
        low = self.width() > self.height()
        tabs.setShape(QTabBar.Shape.RoundedEast if low else QTabBar.Shape.RoundedSouth)
        across, down = (tabs.sizeHint().width(), 0) if low else (0, tabs.sizeHint().height())
        room = self.rect().adjusted(0, 0, -across, -down)
        tabs.setGeometry(self.rect().adjusted(room.width() * low, room.height() * (not low), 0, 0))
        return room
