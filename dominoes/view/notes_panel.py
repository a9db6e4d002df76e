"""The side panel: the moves, the score sheet, the tiles not yet seen and what Jack lacks."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QLabel,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.play.moves import YOU
from dominoes.viewdata.snapshot import Notes, Snapshot

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class NotesPanel(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._notes: Notes | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 8, 10, 10)
        self._column.setSpacing(4)
        self.moves = self._add_list(self.tr("Moves"), ["", "", ""], stretch=3, wide_column=1)
        self.moves.setHeaderHidden(True)
        self.moves.setAlternatingRowColors(True)
        titles = [self.tr("Round"), self.tr("You"), self.tr("Jack"), self.tr("Score")]
        self.sheet = self._add_list(self.tr("Score sheet"), titles, stretch=2, wide_column=0)
        self.sheet.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.unseen = self._add_list(
            self.tr("Not yet seen"), ["", "", ""], stretch=0, wide_column=1
        )
        self.unseen.setHeaderHidden(True)
        self.unseen.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lacks = QLabel(wordWrap=True)
        self._column.addWidget(self.lacks)
        self.setAccessibleName(self.tr("Notes"))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 31 + 30)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.notes != self._notes:
            self._notes = snapshot.notes
            if self.isVisible():
                self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._fill)  # The lists need their size to scroll to the end.

    def _fill(self) -> None:
        notes = self._notes
        if notes is None:
            return
        moves = [
            (
                self.tr("You") if seat == YOU else self.tr("Jack"),
                words,
                f"+{points}" if points else "",
            )
            for seat, words, points in notes.moves
        ]
        _set_rows(self.moves, moves, right_from=2)
        sheet = [
            (str(number), f"+{made[0]}", f"+{made[1]}", f"{total[0]}–{total[1]}")
            for number, (made, total) in enumerate(notes.sheet, 1)
        ]
        _set_rows(self.sheet, sheet, right_from=1)
        unseen = [
            (self.tr("{number}s").format(number=number), " ".join(map(str, tiles)), str(len(tiles)))
            for number, tiles in enumerate(notes.unseen)
        ]
        _set_rows(self.unseen, unseen, right_from=2)
        self.unseen.setFixedHeight(self.unseen.sizeHintForRow(0) * len(unseen) + 4)
        self.lacks.setText(notes.jack_lacks)

    def _add_list(
        self, title: str, columns: list[str], *, stretch: int, wide_column: int
    ) -> QTreeWidget:
        heading = QLabel(title)
        font = heading.font()
        font.setBold(True)
        heading.setFont(font)
        heading.setContentsMargins(0, 4, 0, 0)
        rows = QTreeWidget()
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.setAccessibleName(title)
        rows.setHeaderLabels(columns)
        rows.setFrameShape(QFrame.Shape.StyledPanel)
        rows.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard at the table.
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.setMinimumHeight(60)
        header = rows.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(20)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide_column, QHeaderView.ResizeMode.Stretch)
        self._column.addWidget(heading)
        self._column.addWidget(rows, stretch)
        return rows


def _set_rows(view: QTreeWidget, rows: Sequence[Sequence[str]], *, right_from: int) -> None:
    view.clear()
    for row in rows:
        item = QTreeWidgetItem(view, list(row))
        for column in range(right_from, len(row)):
            item.setTextAlignment(column, _RIGHT)
            view.headerItem().setTextAlignment(column, _RIGHT)
    view.scrollToBottom()
