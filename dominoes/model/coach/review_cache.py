"""Reviews of finished matches, cached on disk. One that is missing or damaged is made again."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

from dominoes import __version__
from dominoes.model.coach.grading import SAMPLES, Decision
from dominoes.model.coach.luck import Luck
from dominoes.model.coach.review import ReviewedStep, Step, review_steps, steps_after, steps_of
from dominoes.model.coach.scorecard import METHOD
from dominoes.model.coach.topics import Topic
from dominoes.model.errors import DominoesError
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import Rating
from dominoes.model.play.match import Match
from dominoes.model.storage.files import MAX_BYTES, read_bytes, write_atomically

MOST_CACHED = 500  # About 10 MB.
_Share = Annotated[float, Field(ge=0, le=1)]


class _Figures(NamedTuple):
    """A reviewed step without what the record holds."""

    ratings: dict[str, tuple[_Share, _Share, bool]]  # Each move's chance, error and exactness.
    topic: Topic | None
    chance: _Share
    open_chance: _Share
    luck: tuple[Annotated[float, Field(ge=-1, le=1)], _Share]
    left_boneyard: frozenset[int]


class ReviewCache:
    """The cached reviews. Any thread may use it."""

    samples = SAMPLES

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "reviews"

    def rest_of(
        self,
        match: Match,
        subject: int,
        done: Sequence[ReviewedStep] = (),
        cancel: CancelToken | None = None,
        *,
        keep: bool = True,
    ) -> Iterator[ReviewedStep]:
        """The reviewed steps that follow those `done`: as they were cached, or else worked out.

        Without `keep` nothing is written, so that a long history does not crowd out the latest.
        """
        path = None if match.winner is None else self._path(match, subject)
        if path and (cached := self._read(path, match, subject)):
            yield from cached[len(done) :]
            return
        whole, last = list(done), done[-1] if done else None
        steps = steps_after(match, last, range(1, len(match.rounds) + 1))
        for each in review_steps(
            steps, subject, samples=self.samples, cancel=cancel, previous=last
        ):
            whole.append(each)
            yield each
        if path and keep:
            self._write(path, whole)

    def _path(self, match: Match, subject: int) -> Path:
        """The file for a review, named by all that it depends on, so no outdated one is found."""
        rules = match.rules
        words = [__version__, METHOD, self.samples, subject, rules.name, rules.house, match.target]
        words += [match.winner, *sorted(match.stood_in)]
        for played in match.rounds:
            words += [*played.deal.tiles, *played.public.moves]
        digest = hashlib.sha256(" ".join(map(str, words)).encode()).hexdigest()
        return self._folder / f"{digest[:32]}.json"

    def _read(self, path: Path, match: Match, subject: int) -> list[ReviewedStep] | None:
        try:
            cached = _file_format().validate_json(read_bytes(path))
            pairs = zip(steps_of(match), cached, strict=True)
            return [self._reviewed_step(step, figures, subject) for step, figures in pairs]
        except (DominoesError, ValidationError, ValueError, KeyError):
            return None

    def _reviewed_step(self, step: Step, cached: _Figures, subject: int) -> ReviewedStep:
        decision = None
        if step.move and step.decider == subject:
            view = step.state.view(subject)
            legal = {str(move): move for move in view.legal_moves}
            ratings = {name: Rating(legal[name], *each) for name, each in cached.ratings.items()}
            played = ratings[str(step.move)].move
            decision = Decision(view, played, tuple(ratings.values()), self.samples)
        chances, luck = (cached.chance, cached.open_chance), Luck(*cached.luck)
        return ReviewedStep(
            step, decision, cached.topic, subject, *chances, luck, cached.left_boneyard
        )

    def _write(self, path: Path, reviewed_steps: list[ReviewedStep]) -> None:
        data = _file_format().dump_json(list(map(_figures, reviewed_steps)))
        if len(data) <= MAX_BYTES:
            with suppress(DominoesError, OSError):
                write_atomically(path, data, make_folder=True)
                files = sorted(self._folder.glob("*.json"), key=lambda file: file.stat().st_mtime)
                for old in files[:-MOST_CACHED]:
                    old.unlink()


@cache
def _file_format() -> TypeAdapter[list[_Figures]]:
    return TypeAdapter(list[_Figures])


def _figures(each: ReviewedStep) -> _Figures:
    rated = each.decision.ratings if each.decision else ()
    ratings = {str(rating.move): (rating.chance, rating.error, rating.exact) for rating in rated}
    luck = each.luck.gain, each.luck.variance
    return _Figures(ratings, each.topic, each.chance, each.open_chance, luck, each.left_boneyard)
