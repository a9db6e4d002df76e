"""Addresses are only worked out here. Nothing connects."""

import pytest

from dominoes.model.errors import NotationError
from dominoes.model.remote.address import (
    PUBLIC_MAILBOXES,
    PUBLIC_TRANSIT,
    parse_code,
    server_names,
    servers_for,
)


def addresses(chosen=""):
    servers = servers_for(chosen)
    return [each.address for each in (*servers.mailboxes, servers.transit)]


@pytest.mark.parametrize(
    "typed",
    [
        "4-megaton-banjo",
        " “04 Megaton – BANJO.” ",
        "“4–megaton–banjo”",
        "Code: 4_megaton,banjo!",
        "See you at 7 tonight love, the code is 4-megaton-banjo",
        "See you at 7 tonight love, the code is 4 megaton banjo",
        "Use 4-megaton-banjo and see you at 7 tonight love",
        "Hello! " * 200 + "4-megaton-banjo",
    ],
    ids=range(8),
)
def test_the_code_is_found_in_any_message(typed):
    assert parse_code(typed) == "4-megaton-banjo"


def test_the_variables_overrule_every_other_address():
    assert addresses("ws://127.0.0.1:8/v1") == ["ws://127.0.0.1:9/v1", "tcp:127.0.0.1:9"]


def test_each_server_is_named_by_its_host_and_port(monkeypatch):
    monkeypatch.setenv("DOMINOES_TRANSIT", "tcp:127.0.0.1:8")
    assert server_names() == ("127.0.0.1:9", "127.0.0.1:8")


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ("", [*PUBLIC_MAILBOXES, PUBLIC_TRANSIT]),
        (PUBLIC_MAILBOXES[1], [*PUBLIC_MAILBOXES, PUBLIC_TRANSIT]),  # As in a released ticket.
        ("wss://localhost/v1", ["wss://localhost/v1", "tcp:localhost:4001"]),
        ("ws://[::1]:4000/v1", ["ws://[::1]:4000/v1", "tcp:[::1]:4001"]),
    ],
)
def test_the_relay_follows_from_the_mailbox_server(monkeypatch, chosen, expected):
    monkeypatch.delenv("DOMINOES_RELAY")
    monkeypatch.delenv("DOMINOES_TRANSIT")
    assert addresses(chosen) == expected


@pytest.mark.parametrize(
    ("variable", "value", "example"),
    [
        ("DOMINOES_RELAY", "127.0.0.1:4000", "ws://example.org:4000/v1"),
        ("DOMINOES_TRANSIT", "127.0.0.1:4001", "tcp:example.org:4001"),
        ("DOMINOES_TRANSIT", "tcp:127.0.0.1", "tcp:example.org:4001"),
        ("DOMINOES_TRANSIT", "tcp:127.0.0.1:99999", "tcp:example.org:4001"),
    ],
)
def test_a_bad_address_is_refused_with_an_example(monkeypatch, variable, value, example):
    monkeypatch.setenv(variable, value)
    with pytest.raises(NotationError, match=f"'{value}' is not .*{example}"):
        servers_for()
