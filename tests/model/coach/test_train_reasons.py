"""What the coach says in Mexican Train beyond the habits is true of the real round."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

import pytest

from dominoes.model.coach.explain import habit_missed, why_best, why_chosen
from dominoes.model.coach.grading import judge
from dominoes.model.coach.habits.rows import own_row, row_from
from dominoes.model.coach.hints import hint
from dominoes.model.coach.lines import line_to_show
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.report import best_find, costliest
from dominoes.model.coach.review import GradedStep, grade_steps, steps_in_round, steps_of
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.chains import advised_train, planned_plays
from dominoes.model.coach.train.exceptions import why_exception
from dominoes.model.coach.train.waiting import why_shorter
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import OWN_TRAINS, Action, End, parse_move
from dominoes.model.play.tiles import fitting, parse_tile
from dominoes.model.rules import TRAIN
from dominoes.model.storage.records import read_record
from tests.model.coach.test_reasons import choices, rated
from tests.support import FAULTS, case, random_match

FOR_TWO = TRAIN.with_house({"players": 2})


def steps(name):
    return steps_of(read_record(FAULTS / f"{name}.json").match)


@pytest.mark.parametrize("index", [13, 17, 20, 23, 26, 30])
def test_leaving_the_mexican_train_stuck_is_named_as_the_fault(index):
    step = steps("mexican-train-stuck")[index]
    reason = why_best(judge(step.state.view(0), step.move))
    assert str(reason.cause).startswith("Nobody else has a 9 to move the Mexican train")
    assert set(map(str, reason.tiles)) == {"5-5", "8-8", "11-6", "12-4"} and reason.line


def test_a_move_missed_on_six_turns_is_one_of_the_costliest_and_not_two():
    worst = costliest(list(grade_steps(steps("mexican-train-stuck"), 0)))
    missed = [str(each.decision.best) for each in worst]
    assert "10-9 M" in missed and len(missed) == len(set(missed)) >= 3


def check_remark(state, better, worse, reason):
    """Hold a remark to the hidden hands, and return its kind."""
    said, seat = str(reason.phrase), state.to_move
    after, other = state.play(better), state.play(worse)
    ends, hands = after.public.table.open_ends, after.hands
    assert reason.is_short and reason.tiles.isdisjoint(state.view(seat).unseen)
    if found := re.match(r"seat (\d) is nearly out.*play: (\d+)\..* would be (\d+)", said):
        rival, own, more = map(int, found.groups())
        playable = fitting(hands[rival], set(after.public.open_to(rival).values()))
        assert len(hands[rival]) <= 2 and len(playable) <= own < more
        return "nearly out"
    if found := re.match(r"seat (\d) was stuck on (\d+)", said):
        rival, number = map(int, found.groups())
        assert ends[OWN_TRAINS[rival]] == number and not fitting(hands[rival], [number])
        assert OWN_TRAINS[rival] in after.public.markers
        return "stuck"
    if said.startswith("Nobody else"):
        number = other.public.table.open_ends[End.MEXICAN]
        rivals = [tile for each, hand in enumerate(hands) if each != seat for tile in hand]
        assert ends[End.MEXICAN] != number and not fitting([*rivals, *reason.tiles], [number])
        return "Mexican"
    if found := re.match(r"Leave the (\d+) \((\d+) unseen.* on seat (\d)", said):
        number, count, rival = map(int, found.groups())
        assert ends[OWN_TRAINS[rival]] == number
        assert len(fitting(state.view(seat).unseen, [number])) == count
        return "scarce"
    if found := re.match(r"It keeps a row of (\d+)", said):
        longest = max(len(row_from(tuple(reason.tiles), number, 0)) for number in range(13))
        assert longest == int(found[1]) and reason.tiles <= set(hands[seat])
        return "second row"
    if "as a play on your own train" in said:
        assert fitting(reason.tiles, [ends[OWN_TRAINS[seat]]])
        return "own train"
    if "you must draw" in said:
        assert other.legal_moves == (Action.DRAW,) and worse.tile.is_double
        assert after.to_move != seat or Action.DRAW not in after.legal_moves
        return "draw"
    double = re.search(r"(\d+)-\1 is left over", said)
    assert f"{double[1]}-{double[1]}" in map(str, other.hands[seat])
    return "double"


def test_each_remark_is_true():
    kinds = Counter()
    for rules, seed in (FOR_TWO, 0), (FOR_TWO, 1), (TRAIN, 0):
        for state, view, _ in islice(choices(rules, seed), 90):
            for better, worse in permutations(view.plays[:3], 2):
                if reason := why_exception(view, better, worse):
                    kinds[check_remark(state, better, worse, reason)] += 1
    assert len(kinds) == 8, kinds


def test_a_double_that_fits_an_open_train_is_not_hard_to_place():
    step = steps("train-double-has-a-place")[45]
    view, better = step.state.view(0), parse_move("3-1 T1")
    assert "8-8" not in str(why_exception(view, better, step.move).phrase)
    assert str(why_best(judge(view, step.move)).cause).startswith("Leave the 3 (0 unseen tiles)")


def test_a_remark_that_holds_for_as_bad_a_play_is_not_the_reason():
    view = holding("2-1 3-2 12-1 12-5 12-7")
    better, worse, alike = map(parse_move, ("12-5 M", "12-7 T0", "12-7 M"))
    assert why_exception(view, better, worse, as_bad=[worse])
    assert why_exception(view, better, worse, as_bad=[worse, alike]) is None


def test_tiles_that_either_play_keeps_in_a_row_are_no_reason():
    assert not why_exception(
        holding("2-1 3-2 12-1 12-5 12-7"), *map(parse_move, ("12-1 M", "12-5 M"))
    )


def test_an_ending_that_was_played_out_is_explained_by_that_and_by_no_habit():
    step = steps("train-won-with-the-heaviest")[186]
    reason = why_best(judge(step.state.view(0), step.move))
    assert reason.topic is None and str(hint(step.state.view(0)).reason.cause) == str(reason.cause)
    assert str(reason.phrase) == (
        "Played out to the end for each possible last draw, it wins every time. "
        "After 10-3 on the Mexican train, you lose every time."
    )


def test_a_rows_count_includes_a_last_double_that_the_plan_lays():
    view = steps("row-ends-on-a-double")[1].state.view(0)
    planned, reason = advised_train(view)[0], hint(view).reason
    assert planned[-1].is_double and reason.tiles == set(planned[1:])
    assert f"row of {len(planned)} tiles" in str(reason.cause)


def tiles(text):
    return tuple(map(parse_tile, text.split()))


def holding(hand):
    """The first turn of a match for two, in which every train takes a 12."""
    return replace(Match.start(FOR_TWO, 1, Dealer("rows")).round.view(0), hand=tiles(hand))


@pytest.mark.parametrize(
    ("hand", "row"),
    [
        ("1-0 4-4 5-4 12-5", "12-5 5-4 4-4"),
        ("1-0 3-3 5-3 11-5 12-5", "12-5 5-3 3-3"),  # And not the heavier 12-5 11-5.
        ("4-4 5-4 12-5", "12-5 5-4 4-4"),
    ],
)
def test_a_last_double_is_counted_outside_a_chain_too(hand, row):
    view, play = holding(hand), parse_move("12-5 T0")
    reason = why_chosen(rated(view, play), play)
    assert own_row(view) == tiles(row) and reason.tiles == set(tiles(row)[1:])
    assert str(reason.cause) == "It begins a row of 3 tiles in your hand."


@pytest.mark.parametrize(
    ("hand", "row", "said"),
    [
        ("2-1 3-2 12-1 12-5", "12-5", "a second for another train: 3 tiles, starting with 12-1."),
        ("1-1 8-1 9-8 11-9 11-10 12-8 3-2 4-3 5-4", "12-8 8-1 1-1", "but has a place for 1-1."),
        ("8-1 9-8 11-9 12-8 3-2 4-3", "12-8 8-1", "Your longest row has 3 tiles. Expert prefers"),
    ],
)
def test_a_shorter_row_is_given_a_reason_that_can_be_counted(hand, row, said):
    view = holding(hand)
    cause = why_shorter(view, tiles(row)).cause
    assert said in str(cause) and Reason(cause).is_short


def test_a_double_that_forces_a_draw_has_no_line_to_show():
    view = case("../faults/hint-strands-a-double").round.view(0)
    assert line_to_show(view, parse_move("5-5 T1")) == ()


def test_a_plan_rates_each_position_once(monkeypatch):
    asked = []

    def counted(view, *played, **options):
        asked.append(view)
        return judge(view, *played, **options)

    monkeypatch.setattr("dominoes.model.coach.train.chains.judge", counted)
    for view in holding("1-0 4-4 5-4 12-5"), steps("row-ends-on-a-double")[0].state.view(0):
        advised_train(view)
        assert asked.count(view) == 1


def test_a_hint_says_how_much_of_its_row_the_plan_lays_now():
    view = steps("row-of-twelve-waits")[0].state.view(0)
    said, now = str(hint(view).reason.cause), len(advised_train(view)[0])
    assert said == f"It begins a row of 12 tiles. Lay only {now} now: the rest can wait."


def test_a_doubles_lit_row_begins_with_the_cover_that_is_hinted_next():
    _, view, _ = next(islice(choices(FOR_TWO, 0), 35, None))
    double = parse_move("6-6 T1")
    cover = hint(view.after_play(double)).move
    assert why_chosen(rated(view, double), double).tiles == {cover.tile}


def test_a_tile_of_a_plan_that_was_shown_is_no_find():
    first, *later = steps("mexican-train-stuck")
    step, planned = later[3], planned_plays(first.state.view(0))
    assert step.move in planned
    found = GradedStep(step, rated(step.state.view(0), step.move), None)
    graded = [GradedStep(first, None, None), found]
    assert best_find(graded) is found and best_find(graded, {(1, 0)}) is None


def test_a_cover_played_before_its_double_counts_towards_the_lesson_on_doubles():
    step = steps_in_round(read_record(FAULTS / "double-before-its-cover.json").match, 2)[41]
    decision = judge(step.state.view(0), step.move)
    assert habit_missed(decision) is hint(decision.view).reason.topic is Topic.COVERED_DOUBLE


def test_a_fault_counts_towards_no_habit_that_its_reason_disowns():
    step = steps_of(random_match(FOR_TWO, 2, 1))[59]
    decision = judge(step.state.view(step.decider), step.move, samples=120)
    assert decision.grade.is_fault and decision.best in decision.by_habit
    assert habit_missed(decision) is why_best(decision).topic is None


def test_of_two_chains_as_long_the_habit_picks_the_heavier():
    step = steps_in_round(read_record(FAULTS / "lighter-of-two-chains.json").match, 3)[47]
    decision = judge(step.state.view(0), step.move)
    assert not decision.is_exception and habit_missed(decision) is Topic.HEAVY_TILES
    assert str(why_best(decision).phrase) == (
        "It begins a heavy row, of 33 dots: dots left count against you. "
        "With 5-3 on your train you can shed only 19 dots this turn."
    )


def test_a_move_that_wins_on_every_imagined_deal_is_not_yet_certain():
    step = steps("nearly-certain")[157]
    decision = judge(step.state.view(0), step.move)
    assert decision.ratings[0].chance == 1 and not decision.is_certain(decision.best)
