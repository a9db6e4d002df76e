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
from dominoes.model.play.line_round import LineRound
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, End, Play, parse_move
from dominoes.model.play.points import ScoredFor
from dominoes.model.play.round import Round
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, full_set
from dominoes.model.play.train_round import TieBreak
from dominoes.model.rules import (
    BLOCK,
    DRAW,
    FIVES,
    FIVES_CLUB,
    HOUSE_RULES,
    LINE_GAMES,
    PARTNERS,
    RULE_SETS,
    TRAIN,
    Lead,
    styles_in,
    with_rule_chosen,
)
from dominoes.model.rules.games import house_phrases
from dominoes.model.storage.records import read_record
from tests.support import CASES, FAULTS, any_rules, case, random_match, random_positions, tiles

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


@pytest.mark.parametrize(
    ("house", "hands"),
    [
        ({"players": 7}, (10, 11)),
        ({"players": 8}, (10, 10)),
        ({"players": 6}, (12, 14)),
        ({"players": 2}, (15, 16)),
        ({"players": 6, "set": 9}, (7, 8)),
    ],
)
def test_a_hand_of_mexican_train_leaves_a_draw_for_each_seat(house, hands):
    rules, (usual, largest) = TRAIN.with_house(house), hands
    assert rules.hand == usual
    assert [option.value for option in rules.house_choices["hand"]] == [*range(7, largest + 1)]
    with pytest.raises(NotationError, match="'hand' must"):
        rules.with_house({"hand": largest + 1})


def test_nobody_loses_without_a_first_turn():
    recorded = read_record(FAULTS / "out-before-anyone-plays.json").match.round
    state = Round.start(TRAIN.with_house({"chain": "first"}), 4, (0,) * 4, recorded.deal, None)
    for move in recorded.public.moves:
        state = state.play(move)
    assert recorded.outcome and not state.hands[0] and state.to_move == 1


def test_more_than_six_players_need_the_double_twelve_set():
    with pytest.raises(NotationError, match="'set' must be 12 for more than six"):
        TRAIN.with_house({"set": 9, "players": 7})
    assert TRAIN.with_house({"set": 9}).changed("players", 8).house == {"players": 8}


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


def test_a_choice_in_the_chooser_drops_the_rules_that_it_rules_out():
    teams = DRAW.with_house({"players": 4, "teams": True, "reserve": 2})
    assert teams.changed("players", 3).house == {"players": 3, "reserve": 2}
    assert DRAW.with_house({"hand": 9}).changed("players", 4).hand == 5


@pytest.mark.parametrize(
    ("house", "title"),
    [
        ({"set": 9, "lead": "pair"}, "Cuban"),
        ({"set": 9, "lead": "winner"}, "Cuban, winner opens"),
        ({"award": "one", "lead": "pair", "love": True}, "Jamaican"),
        ({"award": "one", "lead": "winner", "love": True}, "Jamaican, winner opens"),
        ({"award": "one", "lead": "winner"}, "Jamaican, winner opens, without six-love"),
        ({"set": 9}, "double-nine, lightest hand wins a block"),
    ],
)
def test_a_style_keeps_its_name_under_its_variations(house, title):
    rules = PARTNERS.with_house({"block": "hand", **house})
    assert ", ".join(map(str, house_phrases(rules))) == title


def test_without_the_double_blank_six_tiles_play_the_blanks_out():
    public = case("customs/cut-throat-for-three").round.public
    assert public.is_played_out(0) and public.ends_are_dead
    with pytest.raises(IllegalMoveError, match="0-0 is left out of the set"):
        case("customs/cut-throat-for-three").round.rewound(5).play(parse_move("0-0 L"))


def test_a_tied_block_goes_to_whoever_laid_the_first_tile_after_a_yield():
    rules = PARTNERS.with_house({"lead": "pair", "block": "blocker"})
    public = LineRound.start(rules, 100, (0, 0), 1, False, 2)
    for move in ("yield", "6-6", "pass", "pass", "pass", "pass"):
        public = public.after(parse_move(move))
    assert public.outcome([tiles([name]) for name in ("3-2", "1-0", "2-0", "4-1")]).seat == 3


def test_the_manual_lists_every_house_rule():
    manual = (CASES.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [rule for rule in HOUSE_RULES if f"\n| `{rule}` |" not in manual] == []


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


@pytest.mark.parametrize(
    ("rules", "house", "words"),
    [
        (DRAW, {"free_draws": 3}, "'free_draws' does not apply to Draw"),
        (PARTNERS, {"hand": 7}, "'hand' does not apply to Partners"),
        (FIVES, {"free_draws": 2}, "'free_draws' must be one of 0, 3, any, not 2"),
        (FIVES, {"free_draws": False}, "'free_draws' must be one of"),
        (DRAW, {"draw_one": 1}, "'draw_one' must be one of false, true, not 1"),
        (DRAW, {"award": "all"}, "'award' must be one of difference, opponents, not 'all'"),
        (DRAW, {"players": 3, "teams": True}, "'teams' needs 'players' to be 4"),
        (DRAW, {"players": 4, "hand": 9}, "'hand' cannot be 9 for four"),
        (DRAW, {"players": 5}, "'players' must be one of 2, 3, 4, not 5"),
        (PARTNERS, {"love": True}, "'love' needs 'award' to be 'one'"),
        (PARTNERS, {"award": "one", "capicua": 25}, "'capicua' is ruled out"),
        (TRAIN, {"reserve": 2}, "'reserve' does not apply to Mexican Train"),
        (BLOCK, {"name": "draw"}, "'name' is not a house rule"),
    ],
)
def test_a_bad_house_rule_is_refused_by_name(rules, house, words):
    with pytest.raises(NotationError, match=words):
        rules.with_house(house)


def test_a_house_rule_at_its_usual_value_changes_nothing():
    assert FIVES.with_house({"free_draws": "any", "hand": 7, "lead": "forced"}) == FIVES


@pytest.mark.parametrize("house", [{"free_draws": 0}, {"free_draws": 3, "reserve": 2, "hand": 9}])
def test_lifting_the_limit_on_free_draws_is_the_same_as_never_having_had_it(house):
    limited = random_match(FIVES.with_house(house), 3)
    lifted = limited.with_unlimited_draws()
    assert lifted.rules.free_draws == "any" and lifted.scores == limited.scores
    assert [played.rewound(len(played.public.turns)) for played in lifted.rounds] == [
        *lifted.rounds
    ]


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


def partners_rounds(house, seeds):
    rules = PARTNERS.with_house(house)
    return [each for seed in seeds for each in random_match(rules, seed, 500).rounds]


def test_a_capicua_needs_two_different_numbers_on_the_ends_and_the_tile():
    on_equal_ends = paid = 0
    for played in partners_rounds({"capicua": 25}, range(12)):
        last = played.public.turns[-1]
        went_out = isinstance(last.move, Play)
        fits_both = went_out and last.facing == set(last.move.tile)
        due = fits_both and len(last.facing) == 2
        reasons = [points.reason for points in played.outcome.scored]
        assert (ScoredFor.CAPICUA in reasons) == due
        on_equal_ends, paid = on_equal_ends + (fits_both and not due), paid + due
    assert on_equal_ends and paid


def test_the_second_tile_earns_a_bonus_after_one_pass_or_three_but_not_two():
    rules, found = PARTNERS.with_house({"pass_bonus": 25}), {}
    start = Match.start(rules, 200, Dealer("passes")).round.public
    for passes in range(4):
        public = start
        for move in ["6-6", *["pass"] * passes, "6-1 L"]:
            public = public.after(parse_move(move))
        found[passes] = [points.reason for points in public.turns[-1].scored]
    assert found == {0: [], 1: [ScoredFor.OPENING_PASS], 2: [], 3: [ScoredFor.PASS_ALL_ROUND]}


def test_cut_throat_changes_its_style_with_the_number_of_players():
    four, three = (style.rules for style in styles_in(BLOCK))
    assert with_rule_chosen(four, "players", 3) == three
    assert with_rule_chosen(three, "players", 4) == four
    assert with_rule_chosen(four, "players", 2) == four.changed("players", 2)
    assert with_rule_chosen(four, "love", False) == four.changed("love", False)
    plain = with_rule_chosen(four.changed("love", False), "players", 3)
    assert plain == three.changed("love", False)
    assert with_rule_chosen(BLOCK, "players", 3) == BLOCK.changed("players", 3)


def test_a_fresh_seed_is_three_groups_that_are_easy_to_copy():
    assert re.fullmatch("-".join(["[a-hjkmnp-z2-9]{4}"] * 3), fresh_seed())
