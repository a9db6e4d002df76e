"""Why the search prefers a move: the habit that agrees with it, or what the habits would do."""

from dataclasses import replace
from functools import partial

from dominoes.model.coach.blocks import (
    block_chosen,
    block_compared,
    blocks,
    out_prevented,
    why_block,
)
from dominoes.model.coach.endings import ending_missed, finish, sure_way_out
from dominoes.model.coach.exceptions import by_looking_ahead, followed_in_vain
from dominoes.model.coach.families import coach_family, cost_of, course_of
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, points_of
from dominoes.model.coach.lines import line_to_show
from dominoes.model.coach.naming import joined, move_name
from dominoes.model.coach.opening import who_opens
from dominoes.model.coach.reads import with_read
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.solved import why_solved
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.rules import ANY

_WORTH_OF_A_DOT = 0.015  # The most chance that a dot shed can explain.


def why_chosen(decision: Decision, move: Move, cancel: CancelToken | None = None) -> Reason:
    """Why a good move is good. A habit explains it if the course, or a part of it, picks it."""
    view, course = decision.view, course_of(decision.view.public.rules)
    others = [each.move for each in decision.options if not _are_alike(view, each.move, move)]
    worse = [each for each in others if decision.cost_of(each) > decision.loss_of(move)]
    if end := (
        finish(view, move)
        or (None if blocks(view, move) else sure_way_out(view, move))
        or block_chosen(view, move, worse)
        or next(filter(None, (out_prevented(view, move, each) for each in worse)), None)
    ):
        return end
    if reason := course.case_for(view, move, decision.moves, worse):
        reason = reason.saying(cost_of(view, move))
    reason = (
        reason or _by_part_of_course(decision, move) or _by_habit_followed(decision, move, worse)
    )
    reason = _revised(decision, move, None, reason, cancel)
    reason = reason or _revised(decision, move, None, None, cancel)
    if reason and reason.topic and not reason.is_short:
        named = translate("Reasons", "The habit “{habit}” picks it.")
        if _preferred_by_habit(decision, move, reason):
            named = translate("Reasons", "The habit “{habit}” breaks a tie.")
        named = named.fill(habit=reason.topic.label)
        return replace(reason, cause=named).saying(cost_of(view, move))
    if reason:
        return reason
    rivals = [each for each in decision.by_habit if not _are_alike(view, each, move)]
    return _without_habit(decision, move, (worse or others)[0], cancel, *rivals[:1])


def why_better(
    decision: Decision, worse: Move, better: Move | None = None, cancel: CancelToken | None = None
) -> Reason:
    """What a move, by default the best, has over a worse one.

    A habit explains it if following the course would have done better than the worse move, or
    if a hint would give that habit for the better one. A worse move that follows the course gets
    a line to show, and is called an exception if the course rules out the better one.
    """
    better = better or decision.best
    reason = _advantage(decision, better, worse, cancel)
    if worse not in decision.by_habit:
        return reason
    if better not in decision.by_habit:
        followed = followed_in_vain(decision, worse, better)
        contrast = joined(reason.contrast, followed) if reason.contrast else followed
        reason = replace(reason, contrast=contrast)
    return replace(reason, line=reason.line or line_to_show(decision.view, better))


def why_best(decision: Decision, cancel: CancelToken | None = None) -> Reason | None:
    """What the best move has over the one played, or over the others if it was played.

    A difference within the noise has no cause to give.
    """
    if decision.loss:
        return why_better(decision, decision.played, cancel=cancel) if decision.cost else None
    if len(decision.options) == 1 or decision.is_right(decision.options[1].move):
        return why_block(decision.view, decision.best)
    return why_chosen(decision, decision.best, cancel)


def habit_missed(decision: Decision, cancel: CancelToken | None = None) -> Topic | None:
    """The habit that would have avoided this fault, and that `why_best` gives as its reason."""
    view, course = decision.view, course_of(decision.view.public.rules)
    best, played = decision.best, decision.played
    if not decision.grade.is_fault or not (habit := course.decider(view, best, played)):
        return None
    picks = decision.by_habit
    avoids = all(decision.is_right(m) and decision.loss_of(m) < decision.loss for m in picks)
    end = _only_ending(view, best, played)
    if not avoids or (end and not end.topic):
        return None
    stands = _revised(decision, best, played, habit.reason(view, best, played), cancel)
    return stands.topic if stands else None


def _revised(
    decision: Decision,
    better: Move,
    worse: Move | None,
    reason: Reason | None,
    cancel: CancelToken | None,
) -> Reason | None:
    """A habit's reason as the game has it. None if it cannot account for the loss."""
    view, rules = decision.view, decision.view.public.rules
    reason = coach_family(rules).revised(decision, better, worse, reason, cancel)
    if reason and reason.topic and worse and _costs_another_nothing(decision, worse, reason.topic):
        return None
    if not (reason and reason.topic is Topic.HEAVY_TILES and isinstance(better, Play)):
        return reason
    for rival in [worse] if worse else decision.moves:
        habit = course_of(rules).decider(view, better, rival)
        if isinstance(rival, Play) and habit and habit.topic is reason.topic:
            dots = (merits := habit.merits(view))[better] - merits[rival]
            if decision.cost_of(rival) - decision.loss_of(better) > _WORTH_OF_A_DOT * dots:
                return None
    return reason


def _costs_another_nothing(decision: Decision, worse: Move, topic: Topic) -> bool:
    """Whether a blunder follows the habit, and those before it, as well as a good play does."""
    view, habits = decision.view, course_of(decision.view.public.rules).precedence
    *earlier, habit = habits[: [each.topic for each in habits].index(topic) + 1]
    return decision.grade_of(worse) is Grade.BLUNDER and any(
        all(worse in each.best_of(view, (play, worse)) for each in (*earlier, habit))
        for play in filter(decision.is_as_good, decision.moves)
        if isinstance(play, Play) and play in habit.merits(view)
    )


def _only_ending(view: SeatView, better: Move, worse: Move) -> Reason | None:
    """The end of the round that one of the moves brings, which a habit's words would hide."""
    block = block_compared(view, better, worse)
    if (end := ending_missed(view, better, worse)) and not blocks(view, better):
        return replace(end, contrast=block.contrast if block else None)
    habit = course_of(view.public.rules).decider(view, better, worse)
    if block and habit and habit.topic is Topic.CLOSING:
        return replace(block, topic=habit.topic)
    return block or out_prevented(view, better, worse)


def _advantage(decision: Decision, better: Move, worse: Move, cancel: CancelToken | None) -> Reason:
    view, picks = decision.view, decision.by_habit
    if end := _only_ending(view, better, worse):
        return _owning_up(decision, better, end)
    helps = better in picks or all(decision.loss_of(m) < decision.loss_of(worse) for m in picks)
    if helps and (reason := course_of(view.public.rules).advice(view, better, worse)):
        reason = reason.saying(cost_of(view, better))
    else:
        reason = _by_part_of_course(decision, better, worse)
    if reason and (reason := _revised(decision, better, worse, reason, cancel)):
        return _owning_up(decision, better, reason)
    return _without_habit(decision, better, worse, cancel)


def _preferred_by_habit(decision: Decision, move: Move, reason: Reason) -> Move | None:
    """A move that the reason's habit likes more than this one: if possible, one as good."""
    view = decision.view
    (habit,) = (each for each in course_of(view.public.rules).habits if each.topic is reason.topic)
    for among in ([move, *filter(decision.is_as_good, decision.moves)], decision.moves):
        if move not in (picks := habit.best_of(view, among)):
            return min(picks, key=decision.loss_of)
    return None


def _owning_up(decision: Decision, better: Move, reason: Reason) -> Reason:
    """Say so if the reason's habit argues even more for another move."""
    if not reason.topic or not (rival := _preferred_by_habit(decision, better, reason)):
        return reason
    if decision.is_as_good(rival):
        said = translate("Reasons", "({rival} is about as good, and this habit prefers it.)")
    elif better in decision.by_habit:
        said = translate("Reasons", "(This habit prefers {rival}, but another overrules it.)")
    else:
        said = translate("Reasons", "(This habit prefers {rival}, but looking ahead does not.)")
    return reason.saying(said.fill(rival=move_name(decision.view.public, rival)))


def _by_habit_followed(decision: Decision, move: Move, worse: list[Move]) -> Reason | None:
    """The reason of a habit that no move follows better, though later ones choose another."""
    view, course = decision.view, course_of(decision.view.public.rules)
    for part in map(course.first, range(len(course.habits) - 1, 0, -1)):
        reason = part.case_for(view, move, decision.moves, worse)
        if reason and not _preferred_by_habit(decision, move, reason):
            return reason.saying(cost_of(view, move))
    return None


def _are_alike(view: SeatView, one: Move, other: Move) -> bool:
    return view.distinct_moves[one] == view.distinct_moves[other]


def _by_part_of_course(decision: Decision, move: Move, worse: Move | None = None) -> Reason | None:
    """The reason of the first habits, where they prefer the move to the course's."""
    view, course = decision.view, course_of(decision.view.public.rules)
    usual = decision.by_habit
    for part in map(course.first, range(1, len(course.habits))):
        picks = part.picks(view, decision.moves)
        if move not in picks or not all(part.decider(view, move, each) for each in usual):
            continue
        case = part.case_for(view, move, decision.moves, usual)
        if reason := part.advice(view, move, worse) if case and worse else case:
            return reason.saying(cost_of(view, move))
    return None


def _without_habit(
    decision: Decision,
    better: Move,
    worse: Move,
    cancel: CancelToken | None,
    usual: Move | None = None,
) -> Reason:
    """`usual` is the habits' move, to be named in place of the worse one."""
    view = decision.view
    if Action.YIELD in (better, worse):
        return who_opens(view, better)
    if better is Action.DRAW and view.public.rules.scores_in_play:
        return _why_draw(decision)
    if solved := why_solved(view, better, worse, cancel):
        return solved
    rival = usual or worse
    reason = coach_family(view.public.rules).revised(decision, better, rival, None, cancel)
    if not reason:
        reason = by_looking_ahead(decision, better, rival)
        reason = with_read(reason, decision, better, rival, cancel)
    return replace(reason, line=line_to_show(view, better))


def _why_draw(decision: Decision) -> Reason:
    """Why to draw where the habits say to play. No line can follow a tile that nobody knows."""
    view = decision.view
    plays = tuple(each for each in decision.ratings if isinstance(each.move, Play))
    among_tiles = replace(decision, ratings=plays)  # A score that is a fault is no comfort.
    play = max(filter(among_tiles.is_right, view.plays), key=partial(points_of, view))
    points = points_of(view, play)
    if not points and view.public.rules.free_draws == ANY:
        cause = translate("Reasons", "Draws are unlimited, and each tile is another way to score.")
        return Reason(cause)
    if not points:
        cause = translate("Reasons", "Expert finds it by looking ahead. You keep your turn.")
        return Reason(cause, explains=False)
    cause = translate(
        "Reasons",
        "It gives you more to choose from, and {tile} can still score {points} afterwards.",
    )
    return Reason(cause.fill(tile=play.tile, points=points), tiles=frozenset([play.tile]))
