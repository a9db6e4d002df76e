"""What Plan for me advises: the tiles for the tray, those that wait, and the move to make now."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from dominoes.model.coach.habits.rows import own_row
from dominoes.model.coach.train.chains import is_chain_turn
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tiles


def after_plays(public: PublicRound, plays: Iterable[Play]) -> PublicRound:
    for play in plays:
        public = public.after(play)
    return public


@dataclass(frozen=True)
class Advice:
    view: SeatView
    planned: Tiles
    better: Play | None  # A play on another train that should come first.

    @property
    def is_due(self) -> bool:
        """Whether the plan is to be laid now, as a chain."""
        return is_chain_turn(self.view) and not self.better

    @property
    def plays(self) -> list[Play]:
        return [Play(tile, OWN_TRAINS[self.view.seat]) for tile in self.planned]

    @property
    def numbers(self) -> list[int]:
        """What the seat's train takes now, and after each planned tile."""
        start = self.view.public.table.open_ends[OWN_TRAINS[self.view.seat]]
        return [*accumulate(self.planned, lambda at, tile: tile.other_half(at), initial=start)]

    @property
    def has_fit(self) -> bool:
        return bool(own_row(self.view))

    @property
    def held_back(self) -> Tiles:
        """The tiles that could follow the chain, and are kept for later turns."""
        return own_row(self.view, self.planned) if self.is_due else ()

    @property
    def row(self) -> Tiles:
        return self.planned + self.held_back

    @property
    def is_shorter(self) -> bool:
        """Whether Expert has passed over the longest row."""
        return not self.better and len(self.row) < len(own_row(self.view))

    @property
    def hinted_move(self) -> Move | None:
        """The move to light, unless the whole train is to be laid now."""
        if self.better or not (self.held_back or (self.planned and not self.is_due)):
            return self.better
        move = self.plays[0] if self.planned else Action.STOP
        return move if move in self.view.legal_moves else None
