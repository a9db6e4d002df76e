"""The unfinished matches, a page at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

_PAGE = 15


class ResumeMenu(QMenu):
    """Its actions are kept and relabelled, and an older page is filled only when it opens."""

    chosen = Signal(str)  # A slot.

    def __init__(self, title: str, parent: QWidget, first: int = 0) -> None:
        super().__init__(title, parent)
        self._first = first
        self._matches: Sequence[tuple[str, str]] = ()
        self._rows = [self.addAction("") for _ in range(_PAGE)]
        for row in self._rows:
            row.triggered.connect(lambda _checked=False, row=row: self.chosen.emit(row.data()))
        self._nothing = self.addAction(self.tr("No other unfinished match"))
        self._nothing.setEnabled(False)
        self.older: ResumeMenu | None = None
        self.show_matches(())

    def refresh(self) -> None:
        """Ask for the matches again, if they are on show."""
        if self.isVisible():
            self.aboutToShow.emit()

    def show_matches(self, matches: Sequence[tuple[str, str]]) -> None:
        """Each is a slot and its description."""
        self._matches = matches
        page = matches[self._first : self._first + _PAGE]
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(page))
        for row, (slot, description) in zip(self._rows, page, strict=False):
            row.setText(description.replace("&", "&&").replace("\t", " "))
            row.setData(slot)
        self._nothing.setVisible(not page)
        more = len(matches) > self._first + _PAGE
        if more and self.older is None:
            older = self.older = ResumeMenu(self.tr("Older"), self, self._first + _PAGE)
            older.chosen.connect(self.chosen)
            older.aboutToShow.connect(lambda: older.show_matches(self._matches))
            self.addMenu(older)
        if self.older:
            self.older.menuAction().setVisible(more)
