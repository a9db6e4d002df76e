"""The limits that docs/friends.md gives, and each check on a host's news, alone."""

import json
from itertools import islice
from types import SimpleNamespace

import pytest

from dominoes.model.errors import DominoesError
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.tiles import parse_tile
from dominoes.model.remote import messages, rendezvous
from dominoes.model.remote.messages import MOST_REMARKS, RateLimit, decoded
from dominoes.model.remote.round_codec import RoundDecoder, RoundEncoder
from dominoes.model.rules import DRAW
from tests.support import random_match

ROUND = {"type": "round", "round": 1, "since": 0, "moves": []}
TABLE = {
    "type": "table",
    "match": "",
    "rules": "draw",
    "house": {},
    "target": 100,
    "seat": 0,
    "sitters": [],
}
HELLO = {"type": "hello", "name": "", "match": "", "rounds": 0}


@pytest.mark.parametrize(
    ("message", "field", "allowed", "refused"),
    [
        (ROUND, "round", 1000, 1001),
        (ROUND, "since", 1000, 1001),
        (ROUND, "since", 0, -1),
        (ROUND, "since", 1, "1"),
        (ROUND, "opener", 7, 8),
        (ROUND, "opener", 0, -1),
        (ROUND, "moves", ["x" * 24], ["x" * 25]),
        (ROUND, "moves", [""] * 1000, [""] * 1001),
        (ROUND, "stood_in", [0] * 1000, [0] * 1001),
        (ROUND, "deal", [""] * 91, [""] * 92),
        (TABLE, "target", 1, 0),
        (TABLE, "target", 1000, 1001),
        (TABLE, "sitters", [{}] * 8, [{}] * 9),
        (HELLO, "name", "x" * 100, "x" * 101),
        (HELLO, "rounds", 0, -1),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 9 else "",
)
def test_a_field_is_taken_up_to_its_limit(message, field, allowed, refused):
    assert decoded(json.dumps(message | {field: allowed}).encode())
    assert decoded(json.dumps(message | {field: refused}).encode()) is None


def test_a_message_may_have_8192_bytes():
    data = json.dumps(ROUND).encode()
    assert decoded(data.ljust(8192)) and decoded(data.ljust(8193)) is None


@pytest.mark.parametrize(("limit", "most"), [((), 60), ((MOST_REMARKS,), 3)])
def test_so_many_messages_are_admitted_in_ten_seconds(monkeypatch, limit, most):
    limit = RateLimit(*limit)
    for now, admitted in [(3, most), (12.9, 0), (13, most), (22, 0), (500, most)]:
        monkeypatch.setattr(messages, "time", SimpleNamespace(monotonic=lambda now=now: now))
        assert sum(limit.admits() for _ in range(100)) == admitted


def test_tries_are_half_a_second_apart_and_grow_to_thirty(monkeypatch):
    monkeypatch.setattr(rendezvous, "random", SimpleNamespace(uniform=lambda *ends: sum(ends) / 2))
    pauses = list(islice(rendezvous._pauses(), 14))
    assert pauses[:3] == [0.5, 0.75, 1.125] and pauses[-2:] == [30, 30]


MATCH = random_match(DRAW, 3, 100)
FRESH = RoundDecoder(DRAW, 100, 1)


def news_of(match):
    return next(RoundEncoder(0).news(match, 1))


def untrue_news():
    dealt, begun = news_of(Match.start(DRAW, 100, Dealer("3"))), news_of(MATCH.rewound(1, 4))
    hand, over = dealt.tiles, news_of(MATCH)
    unseen = [str(tile) for tile in MATCH.rounds[0].deal.boneyard]
    played = [str(t.move.tile) for t in MATCH.rounds[0].public.turns[:4] if hasattr(t.move, "tile")]
    others = [tile for tile in played if tile not in begun.tiles]
    return {
        "a tile too few": (dealt, {"tiles": hand[1:]}),
        "a tile too many": (dealt, {"tiles": [*hand, unseen[-1]]}),
        "a tile twice": (dealt, {"tiles": [*hand[1:], hand[1]]}),
        "a tile of another set": (dealt, {"tiles": [*hand[1:], "9-9"]}),
        "a tile that another seat played": (
            begun,
            {
                "tiles": [*(t for t in begun.tiles if t in played), *others, *unseen[::-1]][
                    : len(begun.tiles)
                ]
            },
        ),
        "an opener with no seat": (dealt, {"opener": 2}),
        "a deal before the end": (begun, {"deal": over.deal}),
        "an end without the deal": (over, {"deal": None}),
    }


@pytest.mark.parametrize("fault", untrue_news())
def test_news_with_one_fault_is_refused(fault):
    news, changes = untrue_news()[fault]
    assert FRESH.after(news).view.received == tuple(map(parse_tile, news.tiles))
    with pytest.raises(DominoesError):
        FRESH.after(news.model_copy(update=changes))


def test_a_round_that_is_told_again_may_take_nothing_back():
    earlier, now, later = (news_of(MATCH.rewound(1, moves)) for moves in (3, 4, 5))
    decoder = FRESH.after(now)
    assert decoder.after(now) == decoder and decoder.after(later) == FRESH.after(later)
    for news in (earlier, now.model_copy(update={"tiles": now.tiles[::-1]})):
        with pytest.raises(DominoesError):
            decoder.after(news)


def test_only_the_news_that_follows_on_is_next():
    encoder = RoundEncoder(0)
    (first,), (second,) = (list(encoder.news(MATCH.rewound(1, moves), 1)) for moves in (4, 6))
    decoder = FRESH.after(first)
    assert decoder.is_next(first) and decoder.is_next(second) and not FRESH.is_next(second)
    for changes in ({"since": 3}, {"since": 5}, {"round": 0}, {"round": 2}, {"opener": 0}):
        assert not decoder.is_next(second.model_copy(update=changes))
