"""The registry of the families' rounds."""

from dominoes.model.play.line_round import LineRound
from dominoes.model.play.public import PublicRound
from dominoes.model.play.train_round import TrainRound
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family


def round_type(rules: RuleSet) -> type[PublicRound]:
    match rules.family:
        case Family.LINE:
            return LineRound
        case Family.TRAIN:
            return TrainRound
