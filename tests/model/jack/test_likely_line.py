from dominoes.model.jack.likely_line import likely_line
from dominoes.model.rules import DRAW
from tests.model.jack.positions import decisions, every_table, mover_view


@every_table
def test_a_likely_line_can_be_played(rules):
    for state in decisions(rules, 2, step=5):
        view, public = mover_view(state), state.public
        line = likely_line(view, view.legal_moves[0], 0)
        assert line[0] == view.legal_moves[0]
        for move in line:
            public.check(move)
            public = public.after(move)


def test_with_both_hands_known_the_line_ends_the_real_round():
    for state in decisions(DRAW, 4, lambda state: not state.boneyard, step=3):
        for move in likely_line(mover_view(state), state.legal_moves[0], 0):
            state = state.play(move)
        assert state.outcome
