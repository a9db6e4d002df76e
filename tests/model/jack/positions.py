"""Positions for Jack's tests."""

from itertools import count, islice

import pytest

from tests.support import GAMES_FOR_TWO, random_positions

every_rule_set = pytest.mark.parametrize("rules", GAMES_FOR_TWO.values(), ids=GAMES_FOR_TWO)


def decisions(rules, how_many, wanted=lambda state: True, step=1):
    """Rounds from random play in which the mover has a choice."""
    states = (
        match.round
        for seed in count()
        for match in random_positions(rules, seed)
        if len(match.round.legal_moves) > 1 and wanted(match.round)
    )
    return list(islice(states, 0, how_many * step, step))


def mover_view(state):
    return state.view(state.public.mover)
