"""Moves as a player would name them: the letters of the ends are not painted on the table."""

from collections.abc import Iterable, Sequence

from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import LINE_ENDS, OWN_TRAINS, Action, End, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tile
from dominoes.model.tile_words import suit


def move_name(public: PublicRound, move: Move, reader: int | None = None) -> Phrase:
    """Name a move, in the fewest words that tell it from the tile's other plays.

    The `reader` is the seat that is called "you": by default, the mover.
    """
    if move is Action.DRAW and public.can_draw_freely:
        return translate("Coach", "a free draw", "drawing a tile by choice")
    if isinstance(move, Action):
        return ACTION_WORDS[move].name
    if move.end and move.end not in LINE_ENDS:
        return on_train(move, public.mover if reader is None else reader)
    if move.end is None or len(_plays_of(public, move.tile)) == 1:
        return translate("Coach", "{tile}").fill(tile=move.tile)
    return on_line(public, move)


def on_line(public: PublicRound, play: Play) -> Phrase:
    """Name a play with its end: by the number, or by the tile there if two such ends differ."""
    assert play.end
    table = public.table
    number, beside = table.open_ends[play.end], table.tips[play.end][0]
    ends = [each.end for each in _plays_of(public, play.tile) if each.end]
    if sum(table.open_ends[end] == number for end in ends) == 1:
        name = translate("Coach", "{tile} on the {number}")
    elif beside != table.spinner:
        name = translate("Coach", "{tile} next to {other}", "two tiles")
    elif sum(table.tips[end][0] == beside for end in ends) == 1:
        name = translate("Coach", "{tile} on the spinner")
    elif play.end in (End.LEFT, End.RIGHT):
        name = translate("Coach", "{tile} on the spinner’s long side")
    else:
        name = translate("Coach", "{tile} on the spinner’s short side")
    return name.fill(tile=play.tile, number=suit(number), other=beside)


def _plays_of(public: PublicRound, tile: Tile) -> list[Play]:
    """The tile's plays that differ in their outcome."""
    moves = set(SeatView(public, public.mover, (tile,)).distinct_moves.values())
    return [play for play in moves if isinstance(play, Play)]


def on_train(play: Play, reader: int | None) -> Phrase:
    """Name a play with its train. The seat `reader` is called "you"."""
    if play.end is End.MEXICAN:
        return translate("Coach", "{tile} on the Mexican train").fill(tile=play.tile)
    if (owner := OWN_TRAINS.index(play.end)) == reader:
        return translate("Coach", "{tile} on your train").fill(tile=play.tile)
    return translate("Coach", "{tile} on {name}’s train").fill(tile=play.tile, name=Seat(owner))


def instruction(public: PublicRound, move: Move) -> Phrase:
    """The sentence that a hint begins with."""
    if isinstance(move, Action):
        return ACTION_WORDS[move].instruction
    return translate("Coach", "Play {move}.").fill(move=move_name(public, move))


def listed(items: Sequence[object]) -> object:
    """Join items for a sentence, as "1, 2 and 3"."""
    if len(items) <= 1:
        return items[0] if items else ""
    if len(items) == 2:
        return translate("Coach", "{most} and {last}").fill(most=items[0], last=items[1])
    return translate("Coach", "{first}, {rest}", "a list").fill(
        first=items[0], rest=listed(items[1:])
    )


def the_numbers(numbers: Iterable[int]) -> object:
    """List numbers as "the 3 and the 5"."""
    named = translate("Coach", "the {number}", "the number on half of a tile")
    return listed([named.fill(number=suit(number)) for number in sorted(numbers)])


def as_sum(terms: Iterable[int]) -> str:
    return " + ".join(map(str, terms))


def numbers_faced(numbers: Iterable[int]) -> object:
    """List numbers to follow "passed on". A translation may join that word to each article."""
    blank = translate("Coach", "a blank", "as in: passed on a blank")
    vowel = translate("Coach", "an {number}", "as in: passed on an 8")
    usual = translate("Coach", "a {number}", "as in: passed on a 4")
    special = {0: blank, 8: vowel, 11: vowel}
    return listed([special.get(n, usual).fill(number=n) for n in sorted(numbers)])


def tiles_listed(tiles: Iterable[Tile]) -> object:
    return listed(sorted(tiles, reverse=True))


def joined(first: Phrase, second: Phrase) -> Phrase:
    both = translate("Coach", "{first} {second}", "two whole sentences")
    return both.fill(first=first, second=second)
