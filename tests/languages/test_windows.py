"""Every window, in every language and in a made-up one that is 40% longer than English."""

import re
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QPushButton, QWidget

from dominoes.app import language
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match import auto_player, switcher
from dominoes.controller.remote import status
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.topics import Topic
from dominoes.model.storage.settings import Settings
from dominoes.view import help_page
from dominoes.viewdata.snapshot import Offer
from tests.languages import pseudo_locale
from tests.languages.proofreader import Proofreader
from tests.languages.tour import SEED, TOURS, each_tab
from tools.update_translations import translated_languages

SIZES = QSize(1000, 700), QSize(640, 360), QSize(360, 560)
# Names and their initials, keys, a language's name for itself, and a command or address to type.
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"\b(Jack|Rosa|Leo|Mina|Omar|Vera|Hugo|Ana)\b"
    r"|\b(Ctrl|Alt|Shift|Home|End|PgUp|PgDown|OK|English|Dominoes$)\b"
    r"|^(Ja|Ro|Le|Mi|Om|Ve|Hu)$|dominoes deal .*|wss?://\S*|\d+-[a-z]+-[a-z]+"
)


@pytest.fixture
def proofreader(monkeypatch):
    monkeypatch.setattr(ReviewCache, "samples", 40)
    return Proofreader(monkeypatch)


@pytest.fixture
def seated(start, monkeypatch, servers):
    """The same deals, replies and dates every time, so that the texts are the same."""
    monkeypatch.setattr(status, "_GRACE_MS", 50)
    monkeypatch.setattr(switcher, "fresh_seed", lambda: SEED)
    monkeypatch.setattr(auto_player, "secrets", SimpleNamespace(randbits=lambda _: 0))
    clock = DayClock(lambda: datetime(2026, 9, 23, 12, tzinfo=UTC))
    size = SIZES[-1].toTuple()
    return lambda code: start(settings=Settings(language=code), size=size, clock=clock)


def proofread(proofreader, stops, sizes):
    for name, window in stops:
        proofreader.place = name
        for size in sizes:
            proofreader.place = f"{name}, {size.width()} by {size.height()}"
            window.resize(size)
            settle()
            for _ in each_tab(window):
                settle()
                if not isinstance(window, QMessageBox):  # Qt sizes those for the screen.
                    proofreader.measure(window, size)
        for _ in each_tab(window):
            proofreader.read(window)


def settle():
    for _ in range(3):  # A layout that changed asks its parent's to follow.
        QApplication.processEvents()


def expect_none(*findings):
    faults = [f"{place}: {text}" for found in findings for text, place in found.items()]
    assert not faults, "\n".join(faults)


def in_english(texts):
    plain = {text: SAME_IN_EVERY_LANGUAGE.sub("", text.replace("\u200b", "")) for text in texts}
    return {text: texts[text] for text, rest in plain.items() if re.search("[A-Za-z]{2}", rest)}


@pytest.mark.parametrize("tour", TOURS)
def test_no_text_bypasses_translation_or_is_clipped_when_longer(
    seated, proofreader, pseudo_resources, monkeypatch, tour
):
    monkeypatch.setattr(language, "resource_path", pseudo_resources.joinpath)
    monkeypatch.setattr(help_page, "resource_path", pseudo_resources.joinpath)
    proofread(proofreader, tour(seated(pseudo_locale.CODE)), SIZES)
    assert len(proofreader.texts) > 50
    # Its mnemonics are the English ones, with accents.
    expect_none(in_english(proofreader.texts), proofreader.clipped, proofreader.clashes)


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("code", translated_languages())
def test_no_translation_is_clipped_and_no_mnemonics_clash(seated, proofreader, code, tour):
    proofread(proofreader, tour(seated(code)), SIZES[1:])
    expect_none(proofreader.clipped, proofreader.clashes)


def test_a_panel_beside_a_table_is_not_clipped_between_the_usual_sizes(seated, proofreader):
    player = seated("es")
    player.app.learn.show_lesson(Topic.CLOSING)
    page = player.window.pages.page
    page.table.move_chosen.emit(page.table.snapshot.choices[0])
    sizes = [QSize(width, height) for width in (640, 800, 1130, 1400) for height in (420, 1000)]
    proofread(proofreader, [("lesson answered", player.window)], sizes)
    expect_none(proofreader.clipped)


def test_a_change_of_language_leaves_no_english_in_the_main_window(
    seated, proofreader, pseudo_resources, monkeypatch, qtbot
):
    monkeypatch.setattr(language, "resource_path", pseudo_resources.joinpath)
    player = seated("en")
    player.table.offer_taken.emit(Offer.DECLINE)
    player.commands.panel.trigger()
    with qtbot.waitSignal(player.window.retranslated):
        player.app.preferences.change("language", pseudo_locale.CODE)
    settle()
    proofreader.texts.clear()
    proofread(proofreader, [("main", player.window)], SIZES[:1])
    assert in_english(proofreader.texts) == {}


def test_the_proofreader_finds_planted_faults(qtbot, proofreader):
    window = QWidget()
    qtbot.addWidget(window)
    QLabel("Forgotten", window).setFixedWidth(20)
    QPushButton("&Éñé", window).setAccessibleName("Unspoken")
    QPushButton("&éþ", window)
    window.show()
    proofread(proofreader, [("here", window)], SIZES[:1])
    assert set(in_english(proofreader.texts)) == {"Forgotten", "Unspoken"}
    assert (set(proofreader.clipped), set(proofreader.clashes)) == (
        {"QLabel Forgotten"},
        {"&Éñé / &éþ"},
    )
