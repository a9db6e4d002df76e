"""The side panel: the moves, the score sheet, the tiles not yet seen and what the others lack."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dominoes.view.table.layout.label_placement import shortened
from dominoes.view.table.notes.unseen_tiles import UnseenTiles
from dominoes.view.theme import Look
from dominoes.viewdata.snapshot import SideCard, Snapshot

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SIDE_SIGNS = "●■▲◆★▼○□"  # Beside their colours.
_MOST_COLUMNS = 5  # Of sides on the score sheet. With more, each has a row instead.
_LEAST_LINES = 4  # The height of a list that scrolls.
_LEAST_CUT = 7  # A name cut to no more characters gives way to its two letters.
_Cell = tuple[QTreeWidgetItem, int]


class NotesPanel(QScrollArea):
    """Shows the notes, and scrolls if it is short of room. It is emptied while hidden."""

    tile_pointed = Signal(object)  # A Tile, or None.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._snapshot: Snapshot | None = None
        self._look = Look()
        self._filled: object = None
        self._headings: dict[QWidget, QLabel] = {}
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(8, 4, 8, 8)
        self._column.setSpacing(4)
        self.moves = self._add_list(self.tr("Moves"), 3, stretch=3)
        self.moves.setHeaderHidden(True)
        self.moves.setAlternatingRowColors(True)
        self.moves.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        _WrappingColumn(self.moves, 1)
        self.moves.setMouseTracking(True)
        self.moves.itemEntered.connect(self._point_at)
        self.moves.currentItemChanged.connect(self._point_at)
        self.sheet = self._add_list(self.tr("Score sheet"), 1, stretch=2)
        self.sheet.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.unseen = UnseenTiles(self.sizeHint().width())
        self._add(self.tr("Not yet seen"), self.unseen, 0)
        self.legend = QLabel(self.tr("Under each number, its tiles’ other halves."), wordWrap=True)
        self._column.insertWidget(self._column.indexOf(self.unseen), self.legend)
        self.lacks = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.lacks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._column.addWidget(self.lacks)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Notes"))

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0") * 28 + 70, 400)

    def set_look(self, look: Look) -> None:
        self._look = look

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        if self.isVisible():
            self._fill()

    def leaveEvent(self, event: QEvent) -> None:
        self.tile_pointed.emit(None)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._fill)

    def hideEvent(self, event: QHideEvent) -> None:
        """Empty the lists, which a screen reader could still find after the viewer has changed."""
        self._filled = None
        self.moves.clear()
        self.unseen.show_tiles((), self._look)
        self.lacks.clear()

    def _fill(self) -> None:
        if self._snapshot is None or not self.isVisible():
            return
        snapshot, notes = self._snapshot, self._snapshot.notes
        seats = [(seat.name, seat.side) for seat in snapshot.seats]
        if self._filled == (notes, seats, self._look):
            return
        self._filled = notes, seats, self._look
        self.unseen.show_tiles(notes.unseen, self._look)
        shown = any(notes.unseen)  # Behind the curtain there are none.
        for part in (self._headings[self.unseen], self.unseen):
            part.setVisible(shown)
        self.legend.setVisible(shown and self._look.large_set)
        self.lacks.setText(notes.lacks)
        self._fill_sheet(snapshot)
        self._fill_moves(snapshot)

    def _fill_moves(self, snapshot: Snapshot) -> None:
        moves = snapshot.notes.moves
        seats = enumerate(self._names(snapshot, 3))
        names = [f"{_SIDE_SIGNS[snapshot.side_at(seat).colour]} {name}" for seat, name in seats]
        rows = [(names[move.seat], move.words, move.points) for move in moves]
        for item, move in zip(_set_rows(self.moves, rows, right_from=2), moves, strict=True):
            item.setForeground(0, self._colour(snapshot.side_at(move.seat)))
            item.setData(0, Qt.ItemDataRole.AccessibleTextRole, snapshot.seats[move.seat].name)
        self.moves.scrollToBottom()

    def _fill_sheet(self, snapshot: Snapshot) -> None:
        notes, sheet = snapshot.notes, self.sheet
        sheet.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        sides, whole = len(snapshot.sides), [seat.name for seat in snapshot.seats]
        by_row = sides > _MOST_COLUMNS or (sides > 2 and self._names(snapshot, sides + 1) != whole)
        totals = self._sides_in_rows(snapshot) if by_row else self._sides_in_columns(snapshot)
        for side, (item, column) in zip(snapshot.sides, totals, strict=True):
            item.setFont(column, self._headings[sheet].font())
            item.setForeground(column, self._colour(side))
        sheet.setMinimumHeight(_height_for(sheet, sides if by_row else _LEAST_LINES))
        self._headings[sheet].setText(notes.sheet_title)
        for part in (self._headings[sheet], sheet):
            part.setVisible(bool(notes.sheet))

    def _sides_in_columns(self, snapshot: Snapshot) -> list[_Cell]:
        """Each round's points, above the totals. Returns each side's total."""
        sheet, sides = self.sheet, range(len(snapshot.sides))
        seats = list(zip(snapshot.seats, self._names(snapshot, len(sides) + 1), strict=True))
        names = ["\n".join(name for seat, name in seats if seat.side == side) for side in sides]
        sheet.setColumnCount(1 + len(sides))
        sheet.setHeaderLabels([self.tr("Round"), *names])
        for side in sides:
            sheet.header().setSectionResizeMode(1 + side, QHeaderView.ResizeMode.Stretch)
        rows = [(label, *map(_points, made)) for label, made in snapshot.notes.sheet]
        rows.append((self.tr("Score"), *map(str, snapshot.scores)))
        total = _set_rows(sheet, rows, right_from=1)[-1]
        sheet.scrollToBottom()
        return [(total, 1 + side) for side in sides]

    def _sides_in_rows(self, snapshot: Snapshot) -> list[_Cell]:
        """Each side's total, and then its rounds, which may scroll. Returns each side's total."""
        sheet, rounds = self.sheet, dict(snapshot.notes.sheet)
        sheet.setColumnCount(2 + len(rounds))
        sheet.setHeaderLabels(["", self.tr("Score"), *rounds])
        by_side = zip(self._names(snapshot, 2), snapshot.scores, *rounds.values(), strict=True)
        rows = [(name, str(score), *map(_points, made)) for name, score, *made in by_side]
        return [(item, 1) for item in _set_rows(sheet, rows, right_from=1)]

    def _colour(self, side: SideCard) -> QColor:
        return QColor(self._look.theme.side_colour(side))

    def _point_at(self, item: QTreeWidgetItem | None) -> None:
        if item and self._snapshot:
            rows, row = self._snapshot.notes.moves, self.moves.indexOfTopLevelItem(item)
            self.tile_pointed.emit(rows[row].tile if 0 <= row < len(rows) else None)

    def _names(self, snapshot: Snapshot, columns: int) -> list[str]:
        """Each seat's name, cut short if it is too long for one of so many columns."""
        room, metrics = self.sizeHint().width() // columns - 14, self.fontMetrics()
        names = shortened(tuple(seat.name for seat in snapshot.seats))
        cut = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) for name, _, _ in names]
        return [
            name if cut.count(name) == 1 and (name == whole or len(name) > _LEAST_CUT) else two
            for name, (whole, two, _) in zip(cut, names, strict=True)
        ]

    def _add_list(self, title: str, columns: int, *, stretch: int) -> QTreeWidget:
        rows = QTreeWidget()
        rows.setColumnCount(columns)
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.setMinimumHeight(_LEAST_LINES * self.fontMetrics().lineSpacing())
        rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        bar = rows.verticalScrollBar()  # The last row stays in sight when the list is resized.
        bar.rangeChanged.connect(rows.scrollToBottom, Qt.ConnectionType.QueuedConnection)
        header = rows.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(20)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._add(title, rows, stretch)
        return rows

    def _add(self, title: str, view: QAbstractItemView, stretch: int) -> None:
        heading = self._headings[view] = QLabel(title, wordWrap=True)
        font = heading.font()
        font.setBold(True)
        heading.setFont(font)
        heading.setContentsMargins(0, 4, 0, 0)
        view.setAccessibleName(title)
        view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard at the table.
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column.addWidget(heading)
        self._column.addWidget(view, stretch)


def _points(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "–"


def _height_for(view: QTreeWidget, rows: int) -> int:
    """The height that shows so many rows, even above a horizontal scroll bar."""
    bars = view.header().sizeHint().height() + view.horizontalScrollBar().sizeHint().height()
    return rows * view.sizeHintForRow(0) + bars + 2 * view.frameWidth()


def _set_rows(
    view: QTreeWidget, rows: Sequence[Sequence[str]], *, right_from: int
) -> list[QTreeWidgetItem]:
    view.clear()
    items = [QTreeWidgetItem(list(row)) for row in rows]
    for item in (*items, view.headerItem()):
        for column in range(right_from, view.columnCount()):
            item.setTextAlignment(column, _RIGHT)
    view.addTopLevelItems(items)
    return items


class _WrappingColumn(QStyledItemDelegate):
    """Lets one column of a tree wrap its words. Left alone, a tree gives every row one line."""

    def __init__(self, tree: QTreeView, column: int) -> None:
        super().__init__(tree)
        self._tree = tree
        tree.setWordWrap(True)
        tree.setUniformRowHeights(False)
        tree.setItemDelegateForColumn(column, self)
        tree.header().sectionResized.connect(self._measure_again)

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        within = QStyleOptionViewItem(option)
        within.rect = QRect(0, 0, self._tree.columnWidth(index.column()), 1)
        return super().sizeHint(within, index)

    def _measure_again(self) -> None:
        self._tree.scheduleDelayedItemsLayout()
