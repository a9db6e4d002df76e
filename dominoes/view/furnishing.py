"""Gives the bare main window its table and its commands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from dominoes.view.commands import Commands
from dominoes.view.held_keys import HeldKeys
from dominoes.view.latin_keys import LatinShortcuts
from dominoes.view.pages import PageStack
from dominoes.view.record_dialogs import RecordDialogs
from dominoes.view.table.accessibility.proxies import AccessibleProxies
from dominoes.view.table.accessibility.reader import Reader
from dominoes.view.table.sound_cues import SoundCues
from dominoes.view.table.table_area import TableArea
from dominoes.view.window import MainWindow
from dominoes.viewdata.snapshot import Snapshot


def furnish(window: MainWindow, snapshot: Snapshot) -> None:
    window.files = RecordDialogs(window)
    window.area = TableArea(snapshot)
    window.table, window.banner = window.area.table, window.area.banner
    window.commands = Commands(window)
    window.reader = Reader(window.table)
    window.accessible_proxies = AccessibleProxies(window.table, window.reader)
    window.sounds = SoundCues(window.table)
    window.pages = PageStack(window.area)
    window.setCentralWidget(window.pages)
    window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    window.setAcceptDrops(True)
    _connect(window)
    _filter_keys(window)
    window.table.setFocus()
    window.is_furnished = True


def _connect(window: MainWindow) -> None:
    """The commands that never leave the view."""
    commands, table, reader = window.commands, window.table, window.reader
    commands.draw.triggered.connect(table.draw_tile)
    commands.pass_turn.triggered.connect(table.pass_turn)
    commands.sort.triggered.connect(table.sort_hand)
    commands.read_ends.triggered.connect(lambda: table.remark(reader.ends()))
    commands.read_hand.triggered.connect(lambda: table.remark(reader.hand()))
    commands.read_score.triggered.connect(lambda: table.remark(reader.score()))
    commands.read_news.triggered.connect(lambda: reader.say(reader.news()))
    commands.full_screen.triggered.connect(window.toggle_full_screen)
    commands.help.triggered.connect(lambda: window.show_help("basics"))
    commands.keys.triggered.connect(lambda: window.show_help("keys"))
    commands.about_qt.triggered.connect(QApplication.aboutQt)
    commands.quit.triggered.connect(window.close)
    window.retranslated.connect(commands.retranslate)
    window.retranslated.connect(window.banner.refresh)
    window.banner.spoken.connect(reader.say)
    window.banner.used.connect(table.setFocus)
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.focusWindowChanged.connect(window.follow_focus)
    app.screenAdded.connect(commands.recolour)


def _filter_keys(window: MainWindow) -> None:
    window.winId()  # Makes the QWindow, if it has not been shown yet.
    shortcuts = LatinShortcuts(window.commands.findChildren(QAction), window)
    for key_filter in (shortcuts, HeldKeys(window)):  # The last is asked first.
        window.windowHandle().installEventFilter(key_filter)
