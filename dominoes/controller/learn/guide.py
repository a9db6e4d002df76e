"""A guided round: a game's first, on the real table, with a sentence at every turn."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import with_opponents_at
from dominoes.controller.notices import post
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import translated
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.players import Person, against, seats_of_people
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice, Offer, Question, Snapshot, SummaryCard

if TYPE_CHECKING:
    from dominoes.model.learn.guides.script import Script

GUIDED_GAMES = {DRAW.name, FIVES.name, PARTNERS.name, TRAIN.name}


def script_for(game: str) -> "Script":
    """The script of one of the `GUIDED_GAMES`. Each is imported only when it is offered."""
    match game:
        case FIVES.name:
            from dominoes.model.learn.guides.fives import SCRIPT
        case PARTNERS.name:
            from dominoes.model.learn.guides.partners import SCRIPT
        case TRAIN.name:
            from dominoes.model.learn.guides.train import SCRIPT
        case _:
            from dominoes.model.learn.guides.draw import SCRIPT
    return SCRIPT


class Guide(QObject):
    """Offers and runs guided rounds. They are never stored, so the real match stays current."""

    lessons_wanted = Signal()
    match_wanted = Signal()  # The guided round is over, and the table was empty before it.
    play_wanted = Signal(MatchSetup)

    _script: "Script"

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
        self._waiting: SeatedMatch | None = None  # The match that made way for the guided round.
        self._slot = ""  # The guided round's.
        presenter.guide = self._teach
        flow.changed.connect(self._follow)

    def offer(self, script: "Script") -> None:
        """Ask on the table whether to start it. The question goes if the player just plays."""
        slot = self._flow.seated.slot if self._flow.seated else ""
        self._presenter.ask(
            script.invitation,
            translate("Guide", "Show me how"),
            translate("Guide", "No, thanks"),
            lambda accepted: self.begin(script) if accepted else None,
            lambda seated: seated.slot == slot and not seated.is_begun,
        )

    def greet(self) -> None:
        """Offer the rules of Draw. This is for the first start alone."""
        if self._flow.seated and self._flow.seated.match.rules.name == DRAW.name:
            self.offer(script_for(DRAW.name))

    def begin(self, script: "Script") -> None:
        if not self._may_leave_match():
            return
        if not self.is_running:
            self._waiting = self._flow.seated
        match = script.match()
        guided = SeatedMatch(match, against(Level.MEDIUM, match.rules.seats), is_saved=False)
        self._script, self._slot = script, guided.slot
        self._flow.open(guided)

    @property
    def is_running(self) -> bool:
        return self._is_guided(self._flow.seated)

    def hint(self) -> None:
        """Answer Hint in a guided round."""
        if (seated := self._flow.seated) and self._flow.abilities.hint:
            self._presenter.show_hint(self._script.hint(seated.match.round.view(seated.owner)))

    def leave(self) -> None:
        """Go back to the match that made way. If it was not begun, the last card leads to Learn."""
        is_over = self._flow.seated is not None and self._flow.seated.match.round.outcome
        if not self._bring_back_match():
            self.match_wanted.emit()
        if is_over and not self._has_match_waiting:
            self.lessons_wanted.emit()

    def play_on(self) -> None:
        """Follow the guided round with a match of its game."""
        self._bring_back_match()  # So that it is put away as any match is.
        self._start(self._script.rules.name, self._script.next_level, self._waiting)

    def play(self, game: str) -> None:
        """Have a match of that game on the table: the one that is there, or else a new one."""
        seated = self._flow.seated
        is_open = seated and seated.is_saved and not seated.is_finished
        is_there = seated and is_open and seated.match.rules.name == game
        if not is_there and self._may_leave_match():
            self._start(game)

    def _may_leave_match(self) -> bool:
        shown = self._presenter.source.view
        if is_busy := bool(shown and shown.has_friends and not shown.is_finished):
            post(self, Notice("information", self.tr("Finish the match with your friends first.")))
        return not is_busy

    def _is_guided(self, seated: SeatedMatch | None) -> bool:
        return seated is not None and seated.slot == self._slot

    def _follow(self, seated: SeatedMatch | None) -> None:
        if seated is None:
            return
        game, guides = seated.match.rules.name, self._preferences.settings.guides
        if self._is_guided(seated):
            finished = guides.get(game) or seated.match.round.outcome is not None
            self._preferences.change("guides", guides | {game: finished})
        elif game in GUIDED_GAMES - {DRAW.name, *guides}:
            if _is_fresh(seated) or (seated.is_shared and seated.is_begun):
                self._preferences.change("guides", guides | {game: False})
            if _is_fresh(seated):
                self.offer(script_for(game))

    def _bring_back_match(self) -> bool:
        """Put the match that made way on the table. Returns whether there was one."""
        if self._waiting:
            self._flow.open(self._store.seen.marked(self._waiting))
        return self._waiting is not None

    @property
    def _has_match_waiting(self) -> bool:
        """Whether the match that made way is one to go back to, and not just a fresh deal."""
        waiting = self._waiting
        return bool(waiting and not waiting.is_finished and not _is_spare(waiting))

    def _start(
        self, game: str, level: Level | None = None, waiting: SeatedMatch | None = None
    ) -> None:
        """Ask for a match of the game, and let New deal more of the same."""
        self._preferences.change("rules", game)
        settings = self._preferences.settings
        if waiting and waiting.match.rules.name == game and _is_spare(waiting):
            setup = waiting.setup
        elif len(seats_of_people((setup := settings.setup()).players)) > 1:
            alone = [Person(), *[None] * (setup.rules.seats - 1)]
            setup = setup._replace(players=settings.fill_seats(setup.rules, alone))
        if level:
            self._preferences.change("level", level)
            setup = setup._replace(players=with_opponents_at(level, setup))
        self.play_wanted.emit(setup)

    def _teach(self, seated: SeatedMatch, snapshot: Snapshot) -> Snapshot:
        if not self._is_guided(seated):
            return snapshot
        snapshot = replace(snapshot, subtitle=self.tr("Guided round"))
        if snapshot.summary:
            return replace(snapshot, summary=self._conclusion(snapshot.summary), question=None)
        if snapshot.question:  # Such as whether to lift the draw limit.
            return snapshot
        step = self._script.step(seated.match.round)
        text = translated(step.text.naming(Names(seated, seated.owner).of))
        if snapshot.hint is None:
            counts = snapshot.counts_unseen or step.counts_unseen
            snapshot = replace(
                snapshot, hint=step.move, lit=step.lit, counts_unseen=counts, prompt=""
            )
        elif step.move is None:  # The hint has answered what the step asked.
            text = self.tr("The hint lights a good move. Follow it, or play as you like.")
        question = Question(text, ((Offer.LEAVE_GUIDE, self.tr("Leave the guide")),), step.tool)
        return replace(snapshot, question=question)

    def _conclusion(self, summary: SummaryCard) -> SummaryCard:
        script, detail = self._script, translated(self._script.conclusion)
        play = self.tr("Play {game}").format(game=translated(script.rules.label))
        if level := script.next_level:
            play = self.tr("Play against {level}").format(level=translated(level.label))
        other = self.tr("Back to my match") if self._has_match_waiting else self.tr("Lessons")
        offers = (Offer.PLAY_GAME, play), (Offer.LEAVE_GUIDE, other)
        return replace(summary, detail=detail, offers=offers, spoken=f"{summary.spoken} {detail}")


def _is_fresh(seated: SeatedMatch) -> bool:
    return seated.origin is Origin.DEALT and len(seated.people) == 1 and not seated.is_begun


def _is_spare(seated: SeatedMatch) -> bool:
    """Whether any other deal would do as well."""
    return _is_fresh(seated) and not seated.daily
