"""Whether a match's seed can be handed to a friend."""

from dataclasses import replace
from functools import lru_cache

from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.rules import RuleSet


def shareable_seed(match: Match) -> str | None:
    """The match's seed if a friend would get these deals from it. A record may hold others."""
    dealer = match.dealer
    return dealer.seed if _follows_seed(dealer, match.rules, len(match.rounds)) else None


@lru_cache(maxsize=2)  # Every snapshot of a finished match asks.
def _follows_seed(dealer: Dealer, rules: RuleSet, rounds: int) -> bool:
    by_seed = replace(dealer, recorded=())
    return all(deal == by_seed.deal(n, rules) for n, deal in enumerate(dealer.recorded[:rounds], 1))
