"""Dates in the locale's own formats. Qt has none without a day or a year, so those are cut down."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale

_Format = QLocale.FormatType
_PARTS = re.compile(r"'[^']*'|d+|M+|y+|[^'dMy]+")


def long_date(day: date) -> str:
    return _dated(day, QLocale().dateFormat(_Format.LongFormat))


def short_date(day: date) -> str:
    return _dated(day, QLocale().dateFormat(_Format.ShortFormat))


def day_and_month(day: date) -> str:
    pattern = QLocale().dateFormat(_Format.ShortFormat)
    return _dated(day, re.sub(r"^y+[^dM]*|[^dM]*y+[^dM]*$", "", pattern))


def month_and_year(day: date, length: QLocale.FormatType = _Format.LongFormat) -> str:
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
