"""Shows the exercises of a lesson or of the drills one by one, and judges each answer."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.move_words import lesson_link
from dominoes.controller.learn.exercise_sets import ExerciseSet
from dominoes.controller.learn.exercise_words import ExerciseWords
from dominoes.controller.table.play_out import PlayOut
from dominoes.controller.table.snapshots import Aids, Snapshots
from dominoes.controller.words.names import Names
from dominoes.model.coach.topics import Topic
from dominoes.model.errors import IllegalMoveError
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.players import against
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.learning import Attempt, ExerciseText
from dominoes.viewdata.snapshot import Snapshot

_COUNTED = (Topic.COUNTING, Topic.BLOCKING)  # Their reasons light tiles that give no move away.


class ExerciseController(QObject):
    """Records the first answer. A wrong one is played out, and a second lights the best move."""

    posed = Signal(Snapshot, ExerciseText)
    table_changed = Signal(Snapshot)
    refused = Signal(str)
    lesson_wanted = Signal(str)
    finished = Signal()

    _set: ExerciseSet
    _exercise: Exercise
    _table: Snapshot  # What a play-out returns to.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._snapshots, self._words = Snapshots(self), ExerciseWords(self)
        self._snapshots.aids = Aids(sort_hand=True, preview_count=False)  # Counting is the task.
        self.play_out = PlayOut(self)
        self.play_out.stepped.connect(self._show_table)
        self._index = 0
        self._results: dict[int, bool] = {}
        self._mistakes: list[Move] = []
        self._after_answer = ""
        self._solved = self._concluded = False

    def begin(self, exercises: ExerciseSet) -> None:
        self._set, self._results = exercises, {}
        self._pose_from(exercises.first)

    def go_on(self) -> None:
        if not self._concluded:
            self._pose_from(self._index + 1)
        elif following := self._set.next_lesson():
            self.lesson_wanted.emit(following)
        else:
            self.finished.emit()

    def ask_again(self) -> None:
        self._solved = self._concluded = False
        text = self._text(self.tr("What is your best move?"), self._background, self._clues)
        self._pose(self._snapshot(self._exercise.state), text)

    def restate(self) -> None:
        """Pose the same exercise, or the same ending, in a new language."""
        (self._conclude if self._concluded else self.ask_again)()

    def answer(self, move: Move) -> None:
        if self.play_out.shown:
            self.play_out.stop()
            self._show_table()
        elif refusal := self._refusal(move):
            self.refused.emit(refusal)
        else:
            right = self._solved = self._exercise.decision.is_right(move)
            if self._index not in self._results:
                self._results[self._index] = right
                self._after_answer = self._set.record(self._index, self._exercise, right)
            (self._praise if right else self._fault)(move)

    @property
    def _background(self) -> str:
        return self._set.background(self._index)

    @property
    def _clues(self) -> str:
        return self._words.clues(self._exercise.decision.view, self._names)

    @property
    def _names(self) -> Names:
        return Names(self._view(self._exercise.state), LEARNER)

    def _praise(self, move: Move) -> None:
        exercise = self._exercise
        if self._mistakes:
            exercise = exercise.avoiding(self._mistakes[-1])
        self._explain(exercise, move, self._after(move))

    def _fault(self, move: Move) -> None:
        exercise = self._exercise
        self._mistakes.append(move)
        table, after = self._snapshot(exercise.state), exercise.answered(move)
        turns = self._view(after).match.turns[len(exercise.state.public.turns) :]
        if self._mistakes[1:]:
            prompt = self.tr("The better move is lit. Try it.")
            table = replace(table, hint=exercise.decision.best, news="", prompt=prompt)
            self._explain(exercise, move, table)
        else:
            reason = exercise.reason(move)
            if reason and reason.topic in _COUNTED and reason.is_visible:
                prompt = self.tr("Count the lit tiles and your own, and try again.")
                counted = reason.tiles.difference(table.hand)
                table = replace(table, lit=counted, news="", prompt=prompt)
            outcome = self._words.consequences(exercise.state.public, turns, after, self._names)
            words = outcome, self._background, self._clues, self._after_answer
            text = self._text(self.tr("Not quite. Try again."), *words)
            self._pose(table, replace(text, grade=exercise.decision.grade_of(move)))
        self.play_out.start(self._steps([turn.move for turn in turns]))
        self.play_out.step()

    def _explain(self, exercise: Exercise, move: Move, table: Snapshot) -> None:
        reason = exercise.reason(move)
        headline, *why = self._words.verdict(exercise, move, reason, self._names)
        remark = self._set.remark(self._index)
        topic = reason.topic if reason and self._set.is_drill else None
        text = replace(
            self._text(headline, remark, *why, self._after_answer),
            grade=exercise.decision.grade_of(move),
            solved=self._solved,
            lesson=lesson_link(topic),
        )
        self._pose(replace(table, lit=reason.tiles) if reason else table, text)

    def _pose(self, table: Snapshot, text: ExerciseText) -> None:
        self.play_out.stop()
        self._table = table
        self.posed.emit(table, text)

    def _show_table(self) -> None:
        self.table_changed.emit(self.play_out.shown or self._table)

    def _pose_from(self, first: int) -> None:
        for index in range(first, len(self._set.keys)):
            if exercise := self._set.exercise(index):
                self._index, self._exercise, self._mistakes = index, exercise, []
                self.ask_again()
                return
        if self._results:
            self._conclude()
        else:
            self.finished.emit()

    def _conclude(self) -> None:
        self._concluded = True
        exercises, results = self._set, self._results
        headline = self.tr("{right} of {tried} right at the first try.")
        text = replace(
            self._text(headline.format(right=sum(results.values()), tried=len(results))),
            position="",
            paragraphs=exercises.closing_words(),
            onward=self.tr("&Next lesson") if exercises.next_lesson() else self.tr("&Finish"),
            solved=True,
        )
        self._pose(replace(_at_rest(self._table), hint=None, lit=frozenset(), prompt=""), text)

    def _refusal(self, move: Move) -> str:
        if self._solved or self._concluded:
            return self.tr("This one is done.")
        try:
            self._exercise.decision.view.check(move)
        except IllegalMoveError as error:
            return self._names.sentence(error.reason)
        rated = move in self._exercise.decision.moves
        return "" if rated else self.tr("Here the question is which tile to play.")

    def _text(self, headline: str, *paragraphs: str) -> ExerciseText:
        exercises, index = self._set, self._index
        return ExerciseText(
            self.tr("Drills") if exercises.is_drill else self.tr("Lesson"),
            exercises.title(),
            exercises.position(index),
            tuple(map(self._attempt_at, range(len(exercises.keys)))),
            headline,
            tuple(filter(None, paragraphs)),
            self.tr("&Next") if index in self._results else self.tr("&Skip"),
        )

    def _attempt_at(self, index: int) -> Attempt:
        if index in self._results:
            return Attempt.SOLVED if self._results[index] else Attempt.MISSED
        if index == self._index and not self._concluded:
            return Attempt.CURRENT
        return Attempt.SOLVED if self._set.was_solved(index) else Attempt.OPEN

    def _steps(self, moves: list[Move]) -> list[Snapshot]:
        """The tables that play these moves out. Draws are one step with what follows them."""
        steps = self._snapshots.imagined(self._view(self._exercise.state), moves)
        pairs = zip(steps, moves, strict=False)
        kept = (step for step, move in pairs if move is not Action.DRAW or step is steps[-1])
        return [_at_rest(self._bare(step)) for step in kept]

    def _after(self, move: Move) -> Snapshot:
        """The table after a right answer: its tile is laid, but nothing is drawn or turned up."""
        state = self._exercise.state
        if not isinstance(move, Play):
            return replace(self._snapshot(state), hint=move, choices=(move,), prompt="")
        (laid,) = map(self._bare, self._snapshots.imagined(self._view(state), [move]))
        return replace(_at_rest(laid), marked=(LEARNER, move.tile), prompt="")

    def _view(self, state: Round) -> SeatedView:
        players = against(Level.EXPERT, state.public.rules.seats)
        key = self._set.keys[self._index]
        return SeatedView.of(
            SeatedMatch(Match((state,), Dealer(key)), players, slot=key, is_saved=False)
        )

    def _snapshot(self, state: Round) -> Snapshot:
        snapshot = self._bare(self._snapshots.of(self._view(state)))
        moves = self._exercise.decision.moves
        choices = tuple(move for move in snapshot.choices if move in moves)
        prompt = snapshot.prompt if choices == snapshot.choices else self.tr("Play a raised tile.")
        return replace(snapshot, choices=choices, prompt=prompt)

    def _bare(self, snapshot: Snapshot) -> Snapshot:
        """The table without what belongs to a match: its rounds, its goal and its levels."""
        partner = self._exercise.state.public.rules.partner_of(LEARNER)
        seats = tuple(
            replace(card, role=self.tr("Partner") if seat == partner else "")
            for seat, card in enumerate(snapshot.seats)
        )
        notes = replace(snapshot.notes, sheet=())
        snapshot = replace(snapshot, subtitle="", goal="", seats=seats, notes=notes)
        return replace(snapshot, preselects=False, drawn=None, arranges=False)


def _at_rest(snapshot: Snapshot) -> Snapshot:
    seats = tuple(replace(card, turn="") for card in snapshot.seats)
    return replace(snapshot, seats=seats, to_move=None, choices=())
