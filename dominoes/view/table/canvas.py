"""A table to look at: it shows snapshots at any size and takes no input."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.view.shuffled_table import paint_shuffled_table
from dominoes.view.table.board import Board
from dominoes.view.table.input.emphasis import Emphasis
from dominoes.view.table.input.selection import TableSelection
from dominoes.view.table.paint.felt import paint_felt
from dominoes.view.table.paint.lettering import system_text_size
from dominoes.view.table.scene import TableScene
from dominoes.view.theme import Look
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Snapshot

_COUNTABLE = 6  # The most pips that are known at a glance without their colour.


class TableCanvas(QGraphicsView):
    redrawn = Signal()

    def __init__(self, snapshot: Snapshot, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(self)
        self.emphasis = Emphasis(TableSelection(snapshot))
        self.plan = self.board.plan(snapshot, QSizeF(self.sizeHint()), Look(), None, None)
        self._played_on: QSizeF | None = None
        self._felt: QRectF | None = None
        self._laid_out = False
        # Handed a widget that Qt made, PySide sets up every widget class to find its type.
        self.setViewport(QWidget())
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(300, 220)
        self.setAccessibleName(self.tr("Table"))

    @property
    def snapshot(self) -> Snapshot:
        return self.emphasis.selection.snapshot

    @property
    def board(self) -> Board:
        return self.table_scene.board_of(self.snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        before = self.snapshot
        moved = (snapshot.position, snapshot.hint) != (before.position, before.hint)
        if moved or (snapshot.viewer, snapshot.curtain) != (before.viewer, before.curtain):
            self.emphasis.remark, self.emphasis.inspected = "", None
        self.emphasis.selection.follow(snapshot)
        self.lay_out()

    def lay_line_as_on(self, size: QSize) -> None:
        """Give the line the shape that it takes, tile by tile, on a table of that size."""
        self._played_on = QSizeF(size)
        self._repaint_all()

    def spread_felt(self, size: QSizeF) -> None:
        """Paint the felt as the top left part of a larger cloth, so that no seam shows."""
        self._felt = QRectF(0, 0, size.width(), size.height())
        self.resetCachedContent()

    def set_style(self, theme: ThemeName, faces: Faces, speed: Speed) -> None:
        scene = self.table_scene
        scene.pace = Pace.at(speed)
        look = replace(scene.look, theme_name=theme, faces=faces)
        if look != scene.look:
            scene.look = look
            self._repaint_all()

    def sizeHint(self) -> QSize:
        return QSize(1100, 700)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, self._felt or self.sceneRect(), self.table_scene.look)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.snapshot.is_empty:
            paint_shuffled_table(self.viewport(), self.table_scene.look)
        else:
            super().paintEvent(event)
        self.table_scene.gaps.frame_painted()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.table_scene.setSceneRect(QRectF(self.viewport().rect()))
        if self._laid_out:
            self._repaint_all()
        else:
            self._laid_out = True
            self.lay_out(afresh=True)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange):
            self._repaint_all()
        elif event.type() == QEvent.Type.LanguageChange:
            self.setAccessibleName(self.tr("Table"))
        return super().event(event)

    def _repaint_all(self) -> None:
        self.resetCachedContent()
        self.lay_out()
        self.table_scene.finish_animations()
        self.table_scene.erase_flashes()

    def lay_out(self, *, afresh: bool = False) -> None:
        """Plan the snapshot, carrying on from the last plan unless `afresh`, and show it."""
        scene, ratio = self.table_scene, self.devicePixelRatioF()
        large_set = self.snapshot.highest > _COUNTABLE
        scene.look = replace(
            scene.look, pixel_ratio=ratio, text_size=system_text_size(), large_set=large_set
        )
        size = scene.sceneRect().size() if self._laid_out else QSizeF(self.sizeHint())
        previous = None if afresh else self.plan
        self.plan = self.board.plan(self.snapshot, size, scene.look, previous, self._played_on)
        if self.snapshot.is_empty:
            self.viewport().update()
        elif self._laid_out:
            scene.show_plan(self.plan, self.emphasis)
        self.redrawn.emit()
