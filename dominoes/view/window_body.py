"""Shares out the main window's room between the toolbar, the notices and the pages."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dominoes.view.notice_strip import NoticeStrip
from dominoes.view.pages import PageStack
from dominoes.view.toolbar import Toolbar

_LEAST_PAGE_HEIGHT = 220  # What a table needs.
_NOTICES_SHARE = 0.35  # The most that they take of the height.
_ALL_AT_ONCE_SHARE = 0.12  # Notices that would take more are shown one at a time.
_NARROWEST_NOTICE = 240


class WindowBody(QWidget):
    """Puts the notices under the toolbar, or beside it if they fit, where they move no tile."""

    def __init__(self, toolbar: Toolbar, notices: NoticeStrip, pages: PageStack) -> None:
        super().__init__()
        self._toolbar, self._notices, self._pages = toolbar, notices, pages
        for part in (toolbar, pages, notices):
            part.setParent(self)
        notices.changed.connect(self.arrange)
        notices.keyboard_released.connect(pages.restore_focus)
        notices.remedy_taken.connect(pages.show_match)  # Every remedy concerns the match.

    def arrange(self) -> None:
        toolbar, notices, width = self._toolbar, self._notices, self.width()
        toolbar.fit(width)
        top, spare = toolbar.height(), width - toolbar.width()
        if notices.rows:
            if spare >= _NARROWEST_NOTICE and notices.height_of_all(spare) <= top:
                notices.fit(spare, top)
                notices.move(toolbar.width(), (top - notices.height() + 2) // 2)
            else:
                room = self.height() - top
                most = min(room - _LEAST_PAGE_HEIGHT, round(room * _NOTICES_SHARE))
                crowded = notices.height_of_all(width) > room * _ALL_AT_ONCE_SHARE
                notices.fit(width, most, singly=crowded)
                notices.move(0, top)
                top += notices.height()
        notices.setVisible(bool(notices.rows))
        self._pages.setGeometry(0, top, width, self.height() - top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self.arrange)  # Once the parts have the font too.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape returns to the match, unless a widget has used it."""
        if event.key() == Qt.Key.Key_Escape:
            self._pages.show_match()
            self._pages.restore_focus()
        else:
            super().keyPressEvent(event)
