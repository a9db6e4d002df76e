"""Facts about the numbers that the other three seats have led and passed on."""

from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import numbers_named
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate


def partners_number(plays: Plays) -> Reason | None:
    hidden, better = plays.hidden, plays.better
    if hidden.partner is None:
        return None
    numbers = (better.open - plays.worse.open) & hidden.led(hidden.partner)
    numbers = frozenset(n for n in numbers if fitting(hidden.possible(hidden.partner), [n]))
    if not numbers:
        return None
    number = max(numbers & hidden.opened_with(hidden.partner) or numbers)
    if number in hidden.public.table.open_ends.values():
        merit = translate("Reasons", "Keeps open the {number} that your partner led.")
        fault = translate("Reasons", "Playing {rival} covers it.", "an open number")
    else:
        merit = translate("Reasons", "Brings back the {number} that your partner led.")
        fault = translate("Reasons", "Playing {rival} leaves no {number} open.")
    return plays.reason(Kind.PARTNERS_NUMBER, Topic.PARTNER, merit, fault, number=number)


def spares_partner(plays: Plays) -> Reason | None:
    hidden = plays.hidden
    if hidden.partner is None:
        return None
    lacking = hidden.public.lacking(hidden.partner)
    own, other = (sum(n in lacking for n in each.ends) for each in (plays.better, plays.worse))
    if own >= other:
        return None
    if own:
        merit = translate("Reasons", "Leaves {numbers} open, which your partner may hold.")
    else:
        merit = translate("Reasons", "Leaves no number open that your partner has passed on.")
    if other == len(plays.worse.ends):
        fault = translate(
            "Reasons",
            "Playing {rival} leaves nothing open but {passed}, which your partner passed on.",
        )
    else:
        fault = translate(
            "Reasons", "Playing {rival} leaves {passed}, which your partner passed on."
        )
    numbers = plays.better.open - lacking
    values = {
        "numbers": numbers_named(numbers),
        "passed": numbers_named(plays.worse.open & lacking),
    }
    return plays.reason(Kind.SPARES_PARTNER, Topic.PARTNER, merit, fault, **values)


def covers_opponent(plays: Plays) -> Reason | None:
    hidden = plays.hidden
    if hidden.partner is None:
        return None
    for seat in hidden.opponents:
        numbers = (plays.worse.open - plays.better.open) & hidden.led(seat)
        held = [n for n in sorted(numbers) if fitting(hidden.possible(seat), [n])]
        if held and plays.difference.stuck_more(seat) > 0:
            if held[-1] in hidden.public.table.open_ends.values():
                merit = translate("Reasons", "Covers the {number} that an opponent led.")
                fault = translate("Reasons", "Playing {rival} leaves it open.", "a number")
            else:
                merit = translate("Reasons", "Keeps off the {number} that an opponent led.")
                fault = translate("Reasons", "Playing {rival} opens it again.", "a number")
            return plays.reason(
                Kind.COVERS_OPPONENT, Topic.WHICH_END, merit, fault, number=held[-1]
            )
    return None
