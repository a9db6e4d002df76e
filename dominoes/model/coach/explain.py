"""Why the search prefers a move: the habit that agrees with it, or else that none does."""

from collections.abc import Sequence

from dominoes.model.coach.endings import finish, sure_way_out
from dominoes.model.coach.families import coach_family, course_of
from dominoes.model.coach.grading import Decision, seed_of
from dominoes.model.coach.opening import who_opens
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.solved import why_solved
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move
from dominoes.model.rules import ANY

NO_HABIT = translate("Reasons", "No habit explains it.", "a move")


def why_chosen(decision: Decision, move: Move, cancel: CancelToken | None = None) -> Reason:
    """Why a good move is good. A habit explains it only if the whole course picks it."""
    view, course = decision.view, course_of(decision.view.public.rules)
    if ending := finish(view, move) or sure_way_out(view, move):
        return ending
    others = [each.move for each in decision.options if not _are_alike(view, each.move, move)]
    worse = [each for each in others if decision.cost_of(each) > decision.loss_of(move)]
    picks = course.picks(view, decision.moves)
    # The habit that rules out a costly move says more than one that only breaks a tie.
    rivals = [each for each in worse if each not in picks] or [m for m in others if m not in picks]
    rival = course.picks(view, rivals)[0] if rivals and move in picks else None
    if rival and (reason := course.advice(view, move, rival)):
        return reason.saying(cost_of(view, move))
    return _without_habit(view, move, (worse or others)[0], cancel)


def why_better(
    decision: Decision, worse: Move, better: Move | None = None, cancel: CancelToken | None = None
) -> Reason:
    """What a move, by default the best, has over a worse one.

    A habit explains it only if following the course would have done better than the worse move.
    """
    view, course = decision.view, course_of(decision.view.public.rules)
    better = better or decision.best
    for ends in (finish, sure_way_out):
        if (ending := ends(view, better)) and not ends(view, worse):
            return ending
    picks = course.picks(view, decision.moves)
    helps = better in picks or all(decision.loss_of(m) < decision.loss_of(worse) for m in picks)
    if helps and (reason := course.advice(view, better, worse)):
        return reason.saying(cost_of(view, better))
    return _without_habit(view, better, worse, cancel)


def why_best(decision: Decision, cancel: CancelToken | None = None) -> Reason | None:
    """What the best move has over the one played, or over the others if it was played.

    A difference within the noise has no cause to give.
    """
    if decision.loss:
        return why_better(decision, decision.played, cancel=cancel) if decision.cost else None
    if len(decision.options) == 1 or decision.is_right(decision.options[1].move):
        return None
    return why_chosen(decision, decision.best, cancel)


def habit_missed(decision: Decision) -> Topic | None:
    """The habit that would have avoided this fault, and that `why_best` gives as its reason."""
    view, course = decision.view, course_of(decision.view.public.rules)
    best, played = decision.best, decision.played
    if not decision.grade.is_fault or not (habit := course.decider(view, best, played)):
        return None
    picks = course.picks(view, decision.moves)
    avoids = all(decision.is_right(m) and decision.loss_of(m) < decision.loss for m in picks)
    ends = any(ending(view, best) and not ending(view, played) for ending in (finish, sure_way_out))
    return habit.topic if avoids and not ends else None


def cost_of(view: SeatView, move: Move) -> Phrase | None:
    """The sentence on a draw that the move forces, or a marker that it leaves on."""
    return coach_family(view.public.rules).cost_of(view, move)


def _are_alike(view: SeatView, one: Move, other: Move) -> bool:
    return view.distinct_moves[one] == view.distinct_moves[other]


def _without_habit(view: SeatView, better: Move, worse: Move, cancel: CancelToken | None) -> Reason:
    if Action.YIELD in (better, worse):
        return who_opens(view, better)
    if better is Action.DRAW and view.public.rules.scores_in_play:
        return _why_draw(view)
    if solved := why_solved(view, better, worse, cancel):
        return solved
    line = _short(view, coach_family(view.public.rules).likely_line(view, better, seed_of(view)))
    return Reason(NO_HABIT, line=line).saying(cost_of(view, better))


def _why_draw(view: SeatView) -> Reason:
    """Why to draw where the habits say to play. No line can follow a tile that nobody knows."""
    table = view.public.table
    tile = max(view.hand, key=table.best_points)
    points = table.best_points(tile)
    if not points and view.public.rules.free_draws == ANY:
        cause = translate("Reasons", "Draws are unlimited, and each tile is another way to score.")
        return Reason(cause)
    if not points:
        return Reason(translate("Reasons", "No habit explains it, but you keep your turn."))
    cause = translate(
        "Reasons",
        "It gives you more to choose from, and {tile} can still score {points} afterwards.",
    )
    return Reason(cause.fill(tile=tile, points=points), tiles=frozenset([tile]))


def _short(view: SeatView, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The line as far as the mover's next turn. Its own draw, of an unknown tile, ends it."""
    public, others_moved = view.public, False
    for count, move in enumerate(moves):
        is_own = public.mover == view.seat
        if is_own and move is Action.DRAW:
            return tuple(moves[:count])
        if is_own and others_moved:
            return tuple(moves[: count + 1])
        public, others_moved = public.after(move), others_moved or not is_own
    return tuple(moves)
