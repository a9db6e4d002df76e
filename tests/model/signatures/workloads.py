"""The games and the positions that are signed."""

import random
from itertools import count, islice

import pytest

from dominoes.model.coach.grading import Decision
from dominoes.model.jack.analysis import Rating
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, TRAIN
from tests.support import random_positions

LINE_TABLES = {
    "draw": DRAW,
    "draw-one": DRAW.with_house({"draw_one": True, "reserve": 2}),
    "block": BLOCK.with_house({"hand": 9}),
    "fives": FIVES,
    "fives-limited": FIVES.with_house({"free_draws": 3}),
    "fives-club": FIVES_CLUB,
    "partners": PARTNERS.with_house({"lead": "pair"}),
    "bonuses": PARTNERS.with_house({"capicua": 25, "chuchazo": 100, "pass_bonus": 25}),
    "cuban": PARTNERS.with_house({"set": 9, "block": "hand"}),
    "blocker": PARTNERS.with_house({"block": "blocker"}),
    "draw-for-three": DRAW.with_house({"players": 3}),
    "draw-in-teams": DRAW.with_house({"players": 4, "teams": True}),
    "block-for-four": BLOCK.with_house({"players": 4, "hand": 7, "award": "one"}),
    "fives-for-three": FIVES.with_house({"players": 3, "free_draws": 3}),
    "club-in-teams": FIVES_CLUB.with_house({"players": 4, "teams": True}),
}
TRAIN_TABLES = {
    "train": TRAIN.with_house({"chain": False}),
    "train-chains": TRAIN.with_house({"chain": True, "players": 3, "set": 9, "blank": 50}),
}
TABLES = LINE_TABLES | TRAIN_TABLES
line_tables = pytest.mark.parametrize("table", LINE_TABLES)
train_tables = pytest.mark.parametrize("table", TRAIN_TABLES)
every_table = pytest.mark.parametrize("table", TABLES)


def short_target(rules):
    return max(rules.usual_target // 2, 2)


def choices(table, how_many, share=1.0):
    """Views from random play in which the mover has a real choice, each with its distinct moves."""
    rules, dice = TABLES[table], random.Random(table)

    def found():
        for seed in count():
            for match in random_positions(rules, f"{table}/{seed}", short_target(rules)):
                state = match.round
                if state.legal_moves[1:] and dice.random() < share:
                    view = state.view(state.to_move)
                    if len(moves := list(dict.fromkeys(view.distinct_moves.values()))) > 1:
                        yield view, moves

    return islice(found(), how_many)


def any_decision(view, played, dice):
    scale = dice.choice((0.01, 0.05, 0.3))
    chances = {first: 0.3 + scale * dice.random() for first in view.distinct_moves.values()}
    ratings = (
        Rating(move, chances[first], 0.01 * dice.random(), exact=dice.random() < 0.5)
        for move, first in view.distinct_moves.items()
    )
    return Decision(view, played, tuple(sorted(ratings, key=lambda rating: -rating.chance)), 60)
