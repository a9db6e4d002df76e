"""Each kind of sentence is checked against the real round, by playing on in the rules model."""

import random
import re
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.clues import hand_worked_out
from dominoes.model.coach.effects import Difference, Effect
from dominoes.model.coach.endings import blocking, finish, sure_win
from dominoes.model.coach.explain import reason_for, why_best
from dominoes.model.coach.facts import facts_behind
from dominoes.model.coach.facts.doubles import leads_double
from dominoes.model.coach.facts.free_draws import against_drawing, for_drawing, takes_boneyard
from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.facts.scoring import scores
from dominoes.model.coach.grading import judge
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.hints import hint
from dominoes.model.coach.naming import instruction, move_name, numbers_named
from dominoes.model.coach.playout import likely_line, played_out
from dominoes.model.coach.reason import Kind
from dominoes.model.coach.review import steps_of
from dominoes.model.coach.thinking import NOBODY, thinking_of
from dominoes.model.coach.topics import Topic
from dominoes.model.jack.forecast import Forecast, forecasts
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal
from dominoes.model.play.moves import Action, Play, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS
from tests.model.coach.claim import Claim, blanks
from tests.model.coach.claims import CHECKS, check
from tests.support import case, random_match, random_positions

THREE_DRAWS = FIVES.with_house({"free_draws": 3})
BONUSES = PARTNERS.with_house({"capicua": 25, "chuchazo": 100, "pass_bonus": 25})
LARGER = (
    DRAW.with_house({"players": 3}),
    FIVES_CLUB.with_house({"players": 4, "teams": True}),
    BLOCK.with_house({"players": 4, "hand": 7, "award": "one", "love": True}),
    PARTNERS.with_house({"set": 9, "block": "hand"}),
    PARTNERS.with_house({"block": "blocker"}),
)
GAMES = (DRAW, DRAW, BLOCK, FIVES_CLUB, THREE_DRAWS, THREE_DRAWS, PARTNERS, BONUSES, *LARGER)
EVERY_FACT = (leads_double, *dict.fromkeys(facts_behind(list(Effect))))


def choices(rules, seed):
    for match in random_positions(rules, seed, rules.usual_target // 2):
        if (mover := match.round.to_move) is not None:
            view = match.round.view(mover)
            if len(moves := list(dict.fromkeys(view.distinct_moves.values()))) > 1:
                yield match.round, view, moves


def all_that_could_be_said(view, hidden, better, worse):
    """Whichever move is really better, and whatever the main cause is."""
    own, other = (Aftermath(hidden, m) if isinstance(m, Play) else None for m in (better, worse))
    if ending := finish(view, better):
        return [ending]
    if own is None:
        return [takes_boneyard(other), *(for_drawing(other, effect) for effect in Effect)]
    if other is None:
        return [against_drawing(own)]
    seats = view.public.rules.seats
    passes = random.Random(len(view.public.turns)).choices((0, 1), k=seats)
    courses = (
        Forecast([0] * seats, passes, [0] * seats, dict.fromkeys(view.hand, 0), [], [], ()),
        Forecast([0] * seats, [0] * seats, [0] * seats, dict.fromkeys(view.hand, 1), [], [], ()),
    )
    plays = Plays(own, other, Difference(hidden, (better, worse), courses))
    return [blocking(own, other), scores(own, other), *(fact(plays) for fact in EVERY_FACT)]


@cache
def claims(seeds=range(2)):
    found = defaultdict(list)
    for number, rules in enumerate(GAMES):
        most = 20 if rules in LARGER else 100
        for seed in seeds:
            dice = random.Random(seed)
            for state, view, moves in islice(choices(rules, 10 * seed + number), most):
                if len(view.hand) > 4 and len(view.public.turns) % 3:
                    continue  # Large hands are slow, and give only the common kinds.
                pair, hidden = dice.sample(moves, 2), HiddenHands(view)
                for better, worse in (pair, pair[::-1]):
                    for reason in filter(None, all_that_could_be_said(view, hidden, better, worse)):
                        found[reason.kind].append((state, better, worse, reason))
    return found


@pytest.mark.parametrize("kind", CHECKS, ids=lambda kind: kind.name.lower())
def test_a_reason_is_true_of_the_better_move_and_false_of_the_worse(kind):
    assert claims()[kind]
    for said in claims()[kind][:: 1 + len(claims()[kind]) // 100]:
        check(Claim(*said))


def test_every_kind_of_fact_is_checked_and_every_topic_has_one():
    unchecked = {Kind.FORCED, Kind.AS_GOOD, Kind.LIKELY_LINE, Kind.PLAYED_OUT, Kind.SURE_WIN}
    assert set(Kind) - set(CHECKS) == unchecked | {Kind.TRAIN, Kind.WHO_OPENS, Kind.SURE_TO_GO_OUT}
    assert {said[-1].topic for each in claims().values() for said in each} >= set([*Topic][:10])


def test_a_hand_that_is_worked_out_is_the_real_one():
    shown = 0
    for state in {id(said[0]): said[0] for each in claims().values() for said in each}.values():
        hidden = HiddenHands(state.view(state.to_move))
        if named := re.findall(r"\d-\d", str(hand_worked_out(hidden))):
            assert sorted(named) == sorted(map(str, state.hands[hidden.next]))
            shown += 1
    assert shown >= 5


def test_after_a_sure_win_nobody_else_plays_and_the_match_is_won():
    state, view, move = next(
        (state, view, move)
        for seed in range(37, 99)
        for state, view, moves in choices(BLOCK, seed)
        for move in moves
        if sure_win(view, move) and not finish(view, move)
    )
    first, state = len(state.public.turns), state.play(move)
    while state.to_move is not None:
        state = state.play(winning_play(state.view(state.to_move)) or state.legal_moves[0])
    assert {t.seat for t in state.public.turns[first:] if isinstance(t.move, Play)} == {view.seat}
    assert state.scores[view.side] >= state.public.target


def test_a_solved_endgame_is_told_as_it_really_ends():
    told = 0
    for state, view, moves in (each for seed in range(12) for each in choices(DRAW, seed)):
        for better, worse in [moves[:2], moves[1::-1]] if not state.boneyard and not told else ():
            reason = reason_for(view, better, worse)
            if reason and reason.kind is Kind.PLAYED_OUT:
                nets = []
                for move in (better, worse):
                    end = state
                    for made in played_out(view, move).public.moves[len(state.public.turns) :]:
                        end = end.play(made)
                    nets.append(end.points[view.side] - end.points[1 - view.side])
                assert blanks(reason.phrase)[1] == [abs(net) for net in nets if net]
                assert nets[0] > nets[1] and reason.working and reason.line[0].move == better
                told += 1
    assert told


@pytest.mark.parametrize("rules", dict.fromkeys(GAMES), ids=lambda rules: rules.name)
def test_a_likely_line_can_be_played_on_the_table_and_draws_nothing_for_the_mover(rules):
    for _, view, moves in islice(choices(rules, 1), 0, 40, 4):
        (forecast,) = forecasts(view, moves[:1], deals=20)
        line, public = likely_line(HiddenHands(view), forecast.line).line, view.public
        assert line[0].move == moves[0]
        for turn in line:
            public.check(turn.move)
            assert turn.seat == public.mover
            if isinstance(turn.move, Play):
                assert (turn.move.tile in view.hand) == (turn.seat == view.seat)
            assert (turn.seat, turn.move) != (view.seat, Action.DRAW)
            public = public.after(turn.move)


def test_blocking_with_more_dots_is_the_lesson_where_the_ends_look_alike():
    steps = steps_of(case("../faults/review-reason-fits-both"))
    (step,) = [s for s in steps if (s.round_number, s.index) == (1, 32)]
    reason = why_best(judge(step.state.view(0), step.move))
    assert reason.topic is Topic.BLOCKING
    assert "13 in your hand, against 11 in seat 1’s hand." in str(reason.phrase)


def test_a_hint_gives_its_move_first_and_then_its_points():
    scored = 0
    for match in (each for seed in (0, 1) for each in random_positions(FIVES_CLUB, seed, 100)):
        if match.round.to_move == 0:
            found, public = hint(match.round.view(0), 20), match.round.public
            begins = str(instruction(public, found.move))
            assert re.match(r"Play \d-\d|Draw a tile|Pass", begins)
            if points := public.after(found.move).turns[-1].points:
                begins, scored = f"{begins} It scores {points}", scored + 1
            assert str(found.phrase).startswith(begins)
            assert len(re.findall("It scores", str(found.phrase))) == bool(points)
    assert scored >= 3


def test_the_move_that_scores_more_is_explained_by_its_points():
    for state, better, worse, _ in claims()[Kind.SCORES][:20]:
        assert reason_for(state.view(state.to_move), better, worse).kind is Kind.SCORES


def opening(rules, hand):
    own = tuple(map(parse_tile, hand.split()))
    rest = [tile for tile in rules.tiles if tile not in own]
    hands = (own, *(tuple(rest[start::3]) for start in range(3)))
    return Round.start(rules, 100, (0, 0), Deal(hands, ()), 0, 2).view(0)


def test_opening_with_another_tile_from_four_doubles_is_told_to_lead_the_highest():
    view = opening(PARTNERS, "6-6 4-4 2-2 1-1 6-5 6-3 4-0")
    reason = reason_for(view, parse_move("6-6"), parse_move("6-5"))
    assert str(reason.phrase).startswith("Lead your highest double") and len(reason.tiles) == 4


def test_another_reader_is_you_and_the_mover_is_named():
    state, better, worse, _ = claims()[Kind.SPARES_PARTNER][0]
    view = state.view(state.to_move)
    hidden = HiddenHands(view, reader=view.public.rules.partner_of(view.seat))
    found = filter(None, all_that_could_be_said(view, hidden, better, worse))
    text = next(str(reason.cause) for reason in found if reason.kind is Kind.SPARES_PARTNER)
    assert f"to help seat {view.seat}’s partner. You " in text


@pytest.mark.parametrize("bonus", ["capicúa, worth 25", "chuchazo, worth 100"])
def test_going_out_with_a_bonus_names_it(bonus):
    rounds = (each for seed in range(99) for each in random_match(BONUSES, seed, 200).rounds)
    for played in (each for each in rounds if each.outcome.scored[1:]):
        state, move = played.rewound(len(played.public.turns) - 1), played.public.moves[-1]
        reason = finish(state.view(state.to_move), move)
        check(Claim(state, move, move, reason))
        if bonus in str(reason.phrase):
            return
    raise AssertionError("it was never named")


def test_a_computers_move_has_a_reason_even_as_the_lowest_rated_of_equals():
    decisions = (judge(view, moves[0], 40) for _, view, moves in choices(PARTNERS, 1))
    decision = next(
        each
        for each in decisions
        if each.loss and not each.grade.is_fault and each.options[-1].move == each.played
    )
    assert thinking_of(Level.HARD, decision, NOBODY, None).reason


def test_numbers_have_their_articles():
    assert str(numbers_named([8, 0, 3])) == "a blank, a 3 and an 8"


def test_moves_that_differ_have_different_names():
    for rules in (DRAW, FIVES_CLUB, FIVES.with_house({"free_draws": 3})):
        for _, view, moves in (each for seed in range(4) for each in choices(rules, seed)):
            assert len({str(move_name(view.public, move)) for move in moves}) == len(moves)
