import random
from dataclasses import replace
from itertools import islice, permutations

import pytest

from dominoes.model.errors import ImpossibleError
from dominoes.model.jack.effort import Budget, Effort
from dominoes.model.jack.slots import barred_numbers, check_possible
from dominoes.model.jack.train.codes import move_from, tile_from
from dominoes.model.jack.train.levels import hard_move, medium_move
from dominoes.model.jack.train.planning import best_train
from dominoes.model.jack.train.search import TrainSearch, chances_between_rounds, line_rollouts
from dominoes.model.jack.train.turns import lines_from
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile, full_set
from dominoes.model.rules import TRAIN
from tests.support import any_rules, case, random_positions, tiles


def positions(seed, step):
    rounds = (match.round for match in random_positions(any_rules(TRAIN, seed), seed, 1))
    return [state for state in islice(rounds, 0, None, step) if state.legal_moves]


def is_train(train, number):
    for tile in train:
        if number not in tile:
            return False
        number = tile.other_half(number)
    return True


@pytest.mark.parametrize("seed", range(12))
def test_the_plan_is_as_good_as_any_train(seed):
    hand = random.Random(seed).sample([tile for tile in full_set(5) if not tile.is_double], 6)

    def worth(train):
        return sum((tile.dots + 10) * (64 - place) for place, tile in enumerate(train))

    trains = (t for size in range(7) for t in permutations(hand, size) if is_train(t, 5))
    plan = best_train(hand, 5)
    assert is_train(plan, 5) and worth(plan) == max(map(worth, trains))


def test_a_hand_too_large_to_search_whole_still_gets_a_long_train():
    hand = random.Random(1).sample(full_set(12), 45)
    plan = best_train(hand, 12)
    assert is_train(plan, 12) and len(set(plan)) == len(plan) > 30 and set(plan) <= set(hand)


def first_turns(name):
    """Each position of a worked case until the first turns are over, and a few more."""
    rounds = [match.round for match in case(f"customs/{name}").positions()]
    return [state for state in rounds if state.legal_moves and state.public.turns_ended < 7]


@pytest.mark.parametrize("seed", range(10))
def test_the_kernel_plays_by_the_models_rules_on_deals_that_fit_what_was_seen(seed):
    check_play_outs(positions(seed, 13), seed)


@pytest.mark.parametrize(
    "name", ["two-doubles-wait-in-order", "out-in-a-first-turn", "round-ends-after-the-first-turns"]
)
def test_the_kernel_plays_first_turns_by_the_models_rules(name):
    check_play_outs(first_turns(name)[::2], 1)


def check_play_outs(states, seed):
    for state in states:
        public, move = state.public, random.Random(seed).choice(state.legal_moves)
        view = state.view(public.mover)
        check_possible(view)
        turn = lines_from(view, move)[-1]
        pairs, boneyard, line, dots = line_rollouts(view, [turn], seed).one_play_out()
        hands = tuple(
            tuple(t for t in public.rules.tiles if pairs[13 * seat + t.high] >> t.low & 1)
            for seat in range(public.rules.seats)
        )
        assert hands[view.seat] == view.hand and tuple(map(len, hands)) == public.hand_sizes
        for seat, hand in enumerate(hands):
            assert all(public.lacking(seat).isdisjoint(tile) for tile in hand)
        imagined = Round(Deal(hands, tuple(map(tile_from, boneyard[::-1]))), public, hands)
        assert sorted(imagined.deal.tiles) == sorted((*view.hand, *view.unseen))
        for code in line:
            imagined = imagined.play(move_from(imagined.public, code))
        assert list(imagined.outcome.dots) == dots


def test_a_draw_says_nothing_of_the_tile_drawn_until_the_seat_passes():
    state = case("train/second-draw-for-a-drawn-double").round
    drawn = state.play(Action.DRAW)
    *old, new = barred_numbers(drawn.view(0), 2)
    assert all(10 in barred for barred in old) and not new


def test_a_hand_that_could_have_played_cannot_have_drawn():
    state = case("train/second-draw-for-a-drawn-double").round
    view = state.play(Action.DRAW).view(2)
    tens = [tile for tile in view.unseen if 10 in tile][:2]
    with pytest.raises(ImpossibleError):
        check_possible(replace(view, hand=(*view.hand[2:], *tens)))


def test_medium_sheds_its_heaviest_tile_and_hard_a_spare_one():
    public = case("train/first-move").round.public
    view = SeatView(public, 0, tiles(["12-1", "12-11", "11-4", "4-3", "7-6"]))
    assert medium_move(view).tile == Tile(12, 11)
    assert hard_move(view) == parse_move("12-1 M")
    marked = replace(view, public=replace(public, markers=frozenset(public.table.tips)))
    assert hard_move(marked) == parse_move("12-11 T0")


def test_a_lead_counts_for_more_as_the_rounds_run_out():
    early, late = (chances_between_rounds(TRAIN, 4, (10, 40, 40, 40), n)[0] for n in (1, 3))
    assert 0.25 < early < late < 1


def test_a_dot_is_worth_the_slope_of_the_chance_when_the_round_began():
    view = case("train/first-move").round.view(0)
    view = replace(
        view, public=replace(view.public, target=4, number=3, scores_before=(9, 60, 70, 80))
    )
    before, after = (chances_between_rounds(TRAIN, 4, (n, 60, 70, 80), 2)[0] for n in (8, 10))
    slope = TrainSearch(view, view.legal_moves, 1).chance_per_point
    assert slope == pytest.approx((before - after) / 2, rel=1e-3)


def test_a_search_of_one_hand_plays_that_hand_out():
    view = case("train/first-move").round.view(0)
    search, direct = (
        TrainSearch(view, view.legal_moves[:1], 1),
        line_rollouts(view, lines_from(view, view.legal_moves[0]), 1),
    )
    assert search.extend([0], 1, Budget(Effort(samples=1), None))
    direct.extend([0], 1)
    assert search.rollouts.chance(0) == direct.chance(0) > 0
