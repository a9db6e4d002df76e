"""The model's values as the numbers that the kernel works with."""

from collections.abc import Iterable

from dominoes.model.play.moves import Action, End, Move
from dominoes.model.play.public import Pair, PublicRound
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import Award, Lead, RuleSet, Spinner

NOBODY = 2
_SIDES = {None: 0, End.LEFT: 0, End.RIGHT: 1, End.UP: 2, End.DOWN: 3}
_ACTIONS = {Action.DRAW: 112, Action.PASS: 113}


def rule_flags(rules: RuleSet) -> int:
    flags = (  # In the order of kernel/ends.py.
        rules.spinner is not Spinner.NONE,
        rules.spinner is Spinner.OPEN_AFTER_LONG_SIDES,
        rules.draws_by_choice,
        not rules.draws,
        rules.award is Award.OPPONENTS,
        rules.lead is Lead.FORCED,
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
