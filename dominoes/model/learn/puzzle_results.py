"""How each day's puzzle went, and the file that stores it."""

from datetime import date
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from dominoes.model.history.tallies import Streaks, streaks_of_days
from dominoes.model.storage.stored_file import GrowingFile


class PuzzleResult(BaseModel):
    model_config = ConfigDict(frozen=True)

    misses: Annotated[int, Field(ge=0)] = 0  # Wrong moves before it was first solved.
    solved: bool = False
    on_time: bool = False  # It was solved on its own day, so it counts for a streak.

    def merged(self, other: "PuzzleResult") -> "PuzzleResult":
        return PuzzleResult(
            misses=max(self.misses, other.misses),
            solved=self.solved or other.solved,
            on_time=self.on_time or other.on_time,
        )


class PuzzleResults(BaseModel):
    model_config = ConfigDict(frozen=True)

    days: dict[Annotated[date, PlainSerializer(date.isoformat)], PuzzleResult] = {}

    def of(self, day: date) -> PuzzleResult:
        return self.days.get(day, PuzzleResult())

    def streaks(self, today: date) -> Streaks:
        return streaks_of_days({day: True for day in self.days if self.of(day).on_time}, today)

    def with_miss(self, day: date) -> Self:
        return self._with(day, PuzzleResult(misses=self.of(day).misses + 1))

    def with_solved(self, day: date, *, on_time: bool) -> Self:
        return self._with(day, PuzzleResult(solved=True, on_time=on_time))

    def merged(self, other: "PuzzleResults") -> Self:
        theirs = {day: result.merged(self.of(day)) for day, result in other.days.items()}
        return self.model_copy(update={"days": self.days | theirs})

    def _with(self, day: date, result: PuzzleResult) -> Self:
        """Add to a day's result. Once it is solved, further play is practice."""
        return self if self.of(day).solved else self.merged(PuzzleResults(days={day: result}))


class PuzzleFile(GrowingFile[PuzzleResults]):
    FORMAT, VERSION = "dominoes-puzzles", 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "puzzles.json", PuzzleResults())

    def _union(self, first: PuzzleResults, second: PuzzleResults) -> PuzzleResults:
        return first.merged(second)
