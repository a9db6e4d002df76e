"""What the Learn window is told: plain values, already worded and judged."""

from dataclasses import dataclass

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.topics import Topic


@dataclass(frozen=True)
class LessonLine:
    topic: Topic
    title: str
    text: str
    solved: tuple[bool, ...]  # For each position.
    status: str  # The same in words.


@dataclass(frozen=True)
class DrillStock:
    headline: str
    text: str
    start: str  # The label of the button that starts them. Empty if there are none.
    tally: str


@dataclass(frozen=True)
class Posing:
    """The words beside an exercise: its question, or the verdict on an answer."""

    title: str
    headline: str
    paragraphs: tuple[str, ...]
    onward: str  # The label of the button that leads on.
    grade: Grade | None = None  # The answer's.
    solved: bool = False
    lesson: Topic | None = None  # Which teaches what this drill is about.
