"""A first round, dealt so that a beginner meets each rule and goes out whatever they play."""

from enum import Enum, auto

from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import DRAW

_TILES = (
    "6-6 5-2 4-2 3-1 4-3 3-2 3-0 "  # Against Medium, whose replies never change.
    "6-5 6-4 5-0 4-0 6-3 4-4 2-1 "
    "5-4 5-3 5-5 4-1 3-3 2-0 5-1 1-0 2-2 6-2 6-1 1-1 6-0 0-0"
)
_BEGINNER = 0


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
    """What to say here, and the move to point at. A rule is taught where it first comes up."""
    if len(state.public.turns) < 2:
        return Teaching.OPENING, None
    if state.to_move != _BEGINNER:
        return Teaching.WAITING, None
    taught: set[Teaching] = set()
    earlier = state.rewound(2)
    for move in state.public.moves[2:]:
        if earlier.to_move == _BEGINNER:
            taught.add(_next_teaching(earlier.view(_BEGINNER), taught)[0])
        earlier = earlier.play(move)
    return _next_teaching(state.view(_BEGINNER), taught)


def _next_teaching(view: SeatView, taught: set[Teaching]) -> tuple[Teaching, Move | None]:
    public = view.public
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return Teaching.DRAWING, Action.DRAW
    heaviest = max(plays, key=lambda play: play.tile.dots)
    if public.just_drew:
        return Teaching.DOUBLE if heaviest.tile.is_double else Teaching.PLAYING_THE_DRAWN, heaviest
    if len(view.hand) == 1:
        return Teaching.GOING_OUT, heaviest
    either_end = [play for play in plays if len(public.table.plays_for(play.tile)) > 1]
    lighter = any(play.tile.dots < heaviest.tile.dots for play in plays)
    possible: list[tuple[Teaching, bool, Move | None]] = [
        (Teaching.MATCHING, True, heaviest),
        (Teaching.CHOOSING_AN_END, bool(either_end), next(iter(either_end), None)),
        (Teaching.OPPONENT_DREW, public.turns[-2].move is Action.DRAW, None),
        (Teaching.HEAVY_FIRST, lighter, heaviest),
    ]
    new = ((each, move) for each, applies, move in possible if applies and each not in taught)
    return next(new, (Teaching.ON_YOUR_OWN, None))
