"""What the Learn window is told: plain values, already worded and judged."""

from dataclasses import dataclass

from dominoes.model.coach.grades import Grade


@dataclass(frozen=True)
class LessonLine:
    name: str  # A lesson's, or the game's for its guided round.
    title: str
    text: str
    solved: tuple[bool, ...]  # For each position. A guided round has none.
    is_done: bool
    status: str  # The same in words.


@dataclass(frozen=True)
class Syllabus:
    """Under each game's name, its guided round and its lessons."""

    sections: dict[str, list[LessonLine]]


@dataclass(frozen=True)
class DrillStatus:
    headline: str
    text: str
    start: str  # The label of the button that starts them. Empty if there are none.
    tally: str


@dataclass(frozen=True)
class ExerciseText:
    """The words beside an exercise: its question, the verdict on an answer, or how it all went."""

    title: str
    headline: str
    paragraphs: tuple[str, ...]
    onward: str  # The label of the button that leads on.
    grade: Grade | None = None  # The answer's.
    solved: bool = False  # So that going on is all that is left to do.
    lesson: str = ""  # Which teaches what this drill is about.
