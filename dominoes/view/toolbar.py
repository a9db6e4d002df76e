"""The toolbar: a button for each section, then the match's tools or the way back from a page."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QLabel, QToolBar, QToolButton

from dominoes.view.commands import Commands
from dominoes.view.pages import Page, Section
from dominoes.view.widgets.icons import ICON_SIZE, icon
from dominoes.view.widgets.style import current_theme

_TITLE_INDENT = 8
_PLAIN_BUTTONS = 8  # The seven that never have words, and one's width for the gaps.
_BUTTONS_WITH_PUZZLE = 14  # In a narrower window the puzzle is in the menu alone.
_FEWEST_LETTERS = 6  # A title cut any shorter says nothing, and is left out.
_BACK_LETTERS = 30  # The most of a page's title that the Back button shows.


class Toolbar(QToolBar):
    tools_changed = Signal()  # So it needs to be fitted again.

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self._trail: Sequence[Page] = ()
        self._today_is_done = False
        self._pointed_at = ""
        self._sections = {
            Section.GAMES: commands.choose,
            Section.PUZZLE: commands.puzzle,
            Section.LEARN: commands.learn,
            Section.FRIENDS: commands.friends,
            Section.CALENDAR: commands.calendar,
            Section.STATISTICS: commands.statistics,
        }
        self._icons = {
            commands.new: "new",
            commands.choose: "games",
            commands.today: "today",
            commands.puzzle: "puzzle",
            commands.learn: "learn",
            commands.friends: "friends",
            commands.calendar: "calendar",
            commands.statistics: "statistics",
            commands.undo: "undo",
            commands.redo: "redo",
            commands.hint: "hint",
            commands.say: "say",
            commands.sort: "sort",
            commands.panel: "panel",
            commands.to_match: "close",
            commands.back: "previous",
        }
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.title = QLabel(textFormat=Qt.TextFormat.PlainText, indent=_TITLE_INDENT)
        bold = self.title.font()
        bold.setBold(True)
        self.title.setFont(bold)
        self.addActions([commands.new, commands.choose, commands.today, commands.learn])
        self.addActions([commands.friends, commands.calendar, commands.statistics])
        self.addSeparator()
        self._title_action = self.addWidget(self.title)
        self._tools: list[QAction] = []
        for action in self._icons:
            action.setIconVisibleInMenu(False)
        for action in self._sections.values():
            action.triggered.connect(self._light_section)  # A click would uncheck it.
        commands.say.visibleChanged.connect(self._follow_say)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenAdded.connect(self._draw_icons)
        self._draw_icons()
        self.show_trail(())

    def show_trail(self, trail: Sequence[Page]) -> None:
        """Show where the player is: at the match, or on the last of those pages."""
        commands, self._trail = self._commands, trail
        tools = [commands.undo, commands.redo, commands.hint, commands.sort, commands.panel]
        if commands.say.isVisible():  # A match with friends has no undo and no hints.
            tools = [commands.say, commands.sort, commands.panel]
        if trail:
            tools = [commands.to_match, commands.back][: len(trail)]
        if tools != self._tools:
            for action in self._tools:
                self.removeAction(action)
            self.insertActions(self._title_action, tools)
            self._tools = tools
        self._title_action.setVisible(bool(trail))
        self._light_section()
        self.retranslate()

    def show_today(self, done: bool) -> None:
        """Today's game has a tick once it is finished."""
        if done != self._today_is_done:
            self._today_is_done = done
            self._icons[self._commands.today] = "today-done" if done else "today"
            self._draw_icons()
            self.retranslate()

    def point_at(self, tool: str) -> None:
        """Ring the button that has the icon of that name, or none."""
        if tool != self._pointed_at:
            self._pointed_at = tool
            self.update()

    def retranslate(self) -> None:
        commands = self._commands
        self.setWindowTitle(self.tr("Toolbar"))
        commands.new.setIconText(self.tr("New", "a new match, on the toolbar"))
        commands.choose.setIconText(self.tr("Games", "on the toolbar"))
        commands.puzzle.setIconText(self.tr("Puzzle", "on the toolbar"))
        commands.learn.setIconText(self.tr("Learn", "on the toolbar"))
        commands.friends.setIconText(self.tr("Friends", "on the toolbar"))
        names = {commands.today: self.tr("Today’s game is done")} if self._today_is_done else {}
        if len(self._trail) > 1:
            before = self._trail[-2].windowTitle()
            names[commands.back] = self.tr("Back to {page}").format(page=before)
            room = _BACK_LETTERS * self.fontMetrics().averageCharWidth()
            commands.back.setIconText(self._elided(before, room))
        for action, button in self._buttons().items():
            name = names.get(action, action.iconText())
            keys = action.shortcut() or QKeySequence(Qt.Key.Key_Escape)  # The way to the match.
            tip = f"{name} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})"
            action.setToolTip(name if action is commands.say else tip)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setAccessibleName(name)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def fit(self, width: int) -> None:
        """Show as many words as that width allows, and take only the room that they need."""
        commands = self._commands
        plain = self._buttons()[commands.calendar].sizeHint().width()
        self._offer_puzzle(width >= _BUTTONS_WITH_PUZZLE * plain)
        if layout := self.layout():
            layout.setSpacing(0)  # Or twelve buttons would not fit the narrowest window.
        # The sections look the same on every page, so that none moves from under the pointer.
        sections = self.actions()[: self.actions().index(commands.calendar)]
        buttons, room = self._buttons(), width - _PLAIN_BUTTONS * plain
        self._show_words(sections, True)
        for giving_up in ([commands.puzzle], sections):
            if sum(buttons[action].sizeHint().width() for action in sections) > room:
                self._show_words(giving_up, False)
        if self._trail:
            self._fit_page_buttons(self._trail[-1], width)
        self.resize(min(width, self.sizeHint().width()), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Underline the lit section, and draw the separator, which Fusion's colours would lose."""
        with QPainter(self) as painter:
            for action in self.actions():
                box = self.actionGeometry(action)
                if action.isSeparator():
                    line = QRect(box.center().x(), box.top() + 4, 1, box.height() - 8)
                    painter.fillRect(line, self.palette().mid())
                elif action.isChecked() and action in self._sections.values():
                    line = QRect(box.left(), box.bottom() + 1, box.width(), 2)
                    painter.fillRect(line, self.palette().highlight())
                elif self._icons.get(action) == self._pointed_at:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(QPen(QColor(current_theme().hint), 2))
                    painter.drawRoundedRect(box, 6, 6)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._draw_icons()

    def _follow_say(self) -> None:
        self.show_trail(self._trail)
        self.tools_changed.emit()

    def _offer_puzzle(self, has_room: bool) -> None:
        puzzle = self._commands.puzzle
        if not has_room:
            self.removeAction(puzzle)
        elif puzzle not in self.actions():
            self.insertAction(self._commands.learn, puzzle)
            self.retranslate()

    def _fit_page_buttons(self, page: Page, width: int) -> None:
        """Give up words until all fits. A lit section can stand in for its page's title."""
        commands, title = self._commands, page.windowTitle()
        self.title.setAccessibleName(title)
        for back_worded, match_worded, text in (
            (True, True, title),
            (False, True, title),
            (False, True, "" if page.section else title),
            (False, False, title),
        ):
            self._show_words([commands.back], back_worded)
            self._show_words([commands.to_match], match_worded)
            self.title.setText(text)
            if (excess := self._width_needed() - width) <= 0:
                return
        needed = self.title.fontMetrics().horizontalAdvance(title)
        short = self._elided(title, needed - excess)
        self.title.setText(short if len(short) > _FEWEST_LETTERS else "")

    def _width_needed(self) -> int:
        """Measure afresh. A button that was just added is hidden, and reports no change of size."""
        if layout := self.layout():
            layout.invalidate()
        return self.sizeHint().width()

    def _show_words(self, actions: list[QAction], shown: bool) -> None:
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonTextBesideIcon if shown else styles.ToolButtonIconOnly
        for action, button in self._buttons().items():
            if action in actions:
                button.setToolButtonStyle(style)

    def _buttons(self) -> dict[QAction, QToolButton]:
        widgets = {action: self.widgetForAction(action) for action in self._icons}
        return {action: one for action, one in widgets.items() if isinstance(one, QToolButton)}

    def _elided(self, text: str, width: int) -> str:
        return self.title.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)

    def _light_section(self) -> None:
        """Light the page's section. A page with none keeps that of the page that led to it."""
        lit = next((page.section for page in reversed(self._trail) if page.section), None)
        for section, action in self._sections.items():
            action.setCheckable(section is lit)
            action.setChecked(section is lit)
        self.update()  # The underline lies outside the buttons, which repaint only themselves.

    def _draw_icons(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(icon(name, self.palette()))
