"""A move that decides the round is told as that, and not by a habit's count."""

import re
from dataclasses import replace
from functools import cache
from itertools import islice, permutations

import pytest

from dominoes.model.coach.blocks import blocks, out_prevented, why_block
from dominoes.model.coach.explain import habit_missed, why_better, why_chosen
from dominoes.model.coach.families import course_of
from dominoes.model.coach.grading import points_of
from dominoes.model.coach.hints import hint_from
from dominoes.model.coach.lines import line_to_show
from dominoes.model.coach.thinking import guess
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import Exercise
from dominoes.model.play.deals import Deal
from dominoes.model.play.moves import parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import BLOCK, DRAW, FIVES_CLUB, PARTNERS, TRAIN
from tests.model.coach.test_reasons import choices, rated

GAMES = DRAW, BLOCK, FIVES_CLUB, PARTNERS, DRAW.with_house({"players": 3})


def positions(rules):
    return (each for seed in range(200) for each in choices(rules, seed))


@cache
def with_a_block(rules):
    found = (
        (state, view, block, other)
        for state, view, moves in positions(rules)
        for block, other in permutations(moves, 2)
        if blocks(view, block) and not blocks(view, other)
    )
    return list(islice(found, 8 if rules is DRAW else 2))


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_block_is_said_first_whether_it_is_the_better_move_or_the_worse(rules):
    assert with_a_block(rules)
    for state, view, block, other in with_a_block(rules):
        good, bad = rated(view, block), replace(rated(view, other), played=block)
        for reason in (hint_from(good).reason, why_better(good, other)):
            assert str(reason.cause).startswith("It blocks the round") and reason.is_short
        avoided = hint_from(bad).reason
        assert re.search("block|go out|wins", str(avoided.cause)) and avoided.is_short
        assert re.search(r"blocks the round.*\d dot", str(why_better(bad, block).contrast))
        assert habit_missed(bad) in (None, Topic.CLOSING)
        assert not Exercise(state, bad).is_right(block)


def test_in_draw_a_block_is_told_with_the_draws_and_the_dots_that_really_follow():
    for state, view, block, _ in with_a_block(DRAW):
        said, end = str(why_block(view, block).cause), state.play(block)
        while end.outcome is None:
            end = end.play(*end.legal_moves)
        own, other = end.outcome.dots[view.seat], end.outcome.dots[1 - view.seat]
        assert end.public.is_blocked
        assert (f"draws {len(state.boneyard)} tile" in said) == bool(state.boneyard)
        assert ("you win" in said) == (end.outcome.winner == view.side)
        assert f"with {own} dot" in said and (own == other or f"against {other}." in said)


def before_a_partners_block():
    """Nobody has passed, but the choices so far suggest that the mover's partner is light."""
    hands = (
        "1-0 3-2 6-4 5-4 0-0 1-1 2-1",
        "5-2 3-1 6-3 5-5 6-2 4-4 4-0",
        "4-3 6-6 3-3 5-1 5-0 4-1 6-0",
        "6-1 2-0 2-2 4-2 3-0 5-3 6-5",
    )
    moves = (
        "6-6,6-5 L,5-4 L,4-4 L,4-3 L,5-3 L,6-4 R,5-5 L,"
        "5-0 L,4-2 R,3-2 R,6-3 R,6-0 R,2-0 L,2-1 L,4-0 R"
    )
    deal = Deal(tuple(tuple(map(parse_tile, hand.split())) for hand in hands), ())
    state = Round.start(PARTNERS, 20, (0, 0), deal, None)
    for move in moves.split(","):
        state = state.play(parse_move(move))
    return state.view(2), parse_move("4-1 L")


def test_who_is_lighter_agrees_with_the_odds_shown_for_each_tile():
    view, block = before_a_partners_block()
    dots = {seat: sum(t.dots * p for t, p in odds.items()) for seat, odds in guess(view).items()}
    own, other = round(dots[0] + 12), round(dots[1] + dots[3])
    assert own + 5 < other
    assert str(hint_from(rated(view, block)).reason.cause) == (
        f"It blocks the round: your side looks lighter, about {own} dots against {other}."
    )


def test_a_block_that_is_clearly_best_without_being_lighter_says_that_the_rest_are_worse():
    view, block, other = next(
        each[1:]
        for rules in GAMES
        for each in with_a_block(rules)
        if "heavier" in str(why_block(*each[1:3]).cause)
    )
    decision = rated(view, block)
    assert str(hint_from(decision).reason.cause).endswith("Other moves look worse.")
    assert str(why_better(decision, other).contrast).startswith("Playing on with")


def test_letting_an_opponent_out_is_said_where_it_is_certain():
    found = (
        (state, view, better, worse)
        for state, view, moves in positions(DRAW)
        for better, worse in permutations(moves, 2)
        if out_prevented(view, better, worse)
    )
    told = []
    for state, view, better, worse in islice(found, 3):
        after = state.play(worse)
        assert 0 in after.play(after.legal_moves[0]).public.hand_sizes
        told.append(str(why_better(rated(view, better), worse).phrase))
    assert any("is sure to go out" in each for each in told)


def test_a_hint_says_what_score_it_passes_up_and_what_its_line_scores():
    found = (
        (view, move, most)
        for _, view, moves in positions(FIVES_CLUB)
        for move in moves
        if (most := max(points_of(view, each) for each in moves)) > points_of(view, move) > 0
        and view.public.drawable
        and len(view.hand) > 3
        and line_to_show(view, move)
    )
    view, move, most = next(found)
    hinted = hint_from(rated(view, move))
    assert re.search(rf"It scores \d+, passing up {most}\.", str(hinted.phrase))
    assert int(re.search(r"you score (\d+)", str(hinted.conclusion))[1]) >= points_of(view, move)
    in_doubt = hint_from(rated(view, move, gap=0.03, error=0.05)).reason
    assert f"scoring {most} may be as good" in str(in_doubt.cause) and in_doubt.is_short


def test_a_reason_about_weight_names_a_heavier_tile_that_is_as_good():
    course = course_of(DRAW)
    view, best, light, heavy = next(
        (view, *three)
        for _, view, moves in positions(DRAW)
        for three in permutations(moves, 3)
        if three[0] in course.picks(view)
        and three[2].tile.dots > three[0].tile.dots
        and course.decider(view, *three[:2]) is course.habits[1]
    )
    decision = rated(view, best, gap=0.012)
    level = (replace(r, chance=0.5) if r.move == heavy else r for r in decision.ratings)
    said = str(why_better(replace(decision, ratings=tuple(level)), light).cause)
    assert re.search(rf"\({heavy.tile}.* is about as good", said)


@pytest.mark.parametrize("rules", [DRAW, TRAIN])
def test_a_tiles_weight_is_no_reason_for_a_loss_that_its_dots_cannot_account_for(rules):
    course = course_of(rules)
    view, (heavy, light) = next(
        (view, two)
        for _, view, moves in positions(rules)
        for two in permutations(moves, 2)
        if len(moves) == 2
        and (habit := course.decider(view, *two))
        and habit.topic is Topic.HEAVY_TILES
    )
    for gap, is_blamed in (0.012, True), (0.45, False):
        decision = rated(view, heavy, gap=gap)
        for reason in why_chosen(decision, heavy), why_better(decision, light):
            assert (reason.topic is Topic.HEAVY_TILES) == is_blamed


def test_the_lesson_on_draws_is_linked_only_by_a_reason_that_names_the_stuck_number():
    reasons = (
        course_of(DRAW).advice(view, *pair)
        for _, view, moves in islice(positions(DRAW), 300)
        for pair in permutations(moves, 2)
    )
    said = [str(each.cause) for each in reasons if each and each.topic is Topic.READING_DRAWS]
    assert said and all("was stuck on" in each for each in said)
