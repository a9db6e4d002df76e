"""Someone who has been played before: what is kept of them, and what the two computers say."""

import hashlib
from typing import Annotated, Literal, NamedTuple

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from dominoes.model.remote.events import Keys
from dominoes.model.remote.messages import (
    MOST_TAGS,
    Introduction,
    MatchId,
    Message,
    Name,
    SetupNews,
    Tags,
)

MOST_TOLD = 50  # Of the matches in each list of a friend's news.


class SharedMatch(BaseModel):
    seat: int  # The friend's.
    result: Literal["won", "lost"] | None = None  # Ours, if one of the two beat the other.
    is_discarded: bool = False  # At this computer.
    has_ended: bool = False  # By the friend's word.


class Friend(BaseModel):
    format: Literal["dominoes-friend"] = "dominoes-friend"
    version: Literal[1] = 1
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    relay: str
    keys: Keys
    is_host: bool  # Of the link between the two. It is true at just one end.
    name: str
    played: AwareDatetime
    matches: dict[str, SharedMatch] = {}  # By id.
    is_forgotten: bool = False  # Only the keys are kept, until the friend has been told.

    def count(self, result: Literal["won", "lost"]) -> int:
        return sum(each.result == result for each in self.matches.values())

    @property
    def discarded(self) -> list[str]:
        return [key for key, each in self.matches.items() if each.is_discarded][-MOST_TOLD:]

    def keys_for(self, proposal: SetupNews) -> Keys:
        return self.keys.derive(f"match/{proposal.match}")

    def tag(self, link: Keys) -> str:
        """A hash that only this friend can recognise, and only on that link."""
        return hashlib.sha256(f"{self.keys.secret}/tag/{link.secret}".encode()).hexdigest()[:16]


def tags_of(friends: list[Friend], link: Keys) -> list[str]:
    """What lets the other end of a link find out whether the two are friends already."""
    latest_first = sorted(friends, key=lambda friend: friend.played, reverse=True)
    return sorted(friend.tag(link) for friend in latest_first[:MOST_TAGS])


class Acquaintance(NamedTuple):
    """Someone at another computer, who is to be remembered unless they are a friend already."""

    shared: Keys  # Known to just the two.
    is_host: bool  # True at one of the two ends.
    tags: list[str]  # Theirs: see `tags_of`.
    tagged_with: Keys  # The link for which they made those tags.


def public_key(private: Keys) -> str:
    return _x25519(private).public_key().public_bytes_raw().hex()


def fellow_guest(private: Keys, theirs: Introduction) -> Acquaintance | None:
    """Agree with another guest on a secret that the host cannot work out. None for a bad key."""
    try:
        shared = _x25519(private).exchange(
            X25519PublicKey.from_public_bytes(bytes.fromhex(theirs.key))
        )
    except ValueError:
        return None
    is_host = public_key(private) < theirs.key
    return Acquaintance(Keys(shared.hex()), is_host, theirs.tags, Keys(theirs.key))


def _x25519(private: Keys) -> X25519PrivateKey:
    return X25519PrivateKey.from_private_bytes(hashlib.sha256(private.secret.encode()).digest())


class FriendNews(Message):
    """All that one friend tells another. It is sent on each connection, and whenever it changes."""

    type: Literal["friend"] = "friend"
    name: Name = ""
    is_free: bool = False  # For a game: the Friends page is open, or a match has just ended.
    playing: MatchId = ""  # The match on the table, if the two share it.
    is_seeking: bool = False  # It was resumed to meet a friend, and nobody has come yet.
    proposal: SetupNews | None = None  # Its `match` is the proposal's own id.
    declined: MatchId = ""  # The other's proposal.
    discarded: list[MatchId] = Field(default_factory=list, max_length=MOST_TOLD)
    ended: list[MatchId] = Field(default_factory=list, max_length=MOST_TOLD)  # Unseen, perhaps.
    begun: Tags = Field(default_factory=list)  # Of the links of matches that the two may share.
    forgets: bool = False


FRIEND_FORMAT = TypeAdapter(Friend)


def friend_news_in(data: bytes) -> FriendNews | None:
    try:
        return FriendNews.model_validate_json(data)
    except ValidationError:
        return None
