"""A hint calls another move as good only when the ratings say so."""

import pytest

from dominoes.model.coach import hints
from dominoes.model.coach.grading import Decision
from dominoes.model.jack.analysis import Rating
from dominoes.model.rules import DRAW
from tests.support import random_positions


@pytest.mark.parametrize(("gap", "is_as_good"), [(0.0, True), (0.002, True), (0.2, False)])
def test_only_a_move_that_loses_next_to_nothing_is_about_as_good(monkeypatch, gap, is_as_good):
    monkeypatch.setattr(hints, "why_chosen", lambda *_, **__: None)
    rounds = (match.round for match in random_positions(DRAW, 1) if match.round.legal_moves)
    view = next(view for each in rounds if hints.offers_choice(view := each.view(each.to_move)))
    best, *others = dict.fromkeys(view.distinct_moves.values())
    ratings = Rating(best, 0.5, 0.001, False), *(Rating(m, 0.5 - gap, 0.001, False) for m in others)
    hint = hints.hint_from(Decision(view, best, ratings, 400))
    assert ("About as good" in str(hint.phrase)) == is_as_good
