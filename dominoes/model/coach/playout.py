"""Play a solved endgame to its end, to say in points what a move is worth."""

from dominoes.model.coach.grading import rate
from dominoes.model.jack import CancelToken
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import YOU, Move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import ALL_TILES

_SPENT = Deal((ALL_TILES[:7], ALL_TILES[7:14]), ALL_TILES[14:])  # Nothing is left to draw from it.


def net_points(
    view: SeatView, move: Move, samples: int, cancel: CancelToken | None = None
) -> int | None:
    """The seat's points less the other's, from the move to the round's end, with best play.

    None unless the boneyard is empty, so that both hands are known, and every turn is solved.
    """
    if view.public.boneyard_size:
        return None
    hands = (view.hand, view.unseen) if view.seat == YOU else (view.unseen, view.hand)
    state = Round(_SPENT, view.public, hands).play(move)
    while state.to_move is not None:
        move, *others = state.legal_moves
        if others:
            best = rate(state.view(state.to_move), samples, cancel)[0]
            if not best.exact:
                return None
            move = best.move
        state = state.play(move)
    own, other = (state.scores[s] - view.public.scores[s] for s in (view.seat, 1 - view.seat))
    return own - other
