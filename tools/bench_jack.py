"""What the arena cannot measure of Expert: his speed, how well he reads a hand, and his strength
under random house rules and against sound players who do not search."""

import argparse
import json
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from math import log2
from statistics import mean, median, stdev

from dominoes.cli.arena import play_seed, summary
from dominoes.cli.players import LevelPlayer, Player
from dominoes.model.jack import Cancelled, CancelToken, Effort, choose_move
from dominoes.model.jack.analysis import holding_chances
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.round import Round
from dominoes.model.rules import RuleSet, parse_rules
from tests.support import any_rules


class SoundPlayer(LevelPlayer):
    """Likes points, weight, doubles early, and ends that it can follow. Only a benchmark."""

    def move(self, view: SeatView, seed: int) -> Move:
        def merit(play: Play) -> float:
            table = view.public.table.with_play(play)
            kept = set(chain(*(tile for tile in view.hand if tile != play.tile)))
            followed = kept.intersection(table.open_ends.values())
            return 3 * table.points + play.tile.dots + 8 * play.tile.is_double + 5 * len(followed)

        return max(view.plays, key=merit) if view.plays else view.legal_moves[0]


def decisions(rules: RuleSet, level: Level) -> Iterator[Round]:
    """Every seventh position with a choice, as the level plays itself."""
    seen = count()
    for seed in count():
        match = Match.start(rules, rules.usual_target, Dealer(f"bench-{seed}"))
        while match.winner is None:
            state = match.round
            if state.public.is_over:
                match = match.next_round()
                continue
            if len(state.legal_moves) > 1 and next(seen) % 7 == 0:
                yield state
            view = state.view(state.public.mover)
            match = match.play(choose_move(level, view, effort=Effort(samples=60)))


def thinking_time(view: SeatView) -> float:
    started = time.thread_time()
    choose_move(Level.EXPERT, view)
    return time.thread_time() - started


def cancel_delay(view: SeatView) -> float:
    token = CancelToken()

    def think() -> None:
        with suppress(Cancelled):
            choose_move(Level.EXPERT, view, cancel=token)

    thread = threading.Thread(target=think)
    thread.start()
    thread.join(0.02)
    started = time.perf_counter()
    token.cancel()
    thread.join()
    return time.perf_counter() - started


def bits_gained(state: Round) -> float:
    """How much better the next seat's tiles are guessed when its choices are weighed."""
    view = state.view(state.public.mover)
    hand = state.hands[state.public.rules.seat_after(view.seat)]

    def score(weigh: bool) -> float:
        chances = holding_chances(view, samples=1000, weigh_choices=weigh)
        return sum(log2(max(p if t in hand else 1 - p, 1e-3)) for t, p in chances.items())

    return score(True) - score(False)


def measure_speed(rules: RuleSet, arguments: argparse.Namespace) -> None:
    views = [s.view(s.public.mover) for s in islice(decisions(rules, Level.HARD), arguments.count)]
    times = [1000 * thinking_time(view) for view in views]
    print(f"a decision takes {median(times):.0f} ms (median), {max(times):.0f} ms at worst")
    print(f"a cancel takes {1000 * max(map(cancel_delay, views)):.0f} ms at worst")


def measure_reading(rules: RuleSet, arguments: argparse.Namespace) -> None:
    for level in Level:
        gains = [bits_gained(state) for state in islice(decisions(rules, level), arguments.count)]
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(f"weighing the choices of {level} gains {mean(gains):+.2f} ±{margin:.2f} bits")


def report(games: Sequence[RuleSet], rival: Player, arguments: argparse.Namespace) -> None:
    """Expert holds each side in turn, on one seed for each game. All have as many sides."""
    players = LevelPlayer(Level.EXPERT, Effort(think_ms=arguments.think_ms)), rival
    results = [
        play_seed(rules, rules.usual_target, players, f"{arguments.seed}-{number}")
        for number, rules in enumerate(games)
    ]
    print(summary(f"Among {len(games[0].sides)} sides, Expert", results, games[0]), flush=True)


def play_sound_players(rules: RuleSet, arguments: argparse.Namespace) -> None:
    seeds = arguments.count // len(rules.sides)
    report([rules] * seeds, SoundPlayer(Level.MEDIUM, None), arguments)


def play_mixes(rules: RuleSet, arguments: argparse.Namespace) -> None:
    mixes = [any_rules(rules, f"{arguments.seed}-{n}") for n in range(arguments.count)]
    for size in sorted({len(mix.sides) for mix in mixes}):
        alike = [mix for mix in mixes if len(mix.sides) == size]
        report(alike, LevelPlayer(Level.HARD, None), arguments)


MEASURES = {
    "speed": measure_speed,
    "reading": measure_reading,
    "sound": play_sound_players,
    "mixes": play_mixes,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_jack", description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("rules", type=parse_rules)
    parser.add_argument("house", nargs="?", type=json.loads, default={}, help="as in a record")
    parser.add_argument("--count", type=int, default=100, help="decisions, matches or mixes")
    parser.add_argument("--think-ms", type=int, default=30, help="in matches")
    parser.add_argument("--seed", default="figures")
    arguments = parser.parse_args()
    MEASURES[arguments.measure](arguments.rules.with_house(arguments.house), arguments)


if __name__ == "__main__":
    main()
