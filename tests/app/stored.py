"""For tests of stored matches at the real window."""

from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW
from dominoes.model.storage.slots import continues
from tests.support import random_match

WHOLE = random_match(DRAW, 1, 60)
EARLY, *_, LATE = (m for m in WHOLE.positions() if m.round.view(0).plays and m.has_decided(0))
FILED = SeatedMatch(EARLY, against(Level.EASY))
FORK = next(m for m in WHOLE.positions() if m.has_decided(0) and len(m.round.legal_moves) > 1)
WAYS = [FORK.play(move) for move in FORK.round.legal_moves]
OTHER_WAY = next(way for way in WAYS if not continues(WHOLE, way))
LATE_NAME = "Draw to 60 · Easy · {}–{}".format(*LATE.scores)


def told(player):
    return [row.text for row in player.window.notices.rows]
