"""One reviewed match of each game, made once for the tests of the review."""

from functools import cache

import pytest

from dominoes.model.coach.review import review_steps, steps_of
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, TRAIN
from tests.support import random_match

FEW = 40
THREE_DRAWS = FIVES.with_house({"free_draws": 3, "reserve": 2})
# Each with the seat that is reviewed.
GAMES = {DRAW: 0, THREE_DRAWS: 1, FIVES_CLUB: 0, BLOCK.with_house({"hand": 9}): 1, PARTNERS: 3}
GAMES |= {DRAW.with_house({"players": 3}): 2, TRAIN.with_house({"players": 4}): 1}
every_game = pytest.mark.parametrize("rules", GAMES, ids=lambda r: f"{r.name}-{r.seats}")


def decisions_of(graded, seat):
    return [each.decision for each in graded if each.decision and each.decision.view.seat == seat]


@cache
def reviewed(rules):
    match = random_match(rules, 3, 1 if rules.target_in_rounds else 60)
    return match, list(review_steps(steps_of(match), GAMES[rules], samples=FEW))


# With the deals of seed "a16", this chain is better than the search expects from its first tile.
CROWDED_HANDS = {"players": 2, "set": 9, "hand": 16, "chain": "first"}
UNLIKELY_CHAIN = Tile(9, 3), Tile(3, 3), Tile(6, 3), Tile(9, 6), Tile(9, 5)
