"""All that a player chooses before a match."""

from typing import NamedTuple

from dominoes.model.play.players import Computer, Person, Players, seats_of_people_here
from dominoes.model.rules import RuleSet


class MatchSetup(NamedTuple):
    rules: RuleSet
    target: int
    players: Players

    @property
    def owner(self) -> int:
        return seats_of_people_here(self.players)[0]

    @property
    def has_friends(self) -> bool:
        """Whether anyone must be invited from another computer."""
        return any(isinstance(player, Person) and player.elsewhere for player in self.players)

    @property
    def pits_friends_with_computers(self) -> bool:
        """Whether the owner and a friend play against each other, each with a computer partner."""
        partner = self.rules.partner_of(self.owner)
        others = [self.players[seat] for seat in self.rules.opponents(self.owner)]
        return (
            self.has_friends
            and partner is not None
            and isinstance(self.players[partner], Computer)
            and any(isinstance(each, Computer) for each in others)
        )
