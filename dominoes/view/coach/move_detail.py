"""What the coach says of one moment: its verdict, the options, the reason and what to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout

from dominoes.model.coach.topics import Topic
from dominoes.view.coach.badges import GradeBadge
from dominoes.view.coach.strips import TileStrip
from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.table_page import PanelSection
from dominoes.view.theme import Look
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.rows import LinkButton, Paragraph, RowButton, Rows
from dominoes.view.widgets.text import Text
from dominoes.viewdata.review import LessonLink, MoveDetail, OptionLine


class LessonButton(LinkButton):
    """Leads to the lesson that is offered, and is hidden without one."""

    lesson_wanted = Signal(Topic)

    def __init__(self) -> None:
        super().__init__("learn")
        self._topic: Topic | None = None
        self.clicked.connect(self._ask)
        self.hide()

    def offer(self, lesson: LessonLink | None) -> None:
        self._topic = lesson.topic if lesson else None
        self.show_words(lesson.text if lesson else "")
        self.setVisible(lesson is not None)

    def _ask(self) -> None:
        self.lesson_wanted.emit(self._topic)


class _OptionButton(RowButton):
    """A move with its grade and chance. It keeps room for both, so nothing moves when they come."""

    def __init__(self) -> None:
        badge = GradeBadge(keeps_room=True)
        super().__init__(badge)
        self._badge, self._figure = badge, Text(bold=True, wrap=False)
        self._figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._figure.setMinimumWidth(self._figure.fontMetrics().horizontalAdvance(">99 %"))
        self.row.addWidget(self._figure)
        self.setCheckable(True)

    def show_option(self, option: OptionLine) -> None:
        self.show_words(option.name, option.note)
        self._badge.show_grade(option.grade)
        self._figure.setText(option.figure)
        said = filter(None, (option.name, option.note, option.spoken))
        self.setAccessibleName(speakable(", ".join(said)))
        self.setToolTip(option.spoken)


class MoveDetailSection(PanelSection):
    option_chosen = Signal(object)  # A Move, which has two types.

    def __init__(self) -> None:
        super().__init__()
        self.shown = MoveDetail("")
        self._look = Look()
        self._badge, self._headline = GradeBadge(1.5), Paragraph(scale=1.2, bold=True)
        self._text, self._lead = Paragraph(), Paragraph(scale=1.1, bold=True)
        self._reason = Paragraph()
        self._footnote = Paragraph(quiet=True)
        self._footnote.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.options, self._strips = Rows(self._make_option), Rows(TileStrip, 10)
        self.line_button = LinkButton("play")
        self.lesson_button = LessonButton()
        self.replay_button = LinkButton("undo", self.tr("Play on from here, as practice"))
        self.thinking_button = LinkButton(
            "hint", self.tr("See the computer’s thinking in this round")
        )
        words = self._lead, self._reason
        for paragraph in words:
            paragraph.setContentsMargins(0, 2, 0, 4)
        links = self.line_button, self.lesson_button, self.replay_button, self.thinking_button
        self.explanation = Stack(*words, *links, spacing=0)  # It depends on the chosen option.
        top = QHBoxLayout()
        top.addWidget(self._badge)
        top.addWidget(self._headline, 1)
        self.column.addLayout(top)
        for widget in (self._text, self.options, self.explanation, self._strips, self._footnote):
            self.column.addWidget(widget)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.
        self.show_detail(self.shown)

    @property
    def spoken(self) -> str:
        detail = self.shown
        said = f"{detail.headline}.", detail.text, detail.lead, detail.reason
        return speakable(" ".join(filter(None, said)))

    def set_look(self, look: Look) -> None:
        self._look = look
        self.show_detail(self.shown)

    def show_detail(self, detail: MoveDetail) -> None:
        is_answered = self.shown.is_question and not detail.is_question
        self.shown = detail
        self._badge.show_grade(detail.grade)
        self._headline.show_text(detail.headline)
        self._text.show_text(detail.text)
        self._lead.show_text(detail.lead)
        self._reason.show_text(detail.reason)
        self._footnote.show_text(detail.footnote)
        has_keyboard = any(button.hasFocus() for button in self.options.shown)
        for button, option in self.options.paired_with(detail.options):
            button.show_option(option)
            button.setChecked(option.move == detail.lit)
            if has_keyboard and is_answered and button.isChecked():  # The options were sorted.
                button.setFocus()
        for widget, strip in self._strips.paired_with(detail.strips):
            widget.show_strip(strip, self._look)
        back = self.tr("Take them back", "the imagined tiles")
        self.line_button.show_words(back if detail.shows_line else self.tr("Show me"))
        self.line_button.setVisible(bool(detail.line))
        self.lesson_button.offer(detail.lesson)
        self.replay_button.setVisible(detail.can_replay)
        self.thinking_button.setVisible(detail.can_show_thinking)
        self.setAccessibleName(f"{self.spoken} {detail.footnote}".strip())

    def _make_option(self) -> _OptionButton:
        button = _OptionButton()
        button.clicked.connect(self._choose)
        return button

    def _choose(self) -> None:
        pairs = zip(self.options.shown, self.shown.options, strict=True)
        move = next(option.move for button, option in pairs if button is self.sender())
        self.option_chosen.emit(move)
        self.show_detail(self.shown)  # The click toggled the button, whatever came of it.
