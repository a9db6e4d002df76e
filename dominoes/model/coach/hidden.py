"""What a seat can work out about the other hands from their draws and passes."""

from collections.abc import Collection, Iterable
from functools import cached_property

from dominoes.model.coach.grading import SAMPLES, seed_of
from dominoes.model.jack.analysis import holding_chances
from dominoes.model.phrases import Phrase, Seat
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.tiles import Tile

DEALS = SAMPLES // 2


def fitting(tiles: Iterable[Tile], numbers: Collection[int]) -> list[Tile]:
    return [tile for tile in tiles if tile.high in numbers or tile.low in numbers]


class HiddenHands:
    """The other hands as one seat judges them. Its sentences call the seat `reader` "you"."""

    def __init__(self, view: SeatView, reader: int | None = None) -> None:
        self.reader = view.seat if reader is None else reader
        self.view, self.public, self.unseen = view, view.public, view.unseen
        rules = view.public.rules
        self.others = rules.others(view.seat)
        self.next, self.partner = self.others[0], rules.partner_of(view.seat)
        self.opponents = rules.opponents(view.seat)

    @cached_property
    def chances(self) -> dict[int, dict[Tile, float]]:
        """The chance that each seat holds each tile. Nothing is read into its choices."""
        seed = seed_of(self.view)
        return {
            seat: holding_chances(self.view, seat, samples=DEALS, seed=seed, weigh_choices=False)
            for seat in self.others
        }

    @cached_property
    def _chances_by_choices(self) -> dict[int, dict[Tile, float]]:
        seed = seed_of(self.view)
        return {s: holding_chances(self.view, s, samples=DEALS, seed=seed) for s in self.opponents}

    def likely_fits(self, opponent: int, numbers: Collection[int]) -> float:
        """How many tiles it holds for those numbers, judging by its choices too."""
        chances = self._chances_by_choices[opponent]
        return sum(chances[tile] for tile in fitting(self.unseen, numbers))

    def possible(self, seat: int) -> list[Tile]:
        """The unseen tiles without a number that the seat is proved to lack."""
        lacking = self.public.lacking(seat)
        return [tile for tile in self.unseen if lacking.isdisjoint(tile)]

    def known(self, seat: int) -> list[Tile] | None:
        """The seat's hand, if no other tiles are possible."""
        possible = self.possible(seat)
        return possible if len(possible) == self.public.hand_sizes[seat] else None

    def dots(self, seat: int) -> float:
        return sum(chance * tile.dots for tile, chance in self.chances[seat].items())

    def chance_of_none(self, seat: int, tiles: Iterable[Tile]) -> float:
        """The chance that the seat holds none of them. Each one lacked makes the rest likelier."""
        size, none, ruled_out = self.public.hand_sizes[seat], 1.0, 0.0
        for tile in tiles:
            chance = self.chances[seat][tile]
            none *= max(1 - chance * size / max(size - ruled_out, 1e-9), 0.0)
            ruled_out += chance
        return none

    def drew_on(self, seat: int) -> frozenset[int]:
        """The numbers that were open when the seat had to draw."""
        draws = (t for t in self.public.turns if t.move is Action.DRAW and not t.free)
        return frozenset(number for turn in draws if turn.seat == seat for number in turn.facing)

    def short_of(self, seat: int) -> frozenset[int]:
        """The numbers that the seat has been stuck on, and probably still lacks."""
        numbers = self.drew_on(seat) | self.public.passed_on(seat)
        return frozenset(
            n for n in numbers if self.chance_of_none(seat, fitting(self.unseen, [n])) > 0.5
        )

    def leads(self, seat: int) -> dict[int, Tile]:
        """The numbers that the seat has put out and not lacked since, each with its first tile."""
        plays = (turn for turn in self.public.turns if isinstance(turn.move, Play))
        found: dict[int, Tile] = {}
        for turn, laid in zip(plays, self.public.table.laid, strict=True):
            if turn.seat == seat and not (laid.end and laid.tile.is_double):
                for number in (laid.outer,) if laid.end else laid.tile:
                    found.setdefault(number, laid.tile)
        lacking = self.public.lacking(seat)
        return {number: tile for number, tile in found.items() if number not in lacking}

    def led(self, seat: int) -> frozenset[int]:
        return frozenset(self.leads(seat))

    def still_out(self, number: int) -> list[Tile]:
        return fitting(self.unseen, [number])

    def seen_with(self, *numbers: int) -> list[Tile]:
        """The tiles to count: those on the table and in the hand."""
        return fitting([*self.public.table.tiles, *self.view.hand], numbers)

    @cached_property
    def nearest_out(self) -> int:
        """Who goes out first if this seat plays now, and nobody is stuck after that."""
        return min((self.view.seat, *self.others), key=self.public.hand_sizes.__getitem__)

    def about(self, seat: int, named: Phrase, you: Phrase, **values: object) -> Phrase:
        return (you if seat == self.reader else named).fill(name=Seat(seat), **values)
