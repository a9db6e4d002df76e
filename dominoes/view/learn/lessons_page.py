"""The page that lists each game's guided round and lessons, under what to do next."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout

from dominoes.model.coach.grades import Grade
from dominoes.model.play.tiles import Tile
from dominoes.view.coach.badges import paint_badge
from dominoes.view.learn.progress_marks import ProgressMarks
from dominoes.view.pages import Page, Section
from dominoes.view.table.items.tile_item import UPRIGHT
from dominoes.view.table.paint.plates import paint_slab
from dominoes.view.widgets.buttons import Button
from dominoes.view.widgets.columns import Columns
from dominoes.view.widgets.pictures import TilePicture
from dominoes.view.widgets.rows import Paragraph, RowButton
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.style import GAP, RADIUS, current_theme
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Heading
from dominoes.viewdata.learning import Catalogue, LessonLine, Suggestion

_WIDEST_LINES, _CARD_LINES = 72, 20  # Widths, in heights of a line of text.
_HALF, _TICK = 30, 20


class LessonsPage(Page):
    lesson_chosen = Signal(str)  # A LessonLine's name.

    def __init__(self) -> None:
        super().__init__(Section.LEARN, "learn")
        self.cards: dict[str, LessonCard] = {}
        self.up_next, self.drills = SuggestionCard(), SuggestionCard()
        self.footnote = Paragraph(quiet=True)
        self._next_lesson = ""
        self._sections: list[tuple[Heading, QGridLayout, list[LessonCard]]] = []
        self._across = 1
        suggestions = Columns(self.up_next, self.drills, least_characters=34)
        self.body = ScrollingColumn(suggestions, margin=GAP + 6, widest=_WIDEST_LINES)
        self.body.column.setSpacing(8)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self.body)
        self.up_next.button.clicked.connect(self._choose_next)
        self.retranslate()

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Lessons"))

    def show_catalogue(self, catalogue: Catalogue) -> None:
        """Fill the cards, which are made once: only their progress and words change."""
        if not self.cards:
            for lines in catalogue.sections.values():
                self._add_section(lines)
            self.body.column.addSpacing(GAP)
            self.body.column.addWidget(self.footnote)
            self.body.column.addStretch(1)
            self._arrange()
        for (heading, _, cards), game in zip(self._sections, catalogue.sections, strict=True):
            heading.setText(game)
            for card, line in zip(cards, catalogue.sections[game], strict=True):
                card.show_line(line)
        self.footnote.show_text(catalogue.footnote)
        self._next_lesson = catalogue.next_lesson
        self.up_next.show_suggestion(catalogue.up_next)
        self.drills.show_suggestion(catalogue.drills)
        first = self.up_next if catalogue.next_lesson else self.drills
        for suggestion in (self.up_next, self.drills):
            suggestion.button.set_main(suggestion is first)
            suggestion.set_outline("accent" if suggestion is first else None)
        self.setFocusProxy(first)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        lines = min(self.width() / self.fontMetrics().height(), _WIDEST_LINES)
        across = max(int(lines / _CARD_LINES), 1)
        if across != self._across:
            self._across = across
            self._arrange()

    def _add_section(self, lines: list[LessonLine]) -> None:
        heading, grid, number = Heading(), QGridLayout(), 0
        grid.setSpacing(GAP)
        for line in lines:
            number += bool(line.marks)
            card = self.cards[line.name] = LessonCard(number)
            card.clicked.connect(self._choose_card)
        self.body.column.addSpacing(GAP)
        self.body.column.addWidget(heading)
        self.body.column.addLayout(grid)
        self._sections.append((heading, grid, [self.cards[line.name] for line in lines]))

    def _arrange(self) -> None:
        for _, grid, cards in self._sections:
            for column in range(_WIDEST_LINES // _CARD_LINES):
                grid.setColumnStretch(column, int(column < self._across))
            for index, card in enumerate(cards):
                grid.removeWidget(card)
                grid.addWidget(card, *divmod(index, self._across))

    def _choose_card(self) -> None:
        name = next(name for name, card in self.cards.items() if card is self.sender())
        self.cards[name].setFocus()  # So that the keyboard returns to it.
        self.lesson_chosen.emit(name)

    def _choose_next(self) -> None:
        self.lesson_chosen.emit(self._next_lesson)


class SuggestionCard(Card):
    """Something to do now, and the button that starts it."""

    def __init__(self) -> None:
        super().__init__()
        self.shown = Suggestion("", "", "", "")
        self._subject, self._headline = Paragraph(quiet=True), Paragraph(scale=1.5, bold=True)
        self._text, self.button = Paragraph(), Button()
        self.column.setContentsMargins(20, 16, 20, 18)
        self.column.setSpacing(4)
        for words in (self._subject, self._headline, self._text):
            self.column.addWidget(words)
        self.column.addStretch()
        self.column.addSpacing(6)
        self.column.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignLeft)
        self.button.setMinimumWidth(9 * self.fontMetrics().height())

    def show_suggestion(self, suggestion: Suggestion) -> None:
        self.shown = suggestion
        self._subject.show_text(suggestion.subject)
        self._headline.show_text(suggestion.headline)
        self._text.show_text(suggestion.text)
        self.button.setText(suggestion.start)
        self.button.setVisible(bool(suggestion.start))
        told = f"{suggestion.subject}: {suggestion.headline}. {suggestion.text}"
        self.button.setAccessibleDescription(told)
        self.setAccessibleName(told)
        # Without a button the card takes the focus, so that a screen reader comes by.
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if suggestion.start else Qt.FocusPolicy.TabFocus)
        if suggestion.start:
            self.setFocusProxy(self.button)


class LessonCard(RowButton):
    """A lesson as a button: a tile, its title, its habit and a mark for each position."""

    def __init__(self, number: int) -> None:
        """The tile has as many dots as the lesson's number. A guided round's is 0."""
        tile = Tile.of(number // 2, number - number // 2)
        picture = TilePicture(QSizeF(1, 2), [(tile, UPRIGHT, -0.5, -1)])
        picture.setFixedSize(_HALF, 2 * _HALF)
        super().__init__(picture, bold=True, framed=False)
        self.is_done = False
        self._number, self._marks = number, ProgressMarks()
        self.words.setSpacing(3)
        self.words.addStretch()
        self.words.addSpacing(4)
        self.words.addWidget(self._marks)
        self.row.setSpacing(GAP + 2)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_line(self, line: LessonLine) -> None:
        self.is_done = line.is_done
        self.show_words(f"{self._number}. {line.title}" if self._number else line.title, line.text)
        self._marks.show_marks(line.marks)
        self.row.setContentsMargins(GAP + 2, GAP, GAP + _TICK, GAP + 2)
        self.setAccessibleDescription(line.status)
        self.setToolTip(line.status)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_slab(painter, QRectF(self.rect()), current_theme(), RADIUS)
            if self.is_done:
                paint_badge(painter, QPointF(self.width() - _TICK, _TICK), _TICK, Grade.GOOD)
        super().paintEvent(event)
