"""Steps, imagined moves and exercises: positions that the coach makes from a match."""

import json
from datetime import UTC, datetime
from itertools import permutations

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import steps_of
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.jack.analysis import Rating
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES_CLUB, PARTNERS
from tests.support import random_match

MATCH = random_match(DRAW, 3, 150)


def test_a_step_is_in_a_match_until_its_move_is_taken_back():
    steps, undone, other = steps_of(MATCH), MATCH.rewound(2, 5), random_match(DRAW, 4, 150)
    assert len(MATCH.rounds) > 2 and all(step.is_in(MATCH) for step in steps)
    assert [step for step in steps if step.is_in(undone)] == steps_of(undone)[:-1]
    assert not any(step.is_in(other) for step in steps)


def test_imagined_moves_stop_at_the_viewers_own_draw():
    for played in MATCH.rounds:
        dealt = SeatedMatch(MATCH.rewound(played.public.number, 0), against(Level.EASY))
        for viewer in (0, 1):
            turns = played.public.turns
            draws = (n for n, t in enumerate(turns) if (t.seat, t.move) == (viewer, Action.DRAW))
            views = SeatedView.of(dealt, viewer).imagined([*played.public.moves, Action.PASS])
            shown = [view.match.public.turns[-1] for view in views]
            assert shown == list(turns[: next(draws, None)])


def test_an_answer_is_played_on_until_the_learner_has_a_live_end_or_the_round_is_over():
    steps = [*steps_of(MATCH), *steps_of(random_match(PARTNERS, 1))]
    for step in (step for step in steps if step.decider == LEARNER):
        after = Exercise(step.state, None).answered(step.move)
        own, *replies = after.public.turns[step.index :]
        assert own.move == step.move and after.to_move in (LEARNER, None)
        if after.to_move == LEARNER:
            assert not after.public.ends_are_dead
        assert after.public.is_blocked or all(turn.seat != LEARNER for turn in replies)


def test_among_equals_the_move_that_was_played_is_listed_first():
    for step in (step for step in steps_of(MATCH) if step.decider is not None):
        view = step.state.view(step.decider)
        ratings = tuple(Rating(move, 0.5, 0) for move in view.legal_moves)
        for move in view.legal_moves:
            assert Decision(view, move, ratings, 60).options[0].move == move


def test_a_view_has_friends_only_if_someone_plays_elsewhere():
    for elsewhere in (False, True):
        seated = SeatedMatch(MATCH, (Person(), Person("Bo", elsewhere)))
        assert SeatedView.of(seated).has_friends is elsewhere


def test_a_kept_review_with_too_few_steps_is_made_again(tmp_path):
    match, kept = random_match(DRAW, 1, 10), ReviewCache(tmp_path)
    kept.samples = 4
    whole = list(kept.rest_of(match, 0))
    (file,) = tmp_path.rglob("*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes())[:-1]))
    assert list(kept.rest_of(match, 0)) == whole


def test_playing_on_from_an_earlier_position_counts_as_help():
    earlier = MATCH.rewound(1, 3)
    for match in (MATCH, MATCH.rewound(2, 5)):
        again = SeatedMatch(match, against(Level.EASY)).continued(earlier, datetime.now(UTC))
        assert (again.match, again.helped) == (earlier, True)


def test_a_round_that_the_learner_wins_or_gains_by_is_never_shown_as_a_punishment():
    steps = (step for seed in range(40) for step in steps_of(random_match(FIVES_CLUB, seed, 150)))
    shown = 0
    for state in (s.state for s in steps if s.decider == LEARNER and len(s.state.hands[1]) == 1):
        for best, wrong in permutations(state.legal_moves[:3], 2):
            ratings = Rating(best, 0.6, 0), Rating(wrong, 0.4, 0)
            exercise = Exercise(state, Decision(state.view(LEARNER), wrong, ratings, 60))
            if (after := exercise.refutation(wrong)) and after.outcome:
                own, other = (after.points[side] - state.points[side] for side in (0, 1))
                assert after.outcome.winner != LEARNER and own <= other
                shown += 1
    assert shown
