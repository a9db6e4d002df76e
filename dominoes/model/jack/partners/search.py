"""Sets up the kernel for four. The searches that drive it are those for two."""

from dominoes.model.jack.kernel import PartnersEvaluator, PartnersRollouts
from dominoes.model.jack.partners.belief import gather_evidence
from dominoes.model.play.knowledge import SeatView

CHOICES_PLAYED_OUT = 5
SOLVED_TILES = 6  # An imagined deal is solved exactly once the hands hold no more than this.


def partners_rollouts(
    view: SeatView, evaluator: PartnersEvaluator, seed: int, codes: list[int], weigh_choices: bool
) -> PartnersRollouts:
    evidence = gather_evidence(view, weigh_choices=weigh_choices)
    return PartnersRollouts(evidence, evaluator, seed, codes, CHOICES_PLAYED_OUT, SOLVED_TILES)
