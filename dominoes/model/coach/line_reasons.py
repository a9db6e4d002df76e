"""Why one move beats another in a line game.

The search gives no reasons. So both moves are played out to the round's end, which shows what the
difference mostly consists of, and the reason is a fact on the table that brings that about.
"""

from collections.abc import Iterable
from dataclasses import replace

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.clues import hand_worked_out
from dominoes.model.coach.effects import Difference, Effect
from dominoes.model.coach.endings import blocking, sure_win
from dominoes.model.coach.facts import facts_behind
from dominoes.model.coach.facts.doubles import leads_double
from dominoes.model.coach.facts.free_draws import against_drawing, for_drawing, takes_boneyard
from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.facts.scoring import scores
from dominoes.model.coach.grading import seed_of
from dominoes.model.coach.hidden import DEALS, HiddenHands
from dominoes.model.coach.naming import joined, move_name
from dominoes.model.coach.opening import who_opens
from dominoes.model.coach.playout import course_of, likely_line, played_out, solved
from dominoes.model.coach.reason import Kind, Reason, with_points
from dominoes.model.jack import CancelToken
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.forecast import forecasts
from dominoes.model.phrases import translate
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.rules import ANY

# A lesser effect than this, in points or as a part of the largest, is beside the point.
_LEAST_SHARE, _LEAST_PART = 0.3, 1 / 3
_NEARLY_MAIN = 2 / 3  # A forecast cannot tell an effect this near the largest from the largest.
_RESTS_ON_THE_HAND = (Kind.SAFER_REPLY, Kind.SETS_UP_SCORE, Kind.FEWER_FIT, Kind.PLAYED_OUT)


def line_reason(
    hidden: HiddenHands, better: Move, worse: Move, cancel: CancelToken | None
) -> Reason:
    if Action.YIELD in (better, worse):
        return who_opens(hidden, better)
    own, other = (Aftermath(hidden, m) if isinstance(m, Play) else None for m in (better, worse))
    if own and other and (points := scores(own, other)):
        return points
    reason = _plain(hidden, better, own, other) or _main_cause(
        hidden, (better, worse), own, other, cancel
    )
    if reason.kind in _RESTS_ON_THE_HAND:
        reason = replace(reason, working=hand_worked_out(hidden) or reason.working)
    if own and not other:
        return with_points(reason, own.points)
    if own and other and other.points > own.points and reason.is_visible:
        more = translate("Reasons", "That matters more than the {points} that {rival} scores.")
        more = more.fill(points=other.points, rival=other.name)
        return replace(reason, contrast=joined(reason.contrast, more) if reason.contrast else more)
    return reason


def _plain(
    hidden: HiddenHands, better: Move, own: Aftermath | None, other: Aftermath | None
) -> Reason | None:
    """What speaks for itself, with no forecast."""
    if own and (ending := blocking(own, other) or sure_win(hidden.view, better)):
        return ending
    if other and not own and hidden.public.rules.free_draws == ANY:
        return takes_boneyard(other)
    return against_drawing(own) if own and not other else None


def _main_cause(
    hidden: HiddenHands,
    moves: tuple[Move, Move],
    own: Aftermath | None,
    other: Aftermath | None,
    cancel: CancelToken | None,
) -> Reason:
    view, (better, worse) = hidden.view, moves
    end = played_out(view, better, cancel)
    other_end = end and played_out(view, worse, cancel)
    if end and other_end:
        courses = course_of(view, end), course_of(view, other_end)
    else:
        first, second = forecasts(view, moves, deals=DEALS, seed=seed_of(view), cancel=cancel)
        courses = first, second
    difference = Difference(hidden, moves, courses)
    ranks = _by_weight(difference.shares())
    found: Iterable[Reason | None] = ()
    if own and other:
        if hands_are_known(view) and not other_end:
            ranks += _by_weight(_next_turns(own, other))
        plays = Plays(own, other, difference)
        facts = (fact for effects in ranks for fact in facts_behind(effects))
        found = (fact(plays) for fact in (leads_double, *facts))
    elif other:
        found = (for_drawing(other, effect) for effects in ranks for effect in effects)
    fact = next(filter(None, found), None)
    if not fact and end and other_end:
        fact = solved(view, move_name(view.public, worse), (end, other_end))
    return fact or likely_line(hidden, courses[0].line)


def _by_weight(shares: dict[Effect, float]) -> list[list[Effect]]:
    """The main effects in favour of the better move, and then the lesser ones that still count."""
    largest = max(shares.values())
    least = max(_LEAST_PART * largest, _LEAST_SHARE)
    effects = sorted((e for e in shares if shares[e] >= least), key=lambda e: -shares[e])
    main = [effect for effect in effects if shares[effect] >= _NEARLY_MAIN * largest]
    return [main, effects[len(main) :]]


def _next_turns(better: Aftermath, worse: Aftermath) -> dict[Effect, float]:
    """Where a known hand is too large to solve, one line proves little, but these are exact."""
    return {
        Effect.OWN_POINTS: better.answer_points - worse.answer_points,
        Effect.OPPONENTS_POINTS: worse.reply_points - better.reply_points,
    }
