"""What each kind of points is called."""

from dominoes.controller.words.wording import translated
from dominoes.model.phrases import translate
from dominoes.model.play.points import Points, ScoredFor

BONUSES = {
    ScoredFor.PASS_ALL_ROUND: translate("Scoring", "Pass all round", "a bonus"),
    ScoredFor.OPENING_PASS: translate("Scoring", "Opening pass", "a bonus"),
    ScoredFor.CAPICUA: translate("Scoring", "Capicúa", "a bonus"),
    ScoredFor.CHUCHAZO: translate("Scoring", "Chuchazo", "a bonus"),
    ScoredFor.EARLY_ROUND: translate("Scoring", "Early round", "a bonus"),
}
BROKEN = translate("Scoring", "Broken (bruk)", "every score returns to 0")


def called_out(scored: Points) -> str:
    """The points as the table calls them out: "+10", or "Capicúa +25"."""
    bonus = BONUSES.get(scored.reason)
    if bonus and not scored.points:
        text = translate("Scoring", "{bonus}: not scored, as it would win")
        return translated(text.fill(bonus=bonus))
    return f"{translated(bonus)} +{scored.points}" if bonus else f"+{scored.points}"
