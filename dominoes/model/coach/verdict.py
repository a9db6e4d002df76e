"""A review in three sentences: how well the subject played, how the tiles ran, and one habit."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, narrowed
from dominoes.model.coach.luck import Luck
from dominoes.model.coach.naming import joined
from dominoes.model.coach.review import GradedStep, ReviewedStep
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import choose_move
from dominoes.model.jack.yielding import should_yield
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.rules import ANY

Hinted = Collection[tuple[int, int]]  # The round and the index of each position that had a hint.


@dataclass(frozen=True)
class Verdict:
    scorecard: Scorecard
    luck_rank: float | None = None  # From 0, the worst tiles, to 1.
    has_faults: bool = True
    hints: int = 0  # The decisions that are left out for that.
    has_unlimited_draws: bool = False
    has_won: bool | None = None  # None until the match is over.

    @classmethod
    def of(cls, reviewed_steps: Sequence[ReviewedStep], hinted: Hinted = ()) -> Self:
        made = [each for each in reviewed_steps if each.decision]
        ends = [each for each in reviewed_steps[-1:] if each.step.winner is not None]
        return cls(
            scorecard_of(made, hinted),
            Luck.sum(each.luck for each in reviewed_steps).rank,
            any(each.decision.grade.is_fault for each in made if each.decision),
            len(made) - len(list(unaided(made, hinted))),
            any(each.step.state.public.rules.free_draws == ANY for each in made),
            bool(ends[0].chance) if ends else None,
        )

    @property
    def skill(self) -> Phrase:
        level = self.scorecard.level
        if level and self.hints:
            played = translate("Verdict", "Hints aside, you played like {level}.", "a level’s name")
        elif level:
            played = translate("Verdict", "You played like {level}.", "the name of a level")
        elif self.scorecard.is_enough_to_judge:
            return translate(
                "Verdict", "This match does not tell the levels apart, so yours is unclear."
            )
        elif self.hints:
            return translate("Verdict", "Too few choices without a hint to tell your level.")
        else:
            return translate("Verdict", "Too few hard choices to tell your level.")
        return played.fill(level=level.label)

    @property
    def luck(self) -> Phrase | None:
        if self.luck_rank is None:
            return None
        tenths = min(max(round(10 * self.luck_rank), 1), 9)
        if tenths == 5:
            return translate("Verdict", "About average tiles.")
        said = translate("Verdict", "Better tiles than %n match(es) in 10.", "", tenths)
        if tenths < 5:
            luckier = 10 - tenths
            said = translate("Verdict", "Worse tiles than %n match(es) in 10.", "", luckier)
        if abs(tenths - 5) < 2 or self.has_won is not (tenths < 5):
            return said
        limit = translate("Verdict", "That counts deals and draws, not how guesses turned out.")
        return joined(said, limit)  # The result went against the tiles.

    @property
    def habit(self) -> Phrase | None:
        """The habit to mend. None if the faults have no topic, or there is too little to go by."""
        topic = self.scorecard.habit
        if topic is Topic.FREE_DRAWS and self.has_unlimited_draws:
            return translate(
                "Verdict", "Take the boneyard before you play, unless an opponent is nearly out."
            )
        if topic:
            return topic.habit
        if self.has_faults or not self.scorecard.level:
            return None
        return translate("Verdict", "No habit to mend: the coach found no clear fault.")


def unaided(graded: Iterable[GradedStep], hinted: Hinted) -> Iterator[GradedStep]:
    return (each for each in graded if (each.step.round_number, each.step.index) not in hinted)


def scorecard_of(graded: Iterable[GradedStep], hinted: Hinted = ()) -> Scorecard:
    """Sum up one seat's decisions. A hinted one counts neither for it nor for the levels."""
    decisions, loss = 0, 0.0
    grades: list[Grade] = []
    levels: dict[Level, float] = dict.fromkeys(Level, 0.0)
    topics: dict[Topic, float] = defaultdict(float)
    left_boneyard: set[tuple[Level, int]] = set()
    for each in unaided(graded, hinted):
        decision = each.decision
        if not decision or not _counts(decision):
            continue
        decisions, loss = decisions + decision.tests_skill, loss + decision.cost
        grades.append(decision.grade)
        if each.topic:
            topics[each.topic] += decision.cost
        # Expert's choice is the coach's best, give or take noise that is never charged.
        for level in (Level.EASY, Level.MEDIUM, Level.HARD):
            shares, key = choices_of(level, decision), (level, each.step.round_number)
            cost = sum(share * decision.cost_of(move) for move, share in shares.items())
            leaving = _cost_of_leaving(decision) if Action.DRAW not in shares else 0.0
            levels[level] += max(cost - leaving, 0.0) if key in left_boneyard else cost
            if leaving:
                left_boneyard.add(key)
    best = grades.count(Grade.BEST)
    return Scorecard(decisions, loss, levels, dict(topics), METHOD, len(grades), best)


def _counts(decision: Decision) -> bool:
    """Whether the decision counts. Taking the whole boneyard is only one decision."""
    public = decision.view.public
    goes_on = public.rules.free_draws == ANY and public.just_drew and decision.played is Action.DRAW
    return len(decision.options) > 1 and not (goes_on and not decision.cost)


def choices_of(level: Level, decision: Decision) -> dict[Move, float]:
    """How often the level would make each move."""
    if level is not Level.EASY or should_yield(decision.view):
        return {choose_move(level, narrowed(decision.view, decision.moves)): 1.0}
    plays = [move for move in decision.moves if isinstance(move, Play)]
    ends = Counter(play.tile for play in plays)
    return {play: 1 / len(ends) / ends[play.tile] for play in plays}


def _cost_of_leaving(decision: Decision) -> float:
    """What even the best tile gives away against an unlimited draw."""
    if decision.view.public.rules.free_draws != ANY or decision.ratings[0].move is not Action.DRAW:
        return 0.0
    return decision.cost_of(decision.ratings[1].move)
