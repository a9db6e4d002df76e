import random
from dataclasses import replace

import pytest

from dominoes.model.jack import Effort, choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.levels import Level
from dominoes.model.play.moves import Play
from dominoes.model.play.points import Ending
from dominoes.model.rules import FIVES, LINE_GAMES
from tests.model.jack.positions import decisions, mover_view, short_target, view_after
from tests.support import any_rules, case, random_positions

strong_levels = pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
QUICK = Effort(samples=10)


def has_won(state, side):
    return state.scores[side] >= state.public.target


@strong_levels
def test_a_play_that_reaches_the_target_is_taken(level):
    def wins(state, move):
        return state.play(move).public.target_reached

    for state in decisions(FIVES, 6, lambda state: any(wins(state, m) for m in state.legal_moves)):
        assert wins(state, choose_move(level, mover_view(state), effort=QUICK))


@strong_levels
def test_a_last_tile_that_wins_the_match_is_played_instead_of_a_draw(level):
    last_round = [match.round for match in case("../faults/expert-declines-win").positions()]
    state = [s for s in last_round if s.to_move == 1 and len(s.hands[1]) == 1][-1]
    view = mover_view(state)
    assert len(view.legal_moves) > 1
    for seed in range(5):
        assert has_won(state.play(choose_move(level, view, seed=seed, effort=QUICK)), 1)
    best = rate_moves(view, samples=4)[0]
    assert isinstance(best.move, Play) and best.chance == 1


def near_the_target(state, need):
    """The same round with the mover's side that many points short."""
    public = state.public
    side = public.rules.side_of(public.mover)
    before = [0] * len(public.rules.sides)
    before[side] = 500 - need - public.points_in_play[side]
    return replace(state, public=replace(public, target=500, scores_before=tuple(before)))


@pytest.mark.parametrize("game", LINE_GAMES.values(), ids=LINE_GAMES)
def test_a_win_called_sure_is_won_in_that_round_whatever_the_others_do(game):
    chance, endings = random.Random(1), set()
    for seed in range(60):
        rules = any_rules(game, seed)
        for match in random_positions(rules, seed, short_target(rules)):
            if match.round.to_move is None:
                continue
            state = near_the_target(match.round, chance.choice([1, 1, 5, 10, 20]))
            view = mover_view(state)
            if winning_play(view) is None:
                continue
            while state.to_move is not None:
                sure = state.to_move == view.seat and winning_play(mover_view(state))
                state = state.play(sure or chance.choice(state.legal_moves))
            assert has_won(state, view.side)
            endings.add(state.outcome.ending)
    assert (
        endings >= {Ending.TARGET_REACHED}
        if game.scores_in_play
        else {Ending.BLOCKED, Ending.WENT_OUT} <= endings
    )


def test_the_highest_count_can_win_the_match():
    view = view_after("1-1,6-1 L,5-1 R,4-1 U,2-1 D,6-6 L,5-5 R,4-4 U", "5-2 3-0", FIVES)
    wins = (winning_play(near_the_target(view, need)) for need in (35, 36))
    assert list(map(str, wins)) == ["5-2 D", "None"]
