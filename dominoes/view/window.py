"""The main window: menus, toolbar, banner, table and side panel."""

import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QAbstractEventDispatcher, QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from dominoes.model.levels import Level
from dominoes.model.storage.settings import Settings
from dominoes.view import prompts
from dominoes.view.banner import Banner
from dominoes.view.commands import Commands
from dominoes.view.forms import resize_within_screen
from dominoes.view.held_keys import HeldKeys
from dominoes.view.notes_panel import NotesPanel
from dominoes.view.record_dialogs import RecordDialogs
from dominoes.view.table.accessible_proxies import AccessibleProxies
from dominoes.view.table.reader import Reader
from dominoes.view.table.sound_cues import SoundCues
from dominoes.view.table.table_view import TableView
from dominoes.viewdata.snapshot import Snapshot

SMALLEST = QSize(360, 560)
_USUAL = QSize(1180, 780)


class MainWindow(QMainWindow):
    closing = Signal()
    first_painted = Signal()
    file_dropped = Signal(str)

    def __init__(self, snapshot: Snapshot, levels: Mapping[Level, str]) -> None:
        super().__init__()
        self.may_close: Callable[[], bool] = lambda: True
        self.files = RecordDialogs(self)
        self.table = TableView(snapshot)
        self.banner = Banner()
        self.panel = NotesPanel()
        self.commands = Commands(self, levels)
        self.reader = Reader(self.table)
        self.accessible_proxies = AccessibleProxies(self.table, self.reader)
        self.sounds = SoundCues(self.table)
        self._help: QWidget | None = None
        self._arrange()
        self._connect()
        self.table.setFocus()
        self._held_keys = HeldKeys(self)
        self._painted = self._closed = False
        self.setAcceptDrops(True)
        self.table.setAcceptDrops(False)  # Or it would keep every drag from the window.
        if sys.platform == "darwin":
            from dominoes.view.mac_repeats import MacRepeats

            self._repeats = MacRepeats(self)
            QAbstractEventDispatcher.instance().installNativeEventFilter(self._repeats)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.setWindowTitle(snapshot.title)
        self.table.show_snapshot(snapshot)
        self.panel.show_snapshot(snapshot)

    def show_settings(self, settings: Settings) -> None:
        commands = self.commands
        self.table.set_style(settings.theme, settings.faces, settings.speed)
        self.sounds.player.muted = settings.muted
        self.panel.setVisible(settings.panel_shown)
        beside = self.panel.maximumWidth() if settings.panel_shown else 0
        self.setMinimumSize(SMALLEST + QSize(beside, 0))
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
        from dominoes.view.help import HelpDialog  # Late, to keep the start quick.

        dialog = self._help if isinstance(self._help, HelpDialog) else HelpDialog(self)
        self._help = dialog
        dialog.show_page(page)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._held_keys)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape, wherever the keyboard has wandered, brings it back to the table."""
        if event.key() == Qt.Key.Key_Escape:
            self.table.setFocus()
        super().keyPressEvent(event)

    def close_anyway(self) -> None:
        self.may_close = lambda: True
        self.close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.commands.recolour()

    def follow_focus(self) -> None:
        if self.shares_its_menus():
            self.commands.set_in_front(QApplication.activeWindow() in (self, None))

    def shares_its_menus(self) -> bool:
        return self.menuBar().isNativeMenuBar()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.commands.fit_toolbar()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.file_dropped.emit(file)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closed:
            return
        if not self.may_close():
            event.ignore()
            return
        self._closed = True
        self.closing.emit()
        self.sounds.player.close()

    def _arrange(self) -> None:
        row = QHBoxLayout()
        row.addWidget(self.table, 1)
        row.addWidget(self.panel)
        self.panel.hide()
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addLayout(row, 1)
        self.setCentralWidget(centre)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _connect(self) -> None:
        """The commands that never leave the view."""
        commands, table, reader = self.commands, self.table, self.reader
        commands.draw.triggered.connect(table.draw_tile)
        commands.pass_turn.triggered.connect(table.pass_turn)
        commands.sort.triggered.connect(table.sort_hand)
        commands.read_ends.triggered.connect(lambda: table.remark(reader.ends()))
        commands.read_hand.triggered.connect(lambda: table.remark(reader.hand()))
        commands.read_score.triggered.connect(lambda: table.remark(reader.score()))
        commands.read_news.triggered.connect(lambda: reader.say(reader.news()))
        commands.full_screen.triggered.connect(self._toggle_full_screen)
        commands.help.triggered.connect(lambda: self.show_help("basics"))
        commands.keys.triggered.connect(lambda: self.show_help("keys"))
        commands.about.triggered.connect(lambda: prompts.show_about(self))
        commands.about_qt.triggered.connect(QApplication.aboutQt)
        commands.quit.triggered.connect(self.close)
        self.banner.spoken.connect(reader.say)
        self.banner.used.connect(table.setFocus)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self.follow_focus)
        app.screenAdded.connect(commands.recolour)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _dropped_file(event: QDropEvent) -> str:
    return next((url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()), "")


def come_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
