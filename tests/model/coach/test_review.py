"""Grades, luck and their sum. No figure here depends on the weights."""

import random
from dataclasses import replace
from datetime import date, datetime
from functools import cache
from itertools import islice, pairwise

import pytest

from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, accuracy, judge
from dominoes.model.coach.hints import hint, why_best
from dominoes.model.coach.luck import luck_of_deal, luck_of_draw
from dominoes.model.coach.reasons import Kind
from dominoes.model.coach.report import HABIT, Ledger, costliest, loss_text, notable_faults
from dominoes.model.coach.review import assess, decide, decisions_of, steps_of
from dominoes.model.coach.thinking import ranks
from dominoes.model.errors import IllegalMoveError
from dominoes.model.jack import Cancelled, CancelToken, choose_move
from dominoes.model.jack.analysis import Rating
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.game import daily_game
from dominoes.model.play.match import Match
from dominoes.model.play.moves import JACK, YOU, Action, Play
from dominoes.model.play.round import Round
from dominoes.model.rules import DRAW, FIVES
from tests.support import GAMES_FOR_TWO, random_match

FEW = 40
every_rule_set = pytest.mark.parametrize("rules", GAMES_FOR_TWO.values(), ids=GAMES_FOR_TWO)


@cache
def reviewed(rules):
    match = random_match(rules, 3, 50)
    return match, list(assess(steps_of(match), FEW))


def with_unseen_tiles_swapped(step, dice):
    """The same position to seat 0, with one tile of Jack's exchanged for one in the boneyard."""
    state, deal = step.state, step.state.deal
    for _ in range(20 * bool(state.boneyard)):
        one, other = dice.choice(state.hands[JACK]), dice.choice(state.boneyard)
        tiles = tuple({one: other, other: one}.get(tile, tile) for tile in deal.tiles)
        try:
            swapped = replace(state, deal=Deal((tiles[:7], tiles[7:14]), tiles[14:]))
            return replace(step, state=swapped.rewound(step.index))
        except IllegalMoveError:
            continue  # Jack could not have made his moves with that tile.
    return None


@every_rule_set
def test_swapping_tiles_that_the_player_never_saw_changes_no_grade(rules):
    dice, compared = random.Random(0), 0
    for assessment in reviewed(rules)[1]:
        step = assessment.step
        if step.decider == YOU and (other := with_unseen_tiles_swapped(step, dice)):
            assert other.state.hands[JACK] != step.state.hands[JACK]
            assert decide(other, FEW) == assessment.decision
            compared += 1
    assert compared >= 3


@every_rule_set
def test_luck_and_skill_add_up_to_the_result_as_they_are_shown(rules):
    match, assessments = reviewed(rules)
    ledger = Ledger.of(assessments)
    tenths = [round(1000 * change) for _, change in ledger.parts]
    assert 500 + sum(tenths) == (1000 if match.winner == YOU else 0) == round(1000 * ledger.end)
    given = sum(decision.loss for decision in decisions_of(assessments, YOU))
    assert ledger.your_decisions == pytest.approx(-given, abs=0.001)
    assert ledger.jacks_decisions > 0 > ledger.your_decisions
    assert Ledger.of(assessments[:9]).end == pytest.approx(assessments[8].chance, abs=0.001)


@every_rule_set
def test_the_chart_drops_by_exactly_what_a_play_gave_away(rules):
    assessments = reviewed(rules)[1]
    for before, after in pairwise(assessments):
        assert 0 <= after.chance <= 1
        yours = before.step.decider == YOU and isinstance(before.step.move, Play)
        if yours and after.step.state.to_move is not None:
            assert before.chance - after.chance == pytest.approx(before.decision.loss)


@every_rule_set
def test_a_hint_is_the_move_that_the_review_calls_best(rules):
    for decision in decisions_of(reviewed(rules)[1], YOU):
        assert decision.grade_of(hint(decision.view, FEW).move) is Grade.BEST
        kind = why_best(decision).kind
        if kind in (Kind.SOLVED, Kind.SEARCHED):
            assert decision.loss_of(decision.best) == 0
            assert decision.rating(decision.best).exact == (kind is Kind.SOLVED)


def test_a_stopped_review_goes_on_to_the_same_figures():
    match, whole = reviewed(DRAW)
    steps, token = steps_of(match), CancelToken()
    running = assess(steps, FEW, token)
    first = list(islice(running, 11))
    token.cancel()
    with pytest.raises(Cancelled):
        next(running)
    assert first + list(assess(steps[11:], FEW, previous=first[-1])) == whole


def test_the_costliest_are_your_worst_faults_in_order():
    assessments = reviewed(DRAW)[1]
    faults = [d.loss for d in decisions_of(assessments, YOU) if d.grade.is_fault]
    worst = [assessments[place].decision.loss for place in costliest(assessments)]
    assert worst and worst == sorted(faults, reverse=True)[:3]


def test_a_habit_of_not_drawing_is_one_lesson():
    assessments = list(assess(steps_of(random_match(FIVES, 1, 100)), FEW))
    missed = {
        place: a
        for place, a in enumerate(assessments)
        if a.step.decider == YOU and a.decision.is_missed_draw
    }
    worst = max(missed, key=lambda place: missed[place].decision.loss)
    assert len(missed) >= HABIT
    assert missed.keys() & costliest(assessments) == {worst}
    firsts = {a.step.round_number: place for place, a in reversed(missed.items())}
    assert missed.keys() & notable_faults(assessments) == {worst, *firsts.values()}


def made_up(loss, error, worst=0.2):
    view = next(d.view for d in decisions_of(reviewed(FIVES)[1], YOU) if len(d.ratings) > 2)
    best, played, other = view.legal_moves[:3]
    ratings = Rating(best, 0.5, 0), Rating(played, 0.5 - loss, error), Rating(other, 0.5 - worst, 0)
    return Decision(view, played, ratings, 1000)


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0, 0.01, Grade.BEST),
        (0.009, 0, Grade.GOOD),
        (0.011, 0.003, Grade.INACCURACY),
        (0.011, 0.004, Grade.UNCLEAR),
        (0.03, 0.005, Grade.MISTAKE),
        (0.07, 0.005, Grade.BLUNDER),
        (0.07, 0.03, Grade.UNCLEAR),
    ],
)
def test_a_loss_within_the_noise_is_never_a_fault(loss, error, grade):
    assert made_up(loss, error).grade is grade


def test_accuracy_is_the_share_of_the_stakes_that_was_kept():
    assert accuracy([made_up(0.05, 0, worst=0.1), made_up(0, 0, worst=0.4)]) == pytest.approx(0.9)
    assert accuracy([made_up(0, 0, worst=0)]) is None
    assert list(map(loss_text, (0, 0.0002, 0.0314))) == ["", "<0.1%", "−3.1%"]


def test_moves_that_come_to_the_same_are_one_option_and_lose_nothing():
    steps = (step for seed in range(9) for step in steps_of(random_match(DRAW, seed, 30)))
    step = next(s for s in steps if s.index == 1 and len(s.state.legal_moves) == 2)
    view = step.state.view(step.decider)
    decision = judge(view, view.legal_moves[1], FEW)
    assert [option.move for option in decision.options] == [decision.played] == [decision.best]


def test_the_luck_of_a_draw_averages_zero_over_the_boneyard():
    state = next(s.state for s in steps_of(reviewed(DRAW)[0]) if s.move is Action.DRAW)
    left, lucks = state.boneyard, []
    for tile in left:
        order = (*state.deal.boneyard[: -len(left)], tile, *(t for t in left if t != tile))
        luck = luck_of_draw(replace(state, deal=replace(state.deal, boneyard=order)))
        assert luck[1 - state.to_move] == 0
        lucks.append(luck[state.to_move])
    assert sum(lucks) == pytest.approx(0, abs=1e-9) and max(lucks) > 0


def test_the_luck_of_a_deal_averages_zero_even_for_the_opener():
    deals = (Dealer(f"luck-{number}").deal(1, DRAW) for number in range(120))
    lucks = [luck_of_deal(Round.start(DRAW, 100, (80, 60), deal, YOU), 6) for deal in deals]
    for part in zip(*lucks, strict=True):
        margin = 3.5 * sum(luck * luck for luck in part) ** 0.5
        assert abs(sum(part)) < margin


@every_rule_set
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_levels_first_rank_is_the_move_that_it_plays(rules, level):
    for decision in decisions_of(reviewed(rules)[1], JACK)[:8]:
        ranked = ranks(level, decision.view)
        assert ranked[choose_move(level, decision.view)] == 1
        assert set(ranked.values()) == set(range(1, len(decision.options) + 1))


def test_jacks_guess_adds_up_to_your_hand_and_respects_what_you_lack():
    for assessment in reviewed(DRAW)[1]:
        if assessment.step.decider == JACK:
            public, guess = assessment.step.state.public, assessment.jacks_guess
            assert sum(guess.values()) == pytest.approx(public.hand_sizes[YOU])
            assert not any(guess[tile] for tile in guess if public.lacking(YOU) & set(tile))


def test_expert_meets_your_deals_and_the_daily_jack():
    daily = daily_game(date(2026, 3, 1), datetime(2026, 3, 1))
    daily = replace(daily, match=Match.start(DRAW, 30, daily.match.dealer))
    match = expert_in_your_seat(daily, FEW).match
    assert match.winner is not None and match == expert_in_your_seat(daily, FEW).match
    for step in steps_of(match):
        assert step.state.deal == daily.match.dealer.deal(step.round_number, DRAW)
        if step.decider == JACK:
            assert step.move == choose_move(Level.MEDIUM, step.state.view(JACK))
