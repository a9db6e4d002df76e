"""Someone who has been played before: what is kept of them, and what the two computers say."""

import hashlib
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from dominoes.model.remote.events import Keys
from dominoes.model.remote.messages import MOST_TAGS, MatchId, Message, Name, SetupNews

_MOST_LEFT = 50


class SharedMatch(BaseModel):
    seat: int  # The friend's.
    result: Literal["won", "lost"] | None = None  # Ours, if one of the two beat the other.
    is_discarded: bool = False  # At this computer.


class Friend(BaseModel):
    format: Literal["dominoes-friend"] = "dominoes-friend"
    version: Literal[1] = 1
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    relay: str
    keys: Keys
    is_host: bool  # Of the link between the two: whoever invited first.
    name: str
    played: AwareDatetime
    matches: dict[str, SharedMatch] = {}  # By id.
    is_forgotten: bool = False  # Only the keys are kept, until the friend has been told.

    def count(self, result: Literal["won", "lost"]) -> int:
        return sum(each.result == result for each in self.matches.values())

    @property
    def discarded(self) -> list[str]:
        return [key for key, each in self.matches.items() if each.is_discarded][-_MOST_LEFT:]

    def keys_for(self, proposal: SetupNews) -> Keys:
        return self.keys.derive(f"match/{proposal.match}")

    def tag(self, link: Keys) -> str:
        """A word that only this friend can recognise, and only on that link."""
        return hashlib.sha256(f"{self.keys.secret}/tag/{link.secret}".encode()).hexdigest()[:16]


def tags_of(friends: list[Friend], link: Keys) -> list[str]:
    """What lets the other end of a link find out whether the two are friends already."""
    latest_first = sorted(friends, key=lambda friend: friend.played, reverse=True)
    return sorted(friend.tag(link) for friend in latest_first[:MOST_TAGS])


class FriendNews(Message):
    """All that one friend tells another. It is sent on each connection, and whenever it changes."""

    type: Literal["friend"] = "friend"
    name: Name = ""
    is_free: bool = False  # For a game: the Friends page is open, or a match has just ended.
    proposal: SetupNews | None = None  # Its `match` is the proposal's own id.
    declined: MatchId = ""  # The other's proposal.
    discarded: Annotated[list[MatchId], Field(max_length=_MOST_LEFT)] = Field(default_factory=list)
    forgets: bool = False


FRIEND_FORMAT = TypeAdapter(Friend)


def friend_news_in(data: bytes) -> FriendNews | None:
    try:
        return FriendNews.model_validate_json(data)
    except ValidationError:
        return None
