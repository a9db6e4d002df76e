"""What Mexican Train adds to the reasons that the habits give, or says in their place."""

from dataclasses import replace

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.habits.rows import own_row
from dominoes.model.coach.habits.train import (
    DOUBLE_AND_COVER,
    LINE_UP_TRAIN,
    gains_only_a_double,
    row_after,
    row_continued,
    why_covered,
)
from dominoes.model.coach.lines import line_to_show
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.chains import advised_train, best_move
from dominoes.model.coach.train.costs import cost_of, holding_up
from dominoes.model.coach.train.exceptions import why_exception
from dominoes.model.coach.train.waiting import why_shorter, why_wait
from dominoes.model.jack import CancelToken
from dominoes.model.jack.belief import hands_are_nearly_known
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train


def revised(
    decision: Decision,
    better: Move,
    worse: Move | None,
    reason: Reason | None,
    cancel: CancelToken | None,
) -> Reason | None:
    view = decision.view
    if worse and not reason:
        return _without_habit(decision, better, worse)
    rivals = [worse] if worse else decision.moves
    is_clear = max(map(decision.cost_of, rivals)) > decision.loss_of(better)
    if is_clear and hands_are_nearly_known(view):
        return None  # It was played out to the end, and a habit would be only a guess.
    if not reason and (reason := row_continued(view, better)):
        reason = reason.saying(cost_of(view, better))
    is_for_row = reason and reason.topic is Topic.LONGEST_TRAIN
    keeps_none = is_for_row and isinstance(better, Play) and not row_after(view, better)
    if keeps_none and worse and _without_habit(decision, better, worse):
        return None  # With no row to keep, a fact on the trains says more.
    if is_for_row and gains_only_a_double(view, better, worse):
        double = DOUBLE_AND_COVER.reason(view, better, worse or better)
        return double if worse else replace(double, contrast=None)
    has_row = reason and reason.tiles and reason.topic in (Topic.LONGEST_TRAIN, Topic.SPARE_TILES)
    if reason and has_row and isinstance(better, Play) and view.after_play(better).plays:
        rest = _rest_of_turn(view.after_play(better), cancel)
        if better.end is OWN_TRAINS[view.seat]:
            return _with_advised_row(view, better, worse, reason, rest)
        return _with_advised_cover(view, better, reason, rest)
    if not (reason and reason.topic is Topic.HEAVY_TILES and isinstance(better, Play)):
        return reason
    if rest_lit := reason.tiles - {better.tile}:  # A row's weight counts only if it is then laid.
        return reason if rest_lit == {*_rest_of_turn(view.after_play(better), cancel)} else None
    return reason if worse else holding_up(view, better) or reason


def _rest_of_turn(view: SeatView, cancel: CancelToken | None) -> Tiles:
    """The tiles that the next hints will lay: more of a chain, or a double's cover."""
    if as_train(view.public).chaining:
        return advised_train(view, cancel)[0]
    cover = best_move(view, cancel)
    assert isinstance(cover, Play)
    return (cover.tile,)


def _with_advised_cover(view: SeatView, double: Play, reason: Reason, cover: Tiles) -> Reason:
    """A double on another train is not said to keep a row that its cover will come from."""
    if reason.tiles.isdisjoint(cover):
        return reason
    covered = replace(reason, cause=why_covered(view, double), tiles=frozenset(cover))
    return covered.saying(cost_of(view, double))


def _with_advised_row(
    view: SeatView, play: Play, worse: Move | None, reason: Reason, rest: Tiles
) -> Reason:
    """The row that a play begins is the one that the next hints will lay or keep."""
    laid = play.tile, *rest
    row, cause = laid + own_row(view, laid), reason.cause
    if len(row) < len(reason.tiles | {play.tile}):  # It goes against the habit.
        is_shorter = isinstance(worse, Play) and len(row_after(view, worse)) < len(row[1:])
        contrast = reason.contrast if is_shorter or worse is Action.STOP else None
        reason = replace(why_shorter(view, row), contrast=contrast)
        line = () if reason.explains else line_to_show(view, play)
        return replace(reason, tiles=frozenset(row[1:]), line=line)
    if row != laid and as_train(view.public).lays_chain:
        cause = translate(
            "Reasons", "It begins a row of {size} tiles. Lay only {now} now: the rest can wait."
        )
        cause = cause.fill(now=len(laid), size=len(row))
    return replace(reason, cause=cause, tiles=frozenset(row[1:]))


def _without_habit(decision: Decision, better: Move, worse: Move) -> Reason | None:
    view = decision.view
    is_clear = decision.cost_of(worse) > decision.loss_of(better)
    if is_clear and hands_are_nearly_known(view) and view.public.boneyard_size:
        return _why_with_one_to_draw(decision, better, worse)
    if better is Action.STOP:
        breaks_row = LINE_UP_TRAIN.merits(view).get(worse)
        contrast = LINE_UP_TRAIN.reason(view, better, worse).contrast if breaks_row else None
        return Reason(why_wait(view), contrast, tiles=frozenset(own_row(view)))
    if held := holding_up(view, better):
        return held
    if not (is_clear and isinstance(better, Play) and isinstance(worse, Play)):
        return None
    plays = (each for each in decision.moves if isinstance(each, Play))
    as_bad = [each for each in plays if decision.loss_of(each) >= decision.loss_of(worse)]
    return why_exception(view, better, worse, as_bad)


def _why_with_one_to_draw(decision: Decision, better: Move, worse: Move) -> Reason:
    cause = translate(
        "Reasons", "Played out to the end for each possible last draw, it does better than {rival}."
    )
    if decision.rating(better).chance == 1:
        cause = translate(
            "Reasons", "Played out to the end for each possible last draw, it wins every time."
        )
    name = move_name(decision.view.public, worse)
    lost = translate("Reasons", "After {rival}, you lose every time.").fill(rival=name)
    return Reason(cause.fill(rival=name), None if decision.rating(worse).chance else lost)
