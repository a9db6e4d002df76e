"""A menu whose lines show in every theme, and whose submenus never miss a key."""

from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu

_INSET = 5


class Menu(QMenu):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand the key to an open submenu.

        X11 gives a menu the focus a moment after it opens. If a key has opened a submenu by then,
        as it can while the program is busy, Qt sends the following keys to this menu instead.
        """
        submenu = QMenu.menuInAction(row) if (row := self.activeAction()) else None
        if submenu and submenu.isVisible():
            submenu.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Repaint the separators and the outline, which Fusion makes black in any palette."""
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(self.palette().mid().color())
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            for row in map(self.actionGeometry, filter(QAction.isSeparator, self.actions())):
                middle = row.center().y()
                painter.drawLine(row.left() + _INSET, middle, row.right() - _INSET, middle)
