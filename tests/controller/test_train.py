"""What the table says of Mexican Train."""

import pytest

from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import TRAIN
from tests.support import case, random_positions

pytestmark = pytest.mark.usefixtures("qapp")


def snapshot_of(match, viewer=0):
    seated = SeatedMatch(match, against(Level.EASY, match.rules.seats))
    return Snapshots().of(SeatedView.of(seated, viewer))


def test_lanes_go_in_the_order_of_play_and_end_with_the_viewers():
    lanes = snapshot_of(case("train/first-move"), viewer=2).lanes
    assert [(str(lane.end), lane.owner, lane.is_open) for lane in lanes] == [
        ("T3", 1, False),
        ("T0", 2, False),
        ("T1", 3, False),
        ("M", None, True),
        ("T2", 0, True),
    ]


def test_a_marker_opens_a_train():
    match = case("train/marked-train-is-open")
    lanes = snapshot_of(match).lanes
    marked = [lane for lane in lanes if lane.has_marker and lane.owner]
    assert {lane.end for lane in lanes if lane.has_marker} == match.round.public.markers
    assert marked and all(lane.spoken.endswith("(Marker: open to you)") for lane in marked)


def test_only_an_uncovered_double_is_open():
    match = case("train/double-left-for-the-next-seat")
    snapshot = snapshot_of(match, match.round.to_move)
    assert [(lane.end, lane.note) for lane in snapshot.lanes if lane.is_open] == [
        (End.MEXICAN, "Double to cover")
    ]
    assert "1-1" in snapshot.prompt


def test_a_lane_has_words_only_for_what_its_outline_does_not_show():
    assert {lane.note for lane in snapshot_of(case("train/first-move")).lanes} == {""}
    waiting = snapshot_of(case("customs/first-turn-double-waits"), viewer=2)
    assert [(lane.end, lane.note) for lane in waiting.lanes if lane.note] == [
        (End.TRAIN_1, "This double waits")
    ]
    assert [lane.end for lane in waiting.lanes if lane.is_open] == [End.TRAIN_2]


@pytest.mark.parametrize(
    "name", ["train/second-draw-for-a-drawn-double", "customs/first-turn-own-train-only"]
)
def test_the_mexican_train_is_never_called_closed(name):
    lane = snapshot_of(case(name)).lane(End.MEXICAN)
    assert not lane.is_open and lane.spoken.endswith("(Not this turn)")


def test_a_seat_has_the_same_colour_for_every_viewer():
    players = (Computer(Level.EASY), Person("Ana"), Person("Bo"), Computer(Level.EASY))
    seated = SeatedMatch(case("train/first-move"), players)
    for viewer in range(4):
        sides = Snapshots().of(SeatedView.of(seated, viewer)).sides
        assert {side.name: side.colour for side in sides} == {
            "Ana": 0,
            "Bo": 1,
            "Rosa": 2,
            "Jack": 3,
        }


def test_the_news_says_why_play_goes_on_after_a_seat_is_out():
    news = snapshot_of(case("customs/out-in-a-first-turn")).news
    assert news.endswith("Jack is out, so the round ends after the first turns.")
    assert snapshot_of(case("customs/round-ends-after-the-first-turns")).summary.headline == (
        "You went out"
    )


def test_a_last_tile_is_announced_until_the_viewer_has_played():
    positions = list(case("train/whole-match").rewound(1, 999).positions())
    first = next(i for i, each in enumerate(positions) if 1 in each.round.public.hand_sizes[1:])
    seat = positions[first].round.public.turns[-1].seat
    called = snapshot_of(positions[first])
    assert called.calls == ()  # A banner would cover the news, which says the same.
    assert called.seats[seat].role == "Last tile!"
    for match in positions[first:]:
        snapshot = snapshot_of(match)
        assert snapshot.news.endswith(f"{snapshot.seats[seat].name} has one tile left!")
        if match.round.to_move == 0:
            break


def test_the_news_of_a_play_tells_of_the_draw_before_it():
    match = case("train/long-mexican-train")
    turns = match.round.public.turns
    drew = (i for i, turn in enumerate(turns[:-1]) if turn.seat and turn.move is Action.DRAW)
    index = next(i for i in drew if isinstance(turns[i + 1].move, Play))
    snapshot = snapshot_of(match.rewound(1, index + 2))
    name = snapshot.seats[turns[index].seat].name
    assert snapshot.news.startswith(f"{name} drew a tile. {name} played")


def test_each_tile_knows_who_played_it_and_in_which_turn():
    match = case("train/chain-may-go-on")
    assert {each.text for each in snapshot_of(match).played_by.values()} == {"You, turn 1"}


def test_the_card_has_the_standings():
    card = snapshot_of(case("train/whole-match")).summary
    assert (card.headline, card.detail) == (
        "Rosa wins the match",
        "Rosa went out. The lowest total wins.",
    )
    assert card.rows == (
        ("Rounds 1–3", "50", "110", "32"),
        ("Round 4", "16", "55", "0"),
        ("Total", "66", "165", "32"),
    )
    for viewer, standing in enumerate([(2, 0, 1), (1, 2, 0), (0, 1, 2)]):
        assert snapshot_of(case("train/whole-match"), viewer).summary.standing == standing


def test_the_card_says_when_fewer_tiles_left_broke_a_tie():
    card = snapshot_of(case("train/tie-goes-to-fewer-tiles")).summary
    assert card.headline == "Rosa wins the match"
    assert card.detail == "Rosa went out. Between equal scores, fewer tiles left decides."


def test_the_card_names_no_tie_break_when_the_totals_decide():
    assert "equal" not in snapshot_of(case("train/whole-match")).summary.detail


def test_a_chain_of_one_tile_is_named():
    positions = random_positions(TRAIN.with_house({"chain": "first"}), 1)
    match = next(each for each in positions if Action.STOP in each.round.legal_moves)
    tile = match.round.public.table.laid[-1].tile
    assert snapshot_of(match.play(Action.STOP)).news.endswith(f" laid {tile}, and stopped.")


def test_a_double_that_waits_is_marked_but_needs_no_cover_yet():
    rules = TRAIN.with_house({"chain": "first", "players": 8})
    positions = (each for seed in range(20) for each in random_positions(rules, seed))
    match = next(m for m in positions if m.round.public.doubles and not m.round.public.uncovered)
    marked = [lane for lane in snapshot_of(match).lanes if lane.has_open_double]
    assert {(lane.end, lane.needs_cover) for lane in marked} == {
        (end, False) for end in match.round.public.doubles
    }
