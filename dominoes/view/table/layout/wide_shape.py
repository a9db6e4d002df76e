"""The table in a roomy window: words at its corners, and the summary beside the line."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.view.table.layout.measures import (
    LARGE_HAND,
    SMALLEST_HAND_HALF,
    cut_bottom,
    pixels_up,
    text_scale,
    times,
    top_of,
)
from dominoes.view.table.layout.rows import ROW, boneyard_poses, counted_hand, named_hand, stacked
from dominoes.view.table.layout.zones import Contents, SeatArea, Zones
from dominoes.view.table.paint.plates import message_height, title_height
from dominoes.view.table.paint.question_card import cut_question
from dominoes.view.table.paint.summary_card import summary_height, summary_width

_ONE_ROW = 12  # So many tiles fit in one row of the narrowest wide table.


def wide(table: QRectF, contents: Contents, ratio: float) -> Zones:
    scale = max(0.82, times(table.size(), QSizeF(1280, 740)))
    text = text_scale(contents, scale, times(table.size(), QSizeF(940, 560)))
    margin, tagged = 20 * scale, contents.has_tags
    inner = table.adjusted(margin, margin * 0.8, -margin, -margin)
    middle = inner.adjusted(200 * text + margin, 0, -200 * text - margin, 0)
    side = (180 if tagged else 200) * text
    title = QRectF(inner.right() - side, inner.top() - 2 * text, side, 0)
    title.setHeight(max(72 * text, title_height(contents.title, side, text)))
    ours = QRectF(0, 0, side, (54 if tagged else 72) * text)
    ours.moveBottomLeft(inner.bottomLeft())
    count = QRectF(ours.left(), ours.top() - 62 * text, side, 54 * text)
    tray = QRectF(0, 0, side, 124 * text)
    tray.moveBottomRight(inner.bottomRight())
    has_boneyard = contents.boneyard or not tagged
    pass_button = QRectF(0, 0, side, 40 * text)
    pass_button.moveBottomRight(tray.topRight() - QPointF(0, 6 * text))
    if not has_boneyard:
        pass_button.moveBottom(inner.bottom())
    above_hand, hand_half = QRectF(middle), (46 if contents.has_tray else 56) * scale
    two_rows = 2 * pixels_up(SMALLEST_HAND_HALF, ratio) * (contents.hands[0] > _ONE_ROW)
    height = ROW * max(hand_half, two_rows)
    if contents.has_tray:
        height = (4 if contents.hands[0] > LARGE_HAND else 3.56) * hand_half
    hand = SeatArea(QRectF(), cut_bottom(above_hand, height, 4 * text), ())
    needed = message_height(contents.news, contents.prompt, middle.width())
    message = cut_bottom(above_hand, max(48 * text, needed), 0)
    north, line = top_of(middle, 72 * text), QRectF(inner)
    half = (36 if contents.face_up else 30) * scale
    floor = min(message.top(), pass_button.top(), count.top()) - 2 * scale
    plates: list[QRectF] = []
    others: list[SeatArea] = []
    tray_buttons = QRectF()
    if contents.has_tray:
        hand.tiles.setLeft(inner.left())
        tray_buttons = QRectF(inner.left(), message.bottom() - 40 * text, side, 36 * text)
    if contents.board_has_seats:
        title = QRectF()
    elif tagged:
        sides = len(contents.sides)
        scores = QRectF(inner.topLeft(), QSizeF(side, max(108, 31 * sides) * text))
        plates, hand = stacked(scores, sides, 3 * text), hand._replace(tag=ours)
        west = QRectF(inner.left(), scores.bottom() + margin / 2, side, 0)
        west.setBottom(
            min(tray.top() - 46 * text * contents.pass_offered, count.top()) - margin / 2
        )
        east = west.translated(inner.width() - side, 0)
        east.setTop(max(east.top(), title.bottom()))
        if contents.summary:  # It leaves its column to the card, and the line keeps its size.
            east, title = top_of(east, ours.height() * 1.1 + 56 * scale), QRectF()
            east.moveTop(inner.top())
        rooms = (east, north, west) if contents.hands[3:] else (east, west)
        others = [
            named_hand(room, held, half * 0.86, ours.size(), ratio)
            for room, held in zip(rooms, contents.hands[1:], strict=True)
        ]
        line.setLeft(west.right() + margin / 2)
        line.setRight(inner.right() if contents.summary else east.left() - margin / 2)
        line.setTop(north.bottom() + 10 * scale if north in rooms else inner.top())
        floor = message.top() - 2 * scale
    else:
        plates = [ours, ours.translated(0, inner.top() - ours.top())]
        others = [counted_hand(north, contents.hands[1], half, 30 * text, ratio)]
        line.setTop(max(north.bottom() + 10 * scale, title.bottom()))
    if contents.only_board_and_card:
        summary = _cut_summary(line, inner.top(), inner.bottom(), contents, text, margin)
        question = cut_question(line, contents.question, text)
        return Zones(text, True, line, 62 * scale, 0, (), question=question, summary=summary)
    line.setBottom(floor)
    lowest = min(message.bottom(), tray.top() - 4) if has_boneyard else message.bottom()
    highest = max(line.top(), east.bottom() + 4) if tagged else line.top()
    summary = _cut_summary(line, highest, lowest, contents, text, margin)
    if summary.intersects(message):
        message.setRight(line.right())
    return Zones(
        unit=text,
        roomy=True,
        question=cut_question(line, contents.question, text),
        line=line,
        largest_half=62 * scale,
        hand_half=hand_half,
        seats=(hand, *others),
        plates=tuple(plates),
        title=title,
        count=count if contents.has_count else QRectF(),
        message=message,
        summary=summary,
        boneyard=tray if has_boneyard else QRectF(),
        boneyard_poses=boneyard_poses(tray, contents.boneyard, ratio),
        pass_button=pass_button if contents.pass_offered else QRectF(),
        tray_buttons=tray_buttons,
    )


def _cut_summary(
    line: QRectF, highest: float, lowest: float, contents: Contents, text: float, gap: float
) -> QRectF:
    """Cut the card off the line's right. It grows upward for the verdict, so its buttons stay."""
    card, names = contents.summary, contents.sides
    if card is None:
        return QRectF()
    columns = 2 if card.standing else len(names)
    wanted = max((320 + 20 * columns) * text, summary_width(card, names, text, True))
    width = min(wanted, line.width() * (0.47 if contents.board_has_seats else 0.56))
    bare = replace(card, verdict="", next_step="")
    height, least = (
        summary_height(each, names, width, text, True) + 30 * text for each in (card, bare)
    )
    bottom = min(max(line.center().y() + least / 2, highest + least + 100 * text), lowest)
    place = QRectF(line.right() - width, 0, width, bottom)
    place.setTop(max(bottom - height, highest))
    line.setRight(place.left() - gap)
    return place
