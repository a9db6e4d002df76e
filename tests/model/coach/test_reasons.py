"""Each kind of sentence is checked against the real round, by playing on in the rules model."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from dominoes.model.coach.grading import judge
from dominoes.model.coach.hints import why_best
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reasons import Kind, reason_for
from dominoes.model.jack.search import distinct_moves
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.round import Ending
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB
from tests.support import random_positions

MOST_OF_A_KIND = 150


class Claim:
    """A reason, with the round that it speaks of. "Jack" is whoever is not to move."""

    def __init__(self, state, move, rival, reason):
        self.state, self.move, self.rival, self.says = state, move, rival, reason.phrase.values
        self.text = str(reason.phrase)
        self.me = state.to_move
        self.jack = 1 - self.me
        self.unseen = state.hands[self.jack] + state.boneyard

    @property
    def after(self):
        return self.state.play(self.move)

    @property
    def ends(self):
        return list(self.after.public.table.open_ends.values())

    @property
    def numbers(self):
        return {int(digit) for digit in re.findall(r"\d", self.text)}

    def both(self, measure):
        """The sentence's two figures are this measure after the move and after its rival."""
        own, other = (measure(self.state.play(move)) for move in (self.move, self.rival))
        assert (self.says["own"], self.says["other"]) == (own, other)
        assert str(self.rival.tile) in self.text
        return own - other

    def jack_has_none(self, numbers):
        shown = {
            number
            for turn in self.state.public.turns
            if turn.seat == self.jack and isinstance(turn.move, Action)
            for number in turn.facing
        }
        held = {number for tile in self.state.hands[self.jack] for number in tile}
        return numbers <= shown and not numbers & held


def fitting(state, tiles):
    ends = state.public.table.open_ends.values()
    return sum(any(number in tile for number in ends) for tile in tiles)


def scoring(state, tiles):
    public = state.public
    ends = public.table.open_ends.items()
    return sum(
        any(public.after(Play(tile, end)).turns[-1].points for end, n in ends if n in tile)
        for tile in tiles
    )


def played_out(state):
    while state.to_move is not None:
        (only,) = state.legal_moves
        assert isinstance(only, Action)
        state = state.play(only)
    return state


def blocks(claim, tiles_for_jack):
    end = played_out(claim.after)
    gained = len(end.hands[claim.jack]) - len(claim.state.hands[claim.jack])
    return end.outcome.ending is Ending.BLOCKED and gained == tiles_for_jack


def points(claim):
    return claim.after.public.turns[-1].points


TRUTHS = {
    Kind.MUST_DRAW: lambda c: c.state.legal_moves == (Action.DRAW,),
    Kind.MUST_PASS: lambda c: c.state.legal_moves == (Action.PASS,),
    Kind.MUST_OPEN: lambda c: c.state.legal_moves == (Play(c.says["tile"]),),
    Kind.ONLY_TILE: lambda c: (
        fitting(c.state, c.state.hands[c.me]) == fitting(c.state, [c.says["tile"]]) == 1
    ),
    Kind.WINS_MATCH: lambda c: (
        c.after.scores[c.me] >= c.state.public.target and c.says["points"] == points(c)
    ),
    Kind.GOES_OUT: lambda c: not c.after.hands[c.me] and c.after.outcome.winner == c.me,
    Kind.SCORES: lambda c: c.says["points"] == points(c) == c.after.public.table.count > 0,
    Kind.BLOCKS: lambda c: blocks(c, 0),
    Kind.BLOCKS_AND_FEEDS: lambda c: c.state.boneyard and blocks(c, len(c.state.boneyard)),
    Kind.HOLDS_THE_REST: lambda c: (
        c.numbers == set(c.ends)
        and not fitting(c.after, c.unseen)
        and fitting(c.after, c.after.hands[c.me])
    ),
    Kind.BOTH_ENDS_LACKED: lambda c: c.ends == [*c.numbers] * 2 and c.jack_has_none(c.numbers),
    Kind.ALL_ENDS_LACKED: lambda c: set(c.ends) == c.numbers and c.jack_has_none(c.numbers),
    Kind.END_LACKED: lambda c: c.says["number"] in c.ends and c.jack_has_none(c.numbers),
    Kind.NO_SCORING_REPLY: lambda c: not scoring(c.after, c.unseen),
    Kind.FEWER_SCORING_REPLIES: lambda c: c.both(lambda s: scoring(s, c.unseen)) < 0,
    Kind.SHEDS_DOUBLE: lambda c: c.says["tile"] == c.move.tile and c.move.tile.is_double,
    Kind.FEWER_REPLIES: lambda c: c.both(lambda s: fitting(s, c.unseen)) < 0,
    Kind.MORE_FOLLOW_UPS: lambda c: c.both(lambda s: fitting(s, s.hands[c.me])) > 0,
    Kind.MORE_NUMBERS: lambda c: c.both(lambda s: len(set().union(*s.hands[c.me]))) > 0,
    Kind.HEAVIER: lambda c: c.both(lambda s: s.public.table.laid[-1].tile.dots) > 1,
    Kind.EMPTIES_BONEYARD: lambda c: c.move is Action.DRAW and not c.after.boneyard,
    Kind.TAKES_BONEYARD: lambda c: (
        c.move is Action.DRAW and c.says["size"] == len(c.state.boneyard)
    ),
    Kind.DRAWS_TO_SCORE: lambda c: (
        c.move is Action.DRAW
        and not scoring(c.state, c.state.hands[c.me])
        and c.says["own"] == scoring(c.state, c.unseen) > 0
    ),
    Kind.DRAWS_FOR_CHOICE: lambda c: c.move is Action.DRAW and c.after.to_move == c.me,
    # These two claim no fact of the table; test_review.py holds them to the search.
    Kind.SOLVED: lambda c: not c.state.boneyard,
    Kind.SEARCHED: lambda c: c.rival is not None,
}


@cache
def claims():
    """Every legal move stands as the best in turn, so that nothing depends on the weights."""
    found = defaultdict(list)
    for rules, matches in ((DRAW, 14), (BLOCK, 12), (FIVES, 5), (FIVES_CLUB, 4)):
        for seed in range(matches):
            for match in random_positions(rules, seed, 60):
                state = match.round
                if state.to_move is None:
                    continue
                view = state.view(state.to_move)
                moves = list(dict.fromkeys(distinct_moves(view).values()))[-4:]
                rivals = [*moves[1:], moves[0]] if len(moves) > 1 else [None]
                for move, rival in zip(moves, rivals, strict=True):
                    reason = reason_for(view, move, rival, solved=not state.boneyard and seed % 2)
                    found[reason.kind].append(Claim(state, move, rival, reason))
    return found


@pytest.mark.parametrize(
    "kind", [kind for kind in Kind if kind is not Kind.PLAYED_OUT], ids=lambda kind: kind.name
)
def test_each_kind_of_reason_is_true_of_its_position(kind):
    assert claims()[kind], "no position gave this kind"
    for claim in islice(claims()[kind], MOST_OF_A_KIND):
        assert TRUTHS[kind](claim), f"{claim.text} after {claim.state.public.moves}"
        assert len(claim.text) <= 90


def nets_with_best_play(state, move):
    """Every result of best play from the move on, since equally good moves may differ in points."""
    me, start = state.to_move, state.scores

    def results(state):
        if state.to_move is None:
            return {state.scores[me] - start[me] - state.scores[1 - me] + start[1 - me]}
        decision = judge(state.view(state.to_move), state.legal_moves[0], 100)
        best = [option.move for option in decision.options if not decision.loss_of(option.move)]
        return set().union(*(results(state.play(move)) for move in best))

    return results(state.play(move))


@pytest.mark.parametrize("rules", [DRAW, FIVES], ids=lambda rules: rules.name)
def test_a_played_out_ending_comes_true_on_the_real_tiles(rules):
    states = (match.round for seed in range(60) for match in random_positions(rules, seed))
    checked = 0
    for state in states:
        if state.boneyard or len(state.legal_moves) < 2 or sum(state.public.hand_sizes) > 7:
            continue
        decision = judge(state.view(state.to_move), state.legal_moves[-1], 100)
        reason = why_best(decision)
        if reason.kind is Kind.PLAYED_OUT and decision.loss:
            for figure, move in (("own", decision.best), ("other", decision.played)):
                said = int(reason.phrase.values[figure].replace("−", "-"))
                assert said in nets_with_best_play(state, move)
            checked += 1
        if checked == 8:
            return
    raise AssertionError("too few endings")


@pytest.mark.parametrize("rules", [DRAW, FIVES, FIVES_CLUB], ids=lambda rules: rules.name)
def test_moves_that_differ_have_different_names(rules):
    for match in random_positions(rules, 1, 60):
        state = match.round
        if state.to_move is not None:
            alike = distinct_moves(state.view(state.to_move))
            meanings = defaultdict(set)
            for move, first in alike.items():
                meanings[str(move_name(state.public, move))].add(first)
            assert all(len(moves) == 1 for moves in meanings.values())
