"""A first round of Fives, dealt so that whoever follows the guide meets each rule and goes out."""

from collections.abc import Iterator

from dominoes.model.coach.habits.fives import COURSE
from dominoes.model.coach.naming import as_sum, joined, move_name
from dominoes.model.learn.guides.script import Script, Step, advised
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.table import SHORT_SIDES
from dominoes.model.rules import ANY, FIVES, recommended


def _steps(view: SeatView, move: Move) -> Iterator[Step]:
    if view.public.rules.free_draws == ANY:  # The player has lifted the limit that is taught here.
        yield advised(view, move)
    elif not isinstance(move, Play):
        yield Step(_without_a_play(view, move), move)
    elif len(view.hand) == 1:
        text = translate("FivesScript", "Play your last tile to go out, and win the round.")
        yield Step(text, move)
    elif view.public.table.with_play(move).points:
        yield from _scoring_steps(view, move)
    else:
        step = advised(view, move)
        text = translate("FivesScript", "Nothing scores this time. {advice}")
        advice = step.text
        if view.public.can_draw_freely and (why := COURSE.advice(view, move, Action.DRAW)):
            advice = joined(why.cause, advice)
        yield step._replace(text=text.fill(advice=advice))


def _without_a_play(view: SeatView, move: Move) -> Phrase:
    if move is Action.PASS:
        return translate("FivesScript", "Nothing fits and the boneyard is empty, so pass.")
    if not view.plays:
        return translate("FivesScript", "None of your tiles fits. Click the boneyard to draw.")
    return translate(
        "FivesScript",
        "None of your tiles scores. Your first three draws are free: you may take them even when "
        "a tile fits. Click the boneyard.",
    )


def _scoring_steps(view: SeatView, play: Play) -> Iterator[Step]:
    table = view.public.table
    values = {
        "tile": play.tile,
        "spinner": table.spinner,
        "terms": as_sum(table.count_terms),
        "count": table.count,
        "after": table.with_play(play).count,
    }
    for text in _scoring_rules(view, play):
        yield Step(text.fill(**values), play)
    yield Step(translate("FivesScript", "One of your tiles can score. Can you find it?"))


def _scoring_rules(view: SeatView, play: Play) -> Iterator[Phrase]:
    yield translate(
        "FivesScript",
        "The lit halves at the ends add up to the count: {terms} = {count}. Make it 5, 10, 15 "
        "and so on, and you score that much. Play {tile} to make it {after}.",
    )
    if view.public.just_drew and play.tile not in SCRIPT.match().round.hands[view.seat]:
        yield translate("FivesScript", "Drawing paid off. Play {tile}, and score {after}.")
    if play.end in SHORT_SIDES:
        yield translate(
            "FivesScript",
            "The first double, {spinner}, is the spinner: tiles go on all four of its sides. Each "
            "half counts until it is covered. Play {tile} on it, to make {after}.",
        )
    if play.tile.is_double and view.public.table.spinner:
        yield translate(
            "FivesScript",
            "A double at an end counts both its halves. Play {tile}, to make {after}.",
        )
    yield translate(
        "FivesScript",
        "Point at a tile, and each end that it fits shows the count that it would make, such as "
        "“= {after}”. Play {tile}.",
    )


def _missed_score(view: SeatView, move: Move) -> Phrase | None:
    """Say what a play could have scored. A draw leaves the score on the table."""
    if not isinstance(move, Play):
        return None
    after = view.public.table.with_play
    best = max(view.plays, key=lambda play: after(play).points)
    if after(best).points == after(move).points:
        return None
    text = translate(
        "FivesScript",
        "Last turn you could have scored {points} with {move}. Undo that, or play on.",
    )
    return text.fill(points=after(best).points, move=move_name(view.public, best))


SCRIPT = Script(
    rules=recommended(FIVES),
    dealer=Dealer("guided-1387"),
    invitation=translate("FivesScript", "New to Fives? Learn its count in one guided round."),
    opening=translate("FivesScript", "Fives is played like Draw, but you also score as you go."),
    waiting=translate("FivesScript", "Now it is Jack’s turn."),
    steps=_steps,
    reply=_missed_score,
    conclusion=translate(
        "FivesScript",
        "Whoever goes out also scores the dots left in the other hand, rounded down to a multiple "
        "of five. The first to 200 wins. Now you know Fives!",
    ),
)
