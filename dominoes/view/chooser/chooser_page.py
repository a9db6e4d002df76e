"""The games beside the chosen game's options, or above them where the window is narrow."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSpinBox

from dominoes.view.chooser.game_list import PICTURE_FRAME, GameList
from dominoes.view.chooser.rows import DropDownRow, Form, SegmentedRow
from dominoes.view.column_page import ColumnPage
from dominoes.view.pages import Section
from dominoes.view.widgets.buttons import ENTER_KEYS, Button, MainButton
from dominoes.view.widgets.columns import Split, Stack
from dominoes.view.widgets.forms import Fold
from dominoes.view.widgets.pictures import TilePicture
from dominoes.view.widgets.style import GAP
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Text, Title
from dominoes.viewdata.chooser import ChooserForm, Pick

# In lines of text: the page's width, and then the window's height, which no notice changes.
_TWO_CARDS_ACROSS_FROM, _SIDE_BY_SIDE_FROM = 20, 40
_MAIN_BLURBS_FROM, _ALL_BLURBS_FROM = 36, 53
_PICTURE_HEIGHT = 180


class ChooserPage(ColumnPage):
    picked = Signal(Pick)
    usual_wanted = Signal()
    play_wanted = Signal()

    def __init__(self, form: ChooserForm) -> None:
        super().__init__(Section.GAMES, form.help_page)
        self.setWindowTitle(self.tr("Choose a Game"))
        self._games, self._title, self._blurb = GameList(form.games), Title(), Text(quiet=True)
        self.cards = self._games.cards
        self._basics = Form(SegmentedRow)
        self._seats, self._house = Form(DropDownRow), Form(DropDownRow)
        self.usual_button, self.play_button = Button(self.tr("Usual rules")), MainButton()
        self.seats = Fold(self.tr("Who plays"), self._seats)
        self.house = Fold(self.tr("House rules"), self._house, self.usual_button)
        self._picture = TilePicture(PICTURE_FRAME)
        self._picture.setFixedHeight(_PICTURE_HEIGHT)
        basics = Card(self._title, self._picture, self._blurb, self._basics)
        options = Stack(basics, Card(self.seats), Card(self.house), spacing=8)
        options.column.addStretch(1)
        self.body.column.addWidget(Split(self._games, options, 0.5, _SIDE_BY_SIDE_FROM))
        self.footer.addWidget(self.play_button)

        self._games.chosen.connect(lambda name: self.picked.emit(Pick("game", name)))
        self._games.double_clicked.connect(self._play)
        for part in (self._basics, self._seats, self._house):
            part.picked.connect(self.picked)
        for fold in (self.seats, self.house):
            fold.button.toggled.connect(partial(self._reveal, fold))
        self.usual_button.clicked.connect(self.usual_wanted)
        self.play_button.clicked.connect(self._play)
        self.show_form(form)
        self._arrange_games()

    def show_form(self, form: ChooserForm) -> None:
        card, self.help_page = self.cards[form.game], form.help_page
        card.setChecked(True)
        self._picture.set_tiles(card.game.picture)
        self._title.setText(card.game.title)
        self._blurb.setText(card.game.blurb)
        self._blurb.setVisible(card.blurb.isHidden())
        self._basics.show_fields(form.basics)
        self._seats.show_fields(form.seats.fields)
        self._house.show_fields(form.house.fields)
        self.seats.sum_up(form.seats.summary)
        self.house.sum_up(form.house.summary)
        if form.is_usual and self.usual_button.hasFocus():
            self.house.button.setFocus()
        self.usual_button.setEnabled(not form.is_usual)
        invite, play = self.tr("Invite", "a button"), self.tr("Play", "a button")
        self.play_button.setText(invite if form.invites else play)
        self.contents_changed()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._games.chosen_card.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter plays, from wherever it does nothing else."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._play()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange_games()
        self.contents_changed()

    def _arrange_games(self) -> None:
        line = self.fontMetrics().height()
        width, height = (self.width() - 2 * GAP) / line, self.window().height() / line
        is_wide = width >= _SIDE_BY_SIDE_FROM
        is_large = is_wide and height >= _ALL_BLURBS_FROM
        self._picture.setVisible(is_large)
        self._games.arrange(
            describe_main=is_wide and height >= _MAIN_BLURBS_FROM,
            describe_others=is_large,
            across=2 if width >= _TWO_CARDS_ACROSS_FROM else 1,
        )
        self._blurb.setVisible(self._games.chosen_card.blurb.isHidden())

    def _reveal(self, fold: Fold, is_open: bool) -> None:
        self.contents_changed()
        if is_open:
            self.body.reveal(fold)

    def _play(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()  # A target still being typed counts.
        self.play_wanted.emit()
