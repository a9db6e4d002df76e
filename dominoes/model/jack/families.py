"""The registry of the families' computer players. Each loads when its game is first played."""

from typing import assert_never

from dominoes.model.jack.family import JackFamily
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family


def jack_family(rules: RuleSet) -> JackFamily:
    match rules.family:
        case Family.LINE:
            from dominoes.model.jack.line import FAMILY
        case Family.TRAIN:
            from dominoes.model.jack.train import FAMILY
        case unregistered:
            assert_never(unregistered)
    return FAMILY
