"""The one value that says how a match is played."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Literal

from dominoes.model.errors import ImpossibleError, NotationError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.tiles import Placed, Tile, Tiles, full_set
from dominoes.model.rules.descriptor import HouseOption
from dominoes.model.rules.families import Family
from dominoes.model.rules.house import HOUSE_RULES
from dominoes.model.rules.values import Award, Block, HouseValue, Lead, Rounding, Spinner

SCORING_STEP = 5
_TARGETS, _TARGETS_IN_WINS = range(10, 1001), range(1, 51)
_USUAL_TARGET_IN_WINS = 6
_EARLY_BONUSES = {1: 100, 2: 75, 3: 50, 4: 25}  # By round.


@dataclass(frozen=True)
class RuleSet:
    """A game with its house rules. `with_house` makes one from another, and checks it.

    >>> from dominoes.model.rules import FIVES
    >>> rules = FIVES.with_house({"free_draws": 3, "players": 3, "hand": 5})
    >>> rules.seats, rules.house
    (3, {'players': 3, 'free_draws': 3})
    """

    # The game's own fields.
    name: str  # In records and on the command line. Its Help page has this name too.
    label: Phrase = field(compare=False, repr=False)
    blurb: Phrase = field(compare=False, repr=False)  # How it is won, in a line.
    picture: tuple[Placed, ...] = field(compare=False, repr=False)
    points_target: int
    usual_hand: Callable[[int, int], int] = field(compare=False, repr=False)  # By seats and set.
    family: Family = Family.LINE
    is_main: bool = field(default=False, compare=False, repr=False)  # The chooser leads with it.
    draws: bool = True
    spinner: Spinner = Spinner.NONE
    rounding: Rounding = Rounding.NONE

    # The fields that house rules set.
    seats: int = 2
    teams: bool = False
    highest: int = 6
    without_blank: bool = False
    free_draws: int | Literal["any"] = 0
    hand: int = 7
    reserve: int = 0
    draw_one: bool = False
    lead: Lead = Lead.WINNER
    award: Award = Award.DIFFERENCE
    block: Block = Block.SIDE
    capicua: int = 0
    chuchazo: int = 0
    pass_bonus: int = 0
    bonus_wins: bool = True
    early_rounds: bool = False
    love: bool = False
    chain: bool | Literal["first"] = False
    blank: int = 0

    def __post_init__(self) -> None:
        _USUAL.setdefault(self.name, self)  # The first of a name defines the game.

    @property
    def usual(self) -> "RuleSet":
        """This game without house rules."""
        return _USUAL[self.name]

    @property
    def house(self) -> dict[str, HouseValue]:
        """The house rules that differ from the usual ones."""
        usual = vars(self.usual) | {"hand": self.usual_hand(self.seats, self.highest)}
        return {
            name: value.value if isinstance(value, Enum) else value
            for name, rule in HOUSE_RULES.items()
            if (value := self.value_of(name)) != usual[rule.field]
        }

    @property
    def house_choices(self) -> dict[str, tuple[HouseOption, ...]]:
        """The house rules that still offer a choice, given the others, with their options."""
        choices = {
            name: tuple(o for o in rule.options_in(self.name) if not o.need or o.need.is_met(self))
            for name, rule in HOUSE_RULES.items()
        }
        return {name: options for name, options in choices.items() if options[1:]}

    def value_of(self, rule: str) -> HouseValue:
        value: HouseValue = getattr(self, HOUSE_RULES[rule].field)
        return value

    def with_house(self, house: Mapping[str, object]) -> "RuleSet":
        """These rules with more house rules. Raises, naming one that is unknown or ruled out."""
        named = {rule.strip().lower(): value for rule, value in house.items() if value is not None}
        given = self.house | named
        if unknown := [rule for rule in given if rule not in HOUSE_RULES]:
            reason = translate("Rules", "'{rule}' is not a house rule: {game} has {rules}")
            known = ", ".join(name for name, rule in HOUSE_RULES.items() if self.name in rule.games)
            raise NotationError(reason.fill(rule=excerpt(unknown[0]), game=self.label, rules=known))
        options = {rule: HOUSE_RULES[rule].option(value, self) for rule, value in given.items()}
        changes: dict[str, Any] = {HOUSE_RULES[r].field: each.value for r, each in options.items()}
        rules = replace(self.usual, **changes)
        if "hand" not in changes:
            rules = replace(rules, hand=self.usual_hand(rules.seats, rules.highest))
        for rule, option in options.items():
            if option.need and not option.need.is_met(rules):
                raise NotationError(option.need.refusal.fill(rule=rule))
        return rules

    def changed(self, rule: str, value: object) -> "RuleSet":
        """These rules with one house rule changed, dropping any that it rules out."""
        rules, wanted = self.usual, self.house | {rule: value}
        for name in filter(wanted.__contains__, HOUSE_RULES):
            with suppress(NotationError):
                rules = rules.with_house({name: wanted[name]})
        return rules

    @property
    def numbers(self) -> range:
        return range(self.highest + 1)

    @property
    def tiles(self) -> Tiles:
        tiles = full_set(self.highest)
        return tiles[1:] if self.without_blank else tiles

    def why_absent(self, tile: Tile) -> Phrase:
        """The reason to refuse a tile that is not among `tiles`."""
        if tile in full_set(self.highest):
            reason = translate("Deals", "{tile} is left out of the set")
        else:
            reason = translate("Deals", "{tile} is not in a set that ends at {last}")
        return reason.fill(tile=tile, last=self.tiles[-1])

    def engine(self, round_number: int) -> Tile:
        """The double that Mexican Train sets aside before that round's deal."""
        if round_number > len(self.numbers):
            reason = translate("Rules", "this set has engines for {most} rounds, not {number}")
            raise ImpossibleError(reason.fill(most=len(self.numbers), number=round_number))
        return Tile(self.numbers[-round_number], self.numbers[-round_number])

    def tiles_dealt(self, round_number: int) -> Tiles:
        """The tiles that go to the hands and the boneyard: the set, less any engine."""
        if not self.has_engine:
            return self.tiles
        engine = self.engine(round_number)
        return tuple(tile for tile in self.tiles if tile != engine)

    @property
    def boneyard_size(self) -> int:
        """How many tiles the boneyard is dealt, with the reserve."""
        return len(self.tiles_dealt(1)) - self.seats * self.hand

    @property
    def scores_in_play(self) -> bool:
        """Whether a play scores the count, which it does in every game with a spinner."""
        return self.has_spinner

    @property
    def has_spinner(self) -> bool:
        return self.spinner is not Spinner.NONE

    @property
    def draws_by_choice(self) -> bool:
        return self.free_draws != 0

    @property
    def lowest_wins(self) -> bool:
        return self.family.value.lowest_wins

    @property
    def target_in_rounds(self) -> bool:
        return self.family.value.target_in_rounds

    @property
    def has_engine(self) -> bool:
        return self.family.value.has_engine

    @property
    def has_markers(self) -> bool:
        return self.family.value.has_markers

    @property
    def round_number_matters(self) -> bool:
        """Whether a position is incomplete without the number of its round."""
        return self.early_rounds or self.has_engine or self.target_in_rounds

    @property
    def usual_target(self) -> int:
        if self.target_in_rounds:
            return len(self.numbers)
        return _USUAL_TARGET_IN_WINS if self.award is Award.ONE else self.points_target

    @property
    def targets(self) -> range:
        if self.target_in_rounds:
            return range(1, len(self.numbers) + 1)
        return _TARGETS_IN_WINS if self.award is Award.ONE else _TARGETS

    def check_target(self, target: int) -> None:
        if target not in self.targets:
            reason = translate("Rules", "the target must be from {least} to {most}, not {target}")
            least, most = self.targets[0], self.targets[-1]
            raise ImpossibleError(reason.fill(least=least, most=most, target=excerpt(target)))

    @property
    def sides(self) -> range:
        return range(2 if self.teams else self.seats)

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, len(self.sides))

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats

    def others(self, seat: int) -> tuple[int, ...]:
        """The other seats, in the order that they play after this one."""
        return tuple(self.seat_after(seat, steps) for steps in range(1, self.seats))

    def opponents(self, seat: int) -> tuple[int, ...]:
        return tuple(each for each in self.others(seat) if each != self.partner_of(seat))

    def partner_of(self, seat: int) -> int | None:
        return self.seat_after(seat, 2) if self.teams else None

    def side_dots(self, dots: Sequence[int], side: int) -> int:
        return sum(dots[seat] for seat in self.seats_of(side))

    def cost_of(self, tile: Tile) -> int:
        """What a tile left in a hand counts at the round's end."""
        return tile.dots or self.blank

    def compared_at_block(self, dots: Sequence[float], blocker: int) -> list[Sequence[int]]:
        """For each side, the seats whose dots decide a block. `blocker` laid the last tile."""
        if self.block is Block.BLOCKER:
            return [
                [seat] for seat in sorted((blocker, self.seat_after(blocker)), key=self.side_of)
            ]
        if self.block is Block.HAND:
            return [[min(self.seats_of(side), key=dots.__getitem__)] for side in self.sides]
        return [self.seats_of(side) for side in self.sides]

    def block_winner(self, dots: Sequence[int], blocker: int, leader: int) -> int | None:
        """The seat that wins a block, or None for a tie. `leader` laid the first tile."""
        compared = self.compared_at_block(dots, blocker)
        counts = [sum(dots[seat] for seat in seats) for seats in compared]
        if counts.count(min(counts)) > 1:
            return leader if self.block is Block.BLOCKER else None
        return min(compared[counts.index(min(counts))], key=dots.__getitem__)

    def unrounded_award(self, own_dots: int, other_dots: int) -> int:
        return {
            Award.DIFFERENCE: other_dots - own_dots,
            Award.OPPONENTS: other_dots,
            Award.ALL: other_dots + own_dots,
            Award.ONE: 1,
        }[self.award]

    def round_award(self, own_dots: int, other_dots: int) -> int:
        """The points for winning a round with these dots left on its side and on all others."""
        dots = max(self.unrounded_award(own_dots, other_dots), 0)
        if self.rounding is Rounding.NONE:
            return dots
        if self.rounding is Rounding.NEAREST:
            dots += SCORING_STEP // 2
        return dots - dots % SCORING_STEP

    def early_bonus(self, round_number: int) -> int:
        return _EARLY_BONUSES.get(round_number, 0) if self.early_rounds else 0


_USUAL: dict[str, RuleSet] = {}
