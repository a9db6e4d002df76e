from collections import Counter
from functools import cache
from itertools import chain, combinations
from math import comb, prod

import pytest

from dominoes.model.errors import ImpossibleError
from dominoes.model.jack import check_possible
from dominoes.model.jack.analysis import holding_chances, rate_moves
from dominoes.model.jack.belief import lightest_hand
from dominoes.model.jack.codes import tile_bits
from dominoes.model.jack.line import imagined_rounds
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.tiles import dots_in
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS
from tests.model.jack.positions import (
    DRAW_FOR_THREE,
    any_duel,
    decisions,
    every_game,
    imagined_deals,
    mover_view,
    short_target,
    view_after,
)
from tests.support import any_rules, random_positions

SAMPLES = 5000


def their_turns(view):
    return [turn for turn in view.public.turns if turn.seat != view.seat]


def never_mine(view):
    played = [turn.move.tile for turn in their_turns(view) if isinstance(turn.move, Play)]
    return [*view.unseen, *played]


def enumerated_hands(view):
    """Follows every hand and every draw that the other seat could have had."""
    public, pool = view.public, never_mine(view)
    dealable = pool
    if public.forced_opening:
        dealable = [t for t in pool if t.opening_rank <= public.moves[0].tile.opening_rank]
    hands = Counter(
        map(sum, combinations([1 << tile.ordinal for tile in dealable], public.rules.hand))
    )
    for turn in their_turns(view):
        if isinstance(turn.move, Play):
            bit = 1 << turn.move.tile.ordinal
            pool.remove(turn.move.tile)
            hands = {hand ^ bit: ways for hand, ways in hands.items() if hand & bit}
            continue
        if turn.move is Action.PASS or not turn.free:
            fitting = tile_bits(
                tile for tile in public.rules.tiles if turn.facing.intersection(tile)
            )
            hands = {hand: ways for hand, ways in hands.items() if not hand & fitting}
        if turn.move is Action.DRAW:
            larger, bits = Counter(), [1 << tile.ordinal for tile in pool]
            for hand, ways in hands.items():
                for bit in bits:
                    if not hand & bit:
                        larger[hand | bit] += ways
            hands = larger
    return hands


def enumerated_chances(view):
    hands = enumerated_hands(view)
    total = sum(hands.values())
    return {
        tile: sum(ways for hand, ways in hands.items() if hand >> tile.ordinal & 1) / total
        for tile in view.unseen
    }


def is_small_and_telling(state):
    view = mover_view(state)
    turns = their_turns(view)
    stuck_at = {turn.facing for turn in turns if not isinstance(turn.move, Play)}
    if view.public.rules is BLOCK:
        return stuck_at and view.public.forced_opening and not view.public.moves[0].tile.high > 4
    return state.boneyard and len(stuck_at) >= 2 and len(never_mine(view)) <= 17


def assert_imagined_exactly(view):
    sampled = holding_chances(view, samples=SAMPLES, weigh_choices=False)
    for tile, chance in enumerated_chances(view).items():
        margin = 4.5 * (chance * (1 - chance) / SAMPLES) ** 0.5
        assert sampled[tile] == pytest.approx(chance, abs=margin + 1e-9)


@pytest.mark.parametrize(("rules", "cases"), [(DRAW, 8), (FIVES_CLUB, 2), (FIVES, 2), (BLOCK, 1)])
def test_hands_are_imagined_with_their_exact_probabilities(rules, cases):
    for state in decisions(rules, cases, is_small_and_telling, step=2):
        assert_imagined_exactly(mover_view(state))


def has_been_stuck(state):
    view = mover_view(state)
    stuck = any(not isinstance(turn.move, Play) and not turn.free for turn in their_turns(view))
    return stuck and state.boneyard and comb(len(never_mine(view)), view.public.rules.hand) < 35_000


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", [DRAW, FIVES, FIVES_CLUB], ids=lambda game: game.name)
def test_hands_are_imagined_exactly_under_any_house_rules(game, seed):
    view = mover_view(decisions(any_duel(game, seed), 1 + seed, has_been_stuck)[-1])
    assert_imagined_exactly(view)
    fewest = min(
        dots_in(tile for tile in view.unseen if hand >> tile.ordinal & 1)
        for hand in enumerated_hands(view)
    )
    assert dots_in(lightest_hand(view, 1 - view.seat)) == fewest


def test_a_boneyard_drawn_down_to_its_reserve_still_hides_two_tiles():
    def is_drawn_out(state):
        return not state.public.drawable and not state.public.lacking(1 - state.public.mover)

    view = mover_view(decisions(FIVES.with_house({"reserve": 2}), 1, is_drawn_out)[0])
    chances = holding_chances(view, samples=SAMPLES, weigh_choices=False)
    assert sum(chances.values()) == pytest.approx(len(view.unseen) - 2)
    assert sum(0 < chance < 1 for chance in chances.values()) > 2
    assert not any(rating.exact for rating in rate_moves(view, samples=4))


def deals_by_enumeration(view):
    """Takes the moves back from every way to share out the unseen tiles, and counts for each the
    deals and drawing orders that lead to it."""
    public = view.public
    found = [{view.seat: view.hand}]
    for seat in public.rules.others(view.seat):
        found = [
            hands | {seat: hand}
            for hands in found
            for hand in combinations(
                sorted(set(view.unseen).difference(*hands.values())), public.hand_sizes[seat]
            )
        ]

    @cache
    def ways(seat, hand, moves):
        if not moves:
            return not public.forced_opening or all(
                tile.opening_rank <= public.moves[0].tile.opening_rank for tile in hand
            )
        turn = public.turns[moves - 1]
        if turn.seat != seat:
            return ways(seat, hand, moves - 1)
        if isinstance(turn.move, Play):
            return ways(seat, hand | {turn.move.tile}, moves - 1)
        before = [hand - {tile} for tile in hand] if turn.move is Action.DRAW else [hand]
        stuck = [each for each in before if turn.free or turn.facing.isdisjoint(chain(*each))]
        return sum(ways(seat, each, moves - 1) for each in stuck)

    counts = {
        tuple(hands[seat] for seat in sorted(hands)): prod(
            ways(seat, frozenset(hands[seat]), len(public.turns))
            for seat in public.rules.others(view.seat)
        )
        for hands in found
    }
    return {hands: count / sum(counts.values()) for hands, count in counts.items() if count}


@pytest.mark.parametrize(
    "rules",
    [
        PARTNERS,
        DRAW_FOR_THREE,
        DRAW.with_house({"players": 4, "draw_one": True}),
        FIVES.with_house({"players": 3, "free_draws": 3, "reserve": 2}),
    ],
)
def test_deals_of_several_hidden_hands_are_imagined_with_their_exact_probabilities(rules):
    def is_telling(state):
        turns = their_turns(mover_view(state))
        stuck = {turn.seat for turn in turns if not isinstance(turn.move, Play) and not turn.free}
        return len(stuck) >= 2 and 6 <= len(mover_view(state).unseen) <= 7

    for state in decisions(rules, 4, is_telling, step=2):
        view = mover_view(state)
        truth, drawn = deals_by_enumeration(view), Counter()
        for weight, hands in imagined_deals(view, samples=2000, weigh_choices=False):
            drawn[hands] += weight
        assert set(drawn) <= set(truth)
        for hands, chance in truth.items():
            margin = 5 * (chance * (1 - chance) / 2000) ** 0.5 + 1e-3
            assert drawn[hands] / drawn.total() == pytest.approx(chance, abs=margin)


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_every_view_of_a_real_match_is_possible_and_can_be_imagined(game, seed):
    rules = any_rules(game, seed)
    for number, match in enumerate(random_positions(rules, "belief", short_target(rules))):
        view = match.round.view(number % rules.seats)
        [(_, hands)] = imagined_deals(view, samples=1)
        assert tuple(map(len, hands)) == view.public.hand_sizes and hands[view.seat] == view.hand
        for seat, hand in enumerate(hands):
            assert view.public.lacking(seat).isdisjoint(chain(*hand))


@pytest.mark.parametrize(
    ("moves", "hand", "forced", "cause"),
    [
        ("5-5", "6-6 5-4 4-1 3-3 3-0 2-1 1-0", True, "its own opening"),
        ("", "5-5 5-4 4-1 3-3 3-0 2-1 1-0", True, "no hands could"),
        ("4-4, pass, 4-2 L, 2-3 L, 3-1 L", "6-6 5-4 5-5 3-3 3-0 2-1 1-0", False, "its own"),
        ("4-4, pass, 4-2 L, 2-3 L, 3-1 L, 4-1 L", "6-6 5-5 3-3 3-0 2-1 1-0", False, "no hands"),
        ("4-4, pass, pass, pass", "6-6 5-4 5-5 3-3 3-0 2-1", False, "no hands could"),
    ],
)
def test_a_view_that_no_deal_leads_to_is_refused(moves, hand, forced, cause):
    with pytest.raises(ImpossibleError, match=cause):
        check_possible(view_after(moves, hand, forced=forced))


def test_an_opening_double_shows_more_of_its_number():
    def is_free_double(state):
        public = state.public
        return len(public.turns) == 1 and not public.forced_opening and public.moves[0][0].is_double

    def expected(view, weigh):
        held = holding_chances(view, view.public.opener, samples=400, weigh_choices=weigh)
        return sum(chance for tile, chance in held.items() if view.public.moves[0][0].high in tile)

    views = [mover_view(state) for state in decisions(PARTNERS, 4, is_free_double)]
    assert sum(expected(view, True) - expected(view, False) for view in views) > 0.4


def test_giving_up_unlikely_deals_early_leaves_the_chances_as_they_were():
    view = mover_view(decisions(PARTNERS, 1, lambda state: len(state.public.turns) == 6)[0])

    def held_by_next_seat(weighed):
        seat, total = PARTNERS.seat_after(view.seat), sum(weight for weight, _ in weighed)
        hands = [(weight / total, each.hands()[seat]) for weight, each in weighed]
        return [sum(w for w, hand in hands if hand >> tile.ordinal & 1) for tile in view.unseen]

    # A search has nothing to compare its first deal with, and so never gives it up.
    whole = held_by_next_seat([next(imagined_rounds(view, 1, seed)) for seed in range(1500)])
    thinned = held_by_next_seat(list(imagined_rounds(view, 5000, 0)))
    unweighed = held_by_next_seat(list(imagined_rounds(view, 5000, 0, weigh_choices=False)))
    assert thinned == pytest.approx(whole, abs=0.07)
    assert unweighed != pytest.approx(whole, abs=0.14)


def test_before_a_forced_opening_the_opener_is_known_to_hold_the_double_six():
    state = next(random_positions(PARTNERS, 1)).round
    view = state.view(PARTNERS.seat_after(state.to_move))
    assert holding_chances(view, state.to_move, samples=5)[6, 6] == pytest.approx(1)


def test_odd_choices_never_rule_out_the_true_hand():
    for state in decisions(DRAW, 40, step=3):
        view = mover_view(state)
        chances = holding_chances(view, samples=500)
        assert sum(chances.values()) == pytest.approx(len(state.hands[1 - view.seat]))
        assert all(chances[tile] > 0.005 for tile in state.hands[1 - view.seat])
