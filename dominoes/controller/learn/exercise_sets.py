"""The two sets of exercises, a lesson and the drills: their words, and how answers are saved."""

from PySide6.QtCore import QObject

from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import day_name, translated
from dominoes.model.coach.naming import move_name
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.lessons import FIRST_EXCEPTION, LESSONS, Lesson
from dominoes.model.levels import Level
from dominoes.model.play.players import against

DRILLS_AT_A_TIME = 10  # A few matches can leave dozens.


class ExerciseSet(QObject):
    """The exercises that are shown one after another, and the words around them."""

    keys: list[str]  # One for each exercise. An `index` is a place in this list.
    first: int  # The index to start at.
    is_drill: bool

    def title(self) -> str:
        raise NotImplementedError

    def exercise(self, index: int) -> Exercise | None:
        raise NotImplementedError

    def position(self, index: int) -> str:
        """Which exercise of how many this is, in words."""
        raise NotImplementedError

    def was_solved(self, index: int) -> bool:
        """Whether it was solved before this set was begun."""
        return False

    def background(self, index: int) -> str:
        """What to say under the question."""
        raise NotImplementedError

    def record(self, index: int, exercise: Exercise, right: bool) -> str:
        """Note the first answer, and say what follows from it."""
        raise NotImplementedError

    def remark(self, index: int) -> str:
        """What to say before the reason."""
        return ""

    def closing_words(self) -> tuple[str, ...]:
        return ()

    def next_lesson(self) -> str:
        """The name of the lesson to offer next, if any."""
        return ""


class LessonExercises(ExerciseSet):
    is_drill = False

    def __init__(self, lesson: Lesson, tracker: ProgressTracker) -> None:
        super().__init__()
        self._lesson, self._tracker, self._positions = lesson, tracker, lesson.positions()
        self.keys = [position.key for position in self._positions]
        self._solved = lesson.marks(tracker.progress.solved)
        self.first = 0 if all(self._solved) else self._solved.index(False)

    def title(self) -> str:
        return translated(self._lesson.title)

    def exercise(self, index: int) -> Exercise:
        return self._positions[index].replayed()

    def position(self, index: int) -> str:
        return self.tr("Position {number} of {total}").format(
            number=index + 1, total=len(self.keys)
        )

    def was_solved(self, index: int) -> bool:
        return self._solved[index]

    def background(self, index: int) -> str:
        warning = self.tr("But look first: now and then, something else matters more.")
        explanation = translated(self._lesson.explanation)
        return f"{explanation}\n\n{warning}" if index >= FIRST_EXCEPTION else explanation

    def record(self, index: int, exercise: Exercise, right: bool) -> str:
        if right:
            self._tracker.change(lambda progress: progress.with_solved(self.keys[index]))
        return ""

    def remark(self, index: int) -> str:
        remark = self.tr("This time the usual move is wrong.")
        return remark if self._positions[index].is_exception else ""

    def closing_words(self) -> tuple[str, ...]:
        maxim, following = translated(self._lesson.maxim), LESSONS.get(self.next_lesson())
        text = self.tr("The next lesson is “{lesson}”.")
        return (maxim, text.format(lesson=translated(following.title))) if following else (maxim,)

    def next_lesson(self) -> str:
        names, solved = list(LESSONS), set(self._tracker.progress.solved)
        index = names.index(self._lesson.name)
        others = (LESSONS[name] for name in names[index + 1 :] + names[:index])
        unsolved = (each for each in others if not all(each.marks(solved)))
        return next((each.name for each in unsolved), "")


class DrillExercises(ExerciseSet):
    """The drills that are due. With none due, the others, whose schedule then stays as it is."""

    is_drill = True

    def __init__(self, tracker: ProgressTracker) -> None:
        super().__init__()
        self._tracker, self._drills = tracker, tracker.progress.drills
        self._due = tracker.progress.due(tracker.clock.today())
        self.keys, self.first = self._due[:DRILLS_AT_A_TIME] or list(self._drills), 0

    def exercise(self, index: int) -> Exercise | None:
        return self._tracker.exercise_of(self.keys[index])

    def title(self) -> str:
        return self.tr("Your mistakes")

    def position(self, index: int) -> str:
        return self.tr("Drill {number} of {total}").format(number=index + 1, total=len(self.keys))

    def background(self, index: int) -> str:
        drill = self._drills[self.keys[index]]
        text = self.tr("You faced this on {day}, in round {round} of a match.")
        return text.format(day=day_name(drill.played_on), round=drill.round)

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
        public = exercise.state.public
        names = seat_names(against(Level.EXPERT, public.rules.seats))
        mistake = move_name(public, exercise.decision.played).naming(names.__getitem__)
        return text.format(move=translated(mistake))
