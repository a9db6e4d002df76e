"""A seat's view and its moves as the numbers that the kernel works with."""

from collections.abc import Iterable
from dataclasses import dataclass

from dominoes.model.jack.train.belief import lacks_by_seat
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tile
from dominoes.model.play.train_round import as_train

_ACTIONS = {Action.DRAW: -1, Action.PASS: -2, Action.STOP: -3}


@dataclass(frozen=True)
class Seen:
    """`TrainPosition` and `TrainRollouts` say what each field is."""

    seat: int
    hand: list[int]
    unseen: list[int]
    holders: list[int]
    lacks: list[int]
    sizes: tuple[int, ...]
    tips: list[int]
    laid: list[int]
    begun: int
    building: int
    markers: int
    uncovered: int
    waiting: int
    first_turns: int
    opener: int
    has_gone_out: bool
    chaining: bool
    drew: bool
    passes: int
    mover: int
    chain: bool
    blank: int
    totals: tuple[int, ...]
    spread: float


def seen_by(view: SeatView, spread: float) -> Seen:
    public = as_train(view.public)
    rules, table = public.rules, public.table
    trains, laid = list(table.tips), table.tiles
    hidden = [
        (barred, seat)
        for seat, hand in enumerate(lacks_by_seat(public))
        for barred in hand * (seat != view.seat)
    ]
    hidden.sort(key=lambda each: -len(each[0]))
    last_by = {turn.move.end: turn.seat for turn in public.turns if isinstance(turn.move, Play)}
    building = (s for s, own in enumerate(OWN_TRAINS) if last_by.get(own) == s)
    return Seen(
        seat=view.seat,
        hand=list(map(_tile_code, view.hand)),
        unseen=list(map(_tile_code, view.unseen)),
        holders=[seat for _, seat in hidden],
        lacks=[_bits(barred) for barred, _ in hidden],
        sizes=public.hand_sizes,
        tips=list(table.open_ends.values()),
        laid=[sum(number in tile for tile in laid) for number in rules.numbers],
        begun=_bits(trains.index(end) for end in last_by if end),
        building=_bits(building),
        markers=_bits(map(trains.index, public.markers)),
        uncovered=trains.index(public.uncovered) if public.uncovered else -1,
        waiting=_bits(trains.index(end) for end in public.doubles if end is not public.uncovered),
        first_turns=public.first_turns_left,
        opener=public.opener,
        has_gone_out=0 in public.hand_sizes,
        chaining=public.chaining,
        drew=public.just_drew,
        passes=public.passes,
        mover=public.mover,
        chain=rules.chain is True,
        blank=rules.blank,
        totals=public.scores_before,
        spread=spread,
    )


def move_code(public: PublicRound, move: Move) -> int:
    if isinstance(move, Action):
        return _ACTIONS[move]
    assert move.end is not None
    inner = public.table.tips[move.end][1]
    return 256 * list(public.table.tips).index(move.end) + 16 * inner + move.tile.other_half(inner)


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
