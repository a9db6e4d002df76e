"""What the table shows of a snapshot, and how its questions are answered."""

from dataclasses import replace
from itertools import islice, pairwise

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest

from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.table import SHORT_SIDES
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import BLOCK, DRAW, FIVES, PARTNERS, TRAIN
from dominoes.view.table.items.tile_item import Ring, TileItem
from dominoes.viewdata.snapshot import Offer
from tests.support import case, random_positions
from tests.view.table.snapshots import QUESTION, first, snapshot_of, spoken_parts

Key = Qt.Key


def test_four_seats_show_their_tiles_turn_opener_and_passes(show):
    match = first(PARTNERS, lambda state: state.to_move == 3 and state.public.passed_on(2))
    state, area = match.round, show(snapshot_of(match))
    scene, plan = area.table.table_scene, area.table.plan
    for seat, display in enumerate(scene.seats):
        plate, count, opened, passed_on = display.tag.details
        assert (count, len(scene.tiles.seats[seat])) == (len(state.hands[seat]),) * 2
        assert (plate.active, bool(opened)) == (seat == 3, seat == state.public.opener)
        assert set(passed_on) == state.public.passed_on(seat)
    south, east, north, west = (plan.area_of(seat).tiles.center() for seat in range(4))
    assert west.x() < north.x() < east.x() and north.y() <= east.y() < south.y()
    plays = [turn for turn in state.public.turns if isinstance(turn.move, Play)][-3:]
    names = {turn.move.tile: plan.snapshot.seats[turn.seat].name for turn in plays}
    assert {tile: pill.details[0] for tile, pill in scene.played_by.pills.items()} == names
    assert sum("Passed on" in part and "partner" in part for part in spoken_parts(area)) == 1


def test_each_tile_comes_from_its_own_seat_and_a_pass_shows_there(show):
    positions = random_positions(PARTNERS, 2)
    area, passes = show(snapshot_of(next(positions))), 0
    scene = area.table.table_scene
    for match in positions:
        held = [list(items) for items in scene.tiles.seats]
        area.show_snapshot(snapshot_of(match))
        scene.finish_animations()
        if match.round.public.is_over:
            break
        turn = match.round.public.turns[-1]
        if turn.move is not Action.PASS:
            assert scene.tiles.line[-1] in held[turn.seat]
        elif turn.seat:
            passes += 1
            assert scene.seats[turn.seat].passing.pill.isVisible()
    shown = [{item.tile for item in items if item.face_up} for items in scene.tiles.seats]
    assert passes and shown == list(map(set, match.round.hands))


def test_a_play_shows_its_count_and_lights_the_halves_that_count(show):
    area = show(snapshot_of(case("fives-both-long-sides").rewound(1, 2)))
    table, counts = area.table, area.table.board.counts
    table.activate(Tile(4, 1))
    while table.selection.current is not End.RIGHT:
        QTest.keyClick(area.windowHandle(), Key.Key_Right)
    assert "6 + 1 + 4 + 4 = 15" in [pill.details[0] for pill in counts.sums if pill.details]
    assert "Makes the count 15, which scores." in spoken_parts(area)
    plan = table.plan
    six, one, spinner = plan.counted_halves(Play(Tile(4, 1), End.RIGHT))
    assert sum(light.isVisible() for light in counts.lights) == 3
    assert spinner == plan.laid_rect(Tile(4, 4))
    assert six.topLeft() == plan.laid_rect(Tile(6, 4)).topLeft() and six.width() == plan.half
    assert one.bottomRight() == plan.landing(Tile(4, 1), End.RIGHT).rect.bottomRight()


@pytest.mark.parametrize("free", SHORT_SIDES)
def test_the_spinners_free_half_stays_lit_when_the_round_is_over(show, free):
    def is_half_covered(state):
        table = state.public.table
        bare = [end for end in SHORT_SIDES if table.spinner and table.tips[end][0] == table.spinner]
        return state.outcome and bare == [free]

    match = first(FIVES, is_half_covered)
    table, plan = match.round.public.table, show(snapshot_of(match)).table.plan
    spinner = plan.laid_rect(table.spinner).center()
    cover = plan.laid_rect(next(each.tile for each in table.laid if each.end in SHORT_SIDES))
    lit = min(plan.counted_halves(), key=lambda half: (half.center() - spinner).manhattanLength())
    assert QPointF.dotProduct(lit.center() - spinner, cover.center() - spinner) < 0


def test_a_count_keeps_off_the_goal(show):
    def opened(state):
        plays = [move for move in state.legal_moves if isinstance(move, Play)]
        return state.to_move == 0 and len(state.public.turns) == 1 and len(plays) > 3

    snapshot = replace(snapshot_of(first(FIVES, opened)), goal="Score fives.")
    table = show(snapshot, (1180, 722)).table
    pills = [pill for pill in table.board.counts.sums if pill.isVisible()]
    assert len(pills) == 4 and not table.plan.goal.isEmpty()
    assert not any(table.plan.goal.intersects(pill.sceneBoundingRect()) for pill in pills)


def test_each_seat_shows_its_free_draws(show):
    def drew(state):
        return state.to_move is not None and state.public.free_draws_left(1) == 1

    match = first(FIVES.with_house({"free_draws": 3}), drew)
    scores = show(snapshot_of(match)).table.table_scene.scores
    left = [match.round.public.free_draws_left(seat) for seat in range(2)]
    assert [int(score.plate.details[0].note.split()[0]) for score in scores] == left


@pytest.mark.parametrize(
    ("rules", "faint"), [(DRAW, 0), (DRAW.with_house({"reserve": 2}), 2), (BLOCK, 14)]
)
def test_tiles_that_cannot_be_drawn_are_faint(show, rules, faint):
    table = show(snapshot_of(next(random_positions(rules, 1)))).table
    pile = table.table_scene.tiles.boneyard
    assert [item.opacity() < 1 for item in pile] == [False] * (14 - faint) + [True] * faint
    assert (Action.DRAW in table.plan.targets()) == (faint < 14)


def test_a_question_is_reached_by_tab_and_leaves_enter_to_the_play(show):
    snapshot = snapshot_of(case("no-double-dealt"))
    area, heard = show(snapshot), []
    for signal in (area.table.move_chosen, area.table.offer_taken):
        signal.connect(heard.append)
    area.table.hurried.connect(lambda: heard.append("hurry"))

    def press(*keys):
        for key in keys:
            QTest.keyClick(area.windowHandle(), key)
        return heard.pop()

    area.show_snapshot(replace(snapshot, question=QUESTION))
    assert area.said == ["Lift the limit? Press Tab to answer."]
    assert isinstance(press(Key.Key_Return), Play)
    assert press(Key.Key_Tab, Key.Key_Return) is Offer.ACCEPT
    assert press(Key.Key_Tab, Key.Key_Tab, Key.Key_Return) is Offer.DECLINE
    assert press(Key.Key_Tab, Key.Key_Escape) is Offer.DECLINE
    assert isinstance(press(Key.Key_Return), Play)
    area.show_snapshot(replace(snapshot, question=QUESTION, choices=()))
    assert press(Key.Key_Return) == "hurry"


def test_a_bad_move_does_not_glow_like_the_best(show):
    snapshot = snapshot_of(case("no-double-dealt"))
    area, play, pens = show(snapshot), snapshot.choices[0], []
    scene = area.table.table_scene
    for fault in (False, True):
        area.show_snapshot(replace(snapshot, hint=play, hint_is_fault=fault))
        scene.finish_animations()
        item = next(item for item in scene.tiles.hand if item.tile == play.tile)
        pens += [child.pen() for child in item.childItems() if isinstance(child, Ring)]
    best, bad = pens
    assert best.color() != bad.color() and best.style() != bad.style()


def test_the_words_follow_the_system_font(show, qapp):
    area, usual = show(snapshot_of(case("no-double-dealt")), (1180, 720)), qapp.font()
    before = area.table.plan.zones
    qapp.setFont(QFont(usual.family(), 18))
    try:
        qapp.processEvents()
        after = area.table.plan.zones
    finally:
        qapp.setFont(usual)
    assert after.unit > 1.2 * before.unit and after.hand.poses[0].half == before.hand.poses[0].half


def test_the_words_and_the_count_wait_for_the_tile(show):
    before, after = (snapshot_of(case("fives-both-long-sides").rewound(1, n)) for n in (2, 3))
    area = show(before)
    area.show_notes(True)
    scene = area.table.table_scene

    def told():
        words = scene.text_items.count.details[0], scene.message.details[0]
        return *words, scene.scores[0].shown, area.notes.moves.topLevelItemCount()

    area.show_snapshot(before)
    area.show_snapshot(after)
    assert scene.tiles.moving() and told() == (before.count, before.news, 0, 2)
    scene.finish_animations()
    assert told() == (after.count, after.news, 15, 3)


def test_the_count_stays_lit_and_an_end_that_does_not_count_looks_different(show):
    table = show(snapshot_of(case("full-cross").rewound(1, 9))).table
    assert table.snapshot.count == "1 + 6 = 7" and not table.snapshot.choices
    assert sum(light.isVisible() for light in table.board.counts.lights) == 2
    counts = {end: marker.details[2] for end, marker in table.board.ends.markers.items()}
    assert counts == {End.LEFT: False, End.RIGHT: False, End.UP: True, End.DOWN: True}
    assert "Left end: 5, not counted" in spoken_parts(table)


def test_a_bonus_is_called_out_on_the_table(show):
    *_, before, after = map(snapshot_of, case("larger/capicua").positions())
    area = show(before)
    area.show_snapshot(after)
    area.table.table_scene.finish_animations()
    (flash,) = area.table.table_scene.calls.flashes.values()
    assert flash.pill.isVisible() and flash.pill.details[0] == "Capicúa +25"


def test_a_long_call_hides_no_tile_on_a_small_table(show):
    *_, before, after = map(snapshot_of, case("larger/chuchazo-in-round-one").positions())
    table = show(before, (640, 300)).table
    table.show_snapshot(after)
    table.table_scene.finish_animations()
    (flash,) = table.table_scene.calls.flashes.values()
    spot = flash.pill.sceneBoundingRect()
    assert flash.pill.isVisible() and not any(map(spot.intersects, table.plan.taken))


@pytest.mark.parametrize("size", [(886, 727), (800, 440)])
def test_points_called_out_make_way_for_a_hints_ghost_and_sum(show, size):
    positions = list(islice(random_positions(FIVES, 3), 120))
    table, kept = show(snapshot_of(positions[0]), size).table, 0
    scene = table.table_scene
    for before, match in pairwise(positions):
        if match.round.to_move != 0 or not (after := snapshot_of(match)).calls:
            continue
        for play in match.round.view(0).plays:
            for snapshot in (snapshot_of(before), after, replace(after, hint=play)):
                table.show_snapshot(snapshot)
                scene.finish_animations()
            labels = [
                table.plan.landing(*play).rect,
                table.board.counts.sums[0].sceneBoundingRect(),
            ]
            for pill in (flash.pill for flash in scene.calls.flashes.values()):
                assert not any(map(pill.sceneBoundingRect().intersects, labels))
                kept += pill.isVisible()
    assert kept


def test_in_teams_your_free_draws_show_and_no_count_lies_under_a_name(show):
    rules = FIVES.with_house({"players": 4, "teams": True, "free_draws": 3})

    def answers_the_opening(state):
        return len(state.public.turns) == 1 and state.to_move == 0 and len(state.legal_moves) > 4

    table = show(snapshot_of(first(rules, answers_the_opening)), (1366, 710)).table
    assert table.table_scene.scores[0].plate.details[0].note == "3 free draws"
    sums = [pill.sceneBoundingRect() for pill in table.board.counts.sums if pill.isVisible()]
    (name,) = table.plan.played_by
    assert len(sums) == 4 and not any(map(name.rect.intersects, sums))


def test_another_game_may_arrive_while_a_tile_is_in_the_air(show):
    before, after = (snapshot_of(case("full-cross").rewound(1, n)) for n in (1, 2))
    area, trains = show(before), snapshot_of(next(random_positions(TRAIN, 1)))
    area.show_snapshot(after)
    area.show_snapshot(trains)
    scene = area.table.table_scene
    scene.finish_animations()
    assert len(scene.tiles.items) == 91 and scene.message.details[1] == trains.prompt
    area.show_snapshot(before)
    scene.finish_animations()
    assert sum(item.opacity() > 0 for item in scene.items() if isinstance(item, TileItem)) == 28


@pytest.mark.parametrize(("rules", "face_up"), [(TRAIN, False), (PARTNERS, True)])
def test_a_pass_hides_no_face_and_ends_with_that_seats_next_move(show, rules, face_up):
    positions = random_positions(rules, 2)
    area, calls = show(snapshot_of(next(positions), face_up=face_up), (700, 620)), 0
    scene = area.table.table_scene
    for match in islice(positions, 70):
        area.show_snapshot(snapshot_of(match, face_up=face_up))
        scene.finish_animations()
        faces = [item.pose.rect for item in scene.tiles.items if item.face_up and item.opacity()]
        latest = {turn.seat: turn.move for turn in match.round.public.turns}
        for seat in scene.seats:
            if (pill := seat.passing.pill).isVisible():
                calls += 1
                assert latest[seat.seat] is Action.PASS
                assert not any(map(pill.sceneBoundingRect().intersects, faces))
    assert bool(calls) != face_up
