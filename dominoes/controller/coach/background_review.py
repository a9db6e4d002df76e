"""Review matches unasked, whenever the table is waiting for a person."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import checkpoint
from dominoes.controller.search_worker import Search, SearchWorker
from dominoes.model.coach.review import ReviewedStep
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.verdict import Verdict
from dominoes.model.history.tallies import RECENT_REVIEWS
from dominoes.model.jack import CancelToken
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.storage.store import MatchStore

SETTLE_MS = 300  # For the last tile to land.
REST_MS = 10_000  # Between old matches, so that a long history does not keep a processor busy.
MOST_WAITING = 2  # Half-reviewed matches in memory. Quick play would pile them up without end.


@dataclass(eq=False)
class ReviewJob:
    """One seat of a match to grade. Work is kept in `done`, so an interruption loses little."""

    seated: SeatedMatch
    seat: int
    done: list[ReviewedStep] = field(default_factory=list)
    is_recent: bool = True

    def advance(self, cache: ReviewCache, cancel: CancelToken) -> Verdict | None:
        """Grade the moves that are new, and return the verdict if the match is over."""
        match, done = self.seated.match, self.done
        done[:] = takewhile(lambda each: each.step.is_in(match), done)  # After an undo.
        while done and done[-1].step.keeps_turn:  # Its grade depends on the rest of its turn.
            done.pop()
        for each in cache.rest_of(match, self.seat, done, cancel, keep=self.is_recent):
            done.append(each)
        return Verdict.of(done, self.seated.hinted) if self.seated.is_finished else None


class BackgroundReview(QObject):
    """Grades finished matches first, then the one being played, then older ones.

    Every change on the table interrupts it, and it never runs while the computer is to move, or
    while another window is playing the match.
    """

    concluded = Signal(ReviewJob, Verdict)
    reviewed = Signal(SeatedMatch, int, tuple)  # With a seat's ReviewedSteps, to make drills of.

    def __init__(self, flow: MatchFlow, store: MatchStore, parent: QObject) -> None:
        super().__init__(parent)
        self._flow, self._store, self._cache = flow, store, ReviewCache(store.folder)
        self._on_table: SeatedMatch | None = None
        self._graded: list[ReviewedStep] = []  # Of the match on the table.
        self._queue: deque[ReviewJob] = deque()
        self._unreviewed: deque[tuple[str, bool]] | None = None
        self._then: Callable[[object], None] | None = None
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._take_answer)
        self._worker.failed.connect(lambda: self._take_answer(None))  # It is in the log.
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(self._work)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._work)
        flow.changed.connect(self._follow)
        self._follow(flow.seated)

    @property
    def is_working(self) -> bool:
        return self._worker.busy

    @property
    def busy(self) -> bool:
        return self.is_working or self._settle.isActive()

    def stop(self) -> None:
        self._settle.stop()
        self._rest.stop()
        self._worker.cancel()

    def _follow(self, seated: SeatedMatch | None) -> None:
        before, self._on_table = self._on_table, seated
        if seated is None:
            self._settle.start(SETTLE_MS)
            return
        if before and before.slot == seated.slot and before.match is seated.match:
            return
        self._worker.cancel()
        if not before or before.slot != seated.slot:
            self._graded = []
        finished = [each for each in self._queue if each.seated.is_finished]
        self._queue = deque(finished[:MOST_WAITING])
        if finished[MOST_WAITING:]:
            self._unreviewed = None  # The history is searched again, and these are found there.
        if seated.is_saved and len(seated.people_here) > 1 and seated.is_finished:
            self._queue.extendleft(ReviewJob(seated, seat) for seat in reversed(seated.people_here))
        elif seated.is_saved and (seated.is_finished or not seated.is_shared):
            self._queue.appendleft(ReviewJob(seated, seated.owner, self._graded))
        self._settle.start(0 if seated.is_finished else SETTLE_MS)

    def _work(self) -> None:
        if self.busy or self._flow.auto_player.busy or self._flow.is_played_elsewhere:
            return
        if self._queue:
            self._ask(partial(self._queue[0].advance, self._cache), self._conclude)
        elif self._unreviewed is None:
            self._ask(partial(_unreviewed, self._store), self._note_unreviewed)
        elif self._unreviewed and not self._rest.isActive():
            slot, store = self._unreviewed[0][0], self._store
            self._ask(lambda cancel: store.load(slot, checkpoint(cancel)), self._queue_loaded)

    def _ask(self, search: Search, then: Callable[[object], None]) -> None:
        self._then = then
        self._worker.ask(search)

    def _take_answer(self, answer: object) -> None:
        assert self._then is not None
        self._then(answer)
        self._work()

    def _conclude(self, verdict: object) -> None:
        review = self._queue.popleft()
        if not isinstance(verdict, Verdict):
            return
        seated = review.seated
        if review.seat == seated.owner and verdict.scorecard != seated.scorecard:
            self._store.note_review(seated, verdict.scorecard)
            own = len(seated.people_here) == 1 and seated.origin is not Origin.IMPORTED
            if own and review.is_recent:
                self.reviewed.emit(seated, review.seat, tuple(review.done))
        if not review.is_recent:
            self._rest.start(REST_MS)
        self.concluded.emit(review, verdict)

    def _note_unreviewed(self, found: object) -> None:
        self._unreviewed = found if isinstance(found, deque) else deque()

    def _queue_loaded(self, seated: object) -> None:
        assert self._unreviewed
        _, is_recent = self._unreviewed.popleft()
        if isinstance(seated, SeatedMatch) and not (
            seated.scorecard and seated.scorecard.is_current
        ):
            self._queue.append(ReviewJob(seated, seated.owner, is_recent=is_recent))


def _unreviewed(store: MatchStore, cancel: CancelToken) -> deque[tuple[str, bool]]:
    """The slots of matches without a scorecard, newest first, and whether each is recent."""
    own = (result for result in store.results(checkpoint(cancel)) if result.has_one_player_here)
    return deque(
        (result.slot, age < RECENT_REVIEWS)
        for age, result in enumerate(own)
        if not result.current_scorecard
    )
