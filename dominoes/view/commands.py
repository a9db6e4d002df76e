"""Every command of the main window, with its keys and its place in the menus."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenuBar

from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.moves import Action
from dominoes.view.resume_menu import ResumeMenu
from dominoes.view.table.board import BoardCommand
from dominoes.view.widgets.menu import Menu
from dominoes.view.widgets.text import translated
from dominoes.viewdata.snapshot import Abilities

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Commands(QObject):
    """The actions and their menus. Those on the match are disabled while a page hides it."""

    level_chosen = Signal(Level)

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self._bar = bar
        self._texts: list[tuple[Callable[[str], None], Phrase]] = []
        self._anywhere, self._at_match, self._on_page = (QActionGroup(self) for _ in range(3))
        for group in (self._anywhere, self._at_match, self._on_page):
            group.setExclusive(False)
        self._levels = QActionGroup(self)
        self._pass_text = ACTION_WORDS[Action.PASS].command  # It names the move on offer.
        self._add_general_commands()
        self._add_match_commands()
        self.back = self._add(translate("Commands", "&Back"), "Alt+Left", Key.Close, "Ctrl+W")
        self.to_match = self._add(translate("Commands", "Back to the Ma&tch"))
        for action in (self.back, self.to_match):
            self._on_page.addAction(action)
        self.levels = {level: self._add_level(level) for level in Level}
        self.resume_menu = ResumeMenu(bar)
        self._texts.append((self.resume_menu.setTitle, translate("Commands", "&Resume")))
        self.say_menu = Menu(bar)  # Filled once there is a match with friends.
        self.say = self.say_menu.menuAction()
        self.say.setVisible(False)
        self._texts.append((self.say_menu.setTitle, translate("Commands", "Sa&y")))
        self._fill_menus()
        self.retranslate()

    def show_abilities(self, can: Abilities) -> None:
        for action in (self.same_deals, self.other_seat, self.copy_result):
            action.setEnabled(can.finished)
        for action in (self.read_ends, self.read_hand, self.read_score, self.read_news):
            action.setEnabled(can.read)
        self.sort.setEnabled(can.arrange)
        self.discard.setEnabled(can.discard)
        self.review.setEnabled(can.read)  # Too early, it says why.
        self.undo.setEnabled(can.undo)
        self.redo.setEnabled(can.redo)
        self.hide_tiles.setEnabled(can.hide)
        self.hint.setEnabled(can.hint)
        self.pass_turn.setEnabled(can.pass_move is not None)
        self._pass_text = ACTION_WORDS[can.pass_move or Action.PASS].command
        self.pass_turn.setText(translated(self._pass_text))
        self.draw.setEnabled(can.draw)
        self.save_as.setEnabled(can.save)
        self.explain.setEnabled(can.explain)
        self.copy_seed.setEnabled(can.copy_seed)

    def show_board_commands(self, usable: dict[BoardCommand, bool]) -> None:
        """Enable the board's own commands. Their menu shows only in a game that has any."""
        self.trains_menu.setVisible(bool(usable))
        for command, action in self.on_board.items():
            action.setEnabled(usable.get(command, False))

    def enable(self, *, in_front: bool, on_page: bool) -> None:
        """Enable the commands that suit what the player sees."""
        self._anywhere.setEnabled(in_front)
        self.resume_menu.setEnabled(in_front)
        self._at_match.setEnabled(in_front and not on_page)
        self._levels.setEnabled(in_front and not on_page)
        self._on_page.setEnabled(in_front and on_page)

    def retranslate(self) -> None:
        for write, phrase in self._texts:
            write(translated(phrase))
        self.pass_turn.setText(translated(self._pass_text))

    def _add_general_commands(self) -> None:
        def add(text: Phrase, *keys: Key | str) -> QAction:
            return self._anywhere.addAction(self._add(text, *keys))

        self.new = add(translate("Commands", "&New Match"), Key.New)
        self.choose = add(translate("Commands", "Choose a &Game…"), "Ctrl+G")
        self.today = add(translate("Commands", "&Today’s Game"), "Ctrl+T")
        self.puzzle = add(translate("Commands", "Today’s Pu&zzle"), "Ctrl+Shift+T")
        self.friends = add(translate("Commands", "Play with &Friends"), "Ctrl+F")
        self.enter_seed = add(translate("Commands", "Play a See&d…"))
        self.open = add(translate("Commands", "&Open…"), Key.Open)
        self.calendar = add(translate("Commands", "Ca&lendar"), "Ctrl+L")
        self.statistics = add(translate("Commands", "&History and Statistics"), "Ctrl+I")
        self.review = add(translate("Commands", "Re&view This Match"), "Ctrl+R")
        self.review_file = add(translate("Commands", "Review a &File…"))
        self.learn = add(translate("Commands", "&Learn to Play"), "Ctrl+E")
        self.practise = add(translate("Commands", "&Practise Your Mistakes"))
        self.mute = add(translate("Commands", "&Mute"), "M")
        self.mute.setCheckable(True)
        self.full_screen = add(translate("Commands", "&Full Screen"), Key.FullScreen, "F11")
        self.help = add(translate("Commands", "&Rules and Tips"), Key.HelpContents)
        self.keys = add(translate("Commands", "&Keys"))
        # macOS moves these to the application's menu, where they are always enabled.
        self.quit = self._add(translate("Commands", "&Quit"), Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(Role.QuitRole)
        self.settings = self._add(translate("Commands", "&Settings…"), Key.Preferences, "Ctrl+,")
        self.settings.setMenuRole(Role.PreferencesRole)
        self.about = self._add(translate("Commands", "&About Dominoes"))
        self.about.setMenuRole(Role.AboutRole)
        self.about_qt = self._add(translate("Commands", "About &Qt"))
        self.about_qt.setMenuRole(Role.AboutQtRole)

    def _add_match_commands(self) -> None:
        def add(text: Phrase, *keys: Key | str) -> QAction:
            return self._at_match.addAction(self._add(text, *keys))

        self.discard = add(translate("Commands", "Dis&card This Match"))
        self.save_as = add(translate("Commands", "Save &As…"), Key.SaveAs, "Ctrl+Shift+S", Key.Save)
        self.same_deals = add(translate("Commands", "&Same Deals Again"))
        self.other_seat = add(translate("Commands", "Same Deals, &Other Seat"))
        self.copy_seed = add(translate("Commands", "&Copy Seed"))
        self.copy_result = add(translate("Commands", "&Copy Result"))
        self.undo = add(translate("Commands", "&Undo"), Key.Undo)
        self.redo = add(translate("Commands", "&Redo"), Key.Redo)
        self.draw = add(ACTION_WORDS[Action.DRAW].command, "D")
        self.pass_turn = add(self._pass_text, "P")
        self.sort = add(translate("Commands", "Put Hand in &Order"), "O")
        self.hide_tiles = add(translate("Commands", "Hide &My Tiles"))
        self.hint = add(translate("Commands", "&Hint"), "T", "?")
        self.explain = add(translate("Commands", "&Why Was That Played?"), "W")
        self.read_ends = add(translate("Commands", "Read the &Ends"), "E")
        self.read_hand = add(translate("Commands", "Read Your &Hand"), "H")
        self.read_score = add(translate("Commands", "Read the &Score"), "S")
        self.read_news = add(translate("Commands", "Read the &Last Move"), "L")
        self.on_board = {
            BoardCommand.OPEN_NEXT_TRAIN: add(translate("Commands", "Open the &Next Train"), "F"),
            BoardCommand.PLAN_TRAIN: add(translate("Commands", "&Plan for Me"), "A"),
            BoardCommand.LAY_TRAIN: add(translate("Commands", "&Lay the Plan"), "G"),
            BoardCommand.CLEAR_PLAN: add(translate("Commands", "&Clear the Plan"), "C"),
        }
        self.panel = add(translate("Commands", "&Notes Panel"), "F9")
        self.panel.setCheckable(True)
        self.count_unseen = add(translate("Commands", "Count &Unseen Tiles"))
        self.count_unseen.setCheckable(True)

    def _add(self, text: Phrase, *keys: Key | str) -> QAction:
        action = QAction(self, menuRole=Role.NoRole, autoRepeat=False)
        self._texts.append((action.setText, text))
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [shortcut for shortcut in found if shortcut not in shortcuts]
        action.setShortcuts(shortcuts)
        return action

    def _add_level(self, level: Level) -> QAction:
        action = self._add(level.label)
        action.setCheckable(True)
        action.triggered.connect(lambda: self.level_chosen.emit(level))
        return self._levels.addAction(action)

    def _menu(self, title: Phrase, *groups: list[QAction]) -> QAction:
        menu = Menu(self._bar)
        self._texts.append((menu.setTitle, title))
        for index, group in enumerate(groups):
            if index:
                menu.addSeparator()
            menu.addActions(group)
        return menu.menuAction()

    def _fill_menus(self) -> None:
        deals = self._menu(
            translate("Commands", "&Deals and Seeds"),
            [self.same_deals, self.other_seat],
            [self.enter_seed, self.copy_seed],
        )
        game = self._menu(
            translate("Commands", "&Game"),
            [self.new, self.choose, self.today, self.puzzle, self.friends],
            [self.resume_menu.menuAction(), self.discard],
            [self.open, self.save_as, deals],
            [self.calendar, self.statistics],
            [self.settings, self.quit],
        )
        reviews = self._menu(translate("Commands", "Re&view"), [self.review, self.review_file])
        self.trains_menu = self._menu(translate("Commands", "&Trains"), [*self.on_board.values()])
        play = self._menu(
            translate("Commands", "&Play", "a menu of moves"),
            [self.undo, self.redo],
            [self.draw, self.pass_turn, self.sort, self.hide_tiles, self.trains_menu],
            [self.hint, self.explain, self.say],
            [reviews, self.copy_result],
        )
        difficulty = self._menu(translate("Commands", "&Difficulty"), [*self.levels.values()])
        readings = self._menu(
            translate("Commands", "&Read the Table"),
            [self.read_ends, self.read_hand, self.read_score, self.read_news],
        )
        view = self._menu(
            translate("Commands", "&View"),
            [self.back, self.to_match],
            [self.panel, self.count_unseen, self.mute, self.full_screen],
            [readings],
        )
        help_menu = self._menu(
            translate("Commands", "&Help"),
            [self.learn, self.practise],
            [self.help, self.keys],
            [self.about, self.about_qt],
        )
        self._bar.addActions([game, play, difficulty, view, help_menu])


def connect_commands(reactions: Mapping[QAction, Callable[[], object]]) -> None:
    """Call each reaction without the `checked` argument, which would fill an optional one."""
    for action, react in reactions.items():
        action.triggered.connect(lambda _checked=False, react=react: react())
