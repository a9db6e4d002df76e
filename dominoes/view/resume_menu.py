"""The unfinished matches, a page at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from dominoes.view.widgets.menu import Menu

_PAGE = 15
_LONGEST_ROW = 130  # In letters. Eight players' names and scores would outgrow the window.
Matches = Sequence[tuple[str, str]]  # Each is a key and its description.


class MatchMenu(Menu):
    """Lists one page of matches, and the next in a submenu that is filled when it opens."""

    chosen = Signal(str)  # A key.

    def __init__(self, parent: QWidget, first: int = 0) -> None:
        super().__init__(parent)
        self._first = first
        self.matches: Matches = ()
        self._rows = [self.addAction("") for _ in range(_PAGE)]
        for row in self._rows:
            row.setVisible(False)
            row.triggered.connect(lambda _checked=False, row=row: self.chosen.emit(row.data()))
        self._nothing = self.addAction("")
        self._nothing.setEnabled(False)
        self.older: MatchMenu | None = None

    def refresh(self) -> None:
        """Ask for the matches again, if they are on show."""
        if self.isVisible():
            self.aboutToShow.emit()

    def show_matches(self, matches: Matches) -> None:
        self.matches = matches
        page = matches[self._first : self._first + _PAGE]
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(page))
        widest = self.fontMetrics().averageCharWidth() * _LONGEST_ROW
        for row, (key, description) in zip(self._rows, page, strict=False):
            text = self.fontMetrics().elidedText(description, Qt.TextElideMode.ElideMiddle, widest)
            row.setText(text.replace("&", "&&").replace("\t", " "))
            row.setData(key)
        self._nothing.setText(self.tr("No other unfinished match"))
        self._nothing.setVisible(not page)
        more = len(matches) > self._first + _PAGE
        if more and self.older is None:
            older = self.older = MatchMenu(self, self._first + _PAGE)
            older.chosen.connect(self.chosen)
            older.aboutToShow.connect(lambda: older.show_matches(self.matches))
            self.insertMenu(self._nothing, older)
        if self.older:
            self.older.setTitle(self.tr("Older"))
            self.older.menuAction().setVisible(more)


class ResumeMenu(MatchMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.discard, self.bring_back = MatchMenu(self), MatchMenu(self)
        self.discard.aboutToShow.connect(lambda: self.discard.show_matches(self.matches))
        self.addSeparator()
        self.addMenu(self.discard)
        self.addMenu(self.bring_back)

    def show_choices(self, unfinished: Matches, discarded: Matches) -> None:
        self.show_matches(unfinished)
        self.discard.setTitle(self.tr("&Discard"))
        self.discard.menuAction().setVisible(bool(unfinished))
        self.bring_back.show_matches(discarded)
        self.bring_back.setTitle(self.tr("&Bring Back"))
        self.bring_back.menuAction().setVisible(bool(discarded))
