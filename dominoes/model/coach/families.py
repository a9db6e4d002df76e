"""The registry of the families' reasons. Each loads when its game is first explained."""

from collections.abc import Callable

from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.play.moves import Move
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family

# Says why the first move is better than the second.
Explainer = Callable[[HiddenHands, Move, Move, CancelToken | None], Reason | None]


def explainer(rules: RuleSet) -> Explainer:
    match rules.family:
        case Family.LINE:
            from dominoes.model.coach.line_reasons import line_reason

            return line_reason
        case Family.TRAIN:
            from dominoes.model.coach.train.reasons import train_reason

            return train_reason
