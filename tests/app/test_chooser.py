"""Choosing a game, its players and its house rules."""

import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dominoes.controller.match.chooser import MatchDraft
from dominoes.controller.match.chooser_form import Occupant
from dominoes.model.levels import Level
from dominoes.model.play.players import Computer, Person
from dominoes.model.rules import BLOCK, DRAW, FIVES, PARTNERS, RULE_SETS, STYLES, TRAIN
from dominoes.view.chooser.rows import Row
from dominoes.view.widgets.choices import Segmented
from dominoes.viewdata.chooser import Choice, Pick

EASY, MEDIUM, HARD = map(Computer, (Level.EASY, Level.MEDIUM, Level.HARD))


def open_chooser(player, game=None):
    player.commands.choose.trigger()
    page = player.app.chooser.page
    if game:
        page.cards[game].click()
    return page


def in_sight(page):
    QApplication.processEvents()
    return {row.field.key: row for row in page.findChildren(Row) if row.isVisible()}


def pick(page, key, label):
    row = in_sight(page)[key]
    index = [option.label for option in row.field.options].index(label)
    if isinstance(row.control, Segmented):
        row.control.buttons[index].click()
    else:
        row.control.setCurrentIndex(index)


def chosen(player, *picks):
    draft = MatchDraft(player.app.preferences)
    for each in picks:
        draft.choose(Pick(*each))
    return draft.confirm()


def test_only_the_main_choices_are_in_sight(player):
    page = open_chooser(player)
    expected = {
        "draw": {"players"},
        "fives": {"players", "free_draws"},
        "block": {"players"},
        "cut-throat": {"players", "love"},
        "partners": {"style", "partner_level"},
        "train": {"players", "chain"},
    }
    for game, keys in expected.items():
        page.cards[game].click()
        assert set(in_sight(page)) == {"level", "target", *keys}
    rounds = in_sight(page)["target"]
    assert (rounds.label.text(), rounds.control.value()) == ("Rounds to play", 4)


def test_three_keys_start_fives_against_jack(player):
    player.press(Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    player.press(Qt.Key.Key_Down)
    player.press(Qt.Key.Key_Return)
    assert (player.seated.match.rules.name, player.seated.players) == ("fives", (Person(), MEDIUM))
    assert player.window.pages.page is None


def test_cut_throat_has_a_card_and_passing_over_it_leaves_block_as_it_was(player):
    nine = chosen(player, ("game", "block"), ("hand", 9), ("target", 150))
    chosen(player, ("game", "cut-throat"), ("game", "train"))
    assert chosen(player, ("game", "block")) == nine
    assert chosen(player, ("game", "cut-throat"))[:2] == (STYLES[-2].rules, 6)
    page = open_chooser(player)
    assert page.cards["cut-throat"].isChecked() and not page.usual_button.isEnabled()
    assert chosen(player, ("game", "block"))[:2] == (BLOCK, 100)


def test_cut_throat_for_three_is_one_choice_away(player):
    three = chosen(player, ("game", "cut-throat"), ("players", 3))
    assert (three.rules.hand, three.rules.without_blank, three.rules.love) == (9, True, True)
    page = open_chooser(player)
    assert page.cards["cut-throat"].isChecked() and not page.usual_button.isEnabled()
    assert chosen(player, ("players", 4)).rules == STYLES[-2].rules
    draft = MatchDraft(player.app.preferences)
    draft.choose(Pick("love", False))
    players = next(field for field in draft.form().basics if field.key == "players")
    assert [option.value for option in players.options] == [3, 4]
    assert draft.form().game == "cut-throat"


def test_a_target_still_being_typed_counts(player):
    page = open_chooser(player, "train")
    box = in_sight(page)["target"].control
    box.selectAll()
    QTest.keyClicks(box, "13")
    page.play_button.click()
    assert player.seated.match.target == 13


def test_a_change_of_language_keeps_the_choices(player, qtbot):
    pick(open_chooser(player, "block"), "players", "3")
    with qtbot.waitSignal(player.window.retranslated):
        player.app.preferences.change("language", "es")
    page = player.window.pages.page
    assert page.play_button.text() == "Jugar"
    page.play_button.click()
    with qtbot.waitSignal(player.window.retranslated):
        player.app.preferences.change("language", "en")
    assert player.seated.match.rules == BLOCK.with_house({"players": 3})


def test_fives_starts_with_three_free_draws_and_any_number_is_remembered(start):
    player = start()
    open_chooser(player, "fives").play_button.click()
    assert player.seated.match.rules.house == {"free_draws": 3}
    page = open_chooser(player)
    assert not page.usual_button.isEnabled()
    pick(page, "free_draws", "Any number (the original rule)")
    page.play_button.click()
    assert start().app.preferences.settings.setup().rules == FIVES


def test_cancelling_changes_nothing(player):
    seated, settings = player.seated, player.app.preferences.settings
    page = open_chooser(player, "block")
    pick(page, "players", "3")
    player.press(Qt.Key.Key_Escape)
    assert player.window.pages.page is None
    assert (player.seated.id, player.app.preferences.settings) == (seated.id, settings)


def test_the_house_rules_are_summed_up_and_there_is_a_way_back(player):
    page = open_chooser(player)
    page.house.button.click()
    pick(page, "reserve", "Keeps two tiles")
    in_sight(page)["target"].control.setValue(40)
    assert page.house.summary.text() == "2 tiles in reserve"
    page.usual_button.click()
    page.play_button.click()
    assert player.seated.setup[:2] == (DRAW, 100)


def test_a_style_sets_its_rules_and_target(player):
    for style in STYLES:
        setup = chosen(player, ("game", style.rules.name), ("style", style))
        assert setup[:2] == (style.rules, style.target)


def test_jamaican_is_six_love_and_the_partner_has_her_own_level(player):
    page = open_chooser(player, "partners")
    pick(page, "style", "Jamaican")
    pick(page, "level", "Easy")
    pick(page, "partner_level", "Medium")
    assert in_sight(page)["style"].control.buttons[4].isChecked()
    page.play_button.click()
    rules, target, players = player.seated.setup
    assert (rules.love, target, players) == (True, 6, (Person(), EASY, MEDIUM, EASY))


def test_friends_who_play_each_other_get_computer_partners_of_one_level(player):
    draft = MatchDraft(player.app.preferences, invited=["Bo"])
    draft.choose(Pick("game", "partners"))
    draft.choose(Pick("level", Level.EASY))
    assert draft.confirm().players[1:] == (Person("Bo", elsewhere=True), EASY, EASY)


def test_only_a_partner_gets_the_partners_level_wherever_the_person_sits(player):
    assert chosen(player, ("players", 4)).players == (Person(), MEDIUM, MEDIUM, MEDIUM)
    moved = ("teams", True), ("seat 1", Occupant.PERSON), ("seat 0", Occupant.COMPUTER)
    setup = chosen(player, *moved)
    assert (setup.players, setup.owner) == ((MEDIUM, Person(), MEDIUM, HARD), 1)


def test_the_last_person_here_cannot_leave(player):
    first = MatchDraft(player.app.preferences).form().seats.fields[0]
    assert [option.value for option in first.options] == [Occupant.PERSON]


def test_an_opponent_in_draw_does_not_take_jacks_seat_in_partners(player):
    assert chosen(player, ("name 1", "Ana")).players == (Person(), Person("Ana"))
    assert chosen(player, ("game", "partners")).players == (Person(), MEDIUM, HARD, MEDIUM)
    assert chosen(player, ("game", "block")).players == (Person(), Person("Ana"))


def test_the_people_stay_when_the_number_of_players_changes(player):
    family = ("game", "train"), ("players", 7), ("name 0", "Bo"), ("name 2", "Ana")
    family += ("name 6", "Eva"), ("seat 1", Occupant.FRIEND), ("players", 8)
    bo, ana, eva = map(Person, ("Bo", "Ana", "Eva"))
    eight = bo, Person("", True), ana, MEDIUM, MEDIUM, MEDIUM, eva, MEDIUM
    assert chosen(player, *family).players == eight
    chosen(player, *family, ("seat 1", Occupant.COMPUTER))  # With no friend, it is remembered.
    assert chosen(player, ("players", 2), ("players", 4)).players == (bo, MEDIUM, ana, eva)
    assert chosen(player, ("game", "draw")).players == (bo, MEDIUM)


def test_a_proposal_names_the_friend_and_replaces_an_open_chooser(player):
    player.commands.choose.trigger()
    proposed = []
    player.app.preferences.change("name_for_friends", "Ana")
    player.app.chooser.show_for_friends(["Bo"], proposed.append)
    (page,) = player.window.pages.trail
    seats = page.findChild(MatchDraft).form().seats
    assert seats.summary == "You against Bo"
    assert [field.key for field in seats.fields] == ["seat 0", "seat 1"]
    page.play_wanted.emit()
    assert proposed[0].players == (Person("Ana"), Person("Bo", elsewhere=True))


def test_a_friend_is_invited_once_and_not_remembered(player):
    setup = chosen(player, ("game", "train"), ("players", 6), ("seat 5", Occupant.FRIEND))
    assert setup == (
        TRAIN.with_house({"players": 6}),
        4,
        (Person(), *[MEDIUM] * 4, Person("", True)),
    )
    assert setup.has_friends and not player.app.preferences.settings.setup().has_friends


@pytest.mark.parametrize(
    ("game", "people", "players"),
    [
        (DRAW, ["Bo", "Ana", None, None], (Person("Bo"), Person("Ana"))),
        (PARTNERS, ["", None, "Ana", None], (Person(), MEDIUM, Person("Ana"), MEDIUM)),
        (PARTNERS, ["", "Ana", None, None], (Person(), Person("Ana"), HARD, MEDIUM)),
    ],
)
def test_the_first_releases_people_keep_their_seats(start, data_dir, game, people, players):
    data_dir.mkdir()
    fields = {"format": "dominoes-settings", "version": 1, "rules": game.name, "people": people}
    (data_dir / "settings.json").write_text(json.dumps(fields))
    for _ in ("as released", "as written back"):
        player = start()
        assert (player.app.preferences.settings.setup().players, player.notice) == (players, "")


def test_every_option_of_every_game_can_be_picked_and_stored(player):
    for game in RULE_SETS:
        chooser = MatchDraft(player.app.preferences)
        chooser.choose(Pick("game", game))
        form = chooser.form()
        medium = next(field for field in form.basics if field.key == "level").options[1]
        assert ("points" in medium.note) == game.startswith("fives")
        for field in (*form.basics, *form.house.fields):
            for option in field.options if isinstance(field, Choice) else ():
                chooser.choose(Pick(field.key, option.value))
        chooser.confirm()
        settings = player.app.preferences.settings
        assert type(settings).model_validate(dict(settings)) == settings


def test_the_keyboard_alone_seats_a_person(player, qtbot):
    page = open_chooser(player)
    qtbot.waitUntil(page.cards["draw"].hasFocus)

    def press(*keys):
        for key in keys:
            QTest.keyClick(player.window.windowHandle(), key)
            QApplication.processEvents()
            assert page.focusWidget().accessibleName() or page.focusWidget().text()

    key = Qt.Key
    press(key.Key_Right, *[key.Key_Tab] * 5, key.Key_Space, key.Key_Tab, key.Key_Down, key.Key_Tab)
    QTest.keyClicks(page.focusWidget(), " <b>Ana & {0} ")
    QTest.keyClick(player.window.windowHandle(), key.Key_Return)
    assert player.seated.match.rules.name == "fives"
    assert player.seated.players == (Person(), Person("<b>Ana & {0}"))


def test_an_invitation_is_kept_for_another_try_but_never_becomes_the_players_own_game(player):
    chooser, settings, invited = player.app.chooser, player.app.preferences.settings, []

    def invite(name, *picks):
        chooser.show_for_friends([name], invited.append)
        for each in picks:
            chooser.page.picked.emit(Pick(*each))
        chooser.page.play_button.click()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return invited[-1]

    first = invite("Bo", ("game", "partners"), ("target", 25), ("seat 2", Occupant.FRIEND))
    assert first.players[2] == Person(elsewhere=True) and invite("Bo") == first
    assert player.app.preferences.settings == settings
    player.commands.new.trigger()
    assert player.seated.setup == settings.setup() and invite("Bo").rules == DRAW
    invite("Bo", ("game", "partners"))
    assert invite("Cy").rules == DRAW
