"""Positions for Jack's tests."""

from itertools import count, islice

import pytest

from dominoes.model.jack.codes import NO_SEAT, is_duel, needs_of, tiles_in
from dominoes.model.jack.line import imagined_rounds
from dominoes.model.jack.networks import evaluator_for
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.line_round import LineRound
from dominoes.model.play.moves import parse_move
from dominoes.model.rules import (
    BLOCK,
    DRAW,
    FIVES,
    FIVES_CLUB,
    LINE_GAMES,
    PARTNERS,
    STYLES,
    Award,
    Lead,
)
from tests.support import GAMES_FOR_TWO, any_rules, random_positions, tiles

DOMINICAN, PUERTO_RICAN, CUBAN, JAMAICAN, CUT_THROAT = (style.rules for style in STYLES[1:6])
DRAW_FOR_THREE = DRAW.with_house({"players": 3})
# One for each file of weights that is not a duel's.
LARGER_TABLES = {
    "partners": PARTNERS,
    "cuban": CUBAN,
    "draw-for-three": DRAW_FOR_THREE,
    "draw-in-teams": DRAW.with_house({"players": 4, "teams": True}),
    "block-for-four": BLOCK.with_house({"players": 4}),
    "fives-for-four": FIVES.with_house({"players": 4, "free_draws": 3}),
    "club-in-teams": FIVES_CLUB.with_house({"players": 4, "teams": True}),
}
TABLES = GAMES_FOR_TWO | LARGER_TABLES
every_duel = pytest.mark.parametrize("rules", GAMES_FOR_TWO.values(), ids=GAMES_FOR_TWO)
every_table = pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
every_game = pytest.mark.parametrize("game", LINE_GAMES.values(), ids=LINE_GAMES)


def any_duel(game, seed):
    return next(filter(is_duel, (any_rules(game, f"{seed}/{n}") for n in count())))


def short_target(rules):
    return 2 if rules.award is Award.ONE else 30


def decisions(rules, how_many, wanted=lambda state: True, step=1):
    """Rounds from random play in which the mover has a choice."""
    states = (
        match.round
        for seed in count()
        for match in random_positions(rules, seed)
        if len(match.round.legal_moves) > 1 and wanted(match.round)
    )
    return list(islice(states, 0, how_many * step, step))


def mover_view(state):
    return state.view(state.public.mover)


def view_after(moves, hand, rules=PARTNERS, scores=(0, 0), forced=False):
    """The mover's view of a round that seat 0 opened."""
    public = LineRound.start(rules, rules.usual_target, scores, 0, forced, 1)
    for move in filter(None, moves.split(",")):
        public = public.after(parse_move(move))
    return SeatView(public, public.mover, tuple(sorted(tiles(hand.split()))))


def chance_between_rounds(rules, target, scores, opener, seat):
    """The seat's chance before a deal. `opener` is None when the opening will be forced."""
    opener = NO_SEAT if opener is None or rules.lead is Lead.FORCED else opener
    chances = evaluator_for(rules, target).between_rounds(needs_of(target, scores), opener)
    return float(chances[rules.side_of(seat)])


def imagined_deals(view, samples, weigh_choices=True):
    """Each one's weight, and its hands by seat as they would be now."""
    rounds = imagined_rounds(view, samples, 0, weigh_choices=weigh_choices)
    return [(weight, tuple(map(tiles_in, each.hands()))) for weight, each in rounds]
