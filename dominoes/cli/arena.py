"""`arena`: two players, every deal from each side, on all cores."""

import argparse
import multiprocessing
import os
import shutil
import signal
import sys
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, sqrt
from multiprocessing.connection import wait
from statistics import fmean, pvariance
from typing import Any, NamedTuple

from tqdm import tqdm

from dominoes.cli.engine import effort_from
from dominoes.cli.main import PlayerError, goal, house_in_brackets, rules_from
from dominoes.cli.players import Player, check_name, start_player
from dominoes.model.coach.luck import luck_of_deal, luck_of_draw
from dominoes.model.errors import DominoesError
from dominoes.model.jack import Effort
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action
from dominoes.model.rules import RuleSet

Z_95 = 1.96
DEALS_FOR_LUCK = 200  # Random ones, with which each real deal is compared.
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGTERM")]


@dataclass(frozen=True)
class Contest:
    names: Sequence[str]
    rules: RuleSet
    target: int
    seed: str
    seeds: int
    effort: Effort | None
    timeout: int


class Result(NamedTuple):
    """What the first player got from one seed, holding each side in turn."""

    wins: int
    luck: float  # In matches: how many of the wins the deals and draws were worth.


def play_match(
    rules: RuleSet, target: int, dealer: Dealer, sides: Sequence[Player], seed: int
) -> Iterator[Match]:
    """The match at every deal and after every move, until it is won."""
    yield (match := Match.start(rules, target, dealer))
    while match.winner is None:
        public = match.round.public
        if public.is_over:
            match = match.next_round()
        elif public.awaits_forced_opening:
            match = match.play(match.round.legal_moves[0])
        else:
            view = match.round.view(public.mover)
            match = match.play(sides[view.side].move(view, seed))
        yield match


def _luck_in(positions: Sequence[Match], seat: int) -> float:
    luck = luck_of_deal(positions[0].round, seat, DEALS_FOR_LUCK).gain
    for before, after in pairwise(position.round for position in positions):
        if not after.public.moves:
            luck += luck_of_deal(after, seat, DEALS_FOR_LUCK).gain
        elif after.public.moves[-1] is Action.DRAW:
            luck += luck_of_draw(before, seat).gain
    return luck


def play_seed(rules: RuleSet, target: int, players: Sequence[Player], deals: str) -> Result:
    dealer, seed, wins, luck = Dealer(deals), zlib.crc32(deals.encode()), 0, 0.0
    for own in rules.sides:
        sides = [players[side != own] for side in rules.sides]
        positions = list(play_match(rules, target, dealer, sides, seed))
        wins += positions[-1].winner == own
        luck += _luck_in(positions, rules.seats_of(own)[0])
    return Result(wins, luck)


def _end_with(lifeline: Any, players: Sequence[Player]) -> None:
    """Ends this worker and its programs once the parent gives up or dies, even in mid-search."""
    wait([lifeline])
    for player in players:
        player.kill()
    os._exit(0)


def _work(contest: Contest, parent: Any, lifeline: Any) -> None:
    """Plays each seed that the parent sends, until the parent closes the pipe."""
    for number in _ENDING_SIGNALS:  # They end the parent. A worker has its programs to end first.
        signal.signal(number, lambda *_: None)
    with suppress(EOFError, ConnectionError), ExitStack() as stack:
        try:
            players = [
                stack.enter_context(closing(start_player(name, contest.effort, contest.timeout)))
                for name in contest.names
            ]
            threading.Thread(target=_end_with, args=(lifeline, players), daemon=True).start()
            while True:
                deals = f"{contest.seed}-{parent.recv()}"
                parent.send(play_seed(contest.rules, contest.target, players, deals))
        except (PlayerError, DominoesError) as error:
            parent.send(str(error))
            while True:
                parent.recv()  # Leaving now could reset the pipe before the message is read.


@contextmanager
def _workers(contest: Contest, count: int) -> Iterator[list[Any]]:
    """A pipe to each worker."""
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pipes, workers = [], []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            worker = context.Process(target=_work, args=(contest, theirs, lifeline))
            # Inherited, so that Ctrl-C gets no traceback from a worker that is still loading.
            on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                worker.start()
                workers.append(worker)
            finally:
                signal.signal(signal.SIGINT, on_interrupt)
            theirs.close()
        yield pipes
    except BaseException:
        held.close()
        raise
    finally:
        with held:
            for pipe in pipes:
                pipe.close()
            for worker in workers:
                worker.join()


def play_seeds(contest: Contest, pipes: list[Any]) -> Iterator[Result]:
    """Each seed's result, as they finish."""
    numbers = iter(range(1, contest.seeds + 1))
    busy = pipes.copy()
    try:
        for idle in busy:
            idle.send(next(numbers))
        while busy:
            pipe: Any = wait(busy)[0]
            if isinstance(result := pipe.recv(), str):
                raise PlayerError(result)
            yield result
            busy.remove(pipe)
            if number := next(numbers, None):
                pipe.send(number)
                busy.append(pipe)
    except (EOFError, ConnectionError):
        raise PlayerError("one of the arena's processes ended unexpectedly") from None


def interval(wins: Sequence[int], sides: int = 2) -> tuple[float, float]:
    """Wilson's 95% interval for the share won, allowing for a seed's matches being related.

    Luck that cancels within a seed counts as a larger sample. A seed that is all lost, one half won
    and one all won are added in judging that, so that a short run claims no more than it shows.
    """
    padded = [*(won / sides for won in wins), 0, 0.5, 1]
    mean = fmean(padded)
    matches = len(wins) * mean * (1 - mean) / pvariance(padded)
    share, pull = sum(wins) / (sides * len(wins)), Z_95**2 / matches
    centre = (share + pull / 2) / (1 + pull)
    margin = Z_95 * sqrt((share * (1 - share) + pull / 4) / matches) / (1 + pull)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def less_luck(results: Sequence[Result], sides: int) -> tuple[float, float, float]:
    """The share won less luck, and its 95% interval by the normal approximation.

    Two seeds that lie far to either side are added to the spread, for the sake of short runs.
    """
    shares = [(result.wins - result.luck) / sides for result in results]
    share = fmean(shares)
    margin = Z_95 * sqrt(pvariance([*shares, share - 0.5, share + 0.5]) / len(shares))
    share, low, high = (min(max(share + step, 0.0), 1.0) for step in (0, -margin, margin))
    return share, low, high


def summary(name: str, results: Sequence[Result], rules: RuleSet) -> str:
    sides, wins = len(rules.sides), [result.wins for result in results]
    matches, (low, high) = sides * len(wins), interval(wins, sides)
    share, least, most = less_luck(results, sides)
    return (
        f"{name} won {sum(wins)} of {matches} matches: {sum(wins) / matches:.1%}"
        f" (95% interval {low:.1%} to {high:.1%})\n"
        f"less the luck of the tiles: {share:.1%} ({least:.1%} to {most:.1%})"
    )


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait on many more pipes.


def run(arguments: argparse.Namespace) -> int:
    rules = rules_from(arguments)
    target = arguments.target or rules.usual_target
    rules.check_target(target)
    sides = len(rules.sides)
    seeds = ceil(arguments.matches / sides)
    matches = sides * seeds
    first, second = names = arguments.players
    contest = Contest(
        names,
        rules,
        target,
        arguments.seed,
        seeds,
        effort_from(arguments),
        arguments.timeout,
    )
    results: list[Result] = []
    for name in names:
        check_name(name)
    columns, rows = shutil.get_terminal_size()  # Unlike tqdm's own, this is never 0 by 0.
    bar = tqdm(
        total=matches, unit="match", disable=None, leave=False, ncols=columns - 1, nrows=rows
    )
    with bar, _workers(contest, min(arguments.jobs or _cores(), seeds)) as pipes:
        for result in play_seeds(contest, pipes):
            results.append(result)
            share = fmean(each.wins for each in results) / sides
            bar.set_postfix_str(f"{share:.1%}", refresh=False)
            bar.update(sides)
    print(f"{first} v {second}, {rules.name}{goal(rules, target)}{house_in_brackets(rules)}")
    print(summary(first, results, rules))
    return 0
