"""A walk through the whole program. Each stop yields its name and the window to look at."""

import os
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from PySide6.QtWidgets import QApplication, QTabBar, QTabWidget

from dominoes.controller.match.chooser_form import Occupant
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import LESSONS
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN, styles_in
from dominoes.view.history.history_page import Tab
from dominoes.view.widgets.forms import Fold
from dominoes.viewdata.chooser import Pick
from dominoes.viewdata.snapshot import Offer
from tests.app.coaching import reviewing, thought
from tests.player import Player, wait_until
from tests.support import random_match

PEOPLE = Person("Ana"), Person("")
SEED = "7"
_LIKE_HARD = Scorecard(20, 0.3, dict(zip(Level, (1, 0.6, 0.3, 0), strict=True)), {Topic.DOUBLES: 1})


def guides(player):
    yield from _guided_round(player, DRAW.name)
    for rules in (FIVES, PARTNERS, TRAIN):
        player.table.offer_taken.emit(Offer.PLAY_GAME)
        player.sit_at(Match.start(rules, rules.usual_target, Dealer(SEED)))
        yield from _guided_round(player, rules.name)


def _guided_round(player, name):
    """A step is looked at only if it has more to say than any before."""
    yield f"offer of {name}", player.window
    player.table.offer_taken.emit(Offer.ACCEPT)
    longest = 0
    while True:
        player.wait_for_jack()
        if player.round.public.is_over:
            yield f"guided {name} over", player.window
            return
        if (length := len(player.table.snapshot.question.text)) > longest:
            longest = length
            yield f"guided {name} {len(player.round.public.turns)}", player.window
        player.flow.play(player.table.snapshot.hint or player.round.legal_moves[0])


def matches(player):
    player.app.preferences.change("guides", {FIVES.name: False})
    fives = FIVES.with_house({"free_draws": 3})
    yield from _match(player, "fives", Match.start(fives, 45, Dealer(SEED)), against(Level.MEDIUM))
    partners = Match.start(PARTNERS, 20, Dealer(SEED))
    yield from _match(player, "partners", partners, against(Level.MEDIUM, PARTNERS.seats))
    three = Match.start(DRAW.with_house({"players": 3}), 10, Dealer(SEED))
    yield from _match(player, "three", three, against(Level.MEDIUM, 3))
    player.commands.copy_result.trigger()
    player.commands.panel.trigger()
    yield "notes", player.window
    player.commands.panel.trigger()
    player.window.notices.withdraw("information")
    yield from _match(player, "people", Match.start(DRAW, 10, Dealer(SEED)), PEOPLE)


def train(player):
    player.app.preferences.change("guides", {TRAIN.name: False})
    rules = TRAIN.with_house({"players": 8, "hand": 7, "chain": "first"})
    yield from _match(
        player, "train", Match.start(rules, 1, Dealer(SEED)), against(Level.MEDIUM, 8)
    )
    player.commands.panel.trigger()
    yield "train notes", player.window


def _match(player, name, match, players):
    window, seen = player.window, set()
    player.flow.open(SeatedMatch(match, players))
    while True:
        player.wait_for_jack()
        snapshot = player.table.snapshot
        for reading in (window.reader.ends, window.reader.hand, window.reader.score):
            window.reader.say(reading())
        passed = any(seat.passed_on for seat in snapshot.seats)
        kind = "curtain" if snapshot.curtain else "passes" if passed else "play"
        kind = "end" if player.seated.is_finished else "summary" if snapshot.summary else kind
        if kind not in seen:
            seen.add(kind)
            yield f"{name} {kind}", window
        if player.seated.is_finished:
            break
        if snapshot.curtain:
            player.flow.lift_curtain()
        elif snapshot.summary:
            player.flow.next_round()
        else:
            player.flow.play(player.round.legal_moves[0])


def dialogs(player):
    commands = player.commands
    player.wait_for_jack()  # Or he would open at whichever stop the clock chose.
    commands.choose.trigger()
    chooser, window = player.app.chooser.page, player.window
    for name, card in chooser.cards.items():
        card.click()
        yield f"chooser {name}", window
    chooser.cards[FIVES.name].click()
    for pick in (
        ("players", 4),
        ("teams", True),
        ("seat 1", Occupant.PERSON),
        ("seat 2", Occupant.FRIEND),
    ):
        chooser.picked.emit(Pick(*pick))
    chooser.seats.button.click()
    chooser.house.button.click()
    yield "chooser unfolded", window
    chooser.cards[PARTNERS.name].click()
    for style in styles_in(PARTNERS)[1::3]:
        chooser.picked.emit(Pick("style", style))
        yield f"chooser {style.label}", window
    window.pages.show_match()
    for name in ("settings", "enter_seed", "about"):
        getattr(commands, name).trigger()
        dialog = QApplication.activeModalWidget()
        for fold in dialog.findChildren(Fold):
            fold.button.click()
        yield name, dialog
        dialog.reject()
    commands.keys.trigger()
    yield "help", player.app.dialogs.help
    player.app.dialogs.help.close()
    player.app.opener.open("0")
    wait_until(lambda: player.notice)
    yield "a missing file", player.window


def friends(host):
    seats = Person(), Person(elsewhere=True), *[Computer(Level.MEDIUM)] * 2
    host.app.chooser.match_chosen.emit(MatchSetup(PARTNERS, 100, seats))
    inviting = host.window.pages.page
    inviting.go_button.click()
    wait_until(lambda: inviting.form.fault)
    yield "inviting without a name", host.window
    inviting.name.setText("Ana")
    inviting.go_button.click()
    wait_until(lambda: any(seat.code for seat in inviting.form.lobby.seats))
    yield "inviting", host.window
    with patch.dict(os.environ, DOMINOES_DATA_DIR=str(host.app.store.folder / "guest")):
        guest = Player(settings=host.app.preferences.settings)
    try:
        guest.commands.friends.trigger()
        joining = guest.window.pages.page
        _join(joining, "?")
        yield "joining with a bad code", guest.window
        _join(joining, inviting.form.lobby.seats[1].code)
        wait_until(lambda: inviting.form.lobby.may_deal and joining.form.lobby.seats)
        yield "joined", guest.window
        inviting.go_button.click()
        wait_until(lambda: guest.app.presenter.source.view.has_friends)
    finally:
        guest.leave()
    wait_until(lambda: host.notice)
    yield "a friend is away", host.window
    host.commands.friends.trigger()
    yield "remembered friends", host.window


def _join(page, code):
    page.name.setText("Vera")
    page.code.setText(code)
    page.join_button.click()


def history(player):
    store, pages, now = player.app.store, player.app.history, player.app.clock.now()
    match, before = random_match(DRAW, SEED, 10), now - timedelta(days=1)
    store.save(replace(daily_game(before.date(), before), match=match, finished=before))
    store.save(SeatedMatch(match, against(Level.HARD), finished=now, scorecard=_LIKE_HARD))
    store.save(SeatedMatch(match, PEOPLE, finished=now))
    four = against(Level.EXPERT, PARTNERS.seats)
    store.save(SeatedMatch(random_match(PARTNERS, SEED, 20), four, finished=now, helped=True))
    store.save(SeatedMatch(Match.start(FIVES, 200, Dealer(SEED)), against(Level.EASY)))
    resume = player.commands.resume_menu
    resume.aboutToShow.emit()  # It is read in the background, and ready by the end.
    player.commands.calendar.trigger()
    for tab in Tab:
        pages.page.show_tab(tab)
        wait_until(lambda: not pages.controller.busy)
        yield tab.name, player.window
    player.window.pages.show_match()
    resume.aboutToShow.emit()
    yield "resume", player.window


def coach(player):
    window = player.window
    reviewing(player, random_match(PARTNERS, 3, 10))
    yield "review of four, with a question", window
    window.pages.show_match()
    review = reviewing(player, random_match(DRAW, 3, 30))
    while not review.detail.shown.can_replay:
        review.main_button.click()
    yield "answer", window
    review.detail.replay_button.click()
    assert player.commands.hint.isEnabled()
    yield "retry", window
    player.commands.hint.trigger()
    wait_until(lambda: player.table.snapshot.hint)
    yield "hint", window
    player.flow.open(SeatedMatch(random_match(DRAW, 3, 10), against(Level.HARD)))
    player.commands.explain.trigger()
    thought(player)
    yield "thinking", window
    yield from _learning(player)  # With the drills that those reviews left.


def _learning(player):
    player.commands.learn.trigger()
    yield "learn", player.window
    player.commands.practise.trigger()
    yield from _exercise("drill", player.window)
    for topic in (Topic.SPARE_TILES, Topic.CLOSING):
        player.app.learn.show_lesson(topic)
        yield from _exercise(f"lesson {topic}", player.window)
    for _ in LESSONS["partners-closing"].positions():
        player.window.pages.page.main_button.click()
    yield "lesson finished", player.window


def _exercise(name, window):
    yield name, window
    table = window.pages.page.table
    table.move_chosen.emit(next(iter(table.snapshot.choices)))
    yield f"{name} answered", window


def each_tab(window):
    """Which tabs a window has depends on its size."""
    bar = next((bar for bar in window.findChildren(QTabBar) if _has_pages(bar, window)), None)
    if bar is None:
        yield
        return
    before = bar.currentIndex()
    for index in range(bar.count()):
        bar.setCurrentIndex(index)
        yield
    bar.setCurrentIndex(before)


def _has_pages(bar, window):
    """A QTabWidget's bar may be hidden in favour of a drop-down list."""
    holder = bar.parent() if isinstance(bar.parent(), QTabWidget) else bar
    return holder.isVisible() and bar.window() is window


TOURS = guides, matches, train, dialogs, friends, history, coach
