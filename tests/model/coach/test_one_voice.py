"""The coach never argues with its own habits, whichever move the search prefers."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from dominoes.model.coach.exceptions import credit_for
from dominoes.model.coach.explain import why_better, why_chosen
from dominoes.model.coach.families import course_of
from dominoes.model.coach.habits.rows import own_row
from dominoes.model.coach.habits.train import SPARES_FIRST
from dominoes.model.play.moves import OWN_TRAINS, Play
from dominoes.model.rules import DRAW, PARTNERS, TRAIN
from tests.model.coach.test_reasons import THREE_DRAWS, choices, rated

GAMES = pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, PARTNERS, TRAIN], ids=lambda r: r.name)


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    monkeypatch.setattr("dominoes.model.coach.explain.line_to_show", lambda *_: ())
    monkeypatch.setattr("dominoes.model.coach.explain.why_solved", lambda *_: None)


def positions(rules):
    return islice((each[1:] for seed in range(99) for each in choices(rules, seed)), 75)


@GAMES
def test_a_habit_that_prefers_another_move_says_so(rules):
    habits, owned = {each.topic: each for each in course_of(rules).habits}, 0
    for view, moves in positions(rules):
        played, best = moves[:2]
        decision = rated(view, best)
        lower = (replace(r, chance=0.1) if r.move == played else r for r in decision.ratings)
        decision = replace(decision, ratings=tuple(lower))
        for reason in why_chosen(decision, best), why_better(decision, played):
            if reason.topic:
                is_beaten = best not in habits[reason.topic].best_of(view, view.legal_moves)
                says_so = re.search("his habit prefers|tie it with|breaks a tie", str(reason.cause))
                assert bool(says_so) == is_beaten
                owned += is_beaten
    assert owned


@GAMES
def test_a_second_try_that_follows_the_habits_is_told_so_and_whether_it_improves(rules):
    told = 0
    for view, moves in positions(rules):
        usual = course_of(rules).picks(view)
        if len(others := [each for each in moves if each not in usual]) > 1:
            level = replace(rated(view, others[0]), played=others[1])
            assert re.match("The habits pick.*no better.*Expert", str(credit_for(level, usual[0])))
            lower = (replace(r, chance=0.1) if r.move == others[1] else r for r in level.ratings)
            ahead = replace(level, ratings=tuple(lower))
            assert re.match("The habits pick.*improves.*Expert", str(credit_for(ahead, usual[0])))
            told += 1
    assert told


@GAMES
def test_a_fault_is_called_an_exception_only_where_the_habits_rule_out_the_best_move(rules):
    for view, moves in positions(rules):
        usual = course_of(rules).picks(view)
        for best in (move for move in moves[:3] if move != usual[0]):
            said = str(why_better(rated(view, best), usual[0]).phrase)
            assert bool(re.search("exception|habits allow", said)) == (best not in usual)


def test_a_train_hint_agrees_with_the_planned_row():
    spares = rows = 0
    for view, moves in positions(TRAIN):
        planned = own_row(view)
        for move in (each for each in moves if isinstance(each, Play) and planned[1:]):
            reason = why_chosen(rated(view, move), move)
            if "is a spare tile" in str(reason.cause):
                assert move.tile not in planned
                assert move.tile.is_double or reason.tiles == set(planned)
            is_next = move == Play(planned[0], OWN_TRAINS[view.seat])
            is_spare = SPARES_FIRST.merits(view).get(move) and move.tile not in planned
            if is_next or (is_spare and not all(SPARES_FIRST.merits(view).values())):
                assert "beyond simple habits" not in str(reason.cause)
                rows, spares = rows + is_next, spares + (not is_next)
    assert rows and spares
