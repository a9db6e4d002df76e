"""The strip that shows the window's notices, each on a row of its own."""

import re
from itertools import pairwise

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QScrollArea, QToolButton, QWidget

from dominoes.view.palette import is_dark
from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.widgets.icons import icon
from dominoes.view.widgets.text import announce, translated
from dominoes.viewdata.pace import READING_TIME
from dominoes.viewdata.snapshot import Notice

_WARNING = "#ffe2a8", "#5c4410"  # Light, then dark.
_ZERO_WIDTH_SPACE = "\u200b"
_GAP, _INDENT = 2, 10


class NoticeRow(QWidget):
    """A notice's words, the button of its remedy, and one to dismiss it."""

    dismissed = Signal()

    def __init__(self, notice: Notice, parent: QWidget) -> None:
        super().__init__(parent)
        self.notice = notice
        self.label = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.remedy_button = QToolButton(self)
        self.remedy_button.setVisible(notice.remedy is not None)
        self.close_button = QToolButton(self, autoRaise=notice.refusal is None)
        self.close_button.clicked.connect(self.dismissed)
        self.more_button = QToolButton(self, autoRaise=True)  # To the next notice.
        self.more_button.hide()
        for before, after in pairwise(self._buttons()):
            self.setTabOrder(before, after)
        for button in self._buttons():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.expiry = QTimer(self, interval=READING_TIME)
        self.expiry.timeout.connect(self._expire)
        if not notice.stays:
            self.expiry.start()
        self.refresh()

    @property
    def text(self) -> str:
        return translated(self.notice.text)

    def refresh(self) -> None:
        """Apply the window's language and theme."""
        # A long path has no spaces to wrap at.
        self.label.setText(re.sub(r"([/\\]|[^\s/\\]{24})", rf"\1{_ZERO_WIDTH_SPACE}", self.text))
        if self.notice.remedy:
            self.remedy_button.setText(translated(self.notice.remedy[0]).replace("&", "&&"))
        if self.notice.serious:
            self.setPalette(QPalette(QColor(_WARNING[is_dark(QApplication.palette())])))
        if self.notice.refusal:
            self.close_button.setText(self.notice.refusal[0])
        else:
            self.close_button.setToolTip(self.tr("Dismiss"))
            self.close_button.setAccessibleName(self.tr("Dismiss"))
            self.close_button.setIcon(icon("close", self.palette()))
        self.more_button.setToolTip(self.tr("Next notice"))
        self.more_button.setAccessibleName(self.tr("Next notice"))
        for button in self._buttons():
            button.setAccessibleDescription(speakable(self.text))

    def fit(self, width: int, others: int) -> None:
        """Arrange the parts in the least height for that width. `others` are notices behind it."""
        self.more_button.setText(f"+{others}")
        close, remedy = self.close_button.sizeHint(), self.remedy_button.sizeHint()
        more = self.more_button.sizeHint().width() if others else 0
        right = width - close.width() - more - _GAP
        remedy_left = right - _GAP - (remedy.width() if self.notice.remedy else 0)
        beside, metrics = remedy_left - _INDENT - _GAP, self.fontMetrics()
        under = self.label.heightForWidth(right - _INDENT) + remedy.height()
        stacked = self.notice.remedy is not None and under < self.label.heightForWidth(beside)
        text_width = right - _INDENT if stacked else beside
        line = max(close.height(), metrics.height() + 4 * _GAP)
        height = max(self.label.heightForWidth(text_width) + 2 * _GAP, line)
        self.label.setGeometry(_INDENT, 0, text_width, height)
        for button in self._buttons()[1:]:
            wide = more if button is self.more_button else close.width()
            button.setGeometry(right, 1, wide, line - 2)
            right += wide
        if stacked:
            self.remedy_button.setGeometry(_INDENT, height, remedy.width(), remedy.height())
            height += remedy.height() + 2 * _GAP
        else:
            self.remedy_button.setGeometry(remedy_left, 1, remedy.width(), line - 2)
        self.resize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.mid().color())
            painter.setBrush(palette.window() if self.notice.serious else palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def has_keyboard(self) -> bool:
        return any(button.hasFocus() for button in self._buttons())

    def _buttons(self) -> tuple[QToolButton, ...]:
        """From left to right. A refusal stands beside the remedy that it refuses."""
        if self.notice.refusal:
            return self.remedy_button, self.close_button, self.more_button
        return self.remedy_button, self.more_button, self.close_button

    def _expire(self) -> None:
        """Dismiss the notice, unless it is unread, being read, or the mouse may carry a tile."""
        in_use = self.underMouse() or self.has_keyboard() or QApplication.mouseButtons()
        if not (self.isHidden() or in_use):
            self.dismissed.emit()


class NoticeStrip(QScrollArea):
    """Holds a row for each topic, the most serious first. A small window shows one at a time."""

    changed = Signal()
    remedy_taken = Signal()  # Just before the remedy runs.
    keyboard_released = Signal()  # The row that had the keyboard is going.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[NoticeRow] = []
        self._pile: list[NoticeRow] = []  # The same rows. A small window shows the first.
        self._column = QWidget()
        self.setViewport(QWidget())  # Or PySide sets up every widget class to find its type.
        self.setWidget(self._column)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Notices"))
        self.hide()

    def post(self, notice: Notice) -> None:
        """Show a notice in place of any earlier one on its topic, and speak it."""
        if notice.stays and any(row.notice == notice for row in self.rows):
            return
        place = self._place_in_pile(notice)
        self._remove(notice.topic)
        row = NoticeRow(notice, self._column)
        row.dismissed.connect(lambda: self.withdraw(notice.topic))
        if notice.refusal:
            row.dismissed.connect(notice.refusal[1])
        row.remedy_button.clicked.connect(lambda: self._take_remedy(notice))
        row.more_button.clicked.connect(self._show_next)
        self._pile.insert(place, row)
        self.rows = sorted([row, *self.rows], key=_importance, reverse=True)
        self.changed.emit()
        announce(self, speakable(row.text))

    def inform(self, text: str) -> None:
        self.post(Notice("information", text))

    def withdraw(self, topic: str) -> None:
        if self._remove(topic):
            self.changed.emit()

    def height_of_all(self, width: int) -> int:
        return self._stack_rows(self.rows, width)

    def fit(self, width: int, most_height: int, *, singly: bool = False) -> None:
        """Take that width and the height that the rows need. Past `most_height` they scroll."""
        shown = self._pile[:1] if singly else self.rows
        for row in self.rows:
            row.setVisible(row in shown)
            row.more_button.setVisible(len(shown) < len(self.rows))
        fits = self._stack_rows(shown, width) <= most_height
        if not fits:
            self._stack_rows(shown, width - self.verticalScrollBar().sizeHint().width())
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAlwaysOn
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)
        self.resize(width, min(self._column.height(), most_height))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.setAccessibleName(self.tr("Notices"))
            for row in self.rows[:]:
                if not row.notice.stays:  # Its words were translated when it was posted.
                    self._remove(row.notice.topic)
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.PaletteChange):
            for row in self.rows:
                row.refresh()
            self.changed.emit()

    def _place_in_pile(self, notice: Notice) -> int:
        """The newest goes on top, though never of a warning that outranks it.

        Plain news waits for all warnings, and a reworded warning stays put. A notice that will
        last can also wait for one that `keeps_front`.
        """
        pile = [row.notice for row in self._pile]
        warnings = [(each.topic, each.rank) if each.serious else None for each in pile]
        if notice.serious and (notice.topic, notice.rank) in warnings:
            return warnings.index((notice.topic, notice.rank))
        least = (notice.rank if notice.serious else 0) + bool(notice.serious or notice.remedy)
        others = (each for each in pile if each.topic != notice.topic)
        can_wait = notice.lasting and not (notice.serious or notice.rank or notice.keeps_front)
        ahead = (
            at
            for at, each in enumerate(others, 1)
            if (each.serious and each.rank >= least) or (each.keeps_front and can_wait)
        )
        return max(ahead, default=0)

    def _show_next(self) -> None:
        had_keyboard = self._pile[0].has_keyboard()
        self._pile.append(self._pile.pop(0))
        front = self._pile[0]
        self.changed.emit()
        if had_keyboard:
            front.more_button.setFocus()
        if front.expiry.isActive():
            front.expiry.start()

    def _stack_rows(self, rows: list[NoticeRow], width: int) -> int:
        top = 0
        for row in rows:
            row.fit(width - 2 * _GAP, len(self.rows) - len(rows))
            row.move(_GAP, top)
            top += row.height() + _GAP
        self._column.resize(width, top)
        return top

    def _remove(self, topic: str) -> bool:
        row = next((row for row in self.rows if row.notice.topic == topic), None)
        if row:
            if row.has_keyboard():
                self.keyboard_released.emit()
            self.rows.remove(row)
            self._pile.remove(row)
            row.expiry.stop()
            row.hide()
            row.deleteLater()
        return row is not None

    def _take_remedy(self, notice: Notice) -> None:
        assert notice.remedy
        self.withdraw(notice.topic)
        self.remedy_taken.emit()
        notice.remedy[1]()


def _importance(row: NoticeRow) -> tuple[bool, int]:
    return row.notice.serious, row.notice.rank
