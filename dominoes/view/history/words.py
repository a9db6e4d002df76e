"""Numbers, dates and the model's phrases, as the player's language writes them."""

from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime

from dominoes.model.history.values import Kind, Period, Span, Tally
from dominoes.model.phrases import Phrase

NOTHING = "–"


def said(phrase: Phrase) -> str:
    return phrase.render(QCoreApplication.translate)


def number(value: int) -> str:
    return QLocale().toString(value)


def percent(share: float | None) -> str:
    if share is None:
        return NOTHING
    return QCoreApplication.translate("History", "{number}%").format(number=round(share * 100))


def share_won(tally: Tally) -> str:
    return percent(tally.won / tally.played if tally.played else None)


def won_of_played(tally: Tally) -> str:
    text = QCoreApplication.translate("History", "{won} of {played}")
    return text.format(won=number(tally.won), played=number(tally.played))


def outcome(won: bool, scores: tuple[int, int]) -> str:
    if won:
        text = QCoreApplication.translate("History", "Won {yours}–{jacks}")
    else:
        text = QCoreApplication.translate("History", "Lost {yours}–{jacks}")
    return text.format(yours=scores[0], jacks=scores[1])


def kind_name(kind: Kind) -> str:
    return {
        Kind.UNAIDED: QCoreApplication.translate("History", "Unaided"),
        Kind.HELPED: QCoreApplication.translate("History", "Helped"),
        Kind.IMPORTED: QCoreApplication.translate("History", "Imported"),
        Kind.SHARED: QCoreApplication.translate("History", "Between people"),
        Kind.REPLAYED: QCoreApplication.translate("History", "Replayed"),
    }[kind]


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day))


def short_date(day: date) -> str:
    return _dated(day, QCoreApplication.translate("History", "d MMM yyyy", "a Qt date format"))


def month_name(day: date) -> str:
    text = QCoreApplication.translate("History", "{month} {year}")
    return text.format(month=QLocale().standaloneMonthName(day.month), year=day.year)


def time_of_day(moment: datetime) -> str:
    pattern = QLocale().timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
    return QLocale().toString(QTime(moment.hour, moment.minute), pattern)


def period_name(period: Period) -> str:
    day = period.first_day
    week = QCoreApplication.translate("History", "Week of {date}").format(date=short_date(day))
    names = {Span.DAY: short_date(day), Span.WEEK: week, Span.MONTH: month_name(day)}
    return names.get(period.span, str(day.year))


def period_tick(period: Period) -> str:
    """Short enough to stand under a chart."""
    if period.span is Span.YEAR:
        pattern = "yyyy"
    elif period.span is Span.MONTH:
        pattern = QCoreApplication.translate("History", "MMM yyyy", "a Qt date format")
    else:
        pattern = QCoreApplication.translate("History", "d MMM", "a Qt date format")
    return _dated(period.first_day, pattern)


def _dated(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
