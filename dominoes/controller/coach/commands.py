"""The coach's commands: hints, reviews and the computer's thinking."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.both_seats import comparison
from dominoes.controller.coach.fault_practice import FaultPractice
from dominoes.controller.coach.hint_controller import HintController
from dominoes.controller.coach.move_by_move import MoveByMoveController
from dominoes.controller.coach.review import RecentReviews
from dominoes.controller.coach.review_controller import ReviewController
from dominoes.controller.coach.thinking_controller import ExpertMatchController, ThinkingController
from dominoes.controller.coach.workers import CachingWorker
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import MatchLoader
from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter
from dominoes.model.coach.expert_replay import expert_in_your_seat
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.review import Place
from dominoes.viewdata.snapshot import Notice

_STATUS, _AFTER_MATCH = "coach", "after-match"


class CoachCommands(QObject):
    """Opens hints, reviews and the computer's thinking. One review is open at a time."""

    opened = Signal(MoveByMoveController)
    table_wanted = Signal()  # The player goes on at the match.
    reviewed = Signal(SeatedMatch, int, tuple)  # With a person's seat and its ReviewedSteps.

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
        self.review_controller: ReviewController | None = None
        self.thinking_controller: ThinkingController | None = None
        self._compared: tuple[str, bool] | None = None
        self._reviews = RecentReviews(ReviewCache(store.folder))
        self._loader = MatchLoader(store, self)
        self._loader.waiting.connect(self._say_reading)
        self._loader.failed.connect(self._complain)
        self._hints = HintController(flow, presenter, self)
        self._hints.failed.connect(self._report_failure)
        self._expert_matches = CachingWorker(self)
        self._expert_matches.found.connect(self._offer_expert_match)
        self._expert_matches.failed.connect(self._report_failure)
        self.practice = FaultPractice(flow, self)
        self.practice.review_wanted.connect(self.review)
        flow.changed.connect(self._compare_seats)
        self._compare_seats(flow.seated)

    def hint(self) -> None:
        if self._flow.abilities.hint:
            self._hints.ask()

    def explain(self) -> None:
        """Show the computer's thinking in the round that has just ended."""
        if seated := self._flow.seated:
            self._show_thinking(seated, self._flow.viewer, len(seated.match.rounds))

    def review_current(self) -> None:
        """Review the match on the table, or say why that must wait."""
        seated = self._flow.seated
        if seated and (self._flow.abilities.review or seated.is_shared):
            self.review(seated)
        else:
            text = translate(
                "Coach",
                "This match can be reviewed once it is over. "
                "Your finished matches are under Statistics, in History.",
            )
            post(self, Notice(_STATUS, text))

    def review_stored(self, slot: str) -> None:
        self._loader.stored(slot, self.review)

    def review_file(self, path: str) -> None:
        self._loader.file(path, self._preferences.settings.level, self.review)

    def review(self, whole: SeatedMatch, seat: int | None = None, at: Place | None = None) -> None:
        """Open a review of a seat's play, by default the owner's."""
        if _friends_are_playing(whole):
            self._complain(
                translate("Coach", "A match with a friend can be reviewed once it is over.")
            )
        elif seated := _finished_rounds(whole) if whole.is_shared else whole:
            self._open_review(seated, seated.owner if seat is None else seat, at)
        else:
            self._complain(
                translate("Coach", "A match between people can be reviewed after a round.")
            )

    def explain_reviewed_round(self) -> None:
        if controller := self.review_controller:
            seated, place = controller.seated, controller.place
            self._show_thinking(seated, controller.review.subject, place.round_number, place)

    def watch_expert(self) -> None:
        """Show the match that Expert played with the tiles of the daily game under review."""
        if (controller := self.review_controller) and (experts := controller.experts_match):
            seat, numbers = experts.owner, range(1, len(experts.match.rounds) + 1)
            review = self._reviews.of_computers(experts, seat, (seat,), numbers)
            self._open_thinking(
                ExpertMatchController(experts, controller.seated.match, review, self)
            )

    def play_on(self) -> None:
        """Put the player back before the fault that the review shows, to play on as practice."""
        if (controller := self.review_controller) and (decision := controller.decision):
            self.practice.begin(controller.seated, controller.place, decision)
            self.table_wanted.emit()

    def _open_review(self, seated: SeatedMatch, seat: int, at: Place | None) -> None:
        for before in filter(None, (self.thinking_controller, self.review_controller)):
            before.close()
        withdraw(self, _STATUS)
        controller = self.review_controller = ReviewController(seated, seat, self._reviews, self)
        controller.concluded.connect(partial(self._save_result, controller))
        self._note_seen(seated)
        self._offer_expert_match()
        if at:
            controller.go_to(at)
        self._start(controller)

    def _show_thinking(
        self, seated: SeatedMatch, viewer: int, number: int, near: Place | None = None
    ) -> None:
        """Only a finished round is shown, whose hidden tiles are no help any more."""
        computers = tuple(seat for seat in range(len(seated.players)) if seat not in seated.people)
        is_over = seated.match.rounds[number - 1].outcome
        if computers and is_over and not _friends_are_playing(seated):
            review = self._reviews.of_computers(
                seated, viewer, computers, range(number, number + 1)
            )
            self._open_thinking(ThinkingController(seated, review, self, near))

    def _open_thinking(self, controller: ThinkingController) -> None:
        if self.thinking_controller:
            self.thinking_controller.close()
        self.thinking_controller = controller
        self._start(controller)

    def _start(self, controller: MoveByMoveController) -> None:
        controller.closed.connect(partial(self._forget, controller))
        controller.failed.connect(self._report_failure)
        controller.worker.start()
        self.opened.emit(controller)

    def _forget(self, controller: MoveByMoveController) -> None:
        if controller is self.review_controller:
            self.review_controller = None
        elif controller is self.thinking_controller:
            self.thinking_controller = None

    def _note_seen(self, seated: SeatedMatch) -> None:
        """Record that these deals' hidden tiles were shown, and mark a match on them as helped.

        People who share a match see only its finished rounds, which is no help in the rest of it.
        """
        seen, on_table = self._store.seen, self._flow.seated
        if seated.is_shared and not seated.is_finished:
            seen.note_play(seated)
        else:
            seen.note_review(seated)
        if on_table and not on_table.helped and seen.gives_away(on_table):
            self._flow.mark_helped()
            text = translate(
                "Coach", "Your unfinished match on these deals is now marked as helped."
            )
            post(self, Notice("helped", text))

    def _save_result(self, controller: ReviewController) -> None:
        review, seated = controller.review, controller.seated
        if review.reported_for == seated.slot:
            return
        review.reported_for = seated.slot
        if review.result and review.subject == seated.owner:
            self._store.note_review(seated, review.result.verdict.scorecard)
        self.reviewed.emit(seated, review.subject, tuple(review.reviewed_steps))

    def _offer_expert_match(self) -> None:
        """Have Expert play a finished daily game, and tell its review once he has."""
        controller = self.review_controller
        if controller and (daily := controller.seated).daily and daily.is_finished:
            experts = self._expert_matches.get(
                daily.match.dealer.seed, lambda cancel: expert_in_your_seat(daily, cancel=cancel)
            )
            controller.show_experts_match(experts)

    def _compare_seats(self, seated: SeatedMatch | None) -> None:
        before = self._compared
        self._compared = (seated.slot, seated.is_finished) if seated else None
        if before == self._compared:
            return
        withdraw(self, _AFTER_MATCH)
        withdraw(self, _STATUS)
        mirrors = seated.mirrors if seated and seated.is_finished else None
        if seated and mirrors and (text := comparison(seated, mirrors)):
            post(self, Notice(_AFTER_MATCH, text, lasting=True))

    def _report_failure(self, error: str) -> None:
        self._complain(
            translate("Coach", "The coach could not finish ({error}).").fill(error=error)
        )

    def _say_reading(self) -> None:
        post(self, Notice(_STATUS, translate("Coach", "Reading the match…"), lasting=True))

    def _complain(self, text: Phrase) -> None:
        post(self, Notice(_STATUS, text, serious=True))


def _friends_are_playing(seated: SeatedMatch) -> bool:
    """Whether a match with friends is under way. They could not see the coach give help."""
    return seated.has_friends and not seated.is_finished


def _finished_rounds(seated: SeatedMatch) -> SeatedMatch | None:
    """The match without a round that is still in play, whose tiles nobody may learn."""
    match = seated.match
    if match.round.outcome:
        return seated
    finished = match.rounds[:-1]
    return replace(seated, match=replace(match, rounds=finished)) if finished else None
