"""A review shows hidden tiles, so it helps every unfinished match on the same deals."""

from collections.abc import Callable
from dataclasses import replace

from dominoes.controller.flow import MatchFlow
from dominoes.model.play.game import Game
from dominoes.model.storage.store import MatchStore


def mark_helped_by(
    reviewed: Game, flow: MatchFlow, store: MatchStore, save: Callable[[Game], None]
) -> bool:
    """Whether any match was newly marked."""
    marked = False
    for summary in store.resumable():
        if summary.helped or summary.slot == flow.game.slot:
            continue
        stored = store.load(summary.slot)
        if stored and _gives_away(reviewed, stored):
            save(replace(stored, helped=True))
            marked = True
    if marked:
        save(flow.game)  # Saving a match made it the current one.
    if _gives_away(reviewed, flow.game):
        flow.mark_helped()
        marked = True
    return marked


def _gives_away(reviewed: Game, game: Game) -> bool:
    if game.is_finished or game.helped:
        return False
    seen, dealt = reviewed.match.rounds[0].deal, game.match.rounds[0].deal
    return reviewed.id == game.id or dealt in (seen, seen.swapped())
