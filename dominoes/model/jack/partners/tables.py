"""How the match tables for Partners are stored: one for each mix of house rules."""

from typing import NamedTuple

from dominoes.model.rules import Award, RuleSet


class TableShape(NamedTuple):
    size: int
    unit: int  # Points a row.


TABLE_SHAPES = {
    Award.OPPONENTS: TableShape(100, 1),
    Award.ALL: TableShape(100, 2),
    Award.ONE: TableShape(20, 1),
}


def table_name(rules: RuleSet) -> str:
    return f"table.{rules.award}.{rules.lead}.{rules.block}"
