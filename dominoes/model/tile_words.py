"""The names of tiles and numbers in a sentence. Some languages use words, not figures."""

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.tiles import Tile

_DOUBLES = (
    translate("TileWords", "0-0", "a double, named in a sentence"),
    translate("TileWords", "1-1", "a double, named in a sentence"),
    translate("TileWords", "2-2", "a double, named in a sentence"),
    translate("TileWords", "3-3", "a double, named in a sentence"),
    translate("TileWords", "4-4", "a double, named in a sentence"),
    translate("TileWords", "5-5", "a double, named in a sentence"),
    translate("TileWords", "6-6", "a double, named in a sentence"),
    translate("TileWords", "7-7", "a double, named in a sentence"),
    translate("TileWords", "8-8", "a double, named in a sentence"),
    translate("TileWords", "9-9", "a double, named in a sentence"),
    translate("TileWords", "10-10", "a double, named in a sentence"),
    translate("TileWords", "11-11", "a double, named in a sentence"),
    translate("TileWords", "12-12", "a double, named in a sentence"),
)


def suit(number: int) -> Phrase:
    """A number on a tile or at an end. A translation may give it its article."""
    if number == 0:
        return translate("TileWords", "0", "the blank, named as a suit")
    return translate("TileWords", "{number}", "a suit").fill(number=number)


def suit_faced(number: int) -> Phrase:
    """A number after "passed on". A translation may join that preposition to the article."""
    if number == 0:
        return translate("TileWords", "0", "the blank, as in: passed at 0")
    return translate("TileWords", "{number}", "a suit, as in: passed at 4").fill(number=number)


def called(tile: Tile) -> Phrase | str:
    """A tile in a sentence. Only doubles have names of their own."""
    return _DOUBLES[tile.high] if tile.is_double else str(tile)
