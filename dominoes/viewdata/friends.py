"""What the dialog for inviting and joining shows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LobbySeat:
    name: str
    state: str
    code: str = ""  # The invitation, until a friend has used it.
    has_left: bool = False  # So the host may invite someone to it again.


@dataclass(frozen=True)
class LobbyForm:
    is_host: bool
    is_asking: bool  # For a name and a code; nothing is connected yet.
    name: str = ""  # The name field's first text.
    privacy: str = ""
    rules: str = ""
    seats: tuple[LobbySeat, ...] = ()
    status: str = ""
    fault: str = ""
    may_deal: bool = False
