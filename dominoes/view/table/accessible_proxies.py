"""Unpainted widgets over the table's parts, since screen readers cannot see graphics items.

Being real buttons and labels, they have Qt's own accessibility on every system. The one over the
selection holds the keyboard focus and lets every key through to the table.
"""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from dominoes.model.play.moves import JACK, YOU
from dominoes.view.table.reader import Reader, speakable
from dominoes.view.table.selection import Target
from dominoes.view.table.table_view import TableView


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class AccessibleProxies(QObject):
    def __init__(self, table: TableView, reader: Reader) -> None:
        super().__init__(table)
        self._table, self._reader = table, reader
        self.labels = [self._adopt(QLabel()) for _ in self._captions()]
        self.buttons: dict[Target, QWidget] = {}
        table.redrawn.connect(self._follow)
        self._follow()

    def _captions(self) -> list[tuple[str, QRectF]]:
        reader, zones = self._reader, self._table.plan.zones
        return [
            (reader.seat_score(YOU), zones.plates[YOU]),
            (reader.seat_score(JACK), zones.plates[JACK]),
            (reader.jacks_hand(), zones.jack),
            (reader.line(), zones.line),
            (reader.news(), zones.message if zones.summary.isEmpty() else zones.summary),
        ]

    def _follow(self) -> None:
        for label, (name, rect) in zip(self.labels, self._captions(), strict=True):
            _describe(label, name, rect)
        targets = self._table.plan.targets()
        stale = [button for target, button in self.buttons.items() if target not in targets]
        reordered = list(targets) != list(self.buttons)
        self.buttons = {key: self.buttons.get(key) or self._new_button(key) for key in targets}
        for target, button in self.buttons.items():
            _describe(button, self._reader.name(target), targets[target])
            if reordered:
                button.raise_()  # Readers list children in their stacking order.
        self._move_focus()
        for button in stale:
            button.hide()
            button.deleteLater()

    def _move_focus(self) -> None:
        table, current = self._table, self._table.selection.current
        holder = table if current is None else self.buttons.get(current, table)
        focused = table.window().focusWidget()
        if focused is not None and focused is not holder and table.isAncestorOf(focused):
            holder.setFocus()

    def _new_button(self, target: Target) -> QWidget:
        button = _Button()
        button.clicked.connect(partial(self._press, target))
        self._adopt(button)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(self._table, button)  # So that Tab goes on from the table's place.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _press(self, target: Target, _checked: bool = False) -> None:
        if target in self.buttons:
            self._table.activate(target)

    def _adopt(self, widget: QWidget) -> QWidget:
        widget.setParent(self._table.viewport())
        widget.setUpdatesEnabled(False)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        widget.show()
        return widget


def _describe(widget: QWidget, name: str, rect: QRectF) -> None:
    widget.setGeometry(rect.toRect())
    if widget.accessibleName() != (spoken := speakable(name)):
        widget.setAccessibleName(spoken)
