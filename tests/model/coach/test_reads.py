"""A move that is better only by a guess at the hidden tiles is said to be."""

from dominoes.model.coach.explain import why_best
from dominoes.model.coach.grading import judge
from dominoes.model.coach.hints import hint_from
from dominoes.model.coach.review import steps_in_round
from dominoes.model.storage.records import read_record
from tests.support import FAULTS


def decided(number, index):
    match = read_record(FAULTS / "blunder-by-a-guess.json").match
    step = steps_in_round(match, number)[index]
    return judge(step.state.view(0), step.move)


def test_a_blunder_that_rests_on_a_likely_tile_names_it_and_its_chance():
    decision = decided(2, 21)
    reason = why_best(decision)
    assert str(reason.cause) == (
        "Earlier choices suggest that seat 1 holds 4-4 (87% likely), and 5-2 lets it be played."
    )
    assert "a guess at the hidden tiles, and may be wrong" in str(reason.contrast)
    assert "holds 4-4" in str(hint_from(decision).reason.cause) and reason.is_short


def test_a_fault_that_needs_no_guess_is_not_put_down_to_one():
    decision = decided(1, 29)
    assert decision.grade.is_fault
    reason = why_best(decision)
    assert not reason.explains and "guess" not in str(reason.phrase)
