"""Help's pages, in the order of its list. A page's title is its first line."""

from dominoes.model.rules import RULE_SETS

HELP_PAGES = (
    "basics",
    *RULE_SETS,
    "cut-throat",
    *("tables", "house", "people", "friends", "levels", "tips", "coach", "learn", "keys"),
    *("questions", "history"),
)
