"""The tiles that have been played, their open ends and the count."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from dominoes.model.play.moves import End, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import SCORING_STEP, Spinner

LONG_SIDES = (End.LEFT, End.RIGHT)
SHORT_SIDES = (End.UP, End.DOWN)


class Laid(NamedTuple):
    """A tile on the table. An opening tile has no end: `inner` is at L and `outer` at R."""

    tile: Tile
    end: End | None
    inner: int
    outer: int


class CountedEnd(NamedTuple):
    """A tile that adds to the count: the half that faces `end`, or both halves."""

    tile: Tile
    end: End
    halves: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    """The tiles on the table.

    L and R grow from the opening tile; U and D from the spinner, wherever in the line it is. Trains
    grow from an engine, which nobody laid.
    """

    spinner_rule: Spinner
    laid: tuple[Laid, ...] = ()
    spinner: Tile | None = None
    # The tile at the tip of each arm, and the number that it shows there.
    tips: dict[End, tuple[Tile, int]] = field(default_factory=dict, compare=False, repr=False)
    engine: Tile | None = None

    @classmethod
    def around(cls, engine: Tile, trains: Iterable[End]) -> "Table":
        return cls(Spinner.NONE, tips=dict.fromkeys(trains, (engine, engine.high)), engine=engine)

    @property
    def tiles(self) -> frozenset[Tile]:
        played = frozenset(laid.tile for laid in self.laid)
        return played | {self.engine} if self.engine else played

    @property
    def open_ends(self) -> dict[End, int]:
        """The number that each end takes now."""
        tips = self.tips
        if self.spinner_rule is Spinner.OPEN_AFTER_LONG_SIDES and self._long_side_is_bare():
            return {end: tips[end][1] for end in LONG_SIDES}
        return {end: number for end, (_, number) in tips.items()}

    def plays_for(self, tile: Tile) -> list[Play]:
        if not self.tips:
            return [Play(tile)]
        return [Play(tile, end) for end, number in self.open_ends.items() if number in tile]

    def with_play(self, play: Play) -> "Table":
        """The table after a play that is known to fit."""
        tile, end = play
        if end is None:
            laid = Laid(tile, None, tile.high, tile.low)
            tips = {End.LEFT: (tile, tile.high), End.RIGHT: (tile, tile.low)}
        else:
            inner = self.tips[end][1]
            laid = Laid(tile, end, inner, tile.high + tile.low - inner)
            tips = self.tips | {end: (tile, laid.outer)}
        spinner = self.spinner
        if spinner is None and self.spinner_rule is not Spinner.NONE and tile.is_double:
            spinner = tile
            tips |= dict.fromkeys(SHORT_SIDES, (tile, tile.high))
        return Table(self.spinner_rule, (*self.laid, laid), spinner, tips, self.engine)

    @property
    def counted_ends(self) -> tuple[CountedEnd, ...]:
        """The tiles that add to the count, in the order L, R, U, D."""
        if len(self.laid) == 1:
            tile = self.laid[0].tile
            return (CountedEnd(tile, End.LEFT, tuple(tile)),)
        spinner_counts_at = SHORT_SIDES if self.spinner_rule is Spinner.OPEN_AT_ONCE else LONG_SIDES
        return tuple(
            CountedEnd(tile, end, (number,) * (1 + (tile.is_double and self._is_whole_tip(end))))
            for end, (tile, number) in self.tips.items()
            if tile != self.spinner or end in spinner_counts_at
        )

    @property
    def count_terms(self) -> tuple[int, ...]:
        """The halves that add up to the count."""
        return tuple(half for counted in self.counted_ends for half in counted.halves)

    @property
    def count(self) -> int:
        return sum(self.count_terms)

    @property
    def points(self) -> int:
        """What the play that made this table scores."""
        if self.spinner_rule is Spinner.NONE:
            return 0
        count = self.count
        return 0 if count % SCORING_STEP else count

    def best_points(self, tile: Tile) -> int:
        """The most that the tile could score here."""
        return max((self.with_play(play).points for play in self.plays_for(tile)), default=0)

    def _is_whole_tip(self, end: End) -> bool:
        """Whether both halves of a double there count. A bare short side is only one half."""
        return end in LONG_SIDES or self.tips[end][0] != self.spinner

    def _long_side_is_bare(self) -> bool:
        tips = self.tips
        return bool(tips) and self.spinner in (tips[End.LEFT][0], tips[End.RIGHT][0])
