"""Reads the number that `codes.rules_code` makes of a match's rules."""

import cython

from dominoes.model.jack import codes

SPINNER = cython.declare(cython.int, codes.RuleFlag.SPINNER.value)
LATE_SHORT_SIDES = cython.declare(cython.int, codes.RuleFlag.LATE_SHORT_SIDES.value)
ROUND_DOWN = cython.declare(cython.int, codes.RuleFlag.ROUND_DOWN.value)
ROUND_TO_NEAREST = cython.declare(cython.int, codes.RuleFlag.ROUND_TO_NEAREST.value)
AWARD_OPPONENTS = cython.declare(cython.int, codes.RuleFlag.AWARD_OPPONENTS.value)
NO_DRAW = cython.declare(cython.int, codes.RuleFlag.NO_DRAW.value)
DRAW_ONE = cython.declare(cython.int, codes.RuleFlag.DRAW_ONE.value)
ANY_FREE_DRAWS = cython.declare(cython.int, codes.RuleFlag.ANY_FREE_DRAWS.value)
LIMITED_FREE_DRAWS = cython.declare(cython.int, codes.RuleFlag.LIMITED_FREE_DRAWS.value)
LEAD_FORCED = cython.declare(cython.int, codes.RuleFlag.LEAD_FORCED.value)
LEAD_ROTATES = cython.declare(cython.int, codes.RuleFlag.LEAD_ROTATES.value)

_HAND_SHIFT = cython.declare(cython.int, codes.HAND_SHIFT)
_RESERVE_SHIFT = cython.declare(cython.int, codes.RESERVE_SHIFT)
_FREE_DRAWS_SHIFT = cython.declare(cython.int, codes.FREE_DRAWS_SHIFT)


@cython.cfunc
@cython.inline
@cython.nogil
def tiles_dealt(rules: cython.int) -> cython.int:
    return rules >> _HAND_SHIFT & 15


@cython.cfunc
@cython.inline
@cython.nogil
def tiles_reserved(rules: cython.int) -> cython.int:
    return rules >> _RESERVE_SHIFT & 15


@cython.cfunc
@cython.inline
@cython.nogil
def free_draws_allowed(rules: cython.int) -> cython.int:
    """Any number is more than the boneyard holds."""
    return 28 if rules & ANY_FREE_DRAWS else rules >> _FREE_DRAWS_SHIFT & 15


@cython.cfunc
@cython.inline
@cython.nogil
def round_award(rules: cython.int, own_dots: cython.int, other_dots: cython.int) -> cython.int:
    points: cython.int = other_dots if rules & AWARD_OPPONENTS else other_dots - own_dots
    if rules & ROUND_TO_NEAREST:
        points += 2
    return points - points % 5 if rules & (ROUND_DOWN | ROUND_TO_NEAREST) else points
