"""Whether a play in Mexican Train lets the whole hand go before anyone else moves."""

from dominoes.model.jack.train.planning import plan_of
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.train_round import as_train


def goes_out_this_turn(view: SeatView, move: Move) -> bool:
    """Whether the rest of the hand is a double's cover, or the rest of a chain."""
    if not isinstance(move, Play):
        return False
    after = view.after_play(move)
    if not after.plays:
        return False
    most = len(plan_of(after)) if as_train(after.public).chaining else 1
    return most == len(after.hand)
