"""Who opens for the winning pair, and hints that promise going out."""

import random
from functools import cache
from itertools import islice

import pytest

from dominoes.cli.protocol import read_request, write_request
from dominoes.model.coach.hints import hint
from dominoes.model.coach.opening import who_opens
from dominoes.model.coach.review import review_steps, steps_in_round
from dominoes.model.coach.sure_out import is_sure_to_go_out
from dominoes.model.jack import Effort, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, parse_move
from dominoes.model.play.points import Ending
from dominoes.model.rules import LINE_GAMES, PARTNERS
from tests.model.jack.positions import view_after
from tests.support import any_rules, case, random_positions

PAIR = PARTNERS.with_house({"lead": "pair"})
POOR, GOOD = "1-0 2-1 3-2 4-3 5-4 6-5 6-0", "6-6 6-5 6-4 6-3 6-1 5-5 5-2"


@pytest.mark.parametrize("level", Level)
def test_every_level_yields_a_poor_hand_and_keeps_a_good_one(level):
    poor, good = (
        choose_move(level, view_after("", hand, PAIR), effort=Effort(samples=300))
        for hand in (POOR, GOOD)
    )
    assert poor is Action.YIELD and good is not Action.YIELD


def test_a_hint_says_who_should_open_and_why():
    assert str(hint(view_after("", POOR, PAIR)).phrase).startswith("Let your partner open. ")
    view = view_after("", GOOD, PAIR)
    assert "with 5 tiles of the 6" in str(who_opens(view, parse_move("6-5")).cause)
    assert "no double" in str(who_opens(view_after("", POOR, PAIR), Action.YIELD).cause)
    assert "even over your double" in str(who_opens(view, Action.YIELD).cause)


def test_a_round_with_a_yield_is_reviewed_and_sent_to_an_engine():
    match = case("customs/opening-pass-after-a-yield")
    first, *_ = review_steps(steps_in_round(match, 4), match.round.public.opener, samples=30)
    assert first.decision.played is Action.YIELD and len(first.decision.ratings) == 8
    view = match.round.view(match.round.to_move)
    assert read_request(write_request(view)) == view


@cache
def promises(game):
    """Positions of random play with a move, not of the last tile, that is said to be sure."""
    states = (
        match.round
        for seed in range(6)
        for match in islice(random_positions(any_rules(LINE_GAMES[game], seed), seed), 120)
        if match.round.to_move is not None and 1 < len(match.round.hands[match.round.to_move]) < 4
    )
    return [
        (state, move)
        for state in states
        for move in state.legal_moves
        if is_sure_to_go_out(state.view(state.to_move), move)
    ]


def goes_out(state, seat, dice):
    """Whether the seat's best play goes out, or wins the match, against random replies."""
    if outcome := state.outcome:
        side = state.public.rules.side_of(seat)
        won_in_play = outcome.ending is Ending.TARGET_REACHED and outcome.winner == side
        return won_in_play or not state.hands[seat]
    moves = state.view(seat).plays if state.to_move == seat else [dice.choice(state.legal_moves)]
    return any(goes_out(state.play(move), seat, dice) for move in moves)


@pytest.mark.parametrize("game", ["draw", "fives-club", "block", "partners"])
def test_going_out_is_promised_only_when_it_follows(game):
    assert promises(game)
    for state, move in promises(game)[:30]:
        for seed in range(5):
            assert goes_out(state.play(move), state.to_move, random.Random(seed))


def test_a_hint_that_makes_going_out_certain_says_that_first():
    told = []
    for state, _ in promises("partners")[:8]:
        view = state.view(state.to_move)
        found = hint(view, samples=30)
        if is_sure_to_go_out(view, found.move) and "wins the match" not in str(found.phrase):
            told.append(str(found.reason.cause))
    assert told and all(each.startswith("Whatever is played next, you can") for each in told)
