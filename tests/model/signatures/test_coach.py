"""What the coach proves and grades. Dice stand in for the search, so the weights play no part."""

import random
from datetime import date

import pytest

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.report import best_find, costliest
from dominoes.model.coach.review import GradedStep, steps_of
from dominoes.model.coach.sure_out import is_sure_to_go_out
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict, scorecard_of
from dominoes.model.jack.analysis import Rating
from dominoes.model.learn.drills import drills_from
from tests.model.signatures.workloads import (
    TABLES,
    choices,
    short_target,
)
from tests.signatures import check_signature
from tests.support import random_match


@pytest.fixture
def dice():
    return random.Random(1)


def any_decision(view, played, dice):
    scale = dice.choice((0.01, 0.05, 0.3))
    chances = {first: 0.3 + scale * dice.random() for first in view.distinct_moves.values()}
    ratings = (
        Rating(move, chances[first], 0.01 * dice.random(), exact=dice.random() < 0.5)
        for move, first in view.distinct_moves.items()
    )
    return Decision(view, played, tuple(sorted(ratings, key=lambda rating: -rating.chance)), 60)


@pytest.mark.parametrize("table", ["draw", "block", "fives-club", "bonuses", "block-for-four"])
def test_when_going_out_is_certain(table):
    nearly_out = (each for each in choices(table, 150) if len(each[0].hand) < 4)
    sure = (is_sure_to_go_out(view, move) for view, moves in nearly_out for move in moves)
    check_signature(f"coach/sure/{table}", sure)


@pytest.mark.parametrize("table", ["draw", "fives", "fives-limited", "partners", "train"])
def test_grades_and_what_they_add_up_to(table, dice):
    def summed_up(seed):
        match = random_match(TABLES[table], seed, short_target(TABLES[table]))
        graded = [
            GradedStep(step, any_decision(step.state.view(0), step.move, dice), dice.choice(topics))
            for step in steps_of(match)
            if step.decider == 0
        ][:25]
        for decision in (each.decision for each in graded):
            yield [(decision.noise_of(move), decision.grade_of(move)) for move in decision.moves]
            yield decision.options, decision.best, decision.tests_skill, decision.is_missed_draw
        hinted = [(each.step.round_number, each.step.index) for each in graded[::5]]
        verdict = Verdict(scorecard_of(graded, hinted), dice.random(), hints=seed)
        yield verdict, verdict.scorecard.level, verdict.skill, verdict.luck, verdict.habit
        yield [each and each.step.index for each in (best_find(graded), *costliest(graded))]
        yield [drill.model_dump_json() for drill in drills_from(graded, 0, 1, date(2026, 3, 1))]

    topics = [None, *Topic]
    check_signature(f"coach/grades/{table}", map(summed_up, range(3)))
