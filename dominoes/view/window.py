"""The main window. It opens bare, to be quick, and is then given its table and its commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QWindow,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from dominoes.view.palette import use_theme
from dominoes.view.widgets.forms import resize_within_screen

if TYPE_CHECKING:
    from dominoes.model.storage.settings import Settings
    from dominoes.view.commands import Commands
    from dominoes.view.pages import PageStack
    from dominoes.view.record_dialogs import RecordDialogs
    from dominoes.view.table.accessibility.proxies import AccessibleProxies
    from dominoes.view.table.accessibility.reader import Reader
    from dominoes.view.table.sound_cues import SoundCues
    from dominoes.view.table.table_area import TableArea
    from dominoes.view.table.table_view import TableView
    from dominoes.view.widgets.banner import Banner
    from dominoes.viewdata.snapshot import Snapshot

SMALLEST = QSize(360, 360)
_USUAL = QSize(1180, 780)


class MainWindow(QMainWindow):
    closing = Signal()
    first_painted = Signal()
    file_dropped = Signal(str)
    help_wanted = Signal(str)  # A page's name.
    retranslated = Signal()  # Whoever keeps a text must word it again.

    # From `furnish`.
    files: "RecordDialogs"
    area: "TableArea"
    pages: "PageStack"
    table: "TableView"
    banner: "Banner"
    commands: "Commands"
    reader: "Reader"
    accessible_proxies: "AccessibleProxies"
    sounds: "SoundCues"

    def __init__(self) -> None:
        super().__init__()
        self.may_close: Callable[[], bool] = lambda: True
        self._painted = self.is_furnished = self._closed = False
        self.setMinimumSize(SMALLEST)

    def show_snapshot(self, snapshot: "Snapshot") -> None:
        self.setWindowTitle(snapshot.title)
        self.area.show_snapshot(snapshot)

    def show_settings(self, settings: "Settings") -> None:
        commands = self.commands
        use_theme(settings.theme)
        self.table.set_style(settings.theme, settings.faces, settings.speed)
        self.sounds.player.muted = settings.muted
        self.area.show_notes(settings.panel_shown)
        commands.panel.setChecked(settings.panel_shown)
        commands.mute.setChecked(settings.muted)
        commands.levels[settings.level].setChecked(True)
        self.files.folder = settings.record_folder
        self.table.setFocus()

    def place(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def return_to(self, place: str) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode())):
            resize_within_screen(self, _USUAL)

    def copy(self, text: str, confirmation: str) -> None:
        QApplication.clipboard().setText(text)
        self.banner.inform(confirmation)

    def show_help(self, page: str) -> None:
        self.help_wanted.emit(page)

    def close_anyway(self) -> None:
        self.may_close = lambda: True
        self.close()

    def shares_its_menus(self) -> bool:
        return self.menuBar().isNativeMenuBar()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape, wherever the keyboard has wandered, brings it back to the table."""
        if self.is_furnished and event.key() == Qt.Key.Key_Escape:
            if self.pages.page:
                self.pages.show_match()
            else:
                self.area.show_table()
        super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self.is_furnished and event.type() == QEvent.Type.PaletteChange:
            self.commands.recolour()
            self.banner.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_furnished:
            self.commands.fit_toolbar()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _accept_file(event):
            self.file_dropped.emit(file)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closed or not self.is_furnished:
            return
        if not self.may_close():
            event.ignore()
            return
        self._closed = True
        self.closing.emit()
        self.sounds.player.close()

    def follow_focus(self, focused: QWindow | None) -> None:
        if self.shares_its_menus():
            self.commands.set_in_front(focused in (self.windowHandle(), None))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _accept_file(event: QDropEvent) -> str:
    """As a copy: a file manager deletes what it believes was moved."""
    file = next((url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()), "")
    if file:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return file


def come_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
