"""Where everything in a snapshot belongs on a table of a given size."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.emphasis import Drag
from dominoes.view.table.input.selection import Target
from dominoes.view.table.items.tile_item import Pose
from dominoes.view.table.layout.label_placement import shortened, spot_beside
from dominoes.view.table.layout.measures import square, top_of
from dominoes.view.table.layout.rows import LIFT
from dominoes.view.table.layout.zones import SeatArea, Zones
from dominoes.view.table.paint.lettering import system_text_size
from dominoes.view.table.paint.plates import SMALLEST_LIT_MARKER, pill_size
from dominoes.view.table.paint.question_card import question_buttons
from dominoes.view.table.paint.summary_card import summary_buttons
from dominoes.viewdata.snapshot import Buttons, Offer, SideCard, Snapshot

_FINGER = 40  # The least width of something to tap.
_LONG_CALL = 3  # Its width, in heights.
_INITIAL = 12  # The size of a name cut down to one letter, on a small table.


class PlayedByLabel(NamedTuple):
    """Who laid a tile."""

    tile: Tile
    side: SideCard
    text: str
    rect: QRectF


@dataclass(frozen=True)
class Plan(ABC):
    """The places that every game has. Each board's own plan adds where the played tiles lie."""

    snapshot: Snapshot
    zones: Zones
    half: float  # Of a tile that has been played.

    @abstractmethod
    def laid_pose(self, tile: Tile) -> Pose: ...

    @abstractmethod
    def landing(self, tile: Tile, end: End | None) -> Pose: ...

    @abstractmethod
    def end_centre(self, end: End) -> QPointF: ...

    @property
    def folded(self) -> Collection[Tile]:
        """Played tiles that are out of sight."""
        return ()

    @property
    def names_seats(self) -> bool:
        """Whether each seat's tag shows its name, and not only its number of tiles."""
        return len(self.snapshot.seats) > 2

    @property
    def top(self) -> float:
        """The highest that a tile lies, or may land."""
        return self.zones.line.top()

    def hand_poses(self, drag: Drag | None = None) -> dict[Tile, Pose]:
        order = drag.order if drag else self.snapshot.hand
        return dict(zip(order, self.zones.hand.poses, strict=False))

    def next_in_plan(self, drag: Drag | None = None) -> Collection[Tile]:
        """The tiles in hand that could come next in what the viewer is planning."""
        return ()

    def area_of(self, seat: int) -> SeatArea:
        return self.zones.seats[seat]

    def pass_spot(self, seat: int, text: str) -> QRectF:
        """Where that seat's pass is called out. It is empty if the call would hide a face."""
        area, spot = self.area_of(seat), QRectF(QPointF(), pill_size(text, self.zones.unit * 32))
        spot.moveCenter((area.tag if area.tiles.isEmpty() else area.tiles).center())
        return QRectF() if any(self.snapshot.seats[seat].tiles) else spot

    def square_at(self, end: End, size: float) -> QRectF:
        return square(self.end_centre(end), size)

    def laid_rect(self, tile: Tile) -> QRectF:
        return self.laid_pose(tile).rect

    @cached_property
    def laid_rects(self) -> dict[Tile, QRectF]:
        """The rectangle of each played tile that is in sight."""
        tiles = (laid.tile for laid in self.snapshot.laid if laid.tile not in self.folded)
        return {tile: self.laid_rect(tile) for tile in tiles}

    def laid_at(self, point: QPointF) -> Tile | None:
        return next((tile for tile, rect in self.laid_rects.items() if rect.contains(point)), None)

    @cached_property
    def felt(self) -> QRectF:
        """Where a label beside the line may lie."""
        return self.zones.line.adjusted(-2, -2, 2, 2)

    def room_for_name(self, tile: Tile) -> QRectF:
        """Where the name of who laid that tile may lie."""
        return self.felt

    @cached_property
    def taken(self) -> list[QRectF]:
        """The line and its ends."""
        return [*self.laid_rects.values(), *self.numerals]

    @cached_property
    def numerals(self) -> list[QRectF]:
        """The rings round the open ends' numerals, as large as they are when lit."""
        ends = () if self.snapshot.summary else self.snapshot.open_ends
        return [self.square_at(end, max(self.half, SMALLEST_LIT_MARKER) * 0.84) for end in ends]

    @cached_property
    def played_by(self) -> list[PlayedByLabel]:
        """The names beside the latest tiles, oldest first, each as long as has a clear place.

        A tile whose name has none is left out.
        """
        snapshot, found = self.snapshot, list[PlayedByLabel]()
        recent = [(seat, tile) for seat, tile in snapshot.recent if tile in self.laid_rects]
        if not recent:
            return found
        plays = (move for move in snapshot.choices if isinstance(move, Play))
        taken = [*self.taken, *(self.landing(*play).rect for play in plays)]
        height = max(system_text_size() + 4, min(self.half * 0.7, 17 * self.zones.unit))
        names = shortened(tuple(seat.name for seat in snapshot.seats))
        for seat, tile in reversed(recent):
            (whole, two, one), own = names[seat], self.laid_rect(tile)
            texts = whole, one if one == whole[0] else two, one  # "Ja" would read as a misprint.
            sizes = [pill_size(text, height) for text in texts]
            if not self.zones.roomy:
                sizes[-1] = pill_size(one, _INITIAL) if one[1:] else QSizeF(_INITIAL, _INITIAL)
            # A name between two rows could belong to either.
            touching = own.adjusted(-1, -1, 1, 1)
            apart = [one for one in self.laid_rects.values() if not one.intersects(touching)]
            shunned = [one.adjusted(-5, -5, 5, 5) for one in apart]
            room = self.room_for_name(tile)
            index, rect = spot_beside(own, sizes, taken, room, shunned, [*self.laid_rects.values()])
            if room.contains(rect) and not any(map(rect.intersects, taken)):
                taken.append(rect)
                found.insert(0, PlayedByLabel(tile, snapshot.side_at(seat), texts[index], rect))
        return found

    @cached_property
    def goal(self) -> QRectF:
        """Where the goal is written: in its own zone, or else on free felt above the line."""
        if not (self.snapshot.goal and self.zones.goal.isEmpty()):
            return self.zones.goal
        line, unit = self.zones.line, self.zones.unit
        free = min([self.top, *(label.rect.top() for label in self.played_by)]) - line.top()
        if free < 26 * unit:
            return QRectF()
        height = min(free, 48 * unit)
        top = line.top() + min((free - height) / 2, 20 * unit)
        return QRectF(line.left(), top, line.width(), height)

    @cached_property
    def written_on(self) -> list[QRectF]:
        """The line, and the words that lie on the felt with it."""
        return [*self.taken, self.goal, *(label.rect for label in self.played_by)]

    def call_spot(self, tile: Tile, size: QSizeF, labels: Sequence[QRectF] = ()) -> QRectF:
        """A call's place beside a tile. A long one that would hide tiles goes over the words."""
        _, spot = spot_beside(self.laid_rect(tile), [size], [*self.written_on, *labels], self.felt)
        spot.moveLeft(max(self.felt.left(), min(spot.left(), self.felt.right() - size.width())))
        if size.width() > _LONG_CALL * size.height() and any(map(spot.intersects, self.taken)):
            words = self.zones.message if self.zones.roomy else self.zones.title
            spot = top_of(words, min(size.height(), words.height()))
            spot.moveCenter(words.center())
        return spot

    @property
    def main_button(self) -> Offer | None:
        """A button that stands out even while it is not selected."""
        return None

    @property
    def boneyard_in_play(self) -> bool:
        """False when all that lies there is a reserve, or Block's unused tiles."""
        snapshot = self.snapshot
        return not snapshot.undrawable or len(snapshot.boneyard) > snapshot.undrawable

    @property
    def curtain(self) -> QRectF:
        if not self.snapshot.curtain:
            return QRectF()
        hand = self.zones.hand.tiles
        spare = max(0, hand.width() - 640 * self.zones.unit) / 2
        return hand.adjusted(spare, 0, -spare, 0)

    def nearest_end(self, point: QPointF, among: list[End]) -> End | None:
        def distance(end: End) -> float:
            offset = self.end_centre(end) - point
            return QPointF.dotProduct(offset, offset)

        return min(among, key=distance, default=None)

    @cached_property
    def buttons(self) -> dict[Target, tuple[str, QRectF]]:
        snapshot, zones = self.snapshot, self.zones
        offers: Buttons = ()
        rects: list[QRectF] = []
        if snapshot.summary:
            offers += snapshot.summary.buttons
            rects += summary_buttons(zones.summary, snapshot.summary, zones.unit, zones.roomy)
        for asked, card in ((snapshot.curtain, self.curtain), (snapshot.question, zones.question)):
            if asked:
                offers += asked.offers
                rects += question_buttons(card, len(asked.offers), zones.unit)
        return {offer: (label, rect) for (offer, label), rect in zip(offers, rects, strict=True)}

    def target_at(self, point: QPointF, holding: Tile | None, ends: list[End]) -> Target | None:
        """What lies at the point. A ghost of the held tile at one of `ends` counts as that end."""
        hits = [target for target, rect in self.targets().items() if rect.contains(point)]
        if hits and not isinstance(hits[0], End):
            return hits[0]
        ghosts = [
            end for end in ends if holding and self.landing(holding, end).rect.contains(point)
        ]
        return self.nearest_end(point, ghosts + [hit for hit in hits if isinstance(hit, End)])

    def targets(self) -> dict[Target, QRectF]:
        """Everything that can be pointed at, where it is or is going."""
        snapshot, zones = self.snapshot, self.zones
        found: dict[Target, QRectF] = {}
        for tile, pose in self.hand_poses().items():
            slack = pose.half * 0.05
            found[tile] = pose.rect.adjusted(-slack, -pose.half * LIFT, slack, 0)
        found |= {button: rect for button, (_, rect) in self.buttons.items()}
        if snapshot.summary or snapshot.curtain:
            return found
        if snapshot.pass_move:
            found[snapshot.pass_move] = zones.pass_button
        if not zones.boneyard.isEmpty() and self.boneyard_in_play:
            found[Action.DRAW] = zones.boneyard
        reach = max(_FINGER, self.half * 1.4)
        return found | {end: self.square_at(end, reach) for end in snapshot.open_ends}
