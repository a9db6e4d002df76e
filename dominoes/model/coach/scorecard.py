"""How well a seat played: the few figures that a record keeps of its review."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level

# Raise it whenever a record would get other figures: with the search, its weights or the grading.
METHOD = 3
FEWEST_DECISIONS = 8
_LOSS_ENOUGH_TO_JUDGE = 0.5  # However few decisions gave this much away, they say something.
_LEAST_GAP = 0.02  # The positions do not tell apart two levels whose losses are closer.


@dataclass(frozen=True)
class Scorecard:
    """One seat's losses in a match. Each is a sum of chances of winning, so it may pass 1."""

    decisions: int = 0  # Those without a hint, in which a clear fault could be made.
    loss: float = 0.0
    level_losses: Mapping[Level, float] = field(default_factory=dict)  # On the same positions.
    topic_losses: Mapping[Topic, float] = field(default_factory=dict)  # Of the faults.
    method: int = 0  # The METHOD that made it. The first scorecards name none.
    choices: int = 0  # All those without a hint, however easy. Older scorecards have none.
    best_choices: int = 0  # Those among them that were graded best.

    @property
    def is_current(self) -> bool:
        """Whether today's method made it. Any other does not count until it is made again."""
        return self.method == METHOD

    @classmethod
    def total(cls, cards: Iterable["Scorecard"]) -> Self:
        """Several matches, judged as one."""
        decisions, loss = 0, 0.0
        levels: Counter[Level] = Counter()
        topics: Counter[Topic] = Counter()
        for card in cards:
            decisions, loss = decisions + card.decisions, loss + card.loss
            levels.update(card.level_losses)
            topics.update(card.topic_losses)
        return cls(decisions, loss, dict(levels), dict(topics), METHOD)

    @property
    def is_enough_to_judge(self) -> bool:
        return self.decisions >= FEWEST_DECISIONS or self.loss >= _LOSS_ENOUGH_TO_JUDGE

    @property
    def level(self) -> Level | None:
        """The level whose loss is nearest. None unless the positions tell it from the others.

        Of two neighbours that they do not tell apart, only the lower has been shown.
        """
        losses = self.level_losses
        if not self.is_enough_to_judge or max(losses.values(), default=0) < _LEAST_GAP:
            return None
        over = {level: round(self.loss - losses[level], 4) for level in Level if level in losses}
        # In one match Hard may lose more than Medium. Whoever lost more than both is not Hard.
        outdone = [level for level in over if over[level] > 0][1:]
        named = [level for level in over if level not in outdone]
        nearest = min((over[level] for level in named), key=abs)
        alike = [level for level in named if abs(over[level] - nearest) < _LEAST_GAP]
        if alike[0] is not Level.EXPERT and self._levels_are_out_of_order:
            return None
        return alike[0] if named.index(alike[-1]) - named.index(alike[0]) < 2 else None

    @property
    def _levels_are_out_of_order(self) -> bool:
        """Hard would have done no better than Easy, and the seat did not do far worse than Hard."""
        easy, hard = (self.level_losses.get(level, 0.0) for level in (Level.EASY, Level.HARD))
        return hard > easy - _LEAST_GAP and self.loss < 2 * hard

    @property
    def habit(self) -> Topic | None:
        """The habit that would have saved most."""
        return max(self.topic_losses, key=self.topic_losses.__getitem__, default=None)
