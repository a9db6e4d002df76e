"""The help window: a list of topics beside a page, or above it when the window is narrow."""

from pathlib import PurePosixPath

from PySide6.QtCore import QLocale, QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dominoes.view.help_page import HelpPage, read_page
from dominoes.view.window import resize_within_screen
from dominoes.viewdata.help import HELP_PAGES

NARROW_BELOW = 620


def _title_of(page: str) -> str:
    return read_page(page, QLocale()).partition("\n")[0].removeprefix("# ") or page


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Dominoes Help"))
        self.titles = {name: _title_of(name) for name in HELP_PAGES}
        self._page = HelpPage()
        self._list = self._topic_list()
        self._chooser = QComboBox()
        self._chooser.addItems(list(self.titles.values()))
        self._chooser.setAccessibleName(self.tr("Topics"))
        self._lay_out()
        self._list.currentRowChanged.connect(self._turn_to)
        self._chooser.currentIndexChanged.connect(self._list.setCurrentRow)
        self._page.anchorClicked.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Close, self).activated.connect(self.close)
        self._list.setCurrentRow(0)
        self.setMinimumSize(360, 320)
        resize_within_screen(self, QSize(840, 680))

    @property
    def page_name(self) -> str:
        return list(self.titles)[self._list.currentRow()]

    def show_page(self, name: str) -> None:
        """Bring the window forward on that page of `titles`."""
        self._list.setCurrentRow(list(self.titles).index(name))
        self.show()
        self.raise_()
        self.activateWindow()
        self._page.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        narrow = self.width() < max(NARROW_BELOW, 3 * self._list.width())
        self._list.setVisible(not narrow)
        self._chooser.setVisible(narrow)

    def _topic_list(self) -> QListWidget:
        topics = QListWidget()
        topics.setAccessibleName(self.tr("Topics"))
        topics.setFrameShape(QFrame.Shape.NoFrame)
        topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        topics.setProperty("flat", True)  # For the style sheet.
        metrics = topics.fontMetrics()
        for title in self.titles.values():
            QListWidgetItem(title, topics).setSizeHint(QSize(0, 2 * metrics.height()))
        topics.setFixedWidth(max(map(metrics.horizontalAdvance, self.titles.values())) + 44)
        return topics

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        middle = QHBoxLayout()
        middle.addWidget(self._list)
        middle.addWidget(self._page, 1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(6, 6, 6, 6)
        whole.addWidget(self._chooser)
        whole.addLayout(middle, 1)
        whole.addWidget(buttons)

    def _turn_to(self, row: int) -> None:
        self._chooser.setCurrentIndex(row)
        self._page.setAccessibleName(self.titles[self.page_name])
        self._page.load(self.page_name)

    def _follow(self, link: QUrl) -> None:
        if (name := PurePosixPath(link.path()).stem) in self.titles:
            self.show_page(name)
