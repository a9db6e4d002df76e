"""A result to paste to a friend. It names no tile and no move."""

from datetime import UTC, datetime

from PySide6.QtCore import QCoreApplication

from dominoes.controller.words.match_words import match_name, score_line, standing
from dominoes.model.history.seeds import shareable_seed
from dominoes.model.history.summary import MatchSummary, summary_of
from dominoes.model.play.seated_match import Origin, SeatedMatch

_WON, _LOST, _TIED, _BROKEN = "🟩⬛⬜💥"
_SQUARES_IN_A_ROW = 10


def share_text(seated: SeatedMatch) -> str:
    summary = summary_of(seated, datetime.now(UTC))
    result = _result(summary)
    if notes := _notes(seated, summary):
        result += f" ({', '.join(notes)})"
    outcomes = (each.outcome for each in seated.match.rounds if each.outcome)
    signs = {summary.side: _WON, None: _TIED}
    squares = "".join(_BROKEN if end.broken else signs.get(end.winner, _LOST) for end in outcomes)
    rows = (squares[n : n + _SQUARES_IN_A_ROW] for n in range(0, len(squares), _SQUARES_IN_A_ROW))
    lines = [_title(summary), result, *rows]
    if seated.daily and (card := seated.scorecard) and card.choices:
        text = QCoreApplication.translate("Share", "Best choices: {best} of {all}")
        lines.append(text.format(best=card.best_choices, all=card.choices))
    if seated.is_finished and not seated.daily and (seed := shareable_seed(seated.match)):
        lines.append(QCoreApplication.translate("Share", "Seed: {seed}").format(seed=seed))
    return "\n".join(lines)


def _title(summary: MatchSummary) -> str:
    if summary.daily:
        text = QCoreApplication.translate("Share", "Daily Dominoes {date}")
        return text.format(date=summary.daily.isoformat())
    text = QCoreApplication.translate("Share", "Dominoes: {match}")
    return text.format(match=match_name(summary))


def _result(summary: MatchSummary) -> str:
    if not summary.is_finished:
        text = QCoreApplication.translate("Share", "Still playing, at {score}")
    elif summary.is_shared or summary.rules.others(summary.owner)[1:]:
        return standing(summary)
    elif summary.won:
        text = QCoreApplication.translate("Share", "Beat Jack {score}")
    else:
        text = QCoreApplication.translate("Share", "Lost to Jack {score}")
    return text.format(score=score_line(summary))


def _notes(seated: SeatedMatch, summary: MatchSummary) -> list[str]:
    is_late = seated.daily is not None and not summary.on_time
    notes = [
        (seated.helped, QCoreApplication.translate("Share", "with help")),
        (is_late, QCoreApplication.translate("Share", "on a later day")),
        (seated.origin is Origin.REPLAYED, QCoreApplication.translate("Share", "as practice")),
        (seated.match.dealer.swapped, QCoreApplication.translate("Share", "from the other seat")),
    ]
    return [note for applies, note in notes if applies]
