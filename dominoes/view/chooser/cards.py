"""The games as radio buttons, each a small picture over its name."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QRadioButton, QSizePolicy, QVBoxLayout, QWidget

from dominoes.view.theme import Look
from dominoes.view.widgets.forms import plain_label
from dominoes.view.widgets.pictures import felt_picture
from dominoes.viewdata.chooser import GameCard

_PICTURE, _HALF = QSize(96, 66), 12
_WIDTH = 9  # In lines of text.


class CardButton(QRadioButton):
    def __init__(self, card: GameCard, look: Look) -> None:
        super().__init__()
        self.setAccessibleName(card.title)
        self.setAccessibleDescription(card.blurb)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        picture, title = QLabel(), plain_label(card.title)
        picture.setPixmap(felt_picture(_PICTURE, _HALF, card.picture, look))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(5, 6, 5, 4)
        self._column.setSpacing(3)
        for label in (picture, title):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            self._column.addWidget(label, int(label is title))

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH * self.fontMetrics().height(), 0).expandedTo(self.minimumSizeHint())

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self.palette().highlight().color()
        fill = QColor(accent)
        fill.setAlphaF(0.16 if self.isChecked() else 0.07 if self.underMouse() else 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QPen(accent, 2.5 if self.hasFocus() else 1.2)
            painter.setPen(outline if self.isChecked() or self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10)


class Cards(QWidget):
    def __init__(self, games: Iterable[GameCard], look: Look) -> None:
        super().__init__()
        self.buttons = {game.name: CardButton(game, look) for game in games}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self.arrange(across=2)

    def arrange(self, across: int) -> None:
        for place, button in enumerate(self.buttons.values()):
            self._grid.addWidget(button, *divmod(place, across))
