"""All that depends on the weights or on the search. Other figures need a new scorecard.METHOD."""

import random
from dataclasses import replace
from itertools import islice

from dominoes.model.coach.explain import why_best
from dominoes.model.coach.grading import rate
from dominoes.model.coach.hints import hint_from
from dominoes.model.coach.review import review_steps, steps_of
from dominoes.model.coach.solved import why_solved
from dominoes.model.coach.thinking import guess
from dominoes.model.jack import Effort, choose_move
from dominoes.model.jack.analysis import holding_chances, rate_moves, seen_chance
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.effort import Budget
from dominoes.model.jack.families import jack_family
from dominoes.model.jack.likely_line import likely_line
from dominoes.model.jack.search import search_endgame
from dominoes.model.jack.train.search import TrainSearch
from dominoes.model.levels import Level
from tests.model.signatures.workloads import (
    LINE_TABLES,
    TABLES,
    TRAIN_TABLES,
    any_decision,
    choices,
)
from tests.signatures import check_signature
from tests.support import random_match


def choices_at(tables, how_many, share=0.3):
    return (each for table in tables for each in choices(table, how_many, share))


def test_ratings():
    def rated(view, moves):
        search = jack_family(view.public.rules).search(view, moves, 1)
        yield search.prior_weight, 100 * search.chance_per_point, search.rollouts.policy_scores()
        yield rate_moves(view, samples=6), seen_chance(view, samples=6, seed=1)

    check_signature("weights/ratings", (rated(*each) for each in choices_at(TABLES, 5)))


def test_a_search_that_stops_early():
    def searched(view, _):
        yield rate(view, 30 if view.public.rules.target_in_rounds else 120)
        yield choose_move(Level.EXPERT, view, effort=Effort(samples=90))

    positions = choices_at(["draw", "block", "partners", "train-chains"], 5)
    check_signature("weights/longer", (searched(*each) for each in positions))


def test_the_trains_policy():
    searches = (TrainSearch(*each, 1) for each in choices_at(TRAIN_TABLES, 150, 1))
    check_signature("weights/train-policy", (each.rollouts.policy_scores() for each in searches))


def test_likely_lines():
    def foreseen(view, moves):
        return likely_line(view, moves[0], 0), holding_chances(view, samples=20)

    check_signature("weights/lines", (foreseen(*each) for each in choices_at(LINE_TABLES, 2)))


def endgames(table, how_many, sizes):
    known = (each for each in choices(table, 9999) if hands_are_known(each[0]))
    return islice((each for each in known if sum(each[0].public.hand_sizes) in sizes), how_many)


def test_every_depth_of_an_endgame():
    depths = (
        search_endgame(view, moves, Budget(Effort(samples=150), None), rate_all=rate_all)
        for view, moves in endgames("fives", 8, range(12, 20))
        for rate_all in (True, False)
    )
    check_signature("weights/endgames", depths)


def test_solved_endgames():
    def told(view, moves):
        return why_solved(view, *moves[:2]), why_solved(view, *moves[1::-1])

    check_signature("weights/solved", (told(*each) for each in endgames("fives", 14, range(9))))


def test_reviews():
    def reviewed(rules):
        steps = steps_of(random_match(rules, 1, 1 if rules.target_in_rounds else 40))[-45:]
        for each in review_steps(steps, 1, samples=8):
            yield replace(each, step=None, decision=each.decision and each.decision.ratings)
        yield guess(steps[-9].state.view(1))

    tables = "draw", "fives", "draw-in-teams", "train"
    check_signature("weights/reviews", (reviewed(TABLES[table]) for table in tables))


def test_hints_and_reasons():
    def explained(view, moves):
        decision = any_decision(view, dice.choice(moves), dice)
        return hint_from(decision), why_best(decision)

    dice, tables = random.Random(1), ["draw", "fives", "fives-limited", "bonuses", *TRAIN_TABLES]
    check_signature("weights/reasons", (explained(*each) for each in choices_at(tables, 25)))
