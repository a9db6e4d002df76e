"""What the pages of lessons and drills are told: plain values, already worded and judged."""

from dataclasses import dataclass
from enum import Enum, auto

from dominoes.model.coach.grades import Grade
from dominoes.viewdata.review import LessonLink


class Attempt(Enum):
    """How the first answer to a position went, if there was one."""

    OPEN = auto()
    CURRENT = auto()
    SOLVED = auto()
    MISSED = auto()


@dataclass(frozen=True)
class LessonLine:
    name: str  # A lesson's, or the game's for its guided round.
    title: str
    text: str
    marks: tuple[Attempt, ...]  # For each position. A guided round has none.
    is_done: bool
    status: str  # The marks in words.


@dataclass(frozen=True)
class Suggestion:
    """Something to do now: the next lesson, or the drills."""

    subject: str
    headline: str
    text: str
    start: str  # The label of the button that starts it. Empty if there is nothing to start.


@dataclass(frozen=True)
class Catalogue:
    sections: dict[str, list[LessonLine]]  # Under each course's heading.
    next_lesson: str  # The name of the line to take next, if one is not done.
    up_next: Suggestion
    drills: Suggestion
    footnote: str  # On finished lessons that are in no course any more.


@dataclass(frozen=True)
class ExerciseText:
    """The words beside an exercise: its question, or the verdict on an answer."""

    kind: str  # A lesson, the drills or a puzzle, in one word.
    title: str
    position: str  # Which one of how many, or a puzzle's date.
    marks: tuple[Attempt, ...]
    headline: str
    paragraphs: tuple[str, ...]
    onward: str  # The label of the button that leads on.
    grade: Grade | None = None  # The answer's.
    solved: bool = False  # Going on is all that is left to do.
    failed: bool = False  # The main button tries again, and that is all that is left to do.
    can_go_on: bool = True  # Whether the main button would do anything.
    lesson: LessonLink | None = None  # It teaches what this drill is about.


class Onward(Enum):
    """Where the card at the end of a lesson can lead."""

    RETRY = auto()
    LESSON = auto()
    DRILLS = auto()
    PLAY = auto()
    LIST = auto()


@dataclass(frozen=True)
class Ending:
    """How a lesson or a sitting of drills went, and what to do next."""

    kind: str
    subject: str
    marks: tuple[Attempt, ...]
    headline: str
    paragraphs: tuple[str, ...]
    steps: dict[Onward, str]  # With their labels. The first is the main button's.
