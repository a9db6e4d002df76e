"""The house rules in a few words each, for titles and lists."""

from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules.games import style_of
from dominoes.model.rules.house import ANY, Award, Block, HouseValue, Lead
from dominoes.model.rules.rule_set import RuleSet

_BRIEFLY: dict[tuple[str, HouseValue], Phrase] = {
    ("free_draws", 0): translate("House", "no free draws"),
    ("free_draws", 3): translate("House", "3 free draws"),
    ("free_draws", ANY): translate("House", "unlimited free draws"),
    ("hand", 5): translate("House", "5 tiles each"),
    ("hand", 9): translate("House", "9 tiles each"),
    ("reserve", 2): translate("House", "2 tiles in reserve"),
    ("draw_one", True): translate("House", "draw only one"),
    ("lead", Lead.FORCED): translate("House", "highest double opens"),
    ("lead", Lead.WINNER): translate("House", "winner opens"),
    ("lead", Lead.ROTATE): translate("House", "opening in turn"),
    ("award", Award.DIFFERENCE): translate("House", "difference scores"),
    ("award", Award.OPPONENTS): translate("House", "loser’s dots score"),
    ("award", Award.ALL): translate("House", "all dots score"),
    ("award", Award.ONE): translate("House", "a point a round"),
    ("block", Block.HAND): translate("House", "lightest hand wins a block"),
}


def house_phrases(rules: RuleSet) -> tuple[Phrase, ...]:
    """What sets these rules apart within their game. Fives always says how it draws."""
    if style := style_of(rules):
        return (style.label,)
    drawing = {"free_draws": rules.free_draws} if rules.usual.draws_by_choice else {}
    return tuple(_BRIEFLY[each] for each in (drawing | rules.house).items())
