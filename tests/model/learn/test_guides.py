"""The guided rounds. When a game's habits change, its deal may have to be chosen again."""

import re

import pytest

from dominoes.model.coach.families import course_of
from dominoes.model.jack import choose_move
from dominoes.model.learn.guides import draw, fives, partners, train
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, parse_move

TAUGHT = {
    draw: ("ends of the line", "both ends", "boneyard", "across", "habit", "Hint", "Undo"),
    fives: ("the count:", "Point at", "spinner", "A double", "are free", "paid off", "find it?"),
    partners: ("your partner", "no boneyard", "its passes", "so pass", "habit"),
    train: ("engine", "Mexican", "a marker", "covered", "go again", "draw", "pass", "comes off"),
}
GUIDES = pytest.mark.parametrize("guide", TAUGHT, ids=lambda guide: guide.SCRIPT.rules.name)


def to_own_turn(state):
    while state.to_move or state.public.awaits_forced_opening:
        state = state.play(choose_move(Level.MEDIUM, state.view(state.to_move)))
    return state


def lines(script, moves_at, state=None, told=""):
    """Each end of the round, with all that was said on the way to it."""
    state = to_own_turn(state or script.match().round)
    if state.outcome:
        yield state, told
        return
    step, view = script.step(state), state.view(0)
    assert step.move in (None, *course_of(script.rules).picks(view))
    hinted = script.hint(view).move
    assert view.distinct_moves[hinted] == view.distinct_moves[step.move or hinted]
    if "will pass again" in str(step.text):
        assert state.play(step.move).legal_moves == (Action.PASS,)
    if "Nothing scores" in str(step.text):
        assert ("Don’t draw now" in str(step.text)) == (Action.DRAW in view.legal_moves)
    if "Nothing fits a train" in str(step.text):
        assert not state.public.uncovered
    for move in moves_at(view):
        yield from lines(script, moves_at, state.play(move), f"{told} {step.text}")


@GUIDES
def test_whoever_plays_by_the_habits_meets_every_rule_and_goes_out(guide):
    course = course_of(guide.SCRIPT.rules)
    ((end, told),) = lines(guide.SCRIPT, lambda view: course.picks(view)[:1])
    assert [words for words in TAUGHT[guide] if words not in told] == []
    assert not end.hands[0] and "could have" not in told
    for word in ("unseen", "spare", "row") if guide is not fives else ():
        first = re.search(rf".\b{word}\b", told)
        assert first is None or first[0].startswith("“")  # Quoted where it is explained.
    assert ("seven tiles" in told) == (guide in (draw, partners))


@GUIDES
@pytest.mark.parametrize("choice", [0, -1])
def test_the_guide_keeps_to_the_habits_wherever_a_beginner_strays(guide, choice):
    ((_, told),) = lines(guide.SCRIPT, lambda view: [view.legal_moves[choice]])
    assert TAUGHT[guide][0] in told


def test_however_the_first_round_is_played_it_shows_hint_and_undo_and_is_won():
    found = list(lines(draw.SCRIPT, lambda view: set(view.distinct_moves.values())))
    assert len(found) > 1
    for end, told in found:
        assert not end.hands[0] and end.outcome.award > 0
        assert all(words in told for words in ("ends of the line", "boneyard", "Hint", "Undo"))
        assert told.index("called “unseen”") < told.index("unseen") < told.index("Hint")


def test_fives_credits_a_draw_only_for_a_tile_that_was_drawn():
    state = to_own_turn(to_own_turn(fives.SCRIPT.match().round).play(parse_move("6-3 L")))
    step = fives.SCRIPT.step(state.play(Action.DRAW))
    assert step.move.tile in state.hands[0] and "paid off" not in str(step.text)


def test_fives_answers_a_missed_score_until_the_next_move():
    script, start = fives.SCRIPT, to_own_turn(fives.SCRIPT.match().round)
    missed = start.play(parse_move("6-0 L"))
    answer = "Last turn you could have scored 15 with 6-3"
    for state in (missed, to_own_turn(missed)):
        step = script.step(state)
        assert str(step.text).startswith(answer) and step.tool == "undo"
    assert answer not in str(script.step(state.play(step.move)).text)
    assert answer not in str(script.step(start.play(Action.DRAW)).text)
