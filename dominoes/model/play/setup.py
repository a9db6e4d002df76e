"""All that a player chooses before a match."""

from typing import NamedTuple

from dominoes.model.play.players import Players
from dominoes.model.rules import RuleSet


class MatchSetup(NamedTuple):
    rules: RuleSet
    target: int
    players: Players
