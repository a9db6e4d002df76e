"""Why one move beats another, from what the seat can see.

The search gives no reasons. So both moves are played out to the round's end, which shows what the
difference mostly consists of, and the reason is a fact on the table that brings that about.
"""

from collections.abc import Iterable
from dataclasses import replace

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.effects import Difference, Effect
from dominoes.model.coach.endings import blocking, finish, solved, sure_win
from dominoes.model.coach.facts import fact_behind
from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.forecast import Forecast, forecasts
from dominoes.model.coach.free_draws import against_drawing, for_drawing, takes_boneyard
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.playout import played_out
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.jack import CancelToken, kernel_is_compiled
from dominoes.model.jack.search import hands_are_known
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.rules import ANY

__all__ = ["Kind", "Reason", "reason_for"]

_LEAST_SHARE = 0.5  # In points.
_NEARLY_MAIN = 2 / 3  # A forecast cannot tell an effect this near the largest from the largest.
_RESTS_ON_THE_HAND = (
    Kind.SAFER_REPLY,
    Kind.SETS_UP_SCORE,
    Kind.FEWER_FIT,
    Kind.PLAYED_OUT,
    Kind.FORECAST,
)


def reason_for(
    view: SeatView, better: Move, worse: Move, cancel: CancelToken | None = None
) -> Reason | None:
    """None where the coach finds no concrete one. The search must have rated `better` higher."""
    if view.distinct_moves[better] == view.distinct_moves[worse]:
        return None
    won, also = finish(view, better), finish(view, worse)
    if won and not (also and also.kind is won.kind):
        return won
    hidden = HiddenHands(view)
    own, other = (Aftermath(hidden, m) if isinstance(m, Play) else None for m in (better, worse))
    if own and (block := blocking(own, other)):
        return block
    if not won and (sure := sure_win(view, better)):
        return sure
    if other and not own and view.public.rules.free_draws == ANY:
        return takes_boneyard(other)
    if own and not other and (plain := against_drawing(own)):
        return plain
    reason = _main_cause(hidden, (better, worse), own, other, cancel)
    if reason and reason.kind in _RESTS_ON_THE_HAND:
        return replace(reason, working=hidden.working() or reason.working)
    return reason


def _main_cause(
    hidden: HiddenHands,
    moves: tuple[Move, Move],
    own: Aftermath | None,
    other: Aftermath | None,
    cancel: CancelToken | None,
) -> Reason | None:
    view, (better, worse) = hidden.view, moves
    end = played_out(view, better, cancel)
    other_end = end and played_out(view, worse, cancel)
    if end and other_end:
        courses = Forecast.of_line(view, end), Forecast.of_line(view, other_end)
    else:
        first, second = forecasts(view, moves, cancel=cancel)
        courses = first, second
    difference = Difference(hidden, moves, courses)
    effects = _main_effects(difference.shares())
    facts: Iterable[Reason | None] = ()
    if own and other:
        unsolved = hands_are_known(view) and not other_end
        at_once = _main_effects(_next_turns(own, other)) if unsolved else []
        plays = Plays(own, other, difference)
        facts = (fact_behind(plays, effect) for effect in effects + at_once)
    elif other:
        facts = (for_drawing(other, effect) for effect in effects)
    if fact := next(filter(None, facts), None):
        return fact
    if end and other_end:
        return solved(view, worse, (end, other_end))
    if not kernel_is_compiled():
        return None  # A handful of deals gives no figures worth quoting.
    if hands_are_known(view):  # One line has no averages.
        effects = [e for e in effects if e in (Effect.OWN_POINTS, Effect.OPPONENTS_POINTS)]
    return next(filter(None, map(difference.reason, effects)), None)


def _main_effects(shares: dict[Effect, float]) -> list[Effect]:
    """The largest first. None unless the forecast, on balance, bears the search out."""
    against = -sum(share for share in shares.values() if share < 0)
    least = max(_NEARLY_MAIN * max(shares.values()), _LEAST_SHARE, against / 2)
    if sum(shares.values()) <= 0:
        return []
    return sorted((e for e in shares if shares[e] >= least), key=lambda effect: -shares[effect])


def _next_turns(better: Aftermath, worse: Aftermath) -> dict[Effect, float]:
    """Where a known hand is too large to solve, one line proves little, but these are exact."""
    return {
        Effect.OWN_POINTS: better.points
        + better.answer_points
        - worse.points
        - worse.answer_points,
        Effect.OPPONENTS_POINTS: worse.reply_points - better.reply_points,
    }
