"""A question on the table, and the curtain over a hand: words with their buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPen

from dominoes.view.table.layout.measures import cut_bottom
from dominoes.view.table.layout.rows import side_by_side
from dominoes.view.table.paint.lettering import CENTRE, LEFT, system_text_size, wrapped, write
from dominoes.view.table.paint.plates import paint_slab
from dominoes.view.theme import Theme
from dominoes.viewdata.snapshot import Question

_ON_CURTAIN = "#ffffff"
_PAD, _BUTTON = 6, 36  # Above and below the words, and the height of a button under them.


def question_height(question: Question, width: float, unit: float) -> float:
    """What the card needs for its words at the system's size."""
    room = _parts(QRectF(0, 0, width, 1000), len(question.offers), unit)[0].width()
    words = wrapped(question.text, room, system_text_size()).height() + 2 * _PAD * unit
    return words + (_BUTTON + _PAD) * unit if _is_stacked(width, unit) else max(words, 60 * unit)


def cut_question(room: QRectF, question: Question | None, unit: float) -> QRectF:
    """Take the card's place off the bottom of the room."""
    if question is None:
        return QRectF()
    width = min(room.width(), 900 * unit)
    card = cut_bottom(
        room, min(room.height() / 2, question_height(question, width, unit)), 6 * unit
    )
    return card.adjusted((card.width() - width) / 2, 0, (width - card.width()) / 2, 0)


def question_buttons(card: QRectF, count: int, unit: float) -> list[QRectF]:
    return side_by_side(_parts(card, count, unit)[1], count, 7 * unit)


def paint_question(
    painter: QPainter, rect: QRectF, theme: Theme, text: str, buttons: int, unit: float
) -> None:
    paint_slab(painter, rect, theme, 12 * unit, theme.hint)
    words, row = _parts(rect, buttons, unit)
    align = LEFT if words.right() <= row.left() else CENTRE
    write(painter, words, text, 15 * unit, theme.ink, align)


def paint_curtain(painter: QPainter, rect: QRectF, theme: Theme, text: str, unit: float) -> None:
    """Cloth in the colour of the tiles' backs, hanging in folds."""
    light, dark = map(QColor, theme.back)
    folds = QLinearGradient(0, 0, rect.width() / max(1, round(rect.width() / (44 * unit))), 0)
    folds.setSpread(QGradient.Spread.RepeatSpread)
    folds.setStops([(0, dark), (0.45, light.darker(108)), (1, dark)])
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setStops([(0, QColor(0, 0, 0, 90)), (0.3, QColor(0, 0, 0, 0)), (1, QColor(0, 0, 0, 50))])
    cloth, radius = rect.adjusted(1, 1, -1, -1), 12 * unit
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(folds)
    painter.drawRoundedRect(cloth, radius, radius)
    painter.setPen(QPen(QColor(theme.emblem), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.flat else shade)
    painter.drawRoundedRect(cloth, radius, radius)
    write(painter, _parts(rect, 1, unit)[0], text, 19 * unit, _ON_CURTAIN, bold=True)


def _is_stacked(width: float, unit: float) -> bool:
    return width < 520 * unit


def _parts(card: QRectF, buttons: int, unit: float) -> tuple[QRectF, QRectF]:
    """The words and the row of buttons: side by side, or stacked in a narrow card with height."""
    inner = card.adjusted(14 * unit, _PAD * unit, -14 * unit, -_PAD * unit)
    if _is_stacked(card.width(), unit) and card.height() >= 68 * unit:
        spare = max(0, inner.width() - 200 * unit * buttons) / 2
        row = cut_bottom(inner, _BUTTON * unit, _PAD * unit)
        return inner, row.adjusted(spare, 0, -spare, 0)
    row = QRectF(0, 0, min(inner.width() * 0.46, 160 * unit * buttons), 0)
    row.setHeight(min(40 * unit, inner.height()))
    row.moveCenter(inner.center())
    row.moveRight(inner.right())
    return inner.adjusted(0, 0, -row.width() - 10 * unit, 0), row
