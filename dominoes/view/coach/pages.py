"""The pages that step through a match: a review, and the computer's thinking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from dominoes.model.coach.topics import Topic
from dominoes.model.play.moves import Move
from dominoes.model.storage.settings import Settings
from dominoes.view.coach.chart import ChanceChart
from dominoes.view.coach.controls import ProgressRow, Stepper
from dominoes.view.coach.move_detail import MoveDetailSection
from dominoes.view.coach.move_list import MoveList
from dominoes.view.coach.summary import SummarySection
from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.table_page import PanelSection, TablePage
from dominoes.view.widgets.text import Heading, announce
from dominoes.viewdata.review import MoveDetail, Place
from dominoes.viewdata.snapshot import Snapshot

translate = QCoreApplication.translate  # `tr` would take a subclass's name as its context.


class MoveByMovePage(TablePage):
    """Shows one moment of a match on the table, and what the coach says of it in the panel.

    The main button, labelled `skip_name`, leads from one move of interest to the next.
    """

    keeps_place = True

    place_chosen = Signal(Place)
    move_chosen = Signal(object)  # A Move, which has two types.
    skipped = Signal(int)  # The direction.
    answer_wanted = Signal()

    def __init__(self, name: str, snapshot: Snapshot, skip_name: str) -> None:
        super().__init__(snapshot, None, "coach")
        self._skip_name, self._can_skip = skip_name, False
        self._place: Place | None = None
        # The last scroll that the player asked for, and where. A reason may come after it.
        self._scrolled: tuple[Place | None, Callable[[], None]] | None = None
        self.detail, self.moves = MoveDetailSection(), MoveList()
        self.stepper, self.progress = Stepper(), ProgressRow()
        self.body.fill(self.detail, self.moves)
        self.panel.column.insertWidget(1, self.progress)
        self.footer.insertWidget(0, self.stepper)
        self.setWindowTitle(name)
        self.body.setAccessibleName(name)
        self.setFocusProxy(self.main_button)
        self.table.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # The options are the keyboard's way.
        self.table.installEventFilter(self)
        self._connect()

    def show_settings(self, settings: Settings) -> None:
        super().show_settings(settings)
        self.table.lay_out()  # This settles the look of a large set.
        for section in self.findChildren(MoveDetailSection):
            section.set_look(self.table.table_scene.look)

    def show_moment(self, place: Place, snapshot: Snapshot, detail: MoveDetail) -> None:
        before, self._place = self._place, place
        if snapshot != self.table.snapshot:
            self.table.show_snapshot(snapshot)
            self.table.setAccessibleDescription(speakable(f"{snapshot.news} {snapshot.prompt}"))
            if before not in (place, place._replace(moment=place.moment - 1)):
                self.table.table_scene.finish_animations()
        self.moves.show_current(place.moment)
        if detail != self.detail.shown:
            said, focused = self.detail.spoken, self.focusWidget()
            self.detail.show_detail(detail)
            if focused and self.isVisible() and not focused.isVisible():
                self.main_button.setFocus()
            if self.detail.spoken != said:
                announce(self, self.detail.spoken)
                if self._scrolled and self._scrolled[0] == place == before:
                    self._scrolled[1]()
        self.settle_panel()
        self._label_main_button()

    def show_can_skip(self, can_skip: bool) -> None:
        self._can_skip = can_skip
        self._label_main_button()

    def scroll_to_move(self) -> None:
        """Bring the words on the move into sight, once the controller has answered."""
        QTimer.singleShot(0, self, self._scroll_to_move)

    def fit_panel(self, *, roomy: bool, one_row: bool) -> None:
        super().fit_panel(roomy=roomy, one_row=one_row)
        self.stepper.set_compact(not roomy)
        self.progress.setContentsMargins(self.footer.contentsMargins())

    def showEvent(self, event: QShowEvent) -> None:
        """Skip the deal, which the table would animate when it first appears."""
        super().showEvent(event)
        self.table.table_scene.finish_animations()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While a lifted tile waits for its end, the arrows choose the end and not a move."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
            and self.table.selection.lifted
        ):
            event.accept()
        return False

    def _connect(self) -> None:
        for key, button in self.stepper.keys.items():
            self.bind(key, button.click, repeats=button.autoRepeat())
        self.bind("N", partial(self.skipped.emit, 1))
        self.bind("Shift+N", partial(self.skipped.emit, -1))
        self.main_button.clicked.connect(self._go_on)
        bar = self.body.verticalScrollBar()
        for scrolled in (bar.valueChanged, bar.rangeChanged):
            scrolled.connect(self._label_main_button)
        bar.actionTriggered.connect(self._leave_scrolling_to_player)
        self.table.move_chosen.connect(self._take_from_table)
        self.detail.option_chosen.connect(self._reveal_explanation)
        self.detail.option_chosen.connect(self.move_chosen)
        self.moves.chosen.connect(self._take_from_list)
        for moved in (self.stepper.stepped, self.stepper.jumped, self.skipped, self.moves.opened):
            moved.connect(self.scroll_to_move)

    def _scroll_to_move(self) -> None:
        """Scroll to the move. The chart or the title above it stays in sight if there is room."""
        self._scrolled = self._place, self.scroll_to_move
        self.settle_panel()
        bar, room = self.body.verticalScrollBar(), self.body.viewport().height()
        move, column = self.detail.geometry(), self.body.column
        above = column.itemAt(column.indexOf(self.detail) - 1)
        top = above.geometry().top() if above else move.top()
        foot = move.top() + self.detail.explanation.geometry().bottom()
        start = top if foot - top <= room else move.top()
        if bar.value() <= start and move.bottom() <= bar.value() + room:
            return
        is_first = start == column.contentsMargins().top()
        bar.setValue(0 if is_first else start + 1)  # Past the part's own rule.
        if self.detail.shown.is_question:  # The answer may be the last of a long list.
            self.body.reveal(self.detail.options)

    def _reveal_explanation(self) -> None:
        self._scrolled = self._place, self._reveal_explanation
        self.body.reveal(self.detail.explanation)

    def _leave_scrolling_to_player(self) -> None:
        self._scrolled = None

    def _choices_are_unseen(self) -> bool:
        """Whether the panel is still at its top, with a question's choices below its edge."""
        options, bar = self.detail.options, self.body.verticalScrollBar()
        bottom = options.mapTo(self.body, options.rect().bottomLeft()).y()
        is_at_top = bar.value() == 0 < bar.maximum()
        return self.detail.shown.is_question and is_at_top and bottom > self.body.height()

    def _label_main_button(self) -> None:
        if self._choices_are_unseen():
            self.main_button.setText(translate("MoveByMovePage", "Choices"))
        elif self.detail.shown.is_question:
            self.main_button.setText(translate("MoveByMovePage", "Show the answer"))
        elif self._can_skip or self.progress.is_running:
            self.main_button.setText(self._skip_name)
        else:
            self.main_button.setText(translate("MoveByMovePage", "Close"))

    def _go_on(self) -> None:
        if self._choices_are_unseen():
            self._scroll_to_move()
        elif self.detail.shown.is_question:
            self.answer_wanted.emit()
            self._reveal_explanation()
        elif self._can_skip or self.progress.is_running:
            self.skipped.emit(1)
        else:
            self.back_wanted.emit()

    def _take_from_table(self, move: Move) -> None:
        """Put the lifted tile down, since the position stays, and show what the coach says."""
        self.table.selection.cancel()
        self.table.remark("")
        self.move_chosen.emit(move)
        self.main_button.setFocus()
        self._reveal_explanation()

    def _take_from_list(self, place: Place) -> None:
        """Go to a row's move, and keep the list in place while the words above it change."""
        self._leave_scrolling_to_player()
        bar = self.body.verticalScrollBar()
        offset = self.moves.y() - bar.value()
        self.place_chosen.emit(place)
        bar.setValue(self.moves.y() - offset)
        self.body.reveal(self.moves.cursor_mark)


class ReviewPage(MoveByMovePage):
    """Reads from the summary, over the chart and the move in hand, down to the list of moves."""

    key_move_chosen = Signal(Place)
    lesson_wanted = Signal(Topic)

    def __init__(self, title: str, snapshot: Snapshot) -> None:
        name = translate("ReviewPage", "Review", "the name of a page")
        super().__init__(name, snapshot, translate("ReviewPage", "Next fault"))
        self.summary, self.chart = SummarySection(title), ChanceChart(len(snapshot.sides))
        self.body.column.insertWidget(0, self.summary)
        self.body.column.insertWidget(1, PanelSection(self.chart))
        self.chart.chosen.connect(self.place_chosen)
        self.chart.released.connect(self.scroll_to_move)
        self.chart.fault_chosen.connect(self.key_move_chosen)
        self.summary.key_move_chosen.connect(self.key_move_chosen)
        self.summary.key_move_chosen.connect(self.scroll_to_move)
        self.summary.lesson_wanted.connect(self.lesson_wanted)
        self.detail.lesson_button.lesson_wanted.connect(self.lesson_wanted)


class ThinkingPage(MoveByMovePage):
    """Reads from the computer's choice, over the deal, down to the list of moves."""

    def __init__(self, title: str, snapshot: Snapshot, deal: MoveDetail | None) -> None:
        name = translate("ThinkingPage", "Thinking", "the name of a page")
        super().__init__(name, snapshot, translate("ThinkingPage", "Next choice"))
        self.deal = MoveDetailSection()
        self.body.column.insertWidget(0, Heading(title))
        self.body.column.insertWidget(2, self.deal)
        self.deal.setVisible(deal is not None)
        if deal:
            self.deal.show_detail(deal)
        self.stepper.face_up.hide()
        self.stepper.face_up.setEnabled(False)
