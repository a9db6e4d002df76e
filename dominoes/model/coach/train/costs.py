"""What a play in Mexican Train costs at once, the mover or the others, for its reason to say."""

from dominoes.model.coach.reason import Reason
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.train_round import as_train
from dominoes.model.tile_words import called

NEARLY_OUT = 2  # Tiles.


def cost_of(view: SeatView, move: Move) -> Phrase | None:
    """Say so if the play forces a draw or a pass, or leaves on a marker that could come off."""
    if not isinstance(move, Play) or not view.hand[1:]:
        return None
    own, later = OWN_TRAINS[view.seat], view.after_play(move)
    after, follows = as_train(later.public), later.legal_moves
    keeps_marker = own in after.markers and any(play.end is own for play in view.plays)
    if follows == (Action.PASS,):
        return translate("Reasons", "You must then pass, with your marker on.")
    if follows == (Action.DRAW,) and keeps_marker:
        return translate("Reasons", "You must then draw, with your marker on.")
    if follows == (Action.DRAW,):
        said = translate("Reasons", "You must then draw to cover {tile}.")
        return said.fill(tile=called(move.tile))
    return translate("Reasons", "Your marker stays on.") if keeps_marker else None


def holding_up(view: SeatView, move: Move) -> Reason | None:
    """Say so if the play leaves a double that it cannot cover to an opponent who is nearly out."""
    if not isinstance(move, Play) or not view.hand[1:]:
        return None
    later = view.after_play(move)
    after = as_train(later.public)
    is_left_open = move.end in after.doubles and not later.plays
    fewest = min(after.hand_sizes[seat] for seat in after.rules.others(view.seat))
    if not is_left_open or after.first_turns_left or fewest > NEARLY_OUT:
        return None
    cause = translate("Reasons", "Left open, it holds up an opponent who is nearly out.")
    return Reason(cause).saying(cost_of(view, move))
