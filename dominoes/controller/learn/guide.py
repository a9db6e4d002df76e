"""A guided round: a game's first, on the real table, with a sentence at every turn."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.notices import post
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter, Words
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move
from dominoes.model.play.players import against
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.rules import DRAW, FIVES, TRAIN
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice, Offer, Question, Snapshot, SummaryCard

GUIDED_GAMES = {DRAW.name, FIVES.name, TRAIN.name}


class Script(Protocol):
    """The deal and the words of a guided round. The beginner has seat 0, and Medium the others."""

    def invitation(self) -> Words: ...

    def match(self) -> Match: ...

    def step(self, state: Round) -> tuple[str, Move | None]:
        """What to say here, and the move to point at."""

    def conclusion(self) -> str: ...


def script_for(game: str) -> Script:
    """The script of one of the `GUIDED_GAMES`. Each is imported only when it is offered."""
    if game == FIVES.name:
        from dominoes.controller.learn.fives_script import FivesScript

        return FivesScript()
    if game == TRAIN.name:
        from dominoes.controller.train.guided_round import TrainScript

        return TrainScript()
    from dominoes.controller.learn.draw_script import DrawScript

    return DrawScript()


class Guide(QObject):
    """Offers and runs guided rounds. They are never stored, so the real match stays current."""

    lessons_wanted = Signal()
    match_wanted = Signal()  # The guided round is over, and the table was empty before it.

    _script: Script

    def __init__(
        self,
        flow: MatchFlow,
        presenter: Presenter,
        store: MatchStore,
        preferences: Preferences,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._flow, self._presenter = flow, presenter
        self._store, self._preferences = store, preferences
        self._waiting: SeatedMatch | None = None
        self._slot = ""
        flow.changed.connect(self._follow)

    def offer(self, script: Script) -> None:
        """Ask on the table whether to start it. The question goes if the player just plays."""
        slot = self._flow.seated.slot if self._flow.seated else ""
        self._presenter.ask(
            script.invitation(),
            translate("Guide", "Show me how"),
            translate("Guide", "No, thanks"),
            lambda accepted: self.begin(script) if accepted else None,
            lambda seated: seated.slot == slot and not seated.is_begun,
        )

    def greet(self) -> None:
        """Offer the rules of Draw. This is for the first start alone."""
        if self._flow.seated and self._flow.seated.match.rules.name == DRAW.name:
            self.offer(script_for(DRAW.name))

    def begin(self, script: Script) -> None:
        shown = self._presenter.source.view
        if shown and shown.has_friends and not shown.is_finished:
            post(self, Notice("information", self.tr("Finish the match with your friends first.")))
            return
        if not self._is_guided(self._flow.seated):
            self._waiting = self._flow.seated
        match = script.match()
        guided = SeatedMatch(match, against(Level.MEDIUM, match.rules.seats), is_saved=False)
        self._script, self._slot, self._presenter.guide = script, guided.slot, self._teach
        self._flow.open(guided)
        self._presenter.ask("", "", "", self._leave, self._is_guided)

    def _is_guided(self, seated: SeatedMatch | None) -> bool:
        return seated is not None and seated.slot == self._slot

    def _follow(self, seated: SeatedMatch | None) -> None:
        if seated is None:
            return
        game, guides = seated.match.rules.name, self._preferences.settings.guides
        if self._is_guided(seated):
            finished = guides.get(game) or seated.match.round.outcome is not None
            self._preferences.change("guides", guides | {game: finished})
        elif game in GUIDED_GAMES - {DRAW.name, *guides} and _is_fresh(seated):
            self._preferences.change("guides", guides | {game: False})
            self.offer(script_for(game))

    def _leave(self, to_play: bool) -> None:
        self._presenter.guide = None
        if self._waiting:
            self._flow.open(self._store.seen.marked(self._waiting))
        else:
            self.match_wanted.emit()
        if not to_play:
            self.lessons_wanted.emit()

    def _teach(self, seated: SeatedMatch, snapshot: Snapshot) -> Snapshot:
        if not self._is_guided(seated):
            return snapshot
        snapshot = replace(snapshot, subtitle=self.tr("Guided round"))
        if snapshot.summary:
            return replace(
                snapshot, summary=self._conclusion(seated, snapshot.summary), question=None
            )
        text, move = self._script.step(seated.match.round)
        leave = (Offer.ACCEPT, self.tr("Leave the guide"))
        return replace(snapshot, hint=move, prompt="", question=Question(text, (leave,)))

    def _conclusion(self, guided: SeatedMatch, summary: SummaryCard) -> SummaryCard:
        detail, waiting = self._script.conclusion(), self._waiting
        game = guided.match.rules.name
        is_new = waiting and waiting.match.rules.name == game and not waiting.is_begun
        play = self.tr("Play a match") if is_new else self.tr("Back to my match")
        offers = (Offer.ACCEPT, play), (Offer.DECLINE, self.tr("Lessons"))
        return replace(summary, detail=detail, offers=offers, spoken=f"{summary.spoken} {detail}")


def _is_fresh(seated: SeatedMatch) -> bool:
    return seated.origin is Origin.DEALT and len(seated.people) == 1 and not seated.is_begun
