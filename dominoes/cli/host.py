"""`host`: hold one match for players here and guests elsewhere."""

import argparse
from contextlib import ExitStack
from dataclasses import replace

from dominoes.cli.main import PlayerError, rules_from
from dominoes.cli.players import Player
from dominoes.cli.remote_match import RemoteMatch, name_of, now, print_record, running_player
from dominoes.model.play.deals import Dealer, fresh_seed
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.host import Host

GUEST = "guest"
_RECORD_TIMEOUT = 20.0  # Seconds that a guest gets to say that it has the record.


class Hosting(RemoteMatch):
    def __init__(self, setup: MatchSetup, players: dict[int, Player]) -> None:
        super().__init__()
        self.host = Host(setup, self.links, self)
        self._players = players
        self._printed: dict[int, str] = {}

    def changed(self) -> None:
        """Print the codes in seat order, and later any that replaces one."""
        self.warn(self.host.server_notice, self.host.outage)
        guests = self.host.guests
        if all(guest.code or seat in self._printed for seat, guest in guests.items()):
            for seat, guest in guests.items():
                if guest.code not in ("", self._printed.get(seat)):
                    self._printed[seat] = guest.code
                    print(guest.code, flush=True)

    def moved(self, seat: int, move: Move) -> None:
        assert self.host.seated is not None
        self.advance(self.host.seated, self.host.seated.match.play(move, seat))

    def advance(self, seated: SeatedMatch, match: Match) -> None:
        finished = None if match.winner is None else now()
        self.host.publish(replace(seated, match=match, finished=finished))

    def deal(self) -> None:
        self.host.invite()
        self.wait_until(lambda: self.host.all_are_here)
        rules, target, _ = self.host.setup
        match = Match.start(rules, target, Dealer(fresh_seed()))
        owner = min(self._players, default=0)
        seated = SeatedMatch(match, self.host.players, started=now(), owner=owner)
        self.advance(seated, match)

    def play(self) -> SeatedMatch:
        while (seated := self.host.seated) and not seated.is_finished:
            match, state = seated.match, seated.match.round
            if state.to_move is None:
                self.advance(seated, match.next_round())
            elif state.public.awaits_forced_opening:
                self.moved(state.to_move, state.legal_moves[0])
            elif player := self._players.get(state.to_move):
                self.moved(state.to_move, self.ask(player, state.view(state.to_move)))
            else:
                self.wait()
        self.wait_until(lambda: self.host.all_have_record, _RECORD_TIMEOUT)
        assert seated is not None
        return seated


def run(arguments: argparse.Namespace) -> int:
    rules, names = rules_from(arguments), arguments.players
    target = arguments.target or rules.usual_target
    rules.check_target(target)
    if len(names) != rules.seats:
        raise PlayerError(f"these rules need {rules.seats} players, one a seat, not {len(names)}")
    here = {seat: name for seat, name in enumerate(names) if name.lower() != GUEST}
    people = (Person(name_of(name), seat not in here) for seat, name in enumerate(names))
    with ExitStack() as stack:
        players = {
            seat: stack.enter_context(running_player(n, arguments)) for seat, n in here.items()
        }
        hosting = stack.enter_context(Hosting(MatchSetup(rules, target, tuple(people)), players))
        hosting.deal()
        print_record(hosting.play())
    return 0
