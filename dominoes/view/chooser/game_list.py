"""The games as cards to choose from: the main ones first, and the others under a heading."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout

from dominoes.view.widgets.choices import CardButton
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.pictures import TilePicture
from dominoes.view.widgets.text import Text
from dominoes.viewdata.chooser import GameCard

PICTURE_FRAME = QSizeF(7.5, 5)  # In halves of a tile.
_SMALL_HALF, _HALF, _MAIN_HALF = 6, 12, 16
_GAP = 8
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class GameButton(CardButton):
    def __init__(self, game: GameCard) -> None:
        super().__init__()
        self.game = game
        self.setAccessibleName(game.title)
        self.setAccessibleDescription(game.blurb)
        self._picture, self.blurb = (
            TilePicture(PICTURE_FRAME, game.picture),
            Text(game.blurb, quiet=True),
        )
        title = Text(game.title, scale=1.35 if game.is_main else 1, bold=True)
        words = Stack(title, self.blurb, spacing=1)
        words.column.insertStretch(0)
        words.column.addStretch()
        self._row = QHBoxLayout(self)
        self._row.addWidget(self._picture)
        self._row.addWidget(words, 1)

    def set_described(self, described: bool) -> None:
        """With its blurb and a large picture, or else with a small picture alone."""
        large = _MAIN_HALF if self.game.is_main else _HALF
        self._picture.setFixedSize((PICTURE_FRAME * (large if described else _SMALL_HALF)).toSize())
        self.blurb.setVisible(described)
        self.setToolTip("" if described else self.game.blurb)
        margin = 12 if described else 6
        self._row.setContentsMargins(margin, 6, margin, 6)
        self._row.setSpacing(margin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # The list steps through the games in order, however they are laid out.
        else:
            super().keyPressEvent(event)


class GameList(Stack):
    chosen = Signal(str)  # A card's name.
    double_clicked = Signal()

    def __init__(self, games: Sequence[GameCard]) -> None:
        super().__init__(spacing=_GAP)
        self.cards = {game.name: GameButton(game) for game in games}
        self._group = QButtonGroup(self)
        self._main, self._others = QGridLayout(), QGridLayout()
        self.column.addLayout(self._main)
        self.column.addWidget(Text(self.tr("More games"), bold=True, quiet=True))
        self.column.addLayout(self._others)
        self.column.addStretch(1)
        for name, card in self.cards.items():
            self._group.addButton(card)
            card.clicked.connect(partial(self._choose, name))
            card.double_clicked.connect(self.double_clicked)

    @property
    def chosen_card(self) -> GameButton:
        return next(card for card in self.cards.values() if card.isChecked())

    def arrange(self, *, describe_main: bool, describe_others: bool, across: int) -> None:
        """Lay the cards out: one to a row with their blurbs, or else `across` to a row."""
        kinds = (self._main, True, describe_main), (self._others, False, describe_others)
        for grid, is_main, described in kinds:
            cards = [card for card in self.cards.values() if card.game.is_main == is_main]
            columns = 1 if described else across
            for place, card in enumerate(cards):
                grid.removeWidget(card)
                grid.addWidget(card, *divmod(place, columns))
                grid.setColumnStretch(place, int(place < columns))
                card.set_described(described)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        cards = list(self.cards.values())
        card = cards[(cards.index(self.chosen_card) + _STEPS[event.key()]) % len(cards)]
        card.setFocus(Qt.FocusReason.TabFocusReason)
        card.click()

    def _choose(self, name: str) -> None:
        self.cards[name].setFocus()  # A screen reader's click does not bring it.
        self.chosen.emit(name)
