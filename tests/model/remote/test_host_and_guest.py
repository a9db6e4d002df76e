"""What a host and a guest say to each other about a match."""

import json
import random
from dataclasses import replace

import pytest

from dominoes.cli.remote_match import now
from dominoes.model.coach.review import grade_steps, steps_of
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal, Dealer, seeded_deal
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import Invited, Parted, Received
from dominoes.model.remote.guest import Guest, replayed
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import (
    MOST_IDLE_MESSAGES,
    MOST_REMARKS,
    Presence,
    Remark,
    Said,
)
from dominoes.model.rules import DRAW, RULE_SETS
from dominoes.model.storage.records import read_record, write_record
from tests.model.remote.pair import KEYS, SEAT, SEED, End, Pair
from tests.support import any_rules


@pytest.mark.parametrize("game", RULE_SETS)
def test_the_guest_follows_any_match_through_partings_and_restarts(game, tmp_path):
    chance, rules = random.Random(game), any_rules(RULE_SETS[game], 3)
    pair = Pair(rules, 2 if 2 in rules.targets else 60)
    while pair.match.winner is None:
        pair.step(chance)
        if (luck := chance.random()) < 0.1:
            pair.part()
            if luck < 0.02:
                pair.restart(tmp_path)
            pair.meet()
        pair.deliver()
        assert pair.guest.view == MatchView.of(pair.match, SEAT)
    record = pair.guests.records[-1]
    assert (record.match, record.owner) == (pair.match, SEAT)
    assert record.players[:2] == (Person("Ana", elsewhere=True), Person("Bo"))
    assert pair.host.all_have_record and not pair.guests.failures
    assert not any(SEED.encode() in data for data in pair.hosts.sent)


def test_a_guest_who_won_the_round_lets_the_partner_open():
    pair = Pair(RULE_SETS["partners"].with_house({"lead": "pair"}), 1000)
    pair.until(lambda: pair.match.round.public.may_yield and pair.match.round.to_move == SEAT)
    pair.guest.play(Action.YIELD)
    pair.deliver()
    assert pair.match.round.to_move == 3 and pair.guest.view == MatchView.of(pair.match, SEAT)


@pytest.mark.parametrize("game", RULE_SETS)
def test_changing_hidden_tiles_changes_no_byte_until_the_round_is_over(game):
    rules = RULE_SETS[game]
    first = Pair(rules, rules.usual_target)
    first.until(lambda: len(first.match.round.public.turns) == 7)
    state, deal = first.match.round, seeded_deal(SEED, 1, rules)
    hidden = [t for t in state.view(SEAT).unseen if not t.is_double]
    twins = 0
    for one, other in zip(hidden, hidden[::-1], strict=True):
        swap = {one: other, other: one}
        changed = Deal.of(tuple(swap.get(tile, tile) for tile in deal.tiles), rules)
        second = Pair(rules, rules.usual_target, Dealer("another seed", (changed,)))
        for move in state.public.moves:
            if move not in second.match.round.legal_moves:
                break
            second.enter(second.match.play(move))
        else:
            twins += changed != deal
            assert second.hosts.sent == first.hosts.sent
    assert twins


def move_message(pair, **changes):
    state = pair.match.round
    fields = {"match": "0" * 32, "round": 1, "index": len(state.public.turns)}
    return json.dumps({"type": "move", **fields, "move": str(state.legal_moves[0])} | changes)


def test_illegal_repeated_untimely_and_malformed_messages_change_nothing():
    pair = Pair(target=100)
    pair.until(lambda: pair.match.round.to_move == SEAT and pair.match.round.public.turns)
    bad = [
        *(move_message(pair, **change) for change in [
            {"move": "pass"}, {"move": "13-1 L"}, {"move": 5}, {"index": 0}, {"round": 2},
            {"match": "1" * 32}, {"padding": "x" * 9000}, {"type": "table"},
        ]),
        *("", "[]", "{", "[" * 5000, "null", '{"type": "decline"}'),
        '{"type": "done", "match": ""}',
        '{"type": "hello", "name": "Eve", "match": "", "rounds": 900}',
        json.dumps({"type": "ready", "match": "0" * 32}),
    ]  # fmt: skip
    before, view, good = pair.host.seated, pair.guest.view, move_message(pair).encode()
    for data in [*map(str.encode, bad), b"\xff\xfe", *pair.hosts.sent]:
        pair.hosts.report(Received(data))
        pair.guests.report(Received(data))
    assert (pair.host.seated, pair.guest.view) == (before, view)
    assert pair.host.players[SEAT].name == "Bo" and not pair.host.guests[SEAT].is_ready
    for _ in range(2):
        pair.hosts.report(Received(good))
    assert len(pair.match.round.public.turns) == len(before.match.round.public.turns) + 1
    pair.deliver()
    pair.until(lambda: pair.match.round.to_move == 0)
    before = pair.host.seated
    pair.hosts.report(Received(move_message(pair).encode()))
    assert pair.host.seated is before


def test_a_flood_is_hung_up_on():
    pair = Pair()
    for _ in range(MOST_IDLE_MESSAGES + 1):
        pair.hosts.report(Received(b"{}"))
        pair.guests.report(Received(b"{}"))
    assert pair.hosts.hung_up and pair.guests.hung_up


def test_a_deal_that_does_not_fit_what_was_told_is_caught():
    pair, chance = Pair(target=100), random.Random(2)
    while not pair.match.round.outcome:
        pair.deliver()
        pair.step(chance)
        if pair.guests.waiting:
            pair.hosts.report(Received(pair.guests.waiting.popleft()))
    news, view = json.loads(pair.hosts.waiting.pop()), pair.guest.view
    news["deal"].reverse()
    pair.guests.report(Received(json.dumps(news).encode()))
    assert pair.guest.view == view and "cannot be true" in pair.guests.failures[0]


def test_a_draw_is_told_with_its_tile_only_to_the_seat_that_drew():
    pair = Pair(target=500)
    for seat in (0, SEAT):
        pair.until(
            lambda s=seat: (
                pair.match.round.legal_moves == (Action.DRAW,) and pair.match.round.to_move == s
            )
        )
        tile = str(pair.match.round.boneyard[0])
        pair.enter(pair.match.play(Action.DRAW))
        assert json.loads(pair.hosts.sent[-1]).get("tiles") == ([tile] if seat == SEAT else None)
        pair.deliver()


def test_rules_that_the_guest_does_not_know_get_a_sentence_at_both_ends():
    table = json.loads(Pair().hosts.sent[0]) | {"house": {"jokers": 2}}
    hosts, guests = End(), End()
    Host(MatchSetup(DRAW, 100, (Person(), Person(elsewhere=True))), hosts, hosts).invite()
    Guest("Bo", guests, guests, now).join("4-megaton-banjo")
    guests.report(Received(json.dumps(table).encode()))
    hosts.report(Received(guests.sent[0]))
    assert "'jokers' is not a house rule" in guests.failures[0]
    assert "cannot play these rules" in hosts.failures[0]


def test_a_seat_handed_to_the_computer_goes_back_to_its_owner():
    pair = Pair()
    pair.host.stand_in_for(SEAT)
    assert pair.host.all_are_here
    pair.part()
    pair.host.stand_in_for(SEAT)
    assert pair.host.seats_that_are(Presence.STOOD_IN_FOR) == {SEAT}
    pair.meet()
    assert pair.host.all_are_here


def test_a_name_is_one_line_of_text():
    assert (
        Pair(name="<b>Bo</b>\n\u202e" + "o" * 50).host.players[SEAT].name == "<b>Bo</b> " + "o" * 14
    )


def test_a_rematch_waits_for_the_guest_to_have_its_own_record():
    pair = Pair()
    pair.until(lambda: pair.match.winner is not None)
    assert pair.host.all_have_record
    pair.guest.ask_for_another()
    again = Match.start(DRAW, pair.match.target, Dealer("again"))
    pair.host.publish(SeatedMatch(again, pair.host.players, id="1" * 32))
    pair.deliver()
    assert not pair.host.all_have_record and not pair.host.ticket("slot").have_record
    pair.until(lambda: pair.match.winner is not None)
    assert pair.host.all_have_record


def test_a_guest_takes_only_a_match_that_it_agreed_to():
    pair = Pair()
    pair.until(lambda: pair.match.winner is not None)
    finished = pair.host.seated

    def invent(digit):
        pair.host.publish(replace(finished, id=digit * 32))
        pair.deliver()
        return [record.id[0] for record in pair.guests.records]

    assert invent("1") == ["0"]
    pair.guest.ask_for_another()
    assert invent("2") == invent("3") == ["0", "2"]


def test_the_computers_moves_for_a_guest_are_marked_and_never_graded(tmp_path):
    pair = Pair(target=100)
    pair.until(lambda: pair.match.round.to_move == SEAT and pair.match.round.public.turns)
    pair.part()
    pair.guest.play(pair.match.round.legal_moves[0])
    place = len(pair.match.rounds), len(pair.match.round.public.turns)
    match, made = pair.match, 0
    while match.winner is None:
        state = match.round
        made += (is_ours := state.to_move == SEAT)
        match = (
            match.next_round()
            if state.outcome
            else match.play(state.legal_moves[-1], stood_in=is_ours)
        )
    pair.enter(match)
    pair.meet()
    assert pair.guest.was_overtaken and pair.guest.moves_missed == made
    assert replayed(pair.guest.ticket).stood_in == match.stood_in
    write_record(tmp_path / "match.json", pair.guests.records[-1])
    stored = read_record(tmp_path / "match.json").match
    assert stored.stood_in == match.stood_in and not stored.rewound(*place).stood_in
    later = [step for step in steps_of(stored) if (step.round_number, step.index) >= place]
    assert not list(grade_steps(later, SEAT)) and any(step.decider == 0 for step in later)


def test_leaving_is_told_apart_from_a_lost_connection_and_can_be_taken_back(tmp_path):
    pair = Pair()
    pair.part()
    assert not pair.host.seats[SEAT].has_left and not pair.guest.seats[0].has_left
    for leaver in ("host", "guest"):
        pair.meet()
        assert not pair.host.seats[SEAT].has_left and not pair.guest.seats[0].has_left
        getattr(pair, leaver).leave()
        pair.deliver()
        pair.part()
        pair.restart(tmp_path)
        assert (pair.guest.seats[0] if leaver == "host" else pair.host.seats[SEAT]).has_left


def test_one_guests_link_does_not_end_anothers_outage():
    end, three = End(), DRAW.with_house({"players": 3})
    host = Host(MatchSetup(three, 100, (Person(), *[Person(elsewhere=True)] * 2)), end, end)
    host.invite_to(1)
    end.report(Parted(outage := translate("Friends", "down")))
    host.invite_to(2, KEYS)
    end.report(Parted())
    assert host.outage == outage


def test_phrases_are_limited_at_both_ends_and_come_from_the_senders_seat():
    pair = Pair()
    assert [pair.host.say(Remark.HELLO) for _ in range(4)] == [True, True, True, False]
    for end in (pair.hosts, pair.guests):
        for _ in range(10):
            end.report(Received(Said(seat=0, remark=Remark.HELLO).encoded()))
    assert pair.hosts.remarks == [(SEAT, Remark.HELLO)] * MOST_REMARKS
    assert pair.guests.remarks == [(0, Remark.HELLO)] * MOST_REMARKS


def test_only_the_hosts_people_are_away_and_only_while_the_link_is_down():
    def presences():
        return [[seat.presence for seat in end.seats] for end in (pair.host, pair.guest)]

    pair, here, away = Pair(DRAW.with_house({"players": 3})), Presence.HERE, Presence.AWAY
    assert presences() == [[here] * 3] * 2 and pair.host.all_are_here
    pair.part()
    assert presences() == [[here, away, here], [away, here, here]] and not pair.host.all_are_here
    pair.meet()
    assert presences() == [[here] * 3] * 2


@pytest.mark.parametrize("order", [("host", "guest"), ("guest", "host")])
def test_another_match_needs_both_wishes_and_they_outlast_a_parting(order):
    pair = Pair()
    pair.until(lambda: pair.match.winner is not None)
    for end in order:
        assert not pair.host.all_are_ready
        getattr(pair, end).ask_for_another()
        pair.part()
        pair.meet()
    assert pair.host.all_are_ready and all(seat.is_ready for seat in pair.guest.seats)


def test_a_seat_can_go_to_the_computer_and_closing_ends_every_link():
    end, three, closed = End(), DRAW.with_house({"players": 3}), []
    end.close = lambda: closed.append(len(end.sent))
    host = Host(MatchSetup(three, 100, (Person(), *[Person(elsewhere=True)] * 2)), end, end)
    host.invite()
    for code, is_new in (("4-a-b", False), ("4-a-b", False), ("5-c-d", True), ("5-c-d", True)):
        end.report(Invited(code))
        assert (host.guests[2].code, host.guests[2].has_new_code) == (code, is_new)
    host.give_to_computer(1, Level.HARD)
    assert host.players[1] == Computer(Level.HARD) and closed == [1] and b"leave" in end.sent[0]
    guest = Guest("Bo", end, end, now)
    guest.join("5-c-d")
    host.close()
    guest.close()
    assert len(closed) == 3
