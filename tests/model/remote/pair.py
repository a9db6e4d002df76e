"""A host and its guests, joined by links in memory."""

import random
from collections import deque
from dataclasses import replace

from dominoes.cli.remote_match import now
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import Keys, Met, Parted, Received
from dominoes.model.remote.guest import Guest, replayed
from dominoes.model.remote.host import Host
from dominoes.model.remote.tickets import TICKET_FORMAT, SecretFiles
from dominoes.model.rules import DRAW

KEYS, SEAT, SEED = Keys("5e" * 32, "be" * 32), 1, "a-secret-seed"


class End:
    """One end of a link in memory. It also stands for the links, and for whoever listens."""

    relay = "ws://127.0.0.1:9/v1"

    def __init__(self):
        self.waiting, self.sent, self.failures, self.records = deque(), [], [], []
        self.hung_up, self.remarks = False, []

    def invite(self, report):
        self.report = report
        return self

    def join(self, _code, report):
        return self.invite(report)

    def resume(self, _keys, _is_host, report):
        return self.invite(report)

    def send(self, data):
        self.waiting.append(data)
        self.sent.append(data)

    def meet_again(self):
        self.hung_up = True

    def changed(self):
        pass

    def failed(self, reason):
        self.failures.append(str(reason))

    def heard(self, seat, remark):
        self.remarks.append((seat, remark))

    def tags(self, _link):
        return []

    def finished(self, seated):
        self.records.append(seated)


class Pair:
    def __init__(self, rules=DRAW, target=None, dealer=None, name="Bo"):
        players = (Person("Ana"), Person(elsewhere=True), *[Computer(Level.EASY)] * 4)
        target = target or rules.targets[1]
        self.hosts, self.guests = End(), End()
        self.hosts.moved = lambda seat, move: self.enter(self.match.play(move, seat))
        self.host = Host(MatchSetup(rules, target, players[: rules.seats]), self.hosts, self.hosts)
        self.guest = Guest(name, self.guests, self.guests, now)
        self.host.invite()
        self.guest.join("4-megaton-banjo")
        self.meet()
        match = Match.start(rules, target, dealer or Dealer(SEED))
        self.host.publish(SeatedMatch(match, self.host.players, id="0" * 32))
        self.deliver()

    @property
    def match(self):
        return self.host.seated.match

    def enter(self, match):
        self.host.publish(replace(self.host.seated, match=match))

    def meet(self):
        self.guests.report(Met(KEYS))
        self.hosts.report(Met(KEYS))
        self.deliver()

    def part(self):
        for end in (self.hosts, self.guests):
            end.report(Parted())
            end.waiting.clear()

    def deliver(self):
        while self.hosts.waiting or self.guests.waiting:
            for end, other in ((self.hosts, self.guests), (self.guests, self.hosts)):
                if end.waiting:
                    other.report(Received(end.waiting.popleft()))

    def restart(self, folder):
        tickets = SecretFiles(folder, TICKET_FORMAT)
        tickets.save(self.guest.ticket)
        tickets.save(self.host.ticket("slot"))
        kept = {ticket.role: ticket for ticket in tickets.all()}
        seated, self.host = self.host.seated, Host(self.host.seated.setup, self.hosts, self.hosts)
        self.guest = Guest("", self.guests, self.guests, now)
        self.host.resume(seated, kept["host"])
        self.guest.resume(kept["guest"], replayed(kept["guest"]))

    def step(self, chance):
        state = self.match.round
        if state.to_move is None:
            self.enter(self.match.next_round())
        elif state.to_move == SEAT:
            self.guest.play(chance.choice(self.guest.view.seat_view.legal_moves))
        else:
            self.enter(self.match.play(chance.choice(state.legal_moves)))

    def until(self, is_so):
        chance = random.Random(1)
        while not is_so():
            self.step(chance)
            self.deliver()
        return self
