"""The four rule sets, as data."""

from dataclasses import dataclass, field
from enum import Enum, auto

from dominoes.model.errors import ImpossibleError, NotationError, excerpt
from dominoes.model.phrases import Phrase, translate

HAND_SIZE = 7
BONEYARD_SIZE = 14
MIN_TARGET, MAX_TARGET = 10, 1000
SCORING_STEP = 5


class Drawing(Enum):
    NEVER = auto()
    WHEN_STUCK = auto()
    BY_CHOICE = auto()


class Spinner(Enum):
    """When the first double's short sides take tiles."""

    NONE = auto()
    OPEN_AT_ONCE = auto()
    OPEN_AFTER_LONG_SIDES = auto()


class Settlement(Enum):
    """What a round's winner scores."""

    DIFFERENCE = auto()
    DIFFERENCE_ROUNDED_DOWN = auto()
    OTHER_HAND_TO_NEAREST = auto()


@dataclass(frozen=True)
class RuleSet:
    name: str
    label: Phrase = field(compare=False, repr=False)
    usual_target: int
    drawing: Drawing
    spinner: Spinner = Spinner.NONE
    settlement: Settlement = Settlement.DIFFERENCE
    always_forced_opening: bool = False

    @property
    def scores_in_play(self) -> bool:
        return self.spinner is not Spinner.NONE

    def unrounded_award(self, own_dots: int, other_dots: int) -> int:
        if self.settlement is Settlement.OTHER_HAND_TO_NEAREST:
            return other_dots
        return other_dots - own_dots

    def award(self, own_dots: int, other_dots: int) -> int:
        """The points for winning a round with these dots left in the two hands."""
        dots = self.unrounded_award(own_dots, other_dots)
        if self.settlement is Settlement.DIFFERENCE:
            return dots
        if self.settlement is Settlement.OTHER_HAND_TO_NEAREST:
            dots += SCORING_STEP // 2
        return dots - dots % SCORING_STEP


DRAW = RuleSet("draw", translate("Rules", "Draw"), 100, Drawing.WHEN_STUCK)
FIVES = RuleSet(
    "fives",
    translate("Rules", "Fives"),
    200,
    Drawing.BY_CHOICE,
    Spinner.OPEN_AT_ONCE,
    Settlement.DIFFERENCE_ROUNDED_DOWN,
    always_forced_opening=True,
)
FIVES_CLUB = RuleSet(
    "fives-club",
    translate("Rules", "All Fives (club rules)"),
    250,
    Drawing.WHEN_STUCK,
    Spinner.OPEN_AFTER_LONG_SIDES,
    Settlement.OTHER_HAND_TO_NEAREST,
)
BLOCK = RuleSet("block", translate("Rules", "Block"), 100, Drawing.NEVER)
RULE_SETS = {rules.name: rules for rules in (DRAW, FIVES, FIVES_CLUB, BLOCK)}


def parse_rules(name: str) -> RuleSet:
    if rules := RULE_SETS.get(name.strip().lower()):
        return rules
    reason = translate("Rules", "'{name}' is not a rule set: use one of {known}")
    raise NotationError(reason.fill(name=excerpt(name), known=", ".join(RULE_SETS)))


def check_target(target: int) -> None:
    if not MIN_TARGET <= target <= MAX_TARGET:
        reason = translate("Rules", "the target must be from {least} to {most}, not {target}")
        raise ImpossibleError(
            reason.fill(least=MIN_TARGET, most=MAX_TARGET, target=excerpt(target))
        )
