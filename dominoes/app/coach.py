"""Connects the coach to the game. Nothing of it is imported before it is asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dominoes.controller.wording import game_name, translated
from dominoes.model.errors import DominoesError
from dominoes.model.play.game import Game
from dominoes.model.play.moves import JACK, YOU
from dominoes.view import prompts
from dominoes.view.window import come_forward
from dominoes.viewdata.snapshot import Notice

if TYPE_CHECKING:
    from dominoes.app.assembly import Assembly
    from dominoes.controller.coach.hinter import Hinter
    from dominoes.controller.coach.par import Par
    from dominoes.controller.coach.retry import Retry
    from dominoes.controller.coach.reviewer import Reviewer
    from dominoes.model.coach.grading import Decision
    from dominoes.view.coach.window import ReviewWindow

_TOPIC, _PAR = "coach", "par"


class Coach(QObject):
    """One review is open at a time: a new one takes the place of the last."""

    _closing = Signal()

    def __init__(self, app: "Assembly") -> None:
        super().__init__(app)
        self._app, self._flow, self._banner = app, app.flow, app.window.banner
        self._on_table = app.flow.game
        self.window: ReviewWindow | None = None
        self.reviewer: Reviewer | None = None
        commands = app.window.commands
        commands.hint.triggered.connect(lambda: self._hinter.ask())
        commands.explain.triggered.connect(self.explain)
        commands.review.triggered.connect(lambda: self.review(self._flow.game))
        commands.review_file.triggered.connect(
            lambda: prompts.ask_file_to_open(app.window, self.review_file)
        )
        app.history.review_match.connect(self.review_stored)
        app.flow.changed.connect(self._follow)
        app.window.closing.connect(self._close_review)
        app.window.closing.connect(self._closing)

    def explain(self) -> None:
        """The round is over, so its hidden tiles are no help any more."""
        game = self._flow.game
        if game.match.round.outcome:
            title = self.tr("Jack’s Thinking in Round {number}")
            self._open(game, JACK, title.format(number=len(game.match.rounds)))

    def review_stored(self, slot: str) -> None:
        store = self._app.store
        if game := store.load(slot):
            self.review(game)
        else:
            reasons = map(translated, store.take_notices())
            self._complain(" ".join([self.tr("That match could not be opened."), *reasons]))

    def review_file(self, path: str) -> None:
        try:
            game = self._app.store.import_file(path, self._app.preferences.settings.level)
        except DominoesError as error:
            self._complain(translated(error.reason))
        else:
            self.review(game)

    def review(self, game: Game) -> None:
        match = game.match
        name = game_name(match.rules, match.target, game.daily)
        window, reviewer = self._open_review(game, self.tr("Review: {game}").format(game=name))
        reviewer.accuracy_found.connect(lambda accuracy: self._note_accuracy(game, accuracy))

        def show_par(experts: Game, text: str) -> None:
            if window is self.window:
                window.overview.show_par(text)
                window.overview.par_button.clicked.connect(self._watching(experts))

        if game.daily and game.is_finished:
            self._par.ask(game, show_par)

    @cached_property
    def _hinter(self) -> "Hinter":
        from dominoes.controller.coach.hinter import Hinter

        hinter = Hinter(self._flow, self._app.presenter, self)
        hinter.failed.connect(lambda error: self._complain(self._failure(error)))
        self._closing.connect(hinter.close)
        return hinter

    @cached_property
    def _par(self) -> "Par":
        from dominoes.controller.coach.par import Par

        par = Par(self)
        par.failed.connect(lambda error: self._complain(self._failure(error)))
        self._closing.connect(par.close)
        return par

    @cached_property
    def _retry(self) -> "Retry":
        from dominoes.controller.coach.retry import Retry

        retry = Retry(self._flow, self._app.clock.now, self)
        retry.noticed.connect(self._banner.post)
        retry.withdrawn.connect(self._banner.withdraw)
        retry.review_wanted.connect(self._return_to_review)
        return retry

    def _open_review(
        self, game: Game, title: str, *, by_expert: bool = False
    ) -> tuple["ReviewWindow", "Reviewer"]:
        from dominoes.controller.coach.fair_play import mark_helped_by

        marked = mark_helped_by(game, self._flow, self._app.store, self._app.autosave.save)
        window, reviewer = self._open(game, YOU, title, by_expert=by_expert)
        if marked:
            text = self.tr("Your unfinished match on these deals is now marked as helped.")
            window.banner.inform(text)
        return window, reviewer

    def _open(
        self, game: Game, subject: int, title: str, *, by_expert: bool = False
    ) -> tuple["ReviewWindow", "Reviewer"]:
        from dominoes.controller.coach.reviewer import Reviewer
        from dominoes.view.coach.window import ReviewWindow

        self._close_review()
        self._banner.withdraw(_TOPIC)
        reviewer = Reviewer(game, subject, by_expert=by_expert)
        window = ReviewWindow(
            title, reviewer.snapshot(), reviewer.deal() if subject == JACK else None
        )
        reviewer.setParent(window)
        self.window, self.reviewer = window, reviewer
        _connect(window, reviewer)
        reviewer.retry_wanted.connect(lambda number, made: self._try_again(game, number, made))
        reviewer.analyst.failed.connect(
            lambda error: window.banner.post(Notice(_TOPIC, self._failure(error), serious=True))
        )
        window.help_wanted.connect(lambda: self._app.window.show_help("coach"))
        window.addAction(self._app.window.commands.quit)
        window.closing.connect(self._forget_review)
        self._app.preferences.changed.connect(window.show_settings)
        window.show_settings(self._app.preferences.settings)
        reviewer.start()
        window.open_beside(self._app.window)
        return window, reviewer

    def _close_review(self) -> None:
        if self.window:
            self.window.close()

    def _forget_review(self) -> None:
        if self.window:
            self.window.deleteLater()
        self.window = self.reviewer = None

    def _try_again(self, game: Game, round_number: int, decision: "Decision") -> None:
        self._retry.begin(game, round_number, decision)
        come_forward(self._app.window)

    def _return_to_review(self, game: Game) -> None:
        if self.window and self.reviewer and self.reviewer.game is game:
            come_forward(self.window)
        else:
            self.review(game)

    def _note_accuracy(self, game: Game, accuracy: float) -> None:
        stored = self._app.store.load(game.slot)
        if stored and stored.match == game.match:
            self._app.store.note_accuracy(game.slot, accuracy)

    def _follow(self, game: Game) -> None:
        before, self._on_table = self._on_table, game
        if (before.slot, before.is_finished) == (game.slot, game.is_finished):
            return
        self._banner.withdraw(_PAR)

        def show_par(experts: Game, text: str) -> None:
            if self._flow.game.slot == game.slot:
                remedy = self.tr("See how"), self._watching(experts)
                self._banner.post(Notice(_PAR, text, remedy=remedy, lasting=True))

        if game.daily and game.is_finished:
            self._par.ask(game, show_par)

    def _watching(self, experts: Game) -> Callable[[], None]:
        def watch() -> None:
            window, _ = self._open_review(
                experts, self.tr("Expert with Your Tiles"), by_expert=True
            )
            text = self.tr("Expert sits in your chair here, so “you” means Expert.")
            window.banner.post(Notice(_PAR, text, lasting=True))

        return watch

    def _failure(self, error: str) -> str:
        return self.tr("The coach could not finish ({error}).").format(error=error)

    def _complain(self, text: str) -> None:
        self._banner.post(Notice(_TOPIC, text, serious=True))


def _connect(window: "ReviewWindow", reviewer: "Reviewer") -> None:
    reviewer.rows_changed.connect(window.show_rows)
    reviewer.overview_changed.connect(window.overview.show_overview)
    reviewer.moved.connect(window.show_moment)
    reviewer.progressed.connect(window.progress.show_progress)
    window.row_chosen.connect(reviewer.go_to)
    window.retry_wanted.connect(reviewer.retry)
    window.detail.answer_button.clicked.connect(reviewer.reveal)
    window.stepper.stepped.connect(reviewer.step)
    window.stepper.skipped.connect(reviewer.skip)
    window.stepper.face_up.toggled.connect(reviewer.turn_face_up)
    window.detail.options.chosen.connect(reviewer.light)
    window.progress.stop_wanted.connect(reviewer.analyst.stop)
    window.progress.resume_wanted.connect(reviewer.analyst.start)
    window.closing.connect(reviewer.analyst.close)
