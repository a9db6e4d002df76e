"""The table in a small window, narrow or low."""

from PySide6.QtCore import QRectF, QSizeF

from dominoes.view.table.layout.measures import (
    LARGE_HAND,
    SMALLEST_HAND_HALF,
    cut_bottom,
    cut_left,
    cut_top,
    pixels_up,
    text_scale,
    times,
)
from dominoes.view.table.layout.rows import (
    READABLE_HALF,
    boneyard_poses,
    counted_hand,
    hand_height,
    named_hand,
    side_by_side,
    stacked,
)
from dominoes.view.table.layout.zones import Contents, SeatArea, Zones
from dominoes.view.table.paint.plates import message_height
from dominoes.view.table.paint.question_card import cut_question, question_height
from dominoes.view.table.paint.summary_card import summary_height, summary_width
from dominoes.viewdata.snapshot import Question

NARROW, LOW = QSizeF(360, 465), QSizeF(600, 270)  # Below these sizes a shape only shrinks.
_NARROW_FOR_TEXT = QSizeF(288, 465)  # Its words need height more than width.
_UNIT = 0.8
_LARGEST_HALF = 50
_SHARED_SHELF = 560  # One so long holds a question and the news side by side.
_LONG_TRAY = 700  # Beside one so long there is room for two buttons with words.


def narrow(table: QRectF, contents: Contents, ratio: float) -> Zones:
    """Everything in one column, the summary between the line and your hand."""
    scale, text = _scales(table.size(), contents, _NARROW_FOR_TEXT)
    gap, unit, own_tag = 6 * scale, _UNIT * text, _has_own_tag(contents)
    line, card = table.adjusted(gap, gap, -gap, -gap), contents.summary
    plates: list[QRectF] = []
    title = count = QRectF()
    if not contents.board_has_seats:
        if not card:  # The card has the scores.
            plates = side_by_side(cut_top(line, 38 * text, gap / 3), len(contents.sides), gap)
        title = cut_top(line, 20 * text, gap / 3)
    if contents.has_count:
        count = title.adjusted(max(title.width() * 0.56, title.width() - 190 * text), 0, 0, 0)
        title.setRight(count.left() - gap / 2)
    others = _cut_other_seats(line, contents, scale, text, ratio)
    held, least = contents.hands[0], pixels_up(SMALLEST_HAND_HALF * scale, ratio)
    corner = QRectF(0, 0, max(96 * text, 90), (36 if own_tag else 58) * text)
    summary = message = question = pass_button = boneyard = tray_buttons = QRectF()
    if card:
        corner.moveBottomRight(line.bottomRight())
        beside, hand_half = (corner.width() + gap) * own_tag, least * 0.8
        height = hand_height(line.width() - beside, held, least * 0.6, hand_half, 2)
        if not held or contents.board_has_seats:
            height = beside and corner.height() + gap
        hand = cut_bottom(line, height, 0).adjusted(0, 0, -beside, 0)
        height = summary_height(card, contents.sides, line.width(), unit, False)
        most = line.height() * 0.55 if contents.board_has_seats else line.height() - 60 * scale
        summary = cut_bottom(line, min(height, most), 8 * text)
    else:
        hand_half = _hand_half(table, scale)
        height = hand_height(line.width(), held, least, hand_half, 2)
        hand = cut_bottom(line, _with_tray(table, held, scale) if contents.has_tray else height, 2)
        width = line.width() - corner.width() - gap
        width = max(width - corner.width() - gap, min(width, 440 * text))
        # A board with the seats in it has little height to give, so a question goes by the news.
        shares = contents.board_has_seats and line.width() > _SHARED_SHELF * text
        asked = contents.question if shares else None
        if asked:
            both = line.width() - corner.width() - 2 * gap
            asking = _question_width(asked, contents, both, unit)
            width = both - asking
        needed = message_height(contents.news, contents.prompt, width)
        if contents.question and contents.board_has_seats:
            needed = max(needed, question_height(asked, asking, unit)) if asked else 0
        shelf = cut_bottom(
            line, max(58 * text, min(needed, table.height() / (3.6 if asked else 5))), 4 * text
        )
        corner.moveCenter(shelf.center())
        corner.moveRight(shelf.right())
        message = QRectF(corner.left() - gap - width, shelf.top(), width, shelf.height())
        if asked:
            question = QRectF(shelf.left(), shelf.top(), asking, shelf.height())
        if contents.pass_offered and own_tag:
            corner.moveTop(shelf.top() - 3 * text)
            pass_button = QRectF(corner.left(), corner.bottom() + text, corner.width(), 24 * text)
        elif contents.pass_offered:
            pass_button = corner.adjusted(0, 9 * text, 0, -9 * text)
        elif not own_tag:
            boneyard = corner
        if contents.has_tray:
            width = (190 if hand.width() > _LONG_TRAY * text else 112) * text
            tray_buttons = QRectF(hand.right() - width, hand.top() + 2, width, 24 * scale)
    return Zones(
        unit=unit,
        roomy=False,
        question=question or cut_question(line, contents.question, unit),
        line=line,
        largest_half=_LARGEST_HALF * scale,
        hand_half=hand_half,
        seats=(SeatArea(corner if own_tag else QRectF(), hand, ()), *others),
        plates=tuple(plates),
        title=title,
        count=count,
        message=message,
        summary=summary,
        boneyard=boneyard,
        boneyard_poses=boneyard_poses(corner, contents.boneyard, ratio),
        pass_button=pass_button,
        tray_buttons=tray_buttons,
    )


def low(table: QRectF, contents: Contents, ratio: float) -> Zones:
    """All the words in a column at the left, so that the tiles have the whole height."""
    scale, text = _scales(table.size(), contents, LOW)
    gap, unit, own_tag = 6 * scale, _UNIT * text, _has_own_tag(contents)
    line, card = table.adjusted(gap, gap, -gap, -gap), contents.summary
    width = 156 * text
    if card:
        wanted = summary_width(card, contents.sides, unit, False)
        width = max(244 * text, min(wanted, 300 * text))
    column = cut_left(line, width, gap * 1.5)
    plates: list[QRectF] = []
    if not card:  # The card has the scores.
        plates = stacked(cut_top(column, 79 * text, gap / 2), len(contents.sides), 2 * text)
    title_height = (32 if table.height() >= 340 * text else 20) * text
    title = QRectF() if contents.board_has_seats else cut_top(column, title_height, gap / 2)
    count = cut_top(column, 22 * text, gap / 2) if contents.has_count else QRectF()
    goal = cut_top(column, 54 * text, gap / 2) if contents.has_goal and not card else QRectF()
    corner = QRectF(0, 0, max(96 * text, 84), (36 if own_tag else 62) * text)
    corner.moveBottomRight(line.bottomRight())
    has_corner = own_tag or not card
    hand = line.adjusted(0, 0, -(corner.width() + gap) * has_corner, 0)
    others = _cut_other_seats(line, contents, scale, text, ratio)
    least, held = pixels_up(READABLE_HALF * scale, ratio), contents.hands[0]
    hand_half = max(least, _hand_half(table, scale) * (0.66 if card else 1))
    hand.setTop(hand.bottom() - hand_height(hand.width(), held, least, hand_half, 1 if card else 2))
    pass_button = QRectF()
    if contents.pass_offered and own_tag:
        pass_button = QRectF(corner.left(), corner.top() - 33 * text, corner.width(), 30 * text)
    elif contents.pass_offered:
        pass_button = corner.adjusted(0, 11 * text, 0, -11 * text)
    if (held or has_corner) and not contents.board_has_seats:
        line.setBottom(min(hand.top(), line.bottom() - (36 if card else 70) * text) - gap / 2)
    if card:
        height = summary_height(card, contents.sides, width, unit, False) + 30 * text
        column.setTop(max(column.top(), column.bottom() - height))
    return Zones(
        unit=unit,
        roomy=False,
        question=cut_question(line, contents.question, unit),
        line=line,
        largest_half=_LARGEST_HALF * scale,
        hand_half=hand_half,
        seats=(SeatArea(corner if own_tag else QRectF(), hand, ()), *others),
        plates=tuple(plates),
        title=title,
        count=count,
        goal=goal,
        message=QRectF() if card else column,
        summary=column if card else QRectF(),
        boneyard=QRectF() if card or own_tag or contents.pass_offered else corner,
        boneyard_poses=boneyard_poses(corner, contents.boneyard, ratio),
        pass_button=pass_button,
    )


def _scales(size: QSizeF, contents: Contents, least: QSizeF) -> tuple[float, float]:
    scale = min(1, max(times(size, NARROW), times(size, LOW)))
    grown = min(times(size, QSizeF(720, 580)), 1.2)
    return scale, max(grown, text_scale(contents, scale, max(scale, times(size, least))))


def _hand_half(table: QRectF, scale: float) -> float:
    return max(33 * scale, min(table.height() * 0.085 * scale, 45))


def _with_tray(table: QRectF, held: int, scale: float) -> float:
    """The height of a hand with its tray, which takes more rows where there is little width."""
    least = (116 if held > LARGE_HAND else 96) * scale
    height = max(least, min(table.height() * 0.26, least * 1.4))
    return height if table.width() >= LOW.width() else min(height * 1.3, table.height() * 0.36)


def _question_width(asked: Question, contents: Contents, both: float, unit: float) -> float:
    """Share a width between the question and the news, so that they need the least height."""

    def height(width: float) -> float:
        news = message_height(contents.news, contents.prompt, both - width)
        return max(news, question_height(asked, width, unit))

    return min((both * share for share in (0.55, 0.45, 0.65, 0.75, 0.82)), key=height)


def _has_own_tag(contents: Contents) -> bool:
    """Whether the viewer's tag shows. A boneyard that can be drawn from takes its corner."""
    return contents.has_tags and bool(contents.summary or not contents.drawable)


def _cut_other_seats(
    line: QRectF, contents: Contents, scale: float, text: float, ratio: float
) -> list[SeatArea]:
    """Cut the other seats' areas off the top of `line`, in order from the right."""
    hands = contents.hands[1:]
    if contents.board_has_seats:
        return []
    if not contents.has_tags:
        half = (17 if contents.face_up else 14) * scale
        if contents.face_up and not contents.summary:  # They are read as closely as your own.
            half = max(half, min(line.height() / 16, 32))
        row = cut_top(line, max(2 * half, 20 * text), 5 * scale)
        return [counted_hand(row, hands[0], half, 0 if contents.face_up else 20 * text, ratio)]
    half = min(max(16, line.height() / 28), 24) if contents.face_up else min(line.height() / 28, 18)
    half *= scale
    row = cut_top(line, 34 * 1.1 * text + 2 * half, 5 * scale)
    rooms = side_by_side(row, len(hands), 5 * scale)[::-1]
    tag = QSizeF(min(rooms[0].width(), 150 * text), 34 * text)
    return [
        named_hand(room, held, half, tag, ratio) for room, held in zip(rooms, hands, strict=True)
    ]
