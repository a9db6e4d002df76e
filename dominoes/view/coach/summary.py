"""A review's summary: a few plain findings, and the moves worth a second look."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy

from dominoes.model.coach.topics import Topic
from dominoes.view.coach.badges import GradeBadge
from dominoes.view.coach.move_detail import LessonButton
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.rows import LinkButton, Paragraph, RowButton, Rows
from dominoes.view.widgets.text import Text
from dominoes.viewdata.review import Finding, KeyMove, Place, ReviewSummary


class _FindingRow(Stack):
    def __init__(self) -> None:
        self._subject, self._answer = Paragraph(quiet=True), Paragraph(scale=1.1, bold=True)
        super().__init__(self._subject, self._answer, spacing=0)

    def show_finding(self, finding: Finding) -> None:
        self._subject.show_text(finding.subject)
        self._answer.show_text(finding.answer)


class _KeyMoveButton(RowButton):
    def __init__(self) -> None:
        badge = GradeBadge()
        super().__init__(badge)
        self._badge = badge

    def show_key_move(self, move: KeyMove) -> None:
        self._badge.show_grade(move.grade)
        self.show_words(move.text)


class SummarySection(Stack):
    lesson_wanted = Signal(Topic)
    key_move_chosen = Signal(Place)
    seat_chosen = Signal(int)

    def __init__(self, title: str) -> None:
        super().__init__(spacing=6)
        self.shown = ReviewSummary("")
        self._headline, self._extent = Paragraph(scale=1.6, bold=True), Paragraph(quiet=True)
        self.seats = QComboBox()
        self.seats.setAccessibleName(self.tr("Whose play is reviewed"))
        self.seats.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.seats.activated.connect(self._choose_seat)
        self._findings, self.key_moves = Rows(_FindingRow, 6), Rows(self._make_key_move)
        self._caption = Text(self.tr("Key moves, in the order of play"), quiet=True)
        self.lesson_button, self.expert_button = LessonButton(), LinkButton("review")
        self.lesson_button.lesson_wanted.connect(self.lesson_wanted)
        for widget in (
            Text(title, quiet=True),
            self.seats,
            self._headline,
            self._extent,
            self._findings,
            self.lesson_button,
            self.expert_button,
            self._caption,
            self.key_moves,
        ):
            self.column.addWidget(widget)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.
        self.show_summary(self.shown)

    def show_summary(self, summary: ReviewSummary) -> None:
        self.shown = summary
        if not self.seats.count():
            for seat, name in summary.people:
                label = self.tr("For {name}", "whose review it is").format(name=name)
                self.seats.addItem(label, seat)
        self.seats.setCurrentIndex(self.seats.findData(summary.subject))
        self.seats.setVisible(len(summary.people) > 1)
        self._headline.show_text(summary.headline)
        self._extent.show_text(summary.extent)
        for row, finding in self._findings.paired_with(summary.findings):
            row.show_finding(finding)
        self.lesson_button.offer(summary.lesson)
        self.expert_button.show_words(summary.expert)
        self.expert_button.setVisible(bool(summary.expert))
        self.expert_button.setEnabled(summary.can_watch_expert)
        self._caption.setVisible(bool(summary.key_moves))
        for button, move in self.key_moves.paired_with(summary.key_moves):
            button.show_key_move(move)
        findings = (f"{finding.subject}: {finding.answer}" for finding in summary.findings)
        self.setAccessibleName(" ".join((f"{summary.headline}.", summary.extent, *findings)))

    def _choose_seat(self) -> None:
        self.seat_chosen.emit(self.seats.currentData())

    def _make_key_move(self) -> _KeyMoveButton:
        button = _KeyMoveButton()
        button.clicked.connect(self._choose_move)
        return button

    def _choose_move(self) -> None:
        pairs = zip(self.key_moves.shown, self.shown.key_moves, strict=True)
        self.key_move_chosen.emit(next(move.place for b, move in pairs if b is self.sender()))
