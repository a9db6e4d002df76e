"""The one value that says how a match is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any, Literal

from dominoes.model.errors import ImpossibleError, NotationError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules.house import ANY, Award, Block, HouseValue, Lead, written

SCORING_STEP = 5
SIDES = (0, 1)
HOUSE_RULES = ("free_draws", "hand", "reserve", "draw_one", "lead", "award", "block")
_TILES = 28
_TARGETS, _TARGETS_IN_ROUNDS = range(10, 1001), range(1, 51)
_USUAL_TARGET_IN_ROUNDS = 6


class Spinner(Enum):
    """When the first double's short sides take tiles."""

    NONE = auto()
    OPEN_AT_ONCE = auto()
    OPEN_AFTER_LONG_SIDES = auto()


class Rounding(Enum):
    """How a round's award becomes a multiple of five."""

    NONE = auto()
    DOWN = auto()
    NEAREST = auto()


@dataclass(frozen=True)
class RuleSet:
    """A game with its house rules. One that a record could not hold cannot be made.

    >>> from dominoes.model.rules import FIVES
    >>> rules = FIVES.with_house({"free_draws": 3, "hand": 7})
    >>> rules.free_draws, rules.house
    (3, {'free_draws': 3})
    """

    name: str
    label: Phrase = field(compare=False, repr=False)
    points_target: int
    seats: int = 2
    draws: bool = True
    spinner: Spinner = Spinner.NONE
    rounding: Rounding = Rounding.NONE

    free_draws: int | Literal["any"] = 0
    hand: int = 7
    reserve: int = 0
    draw_one: bool = False
    lead: Lead = Lead.WINNER
    award: Award = Award.DIFFERENCE
    block: Block = Block.SIDE

    def __post_init__(self) -> None:
        usual = _USUAL.setdefault(self.name, self)  # The first of a name defines the game.
        for name in (each.name for each in fields(self) if each.compare):
            if (value := getattr(self, name)) != getattr(usual, name):
                usual._house_value(name, value)

    @property
    def usual(self) -> "RuleSet":
        """This game without house rules."""
        return _USUAL[self.name]

    @property
    def house(self) -> dict[str, HouseValue]:
        """The house rules that differ from the usual ones."""
        values = {rule: getattr(self, rule) for rule in HOUSE_RULES}
        return {
            rule: value.value if isinstance(value, Enum) else value
            for rule, value in values.items()
            if value != getattr(self.usual, rule)
        }

    @property
    def house_choices(self) -> dict[str, tuple[HouseValue, ...]]:
        """The house rules that apply to this game, each with its values."""
        for_two, by_choice = self.seats == 2, self.usual.draws_by_choice
        awards = (
            (Award.DIFFERENCE, Award.OPPONENTS)
            if for_two
            else (Award.OPPONENTS, Award.ALL, Award.ONE)
        )
        choices: dict[str, tuple[bool, tuple[HouseValue, ...]]] = {
            "free_draws": (by_choice, (0, 3, ANY)),
            "hand": (for_two, (5, 7, 9)),
            "reserve": (self.draws, (0, 2)),
            "draw_one": (self.draws and not by_choice, (False, True)),
            "lead": (True, tuple(Lead)),
            "award": (True, awards),
            "block": (not for_two, tuple(Block)),
        }
        return {rule: values for rule, (applies, values) in choices.items() if applies}

    def with_house(self, house: Mapping[str, object]) -> "RuleSet":
        """Raises, naming the rule, for one that is unknown, out of place or of another value."""
        changes: dict[str, Any] = {}
        for given, value in house.items():
            rule = given.strip().lower()
            changes[rule] = self._house_value(rule, value)
        return replace(self, **changes)

    @property
    def scores_in_play(self) -> bool:
        return self.spinner is not Spinner.NONE

    @property
    def draws_by_choice(self) -> bool:
        return self.free_draws != 0

    @property
    def boneyard_size(self) -> int:
        """As dealt, with the reserve."""
        return _TILES - self.seats * self.hand

    @property
    def usual_target(self) -> int:
        return _USUAL_TARGET_IN_ROUNDS if self.award is Award.ONE else self.points_target

    @property
    def targets(self) -> range:
        return _TARGETS_IN_ROUNDS if self.award is Award.ONE else _TARGETS

    def check_target(self, target: int) -> None:
        if target not in self.targets:
            reason = translate("Rules", "the target must be from {least} to {most}, not {target}")
            least, most = self.targets[0], self.targets[-1]
            raise ImpossibleError(reason.fill(least=least, most=most, target=excerpt(target)))

    def side_of(self, seat: int) -> int:
        return seat % len(SIDES)

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, len(SIDES))

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats

    def others(self, seat: int) -> tuple[int, ...]:
        """The other seats, in the order that they play after this one."""
        return tuple(self.seat_after(seat, steps) for steps in range(1, self.seats))

    def partner_of(self, seat: int) -> int | None:
        return next((each for each in self.seats_of(self.side_of(seat)) if each != seat), None)

    def side_dots(self, dots: Sequence[int], side: int) -> int:
        return sum(dots[seat] for seat in self.seats_of(side))

    def block_winner(self, dots: Sequence[int]) -> int | None:
        """The seat that wins a blocked round with these dots in the hands, or None for a tie."""
        weigh = min if self.block is Block.HAND else sum
        weights = [weigh(dots[seat] for seat in self.seats_of(side)) for side in SIDES]
        if weights[0] == weights[1]:
            return None
        return min(self.seats_of(weights.index(min(weights))), key=dots.__getitem__)

    def unrounded_award(self, own_dots: int, other_dots: int) -> int:
        return {
            Award.DIFFERENCE: other_dots - own_dots,
            Award.OPPONENTS: other_dots,
            Award.ALL: other_dots + own_dots,
            Award.ONE: 1,
        }[self.award]

    def round_award(self, own_dots: int, other_dots: int) -> int:
        """The points for winning a round with these dots left on the two sides."""
        dots = self.unrounded_award(own_dots, other_dots)
        if self.rounding is Rounding.NONE:
            return dots
        if self.rounding is Rounding.NEAREST:
            dots += SCORING_STEP // 2
        return dots - dots % SCORING_STEP

    def _house_value(self, rule: str, given: object) -> HouseValue:
        values = self.house_choices.get(rule, ())
        value = given.strip().lower() if isinstance(given, str) else given
        for choice in values:
            if choice == value and isinstance(choice, bool) == isinstance(value, bool):
                return choice
        if values:
            reason = translate(
                "Rules", "the house rule '{rule}' must be one of {values}, not {value}"
            )
        elif rule in HOUSE_RULES:
            reason = translate("Rules", "the house rule '{rule}' does not apply to {game}")
        else:
            reason = translate("Rules", "'{rule}' is not a house rule: {game} has {rules}")
        raise NotationError(
            reason.fill(
                rule=excerpt(rule),
                game=self.label,
                rules=", ".join(self.house_choices),
                values=", ".join(map(written, values)),
                value=f"'{excerpt(given)}'" if isinstance(given, str) else excerpt(written(given)),
            )
        )


_USUAL: dict[str, RuleSet] = {}


def other_side(side: int) -> int:
    return SIDES[not side]
