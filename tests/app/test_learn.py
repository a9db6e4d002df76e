"""The guided round, the lessons and the drills, as a player meets them."""

import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from dominoes.controller.coach.move_words import lesson_link
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.words.wording import translated
from dominoes.model.coach.review import GradedStep, Step, steps_of
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.drills import Drill
from dominoes.model.learn.lessons import COURSES, LESSONS, lesson_on
from dominoes.model.learn.progress import FILE_NAME, ProgressFile
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.players import Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN, recommended
from dominoes.viewdata.learning import Attempt, Onward
from dominoes.viewdata.snapshot import Offer
from tests.app.coaching import page_of
from tests.model.learn.test_progress import against_the_habits
from tests.support import random_match

DAY = date(2026, 3, 1)
ENTER = Qt.Key.Key_Return
SAMPLES = Path(__file__).parents[1] / "model" / "learn" / "samples"


def positions_of(topic):
    return lesson_on(topic).positions()


def solve(player, *lessons):
    keys = tuple(position.key for lesson in lessons for position in lesson.positions())
    player.app.learn.tracker.change(lambda done: done.model_copy(update={"solved": keys}))


def stored(folder):
    return {path: path.read_bytes() for path in folder.glob("*/*.json")}


def opened(player, action):
    action.trigger()
    return page_of(player)


def play(player, move):
    table = page_of(player).table
    if not table.snapshot.choices:
        table.move_chosen.emit(move)  # The tiles that were played out go back.
    table.activate(move.tile if isinstance(move, Play) else move)
    if table.selection.lifted:
        table.activate(move.end)
    return page_of(player).shown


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


def test_the_offer_goes_when_the_player_just_plays_and_does_not_return(start):
    player = start()
    assert "New to dominoes" in player.table.snapshot.question.text
    while not any(turn.seat == 0 for turn in player.round.public.turns[1:]):
        player.wait_for_jack()
        player.press(ENTER)
    assert player.seated.is_saved and player.table.snapshot.question is None
    assert start().table.snapshot.question is None


def test_enter_alone_plays_the_guided_round_which_leaves_no_trace(player, data_dir):
    player.wait_for_jack()
    real, before = player.seated, stored(data_dir)
    player.table.activate(Offer.ACCEPT)
    told = []
    while player.wait_for_jack() or not player.round.outcome:
        told.append(player.table.snapshot.question.text)
        player.press(ENTER)
    assert "The ends of the line show 5 and 6." in told[0] and "go out" in told[-1]
    assert player.round.outcome.winner == 0 and stored(data_dir) == before != {}
    player.press(ENTER)
    assert player.seated.is_saved and player.seated.setup.rules == real.setup.rules
    assert player.seated.level is player.app.preferences.settings.level is Level.EASY
    cards = opened(player, player.commands.learn).cards
    assert [name for name, card in cards.items() if card.is_done] == [DRAW.name]
    player.press(ENTER)
    assert page_of(player).shown.title == "Counting a number"


def test_a_games_guided_round_is_offered_at_its_first_match_alone(start):
    def offer(player, rules):
        player.sit_at(Match.start(rules, rules.usual_target, Dealer("1")))
        question = player.table.snapshot.question
        return question and question.text

    player = start()
    assert "New to Fives" in offer(player, recommended(FIVES))
    setup = player.seated.setup
    player.table.activate(Offer.ACCEPT)
    while player.wait_for_jack() or not player.round.outcome:
        player.press(ENTER)
    assert "Now you know Fives" in player.table.snapshot.summary.detail
    player.press(ENTER)
    assert player.seated.setup == setup and player.table.snapshot.question is None
    player = start()
    assert player.app.preferences.settings.guides == {FIVES.name: True}
    assert not any(offer(player, rules) for rules in (FIVES, DRAW))
    assert "New to Partners" in offer(player, PARTNERS)
    assert "Mexican Train" in offer(player, TRAIN)


@pytest.mark.parametrize("offer", [Offer.PLAY_GAME, Offer.LEAVE_GUIDE])
def test_a_guided_round_ends_on_its_game_or_the_match_that_waited(player, offer):
    player.sit_at(random_match(DRAW, 1, 100).rewound(1, 6))
    waiting = player.seated.slot
    opened(player, player.commands.learn).cards[PARTNERS.name].click()
    while player.wait_for_jack() or not player.round.outcome:
        player.press(ENTER)
    labels = dict(player.table.snapshot.summary.offers)
    assert labels == {Offer.PLAY_GAME: "Play Partners", Offer.LEAVE_GUIDE: "Back to my match"}
    player.table.activate(offer)
    assert player.seated.is_saved and page_of(player) is None
    assert player.seated.match.rules == (PARTNERS if offer is Offer.PLAY_GAME else DRAW)
    assert waiting in (player.seated.slot, *dict(player.app.switcher.resumable()))


def test_no_guided_round_takes_the_place_of_a_match_with_friends(player):
    players = Person("Ana"), Person("Ben", elsewhere=True)
    seated = SeatedMatch(Match.start(FIVES, 200, Dealer("1")), players, is_saved=False)
    player.flow.open(seated)
    player.dismiss_notice()  # That the match has no ticket.
    opened(player, player.commands.learn).cards[DRAW.name].click()
    assert player.seated.slot == seated.slot and "friends first" in player.notice
    assert player.app.preferences.settings.guides == {}


def test_leaving_a_guided_round_begun_on_an_empty_table_opens_the_last_match(player):
    slot = player.seated.slot
    player.app.switcher.clear()
    opened(player, player.commands.learn).cards[DRAW.name].click()
    player.table.activate(Offer.LEAVE_GUIDE)
    assert player.seated.slot == slot


def test_a_fourth_free_draw_in_guided_fives_asks_and_the_guide_can_still_be_left(player):
    slot = player.seated.slot
    opened(player, player.commands.learn).cards[FIVES.name].click()
    player.wait_for_jack()
    while not player.round.public.free_draw_limit_reached:
        player.app.presenter.play(Action.DRAW)
    player.app.presenter.play(Action.DRAW)
    assert "no free draws left" in player.table.snapshot.question.text
    player.table.activate(Offer.DECLINE)
    player.table.activate(Offer.LEAVE_GUIDE)
    assert player.seated.slot == slot


def test_a_lesson_opens_in_its_games_course_and_names_no_exception_that_it_lacks(player):
    player.app.coach.lesson_wanted.emit(Topic.HEAVY_TILES, PARTNERS)
    assert len(page_of(player).table.snapshot.seats) == 4
    assert "still come first" in page_of(player).shown.paragraphs[0]
    player.app.learn.show_lesson(Topic.DOUBLES)
    assert "first" not in page_of(player).shown.paragraphs[0]


def test_quitting_in_the_guided_round_resumes_the_real_match(start):
    player = start()
    slot = player.seated.slot
    opened(player, player.commands.learn).cards[DRAW.name].click()
    assert not player.seated.is_saved and page_of(player) is None
    assert start().seated.slot == slot


def test_a_lesson_counts_first_answers_and_ends_on_a_card_with_those_to_retry(start):
    player = start()
    seated, lessons = player.seated.slot, opened(player, player.commands.learn)
    lessons.cards["draw-heavy-tiles"].setFocus()
    player.press(ENTER)
    page = page_of(player)
    decisions = [position.replayed().decision for position in positions_of(Topic.HEAVY_TILES)]
    for number, decision in enumerate(decisions, 1):
        for _ in range(2):
            player.press(ENTER)
        assert page.shown.grade is None  # Nothing is preselected.
        assert page.shown.paragraphs[0].startswith(f"{Topic.HEAVY_TILES.habit} “Counting")
        assert page.table.snapshot.counts_unseen
        if number in (2, 4):
            text = play(player, decision.played)
            assert (text.headline, text.onward) == ("Not quite. Try another move.", "&Skip")
        text = play(player, decision.best)
        assert text.headline.startswith("Right") and text.solved
        assert (text.paragraphs[0] == "Here “Counting a number” comes first.") == (number == 5)
        player.press(ENTER)
    card = page_of(player)
    assert card is not page and card.shown.headline == "4 of 6 right at the first try"
    assert [mark is Attempt.MISSED for mark in card.shown.marks] == [0, 1, 0, 1, 0, 0]
    assert card.shown.paragraphs[-1] == "Missed or skipped: positions 2 and 4."
    assert card.shown.steps[Onward.LESSON] == "Next lesson: Your next play"
    player.press(ENTER)
    play(player, decisions[1].best)
    player.press(ENTER)
    assert page.shown.position == "Position 4 of 6"
    page.main_button.click()
    assert card.shown.paragraphs[-1] == "Missed or skipped: position 4."
    card.links[Onward.LESSON].click()
    assert (page.shown.title, page.shown.position) == ("Your next play", "Position 1 of 6")
    player.press(Qt.Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert page_of(player) is lessons and lessons.cards["draw-heavy-tiles"].hasFocus()
    assert player.seated.slot == seated
    player = start()
    player.app.learn.show_lesson(Topic.HEAVY_TILES)
    assert page_of(player).shown.position == "Position 4 of 6"
    play(player, decisions[3].best)
    player.press(ENTER)
    assert page_of(player).shown.headline == "Lesson complete"
    player.press(ENTER)
    assert page_of(player).shown.title == "Your next play"


@pytest.mark.parametrize("game", [DRAW, PARTNERS], ids=["on the table", "another"])
def test_a_course_ends_on_a_match_of_its_game(player, game):
    *others, last = COURSES[game]
    slot = player.seated.slot
    solve(player, *others)
    opened(player, player.commands.learn).up_next.button.click()
    for position in last.positions():
        play(player, position.replayed().decision.best)
        player.press(ENTER)
    assert page_of(player).main_button.text() == f"Play {game.label}"
    player.press(ENTER)
    assert page_of(player) is None and player.seated.match.rules == game
    assert (player.seated.slot == slot) == (game is DRAW)


def test_the_list_says_where_to_start_and_then_follows_the_course_in_hand(player):
    page = opened(player, player.commands.learn)
    assert (page.up_next.shown.subject, page.up_next.shown.headline) == (
        "Start here",
        "Your first round",
    )
    solve(player, COURSES[TRAIN][0])
    assert page.up_next.shown.subject == "Up next: Mexican Train, lesson 2 of 5"
    assert page.up_next.shown.headline == str(Topic.SPARE_TILES.label)
    assert page.footnote.isHidden()


def test_lessons_finished_in_a_release_are_still_shown_as_finished(start, data_dir):
    data_dir.mkdir()
    shutil.copy(SAMPLES / "all-lessons-2.0.json", data_dir / FILE_NAME)
    player = start()
    page = opened(player, player.commands.learn)
    assert sum(card.is_done for card in page.cards.values()) == 8
    assert "A spread of numbers; Blocking on purpose" in page.footnote.text()


def test_progress_from_the_first_release_outlasts_its_positions(start, data_dir):
    data_dir.mkdir()
    shutil.copy(SAMPLES / "learning-1.json", data_dir / FILE_NAME)
    before, player = ProgressFile(data_dir).load(), start()
    player.app.learn.show_lesson(Topic.DOUBLES)
    first = positions_of(Topic.DOUBLES)[0]
    play(player, first.replayed().decision.best)
    assert before.solved and before.drills
    assert ProgressFile(data_dir).load() == before.with_solved(first.key)


@pytest.mark.parametrize("is_punished", [True, False])
def test_a_miss_is_told_what_it_gave_up_and_a_second_the_way(
    player, qtbot, monkeypatch, is_punished
):
    monkeypatch.setattr("dominoes.controller.table.play_out.IMAGINED_MOVE", 1)
    lesson = LESSONS["fives-fives-count" if is_punished else "draw-counting"]
    opened(player, player.commands.learn).cards[lesson.name].click()
    page = page_of(player)
    for position in lesson.positions():
        exercise = position.replayed()
        decision, wrong = exercise.decision, exercise.decision.played
        if bool(exercise.refutation(wrong)) == is_punished:
            break
        page.main_button.click()
    table, before = page.table, page.table.snapshot.laid
    first, second, *_ = play(player, wrong).paragraphs
    contrast = lesson.habit.reason(decision.view, decision.best, wrong).contrast
    assert first.lower() == translated(contrast).lower()
    assert second.startswith("Jack could play") == is_punished
    assert table.snapshot.laid[-1].tile == wrong.tile
    qtbot.waitUntil(lambda: table.snapshot.laid == before)
    assert table.snapshot.hint is None
    assert play(player, wrong).headline.endswith("is better.")
    assert table.snapshot.hint == decision.best


def test_a_lesson_and_the_list_behind_it_follow_a_change_of_language(player, qtbot):
    lessons = opened(player, player.commands.learn)
    lessons.cards["partners-doubles"].click()
    for language, title in (("es", "Los dobles"), ("en", "Doubles")):
        with qtbot.waitSignal(player.window.retranslated):
            player.app.preferences.change("language", language)
        assert page_of(player).shown.title == title
        assert lessons.cards["partners-doubles"].accessibleName().startswith(f"3. {title}")


def test_a_lesson_comes_to_the_front_from_under_another_page(player):
    player.sit_at(random_match(DRAW, 1, 10))
    player.app.learn.show_lesson(Topic.DOUBLES)
    player.commands.review.trigger()
    page_of(player).lesson_wanted.emit(Topic.HEAVY_TILES)
    assert page_of(player).shown.title == "Heavy tiles"


def test_escape_leaves_a_lesson_for_the_match_wherever_the_keyboard_is(player):
    for keys in ([], [Qt.Key.Key_Right], [Qt.Key.Key_Tab]):
        player.app.learn.show_lesson(Topic.DOUBLES)
        for key in (*keys, Qt.Key.Key_Escape):
            player.press(key)
        assert page_of(player) is None


@pytest.mark.parametrize("topic", [Topic.FREE_DRAWS, Topic.CLOSING, Topic.MARKER])
def test_no_answer_turns_up_a_hidden_tile(player, topic):
    player.app.learn.show_lesson(topic)
    page = page_of(player)
    for position in positions_of(topic)[:2]:
        view = position.replayed().decision.view
        for move in view.legal_moves:
            page.again_wanted.emit()
            page.table.move_chosen.emit(move)
            shown = page.table.snapshot
            assert not any(tile for seat in shown.seats[1:] for tile in seat.tiles)
            assert not any(shown.boneyard) and set(shown.hand) <= set(view.hand)
        page.main_button.click()


def test_the_clues_say_where_the_next_player_was_stuck(player):
    player.app.learn.show_lesson(Topic.READING_DRAWS)
    assert "Jack was stuck on" in page_of(player).shown.paragraphs[-1]


def test_an_idea_that_has_no_lesson_any_more_offers_none():
    assert lesson_link(Topic.SPREAD) is None and lesson_link(Topic.MARKER).topic is Topic.MARKER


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
    for drill in list(player.app.learn.tracker.progress.drills.values())[:10]:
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


@pytest.mark.parametrize("game", [DRAW, FIVES], ids=lambda game: game.name)
def test_hint_in_a_guided_round_gives_the_guides_move(player, game):
    opened(player, player.commands.learn).cards[game.name].click()
    while player.wait_for_jack() or not player.round.outcome:
        guided = player.table.snapshot
        player.commands.hint.trigger()
        hinted = player.table.snapshot
        assert hinted.hint is not None and hinted.news != guided.news
        assert guided.hint is None or (hinted.hint, hinted.question) == (
            guided.hint,
            guided.question,
        )
        player.app.presenter.play(hinted.hint)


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


def test_the_start_loads_no_lessons():
    program = (
        "import sys, dominoes.app.assembly;"
        "print(*(name for name in sys.modules if 'learn.' in name))"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert {name.rpartition(".")[2] for name in loaded.split()} == {"guide"}


def test_enter_alone_answers_no_exercise_and_says_what_to_do(player):
    player.app.learn.show_lesson(Topic("heavy-tiles"))
    page = page_of(player)
    player.press(ENTER)
    assert page.shown.grade is None and "arrow keys" in page.table.emphasis.remark


@pytest.mark.parametrize("part", ["table", "body"])
def test_enter_goes_on_from_a_right_answer_wherever_the_keyboard_has_strayed(player, part):
    player.app.learn.show_lesson(Topic.COUNTING)
    play(player, positions_of(Topic.COUNTING)[0].replayed().decision.best)
    getattr(page_of(player), part).setFocus()
    player.press(ENTER)
    assert page_of(player).shown.position == "Position 2 of 6"
