"""A strip above the table for notices and warnings. It never covers a tile."""

import re

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QWidget

from dominoes.view.icons import icon
from dominoes.viewdata.snapshot import Notice

_READING_TIME = 9000
_WARNING, _INFORMATION = ("#ffe2a8", "#5c4410"), ("#dcebfa", "#223d57")  # Light, then dark.
_ZERO_WIDTH_SPACE = "\u200b"


class Banner(QWidget):
    spoken = Signal(str)
    used = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._notices: dict[str, Notice] = {}
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.remedy_button = QToolButton()
        self.close_button = QToolButton(autoRaise=True)
        self.close_button.setToolTip(self.tr("Dismiss"))
        self.close_button.setAccessibleName(self.tr("Dismiss"))
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 6, 4)
        row.addWidget(self.label, 1)
        for button in (self.remedy_button, self.close_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        self.remedy_button.clicked.connect(self._take_remedy)
        self.close_button.clicked.connect(self.dismiss)
        self._expiry = QTimer(self, singleShot=True, interval=_READING_TIME)
        self._expiry.timeout.connect(self._expire)
        self.setAutoFillBackground(True)
        self.hide()

    @property
    def notice(self) -> Notice | None:
        """The one showing; those behind it come back when it goes."""
        return next(reversed(self._notices.values()), None)

    def post(self, notice: Notice) -> None:
        if notice.stays and self._notices.get(notice.topic) == notice:
            return
        self._notices = {
            topic: kept
            for topic, kept in self._notices.items()
            if kept.stays and topic != notice.topic
        } | {notice.topic: notice}
        self._show_latest()
        self.spoken.emit(notice.text)

    def inform(self, text: str) -> None:
        self.post(Notice("information", text))

    def withdraw(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self._show_latest()

    def dismiss(self) -> None:
        if self.notice:
            self.withdraw(self.notice.topic)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def _expire(self) -> None:
        if self.underMouse() or self._has_keyboard():
            self._expiry.start()
        else:
            self.dismiss()

    def _has_keyboard(self) -> bool:
        return self.remedy_button.hasFocus() or self.close_button.hasFocus()

    def _take_remedy(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice and notice.remedy:
            notice.remedy[1]()

    def _show_latest(self) -> None:
        self._expiry.stop()
        if self._has_keyboard():
            self.used.emit()
        notice = self.notice
        self.setVisible(notice is not None)
        if notice is None:
            return
        # A long path has no spaces to wrap at.
        self.label.setText(re.sub(r"([/\\]|\S{32})", rf"\1{_ZERO_WIDTH_SPACE}", notice.text))
        self.remedy_button.setVisible(notice.remedy is not None)
        self.remedy_button.setText(notice.remedy[0] if notice.remedy else "")
        dark = self.window().palette().window().color().lightness() < 128
        palette = QPalette(QColor((_WARNING if notice.serious else _INFORMATION)[dark]))
        self.setPalette(palette)
        self.close_button.setIcon(icon("close", palette))
        if not notice.stays:
            self._expiry.start()
