"""Pages under tabs, or under a drop-down list where the tabs would not fit."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QTabWidget, QVBoxLayout, QWidget


class Pages(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.menu = QComboBox()
        self.tabs = QTabWidget(documentMode=True, usesScrollButtons=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.menu, self.tabs):
            widget.setAccessibleName(self.tr("Pages"))
            column.addWidget(widget)
        self.menu.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.menu.currentIndexChanged.connect(self.tabs.setCurrentIndex)
        self.tabs.currentChanged.connect(self.menu.setCurrentIndex)
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        self.tabs.tabBar().installEventFilter(self)

    def insert(self, index: int, page: QWidget, name: str) -> None:
        self.tabs.insertTab(index, page, name)
        self._follow_tabs()

    def remove(self, page: QWidget) -> None:
        if self.holds(page):
            self.tabs.removeTab(self.tabs.indexOf(page))
            self._follow_tabs()

    def holds(self, page: QWidget) -> bool:
        return self.tabs.indexOf(page) >= 0

    def turn_to(self, page: QWidget) -> None:
        if self.holds(page):
            self.tabs.setCurrentWidget(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_control()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """On the tabs, the arrows choose a tab and not a move."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        ):
            event.accept()
        return False

    def _follow_tabs(self) -> None:
        with QSignalBlocker(self.menu):
            self.menu.clear()
            self.menu.addItems([self.tabs.tabText(index) for index in range(self.tabs.count())])
            self.menu.setCurrentIndex(self.tabs.currentIndex())
        self._choose_control()

    def _choose_control(self) -> None:
        fits = self.tabs.tabBar().sizeHint().width() <= self.width()
        self.tabs.tabBar().setVisible(fits)
        self.menu.setVisible(not fits)
