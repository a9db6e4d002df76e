"""The grade of one decision."""

import random
from dataclasses import replace

import pytest

from dominoes.model.coach.explain import why_best
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, judge
from dominoes.model.coach.hints import hint
from dominoes.model.coach.review import grade_steps, steps_of
from dominoes.model.errors import IllegalMoveError
from dominoes.model.jack.analysis import Rating
from dominoes.model.play.deals import Deal
from dominoes.model.rules import DRAW, FIVES_CLUB
from tests.model.coach.reviewed import FEW, GAMES, decisions_of, every_game, reviewed
from tests.support import random_match


def with_unseen_tiles_swapped(step, dice):
    """The same position to its decider, with two tiles exchanged that it has not seen."""
    state, deal = step.state, step.state.deal
    rules = state.public.rules
    piles = [state.hands[seat] for seat in rules.others(step.decider)]
    piles += [state.boneyard] * bool(state.boneyard)
    for _ in range(20 * (len(piles) > 1)):
        one, other = map(dice.choice, dice.sample(piles, 2))
        tiles = tuple({one: other, other: one}.get(tile, tile) for tile in deal.tiles)
        try:
            return replace(
                step, state=replace(state, deal=Deal.of(tiles, rules)).rewound(step.index)
            )
        except IllegalMoveError:
            continue  # A seat could not have made its moves with that tile.
    return None


@every_game
def test_swapping_tiles_that_the_subject_never_saw_changes_no_grade_or_reason(rules):
    dice, compared = random.Random(0), 0
    for reviewed_step in reviewed(rules)[1]:
        step, subject = reviewed_step.step, reviewed_step.subject
        if step.decider == subject and (other := with_unseen_tiles_swapped(step, dice)):
            assert other.state.hands != step.state.hands
            (graded,) = grade_steps([other], subject, samples=FEW)
            assert (graded.decision, graded.topic) == (reviewed_step.decision, reviewed_step.topic)
            assert why_best(graded.decision) == why_best(reviewed_step.decision)
            if (compared := compared + 1) == 3:
                break
    assert compared >= 2


@every_game
def test_a_hint_is_the_move_that_the_review_calls_best(rules):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules])[:4]:
        assert decision.grade_of(hint(decision.view, FEW).move) is Grade.BEST


def made_up(loss, error, worst=0.2):
    view = next(d.view for d in decisions_of(reviewed(FIVES_CLUB)[1], 0) if len(d.ratings) > 2)
    best, played, other = view.legal_moves[:3]
    ratings = Rating(best, 0.5, 0), Rating(played, 0.5 - loss, error), Rating(other, 0.5 - worst, 0)
    return Decision(view, played, ratings, 1000)


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0, 0.01, Grade.BEST),
        (0.009, 0, Grade.GOOD),
        (0.011, 0.003, Grade.INACCURACY),
        (0.011, 0.005, Grade.UNCLEAR),
        (0.03, 0.005, Grade.MISTAKE),
        (0.07, 0.005, Grade.BLUNDER),
        (0.07, 0.03, Grade.UNCLEAR),
    ],
)
def test_a_loss_within_the_noise_is_never_a_fault_and_never_charged(loss, error, grade):
    decision = made_up(loss, error)
    assert decision.grade is grade and decision.is_right(decision.played) != grade.is_fault
    assert decision.cost == pytest.approx(0 if grade is Grade.UNCLEAR else loss)


def test_moves_that_come_to_the_same_are_one_option_and_lose_nothing():
    steps = (step for seed in range(9) for step in steps_of(random_match(DRAW, seed, 30)))
    step = next(s for s in steps if s.index == 1 and len(s.state.legal_moves) == 2)
    view = step.state.view(step.decider)
    decision = judge(view, view.legal_moves[1], FEW)
    assert [option.move for option in decision.options] == [decision.played] == [decision.best]
