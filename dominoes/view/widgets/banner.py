"""A strip for notices and warnings, which shows the gravest of them."""

import re

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QWidget

from dominoes.view.palette import is_dark
from dominoes.view.widgets.icons import icon
from dominoes.viewdata.pace import READING_TIME
from dominoes.viewdata.snapshot import Notice

_WARNING = "#ffe2a8", "#5c4410"  # Light, then dark.
_ZERO_WIDTH_SPACE = "\u200b"


class Banner(QWidget):
    spoken = Signal(str)
    used = Signal()
    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._notices: dict[str, Notice] = {}
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        policy = self.label.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.label.setSizePolicy(policy)
        self.remedy_button = QToolButton()
        self.close_button = QToolButton(autoRaise=True)
        self._parts, self._buttons = QHBoxLayout(self), QHBoxLayout()
        self._parts.setContentsMargins(10, 4, 6, 4)
        self._parts.addWidget(self.label, 1)
        self._parts.addLayout(self._buttons)
        self._buttons.addStretch()
        for button in (self.remedy_button, self.close_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._buttons.addWidget(button)
        self.remedy_button.clicked.connect(self._take_remedy)
        self.close_button.clicked.connect(self.dismiss)
        self._expiry = QTimer(self, singleShot=True, interval=READING_TIME)
        self._expiry.timeout.connect(self._expire)
        self.hide()

    @property
    def notice(self) -> Notice | None:
        """The one showing; those behind it come back when it goes."""
        newest_first = reversed(self._notices.values())
        return max(newest_first, key=lambda one: (one.serious, one.rank), default=None)

    def least_width(self) -> int:
        """What the buttons need. The words wrap."""
        margins = self._parts.contentsMargins()
        return self._buttons.sizeHint().width() + margins.left() + margins.right()

    def set_stacked(self, stacked: bool) -> None:
        """With the buttons under the words, for a narrow place."""
        ways = QHBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if stacked else ways.LeftToRight)
        self._parts.invalidate()
        self._parts.activate()  # So that its height is reckoned with the buttons as they now are.

    def post(self, notice: Notice) -> None:
        if notice.stays and self._notices.get(notice.topic) == notice:
            return
        self._notices = {
            topic: kept
            for topic, kept in self._notices.items()
            if kept.stays and topic != notice.topic
        } | {notice.topic: notice}
        self._show_gravest()
        if not notice.stays:
            self._expiry.start()  # Also behind a warning, or it would come out stale.
        self.spoken.emit(notice.text)

    def inform(self, text: str) -> None:
        self.post(Notice("information", text))

    def withdraw(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self._show_gravest()

    def dismiss(self) -> None:
        if self.notice:
            self.withdraw(self.notice.topic)

    def refresh(self) -> None:
        """After a change of theme or language."""
        self._show_gravest()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().placeholderText().color())
            painter.setBrush(self.palette().window())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def _expire(self) -> None:
        if self.underMouse() or self._has_keyboard():
            self._expiry.start()
            return
        for passing in [notice for notice in self._notices.values() if not notice.stays]:
            self.withdraw(passing.topic)

    def _has_keyboard(self) -> bool:
        return self.remedy_button.hasFocus() or self.close_button.hasFocus()

    def _take_remedy(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice and notice.remedy:
            notice.remedy[1]()

    def _show_gravest(self) -> None:
        if self._has_keyboard():
            self.used.emit()
        notice = self.notice
        self.setVisible(notice is not None)
        if notice is None:
            return
        # A long path has no spaces to wrap at.
        self.label.setText(re.sub(r"([/\\]|\S{32})", rf"\1{_ZERO_WIDTH_SPACE}", str(notice.text)))
        self.remedy_button.setVisible(notice.remedy is not None)
        self.remedy_button.setText(
            str(notice.remedy[0]).replace("&", "&&") if notice.remedy else ""
        )
        warning = QPalette(QColor(_WARNING[is_dark(self.window().palette())]))
        self.setPalette(warning if notice.serious else QPalette())
        self.close_button.setToolTip(self.tr("Dismiss"))
        self.close_button.setAccessibleName(self.tr("Dismiss"))
        self.close_button.setIcon(icon("close", self.palette()))
        self.changed.emit()
