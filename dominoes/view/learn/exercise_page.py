"""The page of a lesson, a drill or a puzzle: a position to answer on the table, and words."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dominoes.view.coach.badges import GradeBadge
from dominoes.view.coach.move_detail import LessonButton
from dominoes.view.learn.progress_marks import ProgressMarks
from dominoes.view.pages import Section
from dominoes.view.table.accessibility.proxies import AccessibleProxies
from dominoes.view.table.accessibility.reader import TableReader, speakable
from dominoes.view.table_page import TablePage
from dominoes.view.widgets.buttons import IconButton
from dominoes.view.widgets.rows import Paragraph, Rows
from dominoes.viewdata.learning import ExerciseText
from dominoes.viewdata.snapshot import Snapshot

_ON_THE_WIDGET = Qt.ShortcutContext.WidgetShortcut
_TALLEST_LINES = 31
_ROOMY_SCALE = 1.18  # The words are few, so they are set large where there is room.


class ExercisePage(TablePage):
    again_wanted = Signal()

    def __init__(
        self, snapshot: Snapshot, section: Section = Section.LEARN, help_page: str = "learn"
    ) -> None:
        super().__init__(snapshot, section, help_page)
        self.shown = ExerciseText("", "", "", (), "", (), "")
        self.reader = TableReader(self.table)
        self._proxies = AccessibleProxies(self.table, self.reader)
        self._title, self._position = Paragraph(scale=1.7, bold=True), Paragraph(quiet=True)
        self.marks = ProgressMarks()
        self._badge, self._headline = GradeBadge(1.6), Paragraph(scale=1.2, bold=True)
        self._paragraphs = Rows(Paragraph, 10)
        self.lesson_button = LessonButton()
        self.again_button, self.notes_button = IconButton("undo"), IconButton("panel")
        self.notes_button.setCheckable(True)
        self._roomy = True
        # Once it is over, Enter goes on even if an arrow key or a click took the button's focus.
        self._enter_keys = [
            QShortcut(QKeySequence(key), widget, context=_ON_THE_WIDGET, autoRepeat=False)
            for widget in (self.table, self.body)
            for key in ("Return", "Enter")
        ]
        self._arrange()
        self._connect()
        self.setFocusProxy(self.table)
        self.retranslate()

    def retranslate(self) -> None:
        self.again_button.set_name(self.tr("Try another move"), "Ctrl+Z")
        self.notes_button.set_name(self.tr("Moves and unseen tiles"), "F9")

    def show_exercise(self, snapshot: Snapshot, text: ExerciseText) -> None:
        self.shown = text
        self.area.show_snapshot(snapshot)
        self.setWindowTitle(text.kind)
        self.marks.show_marks(text.marks)
        self._badge.show_grade(text.grade)
        self._write()
        is_miss = text.grade is not None and text.grade.is_fault and not text.solved
        is_over = text.solved or text.failed
        self.panel.set_outline("hint" if text.solved else "fault" if is_miss else None)
        self.lesson_button.offer(text.lesson)
        self.again_button.setEnabled(text.grade is not None)
        self.main_button.setText(text.onward)
        self.main_button.setEnabled(text.can_go_on)
        self.main_button.set_main(is_over)  # Until then, the thing to do is on the table.
        for key in self._enter_keys:
            key.setEnabled(is_over)
        self.settle_panel()
        self.body.verticalScrollBar().setValue(0)
        if self.isHidden():  # Another page covers it, and keeps the keyboard.
            return
        self.area.show_table()
        if is_over:
            self.main_button.setFocus()
        self._read_out(text)

    def fit_panel(self, *, roomy: bool, one_row: bool) -> None:
        """This footer is always one row."""
        super().fit_panel(roomy=roomy, one_row=True)
        self._roomy = roomy
        self._write()
        for button in (self.again_button, self.notes_button):
            button.set_compact(not roomy)

    def panel_height(self, room: int) -> int:
        return min(room, _TALLEST_LINES * self.fontMetrics().height())

    def _write(self) -> None:
        """Set the words. In a small panel the title shares a line with the position."""
        text, scale = self.shown, _ROOMY_SCALE if self._roomy else 1
        where = (text.position,) if self._roomy else (text.title, text.position)
        self._title.show_text(text.title if self._roomy else "")
        self._position.show_text(" · ".join(filter(None, where)))
        self._headline.set_scale(1.2 * scale)
        self._headline.show_text(text.headline)
        for label, paragraph in self._paragraphs.paired_with(text.paragraphs):
            label.set_scale(scale)
            label.show_text(paragraph)

    def _read_out(self, text: ExerciseText) -> None:
        reader, where = self.reader, f"{text.title}. {text.position}."
        told = " ".join((text.headline, *text.paragraphs))
        self.body.setAccessibleName(speakable(f"{where} {told}"))
        face_up = [seat.spoken for seat in self.table.snapshot.seats[1:] if any(seat.tiles)]
        question = " ".join((where, told, reader.ends(), reader.hand(), *face_up))
        reader.say(question if text.grade is None else told)

    def _arrange(self) -> None:
        header, verdict = QVBoxLayout(), QHBoxLayout()
        header.setSpacing(5)
        for widget in (self._title, self._position, self.marks):
            header.addWidget(widget)
        verdict.setSpacing(8)
        verdict.addWidget(self._badge)
        verdict.addWidget(self._headline, 1)
        self.body.column.addLayout(header)
        self.body.column.addLayout(verdict)
        self.body.fill(self._paragraphs, self.lesson_button)
        self.footer.insertWidget(0, self.notes_button)
        self.footer.insertWidget(1, self.again_button)
        QWidget.setTabOrder(self.table, self.body)

    def _connect(self) -> None:
        table, reader = self.table, self.reader
        self.again_button.clicked.connect(self.again_wanted)
        self.notes_button.toggled.connect(self.area.show_notes)
        for key in self._enter_keys:
            key.activated.connect(self.main_button.click)
        self.bind("Ctrl+Z", self.again_button.click)
        self.bind("F9", self.notes_button.click)
        self.bind("D", table.draw_tile)
        self.bind("E", lambda: table.remark(reader.ends()))
        self.bind("H", lambda: table.remark(reader.hand()))
        self.bind("S", lambda: table.remark(reader.score()))
        self.bind("L", lambda: reader.say(reader.news()))
