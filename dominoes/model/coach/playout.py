"""Play a solved endgame to its end, to say just what a move leads to."""

from dominoes.model.coach.grading import SAMPLES, rate
from dominoes.model.jack import CancelToken
from dominoes.model.jack.search import hands_are_known
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.round import Round

_MOST_TILES = 13  # With a spinner, larger hands are seldom solved and slow to give up on.


def played_out(view: SeatView, move: Move, cancel: CancelToken | None = None) -> Round | None:
    """The round's end after the move, with best play. None unless every turn is solved."""
    public = view.public
    too_large = public.rules.scores_in_play and sum(public.hand_sizes) > _MOST_TILES
    if too_large or not hands_are_known(view):
        return None
    hands = tuple(view.hand if seat == view.seat else view.unseen for seat in range(2))
    state = Round(Deal(hands, ()), public, hands).play(move)
    while state.to_move is not None:
        move, *others = state.legal_moves
        if others:
            best = rate(state.view(state.to_move), SAMPLES, cancel)[0]
            if not best.exact:
                return None
            move = best.move
        state = state.play(move)
    return state
