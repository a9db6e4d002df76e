"""The flow of a match, without a window."""

from datetime import UTC, datetime

import pytest

from dominoes.controller.match.flow import MatchFlow
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.preferences import Speed
from dominoes.model.rules import DRAW, RULE_SETS
from dominoes.model.storage.settings import Settings
from tests.support import random_positions

JACK = Computer(Level.EASY)


def position(rules, wanted):
    positions = (match for seed in range(50) for match in random_positions(rules, seed))
    return next(match for match in positions if match.round.public.turns and wanted(match.round))


def paused_flow(seated):
    flow = MatchFlow(lambda: datetime.now(UTC))
    flow.apply_settings(Settings(speed=Speed.NONE, make_forced_moves=True))
    flow.set_paused(True)
    flow.open(seated)
    return flow


@pytest.mark.parametrize(
    "is_due",
    [
        lambda state: state.to_move == 1,
        lambda state: state.to_move == 0 and state.legal_moves == (Action.DRAW,),
    ],
    ids=["the computer's move", "a forced move"],
)
def test_a_pause_holds_each_automatic_move_until_it_ends(qtbot, is_due):
    match = position(DRAW, is_due)
    flow = paused_flow(SeatedMatch(match, (Person(), JACK)))
    flow.hurry()
    assert not flow.auto_player.busy and flow.seated.match is match
    with qtbot.waitSignal(flow.changed):
        flow.set_paused(False)
    flow.auto_player.stop()


def test_a_pause_keeps_no_friend_waiting(qtbot):
    rules = RULE_SETS["train"].with_house({"players": 3})
    match = position(rules, lambda state: state.to_move == 1)
    flow = paused_flow(SeatedMatch(match, (Person(), JACK, Person(elsewhere=True))))
    qtbot.waitUntil(lambda: flow.seated.match is not match)
    flow.auto_player.stop()
