"""In any game, position, size and language: nothing is covered or cut, and tiles never shrink.

`python -m tests.view.table.test_any_table N` tries N seeds, and counts what it finds.
"""

import operator
import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QApplication

from dominoes.app.language import use_language
from dominoes.model.play.moves import Play
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.records import read_record
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.open_ends import Ghost
from dominoes.view.table.line_board import LineBoard
from dominoes.view.table.paint.lettering import system_text_size
from dominoes.view.table.paint.plates import marker_size, paint_marker, paint_pill
from dominoes.view.table.paint.seat_plates import Nameplate, paint_seat_tag
from dominoes.view.table.table_view import TableView
from dominoes.view.theme import Look
from dominoes.view.train.paint import paint_locomotive, paint_number
from dominoes.viewdata.snapshot import Question
from tests.support import FAULTS, any_rules, random_positions
from tests.view.table.snapshots import QUESTION, snapshot_of

# Tables, which are about 64 px lower than their windows.
LEAST = [(360, 496), (640, 296)]
USUAL = [*LEAST, (800, 436), (900, 716), (1180, 716), (1598, 806), (1920, 1016)]
BESIDE_A_CHANGE_OF_SHAPE = [(599, 539), (819, 539), (819, 700), (1039, 700), (1300, 539)]
ROOM_FOR_ALL_TEXT = (1100, 640)  # With a system font of 12 px.
LONG_HINT = (
    "Play 4-3 on the 4. Both ends then show 3, and Jack drew on a 3, so he may have none. "
    "You can see five of the seven 3s, and you keep 2-1, which is your only 1."
)


def position(chance):
    rules = any_rules(chance.choice([*RULE_SETS.values(), RULE_SETS["train"]]), chance.random())
    matches = []
    for match in random_positions(rules, chance.randrange(10**6)):
        matches.append(match)
        if match.round.public.is_over:
            break
    own = [each for each in matches[:-1] if each.round.public.mover == 0]
    match = chance.choice(chance.choice((own or matches, own or matches, matches, matches[-1:])))
    snapshot = snapshot_of(match, chance.choice(("", "", "Guillermina")))
    snapshot = replace(snapshot, counts_unseen=snapshot.moves_made % 3 > 0)
    if snapshot.summary and chance.random() < 0.5:
        card = replace(snapshot.summary, verdict=LONG_HINT[:80], next_step=LONG_HINT[:18])
        return replace(snapshot, summary=card)
    if snapshot.choices and chance.random() < 0.3:
        snapshot = replace(snapshot, news=LONG_HINT, prompt="")
        asked = QUESTION if snapshot.moves_made % 2 else None
        return replace(snapshot, hint=chance.choice(snapshot.choices), question=asked)
    guide = Question(LONG_HINT, QUESTION.offers[:1])
    asked = None if snapshot.summary else chance.choice((QUESTION, guide, *[None] * 8))
    return replace(snapshot, question=asked)


def any_size(chance):
    least = chance.choice(LEAST)
    free = least[0] + int(1500 * chance.random() ** 2), least[1] + int(800 * chance.random() ** 2)
    return chance.choice(
        (free, free, chance.choice(USUAL), chance.choice(BESIDE_A_CHANGE_OF_SHAPE))
    )


def opened(snapshot, size):
    table = TableView(snapshot)
    table.set_style(ThemeName.GREEN, Faces.PIPS, Speed.NONE)
    table.resize(*size)
    table.show()
    if playable := table.selection.playable:
        tile = max(playable, key=lambda tile: len(table.selection.ends_for(tile)))
        table.selection.lifted, table.selection.current = tile, table.selection.ends_for(tile)[0]
        table.refresh()
    return table


def shown(table, kind):
    return [item for item in table.scene().items() if isinstance(item, kind) and item.isVisible()]


def text_faults(table, size):
    found, draw = [], QPainter.drawText
    least = (length * system_text_size() / 12 for length in ROOM_FOR_ALL_TEXT)
    has_room = all(map(operator.ge, size, least))

    def check(painter, box, flags, text):
        needed = QFontMetricsF(painter.font()).boundingRect(box, flags, text)
        pixels = painter.font().pixelSize()
        if text.endswith("…") and not any(text in words for words in known):
            found.append(f"cut: {paint.__name__} {text}")
        elif needed.width() > box.width() + 1 or needed.height() > box.height() + pixels / 4:
            found.append(f"out of its box: {paint.__name__} {text}")
        elif has_room and pixels < system_text_size():
            found.append(f"small: {paint.__name__} {text} {pixels}")
        draw(painter, box, flags, text)

    snapshot = table.snapshot
    known = [snapshot.news, snapshot.prompt, *(seat.turn for seat in snapshot.seats)]
    with patch.object(QPainter, "drawText", check):
        for decal in shown(table, Decal):
            (pixels, look, paint, details, named), decal._painted = decal._painted, None
            decal.draw(QRectF(decal.pos(), QSizeF(pixels)), look, paint, *details, **named)
    return found


def cover_faults(table):
    def painted_by(*painters):
        return [decal for decal in shown(table, Decal) if decal._painted[2] in painters]

    def overlap(one, other):
        return one.adjusted(1, 1, -1, -1).intersects(other)

    def ring(decal):
        box = decal.sceneBoundingRect()
        inset = (box.width() - marker_size(box.width())) / 2
        return box.adjusted(inset, inset, -inset, -inset)

    plan, found = table.plan, []
    numerals, markers = painted_by(paint_marker, paint_number), painted_by(paint_locomotive)
    if not plan.snapshot.summary and len(numerals) < len(plan.snapshot.open_ends):
        found.append("covered: an end has no numeral")
    message, question = plan.zones.message, plan.zones.question
    if plan.snapshot.question and not (message and question and not overlap(message, question)):
        found.append("covered: the message by a question")
    for ghost in shown(table, Ghost):
        box = ghost.sceneBoundingRect()
        if any(one.zValue() <= ghost.zValue() and overlap(box, ring(one)) for one in numerals):
            found.append("covered: a numeral by the ghost")
        if any(not one.opacity() or overlap(box, one.sceneBoundingRect()) for one in markers):
            found.append("covered: a marker by the ghost")
    plays = (move for move in plan.snapshot.choices if isinstance(move, Play))
    tiles = [*plan.laid_rects.values(), *(plan.landing(*play).rect for play in plays)]
    tiles += map(ring, (*numerals, *markers))
    if any(overlap(label.rect, other) for label, other in product(plan.played_by, tiles)):
        found.append("covered: a tile or an end by a name")
    pills = (pill.sceneBoundingRect() for pill in painted_by(paint_pill))
    if any(overlap(pill, ring(numeral)) for pill, numeral in product(pills, numerals)):
        found.append("covered: a numeral by a label")
    counts = table.board.unseen.pills.values() if isinstance(table.board, LineBoard) else ()
    for count in filter(Decal.isVisible, counts):
        others = [
            *shown(table, Ghost),
            *(one for one in painted_by(paint_pill) if one is not count),
        ]
        boxes = [*plan.laid_rects.values(), *(one.sceneBoundingRect() for one in others)]
        if any(overlap(count.sceneBoundingRect(), box) for box in boxes):
            found.append("covered: a tile or a label by an unseen count")
    return found


def halves(plan):
    hands = {
        f"hand {min(seat, 1)}": area for seat, area in enumerate(plan.zones.seats) if area.tiles
    }
    return {"played": plan.half} | {
        name: area.poses[0].half for name, area in hands.items() if area.poses
    }


def growth_faults(table, size, chance):
    more = [chance.choice((0, 1, chance.randint(2, 90), chance.randint(90, 700))) for _ in size]
    larger = QSizeF(size[0] + more[0], size[1] + more[1])
    before, found = halves(table.plan), []
    for way, previous in (("afresh", None), ("resized", table.plan)):
        look = table.table_scene.look
        after = halves(table.board.plan(table.snapshot, larger, look, previous, None))
        found += [
            f"shrinks {way}: {name} from {half} to {after[name]} at {larger.toTuple()}"
            for name, half in before.items()
            if after[name] < half
        ]
    return found


def faults(seed):
    chance = random.Random(seed)
    use_language(chance.choice(("en", "es")))
    usual, font = QApplication.font(), QApplication.font()
    font.setPixelSize(chance.choice((12, 12, 13, 15)))
    QApplication.setFont(font)
    snapshot, found = position(chance), []
    for size in (any_size(chance) for _ in range(4)):
        table = opened(snapshot, size)
        each = text_faults(table, size) + cover_faults(table) + growth_faults(table, size, chance)
        found += [
            f"{fault} [seed {seed}, {snapshot.title}, {size}, {font.pixelSize()} px]"
            for fault in each
        ]
        table.close()
    use_language("en")
    QApplication.setFont(usual)
    return found


@pytest.mark.parametrize("seed", range(24))
def test_any_table_is_clear(qapp, seed):
    assert faults(seed) == []


@pytest.mark.parametrize("players", [4, 8])
def test_a_question_leaves_the_message_readable_in_mexican_train(qapp, players):
    match = next(random_positions(RULE_SETS["train"].with_house({"players": players}), 1))
    snapshot = replace(snapshot_of(match), news=LONG_HINT, question=QUESTION)
    for size in USUAL:
        table = opened(snapshot, size)
        assert text_faults(table, size) + cover_faults(table) == []


def test_an_openers_count_keeps_its_tile_sign_and_a_short_mark_on_a_narrow_tag(qapp):
    image, plate = QImage(96, 36, QImage.Format.Format_RGB32), Nameplate("You", "", "#fff", True)
    sign = patch("dominoes.view.table.paint.seat_plates._paint_tile_sign")
    mark = patch("dominoes.view.table.paint.seat_plates._paint_opener_mark")
    with sign as painted, mark as marked, QPainter(image) as painter:
        paint_seat_tag(painter, QRectF(image.rect()), Look().theme, plate, 9, ("Opened", "1st"), ())
    assert painted.called and "1st" in marked.call_args.args


@pytest.mark.parametrize("name", ["You", "Marta"])
def test_the_openers_mark_never_cuts_a_name_short(qapp, name):
    image, plate = QImage(140, 36, QImage.Format.Format_RGB32), Nameplate(name, "", "#fff", True)
    with patch.object(QFontMetricsF, "elidedText", return_value="") as cut, QPainter(image) as pen:
        for width, height, mark in product(range(76, 140), (22, 28.4, 36), ("Opened", "Salió")):
            paint_seat_tag(pen, QRectF(0, 0, width, height), Look().theme, plate, 7, (mark,), ())
    assert not cut.called


@pytest.mark.parametrize("game", ["draw", "partners", "train"])
def test_an_absence_is_written_on_a_plate_of_any_size(qapp, game):
    snapshot = snapshot_of(next(random_positions(RULE_SETS[game], 1)))
    you, other, *rest = snapshot.seats
    snapshot = replace(snapshot, seats=(you, replace(other, away="No server"), *rest))
    for size in (*LEAST, (795, 636), (1180, 716)):
        with patch("dominoes.view.table.paint.seat_plates.write") as write:
            opened(snapshot, size).grab()
        assert any("No server" in call.args[2] for call in write.call_args_list), size


def test_fives_for_three_keeps_its_names_and_free_draws_in_a_small_window(qapp):
    snapshot = snapshot_of(read_record(FAULTS / "crowded-names.json").match)
    low, narrow = opened(snapshot, (640, 296)), opened(snapshot, (360, 496))
    assert {label.text for label in low.plan.played_by} == {"You", "Jack", "Rosa"}
    assert narrow.table_scene.scores[0].plate.details[0].note == "3 free draws"


if __name__ == "__main__":
    app, kinds = QApplication([]), Counter()
    for fault in (fault for seed in range(int(sys.argv[1])) for fault in faults(seed)):
        print(fault)
        kinds[fault.partition(":")[0]] += 1
    print(dict(kinds))
