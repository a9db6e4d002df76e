"""A computer seat's thinking: how its level ranks its options, and where tiles may be."""

from collections.abc import Mapping
from typing import NamedTuple

from dominoes.model.coach.explain import why_better, why_chosen
from dominoes.model.coach.grading import GUESS_SAMPLES, Decision, narrowed, seed_of
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken, choose_move
from dominoes.model.jack.analysis import holding_chances
from dominoes.model.jack.families import jack_family
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.tiles import Tile

NOBODY = -1  # A reader who has no seat, so that every seat is named.


class Thinking(NamedTuple):
    ranks: Mapping[Move, int]
    guesses: Mapping[int, Mapping[Tile, float]]  # By seat.
    reason: Reason | None = None  # For the move played, or for the best if that was a fault.


def thinking_of(level: Level, decision: Decision, cancel: CancelToken | None) -> Thinking:
    view, played = decision.view, decision.played
    if decision.grade.is_fault:
        reason = why_better(decision, played, cancel=cancel)
    else:
        reason = why_chosen(decision, played, cancel)
    return Thinking(ranks(level, view), guess(view), reason)


def ranks(level: Level, view: SeatView) -> dict[Move, int]:
    """Rank every legal move from 1 as the level would. Easy and Expert rank none."""
    if level not in (Level.MEDIUM, Level.HARD):
        return {}
    alike = view.distinct_moves
    order: list[Move] = []
    while remaining := tuple(move for move in alike if alike[move] not in order):
        order.append(alike[choose_move(level, narrowed(view, remaining))])
    return {move: order.index(first) + 1 for move, first in alike.items()}


def guess(view: SeatView) -> dict[int, dict[Tile, float]]:
    """For each other seat, the chance that it holds each unseen tile."""
    if not jack_family(view.public.rules).reads_hands:
        return {}
    others, seed = view.public.rules.others(view.seat), seed_of(view)
    return {seat: holding_chances(view, seat, samples=GUESS_SAMPLES, seed=seed) for seat in others}
