"""A move's rating agrees with the ratings of the moves that follow it in the same turn."""

import re
from itertools import pairwise

import pytest

from dominoes.model.coach.explain import habit_missed, why_better
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import judge, rate
from dominoes.model.coach.habits.counts import kept
from dominoes.model.coach.hints import hint_from, offers_choice
from dominoes.model.coach.review import grade_steps, steps_of
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.chains import advised_train
from dominoes.model.jack.analysis import holding_chances, rate_moves
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import FIRST, RULE_SETS, TRAIN, recommended
from dominoes.model.storage.records import read_record
from tests.model.coach.reviewed import CROWDED_HANDS, UNLIKELY_CHAIN
from tests.model.jack.positions import mover_view
from tests.support import FAULTS, random_positions

SAMPLES = {Action.DRAW: 200, Play: 1000}
AGREEMENT = 0.015  # In the chance of the match.
GAMES = {name: recommended(rules) for name, rules in RULE_SETS.items()} | {
    "train": TRAIN.with_house({"set": 9}),
    "train-first": TRAIN.with_house({"set": 9, "chain": FIRST}),
    "train-chain": TRAIN.with_house({"set": 9, "chain": True}),
}


def moves_that_keep_the_turn(rules, seed):
    """From a first round of random play: each such move, after its seat's view."""
    rounds = []
    for match in random_positions(rules, seed):
        if match.round.outcome:
            break
        rounds.append(match.round)
    return [
        (mover_view(before), after.public.moves[-1])
        for before, after in pairwise(rounds)
        if before.to_move == after.to_move
    ]


def chances(view, samples):
    return {rating.move: rating.chance for rating in rate_moves(view, samples=samples, seed=1)}


def best_after(view, move):
    """The best rating one move later. After a draw it is the mean over the tiles that may come."""
    public = view.public.after(move)
    if isinstance(move, Play):
        hands = {tuple(tile for tile in view.hand if tile != move.tile): 1.0}
    else:
        held = [holding_chances(view, seat) for seat in public.rules.others(view.seat)]
        hands = {
            tuple(sorted((*view.hand, tile))): 1 - sum(each[tile] for each in held)
            for tile in view.unseen
        }
    samples = SAMPLES[Play if isinstance(move, Play) else move]
    return sum(
        weight * max(chances(SeatView(public, view.seat, hand), samples).values())
        for hand, weight in hands.items()
        if weight > 1e-6
    ) / sum(hands.values())


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_ratings_within_one_turn_agree(rules):
    found = [each for seed in range(4) for each in moves_that_keep_the_turn(rules, seed)]
    assert bool(found) == rules.draws  # In the other games a turn is always one move.
    plays = [(view, move) for view, move in found if isinstance(move, Play)]
    for view, move in plays[::3][:4] or found[:2]:
        rated = chances(view, SAMPLES[Play])[move]
        assert rated == pytest.approx(best_after(view, move), abs=AGREEMENT)


def test_the_review_finds_no_loss_in_a_chain_that_the_coach_planned():
    state = Match.start(GAMES["train-first"], 1, Dealer("planned")).round
    tiles, _ = advised_train(mover_view(state))
    assert len(tiles) > 2
    for tile in tiles:
        assert judge(mover_view(state), Play(tile, End.TRAIN_0)).loss == 0
        state = state.play(Play(tile, End.TRAIN_0))


def test_a_good_chain_has_no_fault_in_it():
    positions = list(read_record(FAULTS / "chain-graded-a-mistake.json").match.positions())[:7]
    decisions = [
        judge(mover_view(before.round), after.round.public.moves[-1])
        for before, after in pairwise(positions)
    ]
    # The chain can be laid on any turn, and Plan for me says when another play should come first.
    assert [str(each.played) for each in decisions[1:] if each.grade.is_fault] == []
    assert why_better(decisions[0], decisions[0].played).topic is Topic.SPARE_TILES
    assert str(decisions[1].best) == "1-1 T0"
    view, double = decisions[1].view, decisions[1].played
    assert chances(view, 1000)[double] == pytest.approx(best_after(view, double), abs=0.005)


def test_the_search_finds_the_same_chain_from_each_tile_that_can_begin_it():
    first, *_ = read_record(FAULTS / "chain-in-another-order.json").match.positions()
    found = [rating.chance for rating in rate(mover_view(first.round))]
    assert found == pytest.approx([0.516] * 3, abs=0.002)


def test_a_chain_that_the_search_misses_is_graded_by_what_it_came_to():
    match = Match.start(TRAIN.with_house(CROWDED_HANDS), 1, Dealer("a16"))
    for tile in UNLIKELY_CHAIN:
        match = match.play(Play(tile, End.TRAIN_0))
    first, *later = (each.decision for each in grade_steps(steps_of(match.play(Action.STOP)), 0))
    assert judge(first.view, first.played).grade.is_fault  # By itself.
    assert {each.rating(each.played).chance for each in later} == {first.ratings[0].chance}
    assert first.grade is Grade.BEST and all(each.error for each in first.ratings[1:])


def decisions_of_a_turn(view):
    """The coach's judgement of each choice in the turn, if its advice is followed."""
    while view.plays:
        decision = judge(view)
        if offers_choice(view):
            yield decision
        if not isinstance(decision.best, Play):
            return
        view = SeatView(view.public.after(decision.best), view.seat, (*kept(view, decision.best),))


def test_the_hints_of_a_chain_keep_one_chance_and_take_back_nothing():
    first, *_ = read_record(FAULTS / "hint-names-the-next-tile.json").match.positions()
    decisions = list(decisions_of_a_turn(mover_view(first.round)))
    best = [each.ratings[0].chance for each in decisions]
    assert len(best) > 2 and max(best) - min(best) < 0.005
    causes = [str(hint_from(each).reason.cause) for each in decisions]
    assert not any(re.search(r"\d-\d", cause) for cause in causes)
    assert decisions[-1].best is Action.STOP and "can wait" in causes[-1]


@pytest.mark.parametrize("name", ["train", "train-first", "train-chain"])
def test_the_coach_rates_a_train_turn_on_the_same_deals_throughout(name):
    found = [each for seed in range(4) for each in moves_that_keep_the_turn(GAMES[name], seed)]
    plays = [(view, move) for view, move in found if isinstance(move, Play)]
    for view, move in plays[::2][:5]:
        later = SeatView(view.public.after(move), view.seat, (*kept(view, move),))
        if later.plays:
            rated = next(each.chance for each in rate(view) if each.move == move)
            assert rated == pytest.approx(rate(later)[0].chance, abs=0.002)


def test_a_hint_lights_the_row_that_the_later_hints_lay():
    start = read_record(FAULTS / "hint-lights-a-row-given-up.json").match.round
    first, *later = decisions_of_a_turn(mover_view(start))
    reason = hint_from(first).reason
    assert str(reason.cause).startswith("This row is not your longest, but")
    assert (reason.contrast, reason.topic) == (None, None)  # Both would speak for a longer row.
    assert {each.best.tile for each in later[:-1]} <= reason.tiles and len(reason.tiles) == 3


def test_an_imagined_line_takes_its_tiles_out_of_the_plan():
    match = read_record(FAULTS / "hint-lights-a-row-given-up.json").match
    seated = SeatedMatch(match, against(Level.EASY), chains=((12, 7), (7, 9)))
    (later,) = SeatedView.of(seated, 0).imagined([Play(Tile(12, 7), End.TRAIN_0)])
    assert later.chain == ((7, 9),)


def test_a_large_loss_is_not_blamed_on_one_dot():
    steps = steps_of(read_record(FAULTS / "blunder-blamed-on-one-dot.json").match)
    step = next(step for step in steps if step.decider == 0 and str(step.move) == "5-2 T1")
    decision = judge(mover_view(step.state), step.move)
    assert decision.grade.is_fault and habit_missed(decision) is None
    for reason in (why_better(decision, step.move), hint_from(decision).reason):
        assert reason.topic is None and "holds up an opponent" in str(reason.cause)
