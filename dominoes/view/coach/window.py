"""The review window: panels beside the table when it is wide, and in tabs when it is narrow."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.coach.values import Detail, Row
from dominoes.model.storage.settings import Settings
from dominoes.view.banner import Banner
from dominoes.view.coach.chart import ChanceChart
from dominoes.view.coach.controls import Progress, Stepper
from dominoes.view.coach.panels import DetailPanel, OverviewPanel
from dominoes.view.coach.sheets import MoveList
from dominoes.view.history.cards import announce
from dominoes.view.table.canvas import TableCanvas
from dominoes.view.table.reader import speakable
from dominoes.view.window import SMALLEST
from dominoes.viewdata.snapshot import Snapshot

_USUAL = QSize(1300, 860)
_WIDE_FROM = 780
_SIDE = 380


class ReviewWindow(QWidget):
    """Given a `deal`, it is Jack's thinking in one round: face up, with no chart or summary."""

    row_chosen = Signal(int)
    retry_wanted = Signal(int)
    help_wanted = Signal()
    closing = Signal()

    def __init__(self, title: str, snapshot: Snapshot, deal: Detail | None = None) -> None:
        super().__init__()
        self._rows: Sequence[Row] = ()
        self._row: int | None = None
        self._wide: bool | None = None
        self._deal = deal
        self.table = TableCanvas(snapshot)
        self.banner, self.progress, self.chart = Banner(), Progress(), ChanceChart()
        self.stepper = Stepper(self.tr("Next choice") if deal else self.tr("Next fault"))
        self.overview, self.moves = OverviewPanel(), MoveList()
        self.detail, self.deal = DetailPanel(self.tr("This move")), DetailPanel(self.tr("Deal"))
        self.tabs = QTabWidget(documentMode=True, usesScrollButtons=False)
        self._arrange()
        self._connect()
        self.setWindowTitle(title)
        self.setMinimumSize(SMALLEST)
        self._adapt(wide=True)

    def open_beside(self, main: QWidget) -> None:
        """Small if the player keeps the game small."""
        wanted = _USUAL if main.width() >= _WIDE_FROM else main.size()
        self.resize(wanted.boundedTo(main.screen().availableSize() * 0.94))
        self.show()
        self.activateWindow()

    def show_settings(self, settings: Settings) -> None:
        self.table.set_style(settings.theme, settings.faces, settings.speed)
        for panel in (self.detail, self.deal):
            panel.set_look(self.table.table_scene.look)

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.moves.show_rows(rows)
        self.chart.show_rows(rows)
        self.stepper.skip.setEnabled(any(row.notable for row in rows))

    def show_moment(self, row: int, snapshot: Snapshot, detail: Detail) -> None:
        before, self._row = self._row, row
        if snapshot != self.table.snapshot:
            self.table.show_snapshot(snapshot)
            self.table.setAccessibleDescription(speakable(f"{snapshot.news} {snapshot.prompt}"))
        if before is not None and abs(row - before) > 1:
            self.table.table_scene.finish_animations()
        if detail != self.detail.detail:
            self.detail.show_detail(detail)
        self.chart.show_current(row)
        if row != before:
            self.moves.show_current(row)
            self.detail.verticalScrollBar().setValue(0)
            announce(self, speakable(f"{detail.headline}. {detail.text}"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._adapt(wide=self.width() >= _WIDE_FROM)
        tall = self.height() >= (600 if self._wide else 680)
        self.chart.setFixedHeight(max(96, self.height() // 6) if tall else 54)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """On the tabs, the arrows choose a tab and not a move."""
        asked = event.type() == QEvent.Type.ShortcutOverride
        if (
            asked
            and isinstance(event, QKeyEvent)
            and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        ):
            event.accept()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        super().closeEvent(event)

    def _arrange(self) -> None:
        self.table.setMinimumSize(340, 360)  # The tabs and the chart take the rest.
        self._side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._side.addWidget(self.tabs)
        self._board, below, row = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        below.setContentsMargins(6, 4, 6, 2)
        below.setSpacing(2)
        below.addWidget(self.chart)
        below.addWidget(self.stepper)
        self._board.addLayout(below)
        row.addLayout(self._board, 1)
        self._row_of_parts = row
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addLayout(row, 1)
        column.addWidget(self.progress)
        self.tabs.setAccessibleName(self.tr("Pages"))
        if self._deal:
            self.deal.show_detail(self._deal)
            self.chart.hide()
            self.stepper.face_up.setEnabled(False)
            self.stepper.face_up.hide()
            self.moves.hideColumn(3)
            self.tabs.addTab(self.deal, self.tr("&Deal"))
        else:
            self.tabs.addTab(self.overview, self.tr("&Summary"))
        self.tabs.addTab(self.moves, self.tr("&Moves"))
        unused = self.overview if self._deal else self.deal
        unused.setParent(self)  # So that it goes when the window does.
        unused.hide()

    def _adapt(self, *, wide: bool) -> None:
        if wide == self._wide:
            return
        self._wide = wide
        focused = QApplication.focusWidget()
        if wide:
            self._board.removeWidget(self._side)
            self._board.insertWidget(0, self.table, 1)
            self._side.addWidget(self.detail)
            self._row_of_parts.addWidget(self._side)
            self._side.setFixedWidth(max(_SIDE, 54 * self.fontMetrics().averageCharWidth()))
            self._side.setSizes([420, 400] if self._deal else [510, 320])
            self.table.show()
            self.detail.show()
        else:
            self._row_of_parts.removeWidget(self._side)
            self._side.setMinimumWidth(0)
            self._side.setMaximumWidth(self.maximumWidth())
            self._board.insertWidget(0, self._side, 1)
            self.tabs.insertTab(1, self.table, self.tr("Ta&ble"))
            self.tabs.insertTab(2, self.detail, self.tr("&Why"))
            if self._deal:
                self.tabs.setCurrentWidget(self.detail)
        if focused and self.isAncestorOf(focused):
            focused.setFocus()

    def _connect(self) -> None:
        self.moves.chosen.connect(self.row_chosen)
        self.moves.itemActivated.connect(self._bring_table_forward)
        for chosen in (self.chart.chosen, self.overview.chosen):
            chosen.connect(self.row_chosen)
        for moved in (
            self.chart.chosen,
            self.overview.chosen,
            self.stepper.stepped,
            self.stepper.skipped,
        ):
            moved.connect(self._leave_first_tab)
        self.overview.retry_wanted.connect(self.retry_wanted)
        self.detail.retry_wanted.connect(lambda: self.retry_wanted.emit(self._row))
        self.banner.spoken.connect(lambda text: announce(self, text))
        self.tabs.tabBar().installEventFilter(self)
        keys = QKeySequence.StandardKey
        for key in (keys.Close, keys.Cancel):
            QShortcut(key, self).activated.connect(self.close)
        QShortcut(keys.HelpContents, self).activated.connect(self.help_wanted)

    def _leave_first_tab(self) -> None:
        """In a narrow window the first tab shows nothing of the move that was asked for."""
        if self.tabs.currentIndex() == 0:
            self._bring_table_forward()

    def _bring_table_forward(self) -> None:
        if not self._wide:
            self.tabs.setCurrentWidget(self.table)
