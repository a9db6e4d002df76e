"""The habits of Draw. Most of them serve every line game."""

from dominoes.model.coach.habits.counts import ends_showing, kept, left_open, seen_with, unseen_with
from dominoes.model.coach.habits.habit import Course, Habit, Merits, Wording, play_habit
from dominoes.model.coach.hidden import fitting
from dominoes.model.coach.naming import a_number, numbers_faced, numbers_named
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.tile_words import called, suit


def _unseen_fits(view: SeatView, play: Play) -> int:
    return len(unseen_with(view, left_open(view, play)))


def _why_count(view: SeatView, better: Play, worse: Play) -> Wording:
    left, offered = left_open(view, better), left_open(view, worse)
    own, other = _unseen_fits(view, better), _unseen_fits(view, worse)
    contrast = translate(
        "Habits", "{rival} leaves {offered} open, and %n unseen tile(s) would fit.", "", other
    )
    values = {"left": numbers_named(left), "offered": numbers_named(offered), "other": other}
    if not own:
        cause = translate("Habits", "Leave only {left} open: you can see every tile that fits.")
    elif len(left) == 1:
        cause = translate(
            "Habits", "Make every end {left}: only %n unseen tile(s) can go there.", "", own
        )
    elif _one_number_tells(view, left, offered):
        left = left - offered  # One number is easier to count than two.
        seen, out = len(seen_with(view, left)), len(unseen_with(view, left))
        cause = translate(
            "Habits", "Leave the {number} open: you can see {seen} of its {all} tiles."
        )
        values |= {"number": suit(min(left)), "seen": seen, "all": seen + out}
    else:
        cause = translate(
            "Habits", "Leave {left} open: %n unseen tile(s) would fit, instead of {other}.", "", own
        )
    return Wording(cause, contrast, values, seen_with(view, left), ends_showing(view, better, left))


def _one_number_tells(view: SeatView, left: frozenset[int], offered: frozenset[int]) -> bool:
    """Whether the ends differ in one number, and fewer of its tiles are unseen."""
    own, other = left - offered, offered - left
    is_scarcer = len(unseen_with(view, own)) < len(unseen_with(view, other))
    return len(own) == len(other) == 1 and is_scarcer


COUNT_UNSEEN = play_habit(Topic.COUNTING, lambda view, play: -_unseen_fits(view, play), _why_count)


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


def _possible_replies(view: SeatView, play: Play) -> list[Tile]:
    """The unseen tiles that fit, without those that the next seat has shown it lacks."""
    lacking = view.public.lacking(view.public.rules.seat_after(view.seat))
    return [tile for tile in unseen_with(view, left_open(view, play)) if lacking.isdisjoint(tile)]


def _reading_merits(view: SeatView) -> Merits:
    """Has an opinion only where a plain count would let a worse play through."""
    merits: Merits = {play: -len(_possible_replies(view, play)) for play in view.plays}
    by_count = COUNT_UNSEEN.best_of(view, view.plays)
    return merits if any(merits[play] < max(merits.values()) for play in by_count) else {}


def _why_read(view: SeatView, better: Move, worse: Move) -> Wording:
    assert isinstance(better, Play) and isinstance(worse, Play)
    seat = view.public.rules.seat_after(view.seat)
    left, lacking = left_open(view, better), view.public.lacking(seat)
    own, other = len(_possible_replies(view, better)), len(_possible_replies(view, worse))
    ruled_out = lacking & left or {n for tile in unseen_with(view, left) for n in tile} & lacking
    if own:
        cause = translate(
            "Habits", "{name} was stuck on {lacked}, so can have only %n tile(s) to play.", "", own
        )
    else:
        cause = translate("Habits", "{name} was stuck on {lacked}, so has nothing for these ends.")
    contrast = translate(
        "Habits",
        "{rival} leaves {offered} open, and {name} may have %n tile(s) to play.",
        "",
        other,
    )
    values = {
        "name": Seat(seat),
        "lacked": numbers_faced(sorted(ruled_out or lacking)[:2]),
        "offered": numbers_named(left_open(view, worse)),
    }
    return Wording(cause, contrast, values, seen_with(view, left), ends_showing(view, better, left))


READ_DRAWS = Habit(Topic.READING_DRAWS, _reading_merits, _why_read)


def _own_ends(view: SeatView, play: Play) -> list[int]:
    """The numbers left open that only this seat can match."""
    hand = kept(view, play)
    return [n for n in left_open(view, play) if fitting(hand, [n]) and not unseen_with(view, [n])]


def _why_own_end(view: SeatView, better: Play, _worse: Play) -> Wording:
    number = max(_own_ends(view, better))
    cause = translate(
        "Habits", "Keep {number} open for your {tile}: nobody else has one, so that end is yours."
    )
    contrast = translate("Habits", "{rival} leaves no end that only you can play on.")
    tile = max(fitting(kept(view, better), [number]))
    values = {"number": a_number(number), "tile": called(tile)}
    ends = ends_showing(view, better, [number])
    return Wording(cause, contrast, values, seen_with(view, [number]), ends)


KEEP_OWN_END = play_habit(
    Topic.OWN_END, lambda view, play: bool(_own_ends(view, play)), _why_own_end
)

COURSE = Course(
    habits=(COUNT_UNSEEN, SHED_HEAVY, READ_DRAWS, KEEP_OWN_END),
    precedence=(READ_DRAWS, COUNT_UNSEEN, KEEP_OWN_END, SHED_HEAVY),
)
