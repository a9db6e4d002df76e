from datetime import date

import pytest
from PySide6.QtCore import QLocale

from dominoes.view.history import words

DAY = date(2026, 3, 9)


@pytest.mark.parametrize(
    ("locale", "month_and_year", "day_and_month"),
    [
        ("en_US", "March 2026", "3/9"),
        ("en_GB", "March 2026", "09/03"),
        ("es_ES", "marzo de 2026", "9/3"),
        ("ja_JP", "2026年3月", "03/09"),
        ("he_IL", "מרץ 2026", "9.3"),
        ("ru_RU", "март 2026", "09.03"),
        ("hu_HU", "2026. március", "03. 09."),
    ],
)
def test_dates_follow_the_locale(locale, month_and_year, day_and_month):
    usual = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        found = words.month_and_year(DAY), words.day_and_month(DAY)
    finally:
        QLocale.setDefault(usual)
    assert found == (month_and_year, day_and_month)
