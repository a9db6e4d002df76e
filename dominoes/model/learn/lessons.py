"""A lesson for each topic: its explanation, and the positions that tools/find_lessons.py found."""

from pathlib import Path

from pydantic import TypeAdapter

from dominoes.assets import resource_path
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.schema import StoredExercise
from dominoes.model.phrases import translate

CLEAR_LEAD = 0.02  # In the chance of winning the match.
_POSITIONS = TypeAdapter(list[StoredExercise])

EXPLANATIONS = {
    Topic.HEAVY_TILES: translate(
        "Lessons",
        "When you lose a round, the dots left in your hand count against you. So play the tiles "
        "with many dots while you can, above all when your opponent is close to going out. "
        "These positions are from Block, the game in which nobody draws.",
    ),
    Topic.SPREAD: translate(
        "Lessons",
        "The more different numbers you hold, the more ends you can answer. Before you play, look "
        "at what would be left in your hand, and keep your last tile of a number if you can. "
        "These positions are from Block, the game in which nobody draws.",
    ),
    Topic.READING_DRAWS: translate(
        "Lessons",
        "A player who has to draw or pass holds none of the numbers that are open. Remember those "
        "numbers and leave them open again. Only a later draw can fill the gap.",
    ),
    Topic.DOUBLES: translate(
        "Lessons",
        "Most tiles fit two numbers, but a double fits only one, so it is the easiest tile to be "
        "stuck with. When its number is open, take the chance: it may not come again.",
    ),
    Topic.WHICH_END: translate(
        "Lessons",
        "Every play covers one number and opens another. Picture the ends after your move, and "
        "leave numbers that you hold, so that you can play again on your next turn.",
    ),
    Topic.COUNTING: translate(
        "Lessons",
        "Each number is on seven tiles. Count those on the table and in your hand: only the rest "
        "can be your opponent’s. Leave open a number that has few tiles still out, or none.",
    ),
    Topic.BLOCKING: translate(
        "Lessons",
        "When no tile left fits either end, the round is blocked, and the hand with fewer dots "
        "wins it. In Draw, the next player first has to take the whole boneyard. Block when your "
        "hand will be the lighter one, and keep the line open when it will not.",
    ),
    Topic.FIVES_COUNT: translate(
        "Lessons",
        "In Fives the ends of the line add up to the count, and a play that makes it 5, 10, 15 and "
        "so on scores that much. The table shows the sum as it stands. Take your points, and "
        "leave a count that is hard to score from.",
    ),
    Topic.FREE_DRAWS: translate(
        "Lessons",
        "In Fives you may draw even when a tile fits, and it is still your turn. A new tile may "
        "score where yours do not. But its dots count against you if your opponent goes out.",
    ),
    Topic.PARTNER: translate(
        "Lessons",
        "Your partner sits opposite, and you win or lose together. To lead a number is to put it "
        "at an end. A partner who leads one usually holds more of it, so keep it open or bring it "
        "back. Cover the numbers that your partner has passed on.",
    ),
}


def lesson_path(topic: Topic) -> Path:
    return resource_path("lessons", f"{topic}.json")


def positions_of(topic: Topic) -> list[StoredExercise]:
    """The easiest first."""
    return _POSITIONS.validate_json(lesson_path(topic).read_bytes())


def teaches(exercise: Exercise, topic: Topic) -> bool:
    """Whether one move is clearly best, and beats each of the others for the lesson's reason."""
    decision = exercise.decision
    others = [option.move for option in decision.options[1:]]
    if any(decision.cost_of(move) < CLEAR_LEAD for move in others):
        return False
    reasons = map(exercise.reason, others)
    return all(reason and reason.topic is topic and reason.is_visible for reason in reasons)
