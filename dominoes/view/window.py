"""The main window. It opens empty, so that it appears at once, and is then filled."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from dominoes.view.palette import use_theme

if TYPE_CHECKING:
    from dominoes.model.storage.settings import Settings
    from dominoes.viewdata.snapshot import Snapshot

SMALLEST = QSize(360, 360)
_USUAL = QSize(1180, 780)
_SCREEN_SHARE = 0.92


class MainWindow(QMainWindow):
    close_requested = Signal(QCloseEvent)  # Ignoring the event keeps the window open.
    closing = Signal()
    first_painted = Signal()
    file_dropped = Signal(str)
    help_wanted = Signal(str)  # The name of a page of Help.
    retranslated = Signal()  # The language has changed, so stored texts must be set again.

    def __init__(self) -> None:
        super().__init__()
        self.shows_page = False
        self._painted = self._closed = self._closes_unasked = False
        self.setMinimumSize(SMALLEST)

    def fill(self, snapshot: "Snapshot") -> None:
        """Build the table, the menus and all else. The first paint does not wait for them."""
        from dominoes.view.commands import Commands
        from dominoes.view.key_filters import DoublePresses, HeldKeys, LatinShortcuts, StrayFocus
        from dominoes.view.notice_strip import NoticeStrip
        from dominoes.view.pages import PageStack
        from dominoes.view.record_dialogs import RecordDialogs
        from dominoes.view.table.accessibility.proxies import AccessibleProxies
        from dominoes.view.table.accessibility.reader import TableReader
        from dominoes.view.table.sound_cues import SoundCues
        from dominoes.view.table.table_area import TableArea
        from dominoes.view.toolbar import Toolbar
        from dominoes.view.window_body import WindowBody

        self.files = RecordDialogs(self)
        self.area = TableArea(snapshot)
        self.table = self.area.table
        self.table.looks_empty = self._painted  # Keys pressed at the shuffled tiles are to come.
        self.reader = TableReader(self.table)
        self.accessible_proxies = AccessibleProxies(self.table, self.reader)
        self.sounds = SoundCues(self.table)
        self.commands = Commands(self.menuBar())
        self.toolbar = Toolbar(self.commands)
        self.notices = NoticeStrip()
        self.pages = PageStack(self.area)
        self._body = WindowBody(self.toolbar, self.notices, self.pages)
        self.setCentralWidget(self._body)
        self.setAcceptDrops(True)
        self.winId()  # Makes the QWindow, if it has not been shown yet.
        shortcuts = LatinShortcuts(self.commands.findChildren(QAction), self)
        self.double_presses = DoublePresses(self.pages)
        stray_focus = StrayFocus(self.menuBar(), self.pages)
        for each in (shortcuts, self.double_presses, HeldKeys(self), stray_focus):
            self.windowHandle().installEventFilter(each)  # The last is asked first.
        self._connect()
        self._enable_commands()
        self.table.setFocus()

    def show_snapshot(self, snapshot: "Snapshot") -> None:
        self.area.show_snapshot(snapshot)
        self.toolbar.point_at(snapshot.question.tool if snapshot.question else "")
        self._show_title()

    def show_settings(self, settings: "Settings") -> None:
        commands = self.commands
        use_theme(settings.theme)
        self.table.set_style(settings.theme, settings.faces, settings.speed)
        self.sounds.player.muted = settings.muted
        self.area.show_notes(settings.panel_shown)
        commands.panel.setChecked(settings.panel_shown)
        commands.count_unseen.setChecked(settings.count_unseen)
        commands.mute.setChecked(settings.muted)
        commands.levels[settings.level].setChecked(True)
        self.files.folder = settings.record_folder
        if not self.shows_page:
            self.table.setFocus()

    def saved_geometry(self) -> str:
        """The window's size and position, as text for `restore_geometry`."""
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def restore_geometry(self, saved: str) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode())):
            resize_within_screen(self, _USUAL)

    def copy(self, text: str, confirmation: str) -> None:
        QApplication.clipboard().setText(text)
        self.notices.inform(confirmation)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def close_anyway(self) -> None:
        self._closes_unasked = True
        self.close()

    def shares_its_menus(self) -> bool:
        return self.menuBar().isNativeMenuBar()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _accept_file(event):
            self.file_dropped.emit(file)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._closed or self._closes_unasked):
            self.close_requested.emit(event)
        if event.isAccepted() and not self._closed:
            self._closed = True
            self.closing.emit()

    def _connect(self) -> None:
        """Connect the commands that never leave the view."""
        commands, table, reader, pages = self.commands, self.table, self.reader, self.pages
        commands.draw.triggered.connect(table.draw_tile)
        commands.pass_turn.triggered.connect(table.pass_turn)
        commands.sort.triggered.connect(table.sort_hand)
        commands.read_ends.triggered.connect(lambda: table.remark(reader.ends()))
        commands.read_hand.triggered.connect(lambda: table.remark(reader.hand()))
        commands.read_score.triggered.connect(lambda: table.remark(reader.score()))
        commands.read_news.triggered.connect(lambda: reader.say(reader.news()))
        for command, action in commands.on_board.items():
            action.triggered.connect(lambda _checked=False, command=command: table.run(command))
        table.redrawn.connect(lambda: commands.show_board_commands(table.board_commands()))
        commands.back.triggered.connect(pages.back)
        commands.to_match.triggered.connect(pages.show_match)
        commands.full_screen.triggered.connect(self._toggle_full_screen)
        commands.help.triggered.connect(
            lambda: self.help_wanted.emit((pages.page or table.snapshot).help_page)
        )
        commands.keys.triggered.connect(lambda: self.help_wanted.emit("keys"))
        commands.about_qt.triggered.connect(QApplication.aboutQt)
        commands.quit.triggered.connect(self.close)
        pages.changed.connect(self._follow_pages)
        self.toolbar.tools_changed.connect(self._body.arrange)
        self.retranslated.connect(commands.retranslate)
        self.retranslated.connect(self._follow_pages)
        self.closing.connect(pages.show_match)  # So that each page stops its work.
        self.closing.connect(self.sounds.player.close)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._enable_commands)

    def _follow_pages(self) -> None:
        self.shows_page = self.pages.page is not None
        self.toolbar.show_trail(self.pages.trail)
        self._body.arrange()
        self._enable_commands()
        self._show_title()

    def _show_title(self) -> None:
        page = self.pages.page
        self.setWindowTitle(page.windowTitle() if page else self.table.snapshot.title)

    def _enable_commands(self) -> None:
        """Enable what suits the page. macOS's shared menu bar is disabled in other windows."""
        has_focus = QApplication.focusWindow() in (self.windowHandle(), None)
        in_front = has_focus or not self.shares_its_menus()
        self.commands.enable(in_front=in_front, on_page=self.shows_page)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def resize_within_screen(window: QWidget, size: QSize) -> None:
    window.resize(size.boundedTo(window.screen().availableSize() * _SCREEN_SHARE))


def _accept_file(event: QDropEvent) -> str:
    """Accept a dragged file as a copy, since a file manager deletes what it believes was moved."""
    file = next((url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()), "")
    if file:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return file
