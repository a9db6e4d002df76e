"""Why to lay less than the longest row: a chain that stops, or a shorter row."""

from dominoes.model.coach.habits.rows import is_clearly_longer, own_row, second_row
from dominoes.model.coach.reason import Reason
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.tiles import Tiles


def why_wait(view: SeatView, laid: Tiles = ()) -> Phrase:
    """Why to stop once those tiles are laid, though more would fit."""
    first, *others = own_row(view, laid)
    if others:
        return translate(
            "Reasons",
            "The rest of your train can wait: it keeps your marker off and saves draws "
            "while you shed spare tiles.",
        )
    said = translate("Reasons", "Keep {tile} back, to have a play next turn.")
    if first.is_double:
        said = translate("Reasons", "Keep {tile} back: you cannot cover it.")
    return said.fill(tile=first)


def why_shorter(view: SeatView, row: Tiles) -> Reason:
    """What a row does for the other tiles that the longest does not, if anything can be seen."""
    longest, second = own_row(view), second_row(view, row)
    if is_clearly_longer(second, second_row(view, longest)):
        said = translate(
            "Reasons",
            "This row is not your longest, but keeps a second for another train: "
            "{size} tiles, starting with {first}.",
        )
        return Reason(said.fill(size=len(second), first=second[0]))
    own, other = ({tile for tile in each if tile.is_double} for each in (row, longest))
    if len(own) > len(other):
        said = translate("Reasons", "This row is not your longest, but has a place for {tile}.")
        return Reason(said.fill(tile=max(own - other)))
    said = translate(
        "Reasons",
        "Your longest row has {size} tiles. Expert prefers this one by looking ahead: "
        "no habit explains it.",
    )
    return Reason(said.fill(size=len(longest)), explains=False)
