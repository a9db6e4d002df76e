"""What a play in Mexican Train costs at once, which its reason must not leave out."""

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.train_round import as_train


def cost_of(view: SeatView, move: Move) -> Phrase | None:
    """Say so if the play forces a draw or a pass, or leaves on a marker that could come off."""
    if not isinstance(move, Play) or not view.hand[1:]:
        return None
    own, after = OWN_TRAINS[view.seat], as_train(view.public).after(move)
    kept = tuple(tile for tile in view.hand if tile != move.tile)
    follows = SeatView(after, view.seat, kept).legal_moves
    keeps_marker = own in after.markers and any(play.end is own for play in view.plays)
    if follows == (Action.PASS,):
        return translate("Reasons", "You must then pass, with your marker on.")
    if follows == (Action.DRAW,) and keeps_marker:
        return translate("Reasons", "You must then draw, with your marker on.")
    if follows == (Action.DRAW,):
        return translate("Reasons", "You must then draw to cover it.", "a double")
    return translate("Reasons", "Your marker stays on.") if keeps_marker else None
