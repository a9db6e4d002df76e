"""List the guided rounds, the lessons and the drills, with the player's progress in each."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.preferences import Preferences
from dominoes.controller.words.wording import translated
from dominoes.model.learn.lessons import LESSONS, Lesson
from dominoes.model.learn.progress import Progress
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN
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
        sections = self._sections(progress)
        to_do = (line for lines in sections.values() for line in lines if not line.is_done)
        line, drills = next(to_do, None), self._drills(progress, self._tracker.clock.today())
        self.changed.emit(Catalogue(sections, line.name if line else "", self._next(line), drills))

    def _next(self, line: LessonLine | None) -> Suggestion:
        if line is None:
            text = self.tr("Choose any of them to play it again.")
            return Suggestion(self.tr("Lessons"), self.tr("You have done them all"), text, "")
        start = self.tr("Continue") if Attempt.SOLVED in line.marks else self.tr("Start")
        return Suggestion(self.tr("Up next"), line.title, line.text, start)

    def _sections(self, progress: Progress) -> dict[str, list[LessonLine]]:
        guides, sections = self._guides(), {}
        for game in (DRAW, FIVES, PARTNERS, TRAIN):
            lessons = (lesson for lesson in LESSONS.values() if lesson.game is game)
            sections[translated(game.label)] = [
                *(guide for guide in guides if guide.name == game.name),
                *(self._line(lesson, progress) for lesson in lessons),
            ]
        return sections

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
        title, text = translated(lesson.title), translated(lesson.maxim)
        marks = tuple(Attempt.SOLVED if each else Attempt.OPEN for each in solved)
        return LessonLine(lesson.name, title, text, marks, all(solved), status)

    def _drills(self, progress: Progress, today: date) -> Suggestion:
        due, mastered = len(progress.due(today)), len(progress.mastered)
        if due:
            headline, start = self.tr("%n drill(s) to practise", "", due), self.tr("Practise")
            text = self.tr(
                "A drill is a position where you made a mistake. Find a good move and it is done. "
                "Miss, and it returns another day."
            )
        elif progress.drills:
            days = min(drill.days_to_wait(today) for drill in progress.drills.values())
            headline, start = self.tr("Done for today"), self.tr("Practise anyway")
            text = self.tr("The next drill returns in %n day(s).", "", days)
        else:
            headline, start = self.tr("No drills are waiting"), ""
            text = self.tr(
                "Finish a match, and every mistake that the coach finds in it becomes a drill here."
            )
        tally = self.tr("You have put %n mistake(s) right.", "", mastered) if mastered else ""
        return Suggestion(self.tr("Your mistakes"), headline, f"{text} {tally}".strip(), start)
