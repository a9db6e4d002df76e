"""The habits of the games in which a play scores the count."""

from dominoes.model.coach.habits.habit import Course, Habit, Merits, Wording, play_habit
from dominoes.model.coach.naming import as_sum, tiles_listed
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import ANY

NEARLY_OUT = 2  # Tiles in a hand.
_MOST_LISTED = 3  # Tiles in a sentence.


def _points(view: SeatView, move: Move) -> int:
    return view.public.table.with_play(move).points if isinstance(move, Play) else 0


def _why_score(view: SeatView, better: Move, worse: Move) -> Wording:
    assert isinstance(better, Play)
    table = view.public.table.with_play(better)
    cause = translate("Habits", "It scores {points}: the ends add up to {terms}.")
    if worse is Action.DRAW:
        contrast = translate("Habits", "There is no need to draw: you can score {points} now.")
    elif _points(view, worse):
        contrast = translate(
            "Habits", "{rival} scores only {other}, where you could score {points}."
        )
    else:
        contrast = translate("Habits", "{rival} scores nothing, where you could score {points}.")
    values = {
        "points": table.points,
        "terms": as_sum(table.count_terms),
        "other": _points(view, worse),
    }
    return Wording(cause, contrast, values, [end.tile for end in table.counted_ends])


TAKE_POINTS = Habit(
    Topic.FIVES_COUNT,
    lambda view: {move: _points(view, move) for move in view.legal_moves},
    _why_score,
)


def _scoring_replies(view: SeatView, play: Play) -> list[Tile]:
    table = view.public.table.with_play(play)
    return [tile for tile in view.unseen if table.best_points(tile)]


def _why_safe(view: SeatView, better: Play, worse: Play) -> Wording:
    table = view.public.table.with_play(better)
    own, other = _scoring_replies(view, better), _scoring_replies(view, worse)
    if not own:
        cause = translate(
            "Habits", "It leaves a count of {count}, and no unseen tile scores on that."
        )
    elif len(own) <= _MOST_LISTED:
        cause = translate(
            "Habits",
            "It leaves a count of {count}. Of the unseen tiles, only {own} can score on that.",
        )
    else:
        cause = translate(
            "Habits",
            "It leaves a count of {count}: %n unseen tile(s) can score on that, instead of {more}.",
            "",
            len(own),
        )
    if len(other) <= _MOST_LISTED:
        contrast = translate("Habits", "{rival} lets the unseen {scorers} score.")
    else:
        contrast = translate(
            "Habits", "{rival} lets %n unseen tile(s) score, such as {scorers}.", "", len(other)
        )
    values = {"count": table.count, "own": tiles_listed(own), "more": len(other)}
    values["scorers"] = tiles_listed(sorted(other)[-_MOST_LISTED:])
    return Wording(cause, contrast, values, [end.tile for end in table.counted_ends])


LEAVE_NO_SCORE = play_habit(
    Topic.SAFE_COUNT, lambda view, play: -len(_scoring_replies(view, play)), _why_safe
)


def _nearest_out(view: SeatView) -> int:
    return min(view.public.rules.opponents(view.seat), key=view.public.hand_sizes.__getitem__)


def _drawing_merits(view: SeatView) -> Merits:
    """A free draw beats a play that does not score, unless an opponent is nearly out.

    An unlimited draw beats any play, since the points will still be there afterwards.
    """
    if Action.DRAW not in view.legal_moves:
        return {}
    can_score = any(_points(view, play) for play in view.plays)
    has_time = view.public.hand_sizes[_nearest_out(view)] > NEARLY_OUT
    if can_score and has_time and view.public.rules.free_draws != ANY:
        return {}
    return {**dict.fromkeys(view.plays, 0), Action.DRAW: 1 if has_time else -1}


def _why_draw(view: SeatView, better: Move, _worse: Move) -> Wording:
    seat = _nearest_out(view)
    size = view.public.hand_sizes[seat]
    if better is Action.DRAW and view.public.rules.free_draws == ANY:
        cause = translate(
            "Habits", "Take the boneyard first: you keep your turn, and gain more ways to score."
        )
        left = view.public.drawable
        contrast = translate("Habits", "{rival} leaves %n tile(s) for others to take.", "", left)
        return Wording(cause, contrast, {})
    if better is Action.DRAW:
        cause = translate(
            "Habits",
            "None of your tiles scores, and a new one may, now or later. It stays your turn.",
        )
        contrast = translate("Habits", "{rival} scores nothing, and passes up a free draw.")
        return Wording(cause, contrast, {}, [end.tile for end in view.public.table.counted_ends])
    cause = translate(
        "Habits", "Don’t draw now: {name} has only %n tile(s) left, and may soon go out.", "", size
    )
    contrast = translate(
        "Habits", "Drawing adds to your hand while {name} has only %n tile(s) left.", "", size
    )
    return Wording(cause, contrast, {"name": Seat(seat)})


DRAW_TO_SCORE = Habit(Topic.FREE_DRAWS, _drawing_merits, _why_draw)

COURSE = Course(
    habits=(TAKE_POINTS, DRAW_TO_SCORE, LEAVE_NO_SCORE),
    precedence=(DRAW_TO_SCORE, TAKE_POINTS, LEAVE_NO_SCORE),
)
WITHOUT_FREE_DRAWS = COURSE.only(set(COURSE.habits) - {DRAW_TO_SCORE})
