"""The computer players of the line games."""

from collections.abc import Iterator, Sequence
from itertools import chain

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.codes import NO_SEAT, move_code, needs_of
from dominoes.model.jack.family import JackFamily
from dominoes.model.jack.kernel import OpenRound
from dominoes.model.jack.networks import evaluator_for
from dominoes.model.jack.rules_of_thumb import hard_move, medium_move
from dominoes.model.jack.search import HandSearch, certain_move, rate_endgame
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tiles


def imagined_rounds(
    view: SeatView, count: int, seed: int, *, weigh_choices: bool = True
) -> Iterator[tuple[float, OpenRound]]:
    """Rounds that the view could be of, with every hand filled in, each after its weight."""
    rollouts = HandSearch(view, [], seed, weigh_choices=weigh_choices).rollouts
    for _ in range(1 if hands_are_known(view) else count):
        yield rollouts.imagine()


def seen_chances(view: SeatView, samples: int, seed: int) -> list[float]:
    rounds = imagined_rounds(view, samples, seed)
    weighted = [[weight * chance for chance in each.chances()] for weight, each in rounds]
    return chances_from([sum(side) for side in zip(*weighted, strict=True)])


def open_round(public: PublicRound, dealt: Sequence[Tiles], boneyard: Tiles) -> OpenRound:
    """The round, replayed in the kernel."""
    opened = OpenRound(
        evaluator_for(public.rules, public.target, public.number),
        [tile.ordinal for tile in chain(*dealt)],
        needs_of(public.target, public.scores_before),
        NO_SEAT if public.forced_opening else public.opener,
    )
    draws = iter(boneyard)
    for move in public.moves:
        opened.play(move_code(move), next(draws).ordinal if move is Action.DRAW else 0)
    return opened


def chances_from(estimates: Sequence[float]) -> list[float]:
    """The value network's estimates may stray below 0, and need not add up to 1."""
    estimates = [max(estimate, 0.0) for estimate in estimates]
    return [estimate / sum(estimates) for estimate in estimates]


FAMILY = JackFamily(
    medium_move=medium_move,
    hard_move=hard_move,
    search=HandSearch,
    seen_chances=seen_chances,
    open_round=open_round,
    rate_endgame=rate_endgame,
    winning_play=winning_play,
    certain_move=certain_move,
    chances_after_draw=OpenRound.chances_after_draw,
    reads_hands=True,
)
