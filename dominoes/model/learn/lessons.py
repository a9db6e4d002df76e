"""The lessons: what each says, and the positions that tools/find_lessons.py found for it."""

from collections.abc import Collection
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from dominoes.assets import resource_path
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import StoredExercise
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules import DRAW, FIVES, PARTNERS, RuleSet

FIRST_EXCEPTION = 2  # The positions before this one follow the maxim.


class Position(StoredExercise):
    is_exception: bool = False  # The lesson's maxim points at the move to avoid.


_POSITIONS = TypeAdapter(list[Position])


class Lesson(NamedTuple):
    name: str  # The lesson on a topic has the topic's.
    game: RuleSet
    title: Phrase
    maxim: Phrase
    explanation: Phrase

    @property
    def path(self) -> Path:
        return resource_path("lessons", f"{self.name}.json")

    def positions(self) -> list[Position]:
        return _POSITIONS.validate_json(self.path.read_bytes())

    def marks(self, solved: Collection[str]) -> tuple[bool, ...]:
        """Whether each position is solved. What was earned in a release's lesson still counts."""
        replaced = [key in solved for key in _replaced_keys().get(self.name, ())]
        was_finished = bool(replaced) and all(replaced)
        pairs = zip_longest((key in solved for key in _keys_of(self.name)), replaced)
        return tuple(was_finished or any(pair) for pair in pairs)


@cache
def _keys_of(name: str) -> list[str]:
    return [position.key for position in LESSONS[name].positions()]


@cache
def _replaced_keys() -> dict[str, list[str]]:
    path = resource_path("lessons", "replaced.json")
    return TypeAdapter(dict[str, list[str]]).validate_json(path.read_bytes())


def _on(topic: Topic, game: RuleSet, explanation: Phrase) -> Lesson:
    return Lesson(topic.value, game, topic.label, topic.habit, explanation)


_IN_ORDER = (
    _on(
        Topic.HEAVY_TILES,
        DRAW,
        translate(
            "Lessons",
            "When you lose a round, Jack scores the dots left in your hand. So play the tiles "
            "with many dots while you can, above all when he is close to going out.",
        ),
    ),
    _on(
        Topic.SPREAD,
        DRAW,
        translate(
            "Lessons",
            "The more different numbers you hold, the more ends you can answer. Look at what "
            "would be left in your hand, and keep your last tile of a number if you can.",
        ),
    ),
    _on(
        Topic.READING_DRAWS,
        DRAW,
        translate(
            "Lessons",
            "A player who has to draw holds none of the numbers that are open. Remember those "
            "numbers, and leave them open again.",
        ),
    ),
    _on(
        Topic.DOUBLES,
        DRAW,
        translate(
            "Lessons",
            "Most tiles fit two numbers, but a double fits only one, so it is the easiest tile to "
            "be stuck with. When its number is open, take the chance.",
        ),
    ),
    _on(
        Topic.WHICH_END,
        DRAW,
        translate(
            "Lessons",
            "Every play covers one number and opens another. Picture the ends after your move, "
            "and leave numbers that you hold, so that you can play again on your next turn.",
        ),
    ),
    _on(
        Topic.COUNTING,
        DRAW,
        translate(
            "Lessons",
            "Each number is on seven tiles. Count those on the table and in your hand: only the "
            "rest can be Jack’s. Leave open a number that has few tiles still out, or none.",
        ),
    ),
    _on(
        Topic.BLOCKING,
        DRAW,
        translate(
            "Lessons",
            "When no tile left fits either end, the round is blocked, and the hand with fewer "
            "dots wins. Jack must first draw the whole boneyard, so he ends up with every tile "
            "that you cannot see. Block when your hand will be the lighter, and only then.",
        ),
    ),
    _on(
        Topic.FIVES_COUNT,
        FIVES,
        translate(
            "Lessons",
            "The lit halves add up to the count, and a play that makes it 5, 10, 15 and so on "
            "scores that much. Take your points, unless they give Jack more in reply.",
        ),
    ),
    _on(
        Topic.FREE_DRAWS,
        FIVES,
        translate(
            "Lessons",
            "You may draw even when a tile fits, and it is still your turn. When none of your "
            "tiles scores, a new one may. But it is one more to get rid of before you can go out.",
        ),
    ),
    _on(
        Topic.PARTNER,
        PARTNERS,
        translate(
            "Lessons",
            "Your partner sits opposite, and you win or lose together. Nobody draws, so a player "
            "who passes on a number never gets one. Keep such numbers away from your partner.",
        ),
    ),
    Lesson(
        "partners-number",
        PARTNERS,
        translate("Lessons", "Your partner’s number"),
        translate("Lessons", "Keep open the number that your partner has led."),
        translate(
            "Lessons",
            "To lead a number is to put it at an end. A partner who leads one usually holds more "
            "of it, so leave it open, or bring it back.",
        ),
    ),
    Lesson(
        "covering",
        PARTNERS,
        translate("Lessons", "Covering", "playing on the opponents' number"),
        translate("Lessons", "Cover the numbers that the other side has led."),
        translate(
            "Lessons",
            "Your opponents lead the numbers that they hold most of. Play on those numbers and do "
            "not put them out again, above all against a player who is close to going out.",
        ),
    ),
    Lesson(
        "closing",
        PARTNERS,
        translate("Lessons", "When to close", "to block the round"),
        translate("Lessons", "Close the round when your side holds fewer dots."),
        translate(
            "Lessons",
            "The last tile of a number can close the round: both ends show that number, and "
            "nobody can play. The side with fewer dots wins, so weigh your own hand and see who "
            "has the most tiles left.",
        ),
    ),
)
LESSONS = {lesson.name: lesson for lesson in _IN_ORDER}


def topic_to_study(rules: RuleSet, habit: Topic | None, solved: Collection[str]) -> Topic | None:
    """The topic whose lesson to offer: the habit's, or else the game's first unfinished one."""
    taught = [topic for topic in Topic if topic in LESSONS]
    of_game = (topic for topic in taught if LESSONS[topic].game.name == rules.name)
    topics = (topic for topic in (habit, *of_game) if topic in taught)
    return next((topic for topic in topics if not all(LESSONS[topic].marks(solved))), None)
