"""Today's puzzle: an ending of Draw, both hands face up, in which exactly one play wins.

A date's puzzle is the same in every release, so nothing that chooses it may change. That is why
this file has its own small copy of Draw's rules, which is also fast enough to try hundreds of
rounds while the page opens.
"""

import hashlib
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, lru_cache, reduce
from itertools import count, islice
from typing import NamedTuple

from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, End, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile, Tiles, full_set
from dominoes.model.rules import DRAW

SOLVER = 0  # The seat that is to play and win.
WIN, LOSS = 1, -1
_TILES = full_set(6)
_HAND_SIZES, _FEWEST_PLAYS, _TARGET = range(3, 8), 3, 100
_POSITIONS_TRIED = 100  # In one round.
_BEARING = [sum(1 << tile.ordinal for tile in _TILES if n in tile) for n in range(7)]


class Position(NamedTuple):
    """A round as the mover sees it. A hand has a bit for each tile, at its `ordinal`."""

    own: int
    other: int
    left: int
    right: int

    @classmethod
    def of(cls, state: Round) -> "Position":
        mover, ends = state.public.mover, state.public.table.open_ends
        own, other = _bits(state.hands[mover]), _bits(state.hands[1 - mover])
        return cls(own, other, ends[End.LEFT], ends[End.RIGHT])

    @property
    def playable(self) -> int:
        """The mover's tiles that fit an end."""
        return self.own & (_BEARING[self.left] | _BEARING[self.right])

    def plays(self) -> list[tuple[Play, "Position"]]:
        """Each play with the position after it. Alike ends count as one."""
        own, other, left, right = self
        plays = [
            (play, Position(other, own ^ bit, shown, right))
            for play, bit, shown in _fitting(own & _BEARING[left], left, End.LEFT)
        ]
        if left != right:
            plays += [
                (play, Position(other, own ^ bit, left, shown))
                for play, bit, shown in _fitting(own & _BEARING[right], right, End.RIGHT)
            ]
        return plays

    def moves(self) -> Sequence[tuple[Move, "Position"]]:
        """The plays, or else a pass, with no boneyard. There are none when the round is over."""
        if not (self.own and self.other):
            return []
        if plays := self.plays():
            return plays
        passed = Position(self.other, self.own, self.left, self.right)
        return [(Action.PASS, passed)] if passed.playable else []


def result(position: Position) -> int:
    """WIN, LOSS or 0 for a tie: how the round ends for the mover when both play perfectly."""
    if not (position.own and position.other):
        return LOSS if position.own else WIN
    if not (moves := position.moves()):
        lead = _dots(position.other) - _dots(position.own)
        return (lead > 0) - (lead < 0)
    best = LOSS
    for _, after in moves:
        if (best := max(best, -result(after))) == WIN:
            break
    return best


def solver_wins(state: Round) -> bool:
    """Whether the solver has won, or still wins against the best defence."""
    return result(Position.of(state)) == (WIN if state.public.mover == SOLVER else LOSS)


def best_move(state: Round) -> Move:
    """A perfect move. Of equal ones, it leaves the other seat the most ways to go wrong."""

    def merit(move: Move) -> tuple[int, int]:
        after = Position.of(state.play(move))
        value = result(after)
        return -value, sum(-result(reply) < value for _, reply in after.moves())

    return max(state.legal_moves, key=merit)


@lru_cache(maxsize=4096)  # Many lines of play meet again.
def count_lines(position: Position) -> int:
    """In how many ways the round can be played out: the measure of a puzzle's difficulty."""
    return sum(count_lines(after) for _, after in position.moves()) or 1


def puzzle_for(day: date) -> Match:
    """The match that stops at that day's puzzle. A week's seven go from easiest to hardest."""
    year, week, weekday = day.isocalendar()
    found = (_puzzle_in(f"puzzle-{year}-W{week}/{attempt}") for attempt in count())
    seven = sorted(islice(filter(None, found), 7), key=lambda each: count_lines(each.position))
    _, deal, moves = seven[weekday - 1]
    start = Match.start(DRAW, _TARGET, Dealer(puzzle_name(day), (deal,)))
    return reduce(Match.play, moves, start)


def puzzle_name(day: date) -> str:
    return f"puzzle-{day.isoformat()}"


class _Found(NamedTuple):
    position: Position
    deal: Deal
    moves: list[Move]


def _puzzle_in(seed: str) -> _Found | None:
    """Deal a round, play it until the boneyard is empty, and look for a puzzle in what follows."""
    noise = hashlib.shake_256(seed.encode()).digest(128)
    tiles = tuple(tile for _, tile in sorted(zip(noise, _TILES, strict=False)))
    hands, boneyard = (tiles[:7], tiles[7:14]), list(tiles[14:])
    opening = max(tiles[:14], key=lambda tile: tile.opening_rank)
    seat = int(opening in hands[0])
    position = Position(_bits(hands[seat]), _bits(hands[1 - seat]) ^ _bits((opening,)), *opening)
    moves: list[Move] = [Play(opening)]
    luck = iter(noise[len(tiles) :])
    while boneyard and position.other:
        if plays := position.plays():
            # Making the other seat draw empties the boneyard, which random play seldom does.
            plays = [each for each in plays if not each[1].playable] or plays
            play, position = plays[next(luck) % len(plays)]
            moves.append(play)
            seat = 1 - seat
        else:
            position = Position(position.own | 1 << boneyard.pop(0).ordinal, *position[1:])
            moves.append(Action.DRAW)
    for later, line in islice(_later_positions(position), _POSITIONS_TRIED):
        if _is_puzzle(later):
            solver = (seat + len(line)) % 2
            deal = Deal((hands[solver], hands[1 - solver]), tiles[14:])
            return _Found(later, deal, [*moves, *line])
    return None


def _later_positions(
    position: Position, line: tuple[Move, ...] = ()
) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """This position and those that follow, each with its moves, while the hands are big enough."""
    if min(position.own.bit_count(), position.other.bit_count()) >= _HAND_SIZES[0]:
        yield position, line
        for move, after in position.moves():
            yield from _later_positions(after, (*line, move))


def _is_puzzle(position: Position) -> bool:
    """Whether one play alone wins, and it is not an obvious one."""
    if not all(hand.bit_count() in _HAND_SIZES for hand in position[:2]):
        return False
    plays = position.plays()
    if len(plays) < _FEWEST_PLAYS:
        return False
    subtle = _without_obvious(plays)
    winning = next((each for each in subtle if result(each[1]) == LOSS), None)
    return bool(winning) and all(result(each[1]) != LOSS for each in plays if each != winning)


def _without_obvious(plays: list[tuple[Play, Position]]) -> list[tuple[Play, Position]]:
    """Leave out the heaviest tile, and the plays that leave the other seat the fewest to play."""
    heaviest = max(play.tile.dots for play, _ in plays)
    fewest = min(after.playable.bit_count() for _, after in plays)
    return [
        (play, after)
        for play, after in plays
        if play.tile.dots < heaviest and after.playable.bit_count() > fewest
    ]


@cache
def _fitting(tiles: int, number: int, end: End) -> list[tuple[Play, int, int]]:
    """For each of those tiles: its play on that end, its bit, and the number that it leaves."""
    return [(Play(t, end), 1 << t.ordinal, t.other_half(number)) for t in _tiles_in(tiles)]


def _tiles_in(hand: int) -> Iterator[Tile]:
    while hand:
        yield _TILES[(hand & -hand).bit_length() - 1]
        hand &= hand - 1


def _bits(tiles: Tiles) -> int:
    return sum(1 << tile.ordinal for tile in tiles)


def _dots(hand: int) -> int:
    return sum(tile.dots for tile in _tiles_in(hand))
