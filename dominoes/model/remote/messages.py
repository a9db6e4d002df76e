"""What a host and a guest say to each other, and the limits on it."""

import time
from collections import deque
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from dominoes.model.levels import Level
from dominoes.model.play.match import MAX_ROUNDS
from dominoes.model.play.players import MOST_SEATS, plain_name
from dominoes.model.remote.events import LONGEST_MESSAGE

MOST_IDLE_MESSAGES, IN_SECONDS = 60, 10.0  # Of those that do not move the match on.
MOST_REMARKS = 3  # From one seat, within `IN_SECONDS`.
MOST_TAGS = 100

Word = Annotated[str, Field(max_length=24)]
Name = Annotated[str, Field(max_length=100), AfterValidator(plain_name)]
MatchId = Annotated[str, Field(pattern=r"^([0-9a-f]{32})?$")]  # Empty before the deal.
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
RoundNumber = Annotated[int, Field(ge=0, le=MAX_ROUNDS)]
Index = Annotated[int, Field(ge=0, le=1000)]
TileNames = Annotated[list[Word], Field(max_length=91)]
Tags = Annotated[list[Word], Field(max_length=MOST_TAGS)]  # See `friends.tags_of`.


class Message(BaseModel):
    """A message as JSON. Fields that a later release adds are ignored."""

    model_config = ConfigDict(frozen=True, strict=True)

    def encoded(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode()


class Presence(StrEnum):
    INVITED = "invited"
    HERE = "here"
    AWAY = "away"
    STOOD_IN_FOR = "stood-in-for"  # Away, and the computer plays the seat.


class SeatStatus(Message):
    """One seat's player and whether they are there. A person has a name, the computer a level."""

    name: Name = ""
    level: Level | None = None
    presence: Presence = Presence.HERE
    is_host: bool = False  # At the computer that holds the match.
    is_ready: bool = False  # For another match.
    has_left: bool = False  # They have discarded the match, or closed the invitation.
    awaits_deal: bool = False  # A guest has chosen Next round.

    @property
    def is_guest(self) -> bool:
        return not (self.level or self.is_host)


class SetupNews(Message):
    """The rules and who sits where. It is sent on each connection, and whenever it changes."""

    type: Literal["table"] = "table"
    match: MatchId
    rules: Word
    house: Annotated[dict[Word, bool | int | Word], Field(max_length=40)]
    target: Annotated[int, Field(ge=1, le=1000)]
    seat: SeatNumber
    sitters: Annotated[list[SeatStatus], Field(max_length=MOST_SEATS)]  # By seat.
    tags: Tags | None = None  # None from a program that remembers nobody.

    @property
    def host_seat(self) -> int | None:
        """None if nobody plays at the computer that holds the match."""
        return next((seat for seat, who in enumerate(self.sitters) if who.is_host), None)


class RoundNews(Message):
    """A round's moves from the one at `since`, and the tiles that the seat got with them."""

    type: Literal["round"] = "round"
    round: RoundNumber
    since: Index
    moves: Annotated[list[Word], Field(max_length=1000)]
    opener: SeatNumber | None = None  # With the deal, as is `forced`.
    forced: bool | None = None
    tiles: TileNames | None = None
    stood_in: Annotated[list[Index], Field(max_length=1000)] | None = None  # The computer's moves.
    deal: TileNames | None = None  # Once the round is over: every hand, then the boneyard.


class Hello(Message):
    """The guest can play these rules, and already has so many finished rounds of that match."""

    type: Literal["hello"] = "hello"
    name: Name
    match: MatchId
    rounds: RoundNumber
    tags: Tags | None = None


class Introduction(Message):
    """What lets two guests remember each other. The host passes it on once it has dealt."""

    type: Literal["introduce"] = "introduce"
    seat: SeatNumber
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]  # Public.
    tags: Tags  # Made with that key in place of a link's.


class Decline(Message):
    """The guest's release does not know the rules."""

    type: Literal["decline"] = "decline"


class MoveMade(Message):
    type: Literal["move"] = "move"
    match: MatchId
    round: RoundNumber
    index: Index
    move: Word


class NextRound(Message):
    """The guest has read that round's score, and waits for the next deal."""

    type: Literal["next"] = "next"
    match: MatchId
    round: RoundNumber


class Ready(Message):
    """The guest wants another match after that one."""

    type: Literal["ready"] = "ready"
    match: MatchId


class Done(Message):
    """The guest has checked the whole match, and keeps its record."""

    type: Literal["done"] = "done"
    match: MatchId


class Leave(Message):
    """The sender has discarded the match, or closed the invitation."""

    type: Literal["leave"] = "leave"


class Remark(StrEnum):
    HELLO = "hello"
    GOOD_MOVE = "good-move"
    THANKS = "thanks"
    BACK_SOON = "back-soon"
    MUST_GO = "must-go"
    GOOD_GAME = "good-game"


class Said(Message):
    """A fixed phrase. The host passes a guest's on, with the seat that it really came from."""

    type: Literal["say"] = "say"
    seat: SeatNumber
    remark: Remark


FromHost = SetupNews | RoundNews | Leave | Said | Introduction
FromGuest = Hello | Decline | MoveMade | NextRound | Ready | Done | Leave | Said | Introduction
_ANY: TypeAdapter[FromHost | FromGuest] = TypeAdapter(
    Annotated[FromHost | FromGuest, Field(discriminator="type")]
)


def decoded(data: bytes) -> FromHost | FromGuest | None:
    """The message in the data, or None if it holds no valid one."""
    try:
        return _ANY.validate_json(data) if len(data) <= LONGEST_MESSAGE else None
    except ValidationError:
        return None


class RateLimit:
    """Limits the messages that do not move the match on. A move has to wait for its turn."""

    def __init__(self, most: int = MOST_IDLE_MESSAGES) -> None:
        self._times: deque[float] = deque(maxlen=most)

    @property
    def is_exceeded(self) -> bool:
        full = len(self._times) == self._times.maxlen
        return full and time.monotonic() - self._times[0] < IN_SECONDS

    def count(self) -> None:
        self._times.append(time.monotonic())

    def admits(self) -> bool:
        """Count one more, unless that would be too many."""
        if is_admitted := not self.is_exceeded:
            self.count()
        return is_admitted
