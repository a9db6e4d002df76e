"""A run of exercises: a lesson, or the drills. Each knows its words, and what an answer earns."""

from typing import Protocol

from PySide6.QtCore import QObject

from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import day_name, translated
from dominoes.model.coach.naming import move_name
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.lessons import FIRST_EXCEPTION, LESSONS, Lesson
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.viewdata.learning import ExerciseText

SITTING = 10  # Drills. A few matches can leave dozens.


class Series(Protocol):
    keys: list[str]
    first: int
    points_to_lessons: bool

    def exercise(self, place: int) -> Exercise | None: ...

    def title(self, place: int) -> str: ...

    def background(self, place: int) -> str: ...

    def record(self, place: int, exercise: Exercise, right: bool) -> str:
        """Note the first answer, and say what follows from it."""

    def remark(self, place: int) -> str:
        """To go before the reason."""

    def conclusion(self, right: int, tried: int) -> ExerciseText: ...

    def following(self) -> str:
        """The name of the lesson to offer next, if any."""


class LessonSeries(QObject):
    points_to_lessons = False

    def __init__(self, lesson: Lesson, keeper: ProgressKeeper) -> None:
        super().__init__()
        self._lesson, self._keeper, self._positions = lesson, keeper, lesson.positions()
        self.keys = [position.key for position in self._positions]
        marks = lesson.marks(keeper.progress.solved)
        self.first = 0 if all(marks) else marks.index(False)

    def exercise(self, place: int) -> Exercise:
        return self._positions[place].replayed()

    def title(self, place: int) -> str:
        return self.tr("{lesson}: {number} of {total}").format(
            lesson=translated(self._lesson.title), number=place + 1, total=len(self.keys)
        )

    def background(self, place: int) -> str:
        warning = self.tr("But look first: now and then, something else matters more.")
        explanation = translated(self._lesson.explanation)
        return f"{explanation}\n\n{warning}" if place >= FIRST_EXCEPTION else explanation

    def record(self, place: int, exercise: Exercise, right: bool) -> str:
        if right:
            self._keeper.change(lambda progress: progress.with_solved(self.keys[place]))
        return ""

    def remark(self, place: int) -> str:
        remark = self.tr("This time the usual move is wrong.")
        return remark if self._positions[place].is_exception else ""

    def conclusion(self, right: int, tried: int) -> ExerciseText:
        headline = self.tr("{right} of {tried} right at the first try.")
        paragraphs, onward = [translated(self._lesson.maxim)], self.tr("&Finish")
        if following := LESSONS.get(self.following()):
            text = self.tr("The next lesson is “{lesson}”.")
            paragraphs.append(text.format(lesson=translated(following.title)))
            onward = self.tr("&Next Lesson")
        title, headline = translated(self._lesson.title), headline.format(right=right, tried=tried)
        return ExerciseText(title, headline, tuple(paragraphs), onward, solved=True)

    def following(self) -> str:
        names, solved = list(LESSONS), set(self._keeper.progress.solved)
        place = names.index(self._lesson.name)
        others = (LESSONS[name] for name in names[place + 1 :] + names[:place])
        unsolved = (each for each in others if not all(each.marks(solved)))
        return next((each.name for each in unsolved), "")


class DrillSeries(QObject):
    """The drills that are due. With none due, the others, whose schedule then stays as it is."""

    points_to_lessons = True

    def __init__(self, keeper: ProgressKeeper) -> None:
        super().__init__()
        self._keeper, self._drills = keeper, keeper.progress.drills
        self._due = keeper.progress.due(keeper.clock.today())
        self.keys, self.first = self._due[:SITTING] or list(self._drills), 0

    def exercise(self, place: int) -> Exercise | None:
        return self._keeper.exercise_of(self.keys[place])

    def title(self, place: int) -> str:
        return self.tr("Drill {number} of {total}").format(number=place + 1, total=len(self.keys))

    def background(self, place: int) -> str:
        drill = self._drills[self.keys[place]]
        text = self.tr("You faced this on {day}, in round {round} of a match.")
        return text.format(day=day_name(drill.played_on), round=drill.round)

    def record(self, place: int, exercise: Exercise, right: bool) -> str:
        key, today = self.keys[place], self._keeper.clock.today()
        if not self._due:
            text = self.tr("In the match you chose {move}.")
        elif right:
            self._keeper.change(lambda progress: progress.with_mastered(key))
            text = self.tr("In the match you chose {move}. This drill is now done.")
        else:
            self._keeper.change(lambda progress: progress.with_miss(key, today))
            days = self._drills[key].missed(today).interval
            text = self.tr("In the match you chose {move}. This returns in %n day(s).", "", days)
        public = exercise.state.public
        names = seat_names(against(Level.EXPERT, public.rules.seats))
        mistake = move_name(public, exercise.decision.played).naming(names.__getitem__)
        return text.format(move=translated(mistake))

    def remark(self, place: int) -> str:
        return ""

    def conclusion(self, right: int, tried: int) -> ExerciseText:
        headline = self.tr("{right} of {tried} right at the first try.")
        headline = headline.format(right=right, tried=tried)
        return ExerciseText(self.tr("Drills"), headline, (), self.tr("&Finish"), solved=True)

    def following(self) -> str:
        return ""
