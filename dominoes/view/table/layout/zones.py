"""The parts of the table, as rectangles in logical pixels, and what decides their sizes."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dominoes.view.table.items.tile_item import Pose
from dominoes.viewdata.snapshot import Question, Snapshot, SummaryCard


@dataclass(frozen=True)
class Contents:
    """What of a snapshot needs room."""

    hands: tuple[int, ...]  # The number of tiles, by seat.
    sides: tuple[str, ...]  # Their names.
    face_up: bool  # The other seats' hands.
    boneyard: int
    drawable: int
    has_count: bool
    has_goal: bool
    pass_offered: bool
    title: tuple[str, ...]
    news: str
    prompt: str
    question: Question | None
    summary: SummaryCard | None
    text_size: float  # The system font's, in pixels.
    board_has_seats: bool = False  # It shows the title, the scores and the seats by itself.
    has_tray: bool = False  # The hand has a tray above it to plan in, with buttons.

    @classmethod
    def of(cls, snapshot: Snapshot, text_size: float) -> "Contents":
        return cls(
            hands=tuple(len(seat.tiles) for seat in snapshot.seats),
            sides=tuple(side.name for side in snapshot.sides),
            face_up=all(None not in seat.tiles for seat in snapshot.seats[1:]),
            boneyard=len(snapshot.boneyard),
            drawable=len(snapshot.boneyard) - snapshot.undrawable,
            has_count=bool(snapshot.count),
            has_goal=bool(snapshot.goal),
            pass_offered=snapshot.pass_move is not None,
            title=(snapshot.title, snapshot.subtitle, snapshot.house),
            news=snapshot.news,
            prompt=snapshot.prompt,
            question=snapshot.question,
            summary=snapshot.summary,
            text_size=text_size,
        )

    def in_play(self) -> "Contents":
        """The same table on an ordinary turn."""
        silent = replace(self, news="", prompt="", question=None, summary=None)
        return replace(silent, hands=(1,) * len(self.hands), face_up=False)

    @property
    def has_tags(self) -> bool:
        """With more than two seats, each needs its name beside its tiles."""
        return len(self.hands) > 2 and not self.board_has_seats

    @property
    def only_board_and_card(self) -> bool:
        """At a round's end, a board that has the seats shows the viewer's tiles too."""
        return self.board_has_seats and self.summary is not None


class SeatArea(NamedTuple):
    tag: QRectF  # Its name and marks. With two seats, only the number of the other's tiles.
    tiles: QRectF
    poses: tuple[Pose, ...]


@dataclass(frozen=True)
class Zones:
    """An empty rectangle is a part that this table does not have."""

    unit: float  # Scales text and spacing.
    roomy: bool
    line: QRectF  # For the played tiles.
    largest_half: float  # Of a played tile.
    hand_half: float  # The largest that the viewer's tiles may have.
    seats: tuple[SeatArea, ...]
    plates: tuple[QRectF, ...] = ()  # By side.
    title: QRectF = field(default_factory=QRectF)
    count: QRectF = field(default_factory=QRectF)
    goal: QRectF = field(default_factory=QRectF)  # Where there may be no felt to spare for it.
    message: QRectF = field(default_factory=QRectF)
    question: QRectF = field(default_factory=QRectF)
    summary: QRectF = field(default_factory=QRectF)
    boneyard: QRectF = field(default_factory=QRectF)
    boneyard_poses: tuple[Pose, ...] = ()  # In drawing order.
    pass_button: QRectF = field(default_factory=QRectF)
    tray_buttons: QRectF = field(default_factory=QRectF)

    @property
    def hand(self) -> SeatArea:
        return self.seats[0]
