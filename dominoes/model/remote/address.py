"""Where friends meet, and the code by which they find each other."""

import os
import re
import unicodedata
from urllib.parse import urlsplit

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate

PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"
_CODE = re.compile(r"(?<![0-9])([0-9]{1,6})[\W_]*([a-z]{3,})[\W_]+([a-z]{3,})")


def relay_address(chosen: str = "") -> str:
    """The mailbox server. DOMINOES_RELAY overrules every other address."""
    address = (os.environ.get("DOMINOES_RELAY") or chosen or PUBLIC_RELAY).strip()
    try:
        parts = urlsplit(address)
        if parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0:
            return address
    except ValueError:
        pass
    reason = translate(
        "Friends", "'{address}' is not a server’s address: write it as ws://example.org:4000/v1"
    )
    raise NotationError(reason.fill(address=excerpt(address, 80)))


def server_name(address: str) -> str:
    return urlsplit(address).netloc


def parse_code(typed: str) -> str:
    """Find the invitation code in typed or pasted text.

    >>> parse_code(" “4 Megaton – BANJO.” ")
    '4-megaton-banjo'
    """
    if found := _CODE.search(unicodedata.normalize("NFKC", typed[:500]).lower()):
        return f"{int(found[1])}-{found[2]}-{found[3]}"
    raise NotationError(
        translate("Friends", "a code is a number and two words, such as 4-megaton-banjo")
    )
