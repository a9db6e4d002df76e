"""Spanish sentences with each kind of value in their blanks."""

import re
from xml.etree import ElementTree

import pytest

from dominoes.app.language import use_language
from dominoes.controller.words.wording import (
    joined,
    lacked,
    listed,
    suit_name,
    tile_name,
    translated,
)
from dominoes.model.coach.naming import numbers_faced, the_numbers
from dominoes.model.play.tiles import Tile
from tools import update_translations as tool

MOVE = r"\{(move|best_move|rival|better|worse)\}"


@pytest.fixture(autouse=True)
def spanish():
    use_language("es")


def test_tiles_and_suits_go_by_their_names_at_the_table():
    names = [tile_name(tile) for tile in (Tile(5, 5), Tile(0, 0), Tile(6, 0))]
    assert names == ["doble cinco", "doble blanco", "6-0"]
    assert (suit_name(4), suit_name(0)) == ("el 4", "la blanca")
    assert translated(the_numbers([8, 0, 4])) == "la blanca, el 4 y el 8"


def test_each_suit_that_a_seat_passed_at_has_its_preposition():
    numbers = [8, 0, 4]
    assert listed(numbers) == translated(numbers_faced(numbers)) == "a la blanca, al 4 y al 8"
    assert lacked(numbers) == "a la blanca, al 4 ni al 8"


@pytest.mark.parametrize(
    ("name", "word"), [("Inés", "e"), ("Íñigo", "e"), ("Hilda", "e"), ("Hierro", "y"), ("Leo", "y")]
)
def test_and_changes_before_the_sound_of_i(name, word):
    assert joined(["Rosa", name]) == f"Rosa {word} {name}"


@pytest.mark.parametrize(
    "slip",
    [
        rf"(^(?=.*[.!?]$)|[.!?] ){MOVE}(?! –)",  # A move's name begins with a small letter.
        rf"\b([aA]|[dD]e) {MOVE}",  # "a el 6-4"
        r"\b([aA]|[dD]e) (el\b|\{tile\})",
        r"(?i)\b(rondas?|extremos?|pts)\b|\b(tu|su|en la) mano\b(?! \{| anterior)",
    ],
)
def test_no_message_breaks_the_glossary(slip):
    catalogue = ElementTree.parse(tool.catalogue_of("es")).getroot()
    texts = [form for each in tool.messages(catalogue).values() for form in tool.forms(each)]
    assert [text for text in texts if re.search(slip, text)] == []
