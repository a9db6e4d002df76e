"""Why a round's winner should open, or let the partner open."""

from dominoes.model.coach.reason import Reason
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import fitting
from dominoes.model.tile_words import suit

_STRONG_DOUBLE = 3  # Tiles of its number, itself among them.


def who_opens(view: SeatView, better: Move) -> Reason:
    """One of the two moves is to yield, and the other is an opening tile."""
    hand = view.hand
    held = {number: fitting(hand, [number]) for number in view.public.rules.numbers}
    lit = [tile for tile in hand if tile.is_double]
    if isinstance(better, Play):
        number = max(better.tile, key=lambda half: len(held[half]))
        lit = held[number]
        if better.tile.is_double:
            cause = translate("Reasons", "Keeping the opening gets rid of a double at once.")
        elif lit[1:]:
            cause = translate(
                "Reasons",
                "The opening is worth keeping, with %n tile(s) of the {number} in hand.",
                "",
                len(lit),
            ).fill(number=suit(number))
        else:
            cause = translate("Reasons", "Whoever opens is a tile ahead in the race to go out.")
    elif not lit:
        cause = translate("Reasons", "You have no double, and your partner may have one to lead.")
    elif (behind := max(len(held[tile.high]) for tile in lit)) >= _STRONG_DOUBLE:
        cause = translate(
            "Reasons", "Looking ahead favours your partner’s lead, even over your double."
        )
    else:
        cause = translate(
            "Reasons",
            "No double here has more than %n tile(s) of its number. Your partner may lead better.",
            "",
            behind,
        )
    return Reason(cause, tiles=frozenset(lit))
