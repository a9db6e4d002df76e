"""A seat's view and its moves as the numbers that the kernel works with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from dominoes.model.jack.slots import barred_numbers
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.play.train_round import as_train
from dominoes.model.rules import RuleSet

_ACTIONS = {Action.DRAW: -1, Action.PASS: -2, Action.STOP: -3}
_SPREAD_A_NUMBER = 1.4  # Dots, for one round and each number of the set: see `spread`.
_LEAST_SPREAD = 2.0  # Until the match has ended, a near miss counts for something.


@dataclass(frozen=True)
class PublicCode:
    """A `PublicRound`. `TrainPosition` says what each field is."""

    tips: list[int]
    laid: list[int]
    begun: int
    markers: int
    uncovered: int
    waiting: int
    first_turns: int
    opener: int
    has_gone_out: bool
    is_over: bool
    chaining: bool
    drew: bool
    passes: int
    mover: int
    chain: bool
    blank: int
    totals: tuple[int, ...]
    rounds_played: int
    rounds_left: int
    round_spread: float
    later_spread: float


@dataclass(frozen=True)
class Seen:
    """A `SeatView`. `TrainRollouts` says what each field is."""

    public: PublicCode
    seat: int
    hand: list[int]
    unseen: list[int]
    holders: list[int]
    lacks: list[int]
    building: int


def spread(rules: RuleSet, rounds_left: int) -> float:
    """The lead, in dots, that makes a seat e times as likely to win as another."""
    return max(_SPREAD_A_NUMBER * rules.highest * sqrt(rounds_left), _LEAST_SPREAD)


def public_code(public: PublicRound) -> PublicCode:
    public = as_train(public)
    rules, table = public.rules, public.table
    trains, laid = list(table.tips), Counter(number for t in table.tiles for number in set(t))
    return PublicCode(
        tips=list(table.open_ends.values()),
        laid=[laid[number] for number in rules.numbers],
        begun=_bits({trains.index(each.end) for each in table.laid if each.end}),
        markers=_bits(map(trains.index, public.markers)),
        uncovered=trains.index(public.uncovered) if public.uncovered else -1,
        waiting=_bits(trains.index(end) for end in public.doubles if end is not public.uncovered),
        first_turns=public.first_turns_left,
        opener=public.opener,
        has_gone_out=0 in public.hand_sizes,
        is_over=public.is_over,
        chaining=public.chaining,
        drew=public.just_drew,
        passes=public.passes,
        mover=public.mover,
        chain=rules.chain is True,
        blank=rules.blank,
        totals=public.scores_before,
        rounds_played=public.number - 1,
        rounds_left=public.target - public.number,
        round_spread=spread(rules, 1),
        later_spread=spread(rules, public.target - public.number),
    )


def open_codes(
    public: PublicRound, dealt: Sequence[Tiles], boneyard: Tiles
) -> tuple[PublicCode, list[list[int]], list[int]]:
    """With what is now in each hand and the boneyard, as `OpenTrainRound` takes them."""
    hands, left = [[tile.ordinal for tile in hand] for hand in dealt], [t.ordinal for t in boneyard]
    for seat, move, *_ in public.turns:
        if move is Action.DRAW:
            hands[seat].append(left.pop(0))
        elif isinstance(move, Play):
            hands[seat].remove(move.tile.ordinal)
    return public_code(public), hands, left


def seen_by(view: SeatView) -> Seen:
    others = view.public.rules.others(view.seat)
    hidden = [(barred, seat) for seat in others for barred in barred_numbers(view, seat)]
    hidden.sort(key=lambda each: -len(each[0]))
    return Seen(
        public=public_code(view.public),
        seat=view.seat,
        hand=list(map(_tile_code, view.hand)),
        unseen=list(map(_tile_code, view.unseen)),
        holders=[seat for _, seat in hidden],
        lacks=[_bits(barred) for barred, _ in hidden],
        building=_bits(_building(view.public)),
    )


def _building(public: PublicRound) -> set[int]:
    """The seats that chose the last tile of their own train, and did not stop a chain there."""
    seats, drew = set[int](), False
    for seat, move, *_ in public.turns:
        if move is Action.STOP:
            seats.discard(seat)
        elif isinstance(move, Play) and move.end in OWN_TRAINS:
            owner = OWN_TRAINS.index(move.end)
            if owner == seat and not drew:
                seats.add(owner)
            elif not move.tile.is_double:  # Which leaves the train's number as it was.
                seats.discard(owner)
        drew = move is Action.DRAW
    return seats


def line_codes(public: PublicRound, line: Iterable[Move]) -> list[int]:
    """The codes of moves that are made one after another."""
    numbers, codes = public.table.open_ends, []
    for move in line:
        if isinstance(move, Action):
            codes.append(_ACTIONS[move])
            continue
        assert move.end is not None
        inner = numbers[move.end]
        numbers[move.end] = outer = move.tile.other_half(inner)
        codes.append(256 * list(numbers).index(move.end) + 16 * inner + outer)
    return codes


def move_from(public: PublicRound, code: int) -> Move:
    if code < 0:
        return next(action for action, own in _ACTIONS.items() if own == code)
    return Play(tile_from(code % 256), list(public.table.tips)[code // 256])


def tile_from(code: int) -> Tile:
    return Tile.of(*divmod(code, 16))


def _tile_code(tile: Tile) -> int:
    return 16 * tile.high + tile.low


def _bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)
