import hashlib
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from dominoes.model.jack import Cancelled, CancelToken, Effort, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Play
from dominoes.model.rules import DRAW, FIVES
from tests.model.jack.positions import (
    LARGER_TABLES,
    decisions,
    every_game,
    every_table,
    mover_view,
)
from tests.support import GAMES_FOR_TWO, any_rules

FIVES_3 = FIVES.with_house({"free_draws": 3})
QUICK = Effort(samples=10)


def signature(level, rules, target, seeds):
    """A digest of every move when the level plays itself."""
    moves = []
    for seed in seeds:
        match = Match.start(rules, target, Dealer(seed))
        while match.winner is None:
            if match.round.public.is_over:
                match = match.next_round()
            moves.append(choose_move(level, mover_view(match.round), effort=QUICK))
            match = match.play(moves[-1])
    return hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:8]


def test_the_daily_medium_never_changes():
    """Today's game promises the same replies in every release. Never update this value."""
    days = [f"daily-2027-01-{day:02}" for day in range(1, 21)]
    assert signature(Level.MEDIUM, DRAW, 100, days) == "722ec008"


SIGNED_GAMES = (*GAMES_FOR_TWO.values(), FIVES_3)
# In that order. Update one only for a change in play that the arena has judged.
SIGNATURES = {
    Level.EASY: "5d05d272 7521532c 3626f2de 087d50b5 7521532c",
    Level.MEDIUM: "4c066b0c 241bd77d 51e0c221 86d7d9b7 241bd77d",
    Level.HARD: "eb98616b c39651d8 68803505 eebb6694 40184ecd",
    Level.EXPERT: "ba2ae846 73fca6a6 a0eb64fa 7eba29de b4aca631",
}


@pytest.mark.parametrize("level", Level)
def test_signature(level):
    played = [signature(level, rules, 60, ["signature"]) for rules in SIGNED_GAMES]
    assert " ".join(played) == SIGNATURES[level]


SIGNATURES_AT_LARGER_TABLES = {
    Level.EASY: "41fb9fcf c497a41b 46db8fb8 7a46e97d f0d4c357 022e52b3 198b94e9",
    Level.MEDIUM: "3b975046 27b6a1bf 098e2bd1 b1f6e798 7cfe192b 2c7222e5 1e9d2a3e",
    Level.HARD: "3366691c 764a5bd1 f64aac50 92f2c7f1 294bda2b 8ec58f97 8a569e27",
    Level.EXPERT: "40762779 a7ca1722 855b338d daf8dc43 85e25cf2 7dca4c79 e325b018",
}


@pytest.mark.parametrize("level", Level)
def test_signature_at_larger_tables(level):
    played = [signature(level, rules, 40, ["signature"]) for rules in LARGER_TABLES.values()]
    assert " ".join(played) == SIGNATURES_AT_LARGER_TABLES[level]


def with_hidden_tiles_shuffled(state, chance):
    """Another true state that the mover cannot tell from this one."""
    hidden = mover_view(state).unseen
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(tiles):
        return tuple(swap.get(tile, tile) for tile in tiles)

    deal = Deal(tuple(map(swapped, state.deal.hands)), swapped(state.deal.boneyard))
    return replace(state, deal=deal, hands=tuple(map(swapped, state.hands)))


@every_table
@pytest.mark.parametrize("level", Level)
def test_hidden_tiles_never_change_a_move(level, rules):
    chance = random.Random(1)
    for state in decisions(rules, 4, lambda state: len(mover_view(state).unseen) > 9, step=4):
        twin = with_hidden_tiles_shuffled(state, chance)
        assert twin.deal != state.deal
        move = choose_move(level, mover_view(state), effort=QUICK)
        assert move in state.legal_moves
        assert move == choose_move(level, mover_view(twin), effort=QUICK)


def test_easy_varies_with_the_seed_and_medium_does_not():
    view = mover_view(decisions(DRAW, 1, lambda state: len(state.legal_moves) > 2)[0])
    assert {choose_move(Level.EASY, view, seed=s) for s in range(60)} == set(view.legal_moves)
    assert len({choose_move(Level.MEDIUM, view, seed=s) for s in range(60)}) == 1


def test_in_fives_medium_takes_the_points_and_hard_the_boneyard():
    for state in decisions(FIVES, 30, lambda state: max(state.scores) < 150):
        view, table = mover_view(state), state.public.table
        points = {m: table.with_play(m).points for m in view.legal_moves if isinstance(m, Play)}
        assert points[choose_move(Level.MEDIUM, view)] == max(points.values())
        assert (choose_move(Level.HARD, view) is Action.DRAW) == bool(state.boneyard)


def test_hard_spends_a_limited_free_draw_when_one_tile_fits_and_does_not_score():
    for state in decisions(FIVES_3, 40, lambda state: max(state.scores) < 100):
        view, table = mover_view(state), state.public.table
        plays = [move for move in view.legal_moves if isinstance(move, Play)]
        poor = len({p.tile for p in plays}) == 1 and not any(
            table.with_play(p).points for p in plays
        )
        drew = choose_move(Level.HARD, view) is Action.DRAW
        assert drew == (state.public.can_draw_freely and poor)


@every_game
@pytest.mark.parametrize("seed", range(6))
def test_every_level_plays_legally_at_any_rules_and_score(game, seed):
    rules = any_rules(game, seed)
    target = rules.targets[-1]
    scores = (target - 1, *(0 for _ in rules.sides[1:]))
    for state in decisions(rules, 3, lambda state: not any(state.public.points_in_play), step=3):
        view, lopsided = (
            mover_view(state),
            replace(state.public, target=target, scores_before=scores),
        )
        for each in (view, replace(view, public=lopsided)):
            for level in Level:
                assert choose_move(level, each, effort=Effort(think_ms=1)) in state.legal_moves


class CancelledAtSecondLook(CancelToken):
    looks = 0

    @property
    def cancelled(self):
        self.looks += 1
        return self.looks >= 2


@pytest.mark.parametrize("boneyard", [14, 0])
def test_a_cancel_stops_a_search_under_way(boneyard):
    def is_rich(state):
        open_game = max(state.scores) < 60 and min(state.public.hand_sizes) > 5
        return len(state.boneyard) == boneyard and len(state.legal_moves) > 5 and open_game

    view = mover_view(decisions(FIVES, 1, is_rich)[0])
    token = CancelledAtSecondLook()
    with pytest.raises(Cancelled):
        choose_move(Level.EXPERT, view, effort=Effort(think_ms=10**7), cancel=token)
    assert token.looks == 2


def test_the_least_time_still_gives_a_legal_move():
    for state in decisions(FIVES, 8, step=5):
        move = choose_move(Level.EXPERT, mover_view(state), effort=Effort(think_ms=1))
        assert move in state.legal_moves


def test_searches_on_several_threads_do_not_disturb_each_other():
    views = [mover_view(state) for state in decisions(DRAW, 16)]

    def choose(view):
        return choose_move(Level.EXPERT, view, effort=Effort(samples=40))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, views)) == list(map(choose, views))


def test_jack_needs_no_cython_to_run():
    program = "import sys, dominoes.model.jack.analysis; sys.exit('cython' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
