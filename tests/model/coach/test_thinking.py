"""How a level ranks its moves, and what it guesses of the other hands."""

import pytest

from dominoes.model.coach.grading import narrowed
from dominoes.model.coach.thinking import guess, ranks
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.rules import DRAW, PARTNERS, TRAIN
from tests.model.coach.reviewed import GAMES, decisions_of, every_game, reviewed
from tests.support import random_positions


@every_game
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_levels_first_rank_is_the_move_that_it_plays(rules, level):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules])[:8]:
        ranked = ranks(level, decision.view)
        assert ranked[choose_move(level, decision.view)] == 1
        assert set(ranked.values()) == set(range(1, len(decision.options) + 1))


def test_hard_chooses_among_the_moves_left_to_rank_while_it_lays_a_chain():
    """It used to name its planned tile again, so that ranking its moves never ended."""
    rounds = (match.round for match in random_positions(TRAIN.with_house({"chain": True}), 1, 1))
    views = [state.view(state.to_move) for state in rounds if state.legal_moves[1:]]
    assert any(view.public.lays_chain for view in views)
    for view in views:
        rest = tuple(move for move in view.legal_moves if move != choose_move(Level.HARD, view))
        assert choose_move(Level.HARD, narrowed(view, rest)) in rest


@pytest.mark.parametrize("rules", [DRAW, PARTNERS], ids=lambda rules: rules.name)
def test_a_guess_adds_up_to_each_hand_and_respects_what_it_lacks(rules):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules]):
        public, guesses = decision.view.public, guess(decision.view)
        assert tuple(guesses) == rules.others(GAMES[rules])
        for seat, chances in guesses.items():
            assert sum(chances.values()) == pytest.approx(public.hand_sizes[seat])
            assert not any(chances[tile] for tile in chances if public.lacking(seat) & set(tile))
