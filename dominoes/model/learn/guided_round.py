"""A first round, dealt so that a beginner meets each rule and goes out whatever they play."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import TypeVar

from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import DRAW

_TILES = (
    "6-6 5-2 4-2 3-1 4-3 3-2 3-0 "  # Against Medium, whose replies never change.
    "6-5 6-4 5-0 4-0 6-3 4-4 2-1 "
    "5-4 5-3 5-5 4-1 3-3 2-0 5-1 1-0 2-2 6-2 6-1 1-1 6-0 0-0"
)
BEGINNER = 0
_Taught = TypeVar("_Taught")


class Teaching(Enum):
    OPENING = auto()
    MATCHING = auto()
    CHOOSING_AN_END = auto()
    DRAWING = auto()
    PLAYING_THE_DRAWN = auto()
    GOING_OUT = auto()
    OPPONENT_DREW = auto()
    DOUBLE = auto()
    HEAVY_FIRST = auto()
    ON_YOUR_OWN = auto()
    WAITING = auto()


def guided_match() -> Match:
    deal = Deal.of(tuple(map(parse_tile, _TILES.split())), DRAW)
    return Match.start(DRAW, DRAW.usual_target, Dealer("guided", (deal,)))


def teaching_at(state: Round) -> tuple[Teaching, Move | None]:
    """What to say here, and the move to point at."""
    if len(state.public.turns) < 2:
        return Teaching.OPENING, None
    if state.to_move != BEGINNER:
        return Teaching.WAITING, None
    return first_untaught(state, _teachings)


def first_untaught(
    state: Round, teachings: Callable[[SeatView], Iterator[tuple[_Taught, Move | None]]]
) -> tuple[_Taught, Move | None]:
    """The first teaching that applies and that no earlier turn has given, or else the last."""
    taught: set[_Taught] = set()
    for moves in range(2, len(state.public.moves) + 1):
        if (earlier := state.rewound(moves)).to_move == BEGINNER:
            possible = list(teachings(earlier.view(BEGINNER)))
            chosen = next((each for each in possible if each[0] not in taught), possible[-1])
            taught.add(chosen[0])
    return chosen


def _teachings(view: SeatView) -> Iterator[tuple[Teaching, Move | None]]:
    public, plays = view.public, view.plays
    if not plays:
        yield Teaching.DRAWING, Action.DRAW
        return
    heaviest = max(plays, key=lambda play: play.tile.dots)
    if public.just_drew:
        yield Teaching.DOUBLE if heaviest.tile.is_double else Teaching.PLAYING_THE_DRAWN, heaviest
    elif len(view.hand) == 1:
        yield Teaching.GOING_OUT, heaviest
    else:
        yield Teaching.MATCHING, heaviest
        for play in plays:
            if len(public.table.plays_for(play.tile)) > 1:
                yield Teaching.CHOOSING_AN_END, play
        if public.turns[-2].move is Action.DRAW:
            yield Teaching.OPPONENT_DREW, None
        if any(play.tile.dots < heaviest.tile.dots for play in plays):
            yield Teaching.HEAVY_FIRST, heaviest
        yield Teaching.ON_YOUR_OWN, None
