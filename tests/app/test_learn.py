"""The lessons, as a player meets them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from dominoes.controller.coach.move_words import lesson_link
from dominoes.controller.words.wording import translated
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import COURSES, LESSONS
from dominoes.model.learn.progress import FILE_NAME, ProgressFile
from dominoes.model.rules import DRAW, PARTNERS, TRAIN
from dominoes.viewdata.learning import Attempt, Onward
from tests.app.coaching import page_of
from tests.app.learning import ENTER, opened, play, positions_of
from tests.support import random_match

SAMPLES = Path(__file__).parents[1] / "model" / "learn" / "samples"


def solve(player, *lessons):
    keys = tuple(position.key for lesson in lessons for position in lesson.positions())
    player.app.learn.tracker.change(lambda done: done.model_copy(update={"solved": keys}))


def test_a_lesson_opens_in_its_games_course_and_names_no_exception_that_it_lacks(player):
    player.app.coach.lesson_wanted.emit(Topic.HEAVY_TILES, PARTNERS)
    assert len(page_of(player).table.snapshot.seats) == 4
    assert "still come first" in page_of(player).shown.paragraphs[0]
    player.app.learn.show_lesson(Topic.DOUBLES)
    assert "first" not in page_of(player).shown.paragraphs[0]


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
    for pause in ("IMAGINED_MOVE", "_LONG_STEP"):
        monkeypatch.setattr(f"dominoes.controller.table.play_out.{pause}", 1)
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
