"""One true sentence on why a move is good, from what the player can see.

The search gives no reasons. So the sentence is a fact about the position that sets the move apart
from its rival, and where there is no such fact it says so.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from dominoes.model.coach.naming import listed, move_name
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.tiles import Tile

_WORTH_TAKING = 4  # Tiles in the boneyard.


class Kind(Enum):
    MUST_DRAW = translate("Reasons", "Nothing in your hand fits, so you must draw.")
    MUST_PASS = translate("Reasons", "Nothing fits and you cannot draw, so you must pass.")
    MUST_OPEN = translate("Reasons", "The rules make you open with {tile}.")
    ONLY_TILE = translate("Reasons", "{tile} is your only tile that fits.")
    WINS_MATCH = translate("Reasons", "Scores {points} and wins the match.")
    GOES_OUT = translate("Reasons", "Plays your last tile and wins the round.")
    SCORES = translate("Reasons", "Makes the count {points}, and scores it.")
    BLOCKS = translate("Reasons", "Blocks the line: no tile left fits, so the hands are counted.")
    BLOCKS_AND_FEEDS = translate(
        "Reasons", "Blocks the line: no tile left fits, so Jack must take the whole boneyard."
    )
    HOLDS_THE_REST = translate(
        "Reasons", "Leaves only {numbers} open, and every tile that fits is yours."
    )
    BOTH_ENDS_LACKED = translate(
        "Reasons", "Leaves {number}s at both ends, and Jack has shown that he has none."
    )
    ALL_ENDS_LACKED = translate(
        "Reasons", "Leaves only {numbers} open, which Jack has shown that he lacks."
    )
    END_LACKED = translate(
        "Reasons", "Leaves a {number} open, and Jack has shown that he has none."
    )
    NO_SCORING_REPLY = translate("Reasons", "No tile that you cannot see would score in reply.")
    FEWER_SCORING_REPLIES = translate(
        "Reasons", "Lets {own} of the unseen tiles score in reply, against {other} after {rival}."
    )
    SHEDS_DOUBLE = translate("Reasons", "Gets rid of {tile}: a double fits only one number.")
    FEWER_REPLIES = translate(
        "Reasons", "Leaves ends that fit {own} of the unseen tiles, against {other} after {rival}."
    )
    MORE_FOLLOW_UPS = translate(
        "Reasons", "Leaves ends that fit {own} of your tiles, against {other} after {rival}."
    )
    MORE_NUMBERS = translate(
        "Reasons", "Keeps {own} different numbers in your hand, against {other} after {rival}."
    )
    HEAVIER = translate("Reasons", "Sheds {own} dots, against {other} for {rival}.")
    EMPTIES_BONEYARD = translate(
        "Reasons", "Draws the last tile: Jack can no longer draw, and you will know his hand."
    )
    TAKES_BONEYARD = translate(
        "Reasons", "Take all {size}, and you will know Jack’s hand and leave him nothing to draw."
    )
    DRAWS_TO_SCORE = translate(
        "Reasons", "No tile of yours scores now, but a draw might: {own} of the unseen tiles would."
    )
    DRAWS_FOR_CHOICE = translate(
        "Reasons", "A draw keeps the turn, adds to your hand and leaves Jack less to draw."
    )
    PLAYED_OUT = translate(
        "Reasons",
        "In points, best play now nets you {own} this round, against {other} after {rival}.",
    )
    SOLVED = translate("Reasons", "Jack’s tiles are known, and with best play nothing does better.")
    SEARCHED = translate("Reasons", "No simple rule decides here; it did best in Expert’s search.")


@dataclass(frozen=True)
class Reason:
    kind: Kind
    phrase: Phrase
    topic: Topic | None = None
    working: Phrase | None = None


def _reason(kind: Kind, **values: object) -> Reason:
    return Reason(kind, kind.value.fill(**values))


class _Aftermath:
    """What the player can tell of the position after a play."""

    def __init__(self, view: SeatView, play: Play) -> None:
        table = view.public.table.with_play(play)
        self.tile, self.points = play.tile, table.points
        self.ends = list(table.open_ends.values())
        self.kept = [tile for tile in view.hand if tile != play.tile]
        self.numbers = len({number for tile in self.kept for number in tile})
        self.follow_ups = sum(bool(table.plays_for(tile)) for tile in self.kept)
        replies = [plays for tile in view.unseen if (plays := table.plays_for(tile))]
        self.replies = len(replies)
        self.scoring_replies = sum(any(table.with_play(p).points for p in ps) for ps in replies)
        lacking = view.public.lacking(1 - view.seat)
        self.lacked = [number for number in self.ends if number in lacking]
        self.is_blocked = not self.replies and not self.follow_ups
        self.jack_is_stuck = not self.replies or self.lacked == self.ends


def reason_for(view: SeatView, move: Move, rival: Move | None, *, solved: bool = False) -> Reason:
    """Why `move`, the search's best, beats `rival`. There is no rival if all moves are alike."""
    if move is Action.PASS:
        return _reason(Kind.MUST_PASS)
    if move is Action.DRAW:
        return _why_draw(view) if rival else _reason(Kind.MUST_DRAW)
    own = _Aftermath(view, move)
    public = view.public
    if public.scores[view.seat] + own.points >= public.target:
        return _reason(Kind.WINS_MATCH, points=own.points)
    other = _Aftermath(view, rival) if isinstance(rival, Play) else None
    if own.points > (other.points if other else 0):
        return _reason(Kind.SCORES, points=own.points)
    if not own.kept:
        return _reason(Kind.GOES_OUT)
    if rival is None:
        forced = public.forced_opening and not public.turns
        return _reason(Kind.MUST_OPEN if forced else Kind.ONLY_TILE, tile=move.tile)
    if squeeze := _squeeze(view, own, other):
        return squeeze
    if other and not solved:
        merits = _merits(own, other, move_name(public, rival))
        weight, reason = max(merits, key=lambda merit: merit[0])
        if weight >= 1:
            return reason
    return _reason(Kind.SOLVED if solved else Kind.SEARCHED)


def played_out(view: SeatView, rival: Move, own: int, other: int) -> Reason:
    mine, theirs = (f"{net:+}".replace("-", "−") if net else "0" for net in (own, other))
    return _reason(Kind.PLAYED_OUT, own=mine, other=theirs, rival=move_name(view.public, rival))


def _why_draw(view: SeatView) -> Reason:
    table = view.public.table

    def scores(tile: Tile) -> bool:
        return any(table.with_play(play).points for play in table.plays_for(tile))

    if view.public.boneyard_size == 1:
        return _reason(Kind.EMPTIES_BONEYARD)
    if view.public.boneyard_size >= _WORTH_TAKING:
        return _reason(Kind.TAKES_BONEYARD, size=view.public.boneyard_size)
    scorers = sum(map(scores, view.unseen))
    if scorers and not any(map(scores, view.hand)):
        return _reason(Kind.DRAWS_TO_SCORE, own=scorers)
    return _reason(Kind.DRAWS_FOR_CHOICE)


def _squeeze(view: SeatView, own: _Aftermath, other: _Aftermath | None) -> Reason | None:
    """The play leaves Jack nothing that fits, and its rival does not."""
    if own.is_blocked:
        if other and other.is_blocked:
            return None
        return _reason(Kind.BLOCKS_AND_FEEDS if view.public.can_draw else Kind.BLOCKS)
    if not own.jack_is_stuck or (other and other.jack_is_stuck and not other.is_blocked):
        return None
    numbers = set(own.ends)
    if not own.replies:
        return _reason(Kind.HOLDS_THE_REST, numbers=listed(numbers))
    if len(own.ends) == 2 and len(numbers) == 1:
        return _reason(Kind.BOTH_ENDS_LACKED, number=own.ends[0])
    return _reason(Kind.ALL_ENDS_LACKED, numbers=listed(numbers))


def _merits(own: _Aftermath, other: _Aftermath, rival: Phrase) -> Iterator[tuple[float, Reason]]:
    """Each comparison with a rough weight in points. Only a positive one favours the play."""

    def compared(kind: Kind, mine: int, theirs: int, each: float) -> tuple[float, Reason]:
        return (mine - theirs) * each, _reason(kind, own=mine, other=theirs, rival=rival)

    if len(own.lacked) > len(other.lacked):
        yield 3.5, _reason(Kind.END_LACKED, number=own.lacked[0])
    if other.scoring_replies and not own.scoring_replies:
        yield 5, _reason(Kind.NO_SCORING_REPLY)
    else:
        yield compared(Kind.FEWER_SCORING_REPLIES, own.scoring_replies, other.scoring_replies, -1.5)
    if own.tile.is_double and not other.tile.is_double:
        yield 3, _reason(Kind.SHEDS_DOUBLE, tile=own.tile)
    yield compared(Kind.FEWER_REPLIES, own.replies, other.replies, -0.6)
    yield compared(Kind.MORE_FOLLOW_UPS, own.follow_ups, other.follow_ups, 1.2)
    yield compared(Kind.MORE_NUMBERS, own.numbers, other.numbers, 1.5)
    yield compared(Kind.HEAVIER, own.tile.dots, other.tile.dots, 0.35)
