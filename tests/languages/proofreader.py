"""Reads all that a window shows, paints or says, and notes what is cut off or clashes."""

import re
from collections import defaultdict

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QAction, QFontMetricsF, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTreeView,
    QWidget,
)

from dominoes.view.table.items.decal import Decal

_SLACK = 2  # Pixels.
_Role = Qt.ItemDataRole
_ROLES = _Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole


class Proofreader:
    def __init__(self, monkeypatch):
        self.place, self._measuring = "", False
        self.texts, self.clipped, self.clashes = {}, {}, {}  # Each with where it was first seen.
        self._overhear(monkeypatch, QPainter, "drawText", self._painted)
        self._overhear(monkeypatch, QFontMetricsF, "elidedText", self._elided)
        self._overhear(monkeypatch, QAccessible, "updateAccessibility", self._announced)

    def read(self, window):
        for widget in (window, *window.findChildren(QWidget)):
            if widget.window() is window or isinstance(widget, QMenu):
                self._note(self.texts, *_texts_of(widget))
        for menu in window.findChildren(QMenu):
            self._compare_mnemonics(action.text() for action in menu.actions())
        self._compare_mnemonics(text for each in _shown(window) for text in _alt_key_texts(each))

    def measure(self, window, size):
        self._measuring = True  # Not before: a table may be painted for a size that never shows.
        for widget in _shown(window):
            if isinstance(widget, QGraphicsView):
                _paint_again(widget)
            elif _paints_its_own(widget):
                widget.grab()  # Even where it is scrolled out of sight.
        self._measuring = False
        if window.width() > size.width() or window.height() > size.height():
            self._note(self.clipped, f"the window {window.windowTitle()}")
        for widget in _shown(window):
            if _is_cut(widget) or _sticks_out(widget):
                text = next(filter(None, _texts_of(widget)), "")
                self._note(self.clipped, f"{type(widget).__name__} {text}")

    def _overhear(self, monkeypatch, owner, name, listener):
        original = getattr(owner, name)

        def overheard(*arguments):
            listener(*arguments)
            return original(*arguments)

        monkeypatch.setattr(owner, name, overheard)

    def _painted(self, painter, box, flags, text):
        if not text.endswith("…"):  # What was elided has been read whole.
            self._note(self.texts, text)
        if not self._measuring:
            return
        needed = QFontMetricsF(painter.font()).boundingRect(QRectF(box), int(flags), text)
        leading = painter.fontMetrics().height() / 4
        if needed.width() > box.width() + _SLACK or needed.height() > box.height() + leading:
            self._note(self.clipped, f"painted {text}")

    def _elided(self, _metrics, text, *_):
        self._note(self.texts, text)
        if self._measuring:
            self._note(self.clipped, f"elided {text}")

    def _announced(self, event):
        if event.type() == QAccessible.Event.Announcement:
            self._note(self.texts, event.message())

    def _compare_mnemonics(self, texts):
        by_key = defaultdict(list)
        for text in texts:
            by_key[QKeySequence.mnemonic(text).toString()].append(text)
        self._note(self.clashes, *(" / ".join(t) for key, t in by_key.items() if key and t[1:]))

    def _note(self, found, *texts):
        for text in filter(None, texts):
            found.setdefault(text, self.place)


def _shown(window):
    return [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]


def _paints_its_own(widget):
    own = any("paintEvent" in vars(kind) for kind in type(widget).__mro__ if _is_ours(kind))
    return own or isinstance(widget, QAbstractItemView)


def _is_ours(kind):
    return kind.__module__.startswith("dominoes") and "proxies" not in kind.__module__


def _paint_again(table):
    for item in table.scene().items():
        if isinstance(item, Decal) and item.isVisible():
            size, look, paint, details, named = item._painted
            item._painted = None
            item.draw(QRectF(item.pos(), size / look.pixel_ratio), look, paint, *details, **named)


def _texts_of(widget):
    if isinstance(widget, QLabel | QAbstractButton):
        yield re.sub("</?h3>", "", widget.text())
    if isinstance(widget, QComboBox):
        yield widget.currentText()
    if isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QComboBox | QAbstractItemView) and (model := widget.model()):
        columns = widget.header().count() if isinstance(widget, QTreeView) else 1
        for column in range(columns):
            if isinstance(widget, QTreeView) and not widget.isHeaderHidden():
                yield model.headerData(column, Qt.Orientation.Horizontal)
            cells = (model.index(row, column) for row in range(model.rowCount()))
            yield from (cell.data(role) for cell in cells for role in _ROLES)
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    yield widget.windowTitle()
    for action in widget.actions():
        yield from (action.text(), action.iconText(), action.toolTip())


def _alt_key_texts(widget):
    if isinstance(widget, QMenuBar):
        return map(QAction.text, widget.actions())
    if isinstance(widget, QTabBar):
        return map(widget.tabText, range(widget.count()))
    has_key = isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy())
    return [widget.text()] if has_key else []


def _is_cut(widget):
    if type(widget).__module__.endswith("accessible_proxies"):
        return False  # Never painted.
    width, height = widget.width() + _SLACK, widget.height() + _SLACK
    if isinstance(widget, QLabel) and widget.wordWrap():
        longest = max(map(widget.fontMetrics().horizontalAdvance, ["", *_words(widget.text())]))
        return longest > width or widget.heightForWidth(widget.width()) > height
    if isinstance(widget, QLabel | QAbstractButton) and widget.text() and not widget.layout():
        return widget.minimumSizeHint().width() > width
    if isinstance(widget, QTabBar):
        return widget.sizeHint().width() > width or widget.sizeHint().height() > height
    if isinstance(widget, QComboBox) and not widget.hasHeightForWidth():
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > _room_in(widget)
    if isinstance(widget, QTreeView) and not widget.wordWrap():
        columns = range(widget.header().count())
        if any(widget.sizeHintForColumn(n) > widget.columnWidth(n) + _SLACK for n in columns):
            return True
    if isinstance(widget, QScrollArea | QAbstractItemView):
        return widget.horizontalScrollBar().maximum() > _SLACK
    return False


def _words(text):
    return re.split(r"[ \n/\u200b-]", re.sub("<.*?>|&", "", text))


def _room_in(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(*parts, box).width() + _SLACK


def _sticks_out(widget):
    """Of its parent, unless that is a view that scrolls."""
    parent = widget.parentWidget()
    if isinstance(parent.parentWidget(), QAbstractScrollArea) or widget.size().isEmpty():
        return False
    room = QRect(QPoint(), parent.size()).adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
    return not room.contains(widget.geometry())
