"""Where each group of the networks' inputs starts. Any change here means training again."""

import cython

_GROUP_SIZES: list[int] = []


def _next_group(size: int) -> int:
    _GROUP_SIZES.append(size)
    return sum(_GROUP_SIZES) - size


MY_TILES = cython.declare(cython.int, _next_group(28))
THEIR_TILES = cython.declare(cython.int, _next_group(28))
BONEYARD_TILES = cython.declare(cython.int, _next_group(28))
SUITS = cython.declare(cython.int, _next_group(2 * 4 * 5 * 3 * 3))
OPEN_SUITS = cython.declare(cython.int, _next_group(7 * 3 * 3))
MY_CLUES = cython.declare(cython.int, _next_group(7 * 2 + 2 * 2 * 3 + 4))
THEIR_CLUES = cython.declare(cython.int, _next_group(7 * 2 + 2 * 2 * 3 + 4))
# Without a spinner, the pair of numbers showing takes the room of these three groups.
ENDS = cython.declare(cython.int, _next_group(8 * 4))
COUNT = cython.declare(cython.int, _next_group(40))
COUNT_REMAINDER = cython.declare(cython.int, _next_group(5))
MY_SIZE = cython.declare(cython.int, _next_group(22))
THEIR_SIZE = cython.declare(cython.int, _next_group(22))
BONEYARD_SIZE = cython.declare(cython.int, _next_group(15))
BOTH_SIZES = cython.declare(cython.int, _next_group(7 * 7))
MY_DOTS = cython.declare(cython.int, _next_group(22))
THEIR_DOTS = cython.declare(cython.int, _next_group(22))
DOTS_LEAD = cython.declare(cython.int, _next_group(25))
TILES_FITTING = cython.declare(cython.int, _next_group(6 * 6))
ENDS_MATCHED = cython.declare(cython.int, _next_group(5 * 5))
BONEYARD_FITTING = cython.declare(cython.int, _next_group(4 * 6 + 1))  # The last is unused.
MY_PLAYS = cython.declare(cython.int, _next_group(5 * 3 * 3 + 8))
THEIR_PLAYS = cython.declare(cython.int, _next_group(5 * 3 * 3 + 8))
MY_NEED = cython.declare(cython.int, _next_group(16))
THEIR_NEED = cython.declare(cython.int, _next_group(16))
# How near a block is: the passes made, or for the policy the chance that the other seat is stuck.
STUCK = cython.declare(cython.int, _next_group(16))
POINTS_MADE = cython.declare(cython.int, _next_group(9))
COMMON_INPUTS = sum(_GROUP_SIZES)

# These are on only where free draws are limited.
BOTH_FREE_DRAWS = cython.declare(cython.int, _next_group(4 * 4))
MY_FREE_DRAWS_BY_SIZE = cython.declare(cython.int, _next_group(4 * 8))
THEIR_FREE_DRAWS_BY_SIZE = cython.declare(cython.int, _next_group(4 * 8))
HIDDEN_SCORERS = cython.declare(cython.int, _next_group(4 * 5 * 2))
INPUTS = sum(_GROUP_SIZES)
