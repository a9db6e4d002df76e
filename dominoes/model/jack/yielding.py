"""When the levels that do not search hand the opening to their partner."""

from collections import Counter

from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action


def should_yield(view: SeatView) -> bool:
    """Keep the opening with a double that other tiles back up. The partner's hand is unknown."""
    if Action.YIELD not in view.legal_moves:
        return False
    held = Counter(number for tile in view.hand for number in set(tile))
    return not any(tile.is_double and held[tile.high] > 1 for tile in view.hand)
