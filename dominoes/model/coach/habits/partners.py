"""The habits of Partners."""

from dominoes.model.coach.habits.counts import kept, left_open, seen_with
from dominoes.model.coach.habits.draw import COUNT_UNSEEN, LEAVE_A_PLAY, SHED_HEAVY
from dominoes.model.coach.habits.habit import Course, Wording, play_habit
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Play
from dominoes.model.play.tiles import dots_in
from dominoes.model.tile_words import called

_LIGHT_HAND = 5  # Dots. The sentence of Topic.CLOSING has this number.


def _why_double(_view: SeatView, better: Play, _worse: Play) -> Wording:
    cause = translate("Habits", "A double fits only one number, so play it while you can.")
    contrast = translate(
        "Habits", "{rival} leaves you holding {tile}, which is hard to get rid of."
    )
    return Wording(cause, contrast, {"tile": called(better.tile)}, [better.tile])


PLAY_DOUBLES = play_habit(Topic.DOUBLES, lambda _view, play: play.tile.is_double, _why_double)


def _closing_merit(view: SeatView, play: Play) -> int:
    """1 for closing the round with a light hand, -1 with a heavy one, and otherwise 0."""
    if not view.public.after(play).is_closed:
        return 0
    return 1 if dots_in(kept(view, play)) <= _LIGHT_HAND else -1


def _why_close(view: SeatView, better: Play, worse: Play) -> Wording:
    closer = better if _closing_merit(view, better) > 0 else worse
    dots = dots_in(kept(view, closer))
    if closer is better:
        cause = translate(
            "Habits",
            "It closes the round while you hold only %n dot(s), and fewer dots win.",
            "",
            dots,
        )
        contrast = translate(
            "Habits",
            "{rival} plays on, when you could close the round with only %n dot(s).",
            "",
            dots,
        )
    else:
        cause = translate(
            "Habits", "Keep the round going: closing it would leave you with %n dot(s).", "", dots
        )
        contrast = translate(
            "Habits", "{rival} closes the round while you still hold %n dot(s).", "", dots
        )
    return Wording(cause, contrast, {}, seen_with(view, left_open(view, closer)))


CLOSE_WHEN_LIGHT = play_habit(Topic.CLOSING, _closing_merit, _why_close)

COURSE = Course(
    habits=(COUNT_UNSEEN, LEAVE_A_PLAY, PLAY_DOUBLES, CLOSE_WHEN_LIGHT, SHED_HEAVY),
    precedence=(CLOSE_WHEN_LIGHT, LEAVE_A_PLAY, PLAY_DOUBLES, COUNT_UNSEEN, SHED_HEAVY),
)
