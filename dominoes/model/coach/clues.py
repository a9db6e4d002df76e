"""What another seat has shown, in a sentence that names it."""

from collections.abc import Collection

from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.naming import LONGEST_LIST, joined, numbers_faced, tiles_listed
from dominoes.model.phrases import Phrase, translate

NEARLY_OUT = 2  # Tiles in a hand.


def was_stuck(hidden: HiddenHands, seat: int, numbers: Collection[int]) -> Phrase:
    passed = hidden.public.passed_on(seat).intersection(numbers)
    drew = set(numbers) - passed
    passes = hidden.about(
        seat,
        translate("Clues", "{name} passed on {numbers}."),
        translate("Clues", "You passed on {numbers}."),
        numbers=numbers_faced(passed),
    )
    draws = hidden.about(
        seat,
        translate("Clues", "{name} had to draw on {numbers}."),
        translate("Clues", "You had to draw on {numbers}."),
        numbers=numbers_faced(drew),
    )
    return joined(draws, passes) if passed and drew else passes if passed else draws


def has_led(hidden: HiddenHands, seat: int, number: int) -> Phrase:
    tile = hidden.leads(seat)[number]
    if tile == hidden.public.table.laid[0].tile:
        named = translate("Clues", "{name} led {tile}, and may hold more of that number.")
        you = translate("Clues", "You led {tile}, and may hold more of that number.")
    else:
        named = translate("Clues", "{name} put that number out with {tile}, and may hold more.")
        you = translate("Clues", "You put that number out with {tile}, and may hold more.")
    return hidden.about(seat, named, you, tile=tile)


def in_hand(hidden: HiddenHands, seat: int) -> Phrase:
    named, you = translate("Clues", "in {name}’s hand"), translate("Clues", "in your hand")
    return hidden.about(seat, named, you)


def on_side(hidden: HiddenHands, seat: int) -> Phrase:
    seat = hidden.reader if hidden.reader == hidden.public.rules.partner_of(seat) else seat
    named, you = translate("Clues", "on {name}’s side"), translate("Clues", "on your side")
    return hidden.about(seat, named, you)


def the_partner(hidden: HiddenHands) -> Phrase:
    named, you = translate("Clues", "{name}’s partner"), translate("Clues", "your partner")
    return hidden.about(hidden.view.seat, named, you)


def tiles_left(hidden: HiddenHands, seat: int) -> Phrase:
    size = hidden.public.hand_sizes[seat]
    return hidden.about(
        seat,
        translate("Clues", "{name} has only %n tile(s) left.", "", size),
        translate("Clues", "You have only %n tile(s) left.", "", size),
    )


def urgency(hidden: HiddenHands, seat: int) -> Phrase | None:
    """Why this seat's hand matters most, if it does."""
    public = hidden.public
    if seat != hidden.view.seat and public.hand_sizes[seat] <= NEARLY_OUT:
        return tiles_left(hidden, seat)
    if not public.rules.teams or seat != hidden.nearest_out or not public.table.laid:
        return None
    if seat == public.leader:
        named = translate("Clues", "{name} had the lead, and is nearest to going out.")
        you = translate("Clues", "You had the lead, and are nearest to going out.")
    else:
        named = translate("Clues", "{name} is nearest to going out.")
        you = translate("Clues", "You are nearest to going out.")
    return hidden.about(seat, named, you)


def hand_worked_out(hidden: HiddenHands) -> Phrase | None:
    """How the next seat's hand is known, if it is."""
    seat = hidden.next
    hand = hidden.known(seat)
    if hand is None:
        return None
    if len(hand) == len(hidden.unseen):
        how = translate("Clues", "The boneyard is empty, so both hands are known.")
    else:
        rest = translate("Clues", "That rules out all the other tiles.")
        how = joined(was_stuck(hidden, seat, hidden.public.lacking(seat)), rest)
    named, you = (
        translate("Clues", "{name} holds {tiles}."),
        translate("Clues", "You hold {tiles}."),
    )
    holds = hidden.about(seat, named, you, tiles=tiles_listed(hand))
    return joined(how, holds) if len(hand) <= LONGEST_LIST else how
