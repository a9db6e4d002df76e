"""Whatever the window and the position, nothing overlaps, leaves the table or gets too small."""

from dataclasses import replace
from itertools import combinations
from statistics import median

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.model.play.moves import Play
from dominoes.model.rules import DRAW, FIVES, LINE_GAMES, PARTNERS
from dominoes.view.table.layout.line_plan import LinePlan
from dominoes.view.theme import Look
from tests.support import LINE_CASES, any_rules, case, random_match, random_positions
from tests.view.table.snapshots import QUESTION, snapshot_of

pytestmark = pytest.mark.usefixtures("qapp")

BARS = 64  # The menu bar and the toolbar, at their tallest.
SMALL = [(360, 560), (640, 360)]
SIZES = [
    *SMALL,
    (360, 2160),
    (683, 700),
    (819, 604),
    (820, 604),
    (1040, 604),
    (960, 540),
    (1280, 800),
]
SIZES += [(3840, 360), (3840, 2160)]


def plan_of(snapshot, width, height, look=None, previous=None):
    return LinePlan.of(snapshot, QSizeF(width, height - BARS), look or Look(), previous)


def check_apart(plan, width, height):
    zones, snapshot = plan.zones, plan.snapshot
    parts = [*map(plan.laid_rect, plan.layout.tiles), *zones.plates, zones.title, zones.count]
    parts += [zones.message, zones.boneyard, zones.summary, zones.pass_button, zones.question]
    parts += [plan.goal, *(plan.targets()[tile] for tile in snapshot.hand)]
    parts += [label.rect for label in plan.played_by]
    assert "Ja" not in [label.text for label in plan.played_by]
    for area in zones.seats:
        parts += [area.tag, *(pose.rect for pose in area.poses if area is not zones.hand)]
    rects = [rect.adjusted(0.2, 0.2, -0.2, -0.2) for rect in parts if not rect.isEmpty()]
    assert all(QRectF(QPointF(), QSizeF(width, height - BARS)).contains(rect) for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].intersects(pair[1])]
    cards = zones.summary, zones.question
    assert all(any(card.contains(rect) for card in cards) for _, rect in plan.buttons.values())
    if not zones.boneyard.isEmpty():
        assert all(zones.boneyard.contains(pose.rect) for pose in zones.boneyard_poses)


def check(plan, width, height):
    check_apart(plan, width, height)
    assert plan.half >= (12 if plan.snapshot.summary or plan.snapshot.highest > 6 else 14)
    if not plan.snapshot.summary:
        least = 28 if height >= 560 and len(plan.snapshot.hand) <= 20 else 22
        assert all(pose.half >= least for pose in plan.zones.hand.poses)


@pytest.mark.parametrize("name", LINE_CASES)
def test_the_worked_cases_fit_every_shape(name):
    snapshot = snapshot_of(case(name))
    for size in SIZES:
        check(plan_of(snapshot, *size), *size)


@settings(max_examples=14, phases=[Phase.explicit, Phase.generate])  # Shrinking takes minutes.
@given(
    rules=st.sampled_from(list(LINE_GAMES.values())),
    seed=st.integers(0, 999),
    size=st.tuples(st.integers(360, 3840), st.integers(560, 2160))
    | st.tuples(st.integers(640, 1400), st.integers(360, 700))
    | st.sampled_from(SIZES),
    ratio=st.sampled_from([1, 1.25, 1.5, 2]),
    text_size=st.sampled_from([12, 15, 24]),
)
@example(rules=FIVES, seed=1, size=(360, 560), ratio=1.25, text_size=12)
@example(rules=FIVES, seed=2, size=(640, 360), ratio=1, text_size=12)
@example(rules=PARTNERS, seed=180, size=(662, 668), ratio=1.5, text_size=24)
@example(rules=PARTNERS, seed=1, size=(360, 560), ratio=1, text_size=24)
@example(rules=PARTNERS, seed=1, size=(640, 360), ratio=2, text_size=24)
def test_a_random_round_fits_move_after_move(rules, seed, size, ratio, text_size):
    plan, look = None, Look(pixel_ratio=ratio, text_size=text_size)
    for match in random_positions(any_rules(rules, seed), seed):
        plan = plan_of(snapshot_of(match), *size, look, plan)
        check(plan, *size)
        if match.round.public.is_over:
            break


@pytest.mark.parametrize("size", [*SIZES, (360, 360), (360, 460), (400, 420)])
def test_a_question_and_the_fullest_hand_and_boneyard_fit_even_below_the_least_sizes(size):
    positions = list(case("house/twenty-three-in-hand").positions())
    fullest = max(positions, key=lambda match: len(match.round.hands[0]))
    assert (len(positions[0].round.boneyard), len(fullest.round.hands[0])) == (18, 23)
    for match in (positions[0], fullest):
        check_apart(plan_of(replace(snapshot_of(match), question=QUESTION), *size), *size)


@pytest.mark.parametrize("size", SIZES)
def test_a_hand_is_as_large_in_partners_as_in_draw(size):
    dealt = (next(random_positions(rules, 1)) for rules in (PARTNERS, DRAW))
    four, two = (plan_of(snapshot_of(match), *size).zones.hand.poses[0].half for match in dealt)
    assert four == two


def test_an_ordinary_round_of_draw_has_large_tiles():
    before_the_end = [random_match(DRAW, seed, 10).rewound(1, -1) for seed in range(15)]
    assert median(plan_of(snapshot_of(match), 1280, 800).half for match in before_the_end) >= 40


@pytest.mark.parametrize("name", ["longest-line", "full-cross", "spinner-in-mid-line"])
def test_a_review_can_jump_to_the_line_as_it_lay_in_play(name):
    played_on, played = QSizeF(1180, 720), None
    for match in list(case(name).positions())[:-1]:
        played = LinePlan.of(snapshot_of(match), played_on, Look(), played)
    reviewed = LinePlan.of(played.snapshot, QSizeF(900, 640), Look(), None, played_on)
    assert reviewed.layout.tiles == played.layout.tiles


@pytest.mark.parametrize("size", [*SMALL, (1366, 768)])
def test_a_double_nine_line_leaves_room_for_every_landing(size):
    plan = None
    for match in case("larger/cuban-long-line").positions():
        plan = plan_of(snapshot_of(match), *size, previous=plan)
        plays = (move for move in match.round.legal_moves if isinstance(move, Play))
        assert plan.half >= 14 or plan.snapshot.summary
        assert all(plan.felt.contains(plan.landing(*play).rect) for play in plays)


def test_a_name_never_lies_wholly_beside_another_tile_than_its_own():
    names = 0
    for seed in range(12):
        plan = plan_of(snapshot_of(random_match(PARTNERS, seed, 10)), 640, 360)
        for label in plan.played_by:
            own, name, names = plan.laid_rect(label.tile), label.rect, names + 1
            across, down = (abs(each) * 2 for each in (name.center() - own.center()).toTuple())
            is_level = across <= own.width() + 1 or down <= own.height() + 1
            reach = name.adjusted(-5, -5, 5, 5)
            others = [rect for rect in plan.laid_rects.values() if rect != own]
            assert is_level or not any(map(reach.intersects, others)), (seed, label)
    assert names > 24
