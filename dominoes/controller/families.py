"""The registry of the families' controllers. Each loads when its game is first shown."""

from typing import assert_never

from dominoes.controller.family import ControllerFamily
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family


def controller_family(rules: RuleSet) -> ControllerFamily:
    match rules.family:
        case Family.LINE:
            from dominoes.controller.table.line_snapshots import FAMILY
        case Family.TRAIN:
            from dominoes.controller.train.snapshots import FAMILY
        case unregistered:
            assert_never(unregistered)
    return FAMILY
