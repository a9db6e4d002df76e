"""Finds the best train that a hand can make from a number."""

import cython

# A tile is worth its dots and this much, since each one laid is a turn without drawing.
TRAIN_TILE_WORTH = cython.declare(cython.int, 10)
_TOP_BIT = cython.declare(cython.uchar[128], [(bits // 2).bit_length() for bits in range(128)])


@cython.final
@cython.cclass
class TrainPlanner:
    """A hand is, for each number, the bits of the numbers that it is paired with on a tile.

    A train is the numbers along it: 12, 5, 5, 3 stands for 12-5, 5-5 and 5-3.
    """

    blank: cython.int
    longest: cython.bint  # Tiles count before any dots, and a last double needs no cover.
    unused = cython.declare(cython.int[13])
    path = cython.declare(cython.int[96])
    best = cython.declare(cython.int[96])
    length: cython.int  # Of the best train, in tiles.
    worth: cython.int
    held: cython.int
    steps_left: cython.int

    def __init__(self, blank: int, longest: bool = False) -> None:
        self.blank, self.longest = blank, longest

    def train_of(self, hand: list[int], held: int, start: int, steps: int) -> list[int]:
        pairs = cython.declare(cython.int[13])
        for number in range(13):
            pairs[number] = hand[number]
        self.plan(pairs, held, start, steps)
        return [self.best[place] for place in range(self.length + 1)]

    @cython.cfunc
    @cython.nogil
    def cost(self, one: cython.int, other: cython.int) -> cython.int:
        return one + other if one + other else self.blank

    @cython.cfunc
    @cython.nogil
    def plan(
        self, hand: cython.p_int, held: cython.int, start: cython.int, steps: cython.int
    ) -> cython.void:
        """A large hand makes too many trains to try, so it gives up after so many steps."""
        number: cython.int
        for number in range(13):
            self.unused[number] = hand[number]
        self.held, self.steps_left = held, steps
        self.length = self.worth = 0
        self.best[0] = self.path[0] = start
        self._go_on(0, 0)

    @cython.cfunc
    @cython.nogil
    def _go_on(self, length: cython.int, worth: cython.int) -> cython.void:
        at: cython.int = self.path[length]
        doubled: cython.int = self.unused[at] & (1 << at)
        onward: cython.int = self.unused[at] ^ doubled
        self.steps_left -= 1
        # A double goes in wherever it can be covered, or as the tile that goes out.
        if doubled and (onward or length + 1 == self.held or not length or self.longest):
            self.path[length + 1] = at
            worth += self._worth_of(at, at, length)
            length += 1
        if not onward and worth > self.worth:
            self.worth, self.length = worth, length
            place: cython.int
            for place in range(length + 1):
                self.best[place] = self.path[place]
        while onward and (self.steps_left > 0 or not self.length):
            following: cython.int = _TOP_BIT[onward >> 6] + 6 if onward >> 6 else _TOP_BIT[onward]
            onward ^= 1 << following
            self.unused[at] ^= 1 << following | doubled
            self.unused[following] ^= 1 << at
            self.path[length + 1] = following
            self._go_on(length + 1, worth + self._worth_of(at, following, length))
            self.unused[at] ^= 1 << following | doubled
            self.unused[following] ^= 1 << at

    @cython.cfunc
    @cython.nogil
    def _worth_of(self, one: cython.int, other: cython.int, place: cython.int) -> cython.int:
        """Less, the later it comes: the round may end first."""
        tile: cython.int = 10_000 if self.longest else TRAIN_TILE_WORTH
        return (self.cost(one, other) + tile) * (64 - min(place, 40))
