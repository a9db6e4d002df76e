"""What a move in Mexican Train leaves, as its seat can see it."""

from dataclasses import dataclass
from functools import cached_property

from dominoes.model.jack.train.planning import plan_of
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, End, Play
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.play.train_round import TrainRound, as_train


@dataclass(frozen=True)
class Choice:
    view: SeatView
    tile: Tile
    end: End

    @property
    def before(self) -> TrainRound:
        return as_train(self.view.public)

    @cached_property
    def after(self) -> TrainRound:
        return self.before.after(Play(self.tile, self.end))

    @property
    def hand(self) -> Tiles:
        return tuple(tile for tile in self.view.hand if tile != self.tile)

    @property
    def is_on_own_train(self) -> bool:
        return self.end is OWN_TRAINS[self.view.seat]

    @property
    def host(self) -> int | None:
        """The other seat whose train it goes on."""
        return (
            None if self.is_on_own_train or self.end is End.MEXICAN else OWN_TRAINS.index(self.end)
        )

    @property
    def covered(self) -> int:
        return self.before.table.open_ends[self.end]

    @property
    def opened(self) -> int:
        return self.tile.other_half(self.covered)

    @property
    def cost(self) -> int:
        return self.before.rules.cost_of(self.tile)

    @cached_property
    def plan(self) -> Tiles:
        """The best train that the rest of the hand then makes on the seat's own."""
        return plan_of(SeatView(self.after, self.view.seat, self.hand))

    @property
    def spares(self) -> Tiles:
        return tuple(tile for tile in self.hand if tile not in self.plan)

    @property
    def followers(self) -> Tiles:
        """The tiles in hand that fit where it leaves off."""
        return tuple(tile for tile in self.hand if self.opened in tile)

    @property
    def is_stranded_double(self) -> bool:
        return self.end in self.after.doubles and bool(self.hand) and not self.followers

    @property
    def next_plays(self) -> Tiles:
        """The tiles in hand that fit the seat's own train or the Mexican, as they then stand."""
        ends = self.after.table.open_ends
        numbers = {ends[OWN_TRAINS[self.view.seat]], ends[End.MEXICAN]}
        return tuple(tile for tile in self.hand if not numbers.isdisjoint(tile))
