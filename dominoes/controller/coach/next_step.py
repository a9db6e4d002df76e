"""Put the verdict on the card that ends a match, with the one thing to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.background_review import ReviewJob
from dominoes.controller.coach.move_words import lesson_link, paragraph
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import checkpoint
from dominoes.controller.match.switcher import with_opponents_at
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.words.wording import translated
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.verdict import Verdict
from dominoes.model.history.summary import MatchSummary
from dominoes.model.history.tallies import is_clear_win, level_to_try
from dominoes.model.learn.lessons import topic_to_study
from dominoes.model.levels import Level
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import RuleSet
from dominoes.model.storage.store import MatchStore

_LESSON_LASTS = 3  # Matches. A habit that shows again so soon is better met with drills.
_Step = tuple[str, Callable[[], None]]


class NextStep(QObject):
    lesson_wanted = Signal(Topic, RuleSet)
    drills_wanted = Signal()
    level_wanted = Signal(Level, MatchSetup)

    def __init__(
        self,
        flow: MatchFlow,
        presenter: Presenter,
        store: MatchStore,
        tracker: Callable[[], ProgressTracker],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._flow, self._presenter, self._store, self._tracker = flow, presenter, store, tracker
        self._told: tuple[ReviewJob, Verdict] | None = None
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._offer)

    def tell(self, review: ReviewJob, verdict: Verdict) -> None:
        """Show the verdict at once, and add the step when the history has been read."""
        if self._is_on_table(review.seated) and len(review.seated.people_here) == 1:
            self._told, store = (review, verdict), self._store
            self._presenter.note_review(verdict.scorecard)
            self._presenter.show_verdict(self._words(verdict))
            self._worker.ask(lambda cancel: store.results(checkpoint(cancel)))

    def retranslate(self) -> None:
        if self._told:
            self.tell(*self._told)

    def _is_on_table(self, seated: SeatedMatch) -> bool:
        return self._flow.seated is not None and self._flow.seated.slot == seated.slot

    def _words(self, verdict: Verdict) -> str:
        tip = verdict.habit if verdict.scorecard.habit else None
        return paragraph(translated(verdict.skill), translated(tip or ""))

    def _offer(self, results: list[MatchSummary]) -> None:
        assert self._told is not None
        review, verdict = self._told
        seated = review.seated
        if not self._is_on_table(seated):
            return
        fresh = seated.origin is Origin.DEALT and not seated.is_shared
        is_latest = fresh and bool(results) and results[0].slot == seated.slot
        if is_latest and seated.level and (level := level_to_try(results)):
            run = self.tr("Three wins in a row over {level}!")
            if is_clear_win(results[0]):
                run = self.tr("A clear win over {level}!")
            skill = translated(verdict.skill) if verdict.scorecard.level else ""
            text = paragraph(run.format(level=translated(seated.level.label)), skill)
            self._presenter.show_verdict(text, self._move_up(seated, level))
        elif step := self._study(seated, verdict.scorecard, results):
            self._presenter.show_verdict(self._words(verdict), step)

    def _move_up(self, seated: SeatedMatch, level: Level) -> _Step:
        players = with_opponents_at(level, seated.setup)
        label = self.tr("Play {level}", "start a match at that level")
        start = partial(self.level_wanted.emit, level, seated.setup._replace(players=players))
        return label.format(level=translated(level.label)), start

    def _study(
        self, seated: SeatedMatch, scorecard: Scorecard, results: Sequence[MatchSummary]
    ) -> _Step | None:
        """The habit's lesson, or else the game's drills that are due, or else its next lesson."""
        tracker = self._tracker()
        tracker.refresh()
        progress, habit = tracker.progress, scorecard.habit
        cards = [
            card
            for each in results
            if each.slot != seated.slot and (card := each.current_scorecard)
        ]
        is_known = any(card.habit is habit for card in cards[:_LESSON_LASTS])
        topic = topic_to_study(seated.match.rules, habit, progress.solved)
        has_chosen = scorecard.choices or scorecard.decisions  # Or no mistake could be from here.
        games = {progress.drills[key].exercise.rules for key in progress.due(tracker.clock.today())}
        may_drill = has_chosen and seated.match.rules.name in games
        if may_drill and (is_known or not habit or topic is not habit):
            return self.tr("Practise mistakes", "a button"), self.drills_wanted.emit
        if lesson := lesson_link(topic):
            return lesson.text, partial(self.lesson_wanted.emit, topic, seated.match.rules)
        return None
