"""Today's puzzle, checked by brute force on the game's own rules."""

import hashlib
from datetime import date, timedelta
from functools import cache

import pytest

from dominoes.model.learn import puzzle
from dominoes.model.rules import DRAW

WEEK = [date(2026, 12, 28) + timedelta(days) for days in range(7)]
DAYS = [*WEEK, date.min, date(2028, 2, 29), date.max]
puzzle_for = cache(puzzle.puzzle_for)


def wins(state):
    if state.outcome:
        return state.outcome.winner == 0
    replies = (wins(state.play(move)) for move in state.legal_moves)
    return any(replies) if state.to_move == 0 else all(replies)


def distinct_plays(state):
    def effect(play):
        return play.tile, *sorted(state.play(play).public.table.open_ends.values())

    return {effect(play): play for play in state.legal_moves}.values()


def test_the_puzzles_never_change():
    """Everyone must get the same puzzle in every release: never update this signature."""
    rounds = (puzzle_for(day).round for day in DAYS)
    text = " ".join(str(part) for each in rounds for part in (*each.deal.tiles, *each.public.moves))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "984961b409497eb7"


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_one_play_alone_wins_and_it_is_not_the_obvious_one(day):
    state = puzzle_for(day).round
    assert (state.public.rules, state.boneyard, state.to_move) == (DRAW, (), 0)
    assert all(3 <= len(hand) <= 7 for hand in state.hands)
    plays = distinct_plays(state)
    (answer,) = (play for play in plays if wins(state.play(play)))
    assert len(plays) >= 3
    assert answer.tile.dots < max(play.tile.dots for play in plays)
    replies = {play: len({m.tile for m in state.play(play).view(1).plays}) for play in plays}
    assert replies[answer] > min(replies.values())


def test_a_week_grows_harder():
    lines = [puzzle.count_lines(puzzle.Position.of(puzzle_for(day).round)) for day in WEEK]
    assert lines == sorted(lines)
    assert lines[0] < lines[-1]


@pytest.mark.parametrize("day", WEEK[:4], ids=str)
def test_jack_punishes_every_wrong_move_however_the_solver_goes_on(day):
    def check(state, could_win):
        assert puzzle.solver_wins(state) == could_win
        if state.to_move == 1:
            after = state.play(puzzle.best_move(state))
            assert wins(after) == could_win
            check(after, could_win)
        elif state.to_move == 0:
            for after in map(state.play, state.legal_moves):
                check(after, wins(after))

    check(puzzle_for(day).round, True)
