"""Numbers, periods and the model's phrases, as the player's language writes them."""

from PySide6.QtCore import QCoreApplication, QLocale

from dominoes.model.history.periods import Period, TimeSpan
from dominoes.model.history.tallies import Tally
from dominoes.model.phrases import Phrase
from dominoes.view.history import dates

NOTHING = "–"


def said(phrase: Phrase) -> str:
    return phrase.render(QCoreApplication.translate)


def number(value: int) -> str:
    return QLocale().toString(value)


def whole_percent(share: float) -> str:
    text = QCoreApplication.translate("Wording", "{number}%", "a percentage")
    return text.format(number=number(round(100 * share)))


def share_won(tally: Tally) -> str:
    return whole_percent(tally.won / tally.played) if tally.played else NOTHING


def won_of_played(tally: Tally) -> str:
    text = QCoreApplication.translate("History", "{won} of {played}")
    return text.format(won=number(tally.won), played=number(tally.played))


def period_name(period: Period) -> str:
    day = period.first_day
    week = QCoreApplication.translate("History", "Week of {date}")
    return {
        TimeSpan.DAY: dates.short_date(day),
        TimeSpan.WEEK: week.format(date=dates.short_date(day)),
        TimeSpan.MONTH: dates.month_and_year(day),
        TimeSpan.YEAR: str(day.year),
    }[period.span]


def period_tick(period: Period) -> str:
    """Short enough to stand under a chart."""
    day = period.first_day
    if period.span is TimeSpan.MONTH:
        return dates.month_and_year(day, QLocale.FormatType.ShortFormat)
    return str(day.year) if period.span is TimeSpan.YEAR else dates.day_and_month(day)
