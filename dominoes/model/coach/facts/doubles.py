"""Facts about doubles, which fit one number where other tiles fit two."""

from dominoes.model.coach.facts.plays import Plays
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import a_number
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate

_STRANDED = 0.05  # The least chance of being left with a double that is worth a word.


def leads_double(plays: Plays) -> Reason | None:
    hidden, tile = plays.hidden, plays.better.tile
    if (
        hidden.public.table.laid
        or not tile.is_double
        or plays.difference.worse.left[tile] < _STRANDED
    ):
        return None
    doubles = [each for each in hidden.view.hand if each.is_double]
    if tile == max(doubles) and doubles[1:]:
        named = translate("Reasons", "It leads the highest double, the worst tile to be left with.")
        you = translate(
            "Reasons", "Lead your highest double: it is the worst tile to be left with."
        )
    elif plays.worse.tile.is_double:
        return None
    else:
        named = translate("Reasons", "It leads a double, which is hard to get rid of later.")
        you = translate("Reasons", "Lead a double: it is hard to get rid of later.")
    cause = hidden.about(hidden.view.seat, named, you)
    contrast = translate("Reasons", "Opening with {rival} leaves {tile} waiting for {number}.")
    contrast = contrast.fill(rival=plays.worse.name, tile=tile, number=a_number(tile.high))
    return Reason(Kind.LEADS_DOUBLE, Topic.DOUBLES, cause, contrast, tiles=frozenset(doubles))


def sheds_double(plays: Plays) -> Reason | None:
    tile = plays.better.tile
    if not tile.is_double or plays.worse.tile.is_double:
        return None
    if plays.difference.worse.left[tile] < _STRANDED:
        return None
    cause = translate("Reasons", "It gets rid of a double, which can only ever go on {number}.")
    contrast = translate("Reasons", "After {rival}, that chance may not come again.")
    number = a_number(tile.high)
    return plays.reason(Kind.SHEDS_DOUBLE, Topic.DOUBLES, cause, contrast, [tile], number=number)


def harder_double(plays: Plays) -> Reason | None:
    better, worse = plays.better, plays.worse
    own, other = (fitting(each.kept, each.tile) for each in (better, worse))
    if not (better.tile.is_double and worse.tile.is_double) or len(own) >= len(other):
        return None
    cause = translate(
        "Reasons",
        "It gets rid of the harder double, since {tile} can wait: "
        "%n other tile(s) in hand can put {number} out.",
        "",
        len(other),
    )
    values = {"tile": worse.tile, "number": a_number(worse.tile.high)}
    lit = [worse.tile, *other]
    return plays.reason(Kind.HARDER_DOUBLE, Topic.DOUBLES, cause, None, lit, **values)


def opens_for_double(plays: Plays) -> Reason | None:
    better, worse, difference = plays.better, plays.worse, plays.difference
    for tile in better.follow_ups:
        waits = tile.is_double and tile in worse.kept and tile not in worse.follow_ups
        if waits and difference.worse.left[tile] - difference.better.left[tile] >= _STRANDED:
            cause = translate("Reasons", "It leaves {number} open, so {tile} can go down next.")
            contrast = translate("Reasons", "After {rival}, that double has nowhere to go.")
            values = {"tile": tile, "number": a_number(tile.high)}
            lit = [tile, *better.tips(tile)]
            return plays.reason(
                Kind.OPENS_FOR_DOUBLE, Topic.DOUBLES, cause, contrast, lit, **values
            )
    return None


def saves_double(plays: Plays) -> Reason | None:
    saved = (plays.worse.hung - plays.better.hung).intersection(plays.better.kept)
    if not saved:
        return None
    tile = max(saved)
    cause = translate(
        "Reasons",
        "It keeps a chance to play {tile}. After {rival} that double is hung: "
        "no tile is left to put its number out.",
    )
    lit = plays.hidden.seen_with(tile.high)
    return plays.reason(Kind.SAVES_DOUBLE, Topic.DOUBLES, cause, None, lit, tile=tile)


def hangs_double(plays: Plays) -> Reason | None:
    hidden = plays.hidden
    for tile in sorted((plays.better.hung - plays.worse.hung).intersection(hidden.unseen)):
        if sum(hidden.chances[seat][tile] for seat in hidden.opponents) >= 0.5:
            cause = translate(
                "Reasons",
                "It hangs {tile}: no tile is left to put that number out, "
                "so whoever holds the double can never play it.",
            )
            contrast = translate("Reasons", "After {rival}, it could still be played.", "a double")
            lit = hidden.seen_with(tile.high)
            return plays.reason(Kind.HANGS_DOUBLE, Topic.DOUBLES, cause, contrast, lit, tile=tile)
    return None
