"""The rules of a round. `codes.rules_code` fills them in and says what they mean."""

from typing import Any

import cython

Rules: Any = cython.struct(
    duel=cython.bint,
    target=cython.int,
    seats=cython.int,
    sides=cython.int,
    numbers=cython.int,
    tiles=cython.ulonglong,
    hand=cython.int,
    spinner=cython.bint,
    late_short_sides=cython.bint,
    draws=cython.bint,
    draw_one=cython.bint,
    free_draws=cython.int,
    limits_free_draws=cython.bint,
    reserve=cython.int,
    lead_forced=cython.bint,
    lead_rotates=cython.bint,
    one_point=cython.bint,
    own_dots_count=cython.int,
    step=cython.int,
    rounding_up=cython.int,
    block_by_hand=cython.bint,
    block_by_blocker=cython.bint,
    capicua=cython.int,
    chuchazo=cython.int,
    pass_bonus=cython.int,
    bonus_wins=cython.bint,
    early_bonus=cython.int,
    love=cython.bint,
)
