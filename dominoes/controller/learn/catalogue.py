"""List the guided rounds, the lessons and the drills, with the player's progress in each."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from dominoes.controller.learn.exercise_sets import DRILLS_AT_A_TIME
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.preferences import Preferences
from dominoes.controller.words.wording import translated
from dominoes.model.learn.lessons import COURSES, Lesson, retired_and_finished
from dominoes.model.learn.progress import Progress
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN, RuleSet
from dominoes.viewdata.learning import Attempt, Catalogue, LessonLine, Suggestion


class LessonCatalogue(QObject):
    changed = Signal(Catalogue)

    def __init__(self, tracker: ProgressTracker, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._tracker, self._preferences = tracker, preferences
        tracker.changed.connect(self.publish)
        preferences.changed.connect(self.publish)

    def publish(self) -> None:
        progress = self._tracker.progress
        guides = {line.name: line for line in self._guides()}
        courses = {
            game: [guides[game.name], *(self._line(lesson, progress) for lesson in lessons)]
            for game, lessons in COURSES.items()
        }
        self.changed.emit(
            Catalogue(
                {self._heading(game, lines[1:]): lines for game, lines in courses.items()},
                *self._next(courses, progress),
                self._drills(progress, self._tracker.clock.today()),
                self._footnote(progress),
            )
        )

    def _heading(self, game: RuleSet, lessons: list[LessonLine]) -> str:
        done, label = sum(line.is_done for line in lessons), translated(game.label)
        text = self.tr("{game}: {done} of {total} lessons done") if done else "{game}"
        return text.format(game=label, done=done, total=len(lessons))

    def _next(
        self, courses: dict[RuleSet, list[LessonLine]], progress: Progress
    ) -> tuple[str, Suggestion]:
        """The first line that is not done, in the course last worked on or else in the first."""
        latest = progress.solved[-1:]
        current = [g for g in COURSES if any(any(each.marks(latest)) for each in COURSES[g])]
        is_new = not progress.solved and not any(lines[0].is_done for lines in courses.values())
        for game in (*current, *courses):
            lines = courses[game]
            is_begun = any(Attempt.SOLVED in line.marks for line in lines)
            for number, line in enumerate(lines):
                if line.is_done or (is_begun and not number):  # Past the guided round by now.
                    continue
                subject = self.tr("Start here") if is_new else self.tr("Up next")
                if number:
                    subject = self.tr("Up next: {game}, lesson {number} of {total}").format(
                        game=translated(game.label), number=number, total=len(lines) - 1
                    )
                start = self.tr("Continue") if Attempt.SOLVED in line.marks else self.tr("Start")
                return line.name, Suggestion(subject, line.title, line.text, start)
        text = self.tr("Choose any of them to play it again.")
        return "", Suggestion(self.tr("Lessons"), self.tr("You have done them all"), text, "")

    def _footnote(self, progress: Progress) -> str:
        titles = [translated(title) for title in retired_and_finished(progress.solved)]
        text = self.tr("You also finished, in an earlier version: {lessons}.")
        return text.format(lessons="; ".join(titles)) if titles else ""

    def _guides(self) -> list[LessonLine]:
        words = {
            DRAW.name: (
                self.tr("Your first round"),
                self.tr("Never played? Learn the rules at the table, in about two minutes."),
            ),
            FIVES.name: (
                self.tr("A guided round of Fives"),
                self.tr("The count, the spinner and free draws."),
            ),
            PARTNERS.name: (
                self.tr("A guided round of Partners"),
                self.tr("Two against two, passing, and what a pass tells."),
            ),
            TRAIN.name: (
                self.tr("A guided round of Mexican Train"),
                self.tr("Your own train, markers and doubles."),
            ),
        }
        done = {game for game, finished in self._preferences.settings.guides.items() if finished}
        return [
            LessonLine(game, title, text, (), game in done, self.tr("Done") if game in done else "")
            for game, (title, text) in words.items()
        ]

    def _line(self, lesson: Lesson, progress: Progress) -> LessonLine:
        solved = lesson.marks(progress.solved)
        status = self.tr("Positions solved: {solved} of {total}")
        status = status.format(solved=sum(solved), total=len(solved))
        title, text = translated(lesson.habit.name), translated(lesson.habit.sentence)
        marks = tuple(Attempt.SOLVED if each else Attempt.OPEN for each in solved)
        return LessonLine(lesson.name, title, text, marks, all(solved), status)

    def _drills(self, progress: Progress, today: date) -> Suggestion:
        due, mastered = len(progress.due(today)), len(progress.mastered)
        if due:
            headline, start = self.tr("%n drill(s) to practise", "", due), self.tr("Practise")
            text = self.tr(
                "A drill is a position where a habit would have saved you a mistake. Find a good "
                "move and it is done. Miss, and it returns another day."
            )
            if due > DRILLS_AT_A_TIME:
                start = self.tr("Practise the first {count}").format(count=DRILLS_AT_A_TIME)
        elif progress.drills:
            days = min(drill.days_to_wait(today) for drill in progress.drills.values())
            headline, start = self.tr("Done for today"), self.tr("Practise anyway")
            text = self.tr("The next drill returns in %n day(s).", "", days)
            if days == 1:
                text = self.tr("The next drill returns tomorrow.")
        else:
            headline, start = self.tr("No drills are waiting"), ""
            text = self.tr(
                "Finish a match, and each mistake that a habit would have avoided becomes a drill "
                "here."
            )
        tally = self.tr("You have put %n mistake(s) right.", "", mastered) if mastered else ""
        return Suggestion(self.tr("Your mistakes"), headline, f"{text} {tally}".strip(), start)
