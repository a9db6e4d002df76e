"""Deals, and where a match gets them."""

import hashlib
import secrets
from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from dominoes.model.errors import ImpossibleError
from dominoes.model.phrases import translate
from dominoes.model.rules import BONEYARD_SIZE, HAND_SIZE
from dominoes.model.tiles import ALL_TILES, Tile

Tiles = tuple[Tile, ...]
_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that are misread when copied by eye.


@dataclass(frozen=True)
class Deal:
    hands: tuple[Tiles, Tiles]
    boneyard: Tiles

    def __post_init__(self) -> None:
        for seat, hand in enumerate(self.hands):
            if len(hand) != HAND_SIZE:
                reason = translate("Deals", "seat {seat} must be dealt 7 tiles, not {size}")
                raise ImpossibleError(reason.fill(seat=seat, size=len(hand)))
        if len(self.boneyard) != BONEYARD_SIZE:
            reason = translate("Deals", "the boneyard must hold 14 tiles, not {size}")
            raise ImpossibleError(reason.fill(size=len(self.boneyard)))
        if len(set(self.tiles)) < len(ALL_TILES):
            repeated, _ = Counter(self.tiles).most_common(1)[0]
            reason = translate("Deals", "{tile} is dealt more than once")
            raise ImpossibleError(reason.fill(tile=repeated))

    @property
    def tiles(self) -> Tiles:
        return self.hands[0] + self.hands[1] + self.boneyard

    def swapped(self) -> Self:
        return replace(self, hands=(self.hands[1], self.hands[0]))


def seeded_deal(seed: str, round_number: int) -> Deal:
    def digest(tile: Tile) -> bytes:
        return hashlib.sha256(f"{seed}/{round_number}/{tile}".encode()).digest()

    tiles = tuple(sorted(ALL_TILES, key=digest))
    return Deal((tiles[:HAND_SIZE], tiles[HAND_SIZE : 2 * HAND_SIZE]), tiles[2 * HAND_SIZE :])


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
    swapped: bool = False  # Each seat gets the hand that the seed deals to the other.

    def deal(self, round_number: int) -> Deal:
        if round_number <= len(self.recorded):
            return self.recorded[round_number - 1]
        deal = seeded_deal(self.seed, round_number)
        return deal.swapped() if self.swapped else deal

    def other_seat(self) -> "Dealer":
        return Dealer(self.seed, tuple(deal.swapped() for deal in self.recorded), not self.swapped)
