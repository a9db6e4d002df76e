"""The coach's commands: hints, reviews and the computer's thinking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.both_seats import comparison
from dominoes.controller.coach.browser import MatchBrowser
from dominoes.controller.coach.expert_result import ExpertResult
from dominoes.controller.coach.hinter import Hinter
from dominoes.controller.coach.permission import reviewable, withholds_help
from dominoes.controller.coach.retry import Retry
from dominoes.controller.coach.review import RecentReviews
from dominoes.controller.coach.review_browser import ReviewBrowser
from dominoes.controller.coach.thinking_browser import ExpertMatchBrowser, ThinkingBrowser
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import MatchLoader
from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import game_name
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice

_STATUS, _AFTER_MATCH = "coach", "after-match"


class Coach(QObject):
    """One review is open at a time, and beside it one look at the computer's thinking."""

    review_opened = Signal(ReviewBrowser)  # Before it has said anything.
    thinking_opened = Signal(ThinkingBrowser)
    review_wanted = Signal()  # These two ask for a window to come forward.
    table_wanted = Signal()
    reviewed = Signal(SeatedMatch, int, tuple)  # With a person's seat and its Assessments.

    def __init__(
        self,
        flow: MatchFlow,
        presenter: Presenter,
        store: MatchStore,
        preferences: Preferences,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._flow, self._store, self._preferences = flow, store, preferences
        self.reviewer: ReviewBrowser | None = None
        self.thinking: ThinkingBrowser | None = None
        self._think_again: Callable[[], None] | None = None
        self._compared: tuple[str, bool] | None = None
        self._reviews = RecentReviews(ReviewCache(store.folder))
        self._loader = MatchLoader(store, self)
        self._loader.waiting.connect(self._say_reading)
        self._loader.failed.connect(self._complain)
        self._hinter = Hinter(flow, presenter, self)
        self._hinter.failed.connect(self._report_failure)
        self._expert_result = ExpertResult(self)
        self._expert_result.failed.connect(self._report_failure)
        self._retry = Retry(flow, self)
        self._retry.review_wanted.connect(self._return_to_review)
        flow.changed.connect(self._compare_seats)
        self._compare_seats(flow.seated)

    def hint(self) -> None:
        if self._flow.abilities.hint:
            self._hinter.ask()

    def explain(self) -> None:
        if seated := self._flow.seated:
            self._show_thinking(seated, self._flow.viewer, len(seated.match.rounds))

    def review_current(self) -> None:
        if seated := self._flow.seated:
            self.review(seated)

    def review_stored(self, slot: str) -> None:
        self._loader.stored(slot, self.review)

    def review_file(self, path: str) -> None:
        self._loader.file(path, self._preferences.settings.level, self.review)

    def review(self, whole: SeatedMatch, seat: int | None = None) -> None:
        """Without a seat, for the owner."""
        seated = reviewable(whole)
        if seated is None and withholds_help(whole):
            self._complain(self.tr("A match with a friend can be reviewed once it is over."))
        elif seated is None:
            self._complain(self.tr("A match between people can be reviewed after a round."))
        else:
            self._open_review(seated, seated.owner if seat is None else seat)

    def retranslate(self) -> None:
        """Open the windows afresh, at the same moments."""
        if reviewer := self.reviewer:
            self._open_review(reviewer.seated, reviewer.review.subject).go_to(reviewer.place)
        if self.thinking and self._think_again:
            place = self.thinking.place
            self._think_again()
            self.thinking.go_to(place)

    def close_review(self) -> None:
        reviewer, self.reviewer = self.reviewer, None
        if reviewer:
            reviewer.close()

    def close_thinking(self) -> None:
        thinking, self.thinking = self.thinking, None
        if thinking:
            thinking.close()

    def close(self) -> None:
        self.close_thinking()
        self.close_review()

    def _open_review(self, seated: SeatedMatch, seat: int) -> ReviewBrowser:
        self.close_review()
        withdraw(self, _STATUS)
        name = game_name(seated.match.rules, seated.match.target, seated.daily)
        title = self.tr("Review: {game}").format(game=name)
        reviewer = self.reviewer = ReviewBrowser(title, seated, seat, self._reviews, self)
        reviewer.replay_wanted.connect(self._play_on)
        reviewer.thinking_wanted.connect(self._show_reviewed_thinking)
        reviewer.concluded.connect(partial(self._keep_result, reviewer))
        self._watch_for_failure(reviewer)
        self.review_opened.emit(reviewer)
        self._note_seen(reviewer)
        reviewer.worker.start()
        if seated.daily and seated.is_finished:
            reviewer.expert_played.emit("")
            self._expert_result.ask(seated, partial(self._offer_replay, reviewer))
        return reviewer

    def _note_seen(self, reviewer: ReviewBrowser) -> None:
        """People see only their finished rounds, which is no help in the rest of their match."""
        seated, seen = reviewer.seated, self._store.seen
        (seen.note_play if seated.is_shared and not seated.is_finished else seen.note_review)(
            seated
        )
        on_table = self._flow.seated
        if on_table and not on_table.helped and seen.gives_away(on_table):
            self._flow.mark_helped()
            text = self.tr("Your unfinished match on these deals is now marked as helped.")
            post(reviewer, Notice("helped", text))

    def _show_thinking(self, seated: SeatedMatch, viewer: int, number: int) -> None:
        """The round is over, so its hidden tiles are no help any more."""
        computers = tuple(seat for seat in range(len(seated.players)) if seat not in seated.people)
        if not computers or withholds_help(seated) or not seated.match.rounds[number - 1].outcome:
            return
        if len(computers) == 1:
            title = self.tr("{name}’s Thinking in Round {number}")
        else:
            title = self.tr("The Computer’s Thinking in Round {number}")
        title = title.format(name=Names(seated, viewer).of(computers[0]), number=number)
        review = self._reviews.study(seated, viewer, computers, range(number, number + 1))
        self._think_again = partial(self._show_thinking, seated, viewer, number)
        self._open_thinking(ThinkingBrowser(title, seated, review, self))

    def _watch_expert(self, own: SeatedMatch, experts: SeatedMatch) -> None:
        seat, numbers = experts.owner, range(1, len(experts.match.rounds) + 1)
        review = self._reviews.study(experts, seat, (seat,), numbers)
        self._think_again = partial(self._watch_expert, own, experts)
        self._open_thinking(ExpertMatchBrowser(experts, own.match, review, self))

    def _open_thinking(self, thinking: ThinkingBrowser) -> None:
        self.close_thinking()
        self.thinking = thinking
        self._watch_for_failure(thinking)
        self.thinking_opened.emit(thinking)
        thinking.worker.start()

    def _show_reviewed_thinking(self, number: int) -> None:
        assert self.reviewer is not None
        self._show_thinking(self.reviewer.seated, self.reviewer.review.subject, number)

    def _play_on(self, number: int, decision: Decision) -> None:
        assert self.reviewer is not None
        self._retry.begin(self.reviewer.seated, number, decision)
        self.table_wanted.emit()

    def _return_to_review(self, seated: SeatedMatch, seat: int) -> None:
        if self.reviewer and self.reviewer.seated is seated:
            self.review_wanted.emit()
        else:
            self.review(seated, seat)

    def _keep_result(self, reviewer: ReviewBrowser) -> None:
        review, seated = reviewer.review, reviewer.seated
        if review.reported_for == seated.slot:
            return
        review.reported_for = seated.slot
        if review.result and review.subject == seated.owner:
            self._store.note_review(seated, review.result.verdict.scorecard)
        self.reviewed.emit(seated, review.subject, tuple(review.assessments))

    def _compare_seats(self, seated: SeatedMatch | None) -> None:
        before = self._compared
        self._compared = (seated.slot, seated.is_finished) if seated else None
        if before == self._compared:
            return
        withdraw(self, _AFTER_MATCH)
        mirrors = seated.mirrors if seated and seated.is_finished else None
        if seated and mirrors and (text := comparison(seated, mirrors)):
            post(self, Notice(_AFTER_MATCH, text, lasting=True))

    def _offer_replay(self, reviewer: ReviewBrowser, experts: SeatedMatch, text: str) -> None:
        if reviewer is self.reviewer:
            reviewer.expert_wanted.connect(partial(self._watch_expert, reviewer.seated, experts))
            reviewer.expert_played.emit(text)

    def _watch_for_failure(self, shown: MatchBrowser) -> None:
        shown.worker.failed.connect(lambda error: post(shown, self._failure(error)))

    def _failure(self, error: str) -> Notice:
        text = self.tr("The coach could not finish ({error}).").format(error=error)
        return Notice(_STATUS, text, serious=True)

    def _report_failure(self, error: str) -> None:
        post(self, self._failure(error))

    def _say_reading(self) -> None:
        post(self, Notice(_STATUS, self.tr("Reading the match…"), lasting=True))

    def _complain(self, text: str) -> None:
        post(self, Notice(_STATUS, text, serious=True))
