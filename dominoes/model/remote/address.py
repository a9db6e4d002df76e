"""The servers through which friends meet, and the code by which they find each other."""

import os
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate

# Two ways to one server, in the order tried. Many networks block the second's port.
PUBLIC_MAILBOXES = ("wss://relay.magic-wormhole.io/v1", "ws://relay.magic-wormhole.io:4000/v1")
PUBLIC_TRANSIT = "tcp:transit.magic-wormhole.io:4001"
_TRANSIT_PORT = 4001
_DEFAULT_PORTS = {"ws": 80, "wss": 443}
_CODE = re.compile(r"(?<![0-9])([0-9]{1,6})([\W_]*)([a-z]{3,})([\W_]+)([a-z]{3,})")
_LONGEST_TEXT = 5000


class Server(NamedTuple):
    address: str
    name: str  # The host, and the port if the address gives one.
    host: str
    port: int


class Servers(NamedTuple):
    mailboxes: tuple[Server, ...]  # Ways to one mailbox server, in the order to try.
    transit: Server


def relay_address(chosen: str = "") -> str:
    """The mailbox server's address. DOMINOES_RELAY overrules every other."""
    return _mailbox(os.environ.get("DOMINOES_RELAY") or chosen or PUBLIC_MAILBOXES[0]).address


def servers_for(chosen: str = "") -> Servers:
    """Both servers, given the mailbox server that was chosen. Raises NotationError."""
    address = relay_address(chosen)
    mailboxes = (mailbox := _mailbox(address),)
    if address in PUBLIC_MAILBOXES:
        transit = PUBLIC_TRANSIT
    else:
        host = f"[{mailbox.host}]" if ":" in mailbox.host else mailbox.host
        transit = f"tcp:{host}:{_TRANSIT_PORT}"
    relay = _transit(os.environ.get("DOMINOES_TRANSIT") or transit)
    if address in PUBLIC_MAILBOXES and not os.environ.get("DOMINOES_RELAY"):
        return Servers(tuple(map(_mailbox, PUBLIC_MAILBOXES)), relay)
    return Servers(mailboxes, relay)


def server_names(chosen: str = "") -> tuple[str, str]:
    """The names of the mailbox server and of the transit relay. Raises NotationError."""
    servers = servers_for(chosen)
    return servers.mailboxes[0].name, servers.transit.name


def parse_code(typed: str) -> str:
    """Find the invitation code in any message: the last one, but hyphens count for more.

    >>> parse_code(" “4 Megaton – BANJO.” ")
    '4-megaton-banjo'
    >>> parse_code("The code is 2-inferno-burbank. See you at 7 tonight love")
    '2-inferno-burbank'
    """
    text = unicodedata.normalize("NFKC", typed[:_LONGEST_TEXT]).lower()
    if found := _CODE.findall(text):
        number, _, first, _, second = max(reversed(found), key=lambda parts: parts.count("-"))
        return f"{int(number)}-{first}-{second}"
    raise NotationError(
        translate("Friends", "a code is a number and two words, such as 4-megaton-banjo")
    )


def _mailbox(address: str) -> Server:
    address = address.strip()
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.port != 0:
            port = parts.port or _DEFAULT_PORTS[parts.scheme]
            return Server(address, parts.netloc, parts.hostname, port)
    raise _not_an_address(address, "ws://example.org:4000/v1")


def _transit(address: str) -> Server:
    address = address.strip()
    with suppress(ValueError):
        parts = urlsplit(address.replace("tcp:", "tcp://", 1))
        if parts.scheme == "tcp" and parts.hostname and parts.port:
            return Server(address, parts.netloc, parts.hostname, parts.port)
    raise _not_an_address(address, "tcp:example.org:4001")


def _not_an_address(address: str, example: str) -> NotationError:
    reason = translate("Friends", "'{address}' is not a server’s address: write it as {example}")
    return NotationError(reason.fill(address=excerpt(address, 80), example=example))
