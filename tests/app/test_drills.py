"""The drills that a review finds, as a player meets them."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from dominoes.controller.history.day_clock import DayClock
from dominoes.model.coach.review import GradedStep, Step, steps_of
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.drills import Drill
from dominoes.model.learn.progress import FILE_NAME
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, TRAIN
from tests.app.coaching import page_of
from tests.app.learning import ENTER, opened, play, positions_of
from tests.model.learn.test_progress import against_the_habits
from tests.support import random_match

DAY = date(2026, 3, 1)


def review_with_mistake(player, exercise, *, round_over=True):
    state = exercise.state
    while round_over and state.legal_moves:
        state = state.play(state.legal_moves[0])
    seated = SeatedMatch(Match((state,), Dealer("")), against(Level.EASY, state.public.rules.seats))
    decision = exercise.decision
    worst = decision.ratings[-1]
    ratings = (*decision.ratings[:-1], replace(worst, chance=worst.chance - 0.05))
    decision = replace(decision, played=worst.move, ratings=ratings)
    graded = [GradedStep(Step(exercise.state, worst.move), decision, None)]
    player.app.learn.tracker.take_review(seated, 0, graded)


@pytest.mark.parametrize(
    ("rules", "target"),
    [
        (DRAW.with_house({"players": 3}), 10),
        (FIVES.with_house({"players": 4, "free_draws": 0}), 30),
        (TRAIN.with_house({"players": 3, "set": 9}), 4),
    ],
    ids=["three", "four", "train"],
)
def test_a_mistake_from_any_seat_of_any_table_is_drilled(player, rules, target):
    match, seat = random_match(rules, 1, target), 2
    steps = [step for step in steps_of(match) if step.decider == seat]
    graded = [each for step in steps if (each := against_the_habits(step))][-1:]
    player.app.learn.tracker.take_review(
        SeatedMatch(match, against(Level.EASY, rules.seats)), seat, graded
    )
    page = opened(player, player.commands.practise)
    assert set(page.table.snapshot.hand) == set(graded[0].decision.view.hand)
    (drill,) = player.app.learn.tracker.progress.drills.values()
    decision = drill.exercise.replayed().decision
    wrong, right = play(player, decision.played), play(player, decision.best)
    assert wrong.paragraphs[0].count(".") == 1 and not wrong.solved and right.solved
    assert "seat " not in " ".join((right.headline, *wrong.paragraphs, *right.paragraphs))


def test_a_mistake_returns_until_it_is_put_right(start):
    now = [datetime(2026, 3, 1, 12).astimezone()]
    exercise = positions_of(Topic.FIVES_COUNT)[0].replayed()
    player = start(clock=DayClock(lambda: now[0]))
    review_with_mistake(player, exercise, round_over=False)
    lessons = opened(player, player.commands.practise)
    assert lessons.drills.shown.headline == "No drills are waiting"
    review_with_mistake(player, exercise)
    lessons.drills.button.click()
    assert "returns tomorrow" in play(player, exercise.decision.played).paragraphs[-1]
    play(player, exercise.decision.best)
    player.press(ENTER)
    player.press(ENTER)
    assert lessons.drills.shown.headline == "Done for today"

    now[0] += timedelta(days=1)
    player = start(clock=DayClock(lambda: now[0]))
    lessons = opened(player, player.commands.learn)
    assert lessons.drills.shown.headline == "1 drill to practise"
    player.commands.practise.trigger()
    assert play(player, exercise.decision.best).lesson.topic == Topic.FIVES_COUNT
    review_with_mistake(player, exercise)
    assert lessons.drills.shown.text.endswith("You have put 1 mistake right.")
    assert player.app.learn.tracker.progress.drills == {}


def test_drills_come_ten_at_a_sitting(player):
    for position in positions_of(Topic.COUNTING) + positions_of(Topic.DOUBLES):
        review_with_mistake(player, position.replayed())
    lessons = opened(player, player.commands.learn)
    assert lessons.drills.shown.headline == "12 drills to practise"
    assert lessons.drills.shown.start == "Practise the first 10"
    lessons.drills.button.click()
    assert page_of(player).shown.position == "Drill 1 of 10"
    drills = player.app.learn.tracker.progress.drills.values()
    for drill in sorted(drills, key=lambda each: each.exercise.rules != DRAW.name)[:10]:
        play(player, drill.exercise.replayed().decision.best)
        player.press(ENTER)
    assert page_of(player).shown.paragraphs == ("2 drills still to practise.",)
    player.press(ENTER)
    assert page_of(player).shown.position == "Drill 1 of 2"


def test_a_stored_drill_never_calls_the_habits_move_a_mistake(player):
    stored = positions_of(Topic.COUNTING)[0]
    by_habit = stored.replayed().decision.best
    ratings = {move: (0.3 if move == str(by_habit) else 0.5, 0, True) for move in stored.ratings}
    stored = stored.model_copy(update={"ratings": ratings, "avoid": str(by_habit)})
    drill = Drill(exercise=stored, cost=0.2, played_on=DAY, round=1)
    tracker = player.app.learn.tracker
    tracker.change(lambda progress: progress.with_drills([drill]))
    player.commands.practise.trigger()
    text = play(player, by_habit)
    assert text.solved and text.headline.endswith("follows the habits.")
    assert tracker.progress.mastered == (stored.key,)


def test_a_drill_that_cannot_be_played_is_set_aside_and_the_others_go_on(start, data_dir):
    player = start()
    for position in positions_of(Topic.COUNTING)[:2]:
        review_with_mistake(player, position.replayed())
    path = data_dir / FILE_NAME
    path.write_text(path.read_text().replace('"moves": [', '"moves": ["pass",', 1))
    player = start()
    page = opened(player, player.commands.practise)
    assert "damaged" in player.notice
    assert page.shown.position == "Drill 2 of 2"
