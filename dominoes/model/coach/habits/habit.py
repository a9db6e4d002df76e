"""A habit, and the course that some habits make together."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import Tile

# How well each legal move follows a habit: more is better. Of a move left out, it has no opinion.
Merits = Mapping[Move, int]


class Wording(NamedTuple):
    """A habit's `Reason`, before its sentences are filled with `values` and with `rival`."""

    cause: Phrase  # In at most 20 words. It follows "Play 6-4."
    contrast: Phrase  # It names the worse move as `rival`, and can stand alone.
    values: Mapping[str, object]
    tiles: Iterable[Tile] = ()


@dataclass(frozen=True)
class Habit:
    """A rule that a beginner can follow at a real table, by looking and counting."""

    topic: Topic  # Gives the habit's name and sentence, and stands for it in records.
    merits: Callable[[SeatView], Merits]
    wording: Callable[[SeatView, Move, Move], Wording]  # For a better move and a worse one.
    refines: "Habit | None" = None  # A simpler habit, which speaks wherever it is enough.

    @property
    def name(self) -> Phrase:
        return self.topic.label

    @property
    def sentence(self) -> Phrase:
        return self.topic.habit

    def best_of(self, view: SeatView, moves: Iterable[Move]) -> tuple[Move, ...]:
        """The moves to which this habit prefers none of the others."""
        merits, moves = self.merits(view), tuple(moves)
        best = max((merits[move] for move in moves if move in merits), default=0)
        return tuple(move for move in moves if merits.get(move, best) == best)

    def reason(self, view: SeatView, better: Move, worse: Move) -> Reason:
        """Say why the first move has more merit than the second."""
        cause, contrast, values, tiles = self.wording(view, better, worse)
        contrast = contrast.fill(rival=move_name(view.public, worse), **values)
        return Reason(cause.fill(**values), contrast, self.topic, frozenset(tiles))


def play_habit(
    topic: Topic,
    merit: Callable[[SeatView, Play], int | None],
    wording: Callable[[SeatView, Play, Play], Wording],
) -> Habit:
    """A habit that judges each play by itself, and has no opinion of other moves."""

    def merits(view: SeatView) -> Merits:
        return {play: value for play in view.plays if (value := merit(view, play)) is not None}

    def of_plays(view: SeatView, better: Move, worse: Move) -> Wording:
        assert isinstance(better, Play) and isinstance(worse, Play)
        return wording(view, better, worse)

    return Habit(topic, merits, of_plays)


@dataclass(frozen=True)
class Course:
    """A way to play: each habit in turn narrows the moves that those before it have left."""

    habits: tuple[Habit, ...]  # As they are taught: by what each adds to those before it.
    precedence: tuple[Habit, ...]  # As they are applied: each overrules those after it.

    def first(self, count: int) -> "Course":
        """The course of a pupil who has learnt only that many habits."""
        return self.only(self.habits[:count])

    def only(self, habits: Iterable[Habit]) -> "Course":
        kept = set(habits).__contains__
        return Course(tuple(filter(kept, self.habits)), tuple(filter(kept, self.precedence)))

    def picks(self, view: SeatView, among: Iterable[Move] | None = None) -> tuple[Move, ...]:
        """The legal moves that follow the habits best. Where none says otherwise, lay a tile."""
        moves = view.legal_moves if among is None else tuple(among)
        for habit in self.precedence:
            if moves[1:]:
                moves = habit.best_of(view, moves)
        return tuple(move for move in moves if isinstance(move, Play)) or moves

    def decider(self, view: SeatView, better: Move, worse: Move) -> Habit | None:
        """The habit by which the course prefers the first move. None if it does not prefer it."""
        for habit in self.precedence:
            if len(left := habit.best_of(view, (better, worse))) == 1:
                simpler = habit.refines
                is_enough = simpler and simpler.best_of(view, (better, worse)) == left
                return (simpler if is_enough else habit) if better in left else None
        return None

    def advice(self, view: SeatView, move: Move, rival: Move | None = None) -> Reason | None:
        """Why the course prefers the move to the rival, if it does.

        With no rival, it is the `case_for` the move.
        """
        if rival is None:
            return self.case_for(view, move)
        habit = self.decider(view, move, rival)
        return habit.reason(view, move, rival) if habit else None

    def case_for(
        self,
        view: SeatView,
        move: Move,
        among: Iterable[Move] | None = None,
        costly: Collection[Move] = (),
    ) -> Reason | None:
        """Why the course picks the move, if it does, in a cause that argues for no other move.

        It is the last habit to narrow the choice by which no legal move is better, and if
        possible one that rules out a `costly` move. Failing that, the cause names its rival.
        """
        moves = view.legal_moves if among is None else tuple(among)
        cases = []
        for habit in self.precedence:
            left, merits = habit.best_of(view, moves), habit.merits(view)
            if move not in left:
                return None
            if move in merits and (dropped := [each for each in moves if each not in left]):
                is_unbeaten = merits[move] == max(merits.values())
                cases.append((is_unbeaten, any(each in costly for each in dropped), habit, dropped))
            moves = left
        if not cases or move not in self.picks(view, moves):
            return None
        is_unbeaten, _, habit, dropped = max(reversed(cases), key=lambda case: case[:2])
        rival = self.only(set(self.habits) - {habit}).picks(view, dropped)[0]
        reason = habit.reason(view, move, rival)
        if is_unbeaten:
            return reason
        compared = translate("Habits", "Earlier habits tie it with {rival}. {cause}")
        name = move_name(view.public, rival)
        return replace(reason, cause=compared.fill(rival=name, cause=reason.cause))
