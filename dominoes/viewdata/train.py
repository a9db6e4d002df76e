"""What a snapshot of Mexican Train adds: a lane for each train."""

from dataclasses import dataclass

from dominoes.model.play.moves import End, Play
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile
from dominoes.viewdata.snapshot import Chain, Snapshot


def turned_to_fit(chain: Chain, number: int) -> Chain:
    """The planned tiles, with each turned if it then matches the one before, or that number."""
    links = []
    for inner, outer in chain:
        links.append((outer, inner) if outer == number else (inner, outer))
        number = links[-1][1]
    return tuple(links)


@dataclass(frozen=True)
class Lane:
    end: End
    owner: int | None  # A seat of the snapshot. The Mexican train has none.
    name: str
    laid: tuple[Laid, ...]
    number: int  # What it takes next.
    has_marker: bool
    is_open: bool  # To the viewer, as things stand.
    needs_cover: bool
    has_open_double: bool  # To be covered now, or later.
    note: str  # A few words for what its outline and its marker do not show.
    spoken: str


@dataclass(frozen=True, kw_only=True)
class TrainSnapshot(Snapshot):
    """A snapshot with lanes. Its `recent` tiles end each other seat's latest turn."""

    lanes: tuple[Lane, ...]  # The other seats' in the order of play, the Mexican, the viewer's.
    may_plan: bool  # Whether the viewer may have the hand planned, which is a hint.
    layable: tuple[Play, ...]  # As much of the plan as can be laid now, in one turn.

    @property
    def own_lane(self) -> Lane:
        return self.lanes[-1]

    @property
    def offers_to_lay(self) -> bool:
        """Not while a hint advises a play on another train first."""
        is_put_off = isinstance(self.hint, Play) and self.hint.end is not self.own_lane.end
        return bool(self.layable) and not is_put_off

    @property
    def likely_tile(self) -> Tile | None:
        """A spare tile that fits, or the plan's first, which leads in a chain or with a marker."""
        plays, own = [move for move in self.choices if isinstance(move, Play)], self.own_lane
        has_first = bool(self.chain) and Play(self.hand[0], own.end) in plays
        fitting = {play.tile for play in plays if not (has_first and play.end is own.end)}
        spare = next((tile for tile in self.hand[len(self.chain) :] if tile in fitting), None)
        return (
            self.hand[0] if has_first and (self.layable or own.has_marker or not spare) else spare
        )

    def lane(self, end: End) -> Lane:
        return next(lane for lane in self.lanes if lane.end is end)
