"""What the coach proves and grades. Dice stand in for the search, so the weights play no part."""

import random
from datetime import date
from itertools import permutations

import pytest

from dominoes.model.coach.explain import habit_missed
from dominoes.model.coach.families import course_of
from dominoes.model.coach.opening import who_opens
from dominoes.model.coach.report import best_find, costliest
from dominoes.model.coach.review import GradedStep, steps_of
from dominoes.model.coach.sure_out import is_sure_to_go_out
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict, scorecard_of
from dominoes.model.learn.drills import drills_from
from dominoes.model.learn.guides import draw, fives, partners, train
from dominoes.model.play.moves import Action, Play
from tests.model.signatures.workloads import (
    TABLES,
    any_decision,
    choices,
    short_target,
)
from tests.signatures import check_signature
from tests.support import random_match


@pytest.fixture
def dice():
    return random.Random(1)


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
            yield habit_missed(decision)
        hinted = [(each.step.round_number, each.step.index) for each in graded[::5]]
        verdict = Verdict(scorecard_of(graded, hinted), dice.random(), hints=seed)
        yield verdict, verdict.scorecard.level, verdict.skill, verdict.luck, verdict.habit
        yield [each and each.step.index for each in (best_find(graded), *costliest(graded))]
        yield [drill.model_dump_json() for drill in drills_from(graded, 0, 1, date(2026, 3, 1))]

    topics = [None, *Topic]
    check_signature(f"coach/grades/{table}", map(summed_up, range(3)))


@pytest.mark.parametrize(
    "table", ["draw", "block", "fives", "fives-for-three", "bonuses", "train", "train-chains"]
)
def test_what_each_habit_prefers_and_lights(table):
    def judged(view, moves):
        course = course_of(view.public.rules)
        yield course.picks(view), [course.advice(view, move) is None for move in moves[:2]]
        for habit in course.habits:
            yield (merits := habit.merits(view))
            pairs = [(a, b) for a, b in permutations(merits, 2) if merits[a] > merits[b]]
            yield [habit.reason(view, *pair) for pair in pairs[:2]]

    check_signature(f"coach/habits/{table}", (judged(*each) for each in choices(table, 80)))


@pytest.mark.parametrize("guide", [draw, fives, partners, train], ids=lambda g: g.SCRIPT.rules.name)
def test_what_a_guide_says_and_points_at(guide, dice):
    def steps(strays):
        state = guide.SCRIPT.match().round
        while state.legal_moves and len(state.public.turns) < 40:
            yield (step := guide.SCRIPT.step(state))
            state = state.play((not strays and step.move) or dice.choice(state.legal_moves))

    check_signature(f"coach/guides/{guide.SCRIPT.rules.name}", map(steps, (False, True)))


def test_who_should_open():
    hands = (random_match(TABLES["partners"], seed, 10).rounds[0].rewound(0) for seed in range(8))
    views = (state.view(seat) for state in hands for seat in range(4))
    moves = ((view, move) for view in views for move in (Action.YIELD, *map(Play, view.hand)))
    check_signature("coach/openings", (who_opens(*each) for each in moves))
