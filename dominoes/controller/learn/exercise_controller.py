"""Shows the exercises of a lesson or of the drills one by one, and judges each answer."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.move_words import lesson_link
from dominoes.controller.learn.exercise_sets import ExerciseSet
from dominoes.controller.learn.exercise_words import ExerciseWords
from dominoes.controller.learn.poser import Poser
from dominoes.controller.table.play_out import PlayOut
from dominoes.controller.table.snapshots import Aids, Snapshots
from dominoes.controller.words.names import Names
from dominoes.model.coach.grades import Grade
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
from dominoes.model.rules import RuleSet
from dominoes.viewdata.learning import Attempt, Ending, ExerciseText
from dominoes.viewdata.snapshot import Snapshot


class ExerciseController(Poser):
    """Records the first answer. A wrong one is told what it gave up, a second the best move."""

    concluded = Signal(Ending)
    emptied = Signal()  # The drills have run out, with none answered.

    _set: ExerciseSet
    _exercise: Exercise
    _table: Snapshot  # What a play-out returns to.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._snapshots, self._words = Snapshots(self), ExerciseWords(self)
        self.play_out = PlayOut(self)
        self.play_out.stepped.connect(self._show_table)
        self._index = 0
        self._to_ask: list[int] = []
        self._results: dict[int, bool] = {}
        self._mistakes: list[Move] = []
        self._after_answer = ""
        self._solved = self._concluded = False

    def begin(self, exercises: ExerciseSet) -> None:
        self._set, self._results = exercises, {}
        # Adding up the ends is the task, so it is not done for the player.
        self._snapshots.aids = Aids(sort_hand=True, preview_count=False, count_unseen=True)
        self.retry()

    def retry(self) -> None:
        """Ask every exercise that is not solved yet."""
        self._results = {index: True for index, right in self._results.items() if right}
        self._to_ask = [
            index
            for index in range(len(self._set.keys))
            if index not in self._results and not self._set.was_solved(index)
        ]
        self.go_on()

    def go_on(self) -> None:
        while self._to_ask:
            index = self._to_ask.pop(0)
            if exercise := self._set.exercise(index):
                self._index, self._exercise, self._mistakes = index, exercise, []
                self.take_back()
                return
        if self._results or not self._set.is_drill:
            self._conclude()
        else:
            self.emptied.emit()

    def take_back(self) -> None:
        self._solved = self._concluded = False
        background = self._set.background(self._index)
        text = self._text(self.tr("What is your best move?"), *background, self._clues)
        self._pose(self._snapshot(self._exercise.state), text)

    def restate(self) -> None:
        """Pose the same exercise, or the same ending, in a new language."""
        (self._conclude if self._concluded else self.take_back)()

    def answer(self, move: Move) -> None:
        if self.play_out.shown:
            self.hurry()
        elif refusal := self._refusal(move):
            self.refused.emit(refusal)
        else:
            right = self._solved = self._exercise.is_right(move)
            if self._index not in self._results:
                self._results[self._index] = right
                self._after_answer = self._set.record(self._index, self._exercise, right)
            (self._praise if right else self._fault)(move)

    def hurry(self) -> None:
        if self.play_out.shown:
            self.stop()
            self._show_table()

    def stop(self) -> None:
        self.play_out.stop()

    @property
    def rules(self) -> RuleSet:
        return self._exercise.state.public.rules

    @property
    def _clues(self) -> str:
        view = self._exercise.decision.view
        return self._words.clues(view, self._names) if self._set.has_clues else ""

    @property
    def _names(self) -> Names:
        return Names(self._view(self._exercise.state), LEARNER)

    def _praise(self, move: Move) -> None:
        exercise = self._exercise
        if not exercise.decision.is_right(move):
            words = self._words.by_habit(exercise, move, self._names)
            text = replace(self._text(*words), grade=Grade.GOOD, solved=True)
            self._pose(self._after(move), text)
            return
        if self._mistakes:
            exercise = exercise.avoiding(self._mistakes[-1])
        self._explain(exercise, move, self._after(move))

    def _fault(self, move: Move) -> None:
        """Say what the move gave up, and show it on the table, with any replies that punish it."""
        exercise, state = self._exercise, self._exercise.state
        self._mistakes.append(move)
        table, after = self._snapshot(state), exercise.refutation(move)
        if self._mistakes[1:]:
            prompt = self.tr("The better move is lit. Try it.")
            table = replace(table, hint=exercise.decision.best, news="", prompt=prompt)
            self._explain(exercise, move, table)
            return
        reason = self._set.reason(exercise, *exercise.contrast(move))
        words = (
            self._words.given_up(exercise, move, reason, self._names),
            self._words.replies(state, after, self._names) if after else "",
            self._set.reminder(reason),
            self._clues,
            self._after_answer,
        )
        text = self._text(self.tr("Not quite. Try another move."), *words)
        self._pose(table, replace(text, grade=exercise.decision.grade_of(move)))
        moves = after.public.moves[len(state.public.moves) :] if after else (move,)
        self.play_out.start(self._steps(moves) if isinstance(move, Play) else ())

    def _explain(self, exercise: Exercise, move: Move, table: Snapshot) -> None:
        reason = self._set.reason(exercise, *exercise.contrast(move))
        headline, *why = self._words.verdict(exercise, move, reason, self._names)
        topic = reason.topic if self._set.is_drill else None
        text = replace(
            self._text(headline, self._set.remark(reason), *why, self._after_answer),
            grade=exercise.decision.grade_of(move),
            solved=self._solved,
            lesson=lesson_link(topic),
        )
        self._pose(replace(table, lit=reason.tiles), text)

    def _pose(self, table: Snapshot, text: ExerciseText) -> None:
        self.play_out.stop()
        self._table = table
        self.posed.emit(table, text)

    def _show_table(self) -> None:
        self.table_changed.emit(self.play_out.shown or self._table)

    def _conclude(self) -> None:
        self._concluded = True
        self.concluded.emit(self._set.ending(self._marks()))

    def _refusal(self, move: Move) -> str:
        if self._solved:
            return self.tr("This one is done.")
        try:
            self._exercise.decision.view.check(move)
        except IllegalMoveError as error:
            return self._names.sentence(error.reason)
        rated = move in self._exercise.decision.moves
        return "" if rated else self.tr("Here the question is which tile to play.")

    def _text(self, headline: str, *paragraphs: str) -> ExerciseText:
        exercises, index = self._set, self._index
        is_done = self._solved or self._results.get(index)
        return ExerciseText(
            exercises.kind(),
            exercises.title(),
            exercises.position(index),
            self._marks(),
            headline,
            tuple(filter(None, paragraphs)),
            self.tr("&Next") if is_done else self.tr("&Skip"),
        )

    def _marks(self) -> tuple[Attempt, ...]:
        return tuple(map(self._attempt_at, range(len(self._set.keys))))

    def _attempt_at(self, index: int) -> Attempt:
        if index in self._results:
            return Attempt.SOLVED if self._results[index] else Attempt.MISSED
        if index == self._index and not self._concluded:
            return Attempt.CURRENT
        return Attempt.SOLVED if self._set.was_solved(index) else Attempt.OPEN

    def _steps(self, moves: Sequence[Move]) -> list[Snapshot]:
        """The tables that play these moves out. Draws are one step with what follows them."""
        steps = self._snapshots.imagined(self._view(self._exercise.state), moves)
        pairs = zip(steps, moves, strict=False)
        kept = (step for step, move in pairs if move is not Action.DRAW or step is steps[-1])
        return [_at_rest(self._bare(step)) for step in kept]

    def _after(self, move: Move) -> Snapshot:
        """The table after a right answer: its tile is laid, but nothing is drawn or turned up."""
        state = self._exercise.state
        if not isinstance(move, Play):
            return replace(self._snapshot(state), hint=move, choices=(move,), news="", prompt="")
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
        partner = self.rules.partner_of(LEARNER)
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
