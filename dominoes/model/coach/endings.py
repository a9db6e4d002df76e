"""Reasons that need no habit: the move ends the match or the round, now or for certain."""

from dominoes.model.coach.families import coach_family
from dominoes.model.coach.reason import Reason
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.points import ScoredFor

_BONUSES = {
    ScoredFor.CAPICUA: translate("Reasons", "It fits both ends: a capicúa, worth {points}."),
    ScoredFor.CHUCHAZO: translate("Reasons", "That tile makes it a chuchazo, worth {points}."),
}


def ending(view: SeatView, move: Move) -> Reason | None:
    """The move ends the match or the round, now or for certain."""
    return finish(view, move) or sure_way_out(view, move)


def ending_missed(view: SeatView, better: Move, worse: Move) -> Reason | None:
    """The better move brings an end, or brings it sooner, and the worse one does not."""
    for ends in (finish, sure_way_out):
        if (end := ends(view, better)) and not ends(view, worse):
            return end
    return None


def finish(view: SeatView, move: Move) -> Reason | None:
    """The move ends the match or the round there and then."""
    if not isinstance(move, Play):
        return None
    after = view.public.after(move)
    if after.target_reached:
        won = translate("Reasons", "It scores {points} and wins the match.")
        lit = (end.tile for end in after.table.counted_ends if after.rules.scores_in_play)
        return Reason(won.fill(points=after.turns[-1].points), tiles=frozenset(lit))
    if len(view.hand) > 1:
        return None
    if not after.is_over:
        out = translate("Reasons", "It is the last tile in hand.")
    elif after.rules.lowest_wins:
        out = translate("Reasons", "It is the last tile in hand, and ends the round.")
    elif winning_play(view) == move:
        out = translate("Reasons", "It is the last tile in hand, and wins the match.")
    else:
        out = translate("Reasons", "It is the last tile in hand, and wins the round.")
    reason = Reason(out, tiles=frozenset(view.hand))
    for each in after.outcome([()] * after.rules.seats).scored:  # No bonus depends on the hands.
        if each.reason in _BONUSES:
            reason = reason.saying(_BONUSES[each.reason].fill(points=each.points))
    return reason


def sure_way_out(view: SeatView, move: Move) -> Reason | None:
    """The move is proved to win the match, or to let the seat go out first."""
    rules = view.public.rules
    if not rules.lowest_wins and winning_play(view) == move:
        cause = translate(
            "Reasons", "Nobody else gets to play a tile after it, and that wins the match."
        )
    elif coach_family(rules).is_sure_to_go_out(view, move):
        cause = coach_family(rules).why_sure
    else:
        return None
    return Reason(cause, tiles=frozenset(view.hand))
