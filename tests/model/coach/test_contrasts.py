"""What a review holds against a move is contradicted by neither the table nor the ratings."""

import re
from dataclasses import replace
from itertools import islice, permutations

import pytest

from dominoes.model.coach.exceptions import by_looking_ahead
from dominoes.model.coach.explain import habit_missed, why_better, why_chosen
from dominoes.model.coach.families import course_of
from dominoes.model.coach.grading import Decision, points_of
from dominoes.model.coach.habits.rows import is_clearly_longer, own_row
from dominoes.model.coach.habits.train import gains_only_a_double, row_continued
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.exceptions import why_exception
from dominoes.model.jack.analysis import Rating
from dominoes.model.play.moves import OWN_TRAINS, parse_move
from dominoes.model.rules import FIVES_CLUB, TRAIN
from tests.model.coach.test_reasons import choices, rated
from tests.model.coach.test_train_reasons import FOR_TWO, holding, tiles


def in_a_chain(hand):
    """A chain that has begun with 12-5."""
    view = holding(f"{hand} 12-5")
    public = replace(view.public, rules=FOR_TWO.with_house({"chain": True}))
    return replace(view, public=public).after_play(parse_move("12-5 T0"))


@pytest.mark.parametrize(
    ("hand", "better", "worse", "said"),
    [
        ("1-0 12-5 12-7", "12-5 M", "12-5 T0", "passes up the other place, which may not last."),
        ("1-0 12-5", "12-5 T0", "12-5 M", "leaves the end of your train as it is."),
        ("5-4 12-1 12-5", "12-1 M", "12-1 T0", "row of 2 tiles for later, starting with 12-5."),
    ],
)
def test_a_habit_names_what_differs_between_two_places_for_a_tile(hand, better, worse, said):
    reason = course_of(TRAIN).advice(holding(hand), parse_move(better), parse_move(worse))
    assert said in str(reason.phrase)


def test_a_play_that_breaks_the_row_is_told_so_where_a_double_is_better():
    view = holding("4-3 5-4 5-5 12-4 12-5 12-7").after_play(parse_move("12-5 M"))
    view = replace(view, public=replace(view.public, mover=0))
    reason = course_of(TRAIN).advice(view, parse_move("5-5 M"), parse_move("12-7 T0"))
    assert reason.topic is Topic.COVERED_DOUBLE
    assert str(reason.contrast).endswith("none of your tiles fits your train.")


@pytest.mark.parametrize("hand", ["1-0 12-11 12-12", "1-0 11-3 12-11 12-12"])
def test_a_double_is_credited_with_a_row_only_if_more_is_left_after_its_cover(hand):
    double = parse_move("12-12 T0")
    reason = why_better(rated(holding(hand), double), parse_move("12-11 T0"))
    assert reason.topic is Topic.COVERED_DOUBLE and "two tiles at once" in str(reason.contrast)
    other_cover = parse_move("12-5 T0")
    assert gains_only_a_double(holding(f"{hand} 12-5"), double, other_cover) == ("11-3" not in hand)


def test_a_double_that_forces_a_draw_is_not_one_more_tile_out_of_the_hand():
    decision = rated(in_a_chain("1-0 5-5"), parse_move("5-5 T0"))
    assert str(why_better(decision, parse_move("stop")).cause) == (
        "A double fits only one number: play it while you can. You must then draw to cover 5-5."
    )


def test_a_play_that_skips_a_double_is_told_so_where_stopping_is_better():
    decision = rated(in_a_chain("1-0 4-3 5-4 5-5"), parse_move("stop"))
    assert "a row of only 2 tiles" in str(why_better(decision, parse_move("5-4 T0")).contrast)


def test_a_shorter_row_is_still_compared_with_a_play_that_leaves_none(monkeypatch):
    view = in_a_chain("3-2 4-3 5-4 8-4 9-5")
    advised = (parse_move("8-4 T0").tile,)
    monkeypatch.setattr("dominoes.model.coach.train.reasons._rest_of_turn", lambda *_: advised)
    reason = why_better(rated(view, parse_move("5-4 T0")), parse_move("9-5 T0"))
    assert "longest" in str(reason.cause) and "none of your tiles fits" in str(reason.contrast)


def test_a_habit_is_not_blamed_for_what_a_good_play_does_too():
    view = holding("5-4 12-1 12-2 12-5")
    best, worse, twin = map(parse_move, ("12-2 M", "12-1 T0", "12-2 T0"))
    decision = replace(rated(view, best), played=worse)
    assert why_better(decision, worse).topic is Topic.LONGEST_TRAIN
    ratings = (replace(r, chance=0.5) if r.move == twin else r for r in decision.ratings)
    decision = replace(decision, ratings=tuple(ratings))
    assert why_better(decision, worse).topic is None and habit_missed(decision) is None


def test_a_row_is_the_hints_reason_where_weight_cannot_be():
    view, play = next(
        (view, play)
        for _, view, _ in choices(FOR_TWO, 0)
        for play in view.plays
        if row_continued(view, play)
        and (case := course_of(TRAIN).case_for(view, play, costly=view.plays))
        and case.topic is Topic.HEAVY_TILES
    )
    assert why_chosen(rated(view, play, gap=0.4), play).topic is Topic.LONGEST_TRAIN


def test_with_no_row_to_keep_a_fact_on_the_trains_comes_first():
    view, better, worse = next(
        (view, better, worse)
        for seed in range(9)
        for _, view, _ in choices(FOR_TWO, seed)
        for better, worse in permutations(view.plays, 2)
        if len(view.plays) == 2 <= view.public.boneyard_size
        and own_row(view) == (better.tile,) == (worse.tile,)
        and better.end is OWN_TRAINS[view.seat]
        and why_exception(view, better, worse)
    )
    said = why_better(rated(view, better), worse).phrase
    assert str(said) == str(why_exception(view, better, worse).phrase)


def test_three_spare_tiles_in_a_row_are_not_clearly_more_than_two():
    row = tiles("1-0 2-1 3-2 4-3")
    assert is_clearly_longer(row, row[:2]) and not is_clearly_longer(row[:3], row[:2])


def test_a_count_that_is_barely_lower_is_no_reason():
    counts = []
    for _, view, _ in islice(choices(FOR_TWO, 0), 90):
        for better, worse in permutations(view.plays[:3], 2):
            said = str(reason.phrase) if (reason := why_exception(view, better, worse)) else ""
            if found := re.search(r"\((\d+) unseen.* with (\d+) unseen", said):
                counts.append(tuple(map(int, found.groups())))
    assert counts and all(5 * own < 4 * other for own, other in counts)


def test_a_score_is_not_called_as_good_beside_a_fault():
    view, (low, high, fault) = next(
        (view, three)
        for _, view, _ in choices(FIVES_CLUB, 0)
        for three in permutations(view.plays, 3)
        if points_of(view, three[0]) < points_of(view, three[1])
    )
    ratings = (Rating(m, 0.2 if m == fault else 0.5, 0.001, False) for m in view.legal_moves)
    decision = Decision(view, low, tuple(sorted(ratings, key=lambda r: r.move != low)), 400)
    assert "as good" in str(by_looking_ahead(decision, low, high).cause)
    assert "as good" not in str(by_looking_ahead(decision, low, fault).cause)
