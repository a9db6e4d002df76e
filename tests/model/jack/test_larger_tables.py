"""What the levels do with partners, bonuses and more than two sides."""

import random
from dataclasses import replace

import pytest

from dominoes.model.jack import Effort, choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.jack.codes import move_code
from dominoes.model.jack.line import imagined_rounds
from dominoes.model.levels import Level
from dominoes.model.play.points import ScoredFor
from dominoes.model.rules import BLOCK, PARTNERS
from tests.model.jack.positions import (
    CUT_THROAT,
    DOMINICAN,
    DRAW_FOR_THREE,
    JAMAICAN,
    chance_between_rounds,
    decisions,
    mover_view,
    view_after,
)


@pytest.mark.parametrize(
    ("moves", "hand", "taught"),
    [
        pytest.param("4-4, 4-2 L", "4-1 2-1 6-6 6-5 5-5 3-0 0-0", "2-1 L", id="backs his partner"),
        pytest.param(
            "4-4, pass, 4-2 L, 2-3 L",
            "4-1 3-1 6-6 6-5 5-5 5-0",
            "3-1 L",
            id="keeps open what the next seat passed on",
        ),
        pytest.param(
            "2-2, 3-2 L, pass, 4-2 R",
            "4-1 3-1 6-6 6-5 5-5 5-0",
            "3-1 L",
            id="covers what his partner passed on",
        ),
    ],
)
def test_hard_plays_as_taught(moves, hand, taught):
    assert str(choose_move(Level.HARD, view_after(moves, hand))) == taught


BEFORE_A_BLOCK = "0-0, 1-0 L, 2-1 L, 2-0 L, 3-0 L, 4-3 L, 4-0 L, 5-0 L, 6-5 L"


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
@pytest.mark.parametrize("rules", [PARTNERS, DOMINICAN, CUT_THROAT])
@pytest.mark.parametrize(
    ("hand", "blocks"), [("6-0 1-1 2-2 3-1 3-2", True), ("6-0 6-6 5-5 6-4 5-4", False)]
)
def test_a_block_is_counted_first(level, rules, hand, blocks):
    view = view_after(BEFORE_A_BLOCK, hand, rules, (0,) * len(rules.sides))
    assert (str(choose_move(level, view, effort=Effort(samples=30))) == "6-0 L") == blocks


def test_expert_counts_on_a_bonus():
    """The same position is worth more to a seat that may go out on both ends."""
    rules = PARTNERS.with_house({"capicua": 100})

    def is_capicua_in_hand(state):
        hand, ends = state.hands[state.to_move], state.public.table.open_ends
        return len(hand) == 1 and set(hand[0]) == set(ends.values()) and not hand[0].is_double

    state = decisions(rules, 1, lambda s: is_capicua_in_hand(s) and not any(s.scores))[0]
    view = mover_view(state)
    plain = replace(view, public=replace(view.public, rules=PARTNERS))
    assert state.play(view.plays[0]).outcome.scored[1].reason is ScoredFor.CAPICUA
    assert rate_moves(view, samples=20)[0].chance == 1 > rate_moves(plain, samples=20)[0].chance


def test_each_rival_is_expected_to_play_for_itself():
    """Were the others taken to gang up, a seat would expect to win far fewer rounds."""
    total = 0
    for state in decisions(DRAW_FOR_THREE, 30, lambda state: len(state.public.turns) < 4):
        view = mover_view(state)
        move = move_code(choose_move(Level.HARD, view))
        for seed, (_, imagined) in enumerate(imagined_rounds(view, 20, 0)):
            total += (imagined.course(move, seed)[1] == view.seat) / (20 * 30)
    assert total > 0.3


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        (CUT_THROAT, (5, 0, 0, 0)),
        (CUT_THROAT, (5, 1, 1, 0)),
        (CUT_THROAT, (0, 4, 2, 3)),
        (JAMAICAN.with_house({"love": True}), (4, 0)),
        (BLOCK.with_house({"players": 3, "award": "one"}), (4, 2, 3)),
    ],
)
def test_the_race_agrees_with_rounds_won_by_lot(rules, scores):
    chance, won = random.Random(1), 0
    for _ in range(2000):
        now = list(scores)
        while max(now) < 6 and any(now):
            now[chance.randrange(len(now))] += 1
            now = [0] * len(now) if rules.love and all(now) else now
        won += now[0] == 6 if any(now) else 1 / len(now)
    assert chance_between_rounds(rules, 6, scores, None, 0) == pytest.approx(won / 2000, abs=0.03)
