"""Unpainted widgets over the table's parts, since screen readers cannot see graphics items.

Being real buttons and labels, they have Qt's own accessibility on every system. The one over the
selection holds the keyboard focus and lets every key through to the table.
"""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from dominoes.model.play.moves import Action
from dominoes.view.table.accessibility.reader import TableReader, speakable
from dominoes.view.table.input.selection import Target
from dominoes.view.table.table_view import TableView


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class AccessibleProxies(QObject):
    def __init__(self, table: TableView, reader: TableReader) -> None:
        super().__init__(table)
        self._table, self._reader = table, reader
        self.labels: list[QWidget] = []
        self.buttons: dict[Target, QWidget] = {}
        table.redrawn.connect(self._follow_between_frames)
        self._follow()

    def _follow_between_frames(self) -> None:
        """Update after the next frame, or at once if a hand is being hidden."""
        snapshot = self._table.snapshot
        if snapshot.hand and snapshot.viewer == self._viewer:
            self._table.table_scene.gaps.run(self._follow)
        else:
            self._follow()

    def _captions(self) -> list[tuple[str, QRectF]]:
        reader, plan = self._reader, self._table.plan
        snapshot, zones = plan.snapshot, plan.zones
        if snapshot.is_empty:
            return [(self.tr("No match is on the table."), QRectF(self._table.rect()))]
        areas = (area.tiles | area.tag for area in map(plan.area_of, range(len(snapshot.seats))))
        plates = zones.plates or [zones.summary] * len(snapshot.sides)
        captions = [
            (reader.game(), zones.title),
            *zip((side.spoken for side in snapshot.sides), plates, strict=True),
            *zip((seat.spoken for seat in snapshot.seats), areas, strict=True),
            (reader.line(), zones.line),
            ("" if Action.DRAW in plan.targets() else reader.boneyard(), zones.boneyard),
            (reader.news(), zones.message if zones.summary.isEmpty() else zones.summary),
            (reader.question(), zones.question),
        ]
        return [caption for caption in captions if caption[0]]

    def _follow(self) -> None:
        self._viewer = self._table.snapshot.viewer
        captions = self._captions()
        while len(self.labels) < len(captions):
            self.labels.append(self._adopt(QLabel()))
            if self.buttons:
                self.labels[-1].stackUnder(next(iter(self.buttons.values())))
        while len(self.labels) > len(captions):
            _discard(self.labels.pop())
        for label, (name, rect) in zip(self.labels, captions, strict=True):
            _describe(label, name, rect)
        targets = {} if self._table.snapshot.is_empty else self._table.plan.targets()
        stale = [button for target, button in self.buttons.items() if target not in targets]
        reordered = list(targets) != list(self.buttons)
        self.buttons = {key: self.buttons.get(key) or self._new_button(key) for key in targets}
        for target, button in self.buttons.items():
            _describe(
                button, self._reader.name(target), targets[target], self._reader.description(target)
            )
            if reordered:
                button.raise_()  # Readers list children in their stacking order.
        self._move_focus()
        for button in stale:
            _discard(button)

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


def _discard(widget: QWidget) -> None:
    """Delete a proxy. Until Qt does so, it must not name a tile that is now hidden."""
    widget.hide()
    _describe(widget, "", QRectF())
    widget.deleteLater()


def _describe(widget: QWidget, name: str, rect: QRectF, description: str = "") -> None:
    widget.setGeometry(rect.toRect())
    if widget.accessibleName() != (spoken := speakable(name)):
        widget.setAccessibleName(spoken)
    if widget.accessibleDescription() != (spoken := speakable(description)):
        widget.setAccessibleDescription(spoken)
