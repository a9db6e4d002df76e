"""What hints and reviews say is true of the real round. test_habits.py checks the habits' words."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from dominoes.model.coach.endings import ending, finish, sure_way_out
from dominoes.model.coach.explain import (
    habit_missed,
    why_best,
    why_better,
    why_chosen,
)
from dominoes.model.coach.families import cost_of, course_of
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, habits_first, judge, points_of
from dominoes.model.coach.hints import hint, hint_from
from dominoes.model.coach.naming import instruction, move_name
from dominoes.model.coach.reason import MOST_WORDS
from dominoes.model.coach.report import costliest
from dominoes.model.coach.review import grade_steps, steps_of
from dominoes.model.coach.solved import why_solved
from dominoes.model.coach.thinking import thinking_of
from dominoes.model.coach.verdict import scorecard_of
from dominoes.model.jack.analysis import Rating
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import OWN_TRAINS, Action, Play, parse_move
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, RULE_SETS, TRAIN
from tests.support import any_rules, case, random_match, random_positions

THREE_DRAWS = FIVES.with_house({"free_draws": 3})
BONUSES = PARTNERS.with_house({"capicua": 25, "chuchazo": 100, "pass_bonus": 25})
CHAINS = TRAIN.with_house({"chain": "first"})
GAMES = (DRAW, THREE_DRAWS, PARTNERS, TRAIN, CHAINS, *(any_rules(g, 1) for g in RULE_SETS.values()))
AS_GOOD = r"\((.*) is about as good"


def choices(rules, seed):
    for match in random_positions(rules, seed, max(rules.usual_target // 2, 1)):
        if (mover := match.round.to_move) is not None:
            view = match.round.view(mover)
            if len(moves := list(dict.fromkeys(view.distinct_moves.values()))) > 1:
                yield match.round, view, moves


@cache
def judged(rules):
    """Real rounds, each with its last move judged."""
    found = islice(choices(rules, 1), 0, 60, 4)
    return [(state, judge(view, moves[-1], 20)) for state, view, moves in found]


def rated(view, best, gap=0.2, error=0.001):
    """A decision in which every other move loses `gap`."""
    others = (Rating(move, 0.5 - gap, error, False) for move in view.legal_moves if move != best)
    return Decision(view, best, (Rating(best, 0.5, 0, False), *others), 400)


def cost_in_the_real_round(state, move):
    mover, after = state.to_move, state.play(move)
    if not isinstance(move, Play) or not after.hands[mover]:
        return set()
    stuck = after.to_move == mover and after.legal_moves in ((Action.DRAW,), (Action.PASS,))
    words = {str(after.legal_moves[0])} if stuck else set()
    own = OWN_TRAINS[mover]
    could_come_off = any(own not in state.play(m).public.markers for m in state.legal_moves)
    if "pass" in words or (own in after.public.markers and could_come_off):
        words.add("marker")
    return words


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_hint_is_short_and_its_habit_argues_for_no_other_move(rules):
    for state, decision in judged(rules):
        view = decision.view
        found = hint_from(decision)
        reason, cause = found.reason, str(found.reason.cause.naming(lambda _: "Jack"))
        assert str(found.phrase).startswith(str(instruction(view.public, found.move)))
        assert found.move == decision.ratings[0].move and len(cause.split()) <= MOST_WORDS
        assert reason.tiles.isdisjoint(view.unseen)
        if reason.topic and not re.search("tie it with|breaks a tie", cause):
            (habit,) = (each for each in course_of(rules).habits if each.topic is reason.topic)
            assert found.move in habit.best_of(view, view.legal_moves) and not reason.line
        if reason.line:
            assert reason.line[0] == found.move and found.conclusion
        if points := re.match(r"It scores (\d+)", cause):
            assert int(points[1]) == state.play(found.move).public.turns[-1].points


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_line_can_be_played_on_the_table_and_draws_nothing_for_the_mover(rules):
    for _, decision in judged(rules):
        view, public = decision.view, decision.view.public
        for move in why_better(decision, decision.best, decision.options[-1].move).line:
            public.check(move)
            if isinstance(move, Play):
                assert (move.tile in view.hand) == (public.mover == view.seat)
            assert (public.mover, move) != (view.seat, Action.DRAW)
            public = public.after(move)


def test_a_fault_counts_for_a_habit_only_if_the_habits_avoid_it_and_the_review_says_so():
    missed = [each for rules in GAMES for _, each in judged(rules) if habit_missed(each)]
    assert len(missed) > 5
    for decision in missed:
        picks = course_of(decision.view.public.rules).picks(decision.view)
        assert all(map(decision.is_right, picks))
        assert why_best(decision).topic is habit_missed(decision)


def test_the_key_moves_are_the_worst_faults_and_an_example_of_the_tip():
    graded = list(grade_steps(steps_of(case("../faults/tip-against-its-evidence")), 0))
    tip, shown = scorecard_of(graded).habit, [each.decision for each in costliest(graded)]
    costs = sorted((each.decision.cost for each in graded), reverse=True)
    assert [each.cost for each in shown[:3]] == costs[:3]
    assert tip and tip in [why_best(each).topic for each in shown]
    assert all(why_best(each).topic is tip for each in shown[3:])


@pytest.mark.parametrize("rules", [TRAIN, CHAINS], ids=["train", "chains"])
def test_a_plays_cost_is_said_exactly_when_it_is_paid(rules):
    said = Counter()
    for state, view, moves in (each for seed in range(2) for each in choices(rules, seed)):
        for move in moves:
            words = set(re.findall("draw|pass|marker", str(cost_of(view, move))))
            assert words == cost_in_the_real_round(state, move)
            said.update(words)
    assert said["draw"] and said["marker"]


@pytest.mark.parametrize(
    ("name", "move", "cost"),
    [
        ("hint-draws-from-nothing", "2-2 M", "You must then pass, with your marker on."),
        ("hint-leaves-the-marker", "3-3 M", "You must then draw, with your marker on."),
        ("hint-strands-a-double", "5-5 T1", "You must then draw to cover 5-5."),
    ],
)
def test_a_hint_says_what_a_double_with_no_cover_costs(name, move, cost):
    view = case(f"../faults/{name}").round.view(0)
    cause = str(hint_from(rated(view, parse_move(move))).reason.cause)
    assert cost in cause and len(cause.split()) <= MOST_WORDS


def test_a_hint_never_speaks_of_drawing_from_an_empty_boneyard():
    view = case("../faults/hint-draws-from-nothing").round.view(0)
    assert not view.public.drawable
    assert all("draw" not in str(hint_from(rated(view, m)).phrase) for m in view.legal_moves)


def test_a_hint_to_draw_while_a_tile_scores_says_why():
    match = Match.start(THREE_DRAWS, 100, Dealer("ewk5-2r36-4qhf"))
    state = match.play(parse_move("6-6")).play(parse_move("6-3 L")).round
    assert str(hint_from(rated(state.view(0), Action.DRAW)).phrase) == (
        "Draw a tile. It gives you more to choose from, and 6-0 can still score 15 afterwards."
    )
    assert state.play(Action.DRAW).play(parse_move("6-0 R")).public.turns[-1].points == 15


def test_a_hint_to_draw_never_points_to_a_score_that_is_a_fault():
    match = Match.start(THREE_DRAWS, 100, Dealer("ewk5-2r36-4qhf"))
    view = match.play(parse_move("6-6")).play(parse_move("6-3 L")).round.view(0)
    decision = rated(view, Action.DRAW)
    ratings = sorted(decision.ratings, key=lambda each: bool(points_of(view, each.move)))
    ratings = [replace(r, chance=0.1) if points_of(view, r.move) else r for r in ratings]
    found = hint_from(replace(decision, ratings=tuple(ratings)))
    assert not found.reason.tiles and "score" not in str(found.phrase)


@pytest.mark.parametrize(
    ("gap", "error", "is_as_good"), [(0.002, 0.001, True), (0.2, 0.001, False), (0.2, 0.2, False)]
)
@pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, TRAIN], ids=lambda rules: rules.name)
def test_about_as_good_is_a_move_that_loses_next_to_nothing(rules, gap, error, is_as_good):
    said = 0
    for state, view, moves in islice(choices(rules, 2), 12):
        found = hint_from(rated(view, moves[0], gap, error))
        if name := re.search(AS_GOOD, str(found.phrase)):
            (other,) = (move for move in moves if str(move_name(view.public, move)) == name[1])
            own, others = (state.play(m).public.turns[-1].points for m in (found.move, other))
            assert other != found.move and others >= own
            assert not (rules is TRAIN and cost_in_the_real_round(state, other))
            said += 1
    assert bool(said) == is_as_good


@pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, PARTNERS, TRAIN], ids=lambda r: r.name)
def test_a_hint_that_leaves_the_course_gives_its_first_habit_or_says_that_none_picks_it(rules):
    course, said = course_of(rules), Counter()
    for state, view, moves in islice(choices(rules, 3), 14):
        usual, first = course.picks(view), course.first(1).picks(view)
        for move in [each for each in moves if each not in usual and isinstance(each, Play)][:2]:
            found = hint_from(decision := rated(view, move))
            reason, cause = found.reason, str(found.reason.cause)
            assert reason.is_short
            if (
                finish(view, move)
                or sure_way_out(view, move)
                or re.search("Played out|block|one tile left", cause)
            ):
                continue
            assert reason.topic or not why_better(decision, usual[0]).topic
            if move in first and course.first(1).decider(view, move, usual[0]):
                assert reason.topic is course.habits[0].topic
            elif not reason.topic:
                admits = "beyond simple habits" in cause and "ooking ahead" in cause
                assert admits != reason.explains and (admits or rules is TRAIN or "likely" in cause)
                if reason.line:
                    check_conclusion(state, reason.line, str(found.conclusion))
            said[bool(reason.topic)] += 1
    assert said[False]


@pytest.mark.parametrize(
    ("gap", "error", "is_level"), [(0.004, 0.004, True), (0.004, 0.0001, False), (0.03, 0.2, False)]
)
@pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, PARTNERS, TRAIN], ids=lambda r: r.name)
def test_the_habits_move_is_hinted_and_graded_best_where_it_is_level(rules, gap, error, is_level):
    changed = 0
    for state, view, moves in islice(choices(rules, 3), 14):
        usual = course_of(rules).picks(view)
        for top in [each for each in moves if each not in usual][:1]:
            decision = habits_first(rated(view, top, gap, error))
            move = hint_from(decision).move
            assert decision.grade_of(move) is decision.grade_of(top) is Grade.BEST
            if move != top:
                own, other = (state.play(m).public.turns[-1].points for m in (move, top))
                assert move in usual and own >= other
                assert ending(view, move) or not ending(view, top)
                assert cost_of(view, top) or not cost_of(view, move)
                changed += 1
    assert bool(changed) == is_level


@pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, PARTNERS, TRAIN], ids=lambda r: r.name)
def test_a_fault_that_follows_the_course_is_called_an_exception_and_can_be_shown(rules):
    told = 0
    for _, view, moves in islice(choices(rules, 3), 8):
        usual = course_of(rules).picks(view)
        for best in [each for each in moves if each not in usual][:1]:
            fault = replace(rated(view, best), played=usual[0])
            reason = why_best(fault)
            assert fault.is_exception and habit_missed(fault) is None
            assert str(reason.phrase).endswith("usually right: this is an exception.")
            assert reason.line[:1] in ((), (best,))
            broken = replace(rated(view, usual[0]), played=best)
            assert not broken.is_exception and "exception" not in str(why_best(broken).phrase)
            told += bool(reason.line)
    assert told


def test_the_first_habit_explains_its_move_though_a_later_one_would_overrule_it():
    course, found = course_of(DRAW), 0
    for _, view, _ in (each for seed in range(12) for each in choices(DRAW, seed)):
        move, *others = course.first(1).picks(view)
        if not others and move not in course.picks(view) and not sure_way_out(view, move):
            decision = rated(view, move)
            if re.search("block|one tile left", str(hint_from(decision).phrase)):
                continue
            assert str(hint_from(decision).phrase).endswith("No play leaves fewer.")
            assert habit_missed(replace(decision, played=course.picks(view)[0])) is None
            found += 1
    assert found


def check_conclusion(state, line, said):
    mover, public = state.to_move, state.public
    for move in line:
        public = public.after(move)
    turns = [(turn.seat, turn.move) for turn in public.turns[len(state.public.turns) :]]
    if drew := re.search(r"seat (\d) .*draws (\d+)", said):
        assert turns.count((int(drew[1]), Action.DRAW)) == int(drew[2])
    elif passed := re.search(r"seat (\d) has to pass", said):
        assert (int(passed[1]), Action.PASS) in turns
    elif ready := re.search(r"(\d+-\d+)( can wait)?", said):
        assert bool(ready[2]) == any(str(play.tile) == ready[1] for play in state.view(mover).plays)
        assert ready[1] in map(str, state.play(line[0]).hands[mover])
    else:
        assert 0 in public.hand_sizes and all(
            public.hand_sizes[seat] for seat in public.rules.opponents(mover)
        )


def test_after_a_sure_win_nobody_else_plays_and_the_match_is_won():
    state, view, move = next(
        (state, view, move)
        for seed in range(37, 99)
        for state, view, moves in choices(BLOCK, seed)
        for move in moves
        if "wins the match" in str(sure_way_out(view, move)) and not finish(view, move)
    )
    first, state = len(state.public.turns), state.play(move)
    while state.to_move is not None:
        state = state.play(winning_play(state.view(state.to_move)) or state.legal_moves[0])
    assert {t.seat for t in state.public.turns[first:] if isinstance(t.move, Play)} == {view.seat}
    assert state.scores[view.side] >= state.public.target


def test_a_solved_endgame_is_told_as_it_really_ends():
    endgames = (each for seed in range(12) for each in choices(DRAW, seed) if not each[0].boneyard)
    told = [
        (state, view.side, reason)
        for state, view, moves in islice(endgames, 8)
        if (reason := why_solved(view, *moves[:2]) or why_solved(view, *moves[1::-1]))
    ]
    assert told
    for state, side, reason in told:
        for move in reason.line:
            state = state.play(move)
        net = state.points[side] - state.points[1 - side]
        assert state.outcome and max(reason.cause.number, 0) == abs(net)
        assert ("gains" in str(reason.cause)) == (net > 0)


@pytest.mark.parametrize("rules", [DRAW, FIVES_CLUB, TRAIN], ids=lambda rules: rules.name)
def test_a_last_move_is_said_to_win_what_it_wins(rules):
    match = random_match(rules, 1, 2 if rules is TRAIN else 100)
    for played in (each for each in match.rounds if not each.public.is_blocked):
        state = played.rewound(len(played.public.turns) - 1)
        said = str(finish(state.view(state.to_move), played.public.moves[-1]).cause)
        assert "wins the match" not in said or played is match.round
        assert "last tile" not in said or not played.hands[state.to_move]
        assert "wins the round" not in said or played.outcome.winner == state.to_move


@pytest.mark.parametrize("bonus", ["capicúa, worth 25", "chuchazo, worth 100"])
def test_going_out_with_a_bonus_names_it(bonus):
    rounds = (each for seed in range(99) for each in random_match(BONUSES, seed, 200).rounds)
    for played in (each for each in rounds if each.outcome.scored[1:]):
        state, move = played.rewound(len(played.public.turns) - 1), played.public.moves[-1]
        cause = str(finish(state.view(state.to_move), move).cause)
        assert f"worth {played.outcome.scored[-1].points}" in cause
        assert len(cause.split()) <= MOST_WORDS
        if bonus in cause:
            return
    raise AssertionError("it was never named")


def test_moves_that_differ_have_different_names():
    for rules in (DRAW, FIVES_CLUB, THREE_DRAWS):
        for _, view, moves in (each for seed in range(4) for each in choices(rules, seed)):
            assert len({str(move_name(view.public, move)) for move in moves}) == len(moves)


def test_a_computers_fault_gets_the_best_moves_reason_and_a_good_move_its_own():
    for _, view, moves in islice(choices(TRAIN, 1), 3):
        good = rated(view, moves[0])
        fault = replace(good, played=moves[1])
        assert thinking_of(Level.EASY, good, None).reason == why_chosen(good, moves[0])
        assert thinking_of(Level.EASY, fault, None).reason == why_better(fault, moves[1])


def test_a_way_out_is_no_reason_if_the_worse_move_has_it_too():
    both = (
        (view, moves)
        for seed in range(30)
        for _, view, moves in choices(DRAW, seed)
        if len(view.hand) == 1
    )
    view, (better, worse) = next(both)
    assert finish(view, better) and finish(view, worse)
    assert why_better(rated(view, better), worse) != finish(view, better)


def test_a_hint_for_a_forced_move_says_what_forces_it():
    said = {}
    for rules in (DRAW, BLOCK, CHAINS):
        for state in (match.round for match in islice(random_positions(rules, 1), 40)):
            if len(state.legal_moves) == 1 and len(state.hands[state.to_move]) > 4:
                found = hint(state.view(state.to_move))
                kind = (
                    str(found.move) if isinstance(found.move, Action) else bool(state.public.turns)
                )
                said.setdefault(kind, str(found.reason.cause))
    assert said == {
        "draw": "Nothing in your hand fits.",
        "pass": "Nothing fits, and you cannot draw again.",
        "stop": "Nothing more fits your train.",
        False: "The rules make you open with it.",
        True: "It is your only tile that fits.",
    }
