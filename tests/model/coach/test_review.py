"""Grades, luck and the verdict. Only one figure here depends on the weights."""

import random
from dataclasses import replace
from datetime import date, datetime
from functools import cache
from itertools import islice, pairwise

import pytest

from dominoes.model.coach import review_cache
from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.explain import why_best
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision, judge, narrowed
from dominoes.model.coach.hints import hint
from dominoes.model.coach.luck import Luck, luck_of_deal, luck_of_draw
from dominoes.model.coach.report import best_find, costliest, levels_that_miss, why_found
from dominoes.model.coach.review import GradedStep, grade_steps, review_steps, steps_of
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.coach.thinking import guess, ranks
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict, scorecard_of
from dominoes.model.errors import IllegalMoveError
from dominoes.model.jack import Cancelled, CancelToken, choose_move
from dominoes.model.jack.analysis import Rating, true_chance
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Play, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import daily_game
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, TRAIN
from dominoes.model.storage.records import read_record
from tests.support import FAULTS, case, random_match, random_positions

FEW = 40
THREE_DRAWS = FIVES.with_house({"free_draws": 3, "reserve": 2})
# Each with the seat that is reviewed.
GAMES = {DRAW: 0, THREE_DRAWS: 1, FIVES_CLUB: 0, BLOCK.with_house({"hand": 9}): 1, PARTNERS: 3}
GAMES |= {DRAW.with_house({"players": 3}): 2, TRAIN.with_house({"players": 4}): 1}
every_game = pytest.mark.parametrize("rules", GAMES, ids=lambda r: f"{r.name}-{r.seats}")


def decisions_of(graded, seat):
    return [each.decision for each in graded if each.decision and each.decision.view.seat == seat]


@cache
def reviewed(rules):
    match = random_match(rules, 3, 1 if rules.target_in_rounds else 60)
    return match, list(review_steps(steps_of(match), GAMES[rules], samples=FEW))


def with_unseen_tiles_swapped(step, dice):
    """The same position to its decider, with two tiles exchanged that it has not seen."""
    state, deal = step.state, step.state.deal
    rules = state.public.rules
    piles = [state.hands[seat] for seat in rules.others(step.decider)]
    piles += [state.boneyard] * bool(state.boneyard)
    for _ in range(20 * (len(piles) > 1)):
        one, other = map(dice.choice, dice.sample(piles, 2))
        tiles = tuple({one: other, other: one}.get(tile, tile) for tile in deal.tiles)
        try:
            return replace(
                step, state=replace(state, deal=Deal.of(tiles, rules)).rewound(step.index)
            )
        except IllegalMoveError:
            continue  # A seat could not have made its moves with that tile.
    return None


@every_game
def test_swapping_tiles_that_the_subject_never_saw_changes_no_grade_or_reason(rules):
    dice, compared = random.Random(0), 0
    for reviewed_step in reviewed(rules)[1]:
        step, subject = reviewed_step.step, reviewed_step.subject
        if step.decider == subject and (other := with_unseen_tiles_swapped(step, dice)):
            assert other.state.hands != step.state.hands
            (graded,) = grade_steps([other], subject, samples=FEW)
            assert (graded.decision, graded.topic) == (reviewed_step.decision, reviewed_step.topic)
            assert why_best(graded.decision) == why_best(reviewed_step.decision)
            if (compared := compared + 1) == 3:
                break
    assert compared >= 2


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


def test_random_moves_are_called_easy():
    card = scorecard_of(grade_steps(steps_of(case("../faults/random-play")), 0))
    assert card.level is Level.EASY and card.is_current and not Scorecard(40, 0).is_current
    assert (METHOD, round(card.loss, 2)) == (2, 1.31), "other figures need a new METHOD"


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


@every_game
def test_the_chart_drops_by_exactly_what_a_play_gave_away(rules):
    for before, after in pairwise(reviewed(rules)[1]):
        assert 0 <= after.chance <= 1
        own = before.step.decider == before.subject and isinstance(before.step.move, Play)
        turns = before.step.state.public.turns
        goes_on = turns and turns[-1].seat == before.subject and isinstance(turns[-1].move, Play)
        if own and not goes_on and after.step.state.to_move is not None:
            assert before.chance - after.chance == pytest.approx(before.decision.loss)


@every_game
def test_a_hint_is_the_move_that_the_review_calls_best(rules):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules])[:4]:
        assert decision.grade_of(hint(decision.view, FEW).move) is Grade.BEST


def test_a_stopped_review_goes_on_to_the_same_figures():
    match, whole = reviewed(DRAW)
    steps, token = steps_of(match), CancelToken()
    running = review_steps(steps, 0, samples=FEW, cancel=token)
    first = list(islice(running, 11))
    token.cancel()
    with pytest.raises(Cancelled):
        next(running)
    assert first + list(review_steps(steps[11:], 0, samples=FEW, previous=first[-1])) == whole


def test_with_no_tip_the_costliest_are_your_worst_faults_in_order():
    reviewed_steps = [replace(each, topic=None) for each in reviewed(DRAW)[1]]
    faults = [d.loss for d in decisions_of(reviewed_steps, 0) if d.grade.is_fault]
    worst = [each.decision.loss for each in costliest(reviewed_steps)]
    assert worst and worst == sorted(faults, reverse=True)[:3]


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


def made_up(loss, error, worst=0.2):
    view = next(d.view for d in decisions_of(reviewed(FIVES_CLUB)[1], 0) if len(d.ratings) > 2)
    best, played, other = view.legal_moves[:3]
    ratings = Rating(best, 0.5, 0), Rating(played, 0.5 - loss, error), Rating(other, 0.5 - worst, 0)
    return Decision(view, played, ratings, 1000)


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0, 0.01, Grade.BEST),
        (0.009, 0, Grade.GOOD),
        (0.011, 0.003, Grade.INACCURACY),
        (0.011, 0.005, Grade.UNCLEAR),
        (0.03, 0.005, Grade.MISTAKE),
        (0.07, 0.005, Grade.BLUNDER),
        (0.07, 0.03, Grade.UNCLEAR),
    ],
)
def test_a_loss_within_the_noise_is_never_a_fault_and_never_charged(loss, error, grade):
    decision = made_up(loss, error)
    assert decision.grade is grade and decision.is_right(decision.played) != grade.is_fault
    assert decision.cost == pytest.approx(0 if grade is Grade.UNCLEAR else loss)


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


@pytest.mark.parametrize(
    ("total", "said"),
    [
        (-0.17, "Worse tiles than 8 matches in 10."),
        (0.01, "About average tiles."),
        (3, "Better tiles than 9 matches in 10."),
    ],
)
def test_luck_is_a_rank_among_matches(total, said):
    rank = Luck(total, 0.2**2).rank
    assert str(Verdict(Scorecard(), rank, has_faults=False).luck) == said


@pytest.mark.parametrize(
    ("rank", "has_won", "is_qualified"),
    [
        (0.9, False, True),
        (0.2, True, True),
        (0.9, True, False),
        (0.6, False, False),
        (0.9, None, False),
    ],
)
def test_luck_that_goes_against_the_result_says_what_it_leaves_out(rank, has_won, is_qualified):
    assert ("guesses" in str(Verdict(Scorecard(), rank, has_won=has_won).luck)) == is_qualified


def test_losing_more_than_medium_is_not_playing_like_hard_even_where_hard_lost_as_much():
    losses = dict(zip(Level, (1.3, 0.76, 0.87, 0), strict=True))
    assert Scorecard(40, 1.0, losses).level is Level.MEDIUM
    assert Scorecard(40, 0.87, losses).level is Level.HARD


def test_scorecards_of_several_matches_add_up():
    one = Scorecard(5, 0.1, {Level.EASY: 0.4, Level.EXPERT: 0}, {Topic.DOUBLES: 0.1})
    other = Scorecard(5, 0.15, {Level.EASY: 0.1, Level.EXPERT: 0}, {Topic.SPREAD: 0.15})
    total = Scorecard.total([one, one, other])
    assert one.level is None and (total.level, total.habit) == (Level.EXPERT, Topic.DOUBLES)


def test_moves_that_come_to_the_same_are_one_option_and_lose_nothing():
    steps = (step for seed in range(9) for step in steps_of(random_match(DRAW, seed, 30)))
    step = next(s for s in steps if s.index == 1 and len(s.state.legal_moves) == 2)
    view = step.state.view(step.decider)
    decision = judge(view, view.legal_moves[1], FEW)
    assert [option.move for option in decision.options] == [decision.played] == [decision.best]


@pytest.mark.parametrize(("rules", "noise"), [(DRAW, 1e-9), (TRAIN, 0.02)], ids=["draw", "train"])
def test_the_luck_of_a_draw_averages_zero_over_the_boneyard(rules, noise):
    state = next(
        s.state for s in steps_of(random_match(rules, 1, rules.targets[0])) if s.move is Action.DRAW
    )
    left, lucks = state.boneyard, []
    for tile in left:
        order = (*state.deal.boneyard[: -len(left)], tile, *(t for t in left if t != tile))
        luck = luck_of_draw(replace(state, deal=replace(state.deal, boneyard=order)), 0)
        lucks.append(luck.gain)
    assert sum(lucks) / len(lucks) == pytest.approx(0, abs=noise) and max(lucks) > 0


@pytest.mark.parametrize(
    ("rules", "target", "scores"),
    [(DRAW, 100, (80, 60)), (TRAIN, 1, (0,) * 4)],
    ids=["draw", "train"],
)
def test_the_luck_of_a_deal_averages_zero_even_for_the_opener(rules, target, scores):
    deals = (Dealer(f"luck-{number}").deal(1, rules) for number in range(120))
    lucks = [luck_of_deal(Round.start(rules, target, scores, d, 0), 0, 6).gain for d in deals]
    assert abs(sum(lucks)) < 3.5 * sum(luck * luck for luck in lucks) ** 0.5


def test_a_draw_that_settles_the_round_some_moves_later_has_all_that_luck():
    steps = steps_of(read_record(FAULTS / "train-won-by-a-draw.json").match)
    jacks_cover = [step.state for step in steps if step.move is Action.DRAW][-2]
    assert luck_of_draw(jacks_cover, 0).gain > 0.25  # Its six lets the winner lay 6-6 and 10-6.


def test_a_win_that_needs_an_opponent_to_guess_wrong_is_not_certain():
    steps = steps_of(read_record(FAULTS / "train-turns-on-a-guess.json").match)
    before = next(step.state for step in steps if str(step.move) == "8-1 M")
    assert true_chance(before.play(parse_move("8-4 M")), 0) == 1 > 0.95 > true_chance(before, 0)


def test_a_long_row_is_a_lucky_deal_in_mexican_train():
    dealt = read_record(FAULTS / "only-cover.json").match.rewound(1, 0).round
    six_in_a_row, no_row = (luck_of_deal(dealt, seat, 30).gain for seat in (1, 4))
    assert six_in_a_row > 0 > no_row


@every_game
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_levels_first_rank_is_the_move_that_it_plays(rules, level):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules])[:8]:
        ranked = ranks(level, decision.view)
        assert ranked[choose_move(level, decision.view)] == 1
        assert set(ranked.values()) == set(range(1, len(decision.options) + 1))


def test_hard_chooses_among_the_moves_left_to_rank_while_it_lays_a_chain():
    """It used to name its planned tile again, so that ranking its moves never ended."""
    rounds = (match.round for match in random_positions(TRAIN.with_house({"chain": True}), 1, 1))
    views = [state.view(state.to_move) for state in rounds if state.legal_moves[1:]]
    assert any(view.public.lays_chain for view in views)
    for view in views:
        rest = tuple(move for move in view.legal_moves if move != choose_move(Level.HARD, view))
        assert choose_move(Level.HARD, narrowed(view, rest)) in rest


@pytest.mark.parametrize("rules", [DRAW, PARTNERS], ids=lambda rules: rules.name)
def test_a_guess_adds_up_to_each_hand_and_respects_what_it_lacks(rules):
    for decision in decisions_of(reviewed(rules)[1], GAMES[rules]):
        public, guesses = decision.view.public, guess(decision.view)
        assert tuple(guesses) == rules.others(GAMES[rules])
        for seat, chances in guesses.items():
            assert sum(chances.values()) == pytest.approx(public.hand_sizes[seat])
            assert not any(chances[tile] for tile in chances if public.lacking(seat) & set(tile))


def test_expert_meets_your_deals_and_the_daily_jack():
    daily = daily_game(date(2026, 3, 1), datetime(2026, 3, 1))
    daily = replace(daily, match=Match.start(DRAW, 30, daily.match.dealer))
    match = expert_in_your_seat(daily, FEW).match
    assert match.winner is not None and match == expert_in_your_seat(daily, FEW).match
    for step in steps_of(match):
        assert step.state.deal == daily.match.dealer.deal(step.round_number, DRAW)
        if step.decider == 1:
            assert step.move == choose_move(Level.MEDIUM, step.state.view(1))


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
