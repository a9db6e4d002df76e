"""The card on which a lesson or a sitting of drills ends."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from dominoes.view.learn.progress_marks import ProgressMarks
from dominoes.view.pages import Page, Section
from dominoes.view.widgets.buttons import MainButton
from dominoes.view.widgets.rows import LinkButton, Paragraph, Rows
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.style import GAP
from dominoes.view.widgets.surfaces import Card
from dominoes.viewdata.learning import Ending, Onward

_WIDEST_LINES = 32  # In heights of a line of text.
_ICONS = {Onward.LESSON: "next", Onward.PLAY: "play", Onward.LIST: "learn"}


class EndingPage(Page):
    chosen = Signal(Onward)

    def __init__(self) -> None:
        super().__init__(Section.LEARN, "learn")
        self.shown = Ending("", "", (), "", (), {Onward.LIST: ""})
        self._subject, self._headline = Paragraph(quiet=True), Paragraph(scale=1.7, bold=True)
        self._marks, self._paragraphs = ProgressMarks(), Rows(partial(Paragraph, scale=1.1), 8)
        self.main_button = MainButton()
        self.links = {step: LinkButton(icon) for step, icon in _ICONS.items()}
        words = self._subject, self._headline, self._marks, self._paragraphs
        self._card = Card(*words, self.main_button, *self.links.values())
        self._card.column.setContentsMargins(24, 18, 24, 16)
        self._card.column.insertSpacing(len(words), 6)
        body = ScrollingColumn(self._card, margin=GAP, widest=_WIDEST_LINES)
        body.column.insertStretch(0, 2)
        body.column.addStretch(3)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(body)
        self.main_button.clicked.connect(self._choose)
        for link in self.links.values():
            link.clicked.connect(self._choose)
        self.setFocusProxy(self.main_button)

    def show_ending(self, ending: Ending) -> None:
        self.shown = ending
        main, *others = ending.steps
        self.setWindowTitle(ending.kind)
        self._subject.show_text(ending.subject)
        self._headline.show_text(ending.headline)
        self._marks.show_marks(ending.marks)
        for label, paragraph in self._paragraphs.paired_with(ending.paragraphs):
            label.show_text(paragraph)
        self._card.set_outline(None if main is Onward.RETRY else "hint")
        self.main_button.setText(ending.steps[main])
        told = " ".join((f"{ending.subject}.", ending.headline, *ending.paragraphs))
        self.main_button.setAccessibleDescription(told)
        for step, link in self.links.items():
            link.show_words(ending.steps.get(step, ""))
            link.setVisible(step in others)

    def _choose(self) -> None:
        clicked = (step for step, link in self.links.items() if link is self.sender())
        self.chosen.emit(next(clicked, next(iter(self.shown.steps))))
