"""What a series of finished matches adds up to. Each function takes them oldest first."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchKind, MatchSummary
from dominoes.model.levels import Level

RECENT_REVIEWS = 20  # Enough to name a level, and few enough for progress to show.
_WINS_TO_MOVE_UP = 3


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    level: Level | None = None  # How well the reviewed ones were played, if that can be told.

    @property
    def played(self) -> int:
        return self.won + self.lost


def oldest_first(results: Iterable[MatchSummary]) -> list[MatchSummary]:
    # An exported copy has the original's id and time, and must not take its place.
    return sorted(results, key=lambda r: (r.played.timestamp(), r.kind is MatchKind.IMPORTED))


def repeats(results: Sequence[MatchSummary]) -> frozenset[str]:
    """The slots that do not count, because their id had finished before.

    A date's own record always counts, even if a friend's copy of that daily finished first.
    """
    counting = {result.id: result.slot for result in results if result.daily}
    return frozenset(r.slot for r in results if counting.setdefault(r.id, r.slot) != r.slot)


def tally(results: Sequence[MatchSummary]) -> Tally:
    won = sum(result.won for result in results)
    return Tally(won, len(results) - won, Scorecard.total(scorecards(results)).level)


def scorecards(results: Sequence[MatchSummary]) -> list[Scorecard]:
    return [card for result in results if (card := result.current_scorecard)]


def longest_run(results: Sequence[MatchSummary]) -> int:
    """The most wins in a row."""
    runs = (len(list(run)) for won, run in groupby(result.won for result in results) if won)
    return max(runs, default=0)


def level_to_try(results: Iterable[MatchSummary]) -> Level | None:
    """The level above, if the latest match on fresh deals is a third win in a row over its level.

    Other games and levels in between break no run. The results may come in any order.
    """
    fresh = (MatchKind.UNAIDED, MatchKind.HELPED)
    played = oldest_first(result for result in results if result.kind in fresh)
    if not played or (level := played[-1].level) is None:
        return None
    alike = [each for each in played if (each.game, each.level) == (played[-1].game, level)]
    if sum(each.won for each in alike[-_WINS_TO_MOVE_UP:]) < _WINS_TO_MOVE_UP:
        return None
    return dict(pairwise(Level)).get(level)
