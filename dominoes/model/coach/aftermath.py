"""What a seat can tell of the position after one of its plays."""

from collections.abc import Collection
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from dominoes.model.coach.hidden import HiddenHands, fitting
from dominoes.model.coach.naming import move_name
from dominoes.model.play.moves import Play
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, dots_in


class Reply(NamedTuple):
    """A tile that the next seat may hold."""

    tile: Tile
    points: int  # The most that it scores.
    answer_points: int  # What a kept tile then scores, wherever this one goes.
    answer: Tile | None  # That tile.
    sticks: bool = False  # Whether it can leave ends that no kept tile fits.


class Aftermath:
    def __init__(self, hidden: HiddenHands, play: Play) -> None:
        self.hidden, self.play, self.tile = hidden, play, play.tile
        self.public = hidden.public.after(play)
        self.table = self.public.table
        self.name = move_name(hidden.public, play)
        self.points = self.public.turns[-1].points
        self.ends = list(self.table.open_ends.values())
        self.open = frozenset(self.ends)
        self.kept = [tile for tile in hidden.view.hand if tile != play.tile]
        self.dots = dots_in(self.kept)
        self.numbers = frozenset(number for tile in self.kept for number in tile)
        self.follow_ups = fitting(self.kept, self.open)
        self.fitting_unseen = fitting(hidden.unseen, self.open)

    @property
    def is_blocked(self) -> bool:
        return not self.follow_ups and not self.fitting_unseen

    @property
    def own_ends(self) -> frozenset[int]:
        """The open numbers that only this seat can still play on."""
        return frozenset(n for n in self.open & self.numbers if not self.hidden.still_out(n))

    @property
    def given_up(self) -> list[int]:
        """The numbers that leave the hand with this tile, and that others may yet play."""
        return [n for n in set(self.tile) - self.numbers if self.hidden.still_out(n)]

    @cached_property
    def hung(self) -> set[Tile]:
        """The doubles that can never be played: all else of their number is down, and covered."""
        left = [*self.kept, *self.hidden.unseen]
        doubles = (tile for tile in left if tile.is_double and tile.high not in self.open)
        return {tile for tile in doubles if fitting(left, tile) == [tile]}

    def tips(self, numbers: Collection[int]) -> list[Tile]:
        """The tiles at the ends that show those numbers."""
        ends = self.table.open_ends.items()
        return [self.table.tips[end][0] for end, number in ends if number in numbers]

    def stuck(self, seat: int) -> float:
        """The chance that the seat holds nothing for these ends."""
        return self.hidden.chance_of_none(seat, self.fitting_unseen)

    def expected_fits(self, seat: int) -> float:
        return sum(self.hidden.chances[seat][tile] for tile in self.fitting_unseen)

    @cached_property
    def replies(self) -> list[Reply]:
        """The next seat's possible replies, best for it first."""
        found = []
        for tile in fitting(self.hidden.possible(self.hidden.next), self.open):
            tables = [self.table.with_play(play) for play in self.table.plays_for(tile)]
            points = max(table.points for table in tables)
            answer = min(map(self._answer, tables), key=itemgetter(0))
            sticks = not all(fitting(self.kept, table.open_ends.values()) for table in tables)
            found.append(Reply(tile, points, *answer, sticks))
        return sorted(found, key=lambda reply: (reply.points, reply.tile.dots), reverse=True)

    @cached_property
    def outlook(self) -> list[tuple[float, Reply]]:
        """The chance that each reply is the best that the next seat holds, and last of none."""
        hidden, tiles = self.hidden, [reply.tile for reply in self.replies]
        none = [hidden.chance_of_none(hidden.next, tiles[:n]) for n in range(len(tiles) + 1)]
        passing = Reply(self.tile, 0, *self._answer(self.table))
        best = [(none[n] - none[n + 1], reply) for n, reply in enumerate(self.replies)]
        return [*best, (none[-1], passing)]

    @property
    def reply_points(self) -> float:
        return sum(chance * reply.points for chance, reply in self.outlook)

    @property
    def answer_points(self) -> float:
        return sum(chance * reply.answer_points for chance, reply in self.outlook)

    def _answer(self, table: Table) -> tuple[int, Tile | None]:
        points, tile = max(((table.best_points(t), t) for t in self.kept), default=(0, None))
        return points, tile if points else None
