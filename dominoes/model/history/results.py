"""A game boiled down to what the history needs of it."""

from dataclasses import replace
from datetime import datetime

from dominoes.model.history.values import Kind, Result
from dominoes.model.play.game import Game, Origin
from dominoes.model.play.match import Match

_KINDS = {Origin.IMPORTED: Kind.IMPORTED, Origin.REPLAYED: Kind.REPLAYED}


def result_of(game: Game, stored: datetime) -> Result:
    """`stored` stands in for the time of the finish in a record that has none."""
    match = game.match
    return Result(
        game.slot,
        game.id,
        match.rules.name,
        match.target,
        game.level,
        _KINDS.get(game.origin) or (Kind.HELPED if game.helped else Kind.UNAIDED),
        game.helped,
        match.scores,
        game.finished or stored,
        true_seed(match),
        game.daily,
        is_on_time(game),
        game.accuracy,
    )


def is_on_time(game: Game) -> bool:
    """By the calendar that the player had then, wherever they are now."""
    return game.started is not None and game.started.date() == game.daily


def true_seed(match: Match) -> str | None:
    """The match's seed if a friend would get these deals from it. A record may hold others."""
    by_seed = replace(match.dealer, recorded=())
    follows = all(
        played.deal == by_seed.deal(n, match.rules) for n, played in enumerate(match.rounds, 1)
    )
    return by_seed.seed if follows else None
