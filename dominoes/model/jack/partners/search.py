"""Sets up the kernel for four. The searches that drive it are those for two."""

from dominoes.model.jack.codes import move_code, tile_bits
from dominoes.model.jack.kernel import PartnersEvaluator, PartnersOpenRound, PartnersRollouts
from dominoes.model.jack.partners.belief import gather_evidence
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.round import Round

CHOICES_PLAYED_OUT = 4
SOLVED_TILES = 8  # An imagined deal is solved exactly once the hands hold no more than this.


def partners_rollouts(
    view: SeatView, evaluator: PartnersEvaluator, seed: int, codes: list[int], weigh_choices: bool
) -> PartnersRollouts:
    evidence = gather_evidence(view, weigh_choices=weigh_choices)
    return PartnersRollouts(evidence, evaluator, seed, codes, CHOICES_PLAYED_OUT, SOLVED_TILES)


def partners_open_round(state: Round) -> PartnersOpenRound:
    """The round, replayed in the kernel."""
    public = state.public
    hands = [tile_bits(hand) for hand in state.deal.hands]
    codes = [move_code(move) for move in public.moves]
    return PartnersOpenRound(hands, public.opener, public.forced_opening, codes)
