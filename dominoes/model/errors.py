"""What the model refuses, each with a sentence that names the cause."""

from dominoes.model.phrases import Phrase


class DominoesError(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class NotationError(DominoesError):
    """Text that is no tile, move or name."""


class IllegalMoveError(DominoesError):
    """A well-formed move that the rules forbid here."""


class ImpossibleError(DominoesError):
    """A deal or a position that no game can produce."""


def excerpt(text: object, longest: int = 24) -> str:
    """Outside text, made short and safe to quote within a one-line message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in whole[:longest])
    return shown if len(whole) <= longest else f"{shown}..."
