"""A stored match in a few words, for the Resume list and the history."""

from PySide6.QtCore import QCoreApplication

from dominoes.controller.names import seat_name
from dominoes.controller.wording import translated
from dominoes.model.history.summary import MatchSummary
from dominoes.model.levels import Level
from dominoes.model.rules import SIDES


def who_played(summary: MatchSummary) -> str:
    """The opponents' level with the partner's, or the names of people who shared the computer."""
    if summary.is_shared or summary.level is None:
        text = QCoreApplication.translate("MatchWords", "{one} against {other}", "two sides")
        one, other = (side_name(summary, side) for side in SIDES)
        return text.format(one=one, other=other)
    level = translated(summary.level.label)
    if summary.partner_level is None:
        return level
    return f"{level}, {partner_name(summary.partner_level)}"


def partner_name(level: Level) -> str:
    text = QCoreApplication.translate("MatchWords", "partner: {level}", "the partner's level")
    return text.format(level=translated(level.label))


def side_name(summary: MatchSummary, side: int) -> str:
    first, *others = (seat_name(summary.players[s], s) for s in summary.rules.seats_of(side))
    if not others:
        return first
    text = QCoreApplication.translate("Names", "{one} and {other}")
    return text.format(one=first, other=others[0])
