"""A review at the real window: what it says, and what can be done in it."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QStyle, QStyleOptionViewItem

from dominoes.controller.coach import moments, workers
from dominoes.controller.coach.moments import place_of
from dominoes.controller.coach.move_words import move_chance_text
from dominoes.controller.coach.review import RecentReviews
from dominoes.controller.coach.review_controller import ReviewController
from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.coach import review_cache
from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.jack.analysis import Rating
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, RULE_SETS
from dominoes.model.storage.records import read_record
from dominoes.view.coach.move_list import MoveList
from dominoes.view.table.input.selection import TableSelection
from dominoes.viewdata.review import MoveRow, Place, RoundRows
from tests.app.coaching import (
    Key,
    analysed,
    button_for,
    coach_of,
    faults_of,
    few_samples,
    first_round,
    page_of,
    press,
    reviewing,
    words,
)
from tests.player import wait_until
from tests.support import FAULTS, any_rules, random_match

pytestmark = pytest.mark.usefixtures(few_samples.__name__)
LEFT = Qt.MouseButton.LeftButton
THREE = DRAW.with_house({"players": 3})


def is_long(match, winner):
    return match.winner == winner and sum(len(each.decisions(0)) for each in match.rounds) > 11


def first_match(winner):
    return next(m for seed in range(99) if is_long(m := random_match(DRAW, seed, 30), winner))


def open_fault(player):
    """The costliest in which there is something to ask."""
    faults = (each for each in faults_of(player) if len(each.decision.options) > 2)
    return max(
        (e for e in faults if not e.decision.is_exception), key=lambda each: each.decision.cost
    )


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    return RecentReviews(ReviewCache(tmp_path_factory.mktemp("reviews")))


@pytest.fixture
def with_faults(player, reviews):
    """A lost match. It is analysed once for all the tests that only read it."""
    coach_of(player)._reviews = reviews
    for review in reviews._recent:
        review.left_at = None
    page = reviewing(player, first_match(winner=1))
    controller = coach_of(player).review_controller
    controller.ask_at(place_of(open_fault(player).step))
    wait_until(lambda: not controller.lookups.busy)
    return page


@pytest.mark.parametrize("name", ["draw", "fives", "partners", "train"])
def test_the_arrow_keys_pass_every_move_and_hide_what_you_did_not_see(player, name):
    rules = any_rules(RULE_SETS[name], 1)
    match = random_match(rules, 5, rules.targets[0])
    page = reviewing(player, match)
    press(page, Key.Key_Home)
    for number, played in enumerate(match.rounds, 1):
        for stop in range(len(played.public.turns) + 2):
            snapshot = page.table.snapshot
            assert (page.moves.shown.number, page.moves.rows.currentRow()) == (number, stop)
            hidden = [tile for seat in snapshot.seats[1:] for tile in seat.tiles]
            assert not any(snapshot.boneyard) and (snapshot.to_move is None or not any(hidden))
            assert not re.search(r"Jack (drew|had to draw, and got) \d-|[{}]", words(page))
            press(page, Key.Key_Right)
    assert page.table.snapshot.scores == match.scores and page.table.snapshot.summary
    assert page.summary.shown.headline.startswith(("You beat", "You won")) == (not match.winner)
    press(page, Key.Key_Home)
    press(page, Key.Key_F)
    deal = match.rounds[0].deal
    assert page.table.snapshot.boneyard == deal.boneyard
    assert [set(seat.tiles) for seat in page.table.snapshot.seats] == list(map(set, deal.hands))


def test_a_review_opens_on_three_findings_and_is_kept_and_passed_on(start, monkeypatch):
    player = start()
    reviewed, lessons = [], []
    player.app.coach.reviewed.connect(lambda *given: reviewed.append(given))
    player.app.coach.lesson_wanted.connect(lambda *asked: lessons.append(asked))
    page = reviewing(player, random_match(FIVES, 3, 50))
    review = coach_of(player).review_controller.review
    verdict = review.result.verdict
    assert page.summary.isVisible()
    answers = [finding.answer for finding in page.summary.shown.findings]
    assert answers == list(map(str, (verdict.skill, verdict.luck, verdict.habit)))
    page.summary.lesson_button.click()
    assert page_of(player) is player.app.learn.exercise_page
    player.commands.back.trigger()
    assert page_of(player) is page
    assert lessons == [(verdict.scorecard.habit, FIVES)] != [(None, FIVES)]
    assert reviewed == [(player.seated, 0, tuple(review.reviewed_steps))]
    stored = player.app.store.load(player.seated.slot).scorecard
    assert stored.decisions == verdict.scorecard.decisions
    summary, player = page.summary.shown, start()
    monkeypatch.setattr(review_cache, "review_steps", None)
    player.commands.review.trigger()
    assert analysed(player).summary.shown == summary


def test_a_fault_is_asked_before_it_is_told_and_never_glows_like_the_best(player, with_faults):
    page = with_faults
    decision, table = open_fault(player).decision, page.table
    asked = page.detail.shown
    assert asked.is_question and asked.lead.startswith("Can you find") and not asked.tiles
    assert [option.move for option in asked.options if option.grade] == [decision.played]
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.played, True)
    button_for(page, decision.played).click()
    assert page.detail.shown.is_question
    table.move_chosen.emit(decision.best)
    assert re.match(r"Right: .* is best\.", page.detail.shown.lead) and page.detail.shown.reason
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.best, False)
    button_for(page, decision.played).click()
    assert table.snapshot.hint_is_fault

    faults = coach_of(player).review_controller.review.result.faults
    press(page, Key.Key_Home)
    for place in (*faults, faults[0]):
        press(page, Key.Key_N)
        detail = page.detail.shown
        assert coach_of(player).review_controller.place == place
        followed = coach_of(player).review_controller.decision.is_exception
        assert detail.text.startswith("You followed the habits.") == followed
        asks = len(detail.options) > 2 and not followed
        assert detail.is_question == asks != detail.lead.startswith("Better")
    place = place_of(open_fault(player).step)
    index = [point.place for point in page.chart.points].index(place)
    QTest.mouseClick(page.chart, LEFT, pos=page.chart.spot(index).toPoint())
    assert coach_of(player).review_controller.place == place and page.detail.shown.is_question
    page.main_button.click()
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.best, False)


@pytest.mark.parametrize("size", [(1200, 800), (640, 360)])
def test_choices_are_named_alike_sorted_by_the_answer_and_then_stay_put(player, with_faults, size):
    page = with_faults
    player.window.resize(*size)

    def choices():
        wait_until(lambda: not coach_of(player).review_controller.lookups.busy)
        QTest.qWait(5)
        places = [(b.mapTo(page.detail, QPoint()), b.height()) for b in page.detail.options.shown]
        return places, [option.name for option in page.detail.shown.options]

    before = choices()
    assert all(re.fullmatch(r"\d-\d on the \d( – played)?", name) for name in before[1])
    page.answer_wanted.emit()
    answered, decision = choices(), coach_of(player).review_controller.decision
    chances = [decision.rating(option.move).chance for option in page.detail.shown.options]
    assert chances == sorted(chances, reverse=True) and sorted(answered[1]) == sorted(before[1])
    for button in page.detail.options.shown:
        button.click()
        assert choices() == answered


def test_a_reasons_tiles_are_lit_and_its_line_is_played_and_taken_back(player, with_faults):
    page, controller, fault = with_faults, coach_of(player).review_controller, open_fault(player)
    best, public = fault.decision.best, fault.step.state.public
    reason = Reason(Grade.BEST.label, tiles=frozenset([best.tile]), line=(best,))
    controller.lookups._known[controller.place, fault.decision.played] = reason
    page.answer_wanted.emit()
    faced = page.table.snapshot
    assert faced.lit == {best.tile}
    page.detail.line_button.click()
    assert page.table.snapshot.laid == public.after(best).table.laid
    assert page.table.snapshot.prompt == page.detail.shown.conclusion != ""
    assert page.detail.line_button.accessibleName() == "Take them back"
    page.detail.line_button.click()
    assert page.table.snapshot == faced and page.detail.line_button.accessibleName() == "Show me"
    page.detail.line_button.click()
    button_for(page, best).click()
    assert page.table.snapshot == faced


@pytest.mark.parametrize("winner", [0, 1])
def test_a_review_opens_on_the_worst_move_that_shows_its_tip(player, winner):
    page = reviewing(player, first_match(winner=winner))
    controller = coach_of(player).review_controller
    tip = controller.review.result.verdict.scorecard.habit
    shown = [each for each in faults_of(player) if each.topic is tip]
    worst = max(shown, key=lambda each: each.decision.cost)
    places = [move.place for move in page.summary.shown.key_moves]
    assert controller.place == place_of(worst.step) in places and places == sorted(places)


def test_a_win_with_no_tip_never_opens_on_a_fault(player, monkeypatch):
    monkeypatch.setattr("dominoes.model.coach.review.habit_missed", lambda *_: None)
    page = reviewing(player, first_match(winner=0))
    assert faults_of(player) and page.detail.shown.grade in (None, Grade.BEST)


def test_the_best_move_that_was_hard_to_find_is_praised(player):
    dealt = (Match.start(DRAW, 30, Dealer(str(seed))) for seed in range(99))
    experts = (expert_in_your_seat(SeatedMatch(m, against(Level.EASY)), 40).match for m in dealt)
    page = reviewing(player, next(match for match in experts if is_long(match, 0)))
    assert page.detail.shown.text.startswith("Well found!")
    assert any(move.text.endswith("was your best find") for move in page.summary.shown.key_moves)


def test_an_owner_in_any_seat_gets_their_own_review_among_three(player):
    match, hard = random_match(THREE, 2, 20), Computer(Level.HARD)
    player.flow.open(SeatedMatch(match, (hard, hard, Person()), owner=2))
    player.commands.review.trigger()
    page = analysed(player)
    scores = f"You {match.scores[2]}, Jack {match.scores[0]}, Rosa {match.scores[1]}"
    assert page.summary.shown.headline.endswith(" won")
    assert page.summary.shown.extent.replace("\u00a0", " ") == f"{scores}."
    press(page, Key.Key_Home)
    assert set(page.table.snapshot.hand) == set(match.rounds[0].deal.hands[2])
    assert player.app.store.load(player.seated.slot).scorecard.is_current


def test_a_change_of_language_keeps_the_review_at_its_moment(player, with_faults):
    place = coach_of(player).review_controller.place
    player.window.retranslated.emit()
    page = page_of(player)
    assert page is not with_faults and coach_of(player).review_controller.place == place
    assert page.detail.shown.is_question and page.summary.shown.findings and page.chart.points
    assert page.moves.rows.currentRow() == place.moment


def test_a_review_opens_again_where_it_was_left(player, with_faults):
    press(with_faults, Key.Key_Right)
    press(with_faults, Key.Key_Right)
    place = coach_of(player).review_controller.place
    press(with_faults, Key.Key_Escape)
    player.commands.review.trigger()
    assert analysed(player) and coach_of(player).review_controller.place == place


def test_the_main_button_leads_to_choices_that_are_out_of_sight(player, with_faults):
    page = with_faults
    player.window.resize(800, 500)
    QTest.qWait(5)
    assert page.main_button.text() == "Choices"
    page.main_button.click()
    assert page.main_button.text() == "Show the answer" and page.detail.shown.is_question
    assert not any(button.visibleRegion().isEmpty() for button in page.detail.options.shown)


def test_any_other_fault_among_the_options_is_compared_with_the_best(player, with_faults):
    controller = coach_of(player).review_controller
    others = (
        (place, option)
        for place in controller.review.result.faults
        for decision in [controller.review.at(place.round_number, place.moment - 1).decision]
        for option in decision.options
        if option.move != decision.played and not decision.is_right(option.move)
    )
    place, option = next(others)
    controller.go_to(place)
    button_for(with_faults, option.move).click()
    assert with_faults.detail.shown.lead.startswith(f"Better than {option.move.tile}")
    wait_until(lambda: not controller.lookups.busy)
    assert with_faults.detail.shown.reason


def test_a_reason_names_the_best_move_while_another_right_one_is_shown(player, with_faults):
    decision, controller = open_fault(player).decision, coach_of(player).review_controller
    close = next(r.move for r in decision.options if r.move not in (decision.best, decision.played))
    ratings = (replace(r, error=1.0) if r.move == close else r for r in decision.ratings)
    decision = replace(decision, ratings=tuple(ratings))
    wait_until(lambda: not controller.lookups.busy)
    told = [
        controller._review_words.answer("", controller.moment, decision, lit, found=True).reason
        for lit in (decision.best, close)
    ]
    assert re.fullmatch(rf"The case for .+: {re.escape(told[0])}", told[1])


def test_playing_on_from_a_fault_is_practice_and_leads_back_to_the_review(player, with_faults):
    page, match = with_faults, player.seated.match
    finished, worst = player.seated, open_fault(player)
    page.answer_wanted.emit()
    page.detail.replay_button.click()
    assert page_of(player) is None and player.round == worst.step.state
    assert player.seated.helped and player.seated.slot != finished.slot
    assert (worst.step.round_number, worst.step.index) in player.seated.hinted
    player.flow.play(worst.decision.played)
    assert "same as before" in player.notice
    player.take_remedy()
    assert player.round == worst.step.state
    player.flow.play(worst.decision.best)
    assert "the best move" in player.notice
    assert player.app.store.load(finished.slot).match == match
    player.commands.undo.trigger()
    assert "a better move" in player.notice
    player.commands.learn.trigger()
    assert page_of(player) and not player.window.notices.rows
    player.window.pages.show_match()
    assert "a better move" in player.notice
    player.take_remedy()
    controller = coach_of(player).review_controller
    assert (controller.seated.match, controller.place) == (match, place_of(worst.step))
    assert page_of(player).detail.shown.can_replay


@pytest.mark.parametrize("name", ["totals-past-100", "unclear-is-charged"])
def test_every_figure_is_whole_and_within_100_and_a_close_call_has_none(player, name):
    coach_of(player).review_file(str(FAULTS / f"review-{name}.json"))
    page = analysed(player)
    controller = coach_of(player).review_controller
    for number in controller.moments.numbers:
        controller.go_to(moments.Place(number, 0))
        assert all(int(figure) <= 100 for figure in re.findall(r"([\d.]+)%", words(page)))
        assert not re.search(r"[+−-][\d.]+%", words(page))
        assert not [r for r in page.moves.shown.rows if r.grade is Grade.UNCLEAR and "%" in r.text]


def test_the_line_lies_as_it_did_in_play(player, monkeypatch):
    monkeypatch.setattr(workers.ReviewWorker, "start", lambda self: self.advanced.emit())
    match = first_round(DRAW, Level.HARD)
    seated, moves = SeatedMatch(match, against(Level.HARD)), len(match.round.public.turns) - 1
    for made in range(moves + 1):
        player.table.show_snapshot(
            Snapshots().of(SeatedView.of(replace(seated, match=match.rewound(1, made)), 0))
        )
    in_play = player.table.plan.layout.tiles
    coach_of(player).review(seated)
    page = page_of(player)
    QApplication.processEvents()
    coach_of(player).review_controller.go_to(moments.Place(1, moves))
    shown = page.table.plan.layout.tiles
    assert len(shown) > 12 and shown.items() <= in_play.items()


@pytest.mark.parametrize(
    ("best", "played", "told"),
    [
        (0.824, 0.586, ("82%", "58%")),  # The loss is 24%, and the figures add up.
        (0.504, 0.4935, ("50%", "49%")),
        (0.5, 0.493, ("50%", "50%")),  # A good move loses less than 1%.
        (0.5, 0.4753, ("50%", "47%")),  # A mistake loses from 2.5%.
        (0.5, 0.442, ("50%", "45%")),  # And less than a blunder's 6%.
        (0.9991, 0.002, ("over 99%", "under 1%")),
        (1, 0, ("100%", "0%")),
    ],
)
def test_chances_are_whole_and_neither_hide_a_loss_nor_feign_certainty(qapp, best, played, told):
    ratings = Rating(Action.DRAW, best, 0, exact=True), Rating(Action.PASS, played, 0, exact=True)
    decision = Decision(Match.start(DRAW, 50, Dealer("")).round.view(0), Action.PASS, ratings, 360)
    assert tuple(move_chance_text(decision, rating.move) for rating in ratings) == told


@pytest.mark.parametrize("size", [(360, 560), (1200, 800), (640, 360)])
def test_one_column_scrolls_beside_the_table_and_follows_the_move(player, with_faults, size):
    page, body = with_faults, with_faults.body
    player.window.resize(*size)
    press(page, Key.Key_N)
    QTest.qWait(5)
    assert -1 <= page.detail.mapTo(body, QPoint()).y() < body.height() - 60
    assert player.window.size().toTuple() == size
    assert not page.panel.geometry().intersects(page.area.geometry())
    assert (page.panel.y() >= page.area.height()) == (size[0] < size[1])
    parts = page.summary, page.summary.key_moves, page.chart, page.detail, page.moves
    tops = [part.mapTo(body, QPoint()).y() for part in parts]
    assert tops == sorted(tops)
    assert page.moves.rows.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("by_choice", [True, False], ids=["chosen", "shown"])
def test_an_answer_comes_into_sight_even_if_its_reason_is_late(player, with_faults, by_choice):
    page, controller = with_faults, coach_of(player).review_controller
    player.window.resize(640, 420)
    QTest.qWait(5)
    page.main_button.click()
    (button_for(page, controller.decision.best) if by_choice else page.main_button).click()
    explanation = page.detail.explanation

    def foot():
        return explanation.mapTo(page.body, explanation.rect().bottomLeft()).y()

    wait_until(lambda: not controller.lookups.busy and foot() < page.body.height())
    late = replace(page.detail.shown, reason=f"{page.detail.shown.reason}\n\nAnd more.")
    page.show_moment(controller.place, page.table.snapshot, late)
    assert foot() > page.body.height() > explanation.height()
    wait_until(lambda: foot() < page.body.height())


def test_the_chart_comes_back_whole_where_there_is_room(player, with_faults):
    page, bar = with_faults, with_faults.body.verticalScrollBar()
    player.window.resize(1100, 720)
    QTest.qWait(5)
    bar.setValue(page.detail.y() - 40)
    page.scroll_to_move()
    QTest.qWait(5)
    assert page.chart.mapTo(page.body, QPoint()).y() >= 0


def test_until_the_player_moves_on_the_reason_stands_on_the_table(player, with_faults):
    controller = coach_of(player).review_controller
    controller.show_answer()
    wait_until(lambda: not controller.lookups.busy)
    reason = with_faults.detail.shown.reason
    assert reason not in with_faults.table.snapshot.prompt
    controller.player_has_navigated = False
    controller.publish()
    assert with_faults.table.snapshot.prompt.endswith(reason)


def test_enter_alone_goes_through_the_faults_and_their_answers(player, with_faults):
    controller, answered = coach_of(player).review_controller, set()
    faults = controller.review.result.faults
    for _ in range(2 * len(faults) + 1):
        press(with_faults, Key.Key_Return)
        if with_faults.detail.shown.can_replay:
            answered.add(controller.place)
    assert answered == set(faults)


def test_the_keyboard_reaches_everything_from_the_top_down_and_each_stop_has_a_name(with_faults):
    page, reached = with_faults, []
    page.body.setFocus()
    while page.focusWidget() is not page.main_button:
        press(page, Key.Key_Tab)
        reached.append(page.focusWidget())
    wanted = [
        page.summary,
        *page.summary.key_moves.shown,
        page.detail,
        *page.detail.options.shown,
        page.moves.rows,
        page.stepper.face_up,
    ]
    assert [widget for widget in reached if widget in wanted] == wanted
    assert all(widget.accessibleName() for widget in reached[:-1])


def test_a_review_never_shows_the_plan_of_a_later_turn(player, tmp_path):
    match = read_record(FAULTS / "chain-graded-a-mistake.json").match
    planned = match.rounds[0].deal.hands[0][-1]
    seated = SeatedMatch(match, against(Level.EASY, match.rules.seats), chains=(tuple(planned),))
    controller = ReviewController(seated, 0, RecentReviews(ReviewCache(tmp_path)), player.window)
    snapshot = controller.snapshot()
    controller.close()
    assert planned in snapshot.hand and snapshot.chain == ()


def test_a_row_that_wraps_has_room_for_its_grade_at_any_width(player, qtbot):
    text, moves = "You played 6-3 on the spinner’s short side: +5\nBest", MoveList()
    qtbot.addWidget(moves)
    moves.show_round(RoundRows(1, range(1, 2), (MoveRow(text, True, Grade.BEST),)))
    moves.show()
    rows, option = moves.rows, QStyleOptionViewItem()
    for width in range(200, 420, 3):
        moves.resize(width, 300)
        rows.initViewItemOption(option)
        rows.itemDelegate().initStyleOption(option, rows.model().index(0, 0))
        option.rect = rows.visualItemRect(rows.item(0)) & rows.viewport().rect()
        room = rows.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, rows)
        margin = rows.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1
        room.adjust(margin, 0, -margin, 0)
        needed = option.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        assert needed.height() <= room.height(), width


def test_a_chance_that_an_opponents_draw_restores_says_so(player):
    page = reviewing(player, read_record(FAULTS / "no-tile-fitted.json").match)
    controller = coach_of(player).review_controller
    controller.go_to(Place(4, 19))
    told = re.search(r"from \d+% to (.*)\.", page.detail.shown.text)[1]
    controller.go_to(Place(4, 20))
    assert page.detail.shown.text.startswith(
        "Jack turned out to have no tile that fitted. "
        f"By what you could see, your chance went from {told} to "
    )
    assert re.search(r"against the hidden hands that tile cost you \d+%", page.detail.shown.text)


def test_a_stop_that_was_a_fault_is_not_the_selected_button(player):
    match = read_record(FAULTS / "row-ends-on-a-double.json").match.rewound(1, 1).play(Action.STOP)
    while match.round.to_move is not None:
        match = match.play(match.round.legal_moves[0])
    page, controller = reviewing(player, match), coach_of(player).review_controller
    controller.go_to(Place(1, 2))
    controller.choose(Action.STOP)
    snapshot = page.table.snapshot
    assert snapshot.hint is Action.STOP and snapshot.hint_is_fault
    assert TableSelection(snapshot).current is None
    assert TableSelection(replace(snapshot, hint_is_fault=False)).current is Action.STOP
