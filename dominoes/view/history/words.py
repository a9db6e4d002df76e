"""Numbers, dates and periods, as the player's language writes them."""

import re
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from dominoes.model.history.tallies import Period, Tally, TimeSpan
from dominoes.view.widgets.text import percent

NOTHING = "–"
_Format = QLocale.FormatType
_PARTS = re.compile(r"'[^']*'|d+|M+|y+|[^'dMy]+")


def number(value: int) -> str:
    return QLocale().toString(value)


def share_won(tally: Tally) -> str:
    return percent(tally.won / tally.played) if tally.played else NOTHING


def won_of_played(tally: Tally) -> str:
    text = QCoreApplication.translate("History", "{won} of {played}")
    return text.format(won=number(tally.won), played=number(tally.played))


def period_name(period: Period) -> str:
    day = period.first_day
    week = QCoreApplication.translate("History", "Week of {date}")
    return {
        TimeSpan.DAY: short_date(day),
        TimeSpan.WEEK: week.format(date=short_date(day)),
        TimeSpan.MONTH: month_and_year(day),
        TimeSpan.YEAR: str(day.year),
    }[period.span]


def period_tick(period: Period) -> str:
    """Short enough to stand under a chart."""
    day = period.first_day
    if period.span is TimeSpan.MONTH:
        return month_and_year(day, QLocale.FormatType.ShortFormat)
    return str(day.year) if period.span is TimeSpan.YEAR else day_and_month(day)


def long_date(day: date) -> str:
    return _dated(day, QLocale().dateFormat(_Format.LongFormat))


def short_date(day: date) -> str:
    return _dated(day, QLocale().dateFormat(_Format.ShortFormat))


def day_and_month(day: date) -> str:
    """The short date with its year cut out, since Qt has no such format."""
    pattern = QLocale().dateFormat(_Format.ShortFormat)
    return _dated(day, re.sub(r"^y+[^dM]*|[^dM]*y+[^dM]*$", "", pattern))


def month_and_year(day: date, length: QLocale.FormatType = _Format.LongFormat) -> str:
    """The long date with its day cut out, since Qt has no such format."""
    parts = _PARTS.findall(QLocale().dateFormat(_Format.LongFormat))
    kinds = "".join(part[0] if part[0] in "dMy" else "_" for part in parts)
    if found := re.search("y_*M_*", kinds):
        kept = parts[found.start() : found.end()]
    elif found := re.search("(M).*?(_*y)", kinds):
        kept = [parts[found.start()], *parts[found.start(2) : found.end()]]
    else:
        kept = ["MMMM", " ", "yyyy"]
    # Beside a day, the month's name is declined in many languages.
    name = QLocale().standaloneMonthName(day.month, length).replace("'", "’")
    pattern = (f"'{name}'" if part.startswith("MMM") else part.replace(",", "") for part in kept)
    return _dated(day, "".join(pattern)).strip()


def _dated(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
