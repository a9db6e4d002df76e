"""Every command of the main window, and their places in the menus and the toolbar."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.view.resume_menu import ResumeMenu
from dominoes.view.widgets.icons import ICON_SIZE, icon
from dominoes.view.widgets.menu import Menu
from dominoes.viewdata.snapshot import Abilities

Key = QKeySequence.StandardKey


class Commands(QObject):
    level_chosen = Signal(Level)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._able: dict[QAction, bool] = {}
        self._icons: dict[QAction, str] = {}
        self._words: list[tuple[Callable[[str], None], Phrase]] = []
        self._today_is_done = False
        self._in_front = QActionGroup(self)
        self._in_front.setExclusive(False)
        add = self._add
        self.new = add(translate("Commands", "&New Match"), Key.New, icon="new")
        self.choose = add(translate("Commands", "Choose a &Game…"), "Ctrl+G", icon="games")
        self.today = add(translate("Commands", "&Today’s Game"), "Ctrl+T", icon="today")
        self.join = add(translate("Commands", "&Join a Friend’s Match…"))
        self.discard = add(translate("Commands", "Dis&card This Match"))
        self.enter_seed = add(translate("Commands", "Play a See&d…"))
        self.open = add(translate("Commands", "&Open…"), Key.Open)
        self.save_as = add(translate("Commands", "Save &As…"), Key.SaveAs, "Ctrl+Shift+S", Key.Save)
        self.same_deals = add(translate("Commands", "&Same Deals Again"))
        self.other_seat = add(translate("Commands", "Same Deals, &Other Seat"))
        self.copy_seed = add(translate("Commands", "&Copy Seed"))
        self.copy_result = add(translate("Commands", "&Copy Result"))
        self.calendar = add(translate("Commands", "Ca&lendar"), "Ctrl+L", icon="calendar")
        self.statistics = add(
            translate("Commands", "&History and Statistics"), "Ctrl+I", icon="statistics"
        )
        self.quit = add(
            translate("Commands", "&Quit"), Key.Quit, "Ctrl+Q", role=QAction.MenuRole.QuitRole
        )
        self.undo = add(translate("Commands", "&Undo"), Key.Undo, icon="undo")
        self.redo = add(translate("Commands", "&Redo"), Key.Redo, icon="redo")
        self.draw = add(translate("Commands", "&Draw", "take a tile"), "D")
        self.pass_turn = add(translate("Commands", "&Pass", "give up the turn"), "P")
        self.sort = add(translate("Commands", "Put Hand in &Order"), "O", icon="sort")
        self.hide_tiles = add(translate("Commands", "Hide &My Tiles"))
        self.hint = add(translate("Commands", "&Hint"), "T", "?", icon="hint")
        self.explain = add(translate("Commands", "&Why Was That Played?"), "W")
        self.review = add(translate("Commands", "Re&view This Match"), "Ctrl+R", icon="review")
        self.review_file = add(translate("Commands", "Review a &File…"))
        self.learn = add(translate("Commands", "&Learn to Play"), "Ctrl+E", icon="learn")
        self.practise = add(translate("Commands", "&Practise Your Mistakes"))
        self.read_ends = add(translate("Commands", "Read the &Ends"), "E")
        self.read_hand = add(translate("Commands", "Read Your &Hand"), "H")
        self.read_score = add(translate("Commands", "Read the &Score"), "S")
        self.read_news = add(translate("Commands", "Read the &Last Move"), "L")
        self.panel = add(translate("Commands", "&Notes Panel"), "F9", icon="panel", checkable=True)
        self.mute = add(translate("Commands", "&Mute"), "M", checkable=True)
        self.full_screen = add(translate("Commands", "&Full Screen"), Key.FullScreen, "F11")
        self.settings = add(
            translate("Commands", "&Settings…"),
            Key.Preferences,
            "Ctrl+,",
            role=QAction.MenuRole.PreferencesRole,
        )
        self.help = add(translate("Commands", "&Rules and Tips"), Key.HelpContents)
        self.keys = add(translate("Commands", "&Keys"))
        self.about = add(translate("Commands", "&About Dominoes"), role=QAction.MenuRole.AboutRole)
        self.about_qt = add(translate("Commands", "About &Qt"), role=QAction.MenuRole.AboutQtRole)
        self._difficulty = QActionGroup(self)
        self.levels = {level: self._add_level(level) for level in Level}
        self.resume_menu = ResumeMenu("", window)
        self._words.append((self.resume_menu.setTitle, translate("Commands", "&Resume")))
        self._fill_menus()
        self.toolbar = self._make_toolbar()
        self.retranslate()
        self.recolour()

    def show_abilities(self, can: Abilities) -> None:
        after_a_match = self.same_deals, self.other_seat, self.copy_result
        readings = self.read_ends, self.read_hand, self.read_score, self.read_news
        self._able = {
            **dict.fromkeys(after_a_match, can.finished),
            **dict.fromkeys(readings, can.read),
            self.sort: can.arrange,
            self.discard: can.discard,
            self.review: can.review,
            self.undo: can.undo,
            self.redo: can.redo,
            self.hide_tiles: can.hide,
            self.hint: can.hint,
            self.pass_turn: can.pass_turn,
            self.draw: can.draw,
            self.save_as: can.save,
            self.explain: can.explain,
            self.copy_seed: can.copy_seed,
        }
        self.set_in_front(self._in_front.isEnabled())

    def show_today(self, done: bool) -> None:
        """Today's game has a tick on the toolbar once it is finished."""
        if done == self._today_is_done:
            return
        self._today_is_done = done
        self._icons[self.today] = "today-done" if done else "today"
        self.today.setIcon(icon(self._icons[self.today], self._window.palette()))
        self._write_tips()

    def retranslate(self) -> None:
        for write, phrase in self._words:
            write(phrase.render(QCoreApplication.translate))
        self._write_tips()
        self.fit_toolbar()

    def set_in_front(self, in_front: bool) -> None:
        """A menu bar that the system shares between windows would keep every shortcut live."""
        self._in_front.setEnabled(in_front)
        self._difficulty.setEnabled(in_front)
        self.resume_menu.setEnabled(in_front)
        for action, able in self._able.items():  # Their own setting outranks their group's.
            action.setEnabled(able and in_front)

    def fit_toolbar(self) -> None:
        """The main buttons have words beside them where there is room."""
        style = Qt.ToolButtonStyle
        for wanted in (style.ToolButtonTextBesideIcon, style.ToolButtonIconOnly):
            for action in (self.new, self.choose, self.today, self.learn):
                button = self.toolbar.widgetForAction(action)
                assert isinstance(button, QToolButton)
                button.setToolButtonStyle(wanted)
            if self.toolbar.sizeHint().width() <= self._window.width():
                return

    def recolour(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(icon(name, self._window.palette()))

    def _write_tips(self) -> None:
        for action in self._icons:
            done = action is self.today and self._today_is_done
            name = self.tr("Today’s game is done") if done else action.iconText()
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{name} ({keys})")
            if button := self.toolbar.widgetForAction(action):
                button.setAccessibleName(name)

    def _add(
        self,
        text: Phrase,
        *keys: Key | str,
        icon: str = "",
        role: QAction.MenuRole = QAction.MenuRole.NoRole,
        checkable: bool = False,
    ) -> QAction:
        action = QAction(self, checkable=checkable, menuRole=role, autoRepeat=False)
        self._words.append((action.setText, text))
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [shortcut for shortcut in found if shortcut not in shortcuts]
        action.setShortcuts(shortcuts)
        if role is QAction.MenuRole.NoRole:
            self._in_front.addAction(action)
        if icon:
            self._icons[action] = icon
            action.setIconVisibleInMenu(False)
        return action

    def _add_level(self, level: Level) -> QAction:
        action = QAction(self, checkable=True, menuRole=QAction.MenuRole.NoRole)
        self._words.append((action.setText, level.label))
        action.triggered.connect(lambda: self.level_chosen.emit(level))
        return self._difficulty.addAction(action)

    def _menu(self, title: Phrase, *groups: list[QAction]) -> QAction:
        menu = Menu(self._window)
        self._words.append((menu.setTitle, title))
        _fill(menu, *groups)
        return menu.menuAction()

    def _fill_menus(self) -> None:
        deals = self._menu(
            translate("Commands", "&Deals and Seeds"),
            [self.same_deals, self.other_seat],
            [self.enter_seed, self.copy_seed],
        )
        game = self._menu(
            translate("Commands", "&Game"),
            [self.new, self.choose, self.today, self.join],
            [self.resume_menu.menuAction(), self.discard],
            [self.open, self.save_as, deals],
            [self.calendar, self.statistics],
            [self.settings, self.quit],  # macOS moves both to the application's menu.
        )
        play = self._menu(
            translate("Commands", "&Play", "a menu of moves"),
            [self.undo, self.redo],
            [self.draw, self.pass_turn, self.sort, self.hide_tiles],
            [self.hint, self.explain],
            [self.review, self.review_file, self.copy_result],
        )
        difficulty = self._menu(translate("Commands", "&Difficulty"), [*self.levels.values()])
        view = self._menu(
            translate("Commands", "&View"),
            [self.panel, self.mute, self.full_screen],
            [self.read_ends, self.read_hand, self.read_score, self.read_news],
        )
        help_menu = self._menu(
            translate("Commands", "&Help"),
            [self.learn, self.practise],
            [self.help, self.keys],
            [self.about, self.about_qt],
        )
        self._window.menuBar().addActions([game, play, difficulty, view, help_menu])

    def _make_toolbar(self) -> QToolBar:
        bar = self._window.addToolBar("")
        bar.setMovable(False)
        bar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        bar.toggleViewAction().setVisible(False)
        self._words += [
            (bar.setWindowTitle, translate("Commands", "Toolbar")),
            (self.new.setIconText, translate("Commands", "New", "a new match, on the toolbar")),
            (self.choose.setIconText, translate("Commands", "Games", "on the toolbar")),
            (self.learn.setIconText, translate("Commands", "Learn", "on the toolbar")),
        ]
        _fill(
            bar,
            [self.new, self.choose, self.today, self.learn],
            [self.undo, self.redo, self.hint],
            [self.sort, self.panel, self.calendar, self.statistics],
        )
        for button in bar.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return bar


def _fill(holder: QMenu | QToolBar, *groups: list[QAction]) -> None:
    for index, group in enumerate(groups):
        if index:
            holder.addSeparator()
        holder.addActions(group)
