"""What a seat can tell of the position after one of its plays."""

from functools import cached_property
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


class Aftermath:
    def __init__(self, hidden: HiddenHands, play: Play) -> None:
        self.hidden, self.play, self.tile = hidden, play, play.tile
        self.table = hidden.public.table.with_play(play)
        self.name = move_name(hidden.public, play)
        self.points = self.table.points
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
        unseen = self.hidden.unseen
        return frozenset(n for n in self.open & self.numbers if not fitting(unseen, [n]))

    def stuck(self, seat: int) -> float:
        """The chance that the seat holds nothing for these ends."""
        return self.hidden.chance_of_none(seat, self.fitting_unseen)

    def expected_fits(self, seat: int) -> float:
        return sum(self.hidden.chances[seat][tile] for tile in self.fitting_unseen)

    @cached_property
    def replies(self) -> list[Reply]:
        """The next seat's, best for it first."""
        found = []
        for tile in fitting(self.hidden.possible(self.hidden.next), self.open):
            tables = [self.table.with_play(play) for play in self.table.plays_for(tile)]
            points = max(table.points for table in tables)
            found.append(Reply(tile, points, min(map(self._best_points, tables))))
        return sorted(found, key=lambda reply: (reply.points, reply.tile.dots), reverse=True)

    @cached_property
    def outlook(self) -> list[tuple[float, Reply]]:
        """The chance that each reply is the best that the next seat holds, and last of none."""
        hidden, tiles = self.hidden, [reply.tile for reply in self.replies]
        none = [hidden.chance_of_none(hidden.next, tiles[:n]) for n in range(len(tiles) + 1)]
        passing = Reply(self.tile, 0, self._best_points(self.table))
        best = [(none[n] - none[n + 1], reply) for n, reply in enumerate(self.replies)]
        return [*best, (none[-1], passing)]

    @property
    def reply_points(self) -> float:
        return sum(chance * reply.points for chance, reply in self.outlook)

    @property
    def answer_points(self) -> float:
        return sum(chance * reply.answer_points for chance, reply in self.outlook)

    def _best_points(self, table: Table) -> int:
        plays = (play for tile in self.kept for play in table.plays_for(tile))
        return max((table.with_play(play).points for play in plays), default=0)
