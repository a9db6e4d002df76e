"""What moves lead to in the rest of a line game's round, over the same imagined deals."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.codes import DRAW_CODE, NO_SEAT, PASS_CODE, move_code, move_from, tiles_in
from dominoes.model.jack.effort import CancelToken, stop_if_cancelled
from dominoes.model.jack.search import HandSearch
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.tiles import Tile

_WORK_A_DEAL = 300  # Evaluations. Large hands take many more, and so get fewer deals.
_FEWEST_AGREEING = 3


@dataclass(frozen=True)
class Forecast:
    """Means over the deals, with every seat playing well."""

    draws: list[float]  # Forced ones. This and the next two are by seat.
    passes: list[float]
    points: list[float]  # In play, with those of the move itself.
    left: dict[Tile, float]  # The chance that the viewer holds each tile when the round ends.
    wins: list[float]  # By side, the chance of winning the round.
    blocks: list[float]  # By side, the chance of winning it blocked.
    # The move, then each time the commonest next move among the deals that agree so far.
    line: tuple[Move, ...]


class _Course(NamedTuple):
    """One deal played to the round's end."""

    weight: float
    steps: list[tuple[int, int, int, bool]]  # The seat, its move, the points, and whether forced.
    hands: list[int]
    winner: int


def forecasts(
    view: SeatView,
    moves: Sequence[Move],
    *,
    deals: int,
    seed: int = 0,
    cancel: CancelToken | None = None,
) -> list[Forecast]:
    by_move = zip(*_imagined(view, moves, deals, seed, cancel), strict=True)
    return [_summary(view, move, courses) for move, courses in zip(moves, by_move, strict=True)]


def _imagined(
    view: SeatView, moves: Sequence[Move], deals: int, seed: int, cancel: CancelToken | None
) -> Iterator[list[_Course]]:
    search, dice = HandSearch(view, [], seed), random.Random(seed)
    wanted, count, total = 1 if hands_are_known(view) else deals, 0, 0.0
    while wanted and search.evaluator.work < deals * _WORK_A_DEAL:
        stop_if_cancelled(cancel)
        weight, imagined = search.rollouts.imagine()
        count, total = count + 1, total + weight
        # An unlikely deal is seldom played out, and then stands for those that were skipped.
        if weight >= dice.random() * total / count:
            wanted -= 1
            played = (imagined.course(move_code(move), seed + count) for move in moves)
            weight = max(weight, total / count)
            yield [_Course(weight, steps, end.hands(), end.standing()[1]) for steps, end in played]


def _summary(view: SeatView, move: Move, courses: Sequence[_Course]) -> Forecast:
    rules, total = view.public.rules, sum(course.weight for course in courses)
    draws, passes, points = ([0.0] * rules.seats for _ in range(3))
    wins, blocks = ([0.0] * len(rules.sides) for _ in range(2))
    left = dict.fromkeys(view.hand, 0.0)
    for weight, steps, hands, winner in courses:
        share = weight / total
        points[view.seat] += share * steps[0][2]
        for seat, code, made, forced in steps[1:]:
            draws[seat] += share * (forced and code == DRAW_CODE)
            passes[seat] += share * (code == PASS_CODE)
            points[seat] += share * made
        for tile in filter(left.__contains__, tiles_in(hands[view.seat])):
            left[tile] += share
        if winner != NO_SEAT:
            wins[rules.side_of(winner)] += share
            blocks[rules.side_of(winner)] += share * (steps[-1][1] == PASS_CODE)
    return Forecast(draws, passes, points, left, wins, blocks, _likely_line(move, courses))


def _likely_line(move: Move, courses: Sequence[_Course]) -> tuple[Move, ...]:
    line, fewest = [move], min(_FEWEST_AGREEING, len(courses))
    while courses := [course for course in courses if len(course.steps) > len(line)]:
        weights = defaultdict[int, float](float)
        for course in courses:
            weights[course.steps[len(line)][1]] += course.weight
        code = max(weights, key=weights.__getitem__)
        courses = [course for course in courses if course.steps[len(line)][1] == code]
        if len(courses) < fewest:
            break
        line.append(move_from(code))
    return tuple(line)
