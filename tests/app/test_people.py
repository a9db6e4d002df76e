"""People at one computer, the limit on free draws, and the moves that hold no decision."""

from dataclasses import astuple, replace

import pytest
from PySide6.QtCore import Qt

from dominoes.controller.table.source import TableSource
from dominoes.model.errors import IllegalMoveError
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import Absence, SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import DRAW, FIVES, PARTNERS
from dominoes.viewdata.snapshot import Offer
from tests.support import case, random_positions

ANA, LUIS, EASY = Person("Ana"), Person("Luis"), Computer(Level.EASY)


@pytest.mark.parametrize(
    ("rules", "players"), [(DRAW, (ANA, LUIS)), (PARTNERS, (ANA, EASY, LUIS, EASY))]
)
def test_no_snapshot_names_a_tile_that_its_viewer_may_not_see(player, rules, players):
    curtains = 0

    def check(snapshot):
        nonlocal curtains
        state = player.round
        if state.outcome:
            return
        curtains += snapshot.curtain is not None
        open_hand = () if player.flow.curtained else state.hands[state.to_move]
        assert set(snapshot.hand) == set(open_hand)
        assert open_hand or not any(snapshot.notes.unseen)
        told = repr([part for part in astuple(snapshot) if part != astuple(snapshot.notes)])
        told += repr(snapshot.notes.moves)
        for tile in set(sum(state.hands, state.boneyard)) - set(open_hand):
            assert repr(tile) not in told and f" {tile}" not in told

    player.app.presenter.snapshot_ready.connect(check)
    player.flow.open(SeatedMatch(Match.start(rules, 10, Dealer("friends")), players))
    player.play_to_the_end()
    assert curtains > 5


def test_a_shared_match_resumes_behind_the_curtain(start):
    player = start()
    player.flow.open(SeatedMatch(case("no-double-dealt"), (ANA, LUIS)))
    player.press(Qt.Key.Key_Return)
    assert player.table.snapshot.hand
    player = start()
    assert player.seated.players == (ANA, LUIS) and not player.table.snapshot.hand
    assert "Ana’s turn" in player.table.snapshot.curtain.text
    before = player.seated
    player.flow.play(player.round.legal_moves[0])
    assert player.seated is before


@pytest.mark.parametrize("answer", [Offer.ACCEPT, Offer.DECLINE])
def test_a_fourth_free_draw_offers_to_lift_the_limit(player, answer):
    player.sit_at(case("house/free-draws-used-up"))
    before = player.seated
    assert player.table.snapshot.seats[0].free_draws == 0
    player.press(Qt.Key.Key_D)
    assert player.seated is before and "Lift the limit" in player.table.snapshot.question.text
    player.table.offer_taken.emit(answer)
    assert player.table.snapshot.question is None
    if answer is Offer.DECLINE:
        assert player.seated is before
        return
    saved = player.app.store.current()
    assert (saved.id, saved.match.rules, saved.helped) == (before.id, FIVES, True)
    assert saved.match.round.public.moves == (*before.match.round.public.moves, Action.DRAW)


def test_a_setting_makes_the_moves_that_hold_no_decision(player):
    def first(wanted):
        matches = (match for seed in range(9) for match in random_positions(DRAW, seed))
        return next(match for match in matches if wanted(match.round.view(0)))

    stuck = first(lambda view: view.legal_moves == (Action.DRAW,))
    player.sit_at(stuck)
    player.wait_for_jack()
    assert player.seated.match == stuck
    player.app.preferences.change("make_forced_moves", True)
    player.wait_for_jack()
    assert player.seated.match != stuck and not isinstance(player.round.legal_moves[0], Action)
    player.sit_at(first(lambda view: len(view.legal_moves) > len({*view.distinct_moves.values()})))
    assert len(player.table.snapshot.choices) < len(player.round.legal_moves)


def test_a_refused_review_is_forgotten_when_another_match_opens(player):
    player.flow.open(SeatedMatch(case("house/partners-out").rewound(1, 1), (ANA, EASY, LUIS, EASY)))
    player.commands.review.trigger()
    assert "can be reviewed after a round" in player.notice
    player.sit_at(case("house/partners-out").rewound(1, 0))
    assert player.notice == ""


def test_namesakes_are_told_apart(player):
    player.flow.open(SeatedMatch(case("house/partners-out"), (Person("Jack"), EASY, ANA, ANA)))
    names = [seat.name for seat in player.table.snapshot.seats]
    assert names == ["Jack", "Rosa", "Ana (3)", "Ana (4)"]


def test_only_a_press_after_a_quiet_second_or_a_click_lifts_the_curtain(player):
    player.flow.open(SeatedMatch(case("no-double-dealt"), (ANA, LUIS)))
    player.press(Qt.Key.Key_Return)
    player.click(Tile(5, 3))
    for _ in range(3):
        player.press(Qt.Key.Key_Return, hastily=True)
        assert player.flow.curtained and player.table.recent_input.remainingTime() > 500
    assert "Wait a moment" in player.message
    player.click(Offer.READY)
    assert player.flow.viewer == 1 and player.table.snapshot.hand


def test_hurrying_the_computer_does_not_lift_the_curtain(player):
    match = next(
        m for m in random_positions(PARTNERS, 1) if m.round.public.turns and m.round.to_move == 1
    )
    player.flow.open(SeatedMatch(match, (ANA, EASY, LUIS, EASY)))
    player.table.recent_input.stop()
    player.wait_for_jack()
    player.press(Qt.Key.Key_Return, hastily=True)
    assert player.table.snapshot.curtain and not player.table.snapshot.hand


def test_escape_and_a_command_draw_the_curtain_again(player):
    player.flow.open(SeatedMatch(case("no-double-dealt"), (ANA, LUIS)))
    for hide in (lambda: player.press(Qt.Key.Key_Escape), player.commands.hide_tiles.trigger):
        assert not player.commands.hide_tiles.isEnabled()
        player.press(Qt.Key.Key_Return)
        assert player.table.snapshot.hand
        hide()
        assert player.table.snapshot.curtain and not any(i.face_up for i in player.scene.tiles.hand)


def test_a_friend_elsewhere_is_waited_for_with_no_curtain_hint_or_undo(player):
    friend, match = Person("Bo", elsewhere=True), case("no-double-dealt")
    player.flow.open(SeatedMatch(match, (friend, ANA), owner=1))
    player.flow.mark_away({0: Absence.AWAY})
    snapshot = player.table.snapshot
    assert set(snapshot.hand) == set(match.round.hands[1]) and not snapshot.curtain
    assert [(seat.name, seat.away) for seat in snapshot.seats] == [("You", ""), ("Bo", "Away")]
    assert not player.flow.auto_player.busy
    move = match.round.legal_moves[0]
    with pytest.raises(IllegalMoveError):
        player.flow.enter_move(move, 1)
    player.flow.enter_move(move, 0)
    assert player.table.snapshot.choices and not player.commands.hint.isEnabled()
    player.flow.play(player.round.legal_moves[0])
    made = len(player.moves)
    player.flow.mark_away({0: Absence.AWAY}, stood_in_for=frozenset({0}))
    player.wait_for_jack()
    assert len(player.moves) > made and not player.commands.undo.isEnabled()


def test_a_guests_table_needs_only_a_view(player):
    hosted = SeatedMatch(case("larger/three-draw-out").rewound(1, 7), (ANA, LUIS, EASY))
    seat, sent = hosted.match.round.to_move, []
    players = tuple(Person(f"P{at}", elsewhere=at != seat) for at in range(3))

    class Guest(TableSource):
        view = replace(SeatedView.of(hosted, seat), players=players)
        _make_move = staticmethod(sent.append)

    player.app.presenter.set_source(Guest(player.app))
    player.app.switcher.clear()
    while not sent:
        player.press(Qt.Key.Key_Return)
    assert sent[0] in hosted.match.round.legal_moves and player.seated is None
    player.commands.new.trigger()
    assert len(player.table.snapshot.seats) == 2
