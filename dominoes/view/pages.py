"""The pages of the main window, and the stack that shows them in place of the match."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from dominoes.view.widgets.surfaces import Felt
from dominoes.view.widgets.text import announce


class Section(Enum):
    """The toolbar button that is lit while a page is shown."""

    GAMES = auto()
    PUZZLE = auto()
    LEARN = auto()
    FRIENDS = auto()
    CALENDAR = auto()
    STATISTICS = auto()


class Page(Felt):
    """Something that the main window shows in place of the match.

    The toolbar shows its `windowTitle`. Its owner keeps it, or deletes it on `closed`.
    """

    keeps_place = False  # Whether Back returns to it from a page that the toolbar opens.

    back_wanted = Signal()  # The page asks to be closed.
    closed = Signal()  # It was taken off the stack. Being covered by another page is not that.

    def __init__(self, section: Section | None = None, help_page: str = "basics") -> None:
        super().__init__()
        self.section, self.help_page = section, help_page

    def retranslate(self) -> None:
        """Write the page's words again after a change of language."""

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the focused button, which Qt does only in dialogs."""
        focused = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton) and not event.isAutoRepeat():
            focused.click()
        else:
            super().keyPressEvent(event)


class PageStack(QStackedWidget):
    """Shows the match, or the last of a trail of pages that each led to the next."""

    changed = Signal()  # The trail, or a title on it.

    def __init__(self, match: QWidget) -> None:
        super().__init__()
        self._match = match
        self.trail: list[Page] = []
        self.addWidget(match)

    @property
    def page(self) -> Page | None:
        """The page in front, or None at the match."""
        return self.trail[-1] if self.trail else None

    def open(self, page: Page) -> None:
        """Show a page in place of all others, except those that keep their place."""
        kept = (other for other in self.trail if other.keeps_place and other is not page)
        self._set_trail([*kept, page])

    def push(self, page: Page) -> None:
        """Show a page that the one in front led to, or go back to it if it is on the trail."""
        before = self.trail[: self.trail.index(page)] if page in self.trail else self.trail
        self._set_trail([*before, page])

    def replace(self, old: Page, new: Page) -> None:
        """Put a rebuilt page in the place of `old`, if that is on the trail."""
        self._set_trail([new if page is old else page for page in self.trail])

    def remove(self, page: Page) -> None:
        self._set_trail([other for other in self.trail if other is not page])

    def back(self) -> None:
        self._set_trail(self.trail[:-1])

    def show_match(self) -> None:
        self._set_trail([])

    def restore_focus(self) -> None:
        """Give the keyboard back to the page in front, or to the match."""
        front = self.page or self._match
        _focus(front, front.focusWidget())

    def _set_trail(self, trail: list[Page]) -> None:
        before, self.trail = self.trail, trail
        if trail == before:
            return
        for page in trail:
            if page not in before:
                self.addWidget(page)
                page.back_wanted.connect(self._remove_sender)
                page.windowTitleChanged.connect(self.changed)
        front = self.page or self._match
        if front is not self.currentWidget():
            focused = front.focusWidget()
            self.setCurrentWidget(front)
            _focus(front, focused)
            if front is self.page:
                announce(front, front.windowTitle())
        closed = [page for page in reversed(before) if page not in trail]
        for page in closed:
            page.back_wanted.disconnect(self._remove_sender)
            page.windowTitleChanged.disconnect(self.changed)
            self.removeWidget(page)
        self.changed.emit()
        for page in closed:
            page.closed.emit()

    def _remove_sender(self) -> None:
        page = self.sender()
        assert isinstance(page, Page)
        self.remove(page)


def _focus(front: QWidget, last_focused: QWidget | None) -> None:
    if last_focused and last_focused.isVisible():
        last_focused.setFocus()
    else:
        front.setFocus()
