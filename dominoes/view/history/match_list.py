"""The finished matches, newest first. Only the rows in sight are ever worded or drawn."""

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dominoes.model.history.values import DayState, Kind, Result
from dominoes.model.rules import RULE_SETS
from dominoes.view.history import words
from dominoes.view.history.look import RADIUS, colours, draw_mark, mixed, scaled_font, square

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Matches(QAbstractListModel):
    results: tuple[Result, ...] = ()
    repeats: frozenset[str] = frozenset()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.results)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role in (
            Qt.ItemDataRole.DisplayRole,
            Qt.ItemDataRole.AccessibleTextRole,
        ):
            return ", ".join(filter(None, self.texts(index.row())))
        return None

    def texts(self, row: int) -> tuple[str, str, str, str]:
        """How it ended, when, which game it was, and what else there is to say."""
        result = self.results[row]
        when = self.tr("{date}, {time}").format(
            date=words.short_date(result.played.date()), time=words.time_of_day(result.played)
        )
        if result.daily:
            game = self.tr("Daily of {date}").format(date=words.short_date(result.daily))
        else:
            game = self.tr("{rules} to {target}, {level}").format(
                rules=words.said(RULE_SETS[result.game].label),
                target=result.target,
                level=words.said(result.level.label) if result.level else "",
            )
        accuracy = self.tr("{share} accuracy").format(share=words.percent(result.accuracy))
        notes = (
            (result.slot in self.repeats, self.tr("Repeat")),
            (result.kind in (Kind.IMPORTED, Kind.REPLAYED), words.kind_name(result.kind)),
            (result.helped, words.kind_name(Kind.HELPED)),
            (result.accuracy is not None, accuracy),
        )
        remarks = " · ".join(note for applies, note in notes if applies)
        return words.outcome(result.won, result.scores), when, game, remarks


class _Row(QStyledItemDelegate):
    def __init__(self, view: QListView, matches: _Matches) -> None:
        super().__init__(view)
        self._view, self._matches = view, matches

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, self._view.fontMetrics().height() * 2 + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        tones, font = colours(self._view), self._view.font()
        box = QRectF(option.rect).adjusted(3.5, 1.5, -3.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            highlight = self._view.palette().highlight().color()
            painter.setBrush(mixed(tones.card, highlight, 0.18))
            painter.setPen(highlight if self._view.hasFocus() else tones.line)
            painter.drawRoundedRect(box, RADIUS, RADIUS)
        state = DayState.WON if self._matches.results[index.row()].won else DayState.LOST
        draw_mark(painter, square(QPointF(box.left() + 19, box.center().y()), 20), state, tones)
        outcome, when, game, remarks = self._matches.texts(index.row())
        upper = box.adjusted(38, 5, -8, -box.height() / 2)
        lower = upper.translated(0, upper.height() + 1)
        small = scaled_font(font, 0.9)
        upper = _write(painter, upper, outcome, scaled_font(font, 1, bold=True), tones.text)
        _write(painter, upper, when, small, tones.quiet, Qt.AlignmentFlag.AlignRight)
        lower = _write(painter, lower, game, small, tones.quiet)
        _write(painter, lower, remarks, small, tones.coach, Qt.AlignmentFlag.AlignRight)
        painter.restore()


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> QRectF:
    """Draw as much as fits, and return the room left to its right."""
    painter.setFont(font)
    painter.setPen(colour)
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, shown)
    return box.adjusted(metrics.horizontalAdvance(shown) + 10, 0, 0, 0)


class MatchList(QListView):
    chosen_changed = Signal()
    taken = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._matches = _Matches(self)
        self.setModel(self._matches)
        self.setItemDelegate(_Row(self, self._matches))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Finished matches"))
        self.selectionModel().currentChanged.connect(self.chosen_changed)
        self.doubleClicked.connect(self.taken)

    @property
    def chosen(self) -> Result | None:
        index = self.currentIndex()
        return self._matches.results[index.row()] if index.isValid() else None

    def show_matches(self, results: tuple[Result, ...], repeats: frozenset[str]) -> None:
        # The top row stays chosen as newer matches are read; any other choice stays on its match.
        kept = self.chosen if self.currentIndex().row() > 0 else None
        self._matches.beginResetModel()
        self._matches.results, self._matches.repeats = results, repeats
        self._matches.endResetModel()
        self.setAutoScroll(False)
        self.setCurrentIndex(self._matches.index(results.index(kept) if kept in results else 0))
        self.setAutoScroll(True)
        self.chosen_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.taken.emit()

    def keyboardSearch(self, search: str) -> None:
        """Every row begins alike, and wording them all would take seconds."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._matches.results:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colours(self).quiet)
                text = self.tr("Finished matches will appear here.")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)
