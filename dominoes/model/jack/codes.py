"""The model's values as the numbers that the kernel works with."""

from collections.abc import Iterable

from dominoes.model.play.moves import LINE_ENDS, Action, Move, Play
from dominoes.model.play.points import Scores
from dominoes.model.play.tiles import Tile, Tiles, full_set
from dominoes.model.rules import (
    ANY,
    SCORING_STEP,
    Award,
    Block,
    Lead,
    Rounding,
    RuleSet,
    Spinner,
)

_TILES = full_set(9)
NO_SEAT = 4  # A tie, or a forced opening.
DRAW_CODE = 4 * len(_TILES)  # A play is `4 * tile + arm`.
PASS_CODE = DRAW_CODE + 1
YIELD_CODE = DRAW_CODE + 2
CERTAIN = 1 << 30  # A chance of one, where chances are whole numbers.
SLOTS = 32  # More tiles than a seat can get in a round.
_BITS = {tile: 1 << tile.ordinal for tile in full_set(12)}
_ARMS = {None: 0} | {end: arm for arm, end in enumerate(LINE_ENDS)}
_ACTIONS = {Action.DRAW: DRAW_CODE, Action.PASS: PASS_CODE, Action.YIELD: YIELD_CODE}


def is_duel(rules: RuleSet) -> bool:
    """Whether two seats race to a target in dots. Such games have their own inputs and endgame."""
    return rules.seats == 2 and rules.award is not Award.ONE and not rules.target_in_rounds


def limits_free_draws(rules: RuleSet) -> bool:
    return rules.usual.free_draws == ANY != rules.free_draws


def rules_code(rules: RuleSet, target: int, round_number: int = 1) -> dict[str, int]:
    """The fields of the kernel's `Rules`."""
    return {
        "duel": is_duel(rules),
        "target": target,
        "seats": rules.seats,
        "sides": len(rules.sides),
        "numbers": len(rules.numbers),
        "tiles": tile_bits(rules.tiles),
        "hand": rules.hand,
        "spinner": rules.has_spinner,
        "late_short_sides": rules.spinner is Spinner.OPEN_AFTER_LONG_SIDES,
        "draws": rules.draws,
        "draw_one": rules.draw_one,
        "free_draws": SLOTS if rules.free_draws == ANY else int(rules.free_draws),
        "limits_free_draws": limits_free_draws(rules),
        "reserve": rules.reserve,
        "lead_forced": rules.lead is Lead.FORCED,
        "lead_rotates": rules.lead is Lead.ROTATE,
        "one_point": rules.award is Award.ONE,
        "own_dots_count": {Award.DIFFERENCE: -1, Award.ALL: 1}.get(rules.award, 0),
        "step": 1 if rules.rounding is Rounding.NONE else SCORING_STEP,
        "rounding_up": SCORING_STEP // 2 if rules.rounding is Rounding.NEAREST else 0,
        "block_by_hand": rules.block is Block.HAND,
        "block_by_blocker": rules.block is Block.BLOCKER,
        "capicua": rules.capicua,
        "chuchazo": rules.chuchazo,
        "pass_bonus": rules.pass_bonus,
        "bonus_wins": rules.bonus_wins,
        "early_bonus": rules.early_bonus(round_number),
        "love": rules.love,
    }


def tile_bits(tiles: Iterable[Tile]) -> int:
    return sum(map(_BITS.__getitem__, tiles))


def tiles_in(bits: int) -> Tiles:
    tiles = []
    while bits:
        tiles.append(_TILES[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return tuple(tiles)


def move_code(move: Move) -> int:
    return _ACTIONS[move] if isinstance(move, Action) else 4 * move.tile.ordinal + _ARMS[move.end]


def move_from(code: int) -> Move:
    """The move that a code stands for. It cannot tell an opening from a play at `L`."""
    if code >= DRAW_CODE:
        return next(action for action, own in _ACTIONS.items() if own == code)
    return Play(_TILES[code // 4], LINE_ENDS[code % 4])


def needs_of(target: int, scores: Scores) -> Scores:
    return tuple(target - score for score in scores)
