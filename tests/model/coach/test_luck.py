"""The luck of a deal and of a draw, and how it is told."""

from dataclasses import replace

import pytest

from dominoes.model.coach.luck import Luck, luck_of_deal, luck_of_draw
from dominoes.model.coach.review import steps_of
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.verdict import Verdict
from dominoes.model.jack.analysis import true_chance
from dominoes.model.play.deals import Dealer
from dominoes.model.play.moves import Action, parse_move
from dominoes.model.play.round import Round
from dominoes.model.rules import DRAW, TRAIN
from dominoes.model.storage.records import read_record
from tests.support import FAULTS, random_match


@pytest.mark.parametrize(
    ("total", "said"),
    [
        (-0.17, "Worse tiles than 8 matches in 10."),
        (0.01, "About average tiles."),
        (3, "Better tiles than 9 matches in 10."),
    ],
)
def test_luck_is_a_rank_among_matches(total, said):
    rank = Luck(total, 0.2**2).rank
    assert str(Verdict(Scorecard(), rank, has_faults=False).luck) == said


@pytest.mark.parametrize(
    ("rank", "has_won", "is_qualified"),
    [
        (0.9, False, True),
        (0.2, True, True),
        (0.9, True, False),
        (0.6, False, False),
        (0.9, None, False),
    ],
)
def test_luck_that_goes_against_the_result_says_what_it_leaves_out(rank, has_won, is_qualified):
    assert ("guesses" in str(Verdict(Scorecard(), rank, has_won=has_won).luck)) == is_qualified


@pytest.mark.parametrize(("rules", "noise"), [(DRAW, 1e-9), (TRAIN, 0.02)], ids=["draw", "train"])
def test_the_luck_of_a_draw_averages_zero_over_the_boneyard(rules, noise):
    state = next(
        s.state for s in steps_of(random_match(rules, 1, rules.targets[0])) if s.move is Action.DRAW
    )
    left, lucks = state.boneyard, []
    for tile in left:
        order = (*state.deal.boneyard[: -len(left)], tile, *(t for t in left if t != tile))
        luck = luck_of_draw(replace(state, deal=replace(state.deal, boneyard=order)), 0)
        lucks.append(luck.gain)
    assert sum(lucks) / len(lucks) == pytest.approx(0, abs=noise) and max(lucks) > 0


@pytest.mark.parametrize(
    ("rules", "target", "scores"),
    [(DRAW, 100, (80, 60)), (TRAIN, 1, (0,) * 4)],
    ids=["draw", "train"],
)
def test_the_luck_of_a_deal_averages_zero_even_for_the_opener(rules, target, scores):
    deals = (Dealer(f"luck-{number}").deal(1, rules) for number in range(120))
    lucks = [luck_of_deal(Round.start(rules, target, scores, d, 0), 0, 6).gain for d in deals]
    assert abs(sum(lucks)) < 3.5 * sum(luck * luck for luck in lucks) ** 0.5


def test_a_draw_that_settles_the_round_some_moves_later_has_all_that_luck():
    steps = steps_of(read_record(FAULTS / "train-won-by-a-draw.json").match)
    jacks_cover = [step.state for step in steps if step.move is Action.DRAW][-2]
    assert luck_of_draw(jacks_cover, 0).gain > 0.25  # Its six lets the winner lay 6-6 and 10-6.


def test_a_win_that_needs_an_opponent_to_guess_wrong_is_not_certain():
    steps = steps_of(read_record(FAULTS / "train-turns-on-a-guess.json").match)
    before = next(step.state for step in steps if str(step.move) == "8-1 M")
    assert true_chance(before.play(parse_move("8-4 M")), 0) == 1 > 0.95 > true_chance(before, 0)


def test_a_long_row_is_a_lucky_deal_in_mexican_train():
    dealt = read_record(FAULTS / "only-cover.json").match.rewound(1, 0).round
    six_in_a_row, no_row = (luck_of_deal(dealt, seat, 30).gain for seat in (1, 4))
    assert six_in_a_row > 0 > no_row
