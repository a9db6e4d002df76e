"""What outlasts a match with friends: tickets, remembered friends and their proposals."""

import stat
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from dominoes.cli.remote_match import now
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import Keys, Met, Received
from dominoes.model.remote.friends import (
    FRIEND_FORMAT,
    Friend,
    FriendNews,
    fellow_guest,
    friend_news_in,
    public_key,
    tags_of,
)
from dominoes.model.remote.guest import Guest, replayed
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import (
    MOST_TAGS,
    Introduction,
    Remark,
    SeatStatus,
)
from dominoes.model.remote.tickets import TICKET_FORMAT, SecretFiles
from dominoes.model.rules import DRAW
from tests.model.remote.pair import KEYS, SEAT, SEED, End, Pair


@pytest.mark.skipif(sys.platform == "win32", reason="There the user's profile is private")
def test_tickets_are_kept_from_other_users_and_show_no_secret(tmp_path):
    ticket = Pair().guest.ticket
    SecretFiles(tmp_path / "friends", TICKET_FORMAT).save(ticket)
    assert stat.S_IMODE((tmp_path / "friends").stat().st_mode) == 0o700
    assert KEYS.secret not in repr(ticket)


def test_tickets_of_version_1_open():
    joined, hosted = SecretFiles(Path(__file__).parent / "samples", TICKET_FORMAT).all()
    guest = Guest("", End(), End(), now)
    guest.resume(joined, replayed(joined))
    assert (len(guest.view.public.turns), len(guest.view.hand), joined.name) == (13, 12, "Bo")
    assert hosted.keys == {2: KEYS} == {joined.table.seat: joined.keys}


def test_a_friend_of_version_1_opens_and_shows_no_secret():
    (friend,) = SecretFiles(Path(__file__).parent / "samples" / "people", FRIEND_FORMAT).all()
    assert (friend.name, friend.count("won"), friend.discarded) == ("Bo", 1, ["2" * 32])
    assert friend.keys.secret == KEYS.secret and KEYS.secret not in repr(friend)


def test_two_guests_agree_on_a_secret_and_a_bad_key_is_ignored():
    one, other = Keys("one"), Keys("other")
    said = [Introduction(seat=1, key=public_key(each), tags=[]) for each in (one, other)]
    ours, theirs = fellow_guest(one, said[1]), fellow_guest(other, said[0])
    assert ours.shared == theirs.shared and ours.is_host != theirs.is_host
    assert fellow_guest(Keys("host"), said[0]).shared != ours.shared
    assert fellow_guest(one, Introduction(seat=1, key="00" * 32, tags=[])) is None
    pair = Pair()
    for seat in range(8):  # None of them is another guest's.
        pair.guests.report(Received(said[0].model_copy(update={"seat": seat}).encoded()))
    assert list(pair.guest.acquaintances) == [0]


def test_two_guests_are_introduced_once_and_hear_each_other():
    ends, guests = {seat: (End(), End()) for seat in (1, 2)}, {}
    links, three = End(), DRAW.with_house({"players": 3})
    links.invite = lambda report: ends[report.args[0]][0].invite(report)
    host = Host(MatchSetup(three, 100, (Person(), *[Person(elsewhere=True)] * 2)), links, links)
    host.invite()

    def deliver():
        while any(end.waiting for both in ends.values() for end in both):
            for end, other in (each for both in ends.values() for each in (both, both[::-1])):
                if end.waiting:
                    other.report(Received(end.waiting.popleft()))

    for seat, (hosts, own) in ends.items():
        guests[seat] = Guest("Bo", own, own, now)
        guests[seat].join("4-megaton-banjo")
        for end in (own, hosts):
            end.report(Met(KEYS))
    deliver()
    assert list(guests[1].acquaintances) == [0]
    host.publish(SeatedMatch(Match.start(three, 100, Dealer(SEED)), host.players, id="0" * 32))
    assert [guests[1].say(Remark.HELLO) for _ in range(4)] == [True, True, True, False]
    host.ask_for_another()
    deliver()
    ours, theirs = guests[1].acquaintances[2], guests[2].acquaintances[1]
    assert ours.shared == theirs.shared != KEYS and not guests[1].acquaintances[0].is_host
    assert [sum(b"introduce" in data for data in end.sent) for end in ends[1]] == [1, 1]
    assert links.remarks == ends[2][1].remarks == [(1, Remark.HELLO)] * 3
    assert not ends[1][1].remarks and not any(b'"say"' in data for data in ends[1][0].sent)


def test_a_proposal_names_nobody_and_binds_the_host_to_its_rules():
    host, end = Pair(DRAW.with_house({"players": 3}), 100).host, End()
    proposal, guest = host.proposal_for(SEAT), Guest("Bo", end, end, now)
    assert proposal.sitters == [
        SeatStatus(is_host=True),
        SeatStatus(),
        SeatStatus(level=Level.EASY),
    ]
    end.resume = lambda _keys, is_host, report: None if is_host else end.invite(report)
    guest.accept(KEYS, proposal)
    for target in (50, 150, 100):
        assert guest.ticket is None
        end.report(Received(proposal.model_copy(update={"target": target}).encoded()))
    assert guest.ticket.table == proposal


def test_a_ticket_learns_only_once_that_the_other_end_has_left():
    pair = Pair()
    hosted, joined = pair.host.ticket("slot"), pair.guest.ticket
    assert not joined.note_left(SEAT)
    for ticket, seat in ((hosted, SEAT), (joined, 0)):
        assert not ticket.has_left(seat)
        assert [ticket.note_left(seat) for _ in range(2)] == [True, False]
        assert ticket.has_left(seat)


def test_only_the_latest_friends_are_tagged_and_differently_on_each_link():
    def friend(age):
        keys, played = Keys(str(age)), now() - timedelta(days=age)
        return Friend(id="0" * 32, relay="", keys=keys, is_host=True, name="", played=played)

    *latest, _ = friends = list(map(friend, range(MOST_TAGS + 1)))
    tags = tags_of(friends[::-1], KEYS)
    assert tags == sorted(each.tag(KEYS) for each in latest)
    assert set(tags).isdisjoint(tags_of(friends, Keys("another link")))
    assert latest[0].tag(KEYS) == "79d1d2d4a0ee7923"  # Every release must make the same.


def test_a_friends_news_says_no_more_than_it_holds():
    news = friend_news_in(b'{"type": "friend"}')
    assert news == FriendNews(is_free=False, forgets=False) and friend_news_in(b"[]") is None
