"""Medium and Hard in the line games: rules of thumb that a player could follow."""

from itertools import chain
from math import comb

from dominoes.model.jack.maxims import advised_play
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import ANY


def _next_seat(view: SeatView) -> int:
    return view.public.rules.seat_after(view.seat)


def _faces_one_seat(view: SeatView) -> bool:
    return len(view.public.rules.others(view.seat)) == 1


def medium_move(view: SeatView) -> Move:
    """Points first, then heavy tiles and ends that the next seat lacks.

    Today's game is played against this, and must get the same replies in every release.
    """
    lacking = view.public.lacking(_next_seat(view))
    # Among several sides, weight alone does little better than chance.
    double_weight = 4 if len(view.public.rules.sides) > 2 else 0

    def merit(play: Play) -> tuple[int, int]:
        table = view.public.table.with_play(play)
        lacked = [number in lacking for number in table.open_ends.values()]
        weight = play.tile.dots + double_weight * play.tile.is_double
        return table.points, weight + 3 * sum(lacked) + 6 * all(lacked)

    return max(view.plays, key=merit)


def hard_move(view: SeatView) -> Move:
    """Counts the tiles still out, to leave the other seat stuck and keep his own hand playable.

    With any number of free draws he takes the whole boneyard: he then knows the other hand, which
    cannot draw its way out of trouble, and has the most plays to score with. With a few, he draws
    when only one tile fits and it does not score, unless several seats are racing him to go out.
    """
    public = view.public
    if play := winning_play(view):
        return play
    if Action.DRAW in view.legal_moves and _hard_draws(view):
        return Action.DRAW
    if not _faces_one_seat(view):
        return advised_play(view)
    lacking = public.lacking(_next_seat(view))
    still_out = [tile for tile in view.unseen if lacking.isdisjoint(tile)]
    return max(view.plays, key=lambda play: _hard_merit(view, play, still_out))


def _hard_draws(view: SeatView) -> bool:
    public, plays = view.public, view.plays
    best = max((public.table.with_play(play).points for play in plays), default=0)
    if public.rules.free_draws == ANY:
        return best < public.target - public.scores[view.side]
    return _faces_one_seat(view) and not best and len({play.tile for play in plays}) <= 1


def _hard_merit(view: SeatView, play: Play, still_out: list[Tile]) -> float:
    """What Hard thinks the play is worth, in points."""
    public = view.public
    table = public.table.with_play(play)
    if public.scores[view.side] + table.points >= public.target:
        return float("inf")
    kept = [tile for tile in view.hand if tile != play.tile]
    numbers = set(table.open_ends.values())
    their_size = public.hand_sizes[_next_seat(view)]
    replies = [table.best_points(tile) for tile in still_out if not numbers.isdisjoint(tile)]
    follow_ups = [tile for tile in kept if not numbers.isdisjoint(tile)]
    stuck = _chance_of_none(len(replies), len(still_out), their_size)
    # Their best reply is worth each step of five that some tile of theirs reaches.
    conceded = sum(
        5 * (1 - _chance_of_none(sum(p >= step for p in replies), len(still_out), their_size))
        for step in range(5, max(replies, default=0) + 1, 5)
    )
    return (
        table.points
        - 0.8 * conceded
        + 10 * stuck
        - 0.6 * len(replies)
        + 0.2 * play.tile.dots
        + 2.5 * play.tile.is_double
        + 1.2 * min(len(follow_ups), 3)
        + 2 * len(numbers.intersection(chain(*kept))) / len(numbers)
    )


def _chance_of_none(wanted: int, tiles: int, hand_size: int) -> float:
    """The chance that a random hand out of `tiles` holds none of the `wanted` among them."""
    return comb(tiles - wanted, hand_size) / max(comb(tiles, hand_size), 1)
