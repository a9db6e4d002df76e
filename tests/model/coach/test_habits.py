"""The habits pick legal moves, and what they say is true of the real round."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from functools import cache
from itertools import islice, permutations
from pathlib import Path

import pytest

from dominoes.cli.protocol import write_request
from dominoes.model.coach.families import course_of
from dominoes.model.coach.hints import hint
from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import OWN_TRAINS, Action, Play
from dominoes.model.play.tiles import dots_in, parse_tile
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, RULE_SETS, TRAIN
from dominoes.model.storage.records import read_record
from tests.support import FAULTS, any_rules, random_positions
from tools import pupil
from tools.bench_habits import wins_on

THREE_FREE_DRAWS = FIVES.with_house({"free_draws": 3})
TAUGHT = (DRAW, THREE_FREE_DRAWS, PARTNERS, TRAIN)
HABITS = {habit.topic: habit for rules in TAUGHT for habit in course_of(rules).habits}


@cache
def choices(rules, seed):
    rounds = (match.round for match in islice(random_positions(rules, seed), 150))
    return [state for state in rounds if state.legal_moves[1:]]


def view_of(state):
    return state.view(state.public.mover)


@cache
def preferences():
    """By topic, real rounds with two moves between which its habit decides."""
    found = defaultdict(list)
    games = [(rules, seed) for rules in (DRAW, PARTNERS) for seed in range(8)]
    games += [
        (THREE_FREE_DRAWS, 1),
        (FIVES, 1),
        (TRAIN, 1),
        (TRAIN, 2),
        (TRAIN.with_house({"chain": "first"}), 1),
    ]
    games += [(any_rules(rules, seed), seed) for rules in RULE_SETS.values() for seed in (1, 2)]
    for rules, seed in games:
        for state in choices(rules, seed):
            view = view_of(state)
            for habit in course_of(rules).habits:
                merits = habit.merits(view)
                pairs = [(a, b) for a, b in permutations(merits, 2) if merits[a] > merits[b]]
                found[habit.topic] += [(state, *pair) for pair in pairs[:2]]
    return found


def hidden_with(state, number):
    """How many tiles with that number the other seats and the boneyard really hold."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.public.mover]
    return sum(number in tile for tiles in (*others, state.boneyard) for tile in tiles)


def numbers_in(value):
    """The numbers in a value made by `suit`, `the_numbers` or `listed`, in order."""
    if not isinstance(value, Phrase):
        return [value]
    return [n for each in value.values.values() for n in numbers_in(each)] if value.values else [0]


def counts_in(sentence):
    """By number, the unseen tiles that a sentence gives it."""
    return {int(n): int(size) for n, size in re.findall(r"the (\d+) \((\d+) unseen", str(sentence))}


def is_a_row(number, tiles, first=None):
    """Whether all the tiles can follow one another from that number."""
    starts = (tile for tile in tiles if number in tile and first in (None, tile))
    return not tiles or any(is_a_row(tile.other_half(number), tiles - {tile}) for tile in starts)


def hands_after_cover(state, play):
    """What the mover may be left with, once a double on another train has had its cover."""
    mover, after = state.public.mover, state.play(play)
    must_cover = play.end is not OWN_TRAINS[mover] and after.public.mover == mover
    covers = after.view(mover).plays if must_cover else ()
    return [set(each.hands[mover]) for each in [*map(after.play, covers)] or [after]]


def check_values(state, better, worse, reason):
    """Hold each figure and tile that the two sentences name to the round itself."""
    mover, after, instead = state.public.mover, state.play(better), state.play(worse)
    left, offered = (set(each.public.table.open_ends.values()) for each in (after, instead))
    cause, own = reason.cause.values.get("cause", reason.cause), OWN_TRAINS[mover]
    template = cause.template + reason.contrast.template
    said = {name: value for name, value in reason.cause.values.items() if f"{{{name}}}" in template}
    if "number" in said:
        (number,) = numbers_in(said["number"])
        tile = parse_tile(str(said["tile"]))
        opened = {tile.other_half(end) for end in left if end in tile}
        assert tile in after.hands[mover] and opened
        if "for next turn" in template:
            assert number in opened and max(cause.number, 0) == hidden_with(state, number)
            kept = instead.hands[mover]
            others = [t.other_half(end) for t in kept for end in offered if end in t]
            assert reason.contrast.number == min(hidden_with(state, n) for n in others)
        else:
            assert number in left and number in tile
    if "left" in said and "name" in said:
        named = set(numbers_in(said["left"]))
        assert named <= left and all(named.isdisjoint(t) for t in state.hands[said["name"].number])
    elif "left" in said:
        assert counts_in(cause) == {number: hidden_with(state, number) for number in left}
    if "No play leaves fewer" in reason.cause.template:
        ends = (state.play(play).public.table.open_ends.values() for play in view_of(state).plays)
        totals = [sum(hidden_with(state, n) for n in set(each)) for each in ends]
        assert sum(counts_in(cause).values()) == min(totals)
    if "offered" in said:
        assert counts_in(reason.contrast) == {n: hidden_with(state, n) for n in offered}
    if "sheds" in template:
        held = [
            sum(map(state.public.rules.cost_of, e.hands[mover])) for e in (state, after, instead)
        ]
        assert said["own"] == held[0] - held[1] and "only 0" not in str(reason.contrast)
        assert max(reason.contrast.number, 0) == held[0] - held[2]
    if "for others to take" in template:
        assert reason.contrast.number == instead.public.drawable and after.to_move == mover
    if "A double fits" in template:
        assert better.tile.is_double and better.tile in instead.hands[mover]
    if "tile(s) left" in template:
        assert reason.cause.number == len(state.hands[said["name"].number])
    if "points" in said:
        assert said["points"] == after.public.turns[-1].points == after.public.table.count
    if "count" in said:
        table, unseen = after.public.table, view_of(state).unseen
        scorers = [tile for tile in sorted(unseen, reverse=True) if table.best_points(tile)]
        named = numbers_in(said["own"]) if "own" in said else scorers[: max(cause.number, 0)]
        assert (said["count"], named) == (table.count, scorers) and cause.number <= len(scorers)
        table, unseen = instead.public.table, view_of(state).unseen
        scorers = [tile for tile in sorted(unseen, reverse=True) if table.best_points(tile)]
        assert numbers_in(said["scorers"]) == scorers[:3]
        assert reason.contrast.number == (len(scorers) if scorers[3:] else -1)
    if "none of your tiles fits an end" in template:
        assert all(offered.isdisjoint(tile) for tile in instead.hands[mover])
    if "None of your tiles scores" in template:
        assert not any(state.play(play).public.table.points for play in view_of(state).plays)
    if "the round" in template:
        (closed,) = (each for each in (after, instead) if each.public.is_closed)
        assert reason.cause.number == dots_in(closed.hands[mover])
    if "cover" in said:
        assert Play(said["cover"], better.end) in after.view(mover).legal_moves
        assert after.to_move == mover
    if "marker" in template:
        assert after.to_move != mover or after.view(mover).plays
        assert own in instead.public.markers - after.public.markers
    if "row of %n" in cause.template:
        assert cause.number == len(reason.tiles) + (better.end is own) > reason.contrast.number
    if "first" in said:
        number = after.public.table.open_ends[own]
        first = parse_tile(str(said["first"]))
        assert any(reason.tiles <= hand for hand in hands_after_cover(state, better))
        assert is_a_row(number, reason.tiles, first)
    if "none of your tiles fits your train" in template:
        number = instead.public.table.open_ends[own]
        assert not any(number in t for hand in hands_after_cover(state, worse) for t in hand)


@pytest.mark.parametrize("topic", HABITS)
def test_a_reason_is_short_and_true_of_the_real_round(topic):
    found = preferences()[topic]
    assert found
    doubles = [each for each in found if isinstance(each[1], Play) and each[1].tile.is_double]
    for state, better, worse in found[:: 1 + len(found) // 150] + doubles[:50]:
        view = view_of(state)
        reason = HABITS[topic].reason(view, better, worse)
        assert len(str(reason.cause.naming(lambda _: "Jack")).split()) <= 20
        assert str(reason.contrast).endswith(".")
        assert reason.tiles.isdisjoint(view.unseen)
        check_values(state, better, worse, reason)


@pytest.mark.parametrize("game", RULE_SETS.values(), ids=RULE_SETS)
def test_the_course_prefers_what_it_picks_under_any_house_rules(game):
    for rules, seed in ((any_rules(game, seed), seed) for seed in (1, 2)):
        course = course_of(rules)
        assert set(course.habits) == set(course.precedence)
        for view in map(view_of, choices(rules, seed)[::3]):
            picks = course.picks(view)
            assert picks and set(picks) <= set(view.legal_moves)
            for other in view.legal_moves[:4]:
                assert not course.decider(view, other, picks[0])
                if other not in picks:
                    assert not course.advice(view, other)


@pytest.mark.parametrize("rules", TAUGHT, ids=lambda rules: rules.name)
def test_advice_argues_for_no_other_legal_move_unless_it_names_its_rival(rules):
    course, given = course_of(rules), 0
    for view in (view_of(state) for seed in (1, 2) for state in choices(rules, seed)):
        move = course.picks(view)[0]
        if (reason := course.advice(view, move)) and "tie it with" not in str(reason.cause):
            given += 1
            topic = Topic.COUNTING if counts_in(reason.cause) else reason.topic
            (habit,) = (each for each in course_of(rules).habits if each.topic is topic)
            assert move in habit.best_of(view, view.legal_moves)
    assert given > 20


def train_view(name):
    return view_of(read_record(FAULTS / f"{name}.json").match.round)


def test_a_doubles_only_cover_is_not_kept_for_the_train():
    view = train_view("only-cover")
    cause = course_of(TRAIN).case_for(view, view.plays[0]).cause
    assert str(cause) == "Then cover it with 7-0: two tiles go in one turn."


def test_a_double_and_its_cover_are_a_sure_way_out():
    assert str(hint(train_view("double-and-out")).reason.cause) == (
        "You can then go out in this same turn."
    )


def test_a_later_habit_may_overrule_an_earlier_one():
    course, overruled = course_of(DRAW), 0
    for state, better, worse in preferences()[Topic.READING_DRAWS]:
        view = view_of(state)
        if course.first(1).decider(view, worse, better):
            assert course.advice(view, better, worse).topic is Topic.READING_DRAWS
            overruled += 1
    assert overruled


def test_a_pupil_draws_by_choice_only_after_that_lesson():
    course = course_of(THREE_FREE_DRAWS)
    views = [view_of(state) for state in choices(THREE_FREE_DRAWS, 1)]
    drawn = [any(Action.DRAW in course.first(n).picks(view) for view in views) for n in range(3)]
    assert drawn == [False, False, True]


def test_other_games_borrow_a_course():
    assert course_of(BLOCK) == course_of(DRAW)
    assert course_of(DRAW.with_house({"players": 4, "teams": True})) == course_of(PARTNERS)
    assert [h.topic for h in course_of(FIVES_CLUB).habits] == [Topic.FIVES_COUNT, Topic.SAFE_COUNT]


def test_the_course_beats_medium_and_no_habit_does_not():
    none, all_four = (
        sum(wins_on(str(seed), DRAW, 50, habits, Level.MEDIUM) for seed in range(12))
        for habits in (0, 4)
    )
    assert none < 12 < all_four


def test_the_pupil_speaks_the_engine_protocol():
    views = [view_of(choices(rules, 1)[3]) for rules in TAUGHT]
    requests = "\n".join(["nonsense", *map(write_request, views)])
    command, root = [sys.executable, "-m", "tools.pupil"], Path(pupil.__file__).parents[1]
    done = subprocess.run(command, input=requests, cwd=root, capture_output=True, text=True)
    refusal, *answers = map(json.loads, done.stdout.splitlines())
    assert "error" in refusal
    assert answers == [{"move": str(pupil.pupil_move(view))} for view in views]
