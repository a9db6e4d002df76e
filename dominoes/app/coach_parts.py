"""Builds the coach's controllers, and connects them to their windows."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dominoes.controller.coach.browser import MatchBrowser
from dominoes.controller.coach.coach import Coach
from dominoes.controller.coach.review_browser import ReviewBrowser
from dominoes.controller.coach.thinking_browser import ThinkingBrowser
from dominoes.view.coach.review_window import ReviewWindow
from dominoes.view.coach.window import ThinkingWindow, WalkthroughWindow
from dominoes.view.window import come_forward

if TYPE_CHECKING:
    from dominoes.app.coach import Coaching


class CoachParts(QObject):
    def __init__(self, host: "Coaching") -> None:
        super().__init__(host)
        self._host, self._main, self._preferences = host, host.window, host.preferences
        self.review: ReviewWindow | None = None
        self.thinking: ThinkingWindow | None = None
        coach = self.coach = Coach(host.flow, host.presenter, host.store, host.preferences, self)
        coach.review_opened.connect(self._open_review)
        coach.thinking_opened.connect(self._open_thinking)
        coach.review_wanted.connect(lambda: self.review and come_forward(self.review))
        coach.table_wanted.connect(lambda: come_forward(self._main))
        coach.reviewed.connect(host.reviewed)
        self._main.retranslated.connect(coach.retranslate)
        self._main.closing.connect(coach.close)

    def _open_review(self, reviewer: ReviewBrowser) -> None:
        window = self.review = ReviewWindow(reviewer.title, reviewer.snapshot())
        summary, detail = window.summary, window.detail
        summary.offer_seats(reviewer.people, reviewer.review.subject)
        reviewer.summed_up.connect(summary.show_summary)
        reviewer.charted.connect(window.chart.show_points)
        reviewer.expert_played.connect(summary.show_experts_result)
        reviewer.closed.connect(lambda: setattr(self, "review", None))
        window.key_move_chosen.connect(reviewer.ask_at)
        window.lesson_wanted.connect(self._host.lesson_wanted)
        window.stepper.face_up.toggled.connect(reviewer.turn_face_up)
        window.closing.connect(self.coach.close_review)
        summary.seat_chosen.connect(reviewer.sit_at)
        summary.expert_button.clicked.connect(reviewer.expert_wanted)
        detail.answer_button.clicked.connect(reviewer.reveal)
        detail.replay_button.clicked.connect(reviewer.replay)
        detail.thinking_button.clicked.connect(reviewer.show_thinking)
        self._open(window, reviewer)

    def _open_thinking(self, thinking: ThinkingBrowser) -> None:
        window = ThinkingWindow(thinking.title, thinking.snapshot(), thinking.deal())
        self.thinking = window
        thinking.closed.connect(lambda: setattr(self, "thinking", None))
        window.closing.connect(self.coach.close_thinking)
        self._open(window, thinking)

    def _open(self, window: WalkthroughWindow, shown: MatchBrowser) -> None:
        shown.listed.connect(window.moves.show_round)
        shown.moved.connect(window.show_moment)
        shown.progressed.connect(window.progress.show_progress)
        shown.skippable.connect(window.stepper.skip.setEnabled)
        shown.notices.posted.connect(window.banner.post)
        shown.closed.connect(window.dismiss)
        window.place_chosen.connect(shown.go_to)
        window.move_chosen.connect(shown.choose)
        window.detail.line_button.clicked.connect(shown.play_line)
        window.stepper.stepped.connect(shown.step)
        window.stepper.jumped.connect(shown.jump)
        window.stepper.skipped.connect(shown.skip)
        window.progress.toggled.connect(shown.worker.toggle)
        window.help_wanted.connect(lambda: self._main.show_help("coach"))
        window.quit_wanted.connect(self._main.close)
        self._preferences.changed.connect(window.show_settings)
        window.show_settings(self._preferences.settings)
        window.table.lay_line_as_on(self._main.table.size())
        window.open_beside(self._main)
