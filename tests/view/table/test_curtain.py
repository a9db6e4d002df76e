"""Between two people's turns nothing of a hand is left to see or hear."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dominoes.model.play.moves import Play
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.rules import FIVES, PARTNERS
from dominoes.viewdata.snapshot import Offer
from tests.view.table.snapshots import first, shared_snapshot, spoken_parts


def handing_over(show, rules, speed=Speed.NORMAL):
    before = first(
        rules,
        lambda state: (
            len(state.public.turns) > 3
            and state.to_move == 0
            and isinstance(state.legal_moves[0], Play)
        ),
    )
    area = show(shared_snapshot(before, 0), (1200, 620))
    area.table.set_style(ThemeName.GREEN, Faces.PIPS, speed)
    area.show_notes(True)
    QTest.qWait(1)
    area.table.remark(area.reader.hand())
    after = before.play(before.round.legal_moves[0])
    area.show_snapshot(shared_snapshot(after, 1, curtained=True))
    return area, after


@pytest.mark.parametrize("rules", [FIVES, PARTNERS])
def test_every_hand_is_gone_at_once(show, rules):
    area, match = handing_over(show, rules)
    scene = area.table.table_scene
    held = [item for item in scene.tiles.items if item not in scene.tiles.line]
    assert scene.animating
    assert not any(item.face_up or item.tile or item.pose != item.goal for item in held)
    assert all(ghost.pixmap().isNull() for ghost in area.table.board.ends.ghosts.values())
    assert not any(decal.details for decal in area.table.board.counts.sums)
    words = "; ".join([*spoken_parts(area), *scene.message.details[:2], area.said[-1]])
    named = {f"{high}-{low}" for high, low in re.findall(r"\b([0-6])[ -]([0-6])\b", words)}
    assert named == {str(tile) for tile in match.round.public.table.tiles}
    assert "<b>Bo" in area.said[-1]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.NONE])
def test_a_second_enter_does_not_lift_the_curtain_as_it_falls(show, speed):
    area, match = handing_over(show, FIVES, speed)
    scene, taken = area.table.table_scene, []
    area.table.offer_taken.connect(taken.append)
    QTest.keyClick(area.windowHandle(), Qt.Key.Key_Return)
    assert not taken
    area.table.recent_input.stop()
    QTest.keyClick(area.windowHandle(), Qt.Key.Key_Return)
    assert taken == [Offer.READY]
    area.show_snapshot(shared_snapshot(match, 1))
    scene.finish_animations()
    assert not scene.text_items.curtain.isVisible()
    assert {item.tile for item in scene.tiles.hand} == set(match.round.hands[1])
    assert all(item.face_up and item.opacity() == 1 for item in scene.tiles.hand)
