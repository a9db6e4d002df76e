"""Deals, and where a match gets them."""

import hashlib
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from dominoes.model.errors import DominoesError, ImpossibleError
from dominoes.model.phrases import translate
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.rules import DRAW, RuleSet

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that are misread when copied by eye.


@dataclass(frozen=True)
class Deal:
    hands: tuple[Tiles, ...]
    boneyard: Tiles

    @classmethod
    def of(cls, tiles: Tiles, rules: RuleSet) -> Self:
        """The tiles dealt in that order: a hand to each seat, and the rest to the boneyard."""
        starts = range(0, rules.seats * rules.hand, rules.hand)
        return cls(tuple(tiles[at : at + rules.hand] for at in starts), tiles[starts.stop :])

    @property
    def tiles(self) -> Tiles:
        return sum((*self.hands, self.boneyard), ())

    def check(self, rules: RuleSet, round_number: int = 1) -> None:
        """Raise ImpossibleError unless these rules could have dealt it."""
        if len(self.hands) != rules.seats:
            reason = translate("Deals", "'hands' must be {seats} lists of tiles, not {size}")
            with suppress(DominoesError):  # Unless the game cannot be played by so many.
                rules.with_house({"players": len(self.hands)})
                reason = translate(
                    "Deals",
                    "'hands' must be {seats} lists of tiles, not {size}, "
                    "unless 'house' sets 'players' to {size} (in 'version' 2)",
                )
            raise ImpossibleError(reason.fill(seats=rules.seats, size=len(self.hands)))
        for seat, hand in enumerate(self.hands):
            if len(hand) != rules.hand:
                reason = translate("Deals", "seat {seat} must be dealt {due} tiles, not {size}")
                raise ImpossibleError(reason.fill(seat=seat, due=rules.hand, size=len(hand)))
        if len(self.boneyard) != rules.boneyard_size:
            n = rules.boneyard_size
            reason = translate("Deals", "the boneyard must hold %n tile(s), not {size}", "", n)
            raise ImpossibleError(reason.fill(size=len(self.boneyard)))
        tiles, due = self.tiles, rules.tiles_dealt(round_number)
        if set(tiles) == set(due):
            return
        tile = next((tile for tile in tiles if tile not in due), None)
        if tile is None:
            tile, _ = Counter(tiles).most_common(1)[0]
            reason = translate("Deals", "{tile} is dealt more than once")
        elif tile in rules.tiles:
            reason = translate("Deals", "{tile} is this round's engine, which is not dealt")
        else:
            reason = rules.why_absent(tile)
        raise ImpossibleError(reason.fill(tile=tile))

    def swapped(self, steps: int = 1) -> Self:
        """The deal in which each seat has a later seat's hand. The order of play is unchanged."""
        return replace(self, hands=self.hands[steps:] + self.hands[:steps])


def seeded_deal(seed: str, round_number: int, rules: RuleSet = DRAW) -> Deal:
    def digest(tile: Tile) -> bytes:
        return hashlib.sha256(f"{seed}/{round_number}/{tile}".encode()).digest()

    return Deal.of(tuple(sorted(rules.tiles_dealt(round_number), key=digest)), rules)


def fresh_seed() -> str:
    groups = ("".join(secrets.choice(_SEED_LETTERS) for _ in range(4)) for _ in range(3))
    return "-".join(groups)


def seed_from_deal(deal: Deal) -> str:
    """The seed of a record that names none. Stored matches rely on this staying as it is."""
    return hashlib.sha256(" ".join(map(str, deal.tiles)).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Dealer:
    """The source of a match's deals: the recorded ones first, then the seed's."""

    seed: str
    recorded: tuple[Deal, ...] = ()
    swapped: bool = False  # Each seat gets the hand that the seed deals to the next.

    def deal(self, round_number: int, rules: RuleSet) -> Deal:
        if round_number <= len(self.recorded):
            return self.recorded[round_number - 1]
        deal = seeded_deal(self.seed, round_number, rules)
        return deal.swapped() if self.swapped else deal

    def other_seat(self) -> "Dealer":
        recorded = tuple(deal.swapped(-1 if self.swapped else 1) for deal in self.recorded)
        return Dealer(self.seed, recorded, not self.swapped)
