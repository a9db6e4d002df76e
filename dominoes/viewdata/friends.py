"""What the Friends page shows."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class LobbySeat:
    name: str
    state: str
    code: str = ""  # The invitation, while it can be used.
    message: str = ""  # What Copy gives: the code, and what to do with it.
    is_open: bool = False  # Its guest is not here, so the host may give it to another.
    may_get_code: bool = False
    friends: tuple[tuple[str, str], ...] = ()  # The key and name of each who could be asked.


@dataclass(frozen=True)
class LobbyForm:
    is_host: bool
    game: str
    seats: tuple[LobbySeat, ...]
    status: str
    server_notice: str = ""
    may_deal: bool = False
    reminder: str = ""  # What is said on other pages, if not the status.


@dataclass(frozen=True)
class UnfinishedMatch:
    id: str
    key: str  # Under which it waits in Resume.
    game: str
    has_ended: bool = False  # It was finished while the player was away.


@dataclass(frozen=True)
class FriendRow:
    key: str
    name: str
    state: str
    tally: str
    is_free: bool
    proposal: str = ""  # The sentence that says what they propose.
    unfinished: tuple[UnfinishedMatch, ...] = ()  # The matches with them that wait.
    is_waiting: bool = False  # At the first of those.
    has_company: bool = False  # Someone is at the player's table, which those would replace.


class FaultPlace(Enum):
    """The part of the page in which a fault is shown."""

    TOP = auto()
    NAME = auto()
    INVITE = auto()
    JOIN = auto()


@dataclass(frozen=True)
class FriendsForm:
    name: str  # The player's own. Empty until it has been asked.
    friends: tuple[FriendRow, ...]
    privacy: str
    fault: str = ""
    unnamed_game: str = ""  # An invitation that waits only for the name.
    lobby: LobbyForm | None = None
    fault_place: FaultPlace | str = FaultPlace.TOP  # Or the key of a friend, for their card.
