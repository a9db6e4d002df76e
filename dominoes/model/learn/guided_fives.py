"""A first round of Fives, dealt so that whoever follows the guide meets each rule and goes out."""

from collections.abc import Iterator
from enum import Enum, auto

from dominoes.model.learn.guided_round import first_untaught
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.round import Round
from dominoes.model.play.table import SHORT_SIDES
from dominoes.model.rules import FIVES, recommended

_SEED = "guided-8214"


class Teaching(Enum):
    COUNT = auto()
    PREVIEW = auto()
    SPINNER = auto()
    DOUBLE = auto()
    FREE_DRAW = auto()
    FIND_THE_SCORE = auto()
    SCORING_THE_DRAWN = auto()
    NO_SCORE = auto()
    DRAWING = auto()
    PASSING = auto()
    GOING_OUT = auto()


def guided_match() -> Match:
    return Match.start(recommended(FIVES), FIVES.usual_target, Dealer(_SEED))


def teaching_at(state: Round) -> tuple[Teaching, Move | None]:
    """What to say at the beginner's turn, and the move to point at."""
    return first_untaught(state, _teachings)


def _teachings(view: SeatView) -> Iterator[tuple[Teaching, Move | None]]:
    public, table = view.public, view.public.table
    if not view.plays:
        yield Teaching.DRAWING if public.can_draw else Teaching.PASSING, view.legal_moves[0]
        return
    best = max(view.plays, key=lambda play: (table.with_play(play).points, play.tile.dots))
    scores = table.with_play(best).points > 0
    if len(view.hand) == 1:
        yield Teaching.GOING_OUT, best
        return
    yield Teaching.COUNT, best
    if public.just_drew and scores:
        yield Teaching.SCORING_THE_DRAWN, best
    if best.end in SHORT_SIDES:
        yield Teaching.SPINNER, best
    if best.tile.is_double and table.spinner and scores:
        yield Teaching.DOUBLE, best
    if public.can_draw_freely and not scores:
        yield Teaching.FREE_DRAW, Action.DRAW
    yield Teaching.PREVIEW, best
    yield (Teaching.FIND_THE_SCORE, None) if scores else (Teaching.NO_SCORE, best)
