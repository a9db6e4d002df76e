"""The habits of Draw. Some of them serve the other games too."""

from collections.abc import Iterable

from dominoes.model.coach.habits.counts import ends_showing, kept, left_open, seen_with, unseen_with
from dominoes.model.coach.habits.habit import Course, Habit, Merits, Wording, play_habit
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import listed, numbers_named
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.tile_words import called, suit


def _unseen_counts(view: SeatView, numbers: Iterable[int]) -> list[int]:
    """For each number, from the lowest, how many of its tiles are unseen."""
    return [len(unseen_with(view, [number])) for number in sorted(numbers)]


def _tiles_seen(view: SeatView, number: int) -> dict[str, object]:
    """The values for "you can see 5 of its 7 tiles"."""
    seen, unseen = len(seen_with(view, [number])), len(unseen_with(view, [number]))
    return {"number": suit(number), "seen": seen, "all": seen + unseen}


def _offers(view: SeatView, numbers: frozenset[int]) -> tuple[Phrase, dict[str, object]]:
    """The sentence on a worse play that leaves those numbers open, and its values."""
    counts = _unseen_counts(view, numbers)
    if counts[1:]:
        said = translate("Habits", "{rival} leaves {offered} open, with {counts} tiles unseen.")
    else:
        size = counts[0]
        said = translate(
            "Habits", "{rival} leaves {offered} open, with %n tile(s) unseen.", "", size
        )
    return said, {"offered": numbers_named(numbers), "counts": listed(counts)}


def _why_count(view: SeatView, better: Play, worse: Play) -> Wording:
    """It names only the numbers in which the two plays differ, where there are any."""
    left, offered = left_open(view, better), left_open(view, worse)
    named = left - offered or left
    counts = _unseen_counts(view, named)
    contrast, values = _offers(view, offered if left < offered else offered - left)
    values |= _tiles_seen(view, min(named)) | {"left": numbers_named(named), "own": listed(counts)}
    if counts[1:]:
        cause = translate("Habits", "Leave {left} open, with {own} tiles unseen.")
    elif len(left) == 1:
        cause = translate(
            "Habits", "Leave only the {number} open: you can see {seen} of its {all} tiles."
        )
    else:
        cause = translate(
            "Habits", "Leave the {number} open: you can see {seen} of its {all} tiles."
        )
    return Wording(
        cause, contrast, values, seen_with(view, named), ends_showing(view, better, named)
    )


COUNT_UNSEEN = play_habit(
    Topic.COUNTING, lambda view, play: -sum(_unseen_counts(view, left_open(view, play))), _why_count
)


def _why_heavy(view: SeatView, better: Play, worse: Play) -> Wording:
    own, other = map(view.public.rules.cost_of, (better.tile, worse.tile))
    cause = translate(
        "Habits",
        "Get rid of its %n dot(s): they count against you if you are left with it.",
        "",
        own,
    )
    if own != better.tile.dots:
        cause = translate("Habits", "Get rid of it: it costs {own} if you are left with it.")
    contrast = translate(
        "Habits", "{rival} keeps {tile} in your hand, where it counts {own} instead of {other}."
    )
    values = {"tile": called(better.tile), "own": own, "other": other}
    return Wording(cause, contrast, values, [better.tile])


SHED_HEAVY = play_habit(
    Topic.HEAVY_TILES, lambda view, play: view.public.rules.cost_of(play.tile), _why_heavy
)


def _next_seat_lacks(view: SeatView) -> frozenset[int]:
    return view.public.lacking(view.public.rules.seat_after(view.seat))


def _reading_merits(view: SeatView) -> Merits:
    """It has an opinion only where the plain count would let a worse play through."""
    lacked = _next_seat_lacks(view)
    merits: Merits = {
        play: -sum(_unseen_counts(view, left_open(view, play) - lacked)) for play in view.plays
    }
    by_count = COUNT_UNSEEN.best_of(view, view.plays)
    return merits if any(merits[play] < max(merits.values()) for play in by_count) else {}


def _why_read(view: SeatView, better: Move, worse: Move) -> Wording:
    assert isinstance(better, Play) and isinstance(worse, Play)
    left, offered, lacked = left_open(view, better), left_open(view, worse), _next_seat_lacks(view)
    named = (left - offered) & lacked
    if not named:
        return _why_count(view, better, worse)
    if len(named) > 1:
        cause = translate("Habits", "Leave {left} open: {name} could not play on either.")
    else:
        cause = translate("Habits", "Leave {left} open: {name} could not play on that number.")
    contrast, values = _offers(view, offered - left - lacked)
    values |= {"left": numbers_named(named), "name": Seat(view.public.rules.seat_after(view.seat))}
    return Wording(cause, contrast, values, ends=ends_showing(view, better, named))


READ_DRAWS = Habit(Topic.READING_DRAWS, _reading_merits, _why_read)


def _follow_ups(view: SeatView, play: Play) -> list[Tile]:
    return fitting(kept(view, play), left_open(view, play))


def _why_follow(view: SeatView, better: Play, _worse: Play) -> Wording:
    tiles = _follow_ups(view, better)
    number = max(left_open(view, better).intersection(tile := max(tiles)))
    cause = translate("Habits", "Leave the {number} open: your {tile} fits there next turn.")
    contrast = translate("Habits", "After {rival}, none of your tiles fits an end.")
    values = {"number": suit(number), "tile": called(tile)}
    return Wording(cause, contrast, values, tiles, ends_showing(view, better, [number]))


LEAVE_A_PLAY = play_habit(
    Topic.WHICH_END, lambda view, play: bool(_follow_ups(view, play)), _why_follow
)


def _next_openings(view: SeatView, play: Play) -> list[tuple[int, int, Tile]]:
    """What the tiles kept could open on the ends left: its unseen tiles, the number, the tile."""
    ends = left_open(view, play)
    opened = [(t.other_half(end), t) for t in kept(view, play) for end in ends if end in t]
    return sorted((len(unseen_with(view, [number])), number, tile) for number, tile in opened)


def _readiness(view: SeatView, play: Play) -> int:
    openings = _next_openings(view, play)
    return -openings[0][0] if openings else -len(view.public.rules.tiles)


def _why_ready(view: SeatView, better: Play, worse: Play) -> Wording:
    if not _follow_ups(view, worse):
        return _why_follow(view, better, worse)
    _, number, tile = _next_openings(view, better)[0]
    other = _next_openings(view, worse)[0][0]
    cause = translate(
        "Habits",
        "Next turn {tile} can leave the {number} open: you can see {seen} of its {all} tiles.",
    )
    contrast = translate(
        "Habits",
        "After {rival}, the best number that you can leave next has %n tile(s) unseen.",
        "",
        other,
    )
    values = _tiles_seen(view, number) | {"tile": called(tile)}
    ends = ends_showing(view, better, [tile.other_half(number)])
    return Wording(cause, contrast, values, seen_with(view, [number]), ends)


PLAN_NEXT_PLAY = play_habit(Topic.NEXT_PLAY, _readiness, _why_ready)

COURSE = Course(
    habits=(COUNT_UNSEEN, SHED_HEAVY, PLAN_NEXT_PLAY, READ_DRAWS),
    precedence=(READ_DRAWS, COUNT_UNSEEN, PLAN_NEXT_PLAY, SHED_HEAVY),
)
