"""What each move that lays no tile is called, wherever it is named."""

from typing import NamedTuple

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import Action


class ActionWords(NamedTuple):
    """A `{name}` is the mover's, `{partner}` the partner's, and `{numbers}` the open ends."""

    name: Phrase  # Within a sentence.
    instruction: Phrase  # Begins a hint.
    command: Phrase  # In the Play menu.
    button: Phrase
    logged: Phrase  # In the list of moves.
    by_you: Phrase
    by_other: Phrase


ACTION_WORDS = {
    Action.DRAW: ActionWords(
        translate("Actions", "drawing"),
        translate("Actions", "Draw a tile."),
        translate("Actions", "&Draw", "take a tile"),
        translate("Actions", "Draw", "take a tile"),
        translate("Actions", "drew, stuck on {numbers}"),
        translate("Actions", "You drew a tile"),
        translate("Actions", "{name} drew a tile"),
    ),
    Action.PASS: ActionWords(
        translate("Actions", "passing"),
        translate("Actions", "Pass.", "an instruction"),
        translate("Actions", "&Pass", "give up the turn"),
        translate("Actions", "Pass", "the move of a seat that cannot play"),
        translate("Actions", "passed on {numbers}"),
        translate("Actions", "You passed"),
        translate("Actions", "{name} passed"),
    ),
    Action.STOP: ActionWords(
        translate("Actions", "ending the turn"),
        translate("Actions", "End your turn."),
        translate("Actions", "Sto&p", "end a chain"),
        translate("Actions", "Stop", "end a chain"),
        translate("Actions", "stopped", "ended a chain"),
        translate("Actions", "You stopped there"),
        translate("Actions", "{name} stopped there"),
    ),
    Action.YIELD: ActionWords(
        translate("Actions", "letting the partner open"),
        translate("Actions", "Let your partner open."),
        translate("Actions", "Let Your &Partner Open"),
        translate("Actions", "Let {partner} open"),
        translate("Actions", "let {partner} open"),
        translate("Actions", "You let your partner open"),
        translate("Actions", "{name} handed over the opening"),
    ),
}
