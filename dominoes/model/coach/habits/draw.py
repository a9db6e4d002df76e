"""The habits of Draw. Some of them serve the other games too."""

from collections.abc import Iterable

from dominoes.model.coach.habits.counts import kept, left_open, seen_with, unseen_with
from dominoes.model.coach.habits.habit import Course, Habit, Merits, Wording, play_habit
from dominoes.model.coach.naming import listed, the_numbers
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import Tile, fitting
from dominoes.model.tile_words import called, suit

_MOST_WITH_ROOM = 2  # Open numbers. The counts of more fill a cause by themselves.


def _unseen_counts(view: SeatView, numbers: Iterable[int]) -> list[int]:
    """For each number, from the lowest, how many of its tiles are unseen."""
    return [len(unseen_with(view, [number])) for number in sorted(numbers)]


def _with_counts(view: SeatView, numbers: frozenset[int]) -> object:
    """List numbers as "the 3 (4 unseen tiles) and the 5 (2 unseen)". A tile may count in both."""
    size, *sizes = _unseen_counts(view, numbers)
    said = [translate("Habits", "the {number} (%n unseen tile(s))", "", size)]
    said += [translate("Habits", "the {number} (%n unseen)", "tiles", each) for each in sizes]
    return listed([s.fill(number=suit(n)) for s, n in zip(said, sorted(numbers), strict=True)])


def _unseen_contrast(view: SeatView, worse: Play) -> tuple[Phrase, dict[str, object]]:
    """The sentence on every number that a worse play leaves open, and its values."""
    numbers = left_open(view, worse)
    if len(numbers) > 1:
        said = translate("Habits", "{rival} leaves open {offered}.")
    else:
        said = translate("Habits", "{rival} leaves {offered} at each end.")
    return said, {"offered": _with_counts(view, numbers)}


def _why_count(view: SeatView, better: Play, worse: Play) -> Wording:
    """Give the unseen tiles of every number left open, as the lesson counts them."""
    left = left_open(view, better)
    if len(left) > 1:
        cause = translate("Habits", "Leave open {left}.")
    else:
        cause = translate("Habits", "Leave {left} at each end.")
    contrast, values = _unseen_contrast(view, worse)
    values["left"] = _with_counts(view, left)
    if len(left) <= _MOST_WITH_ROOM and better in COUNT_UNSEEN.best_of(view, view.plays):
        values["cause"] = cause.fill(**values)
        cause = translate("Habits", "{cause} No play leaves fewer.", "unseen tiles that fit")
    return Wording(cause, contrast, values, seen_with(view, left))


COUNT_UNSEEN = play_habit(
    Topic.COUNTING, lambda view, play: -sum(_unseen_counts(view, left_open(view, play))), _why_count
)


def why_heavy(view: SeatView, better: Play, worse: Play) -> Wording:
    own, other = map(view.public.rules.cost_of, (better.tile, worse.tile))
    cause = translate("Habits", "Get rid of its %n dot(s): dots left count against you.", "", own)
    if own != better.tile.dots:
        cause = translate("Habits", "Get rid of it: left in hand, it costs {own}.")
    contrast = translate(
        "Habits", "{rival} sheds only %n dot(s), where {tile} sheds {own}.", "", other
    )
    if not other:
        contrast = translate("Habits", "{rival} sheds no dots, where {tile} sheds {own}.")
    values = {"tile": called(better.tile), "own": own}
    return Wording(cause, contrast, values, [better.tile])


SHED_HEAVY = play_habit(
    Topic.HEAVY_TILES, lambda view, play: view.public.rules.cost_of(play.tile), why_heavy
)


def _next_seat_lacks(view: SeatView) -> frozenset[int]:
    return view.public.lacking(view.public.rules.seat_after(view.seat))


def _reading_merits(view: SeatView) -> Merits:
    """Count as `COUNT_UNSEEN` does, but with no tiles for a number that the next seat lacks.

    Where that would change no choice, the habit has no opinion and the plain count speaks.
    """
    lacked = _next_seat_lacks(view)
    merits: Merits = {
        play: -sum(_unseen_counts(view, left_open(view, play) - lacked)) for play in view.plays
    }
    by_count = COUNT_UNSEEN.best_of(view, view.plays)
    return merits if any(merits[play] < max(merits.values()) for play in by_count) else {}


def _why_read(view: SeatView, better: Move, worse: Move) -> Wording:
    assert isinstance(better, Play) and isinstance(worse, Play)
    left, offered, lacked = left_open(view, better), left_open(view, worse), _next_seat_lacks(view)
    named = (left - offered) & lacked or left & lacked
    if not named:
        return _why_count(view, better, worse)
    if len(named) > 1:
        cause = translate(
            "Habits",
            "Leave {left} open: {name} was stuck on both, so their unseen tiles don’t count.",
        )
    else:
        cause = translate(
            "Habits", "Leave {left} open: {name} was stuck on it, so its unseen tiles don’t count."
        )
    contrast, values = _unseen_contrast(view, worse)
    values |= {"left": the_numbers(named), "name": Seat(view.public.rules.seat_after(view.seat))}
    return Wording(cause, contrast, values)


READ_DRAWS = Habit(Topic.READING_DRAWS, _reading_merits, _why_read, refines=COUNT_UNSEEN)


def _follow_ups(view: SeatView, play: Play) -> list[Tile]:
    return fitting(kept(view, play), left_open(view, play))


def _why_follow(view: SeatView, better: Play, _worse: Play) -> Wording:
    tiles = _follow_ups(view, better)
    number = max(left_open(view, better).intersection(tile := max(tiles)))
    cause = translate("Habits", "Leave the {number} open: your {tile} fits there next turn.")
    contrast = translate("Habits", "After {rival}, none of your tiles fits an end.")
    values = {"number": suit(number), "tile": called(tile)}
    return Wording(cause, contrast, values, tiles)


LEAVE_A_PLAY = play_habit(
    Topic.WHICH_END, lambda view, play: bool(_follow_ups(view, play)), _why_follow
)


def _next_openings(view: SeatView, play: Play) -> list[tuple[int, int, Tile]]:
    """The seat's next plays, as (unseen tiles, number left open, tile), the scarcest first."""
    ends = left_open(view, play)
    opened = [(t.other_half(end), t) for t in kept(view, play) for end in ends if end in t]
    return sorted((len(unseen_with(view, [number])), number, tile) for number, tile in opened)


def _readiness(view: SeatView, play: Play) -> int:
    openings = _next_openings(view, play)
    return -openings[0][0] if openings else -len(view.public.rules.tiles)


def _why_ready(view: SeatView, better: Play, worse: Play) -> Wording:
    if not _follow_ups(view, worse):
        return _why_follow(view, better, worse)
    size, number, tile = _next_openings(view, better)[0]
    other = _next_openings(view, worse)[0][0]
    cause = translate(
        "Habits",
        "Keep {tile} for next turn: it would leave the {number} open (%n unseen tile(s)).",
        "",
        size,
    )
    contrast = translate(
        "Habits", "After {rival}, your next play would leave at least %n unseen tile(s).", "", other
    )
    values = {"number": suit(number), "tile": called(tile)}
    return Wording(cause, contrast, values, seen_with(view, [number]))


PLAN_NEXT_PLAY = play_habit(Topic.NEXT_PLAY, _readiness, _why_ready)

COURSE = Course(
    habits=(COUNT_UNSEEN, SHED_HEAVY, PLAN_NEXT_PLAY, READ_DRAWS),
    precedence=(READ_DRAWS, COUNT_UNSEEN, PLAN_NEXT_PLAY, SHED_HEAVY),
)
