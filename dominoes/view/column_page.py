"""A page that reads from top to bottom, with its buttons always in sight."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from dominoes.view.pages import Page, Section
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.style import GAP

_WIDEST, _TALLEST, _WIDEST_FOOTER = 78, 56, 32  # In lines of text.


class ColumnPage(Page):
    """A `body` that scrolls above a `footer` that does not, centred in a large window."""

    def __init__(self, section: Section, help_page: str, widest: int = _WIDEST) -> None:
        super().__init__(section, help_page)
        self.body = ScrollingColumn(margin=GAP, widest=widest)
        self.body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.body.column.setSpacing(GAP)
        self.footer = QVBoxLayout()
        self._whole = QVBoxLayout(self)
        self._whole.setSpacing(0)
        self._whole.addWidget(self.body, 1)
        self._whole.addLayout(self.footer)

    def contents_changed(self) -> None:
        """Lay the body out before it is next painted, and make Tab follow the layout.

        Qt would settle one level of nested layouts at a time, with the text jumping in between.
        """
        widgets = [*_laid_out(self.body.column), *_laid_out(self.footer)]
        if self.isVisible():
            for layout in filter(None, map(QWidget.layout, reversed(widgets))):
                layout.activate()
            self.body.column.activate()
            QApplication.sendEvent(self.body, QEvent(QEvent.Type.LayoutRequest))
        stops = [widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = self.fontMetrics().height()
        above = max(self.height() - _TALLEST * line, 0) // 2
        beside = max((self.width() - _WIDEST_FOOTER * line) // 2, GAP)
        self._whole.setContentsMargins(0, above, 0, above)
        self.footer.setContentsMargins(beside, GAP // 2, beside, min(GAP, self.height() // 40))


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    """Every widget in a layout, at any depth, in the order of reading.

    Not by `itemAt`: PySide keeps an item's wrapper after its widget is deleted, and hands it out
    for whatever next gets that address.
    """
    holder = layout.parentWidget()
    children = [*layout.children(), *(holder.children() if holder else ())]
    places = {layout.indexOf(c): c for c in children if isinstance(c, QLayout | QWidget)}
    for child in (places[place] for place in sorted(places) if place >= 0):
        if isinstance(child, QLayout):
            yield from _laid_out(child)
            continue
        yield child
        if inner := child.layout():
            yield from _laid_out(inner)
        elif not isinstance(child, QComboBox | QAbstractSpinBox):
            yield from child.findChildren(QWidget)
