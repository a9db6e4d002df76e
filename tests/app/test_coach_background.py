"""Reviews that nobody asked for, and the card that ends a match."""

from dataclasses import replace

import pytest

from dominoes.controller.coach import background_review
from dominoes.controller.coach.background_review import ReviewJob
from dominoes.controller.coach.next_step import NextStep
from dominoes.model.coach.review import grade_steps, steps_of
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import scorecard_of
from dominoes.model.jack import CancelToken
from dominoes.model.learn.lessons import LESSONS
from dominoes.model.learn.progress import Progress
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, TRAIN
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Offer
from tests.app.coaching import few_samples
from tests.model.coach.reviewed import CROWDED_HANDS, UNLIKELY_CHAIN
from tests.player import wait_until
from tests.support import case, random_match

pytestmark = pytest.mark.usefixtures(few_samples.__name__)


@pytest.fixture(autouse=True)
def in_background(monkeypatch):
    monkeypatch.delenv("DOMINOES_BACKGROUND_REVIEWS", raising=False)
    monkeypatch.setattr(background_review, "SETTLE_MS", 0)
    monkeypatch.setattr(background_review, "REST_MS", 0)


def settle(player):
    background = player.app.coach.background
    wait_until(lambda: not background.busy and not player.flow.auto_player.busy)


def finish(player, match, level=Level.MEDIUM):
    now = player.app.clock.now()
    player.flow.open(SeatedMatch(match, against(level), started=now, finished=now))
    wait_until(lambda: player.table.snapshot.summary.verdict)
    settle(player)


def graded(match):
    return grade_steps(steps_of(match), 0, samples=40)


def next_step(player):
    wait_until(lambda: player.table.snapshot.summary.next_step)
    return player.table.snapshot.summary.next_step


def test_decisions_are_graded_as_they_are_made_and_nothing_is_told_before_the_end(player, data_dir):
    background, told, undone = player.app.coach.background, [], False
    background.concluded.connect(lambda *given: told.append(given))
    player.sit_at(Match.start(DRAW, 20, Dealer("live")), Level.EASY)
    while not player.seated.is_finished:
        if player.flow.auto_player.busy:
            assert not background.is_working
            player.wait_for_jack()
            continue
        settle(player)
        assert [each.step for each in background._graded] == steps_of(player.seated.match)
        assert not told and not (data_dir / "reviews").exists()
        if player.flow.can_undo and not undone:
            undone = True
            player.flow.undo()
        elif player.round.outcome:
            assert not player.table.snapshot.summary.verdict
            player.flow.next_round()
        else:
            player.flow.play(player.round.legal_moves[-undone])
    wait_until(lambda: player.table.snapshot.summary.verdict)
    card = scorecard_of(graded(player.seated.match))
    assert player.app.store.load(player.seated.slot).scorecard == card == told[0][1].scorecard


def test_a_chain_graded_tile_by_tile_gets_the_grades_of_the_whole_turn(data_dir):
    match = Match.start(TRAIN.with_house(CROWDED_HANDS), 1, Dealer("a16"))
    cache, done = ReviewCache(data_dir), []
    for move in (*(Play(tile, End.TRAIN_0) for tile in UNLIKELY_CHAIN), Action.STOP):
        match = match.play(move)
        ReviewJob(SeatedMatch(match, against(Level.EASY)), 0, done).advance(cache, CancelToken())
    assert done == list(cache.rest_of(match, 0))


def test_the_card_gives_the_verdict_then_a_lesson_and_next_time_the_drills(start):
    player, lessons, match = start(), [], case("../faults/random-play")
    player.app.coach.lesson_wanted.connect(lambda topic, _rules: lessons.append(topic))
    finish(player, match)
    habit = player.app.store.load(player.seated.slot).scorecard.habit
    verdict = player.table.snapshot.summary.verdict
    assert verdict.startswith("You played like") and verdict.endswith(str(habit.habit))
    assert next_step(player) == f"Lesson: {habit.label}"
    player.table.offer_taken.emit(Offer.NEXT_STEP)
    assert lessons == [habit] and player.app.learn.tracker.progress.drills
    player = start()
    wait_until(lambda: player.table.snapshot.summary.verdict == verdict)
    finish(player, match)
    assert next_step(player) == "Practise mistakes"
    steps = player.app.findChild(NextStep)
    step = steps._study(player.seated, Scorecard(), [])
    assert step[0].startswith("Lesson: "), "No drills follow a match in which nothing was chosen."
    other_game = replace(player.seated, match=random_match(FIVES, 1, 10))
    step = steps._study(other_game, Scorecard(decisions=1), [])
    assert step[0].startswith("Lesson: "), "Nor do the drills of another game."


def test_a_match_without_a_fault_still_leads_to_a_lesson_that_is_not_finished(player):
    keys = tuple(position.key for position in LESSONS["draw-counting"].positions())
    player.app.learn.tracker.change(lambda progress: Progress(solved=keys))
    matches = (random_match(DRAW, seed, 10) for seed in range(99))
    finish(player, next(m for m in matches if not scorecard_of(graded(m)).loss))
    assert next_step(player) == f"Lesson: {Topic.HEAVY_TILES.label}"


def test_one_clear_win_suggests_the_level_above(player):
    matches = (random_match(DRAW, seed, 50) for seed in range(99))
    finish(player, next(m for m in matches if m.winner == 0 and not m.scores[1]), Level.EASY)
    assert next_step(player) == "Play Medium"
    assert player.table.snapshot.summary.verdict.startswith("A clear win over Easy!")


def test_three_wins_in_a_row_suggest_the_level_above(player):
    wins = (m for seed in range(99) if (m := random_match(DRAW, seed, 10)).winner == 0)
    for _ in range(3):
        assert "Play Hard" not in str(player.table.snapshot.summary)
        finish(player, next(wins))
    assert next_step(player) == "Play Hard"
    assert player.table.snapshot.summary.verdict == "Three wins in a row over Medium!"
    player.table.offer_taken.emit(Offer.NEXT_STEP)
    assert (player.seated.level, player.seated.match.target) == (Level.HARD, 10)
    assert not player.seated.is_finished and player.app.preferences.settings.level is Level.HARD


def test_old_matches_get_a_scorecard_but_take_no_room_from_the_latest(start, data_dir, monkeypatch):
    monkeypatch.setattr(background_review, "RECENT_REVIEWS", 1)
    store = MatchStore(data_dir)
    for seed in range(2):
        store.save(SeatedMatch(random_match(DRAW, seed, 10), against(Level.EASY)))
    store.save(SeatedMatch(Match.start(DRAW, 100, Dealer("now")), against(Level.EASY)))
    player = start()
    settle(player)
    wait_until(lambda: all(each.current_scorecard for each in player.app.store.results()))
    assert len([*(data_dir / "reviews").iterdir()]) == 1


def test_quick_matches_do_not_pile_up_in_memory_and_are_all_reviewed_later(player):
    background, now = player.app.coach.background, player.app.clock.now()
    settle(player)
    for seed in range(8):
        match = random_match(DRAW, seed, 10)
        player.flow.open(SeatedMatch(match, against(Level.EASY), started=now, finished=now))
    assert len(background._queue) == background_review.MOST_WAITING + 1
    wait_until(lambda: sum(bool(one.current_scorecard) for one in player.app.store.results()) == 8)


def test_a_scorecard_of_another_method_or_none_is_worked_out_again(start, data_dir):
    store, false = MatchStore(data_dir), Scorecard(40, 0, dict.fromkeys(Level, 0.1))
    cards = (None, false, replace(false, method=999))
    old = [
        store.save(SeatedMatch(random_match(DRAW, seed, 10), against(Level.EASY), scorecard=card))
        for seed, card in enumerate(cards)
    ]
    store.save(SeatedMatch(Match.start(DRAW, 100, Dealer("now")), against(Level.EASY)))
    player = start()
    settle(player)
    for seated in old:
        expected = scorecard_of(graded(seated.match))
        assert player.app.store.load(seated.slot).scorecard == expected
    assert not player.seated.helped and not player.notice
