"""The two sets of exercises, a lesson and the drills: their words, and how answers are saved."""

from PySide6.QtCore import QObject

from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import day_name, joined, translated
from dominoes.model.coach.blocks import block_compared
from dominoes.model.coach.explain import why_better
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.lessons import COURSES, Lesson
from dominoes.model.levels import Level
from dominoes.model.play.moves import Move
from dominoes.model.play.players import against
from dominoes.viewdata.learning import Attempt, Ending, Onward

DRILLS_AT_A_TIME = 10  # A few matches can leave dozens.


class ExerciseSet(QObject):
    """The exercises that are shown one after another, and the words around them."""

    keys: list[str]  # One for each exercise. An `index` is a place in this list.
    is_drill: bool
    has_clues = True  # Whether to say where the other seats were stuck.

    def kind(self) -> str:
        return self.tr("Drills") if self.is_drill else self.tr("Lesson")

    def title(self) -> str:
        raise NotImplementedError

    def exercise(self, index: int) -> Exercise | None:
        raise NotImplementedError

    def position(self, index: int) -> str:
        """Which exercise of how many this is, in words."""
        raise NotImplementedError

    def was_solved(self, index: int) -> bool:
        """Whether it was solved before this set was begun, and so is not asked."""
        return False

    def background(self, index: int) -> tuple[str, ...]:
        """What to say under the question."""
        raise NotImplementedError

    def reason(self, exercise: Exercise, better: Move, worse: Move) -> Reason:
        """Why the first move is better than the second."""
        raise NotImplementedError

    def record(self, index: int, exercise: Exercise, right: bool) -> str:
        """Note the first answer, and say what follows from it."""
        raise NotImplementedError

    def reminder(self, reason: Reason) -> str:
        """The habit that a wrong answer broke."""
        broken = translated(reason.topic.habit) if reason.topic else ""
        return f"{self.remark(reason)} {broken}".strip()

    def remark(self, reason: Reason) -> str:
        """Say so if an earlier lesson's habit overrules this one's."""
        return ""

    def ending(self, marks: tuple[Attempt, ...]) -> Ending:
        raise NotImplementedError


class LessonExercises(ExerciseSet):
    is_drill = False

    def __init__(self, lesson: Lesson, tracker: ProgressTracker) -> None:
        super().__init__()
        self.lesson, self._tracker, self._positions = lesson, tracker, lesson.positions()
        self.keys = [position.key for position in self._positions]
        self.has_clues = lesson.habit.topic is Topic.READING_DRAWS
        marks = lesson.marks(tracker.progress.solved)
        self._solved = [mark and not all(marks) for mark in marks]  # A finished one starts afresh.

    def title(self) -> str:
        return translated(self.lesson.habit.name)

    def exercise(self, index: int) -> Exercise:
        return self._positions[index].replayed()

    def position(self, index: int) -> str:
        return self.tr("Position {number} of {total}").format(
            number=index + 1, total=len(self.keys)
        )

    def was_solved(self, index: int) -> bool:
        return self._solved[index]

    def background(self, index: int) -> tuple[str, ...]:
        return self._rule(), translated(self.lesson.background)

    def reason(self, exercise: Exercise, better: Move, worse: Move) -> Reason:
        """Only the habits taught so far speak. Each position was chosen so that one does.

        A block is told as a block, unless the habit is about blocking.
        """
        view = exercise.decision.view
        reason = self.lesson.taught.advice(view, better, worse)
        assert reason is not None
        block = block_compared(view, better, worse)
        return block if block and reason.topic is not Topic.CLOSING else reason

    def record(self, index: int, exercise: Exercise, right: bool) -> str:
        if right:
            self._tracker.change(lambda progress: progress.with_solved(self.keys[index]))
        return ""

    def remark(self, reason: Reason) -> str:
        first = (each for each in self.lesson.overruled_by if each.topic is reason.topic)
        text = self.tr("Here “{lesson}” comes first.")
        return "".join(text.format(lesson=translated(habit.name)) for habit in first)

    def ending(self, marks: tuple[Attempt, ...]) -> Ending:
        lesson, following = self.lesson, self.following()
        game, course = translated(lesson.game.label), COURSES[lesson.game]
        missed = [str(at + 1) for at, mark in enumerate(marks) if mark is not Attempt.SOLVED]
        headline, steps = self.tr("Lesson complete"), {}
        paragraphs = [self._rule()]
        if missed:
            headline = self.tr("{right} of {total} right at the first try")
            headline = headline.format(right=len(marks) - len(missed), total=len(marks))
            if missed[1:]:
                text, retry = (
                    self.tr("Missed or skipped: positions {numbers}."),
                    self.tr("Retry them"),
                )
            else:
                text, retry = self.tr("Missed or skipped: position {numbers}."), self.tr("Retry it")
            paragraphs.append(text.format(numbers=joined(missed)))
            steps[Onward.RETRY] = retry
        if following:
            text = self.tr("Next lesson: {lesson}").format(lesson=translated(following.habit.name))
            if not missed:  # The main button cannot wrap a long title.
                paragraphs.append(text)
                text = self.tr("Next lesson")
            steps[Onward.LESSON] = text
        elif not missed:
            text = self.tr("That is the whole {game} course. Now try it in a match.")
            paragraphs.append(text.format(game=game))
        steps[Onward.PLAY] = self.tr("Play {game}").format(game=game)
        steps[Onward.LIST] = self.tr("All lessons")
        subject = self.tr("{game}, lesson {number} of {total}: {lesson}").format(
            game=game, number=lesson.number, total=len(course), lesson=self.title()
        )
        return Ending(self.kind(), subject, marks, headline, tuple(paragraphs), steps)

    def following(self) -> Lesson | None:
        """The course's next unfinished lesson, or else one that was left behind."""
        course, at = COURSES[self.lesson.game], self.lesson.number
        others = course[at:] + course[: at - 1]
        return next((e for e in others if not all(e.marks(self._tracker.progress.solved))), None)

    def _rule(self) -> str:
        """The habit, and where it stands among those taught so far."""
        lesson, said = self.lesson, []
        above, below = lesson.overruled_by, lesson.overrules
        if lesson.has_exception and above[1:]:
            said.append(self.tr("The earlier habits still come first."))
        elif lesson.has_exception:
            text = self.tr("“{lesson}” still comes first.")
            said.append(text.format(lesson=translated(above[0].name)))
        if below[1:] and not above:
            said.append(self.tr("This comes before the earlier habits."))
        elif below and lesson.habit.topic is not Topic.FREE_DRAWS:  # Its sentence says when.
            text = self.tr("This comes before “{lesson}”.")
            said.append(text.format(lesson=translated(below[0].name)))
        return " ".join((translated(lesson.habit.sentence), *said))


class DrillExercises(ExerciseSet):
    """The drills that are due. With none due, the others, whose schedule then stays as it is."""

    is_drill = True

    def __init__(self, tracker: ProgressTracker, first_game: str) -> None:
        super().__init__()
        self._tracker, self._drills = tracker, tracker.progress.drills
        self._due = tracker.progress.due(tracker.clock.today(), first_game)
        self.keys = (self._due or list(self._drills))[:DRILLS_AT_A_TIME]

    def exercise(self, index: int) -> Exercise | None:
        return self._tracker.exercise_of(self.keys[index])

    def title(self) -> str:
        return self.tr("Your mistakes")

    def position(self, index: int) -> str:
        return self.tr("Drill {number} of {total}").format(number=index + 1, total=len(self.keys))

    def background(self, index: int) -> tuple[str, ...]:
        drill = self._drills[self.keys[index]]
        text = self.tr("You faced this on {day}, in round {round} of a match.")
        return (text.format(day=day_name(drill.played_on), round=drill.round),)

    def reason(self, exercise: Exercise, better: Move, worse: Move) -> Reason:
        return why_better(exercise.decision, worse, better)

    def ending(self, marks: tuple[Attempt, ...]) -> Ending:
        right, missed = marks.count(Attempt.SOLVED), marks.count(Attempt.MISSED)
        headline = self.tr("{right} of {total} right at the first try")
        headline = headline.format(right=right, total=right + missed)
        words = [self.tr("What you missed returns another day.")] if missed and self._due else []
        steps = {Onward.LIST: self.tr("Finish")}
        if waiting := len(self._tracker.progress.due(self._tracker.clock.today())):
            words.append(self.tr("%n drill(s) still to practise.", "", waiting))
            steps = {Onward.DRILLS: self.tr("Practise more")} | steps
        return Ending(self.kind(), self.title(), marks, headline, tuple(words), steps)

    def record(self, index: int, exercise: Exercise, right: bool) -> str:
        key, today = self.keys[index], self._tracker.clock.today()
        if not self._due:
            text = self.tr("In the match you chose {move}.")
        elif right:
            self._tracker.change(lambda progress: progress.with_mastered(key))
            text = self.tr("In the match you chose {move}. This drill is now done.")
        else:
            self._tracker.change(lambda progress: progress.with_miss(key, today))
            days = self._drills[key].missed(today).interval
            text = self.tr("In the match you chose {move}. This returns in %n day(s).", "", days)
            if days == 1:
                text = self.tr("In the match you chose {move}. This returns tomorrow.")
        public = exercise.state.public
        names = seat_names(against(Level.EXPERT, public.rules.seats))
        mistake = move_name(public, exercise.decision.played).naming(names.__getitem__)
        return text.format(move=translated(mistake))
