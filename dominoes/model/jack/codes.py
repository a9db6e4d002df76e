"""The model's values as the numbers that the kernel works with."""

from collections.abc import Iterable

from dominoes.model.moves import Action, End, Move
from dominoes.model.public import Pair, PublicRound
from dominoes.model.rules import Drawing, RuleSet, Settlement, Spinner
from dominoes.model.tiles import Tile

NOBODY = 2
_SIDES = {None: 0, End.LEFT: 0, End.RIGHT: 1, End.UP: 2, End.DOWN: 3}
_ACTIONS = {Action.DRAW: 112, Action.PASS: 113}


def rule_flags(rules: RuleSet) -> int:
    flags = (  # In the order of kernel/ends.py.
        rules.spinner is not Spinner.NONE,
        rules.spinner is Spinner.OPEN_AFTER_LONG_SIDES,
        rules.drawing is Drawing.BY_CHOICE,
        rules.drawing is Drawing.NEVER,
        rules.settlement is Settlement.OTHER_HAND_TO_NEAREST,
        rules.always_forced_opening,
    )
    return sum(flag << bit for bit, flag in enumerate(flags))


def tile_bits(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile.ordinal for tile in tiles)


def move_code(move: Move) -> int:
    return _ACTIONS[move] if isinstance(move, Action) else 4 * move.tile.ordinal + _SIDES[move.end]


def opener_code(public: PublicRound) -> int:
    return NOBODY if public.forced_opening else public.opener


def needs_at_start(public: PublicRound) -> Pair:
    return public.target - public.scores_before[0], public.target - public.scores_before[1]
