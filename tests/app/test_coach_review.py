"""A review at the real windows: what it says, and what can be done in it."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dominoes.controller.coach import moments, review_worker
from dominoes.controller.coach.moments import place_of
from dominoes.controller.coach.review import RecentReviews
from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.coach import review_cache
from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, RULE_SETS
from tests.app.coaching import (
    Key,
    analysed,
    button_for,
    coach_of,
    faults_of,
    few_samples,
    first_round,
    press,
    reviewing,
    wait_until,
    windows_of,
    words,
)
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
    return max(faults, key=lambda each: each.decision.cost)


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    return RecentReviews(ReviewCache(tmp_path_factory.mktemp("reviews")))


@pytest.fixture
def with_faults(player, reviews):
    """A lost match. It is analysed once for all the tests that only read it."""
    coach_of(player)._reviews = reviews
    window = reviewing(player, first_match(winner=1))
    reviewer = coach_of(player).reviewer
    reviewer.ask_at(place_of(open_fault(player).step))
    wait_until(lambda: not reviewer.lookups.busy)
    return window


@pytest.mark.parametrize("name", ["draw", "fives", "partners", "train"])
def test_the_arrow_keys_pass_every_move_and_hide_what_you_did_not_see(player, name):
    rules = any_rules(RULE_SETS[name], 1)
    match = random_match(rules, 5, rules.targets[0])
    window = reviewing(player, match)
    press(window, Key.Key_Home)
    for number, played in enumerate(match.rounds, 1):
        for stop in range(len(played.public.turns) + 2):
            snapshot = window.table.snapshot
            assert (window.moves.shown.number, window.moves.rows.currentRow()) == (number, stop)
            hidden = [tile for seat in snapshot.seats[1:] for tile in seat.tiles]
            assert not any(snapshot.boneyard) and (snapshot.to_move is None or not any(hidden))
            assert not re.search(r"Jack (drew|had to draw, and got) \d-|[{}]", words(window))
            press(window, Key.Key_Right)
    assert window.table.snapshot.scores == match.scores and window.table.snapshot.summary
    assert window.summary.summary.headline.startswith(("You beat", "You won")) == (not match.winner)
    press(window, Key.Key_Home)
    press(window, Key.Key_F)
    deal = match.rounds[0].deal
    assert window.table.snapshot.boneyard == deal.boneyard
    assert [set(seat.tiles) for seat in window.table.snapshot.seats] == list(map(set, deal.hands))


def test_a_review_opens_on_three_findings_and_is_kept_and_passed_on(start, monkeypatch):
    player = start()
    reviewed, lessons = [], []
    player.app.coaching.reviewed.connect(lambda *given: reviewed.append(given))
    player.app.coaching.lesson_wanted.connect(lessons.append)
    window = reviewing(player, random_match(FIVES, 3, 50))
    review = coach_of(player).reviewer.review
    verdict = review.result.verdict
    assert window.summary.isVisible()
    answers = [finding.answer for finding in window.summary.summary.findings]
    assert answers == list(map(str, (verdict.skill, verdict.luck, verdict.habit)))
    window.summary.findings.shown[2].lesson_button.click()
    assert lessons == [verdict.scorecard.habit] != [None]
    assert reviewed == [(player.seated, 0, tuple(review.assessments))]
    stored = player.app.store.load(player.seated.slot).scorecard
    assert stored.decisions == verdict.scorecard.decisions
    summary, player = window.summary.summary, start()
    monkeypatch.setattr(review_cache, "assess", None)
    player.commands.review.trigger()
    assert analysed(player).summary.summary == summary


def test_a_fault_is_asked_before_it_is_told_and_never_glows_like_the_best(player, with_faults):
    window = with_faults
    decision, table = open_fault(player).decision, window.table
    asked = window.detail.detail
    assert asked.is_question and asked.reason.startswith("Can you find") and not asked.tiles
    assert [option.move for option in asked.options if option.grade] == [decision.played]
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.played, True)
    button_for(window, decision.played).click()
    assert window.detail.detail.is_question
    table.move_chosen.emit(decision.best)
    assert re.match(r"Right: .* is best\. .+", window.detail.detail.reason)
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.best, False)
    button_for(window, decision.played).click()
    assert table.snapshot.hint_is_fault

    faults = coach_of(player).reviewer.review.result.faults
    press(window, Key.Key_Home)
    for place in (*faults, faults[0]):
        press(window, Key.Key_N)
        detail = window.detail.detail
        assert coach_of(player).reviewer.place == place
        assert detail.is_question == (len(detail.options) > 2) != detail.reason.startswith("Better")
    place = place_of(open_fault(player).step)
    index = [point.place for point in window.chart.points].index(place)
    QTest.mouseClick(window.chart, LEFT, pos=window.chart.spot(index).toPoint())
    assert coach_of(player).reviewer.place == place and window.detail.detail.is_question
    window.detail.answer_button.click()
    assert (table.snapshot.hint, table.snapshot.hint_is_fault) == (decision.best, False)


@pytest.mark.parametrize("size", [(1200, 800), (640, 360)])
def test_choices_are_named_alike_and_stay_in_place_when_one_is_picked(player, with_faults, size):
    window = with_faults
    window.resize(*size)
    window.show_move_page()

    def choices():
        wait_until(lambda: not coach_of(player).reviewer.lookups.busy)
        QTest.qWait(5)
        places = [
            (b.mapTo(window, b.rect().topLeft()), b.height()) for b in window.detail.options.shown
        ]
        return places, [option.name for option in window.detail.detail.options]

    before = choices()
    assert all(re.fullmatch(r"\d-\d on the \d( – played)?", name) for name in before[1])
    for button in window.detail.options.shown:
        button.click()
        assert choices() == before
    assert not window.detail.detail.is_question


def test_a_reasons_tiles_are_lit_and_its_line_is_played_and_taken_back(player, with_faults):
    window, reviewer, fault = with_faults, coach_of(player).reviewer, open_fault(player)
    best, public = fault.decision.best, fault.step.state.public
    line = public.after(best).turns[-1:]
    reason = Reason(Kind.HEAVIER, None, Grade.BEST.label, tiles=frozenset([best.tile]), line=line)
    reviewer.lookups._known[reviewer.place, fault.decision.played] = reason
    window.detail.answer_button.click()
    faced = window.table.snapshot
    assert faced.lit == {best.tile}
    window.detail.line_button.click()
    assert window.table.snapshot.laid == public.after(best).table.laid
    button_for(window, best).click()
    assert window.table.snapshot == faced


def test_a_win_never_opens_on_a_fault_and_a_loss_opens_on_its_costliest(player):
    window = reviewing(player, first_match(winner=0))
    assert faults_of(player) and window.detail.detail.grade in (None, Grade.BEST)
    window = reviewing(player, first_match(winner=1))
    worst = max(faults_of(player), key=lambda each: each.decision.cost)
    assert coach_of(player).reviewer.place == place_of(worst.step)
    assert window.summary.summary.key_moves[0].place == place_of(worst.step)


def test_the_best_move_that_was_hard_to_find_is_praised(player):
    dealt = (Match.start(DRAW, 30, Dealer(str(seed))) for seed in range(99))
    experts = (expert_in_your_seat(SeatedMatch(m, against(Level.EASY)), 40).match for m in dealt)
    window = reviewing(player, next(match for match in experts if is_long(match, 0)))
    assert window.detail.detail.text.startswith("Well found!")
    assert window.summary.summary.key_moves[0].text.endswith("was your best find")


def test_an_owner_in_any_seat_gets_their_own_review_among_three(player):
    match, hard = random_match(THREE, 2, 20), Computer(Level.HARD)
    player.flow.open(SeatedMatch(match, (hard, hard, Person()), owner=2))
    player.commands.review.trigger()
    window = analysed(player)
    scores = f"You {match.scores[2]}, Jack {match.scores[0]}, Rosa {match.scores[1]}"
    assert window.summary.summary.headline.endswith(f"won: {scores}")
    press(window, Key.Key_Home)
    assert set(window.table.snapshot.hand) == set(match.rounds[0].deal.hands[2])
    assert player.app.store.load(player.seated.slot).scorecard.is_current


def test_a_change_of_language_keeps_the_review_at_its_moment(player, with_faults):
    place = coach_of(player).reviewer.place
    player.window.retranslated.emit()
    assert windows_of(player).review is not with_faults and coach_of(player).reviewer.place == place


def test_any_other_fault_among_the_options_is_compared_with_the_best(player, with_faults):
    reviewer = coach_of(player).reviewer
    others = (
        (place, option)
        for place in reviewer.review.result.faults
        for decision in [reviewer.review.at(place.round_number, place.moment - 1).decision]
        for option in decision.options
        if option.move != decision.played and not decision.is_right(option.move)
    )
    place, option = next(others)
    reviewer.go_to(place)
    button_for(with_faults, option.move).click()
    lead = with_faults.detail.detail.reason
    assert lead.startswith(f"Better than {option.move.tile}")
    wait_until(lambda: not reviewer.lookups.busy)
    assert with_faults.detail.detail.reason.startswith(f"{lead} ")


def test_playing_on_from_a_fault_is_practice_and_leads_back_to_the_review(player, with_faults):
    window, match = with_faults, player.seated.match
    finished, worst = player.seated, open_fault(player)
    window.detail.answer_button.click()
    window.detail.replay_button.click()
    assert player.round == worst.step.state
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
    window.close()
    player.take_remedy()
    assert coach_of(player).reviewer.seated.match == match


@pytest.mark.parametrize("name", ["totals-past-100", "unclear-is-charged"])
def test_no_figure_passes_100_or_has_a_sign_and_a_close_call_has_none(player, name):
    coach_of(player).review_file(str(FAULTS / f"review-{name}.json"))
    window = analysed(player)
    reviewer = coach_of(player).reviewer
    for number in reviewer.moments.numbers:
        reviewer.go_to(moments.Place(number, 0))
        assert all(float(figure) <= 100 for figure in re.findall(r"([\d.]+)%", words(window)))
        assert not re.search(r"[+−-][\d.]+%", words(window))
        assert not [
            r for r in window.moves.shown.rows if r.grade is Grade.UNCLEAR and "%" in r.text
        ]


def test_the_line_lies_as_it_did_in_play(player, monkeypatch):
    monkeypatch.setattr(review_worker.ReviewWorker, "start", lambda self: self.advanced.emit())
    match = first_round(DRAW, Level.HARD)
    seated, moves = SeatedMatch(match, against(Level.HARD)), len(match.round.public.turns) - 1
    for made in range(moves + 1):
        player.table.show_snapshot(
            Snapshots().of(SeatedView.of(replace(seated, match=match.rewound(1, made)), 0))
        )
    in_play = player.table.plan.layout.tiles
    coach_of(player).review(seated)
    window = windows_of(player).review
    window.resize(1100, 760)
    QApplication.processEvents()
    coach_of(player).reviewer.go_to(moments.Place(1, moves))
    shown = window.table.plan.layout.tiles
    assert len(shown) > 12 and shown.items() <= in_play.items()


def test_the_window_fits_small_screens_with_no_text_cut_short(with_faults):
    window = with_faults
    window.detail.answer_button.click()
    for size in ((360, 560), (1200, 800), (640, 360)):
        window.resize(*size)
        for page in range(window.pages.tabs.count()):
            window.pages.tabs.setCurrentIndex(page)
            for _ in range(3):  # Each layout tells the one around it.
                QApplication.processEvents()
            assert window.size().toTuple() == size
            assert window.layout().minimumSize().boundedTo(window.size()) == (
                window.layout().minimumSize()
            )
            for label in window.findChildren(QLabel):
                if label.isVisible():
                    assert label.heightForWidth(label.width()) <= label.height(), label.text()


def test_the_keyboard_reaches_everything_and_each_stop_has_a_name(with_faults):
    window = with_faults
    window.resize(360, 560)
    reached = set()
    for page in range(window.pages.tabs.count()):
        window.pages.tabs.setCurrentIndex(page)
        for _ in range(25):
            press(window, Key.Key_Tab)
            reached.add(window.focusWidget())
    wanted = window.chart, window.moves.rows, window.detail.answer_button
    assert {*wanted, *window.detail.options.shown, *window.summary.key_moves.shown} < reached
    assert all(widget.accessibleName() for widget in reached)
    window.moves.rows.setFocus()
    press(window, Key.Key_Return)
    assert window.table.isVisible()
