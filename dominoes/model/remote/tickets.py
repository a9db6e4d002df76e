"""What each computer keeps, apart from any record, in order to take a match up again."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from dominoes.model.remote.events import Keys
from dominoes.model.remote.friends import Friend
from dominoes.model.remote.messages import MoveMade, RoundNews, SetupNews
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import read_bytes, write_atomically
from dominoes.model.storage.folders import close_to_others


class _Ticket(BaseModel):
    format: Literal["dominoes-ticket"] = "dominoes-ticket"
    version: Literal[1] = 1
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    relay: str
    friends: dict[int, str] = {}  # The id under which each player was remembered, by seat.


class HostTicket(_Ticket):
    role: Literal["host"] = "host"
    slot: str  # Of the match, which is stored as any other.
    keys: dict[int, Keys]  # By seat.
    stood_in_for: set[int] = set()
    have_record: set[int] = set()
    have_left: set[int] = set()
    match: str = ""  # Its id.

    @property
    def links(self) -> dict[int, Keys]:
        """The keys that are shared with each other computer, by its player's seat."""
        return self.keys

    def is_awaited_by(self, seat: int) -> bool:
        return seat not in self.have_record | self.have_left

    def has_left(self, seat: int) -> bool:
        return seat in self.have_left

    def note_left(self, seat: int) -> bool:
        """Returns whether that is news."""
        is_news = not self.has_left(seat)
        self.have_left.add(seat)
        return is_news


class ArrangedHand(BaseModel):
    round: int = 0
    order: list[tuple[int, int]] = []
    chain: list[tuple[int, int]] = []  # The planned train, each tile's inner half first.


class GuestTicket(_Ticket):
    role: Literal["guest"] = "guest"
    keys: Keys
    name: str
    table: SetupNews  # The latest.
    news: list[RoundNews] = []  # One for each round.
    scores: tuple[int, ...] = ()
    to_move: int | None = None
    move: MoveMade | None = None  # Sent, and not yet seen on the table.
    hand: ArrangedHand = ArrangedHand()
    started: AwareDatetime
    played: AwareDatetime
    is_ready: bool = False  # For another match.
    is_discarded: bool = False
    host_has_left: bool = False
    private_key: Keys | None = None  # For introductions to the other guests.
    on_table: bool = True  # So the next start goes on with it.

    @property
    def match(self) -> str:
        return self.table.match

    @property
    def links(self) -> dict[int, Keys]:
        return {} if (seat := self.table.host_seat) is None else {seat: self.keys}

    def has_left(self, _seat: int) -> bool:
        """Whether the host has. Of another guest's leaving, the host tells."""
        return self.host_has_left

    def note_left(self, seat: int) -> bool:
        """Returns whether that is news."""
        is_news = self.table.sitters[seat].is_host and not self.host_has_left
        self.host_has_left |= is_news
        return is_news


Ticket = HostTicket | GuestTicket
TICKET_FORMAT: TypeAdapter[Ticket] = TypeAdapter(Annotated[Ticket, Field(discriminator="role")])
Secret = TypeVar("Secret", Ticket, Friend)


class SecretFiles(Generic[Secret]):
    """The stored tickets or friends, in a folder that other users of the computer cannot enter."""

    def __init__(self, folder: Path, file_format: TypeAdapter[Secret]) -> None:
        self._folder = folder
        self._format: TypeAdapter[Secret] = file_format

    def all(self) -> list[Secret]:
        """Every readable one. Any other, as from a later release, is left where it is."""
        found = []
        for path in sorted(self._folder.glob("*.json")):
            with suppress(RecordError, ValidationError):
                found.append(self._format.validate_json(read_bytes(path)))
        return found

    def save(self, secret: Secret) -> None:
        close_to_others(self._folder)
        data = secret.model_dump_json(exclude_none=True).encode()
        write_atomically(self._path(secret), data, make_folder=True)

    def remove(self, secret: Secret) -> None:
        with suppress(OSError):
            self._path(secret).unlink()

    def _path(self, secret: Secret) -> Path:
        return self._folder / f"{secret.id}.json"
