import re
from dataclasses import replace
from itertools import islice, permutations

import pytest

from dominoes.model.coach.explain import reason_for
from dominoes.model.coach.train import reasons
from dominoes.model.coach.train.choice import Choice
from dominoes.model.jack.train.planning import best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, End, Play, parse_move
from dominoes.model.play.tiles import dots_in, parse_tile
from dominoes.model.rules import TRAIN
from tests.support import case, random_positions, tiles

OPENING = case("train/first-move").round.public  # Every train takes a 12.
MARKED = replace(OPENING, markers=frozenset({End.TRAIN_0, End.TRAIN_2}))
NEARLY_OVER = replace(OPENING, hand_sizes=(3, 9, 2, 9))
SIX_OPEN = replace(OPENING.after(parse_move("12-6 M")), mover=0)


@pytest.mark.parametrize(
    ("public", "hand", "better", "worse", "words", "lit"),
    [
        (
            OPENING,
            "12-1 12-5 5-3 3-2",
            "12-5 T0",
            "12-1 T0",
            "2 more tiles in hand can follow",
            "5-3 3-2",
        ),
        (
            OPENING,
            "12-1 12-5 5-3 3-2",
            "12-1 M",
            "12-5 T0",
            "spare tile: 3 others",
            "12-5 5-3 3-2",
        ),
        (MARKED, "12-1 12-5", "12-1 T0", "12-5 M", "takes the marker off", ""),
        (MARKED, "12-1 9-8", "12-1 T2", "12-1 M", "only while its marker is on", ""),
        (NEARLY_OVER, "12-1 12-9 4-3", "12-9 M", "12-1 M", "seat 2 has only 2 tiles left", "12-9"),
        (SIX_OPEN, "6-6 6-2 12-1", "6-6 M", "6-2 M", "Then 6-2 covers it", "6-2"),
        (SIX_OPEN, "6-6 12-1 4-3", "12-1 T0", "6-6 M", "Nothing else in hand has a 6", "6-6"),
    ],
)
def test_a_reason_names_what_tells_the_moves_apart(public, hand, better, worse, words, lit):
    view = SeatView(public, 0, tuple(sorted(tiles(hand.split()))))
    reason = reason_for(view, parse_move(better), parse_move(worse), None, 0)
    assert words in str(reason.cause) and reason.tiles == set(tiles(lit.split()))


class Played:
    """The real round once a move is made in it."""

    def __init__(self, state, move):
        self.tile, self.end, self.seat = move.tile, move.end, state.to_move
        self.before, self.after = state, state.play(move)
        self.hand, self.ends = self.after.hands[self.seat], self.after.public.table.open_ends
        self.own_end = OWN_TRAINS[self.seat]
        self.plan = best_train(self.hand, self.ends[self.own_end])
        self.spares = set(self.hand) - set(self.plan)

    def holding(self, number):
        return [tile for tile in self.hand if number in tile]

    def has_a_sure_place(self, tile):
        return self.ends[self.own_end] in tile or self.ends[End.MEXICAN] in tile


def covers_still_out(own, number):
    others = [
        tile for seat, hand in enumerate(own.after.hands) if seat != own.seat for tile in hand
    ]
    return sum(number in tile for tile in (*others, *own.after.boneyard))


TILE, NUMBER = r"(\d+-\d+)", r"an? (\d+|blank)"
# What each sentence claims of the better move and the worse, given the values that it names.
CLAIMS = {
    f"Nothing else in hand has {NUMBER} to cover {TILE}": lambda own, other, number, tile: (
        other.after.public.uncovered and tile == other.tile and not other.holding(number)
    ),
    f"Then {TILE} covers it": lambda own, other, tile: (
        Play(tile, own.end) in own.after.legal_moves and own.after.to_move == own.seat
    ),
    r"Only (\d+) tiles? still out can cover it": lambda own, other, n: (
        own.after.public.uncovered and covers_still_out(own, own.tile.high) == n <= 3
    ),
    "That takes the marker off": lambda own, other: (
        own.own_end in other.after.public.markers - own.after.public.markers
    ),
    r"(?i)seat (\d) has only (\d+) tiles? left, .* dots: (\d+)": lambda a, b, s, n, dots: (
        len(a.after.hands[s]) == n <= 3 and dots == a.tile.dots > b.tile.dots
    ),
    rf"Then (\d+) more tiles? in hand can follow in a row, from {TILE}": lambda own, other, n, t: (
        own.end is own.own_end and len(own.plan) == n > len(other.plan) and t == own.plan[0]
    ),
    rf"It is a spare tile: (\d+) others? .* from {TILE}": lambda own, other, n, first: (
        own.tile not in best_train(own.before.hands[own.seat], own.ends[own.own_end])
        and len(own.plan) == n > len(other.plan)
        and first == own.plan[0]
    ),
    rf"That keeps a train of (\d+) tiles? in hand, from {TILE}": lambda own, other, n, first: (
        len(own.plan) == n > len(other.plan) and first == own.plan[0]
    ),
    f"That leaves a place for {TILE} next turn": lambda own, other, tile: (
        tile in own.hand
        and own.has_a_sure_place(tile)
        and not any(map(other.has_a_sure_place, other.hand))
    ),
    f"It leaves {NUMBER} open there for a spare tile, {TILE}": lambda own, other, number, tile: (
        own.ends[own.end] == number and number in tile and tile in own.spares
    ),
    f"It keeps {NUMBER} open for a spare tile, {TILE}": lambda own, other, number, tile: (
        own.ends[other.end] == number and number in tile and tile in own.spares
    ),
    rf"It leaves seat (\d)’s train on {NUMBER}": lambda own, other, seat, number: (
        own.ends[OWN_TRAINS[seat]] == number != other.ends[OWN_TRAINS[seat]]
        and not any(number in tile for tile in own.after.hands[seat])
    ),
    "That train is open only while its marker is on": lambda own, other: (
        own.end in own.before.public.markers - {own.own_end}
        and other.end in (own.own_end, End.MEXICAN)
    ),
    r"It sheds (\d+) dots?": lambda own, other, dots: dots == own.tile.dots > other.tile.dots,
    r"The tiles that fit no train in hand then weigh (\d+), not (\d+)": lambda own, other, a, b: (
        a == dots_in(own.spares) < dots_in(other.spares) == b
    ),
}
FACTS = (
    *(reasons._doubles, reasons._marker, reasons._weight_at_the_end, reasons._plan),
    *(reasons._next_turn, reasons._others, reasons._weight),
)


def value_of(word):
    return parse_tile(word) if "-" in word else 0 if word == "blank" else int(word)


def test_every_fact_is_true_of_the_real_round():
    met = set()
    for seed in range(10):
        for match in random_positions(TRAIN.with_house({"set": 9}), seed, 2):
            state = match.round
            plays = [move for move in state.legal_moves if isinstance(move, Play)]
            for pair in islice(permutations(plays, 2), 12):
                view = state.view(state.to_move)
                choices = [Choice(view, *move) for move in pair]
                played = [Played(state, move) for move in pair]
                for said in (str(each.cause) for f in FACTS for each in f(*choices, view.seat)):
                    [found] = filter(None, (re.match(pattern, said) for pattern in CLAIMS))
                    met.add(found.re.pattern)
                    assert CLAIMS[found.re.pattern](*played, *map(value_of, found.groups())), said
    assert met == set(CLAIMS)
