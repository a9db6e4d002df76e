"""Expert's opinions as chances of winning the match, for hints and reviews.

All are repeatable for the same arguments and safe on several threads. Those that take a `SeatView`
know only what that seat knows.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.codes import tiles_in
from dominoes.model.jack.effort import Budget, CancelToken, Effort
from dominoes.model.jack.families import jack_family
from dominoes.model.jack.family import OpenHands, Rated, Rollouts
from dominoes.model.jack.line import chances_from, imagined_rounds
from dominoes.model.jack.search import HandSearch
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile, dots_in

_FIRST_HANDS = 48


@dataclass(frozen=True)
class Rating:
    move: Move
    chance: float  # That the mover wins the match, with good play on both sides from here.
    # The standard error of the difference from the best move. In an endgame, where nothing is
    # sampled, how far that difference moved over the last depths searched.
    error: float
    exact: bool = False  # The round was searched to its end.


# Asked with the ratings so far, best first, and the number of hands imagined: is that enough?
Enough = Callable[[list[Rating], int], bool]


def rate_moves(
    view: SeatView,
    *,
    samples: int,
    seed: int = 0,
    cancel: CancelToken | None = None,
    enough: Enough | None = None,
) -> list[Rating]:
    """Every legal move, best first. Moves that come to the same thing get the same rating.

    `enough` may stop short of `samples`: it is asked each time that the hands have grown by half.
    """
    alike = view.distinct_moves
    moves = list(dict.fromkeys(alike.values()))
    if not moves:
        return []
    budget = Budget(Effort(samples=samples), cancel)
    budget.is_spent()
    family = jack_family(view.public.rules)
    winner = family.winning_play(view)

    def ranked(rated: Rated) -> list[Rating]:
        if winner:
            rated[alike[winner]] = 1.0, 0.0, rated[alike[winner]][2]
        ratings = [Rating(move, *rated[first]) for move, first in alike.items()]
        return sorted(ratings, key=lambda rating: (-rating.chance, rating.move != winner))

    if hands_are_known(view) and (solved := family.rate_endgame(view, moves, budget)):
        return ranked(solved)
    search = family.search(view, moves, seed)
    hands = _FIRST_HANDS if enough else budget.hands
    while True:
        search.extend(range(len(moves)), min(hands, budget.hands), budget)
        ratings = ranked(_rated_so_far(search.rollouts, moves))
        if hands >= budget.hands or (enough and enough(ratings, hands)):
            return ratings
        hands += hands // 2


def _rated_so_far(rollouts: Rollouts, moves: list[Move]) -> Rated:
    best = max(range(len(moves)), key=rollouts.chance)
    return {
        move: (min(max(rollouts.chance(index), 0.0), 1.0), rollouts.error(best, index), False)
        for index, move in enumerate(moves)
    }


def holding_chances(
    view: SeatView,
    holder: int | None = None,
    *,
    samples: int = 2000,
    seed: int = 0,
    weigh_choices: bool = True,
) -> dict[Tile, float]:
    """For each unseen tile, the chance that `holder` has it: by default, the next seat."""
    holder = view.public.rules.seat_after(view.seat) if holder is None else holder
    weights = defaultdict[int, float](float)  # By hand.
    for weight, imagined in imagined_rounds(view, samples, seed, weigh_choices=weigh_choices):
        weights[imagined.hands()[holder]] += weight
    held, total = dict.fromkeys(view.unseen, 0.0), sum(weights.values())
    for hand, weight in weights.items():
        for tile in filter(held.__contains__, tiles_in(hand)):
            held[tile] += weight
    return {tile: weight / total for tile, weight in held.items()}


def lead_without_reading(
    view: SeatView, one: Move, other: Move, *, samples: int, seed: int, cancel: CancelToken | None
) -> float:
    """In a line game, one move's chance less the other's, if the others' choices told nothing."""
    search = HandSearch(view, [one, other], seed, weigh_choices=False)
    search.extend([0, 1], samples, Budget(Effort(samples=samples), cancel))
    return float(search.rollouts.chance(0) - search.rollouts.chance(1))


def likely_dots(view: SeatView, *, samples: int, seed: int) -> dict[tuple[int, ...], float]:
    """The dots that the hands may hold, by seat, each with a weight for how likely that is."""
    weights = defaultdict[tuple[int, ...], float](float)
    for weight, imagined in imagined_rounds(view, samples, seed):
        hands = imagined.hands()[: view.public.rules.seats]
        weights[tuple(dots_in(tiles_in(hand)) for hand in hands)] += weight
    return weights


def seen_chance(view: SeatView, *, samples: int, seed: int) -> float:
    """The chance of the seat's side as far as it can tell, without search, whoever is to move."""
    return jack_family(view.public.rules).seen_chances(view, samples, seed)[view.side]


def open_round(state: Round) -> OpenHands:
    public, deal = state.public, state.deal
    return jack_family(public.rules).open_round(public, deal.hands, deal.boneyard)


@lru_cache(maxsize=4)  # A review asks again for the luck of a draw.
def true_chances(state: Round) -> list[float]:
    """Each side's chance given every hand, if each seat goes on seeing only its own."""
    return chances_from(open_round(state).chances())


def true_chance(state: Round, seat: int) -> float:
    return true_chances(state)[state.public.rules.side_of(seat)]


def chances_over_deals(dealt: Round, seat: int, samples: int, seed: int) -> list[float]:
    """The seat's `true_chance` with each of so many random deals in place of this one."""
    side = dealt.public.rules.side_of(seat)
    found = open_round(dealt).chances_over_deals(samples, seed)
    return [chances_from(chances)[side] for chances in found]


def chances_over_draws(before: Round, seat: int) -> list[float] | None:
    """The seat's `true_chance` once the mover has drawn each tile of the boneyard in turn.

    None where `true_chance` is itself their mean.
    """
    rules = before.public.rules
    if not (after_draw := jack_family(rules).chances_after_draw):
        return None
    side, opened = rules.side_of(seat), open_round(before)
    return [chances_from(after_draw(opened, tile.ordinal))[side] for tile in before.boneyard]
