"""The scorecard and the verdict. Only one figure here depends on the weights."""

from dataclasses import replace

import pytest

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.report import best_find, costliest, levels_that_miss, why_found
from dominoes.model.coach.review import GradedStep, grade_steps, steps_of
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict, scorecard_of
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import Rating
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action
from dominoes.model.rules import DRAW, FIVES, PARTNERS
from tests.model.coach.reviewed import FEW, GAMES, THREE_DRAWS, decisions_of, reviewed
from tests.support import case, random_match


def test_random_moves_are_called_easy():
    card = scorecard_of(grade_steps(steps_of(case("../faults/random-play")), 0))
    assert card.level is Level.EASY and card.is_current and not Scorecard(40, 0).is_current
    assert (METHOD, round(card.loss, 2)) == (3, 1.31), "other figures need a new METHOD"


def test_grades_that_are_all_within_the_noise_name_no_level_and_clear_nobody():
    def blurred(each):
        ratings = tuple(replace(rating, error=1) for rating in each.decision.ratings)
        return replace(each, decision=replace(each.decision, ratings=ratings), topic=None)

    verdict = Verdict.of([blurred(each) for each in reviewed(DRAW)[1] if each.decision])
    assert (verdict.scorecard.decisions, verdict.scorecard.level, verdict.habit) == (0, None, None)


def played_best(rules):
    made = (each for each in reviewed(rules)[1] if each.decision)
    return [
        replace(a, decision=replace(a.decision, played=a.decision.best), topic=None) for a in made
    ]


def test_hinted_moves_earn_no_credit_and_no_praise():
    own = [each for each in reviewed(DRAW)[1] if each.decision]
    helped = [*own[:4], *played_best(DRAW)[4:]]
    hinted = {(each.step.round_number, each.step.index) for each in own[4:]}
    assert scorecard_of(helped, hinted) == scorecard_of(own[:4]) != scorecard_of(helped)
    assert best_find(helped[4:]) and not best_find(helped[4:], hinted)
    assert "hint" in str(Verdict.of(helped, hinted).skill).lower()


def test_the_best_find_is_a_best_move_that_the_strongest_level_would_have_missed():
    best = played_best(DRAW)
    find = best_find(best).decision
    assert find.grade is Grade.BEST
    assert not find.is_right(choose_move(levels_that_miss(find)[-1], find.view)) and why_found(find)
    assert len(levels_that_miss(find)) == max(len(levels_that_miss(each.decision)) for each in best)


@pytest.mark.parametrize(
    ("losses", "loss", "level"),
    [
        ((0.6, 0.3, 0.01, 0), 0, Level.HARD),
        ((0.6, 0.01, 0.01, 0), 0, None),
        ((0.3, 0.3, 0.3, 0), 0.3, None),
        ((0.3, 0.3, 0.3, 0), 0.9, Level.EASY),
        ((0.34, 0.25, 0.4, 0), 0.47, None),
        ((0.34, 0.25, 0.4, 0), 0.05, Level.EXPERT),
    ],
)
def test_no_level_is_named_that_the_positions_cannot_tell_from_the_others(losses, loss, level):
    card = Scorecard(30, loss, dict(zip(Level, losses, strict=True)))
    assert card.level is level and ("unclear" in str(Verdict(card).skill)) == (level is None)


def test_with_no_tip_the_costliest_are_your_worst_faults_in_order():
    reviewed_steps = [replace(each, topic=None) for each in reviewed(DRAW)[1]]
    faults = [d.loss for d in decisions_of(reviewed_steps, 0) if d.grade.is_fault]
    worst = [each.decision.loss for each in costliest(reviewed_steps)]
    assert worst and worst == sorted(faults, reverse=True)[:3]


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("rules", [DRAW, THREE_DRAWS, PARTNERS], ids=lambda rules: rules.name)
def test_a_level_loses_what_the_scorecard_says_that_it_would(rules, level):
    subject, as_level = GAMES[rules], []
    for each in reviewed(rules)[1]:
        if each.step.decider == subject:
            played = choose_move(level, each.decision.view)
            as_level.append(replace(each, decision=replace(each.decision, played=played)))
    card = scorecard_of(as_level)
    assert card.decisions and card.loss == pytest.approx(card.level_losses[level])


@pytest.mark.parametrize(
    ("decisions", "loss", "said"),
    [
        (30, 0.9, "You played like Easy."),
        (30, 0.42, "You played like Medium."),
        (30, 0.11, "You played like Hard."),
        (30, 0.09, "You played like Expert."),
        (3, 0.1, "Too few hard choices to tell your level."),
        (3, 0.9, "You played like Easy."),
    ],
)
def test_skill_is_the_level_that_loses_about_as_much(decisions, loss, said):
    card = Scorecard(decisions, loss, dict(zip(Level, (0.6, 0.5, 0.2, 0), strict=True)))
    assert str(Verdict(card, 0.5, has_faults=False).skill) == said


def test_losing_more_than_medium_is_not_playing_like_hard_even_where_hard_lost_as_much():
    losses = dict(zip(Level, (1.3, 0.76, 0.87, 0), strict=True))
    assert Scorecard(40, 1.0, losses).level is Level.MEDIUM
    assert Scorecard(40, 0.87, losses).level is Level.HARD


def test_scorecards_of_several_matches_add_up():
    one = Scorecard(5, 0.1, {Level.EASY: 0.4, Level.EXPERT: 0}, {Topic.DOUBLES: 0.1})
    other = Scorecard(5, 0.15, {Level.EASY: 0.1, Level.EXPERT: 0}, {Topic.SPREAD: 0.15})
    total = Scorecard.total([one, one, other])
    assert one.level is None and (total.level, total.habit) == (Level.EXPERT, Topic.DOUBLES)


def test_a_level_that_leaves_the_boneyard_pays_for_it_once_in_a_round():
    def drawn(step):
        view = step.state.view(0)
        ratings = Rating(Action.DRAW, 0.5, 0), *(Rating(play, 0.3, 0) for play in view.plays)
        return GradedStep(step, Decision(view, Action.DRAW, ratings, FEW), None)

    steps = (step for step in steps_of(random_match(FIVES, 1, 200)) if step.decider == 0)
    free = [s for s in steps if Action.DRAW in s.state.legal_moves and not s.state.public.just_drew]
    rounds = {step.round_number for step in free}
    assert len(free) > len(rounds) > 1
    assert scorecard_of(map(drawn, free)).level_losses[Level.EASY] == pytest.approx(
        0.2 * len(rounds)
    )
