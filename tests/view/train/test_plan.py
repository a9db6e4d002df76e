"""Nothing overlaps, and the ends stay readable, in any position at any size."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import End
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import RULE_SETS
from dominoes.view.theme import Look
from dominoes.view.train import arranging
from dominoes.view.train.plan import Fold, TrainPlan
from dominoes.viewdata.snapshot import Offer, Question
from tests.support import case, random_positions

pytestmark = pytest.mark.usefixtures("qapp")

SMALL, LARGE = QSizeF(640, 300), QSizeF(1366, 710)  # The tables of 640x360 and 1366x768.
SIZES = (SMALL, LARGE, QSizeF(360, 300), QSizeF(380, 640), QSizeF(830, 490), QSizeF(2560, 1380))
HARD_CASES = ("six-players-late", "large-hand", "long-mexican-train")
QUESTION = Question("Is it?", ((Offer.ACCEPT, "Yes"), (Offer.DECLINE, "No")))


def snapshot_of(match, links=0, **options):
    seated = SeatedMatch(match, against(Level.EASY, match.rules.seats))
    return Snapshots().of(
        SeatedView.of(replace(seated, chains=match.round.hands[0][:links]), **options)
    )


@cache
def hard_case(name):
    return case(f"train/{name}")


def parts_of(plan):
    zones, found = plan.zones, {"station": plan.station}
    found |= {name: getattr(zones, name) for name in ("message", "question", "summary")}
    found |= {"boneyard": zones.boneyard, "pass": zones.pass_button}
    found |= {
        key: rect for key, (_, rect) in plan.buttons.items() if zones.tray_buttons.intersects(rect)
    }
    if not (plan.opened and plan.snapshot.summary):
        found |= {tile: pose.rect for tile, pose in plan.hand_poses().items()}
    for end, lane in plan.lanes.items():
        found |= {tile: pose.rect for tile, pose in lane.poses.items()}
        found |= {
            (end, name): getattr(lane, name) for name in ("plate", "fold", "number", "marker")
        }
        if end is not plan.snapshot.own_lane.end:
            found |= {(end, index): pose.rect for index, pose in enumerate(lane.held)}
    return {name: rect.adjusted(0.5, 0.5, -0.5, -0.5) for name, rect in found.items() if rect}


def check(plan, size):
    parts, table = parts_of(plan), QRectF(QPointF(), size)
    assert [name for name, rect in parts.items() if not table.contains(rect)] == []
    assert [(a, b) for a, b in combinations(parts, 2) if parts[a].intersects(parts[b])] == []
    for lane in plan.snapshot.lanes:
        layout = plan.lanes[lane.end]
        shown = [laid.tile for laid in lane.laid[len(lane.laid) - len(layout.poses) :]]
        assert list(layout.poses) == shown
        assert layout.track.adjusted(-1, -1, 1, 1).contains(layout.number | layout.marker)
        if not plan.opened:
            assert bool(shown) == bool(lane.laid)
            assert (Fold(lane.end) in plan.targets()) == (len(shown) < len(lane.laid))


@pytest.mark.parametrize("players", [2, 3, 4, 6, 8])
def test_nothing_overlaps_in_a_random_round(players):
    chance = random.Random(players)
    rules = RULE_SETS["train"].with_house(
        {"players": players, "set": chance.choice((9, 12)) if players <= 6 else 12}
    )
    positions = list(random_positions(rules, players, target=1))
    for match in (positions[0], *chance.sample(positions, 6), positions[-1]):
        links = chance.randint(0, len(match.round.hands[0]))
        snapshot = snapshot_of(match, links, face_up=chance.random() < 0.2)
        snapshot = replace(snapshot, question=chance.choice((None, None, QUESTION)))
        for size in (*SIZES, QSizeF(chance.randint(360, 1500), chance.randint(300, 900))):
            opened = chance.choice((None, None, None, chance.choice(snapshot.lanes).end))
            look = Look(pixel_ratio=chance.choice((1, 1.5, 2)), text_size=chance.choice((12, 18)))
            check(TrainPlan.of(snapshot, size, look, opened), size)


@pytest.mark.parametrize("name", HARD_CASES)
@pytest.mark.parametrize(("size", "least"), [(SMALL, 20), (LARGE, 30)])
def test_the_hard_cases_can_be_read_however_much_is_planned(name, size, least):
    match = hard_case(name)
    for links in range(0, len(match.round.hands[0]) + 1):
        plan = TrainPlan.of(snapshot_of(match, links), size, Look())
        check(plan, size)
        assert min(pose.half for pose in plan.hand_poses().values()) >= least
        assert plan.half >= least + 4


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_an_opened_train_shows_every_tile_and_the_other_ends(size):
    snapshot = snapshot_of(hard_case("long-mexican-train"))
    plan = TrainPlan.of(snapshot, size, Look(), End.MEXICAN)
    check(plan, size)
    assert len(plan.lanes[End.MEXICAN].poses) == 50
    assert min(lane.number.width() for lane in plan.lanes.values()) >= 17


@pytest.mark.parametrize("count", [7, 8])
@pytest.mark.parametrize(
    ("size", "least"), [(QSizeF(1180, 716), 34), (QSizeF(800, 436), 26), (SMALL, 22)]
)
def test_seven_and_eight_lanes_can_be_read(count, size, least):
    snapshot = snapshot_of(hard_case("six-players-late"))
    spare = replace(snapshot.lane(End.MEXICAN), end=End.LEFT, laid=())
    plan = TrainPlan.of(replace(snapshot, lanes=(spare, *snapshot.lanes)[-count:]), size, Look())
    check(plan, size)
    assert len(plan.lanes) == count and plan.half >= least


def test_a_dragged_tile_goes_where_it_is_dropped():
    snapshot = snapshot_of(hard_case("large-hand"), links=4)
    plan = TrainPlan.of(snapshot, LARGE, Look())
    poses = plan.hand_poses()
    first, *_, spare = snapshot.hand
    linked = plan.dropped_at(spare, poses[snapshot.hand[2]].rect.center())
    assert arranging.chained(linked) == (*snapshot.hand[:2], spare, *snapshot.hand[2:4])
    aside = plan.dropped_at(first, QPointF(LARGE.width(), poses[spare].y))
    assert aside.order == (*snapshot.hand[1:], first)
    assert len(aside.chain) == 3
    for tile, pose in poses.items():
        assert plan.dropped_at(tile, pose.rect.center()) == snapshot.arrangement


def test_a_name_lies_in_its_own_lane_and_by_its_own_tile():
    labels = 0
    for name in (
        "customs/eight-players-late",
        "train/six-players-late",
        "train/long-mexican-train",
    ):
        snapshot = snapshot_of(case(name))
        for size in (*SIZES, QSizeF(800, 440), QSizeF(1180, 720)):
            plan = TrainPlan.of(snapshot, size, Look())
            for label in plan.played_by:
                (lane,) = (lane for lane in plan.lanes.values() if label.tile in lane.poses)
                own = plan.laid_rect(label.tile)
                assert lane.track.contains(label.rect)
                assert own.left() < label.rect.center().x() < own.right()
                labels += 1
    assert labels


@pytest.mark.parametrize("name", ["large-hand", "long-mexican-train"])
@pytest.mark.parametrize("size", [QSizeF(1180, 946), QSizeF(764, 646), QSizeF(520, 446)])
def test_hands_that_are_face_up_leave_each_train_its_whole_length(name, size):
    match = hard_case(name)
    down, up = (TrainPlan.of(snapshot_of(match, face_up=up), size, Look()) for up in (False, True))
    check(up, size)
    assert any(lane.held for lane in up.lanes.values())
    for end, lane in up.lanes.items():
        assert lane.track.width() >= down.lanes[end].track.width()
