"""Whatever the window and the position, nothing overlaps, leaves the table or gets too small."""

from itertools import combinations
from statistics import median

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.controller.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.game import Game
from dominoes.model.play.players import against
from dominoes.model.rules import DRAW, FIVES
from dominoes.view.table.plan import Plan
from tests.support import CASES, GAMES_FOR_TWO, case, random_match

BARS = 64  # The menu bar and the toolbar, at their tallest.
SIZES = [(360, 560), (360, 2160), (819, 560), (820, 560), (1280, 800), (3840, 560), (3840, 2160)]


def plan_of(match, width, height, ratio=1, previous=None):
    snapshot = Snapshots().of(Game(match, against(Level.EASY)))
    return Plan.of(snapshot, QSizeF(width, height - BARS), ratio, previous)


def check(plan, width, height):
    zones, snapshot = plan.zones, plan.snapshot
    line = [plan.pose(placement).rect for placement in plan.layout.tiles.values()]
    hand = [plan.targets()[tile] for tile in snapshot.hand]
    furniture = [*zones.plates, zones.title, zones.count, zones.jack_badge, zones.message]
    furniture += [zones.boneyard, zones.summary]
    furniture += [zones.pass_button] if "pass" in snapshot.choices else []
    rects = [*line, *hand, *(pose.rect for pose in zones.jack_poses), *furniture]
    rects = [rect.adjusted(0.01, 0.01, -0.01, -0.01) for rect in rects if not rect.isEmpty()]
    assert all(QRectF(QPointF(), QSizeF(width, height - BARS)).contains(rect) for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].intersects(pair[1])]
    assert plan.half >= 14
    assert all(pose.half >= 28 for pose in zones.hand_poses)


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.json")))
def test_the_worked_cases_fit_every_shape(name):
    match = case(name)
    for size in SIZES:
        check(plan_of(match, *size), *size)


@settings(max_examples=25)
@given(
    rules=st.sampled_from(list(GAMES_FOR_TWO.values())),
    seed=st.integers(0, 999),
    size=st.tuples(st.integers(360, 3840), st.integers(560, 2160)) | st.sampled_from(SIZES),
    ratio=st.sampled_from([1, 1.25, 1.5, 2]),
)
@example(rules=FIVES, seed=1, size=(360, 560), ratio=1.25)
def test_random_matches_fit_move_after_move(rules, seed, size, ratio):
    plan = None
    for match in list(random_match(rules, seed, 40).positions())[-45:]:
        plan = plan_of(match, *size, ratio, plan)
        check(plan, *size)


def test_an_ordinary_round_of_draw_has_large_tiles():
    before_the_end = [random_match(DRAW, seed, 10).rewound(1, -1) for seed in range(15)]
    assert median(plan_of(match, 1280, 800).half for match in before_the_end) >= 40
