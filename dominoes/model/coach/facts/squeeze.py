"""Facts about the numbers that an opponent cannot match."""

from dataclasses import replace

from dominoes.model.coach.facts.hand import follow_up
from dominoes.model.coach.facts.plays import Plays, clearly_fewer
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import LONGEST_LIST, numbers_named, tiles_listed
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate


def end_lacked(plays: Plays) -> Reason | None:
    hidden, better, worse = plays.hidden, plays.better, plays.worse
    seat = max(hidden.opponents, key=plays.difference.stuck_more)
    short = hidden.short_of(seat)
    all_ends = better.open <= short and not worse.open <= short
    numbers = sorted(better.open if all_ends else (better.open - worse.open) & short)
    instead = sorted(worse.open - short - better.open or worse.open - short)
    if not numbers or not instead or not plays.squeezes(seat) or hidden.known(seat):
        return None
    merit = _lacked(all_ends, for_two=hidden.partner is None, is_next=seat == hidden.next)
    fault = translate("Reasons", "Playing {rival} offers {instead} instead.", "open numbers")
    values = {"numbers": numbers_named(numbers), "instead": numbers_named(instead)}
    reason = plays.reason(Kind.END_LACKED, Topic.READING_DRAWS, merit, fault, **values)
    if hidden.partner is not None:
        return reason
    if hidden.public.lacking(seat).issuperset(numbers):
        working = translate(
            "Working",
            "A player who has to draw or pass holds none of the open numbers. "
            "That is still true of your opponent’s hand.",
        )
    else:
        working = translate(
            "Working",
            "A player who has to draw or pass holds none of the open numbers. "
            "Only a tile that your opponent drew later could change that.",
        )
    return replace(reason, working=working)


def keeps_lacked(plays: Plays) -> Reason | None:
    hidden = plays.hidden
    seat = max(hidden.opponents, key=plays.difference.stuck_more)
    lost = plays.numbers_lost & hidden.short_of(seat)
    if not lost or plays.worse.tile.is_double:
        return None
    merit = translate(
        "Reasons", "Keeps {tile}, to bring back the {number} that an opponent was stuck on."
    )
    fault = translate("Reasons", "Playing it now uses up your last {number}.")
    values = {"tile": plays.worse.tile, "number": max(lost)}
    return plays.reason(Kind.KEEPS_LACKED, Topic.READING_DRAWS, merit, fault, **values)


def own_end(plays: Plays) -> Reason | None:
    if not plays.better.own_ends or plays.worse.own_ends:
        return None
    merit = translate(
        "Reasons", "Leaves a {number} open that only you can match: you hold every one left."
    )
    fault = translate("Reasons", "Playing {rival} leaves you no end of your own.")
    number = max(plays.better.own_ends)
    reason = plays.reason(Kind.OWN_END, Topic.COUNTING, merit, fault, number=number)
    working = translate(
        "Working", "Seven tiles show a {number}. You keep {tiles}, and the rest are played."
    )
    tiles = tiles_listed(fitting(plays.better.kept, [number]))
    return replace(reason, working=working.fill(number=number, tiles=tiles))


def keeps_key(plays: Plays) -> Reason | None:
    """The last tile for a number that few others can match."""
    unseen = plays.hidden.unseen
    keys = [n for n in plays.numbers_lost if len(fitting(unseen, [n])) == 1]
    if not keys or plays.worse.tile.is_double:
        return None
    (last,) = fitting(unseen, keys[:1])
    if last.is_double:
        return None
    merit = translate(
        "Reasons", "Keeps your {number}: once {tile} is played, only you can match that number."
    )
    fault = translate("Reasons", "Playing {rival} uses up your last {number}.")
    return plays.reason(Kind.KEEPS_KEY, Topic.COUNTING, merit, fault, number=keys[0], tile=last)


def fewer_fit(plays: Plays) -> Reason | None:
    hidden, better, worse = plays.hidden, plays.better, plays.worse
    if not plays.squeezes(hidden.next):
        return None
    hand = hidden.known(hidden.next)
    tiles = hand or hidden.possible(hidden.next)
    own, other = (len(fitting(tiles, each.open)) for each in (better, worse))
    if not clearly_fewer(own, other):
        return None
    held_here = len(better.follow_ups) - len(worse.follow_ups) >= other - own
    if not hand and held_here and (held := follow_up(plays)):
        return held  # They are scarce because this seat holds them.
    merit = _few_fit(own, is_known=bool(hand), for_two=hidden.partner is None)
    fault = translate("Reasons", "After {rival}, %n tile(s) would fit.", "", other)
    numbers = numbers_named(better.open)
    reason = plays.reason(Kind.FEWER_FIT, Topic.COUNTING, merit, fault, numbers=numbers)
    if hand or not 0 < own <= LONGEST_LIST:
        return reason
    if lacking := hidden.public.lacking(hidden.next):
        working = translate(
            "Working",
            "That hand was stuck on {numbers}, so it has none. "
            "Of the other tiles that you cannot see, these fit: {tiles}.",
        )
    else:
        working = translate("Working", "Of the tiles that you cannot see, these fit: {tiles}.")
    fits = tiles_listed(fitting(tiles, better.open))
    return replace(reason, working=working.fill(tiles=fits, numbers=numbers_named(lacking)))


def _lacked(all_ends: bool, *, for_two: bool, is_next: bool) -> Phrase:
    if for_two:
        one = translate("Reasons", "Leaves {numbers} open, which your opponent was stuck on.")
        every = translate(
            "Reasons", "Leaves nothing open but {numbers}, which your opponent was stuck on."
        )
    elif is_next:
        one = translate("Reasons", "Leaves {numbers} open, which the next player passed on.")
        every = translate(
            "Reasons", "Leaves nothing open but {numbers}, which the next player passed on."
        )
    else:
        one = translate("Reasons", "Leaves {numbers} open, which the player before you passed on.")
        every = translate(
            "Reasons", "Leaves nothing open but {numbers}, which the player before you passed on."
        )
    return every if all_ends else one


def _few_fit(tiles: int, *, is_known: bool, for_two: bool) -> Phrase:
    if not tiles and for_two:
        return translate("Reasons", "Leaves your opponent no tile that fits.")
    if not tiles:
        return translate("Reasons", "Leaves the next player no tile that fits.")
    if is_known and for_two:
        return translate("Reasons", "Leaves your opponent only %n tile(s) to play.", "", tiles)
    if for_two:
        return translate(
            "Reasons",
            "Leaves {numbers} open: only %n tile(s) that your opponent may hold would fit.",
            "",
            tiles,
        )
    return translate(
        "Reasons",
        "Leaves {numbers} open: only %n tile(s) that the next player may hold would fit.",
        "",
        tiles,
    )
