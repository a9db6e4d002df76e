"""What the Learn window offers: it lists the lessons and the drills, and starts them."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.controller.learn.series import DrillSeries, LessonSeries
from dominoes.controller.learn.tutor import Tutor
from dominoes.controller.preferences import Preferences
from dominoes.controller.words.wording import translated
from dominoes.model.learn.lessons import LESSONS, Lesson
from dominoes.model.learn.progress import Progress
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN
from dominoes.viewdata.learning import DrillStatus, LessonLine, Syllabus


class LessonCatalogue(QObject):
    lessons_changed = Signal(Syllabus)
    drills_changed = Signal(DrillStatus)

    def __init__(self, keeper: ProgressKeeper, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._preferences = keeper, preferences
        self.tutor = Tutor(self)
        keeper.changed.connect(self.publish)
        preferences.changed.connect(self.publish)

    def teach(self, name: str) -> None:
        self.tutor.begin(LessonSeries(LESSONS[name], self._keeper))

    def drill(self) -> None:
        self.tutor.begin(DrillSeries(self._keeper))

    def publish(self) -> None:
        progress = self._keeper.progress
        self.lessons_changed.emit(self._syllabus(progress))
        self.drills_changed.emit(self._drills(progress, self._keeper.clock.today()))

    def _syllabus(self, progress: Progress) -> Syllabus:
        guides, sections = self._guides(), {}
        for game in (DRAW, FIVES, PARTNERS, TRAIN):
            lessons = (lesson for lesson in LESSONS.values() if lesson.game is game)
            sections[translated(game.label)] = [
                *(guide for guide in guides if guide.name == game.name),
                *(self._line(lesson, progress) for lesson in lessons),
            ]
        return Syllabus(sections)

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
        return LessonLine(lesson.name, title, text, solved, all(solved), status)

    def _drills(self, progress: Progress, today: date) -> DrillStatus:
        due, mastered = len(progress.due(today)), len(progress.mastered)
        tally = self.tr("You have put %n mistake(s) right.", "", mastered) if mastered else ""
        if due:
            headline = self.tr("%n drill(s) to practise", "", due)
            text = self.tr(
                "A drill is a position where you made a mistake. Find a good move and it is done. "
                "Miss, and it returns another day."
            )
            return DrillStatus(headline, text, self.tr("&Start"), tally)
        if progress.drills:
            days = min(drill.days_to_wait(today) for drill in progress.drills.values())
            text = self.tr("The next drill returns in %n day(s).", "", days)
            return DrillStatus(self.tr("Done for today"), text, self.tr("Practise &Anyway"), tally)
        text = self.tr(
            "Finish a match, and every mistake that the coach finds in it becomes a drill here."
        )
        return DrillStatus(self.tr("No drills are waiting"), text, "", tally)
