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
MY_VOIDS = cython.declare(cython.int, _next_group(7 * 2 + 2 * 2 * 3 + 4))
THEIR_VOIDS = cython.declare(cython.int, _next_group(7 * 2 + 2 * 2 * 3 + 4))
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

# These are on only where free draws are limited.
BOTH_FREE_DRAWS = cython.declare(cython.int, _next_group(4 * 4))
MY_FREE_DRAWS_BY_SIZE = cython.declare(cython.int, _next_group(4 * 8))
THEIR_FREE_DRAWS_BY_SIZE = cython.declare(cython.int, _next_group(4 * 8))
HIDDEN_SCORERS = cython.declare(cython.int, _next_group(4 * 5 * 2))
_GROUPS_OF_ANY_TABLE = len(_GROUP_SIZES)

THEIR_HISTORY = cython.declare(cython.int, _next_group(16 * 2 * 4 * 3 * 2))
MY_HISTORY = cython.declare(cython.int, _next_group(16 * 2 * 3))
BRIDGES = cython.declare(cython.int, _next_group(4 * 4 * 5 * 4))
LIKELY_SCORERS = cython.declare(cython.int, _next_group(4 * 6 * 6))
DUEL_INPUTS = sum(_GROUP_SIZES)

del _GROUP_SIZES[_GROUPS_OF_ANY_TABLE:]  # Other tables use a few of those, and these.
TABLE_RULES = cython.declare(cython.int, _next_group(3 * 3))
TABLE_BONUSES = cython.declare(cython.int, _next_group(8))
TABLE_NEEDS = cython.declare(cython.int, _next_group(4 * 3 * 6))
TABLE_LARGE_HANDS = cython.declare(cython.int, _next_group(4 * 8))
_SHARED_GROUPS = len(_GROUP_SIZES)

SEEN_HELD = cython.declare(cython.int, _next_group(55))
SEEN_ENDS = cython.declare(cython.int, _next_group(10 * 3))
SEEN_SIZES = cython.declare(cython.int, _next_group(3 * 8 * 8))
SEEN_RACE = cython.declare(cython.int, _next_group(5 * 5 * 5))
SEEN_DOTS = cython.declare(cython.int, _next_group(2 * 16 + 2 * 20))
SEEN_BLOCK = cython.declare(cython.int, _next_group(2 * 4 * 17))
SEEN_REPLIES = cython.declare(cython.int, _next_group(8 * 5 + 8 * 8))
SEEN_FITS = cython.declare(cython.int, _next_group(3 * 8 * 8))
SEEN_END_COUNTS = cython.declare(cython.int, _next_group(3 * 5 * 8 * 3))
SEEN_END_VOIDS = cython.declare(cython.int, _next_group(3 * 8 * 5 * 2))
SEEN_END_HISTORY = cython.declare(cython.int, _next_group(3 * 4 * 16))
SEEN_SUIT_COUNTS = cython.declare(cython.int, _next_group(5 * 8 * 3))
SEEN_SUIT_HISTORY = cython.declare(cython.int, _next_group(3 * 64))
SEEN_BRIDGES = cython.declare(cython.int, _next_group(4 * 4 * 5 * 3))
SEEN_OLDER_VOIDS = cython.declare(cython.int, _next_group(4 * 4))
SEEN_BONEYARD = cython.declare(cython.int, _next_group(14 * 8))
TABLE_POLICY_INPUTS = sum(_GROUP_SIZES)

del _GROUP_SIZES[_SHARED_GROUPS:]  # The value network has these in their place.
OPEN_HELD = cython.declare(cython.int, _next_group(4 * 55))
OPEN_ENDS = cython.declare(cython.int, _next_group(10 * 2))
OPEN_SEATS = cython.declare(cython.int, _next_group(4 * 8 * 4))
OPEN_SPREADS = cython.declare(cython.int, _next_group(4 * 8 * 8))
OPEN_DOTS = cython.declare(cython.int, _next_group(2 * 20))
OPEN_BLOCK = cython.declare(cython.int, _next_group(2 * 17))
OPEN_RACE = cython.declare(cython.int, _next_group(5 * 5 * 5))
OPEN_END_COUNTS = cython.declare(cython.int, _next_group(2 * 256))
OPEN_END_DOUBLES = cython.declare(cython.int, _next_group(2 * 5 * 8))
OPEN_SUIT_COUNTS = cython.declare(cython.int, _next_group(256))
OPEN_SUIT_DOUBLES = cython.declare(cython.int, _next_group(4 * 4 * 4))
OPEN_BRIDGES = cython.declare(cython.int, _next_group(4 * 81))
OPEN_SEAT_DOTS = cython.declare(cython.int, _next_group(4 * 20))
OPEN_BONEYARD = cython.declare(cython.int, _next_group(14 * 6))
OPEN_PLAYS = cython.declare(cython.int, _next_group(4 * 53))
TABLE_VALUE_INPUTS = sum(_GROUP_SIZES)

_GROUP_SIZES.clear()  # Mexican Train shares none.
TRAIN_TABLE = cython.declare(cython.int, _next_group(7 * 2))
TRAIN_TURN = cython.declare(cython.int, _next_group(4 * 4))
TRAIN_BONEYARD = cython.declare(cython.int, _next_group(12))
TRAIN_PLAN_AND_SPARES = cython.declare(cython.int, _next_group(12 * 10))
TRAIN_OWN = cython.declare(cython.int, _next_group(2 * 2 * 6))
TRAIN_PLAN_END = cython.declare(cython.int, _next_group(3 * 7))
TRAIN_MEXICAN = cython.declare(cython.int, _next_group(7 * 3))
TRAIN_SPARE_PLAYS = cython.declare(cython.int, _next_group(4 * 2 * 4))
TRAIN_COSTS = cython.declare(cython.int, _next_group(4 * 26))
TRAIN_PLANNED = cython.declare(cython.int, _next_group(8 * 2 * 4))
TRAIN_SPARES = cython.declare(cython.int, _next_group(2 * 3 * 3 * 2 * 4))
TRAIN_DOUBLE = cython.declare(cython.int, _next_group(4 * 4 * 4))
TRAIN_DOUBLE_OWNER = cython.declare(cython.int, _next_group(3 * 4))
TRAIN_RIVALS = cython.declare(cython.int, _next_group(3 * 10 * 2))
TRAIN_MARKED = cython.declare(cython.int, _next_group(4 * 5 * 2))
TRAIN_SIZE_RACE = cython.declare(cython.int, _next_group(10 * 10))
TRAIN_TURNS_RACE = cython.declare(cython.int, _next_group(12 * 12))
TRAIN_STANDING = cython.declare(cython.int, _next_group(4 * 9))
TRAIN_STANDING_WITH_DOTS = cython.declare(cython.int, _next_group(2 * 3 * 13))
TRAIN_POLICY_INPUTS = sum(_GROUP_SIZES)
TRAIN_RIVAL_PLANS = cython.declare(cython.int, _next_group(8 * 6 * 2))
TRAIN_RIVAL_PLAYS = cython.declare(cython.int, _next_group(6 * 2 * 2))
TRAIN_FIRST_COVER = cython.declare(cython.int, _next_group(5 * 4))
TRAIN_VALUE_INPUTS = sum(_GROUP_SIZES)
