"""A whole match's review: its chart, stopping and keeping it, and Expert in your seat."""

from dataclasses import replace
from datetime import date, datetime
from itertools import islice, pairwise

import pytest

from dominoes.model.coach import review_cache
from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.report import costliest
from dominoes.model.coach.review import grade_steps, review_steps, steps_of
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.scorecard import METHOD
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict
from dominoes.model.jack import Cancelled, CancelToken, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Play
from dominoes.model.play.seated_match import daily_game
from dominoes.model.rules import DRAW
from tests.model.coach.reviewed import FEW, GAMES, every_game, reviewed
from tests.support import case


@every_game
def test_the_chart_ends_on_the_result_and_luck_is_told(rules):
    match, reviewed_steps = reviewed(rules)
    assert reviewed_steps[-1].chance == (match.winner == rules.side_of(GAMES[rules]))
    assert reviewed_steps[-1].open_chance == reviewed_steps[-1].chance
    assert Verdict.of(reviewed_steps).luck is not None


@every_game
def test_a_kept_review_is_the_same_as_a_fresh_one(rules, tmp_path, monkeypatch):
    (match, whole), kept = reviewed(rules), ReviewCache(tmp_path)
    kept.samples = FEW
    assert list(kept.rest_of(match, GAMES[rules], whole[:-3])) == whole[-3:]
    monkeypatch.setattr(review_cache, "review_steps", None)
    assert list(kept.rest_of(match, GAMES[rules])) == whole


@pytest.mark.parametrize("damage", [(b"]]", b""), (b'{"', b'{"9'), (b",0.", b",7."), "method"])
def test_a_damaged_or_outdated_review_is_made_again(tmp_path, monkeypatch, damage):
    (match, whole), kept, asked = reviewed(DRAW), ReviewCache(tmp_path), []
    kept.samples = FEW
    list(kept.rest_of(match, 0, whole))
    (file,) = tmp_path.rglob("*.json")
    if damage == "method":
        monkeypatch.setattr(review_cache, "METHOD", METHOD + 1)
    else:
        file.write_bytes(file.read_bytes().replace(*damage))
    monkeypatch.setattr(review_cache, "review_steps", lambda *_, **__: asked.append(1) or whole)
    assert list(kept.rest_of(match, 0)) == whole == list(kept.rest_of(match, 0)) and asked == [1]


@every_game
def test_the_chart_drops_by_exactly_what_a_play_gave_away(rules):
    for before, after in pairwise(reviewed(rules)[1]):
        assert 0 <= after.chance <= 1
        own = before.step.decider == before.subject and isinstance(before.step.move, Play)
        turns = before.step.state.public.turns
        goes_on = turns and turns[-1].seat == before.subject and isinstance(turns[-1].move, Play)
        if own and not goes_on and after.step.state.to_move is not None:
            assert before.chance - after.chance == pytest.approx(before.decision.loss)


def test_a_stopped_review_goes_on_to_the_same_figures():
    match, whole = reviewed(DRAW)
    steps, token = steps_of(match), CancelToken()
    running = review_steps(steps, 0, samples=FEW, cancel=token)
    first = list(islice(running, 11))
    token.cancel()
    with pytest.raises(Cancelled):
        next(running)
    assert first + list(review_steps(steps[11:], 0, samples=FEW, previous=first[-1])) == whole


def test_leaving_the_boneyard_counts_once_a_round():
    steps = [s for s in steps_of(case("../faults/review-totals-past-100")) if s.round_number > 1]
    reviewed_steps = list(review_steps(steps, 0, samples=20))
    own = [a for a in reviewed_steps if a.step.decider == 0]
    assert [a.step.round_number for a in own if a.decision.is_missed_draw] == [2, 3, 4]
    later = [a.decision for a in own if a.decision.draw_set_aside]
    assert len(later) > 6 and all(isinstance(decision.best, Play) for decision in later)
    assert sum(each.decision.is_missed_draw for each in costliest(reviewed_steps)) == 1
    leaps = [b for a, b in pairwise(reviewed_steps) if b.step.index and b.chance - a.chance > 0.5]
    assert len(leaps) <= 3
    verdict = Verdict.of(reviewed_steps)
    assert verdict.scorecard.habit is Topic.FREE_DRAWS and "boneyard" in str(verdict.habit)
    assert [j.decision for j in grade_steps(steps, 0, samples=20)] == [a.decision for a in own]


def test_expert_meets_your_deals_and_the_daily_jack():
    daily = daily_game(date(2026, 3, 1), datetime(2026, 3, 1))
    daily = replace(daily, match=Match.start(DRAW, 30, daily.match.dealer))
    match = expert_in_your_seat(daily, FEW).match
    assert match.winner is not None and match == expert_in_your_seat(daily, FEW).match
    for step in steps_of(match):
        assert step.state.deal == daily.match.dealer.deal(step.round_number, DRAW)
        if step.decider == 1:
            assert step.move == choose_move(Level.MEDIUM, step.state.view(1))
