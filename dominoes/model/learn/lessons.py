"""The lessons: one for each habit of a course, with the positions that tools/ found for it."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from dominoes.assets import resource_path
from dominoes.model.coach.families import course_of
from dominoes.model.coach.habits.habit import Course, Habit
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import StoredExercise
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN, RuleSet

_POSITIONS = TypeAdapter(list[StoredExercise])
# The longest row never forbids a spare tile, nor every play on one's own train. And the search
# seldom agrees with keeping a double back.
_WITHOUT_EXCEPTION = (Topic.SPARE_TILES, Topic.MARKER, Topic.DOUBLES)


class Lesson(NamedTuple):
    game: RuleSet
    number: int  # Its place in the game's course, from 1.

    @property
    def taught(self) -> Course:
        """The habits of this lesson and of those before it."""
        return course_of(self.game).first(self.number)

    @property
    def habit(self) -> Habit:
        return self.taught.habits[-1]

    @property
    def name(self) -> str:
        return f"{self.game.name}-{self.habit.topic}"

    @property
    def background(self) -> Phrase:
        return _BACKGROUNDS[self.habit.topic]

    @property
    def overruled_by(self) -> tuple[Habit, ...]:
        """The habits of earlier lessons that come before this one at the table."""
        precedence = self.taught.precedence
        return precedence[: precedence.index(self.habit)]

    @property
    def overrules(self) -> tuple[Habit, ...]:
        return self.taught.precedence[len(self.overruled_by) + 1 :]

    @property
    def has_exception(self) -> bool:
        """Whether one of its positions is decided by an earlier habit, against this one."""
        return bool(self.overruled_by) and self.habit.topic not in _WITHOUT_EXCEPTION

    @property
    def path(self) -> Path:
        return resource_path("lessons", f"{self.name}.json")

    def positions(self) -> list[StoredExercise]:
        return _POSITIONS.validate_json(self.path.read_bytes())

    def marks(self, solved: Collection[str]) -> tuple[bool, ...]:
        """Whether each position is solved. What was earned in a release's lesson still counts."""
        editions, own = _replaced().get(self.name, []), _keys_of(self.name)
        if _is_any_finished(editions, solved):
            return (True,) * len(own)
        earned = {at for keys in (own, *editions) for at, key in enumerate(keys) if key in solved}
        return tuple(at in earned for at in range(len(own)))


@cache
def _keys_of(name: str) -> list[str]:
    return [position.key for position in LESSONS[name].positions()]


@cache
def _replaced() -> dict[str, list[list[str]]]:
    """For each lesson, the keys of its positions in each release that had others."""
    path = resource_path("lessons", "replaced.json")
    return TypeAdapter(dict[str, list[list[str]]]).validate_json(path.read_bytes())


def _is_any_finished(editions: list[list[str]], solved: Collection[str]) -> bool:
    return any(all(key in solved for key in keys) for keys in editions)


# What a beginner must know before the habit's sentence makes sense, and why it pays.
_BACKGROUNDS = {
    Topic.COUNTING: translate(
        "Lessons",
        "Each number is on seven tiles. Those that are neither on the table nor in your hand are "
        "unseen, and the next player needs one of them. Add the unseen tiles of the two ends that "
        "you would leave; a number at both counts once. If no tile at all is left for the ends, "
        "the round is blocked and the fewest dots win, so block only with the lighter hand.",
    ),
    Topic.HEAVY_TILES: translate(
        "Lessons",
        "A heavy tile has many dots. If you do not go out, the dots in your hand count against "
        "you.",
    ),
    Topic.NEXT_PLAY: translate(
        "Lessons",
        "Picture the ends after your move. Which of your tiles would fit next, and what number "
        "would it leave open? The fewer of that number are unseen, the better.",
    ),
    Topic.READING_DRAWS: translate(
        "Lessons", "A player who has to draw or pass holds none of the numbers that are open."
    ),
    Topic.FIVES_COUNT: translate(
        "Lessons",
        "The lit halves add up to the count, and a play that makes it 5, 10, 15 and so on scores "
        "that much.",
    ),
    Topic.FREE_DRAWS: translate(
        "Lessons",
        "You may draw even when a tile fits, and it is still your turn. The new tile may score, "
        "but it is one more to get rid of.",
    ),
    Topic.SAFE_COUNT: translate(
        "Lessons",
        "The count that you leave is the one that Jack plays on. Ask which tiles would turn it "
        "into 5, 10, 15 and so on, and whether you can see them. Here there are no free draws.",
    ),
    Topic.WHICH_END: translate(
        "Lessons",
        "Every play covers one number and opens another. Nobody draws in Partners, so if nothing "
        "fits on your next turn, you pass.",
    ),
    Topic.DOUBLES: translate(
        "Lessons",
        "Most tiles fit two numbers, but a double fits only one, so it is the easiest tile to be "
        "stuck with.",
    ),
    Topic.CLOSING: translate(
        "Lessons",
        "A play closes the round if no tile is left for either end. The side with fewer dots then "
        "wins. Count the dots that you would keep.",
    ),
    Topic.LONGEST_TRAIN: translate(
        "Lessons",
        "A row is tiles of your hand that can follow one another. Others cannot spoil it, as long "
        "as your train has no marker.",
    ),
    Topic.SPARE_TILES: translate(
        "Lessons",
        "Your own train will still be there next turn. A place for a spare tile, on the Mexican "
        "train or on one with a marker, may not.",
    ),
    Topic.COVERED_DOUBLE: translate(
        "Lessons",
        "After a double you play again, to cover it with another tile of its number.",
    ),
    Topic.MARKER: translate(
        "Lessons",
        "Your train gets a marker when you cannot play. While it is on, others may play there and "
        "spoil your row.",
    ),
}

COURSES = {
    game: [Lesson(game, index + 1) for index in range(len(course_of(game).habits))]
    for game in (DRAW, FIVES, PARTNERS, TRAIN)
}
LESSONS = {lesson.name: lesson for lessons in COURSES.values() for lesson in lessons}
TAUGHT = {lesson.habit.topic for lesson in LESSONS.values()}

# Released lessons whose ideas are in no course.
_RETIRED = {
    "spread": Topic.SPREAD.label,
    "blocking": Topic.BLOCKING.label,
    "partner": Topic.PARTNER.label,
    "partners-number": translate("Lessons", "Your partner’s number"),
    "covering": translate("Lessons", "Covering", "playing on the opponents' number"),
}


def retired_and_finished(solved: Collection[str]) -> list[Phrase]:
    """The titles of the lessons that the player finished, and that the courses have dropped."""
    return [_RETIRED[name] for name in _RETIRED if _is_any_finished(_replaced()[name], solved)]


def lessons_for(rules: RuleSet) -> list[Lesson]:
    """The lessons on the habits of a game: those of its own course, or of the one it borrows."""
    habits = set(course_of(rules).habits)
    lessons = next(COURSES[game] for game in COURSES if habits <= set(course_of(game).habits))
    return [lesson for lesson in lessons if lesson.habit in habits]


def lesson_on(topic: Topic, rules: RuleSet = DRAW) -> Lesson | None:
    """The topic's lesson, if it has one. Of several, the one in the course of those rules."""
    lessons = (*lessons_for(rules), *LESSONS.values())
    return next((lesson for lesson in lessons if lesson.habit.topic is topic), None)


def topic_to_study(rules: RuleSet, habit: Topic | None, solved: Collection[str]) -> Topic | None:
    """The topic whose lesson to offer: the habit's, or else the game's first unfinished one."""
    lessons = filter(None, (lesson_on(habit, rules) if habit else None, *lessons_for(rules)))
    return next((each.habit.topic for each in lessons if not all(each.marks(solved))), None)
