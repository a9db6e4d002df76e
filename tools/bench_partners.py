"""What the arena cannot measure in Partners: Expert's speed, and pairs of two different levels."""

import argparse
import zlib
from itertools import islice
from statistics import median

from dominoes.cli.arena import interval, play_match
from dominoes.cli.players import LevelPlayer
from dominoes.model.jack import Effort
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.rules import PARTNERS, SIDES
from tools.bench_jack import cancel_delay, decisions, thinking_time


class MixedPair(LevelPlayer):
    """The first level takes a side's first seat, and the second its partner's."""

    def __init__(self, first: Level, second: Level, effort: Effort) -> None:
        super().__init__(first, effort)
        self._partner = LevelPlayer(second, effort)

    def move(self, view: SeatView, seed: int) -> Move:
        return super().move(view, seed) if view.seat < 2 else self._partner.move(view, seed)


def measure_speed(arguments: argparse.Namespace) -> None:
    states = islice(decisions(PARTNERS, Level.HARD), arguments.decisions)
    views = [state.view(state.public.mover) for state in states]
    times = [1000 * thinking_time(view) for view in views]
    delays = [1000 * cancel_delay(view) for view in views]
    print(f"a decision takes {median(times):.0f} ms (median), {max(times):.0f} ms at worst")
    print(f"a cancel takes {median(delays):.0f} ms (median), {max(delays):.0f} ms at worst")


def play_mixed_pairs(arguments: argparse.Namespace) -> None:
    levels, effort = arguments.levels, Effort(think_ms=arguments.think_ms)
    pairs = [MixedPair(levels[first], levels[first + 1], effort) for first in (0, 2)]
    wins = []
    for number in range(1, arguments.matches // 2 + 1):
        dealer = Dealer(f"{arguments.seed}-{number}")
        seed = zlib.crc32(dealer.seed.encode())
        winners = [
            play_match(PARTNERS, PARTNERS.usual_target, dealer, sides, seed)
            for sides in (pairs, pairs[::-1])
        ]
        wins.append(sum(winner == side for winner, side in zip(winners, SIDES, strict=True)))
    low, high = interval(wins)
    print(
        "{} with {} v {} with {}:".format(*levels),
        f"{sum(wins) / (2 * len(wins)):.1%} of {2 * len(wins)} ({low:.1%} to {high:.1%})",
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_partners", description=__doc__)
    commands = parser.add_subparsers(required=True)
    speed = commands.add_parser("speed", help="Expert as he plays in the app")
    speed.add_argument("--decisions", type=int, default=100)
    speed.set_defaults(run=measure_speed)
    mixed = commands.add_parser("mixed", help="the first two levels against the other two")
    mixed.add_argument("levels", nargs=4, type=Level, choices=list(Level))
    mixed.add_argument("--matches", type=int, default=400)
    mixed.add_argument("--think-ms", type=int, default=30)
    mixed.add_argument("--seed", default="figures")
    mixed.set_defaults(run=play_mixed_pairs)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
