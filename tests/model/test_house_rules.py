"""House rules and styles: which go together, and what each changes."""

import pytest

from dominoes.model.errors import IllegalMoveError, NotationError
from dominoes.model.play.deals import Dealer
from dominoes.model.play.line_round import LineRound
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Play, parse_move
from dominoes.model.play.points import ScoredFor
from dominoes.model.rules import (
    BLOCK,
    DRAW,
    FIVES,
    HOUSE_RULES,
    PARTNERS,
    TRAIN,
    styles_in,
    with_rule_chosen,
)
from dominoes.model.rules.games import house_phrases
from tests.support import CASES, case, random_match, tiles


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


def test_more_than_six_players_need_the_double_twelve_set():
    with pytest.raises(NotationError, match="'set' must be 12 for more than six"):
        TRAIN.with_house({"set": 9, "players": 7})
    assert TRAIN.with_house({"set": 9}).changed("players", 8).house == {"players": 8}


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
