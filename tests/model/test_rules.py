"""The rules of play, in every game."""

import hashlib
import json
import re
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes.model.errors import IllegalMoveError, ImpossibleError, NotationError
from dominoes.model.play.deals import Dealer, fresh_seed, seeded_deal
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, End, Play, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, full_set
from dominoes.model.play.train_round import TieBreak
from dominoes.model.rules import (
    BLOCK,
    DRAW,
    FIVES,
    FIVES_CLUB,
    LINE_GAMES,
    PARTNERS,
    RULE_SETS,
    TRAIN,
    Lead,
)
from dominoes.model.storage.records import read_record
from tests.support import CASES, FAULTS, any_rules, case, random_match, random_positions

EXPECTED = [
    json.loads(line) | {"folder": folder}
    for folder in (".", "house", "larger", "train", "customs")
    for line in (CASES / folder / "expected.jsonl").read_text().splitlines()
]
EVERY_MOVE = [
    *Action,
    *(Play(tile, end) for tile in full_set(6)[::2] + full_set(12)[-40::9] for end in (None, *End)),
]
every_rule_set = pytest.mark.parametrize("rules", LINE_GAMES.values(), ids=LINE_GAMES)


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda line: line["file"])
def test_worked_cases(expected):
    match = case(f"{expected['folder']}/{expected['file'].removesuffix('.json')}")
    assert list(match.scores) == expected["scores"]
    assert [list(played.points) for played in match.rounds] == expected["round_points"]
    assert (match.winner, match.round.to_move) == (expected["winner"], expected["to_move"])
    assert sorted(map(str, match.round.legal_moves)) == expected["legal"]


@pytest.mark.parametrize(
    ("rules", "counts"), [(FIVES, [8, 14, 15, 13]), (FIVES_CLUB, [8, 14, 7, 9])]
)
def test_the_spinner_counts_by_its_rule_set(rules, counts):
    table = Table(rules.spinner)
    for move, count in zip(["4-4", "6-4 L", "4-1 R", "4-2 U"], counts, strict=True):
        table = table.with_play(parse_move(move))
        assert table.count == count


@pytest.mark.parametrize(
    ("rules", "own", "other", "points"),
    [(DRAW, 4, 13, 9), (FIVES, 4, 13, 5), (FIVES_CLUB, 4, 12, 10), (FIVES_CLUB, 4, 13, 15)],
)
def test_awards(rules, own, other, points):
    assert rules.round_award(own, other) == points


@pytest.mark.parametrize("text", ["6-4 L", "4-6 l", " 6 | 4   L ", "6-4L"])
def test_spellings_of_a_move(text):
    assert parse_move(text) == Play(Tile(6, 4), End.LEFT)


@pytest.mark.parametrize("text", ["", "13-1", "6-4 X", "64", "6-4 L R", "draws", "٦-٤"])
def test_text_that_is_no_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


def test_a_deal_is_sorted_by_digest():
    digests = [hashlib.sha256(f"é/3/{t}".encode()).digest() for t in seeded_deal("é", 3).tiles]
    assert digests == sorted(digests)


def test_the_other_seat_swaps_recorded_and_seeded_deals():
    dealer = Dealer("s", (seeded_deal("other", 1),))
    for number in (1, 2):
        assert dealer.other_seat().deal(number, DRAW).hands == dealer.deal(number, DRAW).hands[::-1]


@pytest.mark.parametrize("target", [9, 1001])
def test_targets_have_limits(target):
    with pytest.raises(ImpossibleError, match="from 10 to 1000"):
        Match.start(DRAW, target, Dealer("s"))


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("no-double-dealt", "draw", "no drawing while a tile fits"),
        ("no-double-dealt", "pass", "no passing while the boneyard has tiles"),
        ("no-double-dealt", "3-2 L", "3-2 does not fit that end, which shows 6"),
        ("no-double-dealt", "3-2 U", "without a spinner"),
        ("no-double-dealt", "3-2", "needs an end"),
        ("club-short-sides-still-closed", "3-2 U", "both long sides"),
        ("no-double-dealt", "7-6 L", "7-6 is not in a set that ends at 6-6"),
        ("train/first-move", "12-0 T1", "seat 1’s train has no marker"),
        ("train/first-move", "12-0 T4", "needs a train: T0, T1, T2, T3, M"),
        ("train/first-move", "4-0", "4-0 fits none of the trains"),
        ("train/first-move", "stop", "no chain to stop"),
        ("train/chain-may-go-on", "12-4 M", "only on its own train"),
        ("train/second-draw-for-a-drawn-double", "12-7 T2", "the double 10 must be covered first"),
        ("customs/first-turn-own-train-only", "12-0 M", "first turn is played only on one’s own"),
        ("customs/first-turn-double-waits", "12-9 T1", "first turn is played only on one’s own"),
        ("customs/partner-must-open", "yield", "only the last round's winner may yield"),
        ("customs/partner-must-open", "pass", "a round opens with a tile"),
        ("customs/bonus-that-would-win", "yield", "needs the house rule 'lead' to be 'pair'"),
        ("customs/two-doubles-wait-in-order", "draw", "no drawing while a tile fits"),
        ("blocked-tie", "pass", "the round is already over"),
        ("target-in-mid-round", "draw", "the match is already over"),
        ("twenty-one-in-hand", "draw", "the boneyard is empty"),
    ],
)
def test_an_illegal_move_says_why(name, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        case(name).play(parse_move(move))


@every_rule_set
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), target=st.integers(10, 150))
def test_random_play_keeps_the_invariants(rules, seed, target):
    rules = any_rules(rules, seed)
    target = target if target in rules.targets[50:] else rules.targets[1]
    for match in random_positions(rules, seed, target):
        state, table = match.round, match.round.public.table
        everywhere = [*sum(state.hands, ()), *state.boneyard, *table.tiles]
        assert sorted(everywhere) == list(rules.tiles)
        assert state.public.hand_sizes == tuple(map(len, state.hands))
        assert table.points <= 35
        showing = {}
        for laid in table.laid:
            assert Tile.of(laid.inner, laid.outer) == laid.tile
            if laid.end is None:
                showing = {End.LEFT: laid.inner, End.RIGHT: laid.outer}
            else:
                assert laid.inner == showing.get(laid.end, table.spinner and table.spinner.high)
                showing[laid.end] = laid.outer
        for seat in range(rules.seats):
            held = {number for tile in state.hands[seat] for number in tile}
            assert not held & state.public.lacking(seat)
    assert match.scores[match.winner] >= target > sorted(match.scores)[-2]
    assert list(match.positions())[-1] == match


def test_nobody_loses_without_a_first_turn():
    recorded = read_record(FAULTS / "out-before-anyone-plays.json").match.round
    state = Round.start(TRAIN.with_house({"chain": "first"}), 4, (0,) * 4, recorded.deal, None)
    for move in recorded.public.moves:
        state = state.play(move)
    assert recorded.outcome and not state.hands[0] and state.to_move == 1


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_the_invariants_of_mexican_train(seed):
    rules = any_rules(TRAIN, seed)
    for match in random_positions(rules, seed, 2):
        state, public = match.round, match.round.public
        assert sorted([*sum(state.hands, ()), *state.boneyard, *public.table.tiles]) == [
            *rules.tiles
        ]
        assert public.opener == (public.number - 1) % rules.seats
        for seat, hand in enumerate(state.hands):
            assert all(public.lacking(seat).isdisjoint(tile) for tile in hand)
    assert len(match.rounds) == 2 and match.scores[match.winner] == min(match.scores)


@pytest.mark.parametrize(
    ("latest_first", "tiles_left", "winner", "step"),
    [
        ([(9, 5, 5), (1, 25, 20), (20, 0, 4)], (0, 1, 1), 2, None),
        ([(9, 5, 6), (1, 25, 19), (20, 0, 5)], (0, 1, 1), 1, 3),
        ([(9, 5, 5), (1, 25, 20), (20, 0, 5)], (0, 1, 2), 2, 2),
        ([(0, 9, 0), (5, 5, 5), (7, 7, 7)], (1, 2, 0), 2, TieBreak.FEWER_TILES),
        ([(30, 10, 10)], (1, 2, 2), 1, TieBreak.LOWER_SEAT),
    ],
)
def test_mexican_train_breaks_a_tie_step_by_step(latest_first, tiles_left, winner, step):
    rounds, scores = len(latest_first), tuple(map(sum, zip(*latest_first, strict=True)))
    public = case("train/whole-match").round.public
    public = replace(public, number=rounds, target=rounds, hand_sizes=tiles_left)
    assert public.match_winner(scores, latest_first) == winner
    assert public.tie_break(scores, latest_first) == step


@pytest.mark.parametrize(
    ("name", "scored"),
    [
        ("capicua", [(1, 22, "ALL_DOTS"), (1, 25, "CAPICUA")]),
        (
            "chuchazo-in-round-one",
            [(1, 17, "ALL_DOTS"), (1, 100, "CHUCHAZO"), (1, 100, "EARLY_ROUND")],
        ),
        ("pass-bonus-all-round", [(0, 25, "PASS_ALL_ROUND")]),
        ("pass-bonus-on-the-opening", [(0, 25, "OPENING_PASS")]),
        ("teams-difference-below-zero", [(0, 0, "DIFFERENCE")]),
    ],
)
def test_points_come_with_their_reasons(name, scored):
    state = case(f"larger/{name}").round
    listed = (state.outcome or state.public.turns[-1]).scored
    assert [(each.side, each.points, each.reason.name) for each in listed] == scored


def test_a_move_from_the_wrong_seat_is_refused():
    match = case("no-double-dealt")
    with pytest.raises(IllegalMoveError, match="another player's turn"):
        match.play(match.round.legal_moves[0], 1 - match.round.to_move)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_exactly_the_listed_moves_are_accepted(rules):
    rules = any_rules(rules, 5)
    for match in islice(random_positions(rules, 5, rules.targets[0]), 0, None, 3):
        legal = match.round.legal_moves
        for move in set(EVERY_MOVE) - set(legal):
            with pytest.raises(IllegalMoveError) as refusal:
                match.play(move)
            assert "None" not in str(refusal.value)


@every_rule_set
def test_who_opens_each_round(rules):
    for seed in range(8):
        rules = any_rules(rules, seed)
        rounds = random_match(rules, seed, 2 if rules.love else None).rounds
        for before, played in zip((None, *rounds), rounds, strict=False):
            public = played.public
            tied = before and before.outcome.winner is None
            forced = (
                not before
                or before.outcome.broken
                or rules.lead is Lead.FORCED
                or (tied and rules.lead in (Lead.WINNER, Lead.PAIR))
            )
            assert public.forced_opening == bool(forced)
            if forced:
                dealt = sum(played.deal.hands, ())
                assert public.moves[0].tile == max(dealt, key=lambda tile: tile.opening_rank)
            elif rules.lead in (Lead.WINNER, Lead.PAIR):
                assert public.opener == before.outcome.seat
                assert rules.side_of(public.opener) == before.outcome.winner
            else:
                assert public.opener == (before.public.opener + 1) % rules.seats


def test_the_other_seat_twice_is_the_first_again():
    dealer = Dealer("s", (seeded_deal("other", 1, PARTNERS),))
    for number in (1, 2):
        first, other = dealer.deal(number, PARTNERS), dealer.other_seat().deal(number, PARTNERS)
        assert other.hands[::2] == first.hands[1::2]
        assert dealer.other_seat().other_seat().deal(number, PARTNERS) == first


def test_a_pass_shows_what_a_hand_lacks():
    passes = [
        match.round.public
        for match in random_positions(BLOCK, 1)
        if match.round.public.moves[-1:] == (Action.PASS,)
    ]
    assert passes
    for public in passes:
        assert public.lacking(public.turns[-1].seat) >= set(public.table.open_ends.values())


def test_a_fresh_seed_is_three_groups_that_are_easy_to_copy():
    assert re.fullmatch("-".join(["[a-hjkmnp-z2-9]{4}"] * 3), fresh_seed())
