"""What a seat can work out about the other hands from their draws and passes."""

from collections.abc import Collection, Iterable
from functools import cached_property

from dominoes.model.coach.grading import SAMPLES, seed_of
from dominoes.model.coach.naming import LONGEST_LIST, numbers_named, tiles_listed
from dominoes.model.jack.analysis import holding_chances
from dominoes.model.jack.search import hands_are_known
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.tiles import Tile

_DEALS = SAMPLES // 2


def fitting(tiles: Iterable[Tile], numbers: Collection[int]) -> list[Tile]:
    return [tile for tile in tiles if tile.high in numbers or tile.low in numbers]


class HiddenHands:
    def __init__(self, view: SeatView) -> None:
        self.view, self.public, self.unseen = view, view.public, view.unseen
        rules = view.public.rules
        self.others = rules.others(view.seat)
        self.next, self.partner = self.others[0], rules.partner_of(view.seat)
        self.opponents = self.others[::2]

    @cached_property
    def chances(self) -> dict[int, dict[Tile, float]]:
        """That each seat holds each tile. Nothing is read into its choices."""
        seed = seed_of(self.view)
        return {
            seat: holding_chances(self.view, seat, samples=_DEALS, seed=seed, weigh_choices=False)
            for seat in self.others
        }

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
        """Each tile that the seat does not hold makes the others likelier."""
        size, none, ruled_out = self.public.hand_sizes[seat], 1.0, 0.0
        for tile in tiles:
            chance = self.chances[seat][tile]
            none *= max(1 - chance * size / max(size - ruled_out, 1e-9), 0.0)
            ruled_out += chance
        return none

    def short_of(self, seat: int) -> frozenset[int]:
        """The numbers that the seat has been stuck on, and probably still lacks."""
        turns = (turn for turn in self.public.turns if turn.seat == seat)
        stuck = (turn for turn in turns if isinstance(turn.move, Action) and not turn.free)
        numbers = {number for turn in stuck for number in turn.facing}
        return frozenset(
            n for n in numbers if self.chance_of_none(seat, fitting(self.unseen, [n])) > 0.5
        )

    def led(self, seat: int) -> frozenset[int]:
        """The numbers that the seat has put out for others to match, and not lacked since."""
        plays = (turn for turn in self.public.turns if isinstance(turn.move, Play))
        numbers: set[int] = set()
        for turn, laid in zip(plays, self.public.table.laid, strict=True):
            if turn.seat == seat and not (laid.end and laid.tile.is_double):
                numbers.update((laid.outer,) if laid.end else laid.tile)
        return frozenset(numbers) - self.public.lacking(seat)

    def opened_with(self, seat: int) -> frozenset[int]:
        """The numbers of the round's first tile, if the seat laid it and has not lacked them."""
        laid = self.public.table.laid
        is_opener = laid and self.public.opener == seat
        return self.led(seat).intersection(laid[0].tile) if is_opener else frozenset()

    def working(self) -> Phrase | None:
        """How the one opponent's hand is known, or else the next seat's, if it is."""
        hand, lacking = self.known(self.next), self.public.lacking(self.next)
        if hand is None:
            return None
        if hands_are_known(self.view) and len(hand) > LONGEST_LIST:
            sentence = translate(
                "Working",
                "The boneyard is empty, so your opponent holds every tile that you cannot see.",
            )
        elif hands_are_known(self.view):
            sentence = translate(
                "Working",
                "The boneyard is empty, so your opponent holds every tile "
                "that you cannot see: {tiles}.",
            )
        elif self.partner is None:
            sentence = translate(
                "Working",
                "Your opponent was stuck on {numbers}. Rule out the unseen tiles "
                "that show any of those, and the hand is what remains: {tiles}.",
            )
        else:
            sentence = translate(
                "Working",
                "The next player passed on {numbers}. Rule out the unseen tiles "
                "that show any of those, and the hand is what remains: {tiles}.",
            )
        return sentence.fill(tiles=tiles_listed(hand), numbers=numbers_named(lacking))
