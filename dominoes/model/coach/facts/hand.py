"""Facts about the tiles that a play leaves in the hand."""

from dominoes.model.coach.facts.plays import Plays, clearly_fewer
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import numbers_named
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate

_STRANDED = 0.1  # The least chance of being left with a double that is worth a word.


def follow_up(plays: Plays) -> Reason | None:
    own, other = len(plays.better.follow_ups), len(plays.worse.follow_ups)
    if not clearly_fewer(other, own):
        return None
    merit = translate(
        "Reasons", "Leaves {numbers} open, and you still hold %n tile(s) to play there.", "", own
    )
    if other:
        fault = translate(
            "Reasons", "After {rival}, only {other} of yours would fit.", "how many tiles"
        )
    else:
        fault = translate("Reasons", "After {rival}, none of your tiles would fit.")
    numbers = numbers_named(plays.better.open & plays.better.numbers)
    return plays.reason(Kind.FOLLOW_UP, Topic.WHICH_END, merit, fault, numbers=numbers, other=other)


def more_numbers(plays: Plays) -> Reason | None:
    own, other = len(plays.better.numbers), len(plays.worse.numbers)
    lost = [n for n in sorted(plays.numbers_lost) if fitting(plays.hidden.unseen, [n])]
    if own <= other or not lost:
        return None
    merit = translate("Reasons", "Keeps %n different number(s) in your hand.", "", own)
    fault = translate("Reasons", "Playing {rival} leaves you with no answer to a {number}.")
    return plays.reason(Kind.MORE_NUMBERS, Topic.SPREAD, merit, fault, number=lost[-1])


def sheds_double(plays: Plays) -> Reason | None:
    tile, difference = plays.better.tile, plays.difference
    if not tile.is_double or plays.worse.tile.is_double:
        return None
    if difference.worse.left[tile] < max(_STRANDED, difference.better.left[plays.worse.tile]):
        return None
    merit = translate("Reasons", "Gets rid of the double {tile}.")
    fault = translate(
        "Reasons", "Playing {rival} keeps it in your hand, and it can only ever go on a {number}."
    )
    return plays.reason(Kind.SHEDS_DOUBLE, Topic.DOUBLES, merit, fault, tile=tile, number=tile.high)


def opens_for_double(plays: Plays) -> Reason | None:
    better, worse, difference = plays.better, plays.worse, plays.difference
    for tile in better.follow_ups:
        waits = tile.is_double and tile in worse.kept and tile not in worse.follow_ups
        if waits and difference.worse.left[tile] - difference.better.left[tile] >= _STRANDED:
            merit = translate("Reasons", "Leaves a {number} open for your {tile}.")
            fault = translate("Reasons", "After {rival}, that double has nowhere to go.")
            values = {"tile": tile, "number": tile.high}
            return plays.reason(Kind.OPENS_FOR_DOUBLE, Topic.DOUBLES, merit, fault, **values)
    return None


def heavier(plays: Plays) -> Reason | None:
    own, other = plays.better.tile.dots, plays.worse.tile.dots
    if own <= other:
        return None
    merit = translate(
        "Reasons", "Sheds %n dot(s), which could count against you at the round’s end.", "", own
    )
    if other:
        fault = translate("Reasons", "Playing {rival} sheds only {other}.", "how many dots")
    else:
        fault = translate("Reasons", "Playing {rival} sheds none.", "no dots")
    return plays.reason(Kind.HEAVIER, Topic.HEAVY_TILES, merit, fault, other=other)
