"""`join`: take a seat at a match that another program holds."""

import argparse

from dominoes.cli.players import Player
from dominoes.cli.remote_match import RemoteMatch, name_of, now, print_record, running_player
from dominoes.model.play.match import check_round_limit
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.remote.address import parse_code
from dominoes.model.remote.guest import Guest


class Joining(RemoteMatch):
    def __init__(self, name: str, player: Player) -> None:
        super().__init__()
        self.guest = Guest(name, self.links, self, now)
        self._player = player
        self._record: SeatedMatch | None = None

    def changed(self) -> None:
        self.warn(self.guest.server_notice, self.guest.outage)

    def finished(self, seated: SeatedMatch) -> None:
        self._record = seated

    def play(self) -> SeatedMatch:
        guest = self.guest
        while self._record is None:
            if guest.view and guest.view.public.is_over:
                check_round_limit(guest.view.public.number + 1)
            view = guest.view and guest.view.seat_view
            is_due = view and view.legal_moves and not view.public.awaits_forced_opening
            if view and is_due and guest.ticket and not guest.ticket.move:
                guest.play(self.ask(self._player, view))
            self.wait()
        return self._record


def run(arguments: argparse.Namespace) -> int:
    code, name = parse_code(arguments.code), arguments.player
    with running_player(name, arguments) as player, Joining(name_of(name), player) as joining:
        joining.guest.join(code)
        print_record(joining.play())
    return 0
