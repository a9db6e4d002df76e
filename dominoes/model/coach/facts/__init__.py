"""Facts on the table that bring an effect about. Each holds of one play and not of the other."""

from collections.abc import Callable

from dominoes.model.coach.effects import Effect
from dominoes.model.coach.facts import hand, partners, scoring, squeeze
from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.reason import Reason

_TURN_LOST = 3.0  # In points: most of a draw or a pass.


def _keeps_turns(plays: Plays) -> Reason | None:
    """A seat that is stuck lets the other score turn after turn."""
    keeps_playing = -plays.difference.stuck_more(plays.hidden.view.seat) >= _TURN_LOST
    return fact_behind(plays, Effect.SELF_STUCK) if keeps_playing else None


_FACTS: dict[Effect, tuple[Callable[[Plays], Reason | None], ...]] = {
    Effect.OPPONENTS_STUCK: (
        squeeze.end_lacked,
        squeeze.own_end,
        partners.covers_opponent,
        squeeze.fewer_fit,
        squeeze.keeps_lacked,
        squeeze.keeps_key,
    ),
    Effect.SELF_STUCK: (
        hand.sheds_double,
        squeeze.own_end,
        hand.opens_for_double,
        hand.more_numbers,
        hand.follow_up,
        squeeze.keeps_key,
    ),
    Effect.PARTNER_STUCK: (
        partners.spares_partner,
        partners.partners_number,
        partners.covers_opponent,
    ),
    Effect.OWN_POINTS: (scoring.scores, scoring.shuts_out, scoring.sets_up_score),
    Effect.OPPONENTS_POINTS: (scoring.shuts_out, scoring.safer_reply, _keeps_turns),
    Effect.DOTS: (hand.heavier,),
    Effect.BLOCK: (),
}


def fact_behind(plays: Plays, effect: Effect) -> Reason | None:
    """The first that holds, of those that could bring the effect about."""
    return next(filter(None, (fact(plays) for fact in _FACTS[effect])), None)
