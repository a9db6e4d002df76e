"""Turns the source's view into snapshots for the table, and passes the player's intents back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from dominoes.controller.history.share import share_text
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.table.play_out import PlayOut
from dominoes.controller.table.snapshots import Aids, Snapshots
from dominoes.controller.table.source import TableSource
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import translated
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import in_order
from dominoes.viewdata.history import DailyCard
from dominoes.viewdata.snapshot import (
    EMPTY_TABLE,
    Abilities,
    Arrangement,
    DailyResult,
    Offer,
    Question,
    Snapshot,
    SummaryCard,
)

if TYPE_CHECKING:
    from dominoes.model.coach.hints import Hint

Guide = Callable[[SeatedMatch, Snapshot], Snapshot]
Words = Phrase | str  # A phrase follows a change of language.
NextStep = tuple[Words, Callable[[], None]]  # A button's label, and what it does.


@dataclass(frozen=True)
class _OpenQuestion:
    words: tuple[Words, Words, Words]
    answered: Callable[[bool], None]
    stands: Callable[[SeatedMatch], bool]

    @property
    def question(self) -> Question:
        text, yes, no = map(translated, self.words)
        return Question(text, ((Offer.ACCEPT, yes), (Offer.DECLINE, no)))


class _Hint(NamedTuple):
    position: tuple[str, MatchView]  # The match's slot, and the position that the hint is for.
    found: "Hint"


@dataclass
class _CardExtras:
    """What the coach and the daily game add to the card of one finished match."""

    slot: str = ""
    verdict: Words = ""
    step: NextStep | None = None
    scorecard: Scorecard | None = None  # Of the review that was made since the match was opened.
    daily: DailyCard | None = None


class Presenter(QObject):
    """Shows its `source`, with the hint, the question and the verdict that others have added.

    Those belong to the flow's match, and are never shown on a friend's.
    """

    snapshot_ready = Signal(Snapshot)
    abilities_changed = Signal(Abilities)
    remarked = Signal(str)
    refused = Signal(str)
    copied = Signal(str, str)  # Text for the clipboard, and words to confirm it.

    def __init__(self, flow: MatchFlow, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.guide: Guide | None = None  # May reword each snapshot, to teach.
        self.source: TableSource = flow
        self.play_out = PlayOut(self)
        self._flow = flow
        self._snapshots = Snapshots(self)
        self._hint: _Hint | None = None
        self._extras = _CardExtras()
        self._question: _OpenQuestion | None = None
        self.play_out.stepped.connect(self.present)
        flow.view_changed.connect(self._show_real_position)
        flow.view_changed.connect(self._return_to_flow)
        flow.refused.connect(self.refused)
        flow.draw_limit_met.connect(self._offer_unlimited_draws)

    def set_source(self, source: TableSource) -> None:
        """Show a match that a friend hosts, until the flow next holds one."""
        self.source.view_changed.disconnect(self._show_real_position)
        self.source.refused.disconnect(self.refused)
        self.source = source
        source.view_changed.connect(self._show_real_position)
        source.refused.connect(self.refused)
        self._show_real_position()

    def show_hint(self, found: "Hint") -> None:
        """Light a move, and say why, while the position lasts."""
        if view := self._flow.view:
            self._hint = _Hint((view.slot, view.match), found)
            self.remarked.emit("")
            self._show_real_position()

    def show_plan(self, words: str) -> None:
        """Say what was planned, in place of any hint."""
        self._hint = None
        self._show_real_position()
        self.remarked.emit(words)

    def show_line(self) -> None:
        """Play out what may follow the hint's move, or take it back if it is on the table."""
        if not self._end_play_out() and self._hint and (view := self._flow.view):
            line = self._hint.found.reason.line
            self.play_out.start(self._snapshots.imagined(view, line), lingers=True)

    def show_verdict(self, text: Words, step: NextStep | None = None) -> None:
        """Add the coach's verdict to the card of the finished match."""
        extras = self._current_extras()
        extras.verdict, extras.step = text, step
        self.present()

    def show_daily(self, card: DailyCard) -> None:
        """Add the streak and the next game's time to the card of the finished daily game."""
        self._current_extras().daily = card
        self.present()

    def note_review(self, scorecard: Scorecard) -> None:
        """Use the review of the finished match in the result to share."""
        self._current_extras().scorecard = scorecard

    def ask(
        self,
        text: Words,
        yes: Words,
        no: Words,
        answered: Callable[[bool], None],
        stands: Callable[[SeatedMatch], bool],
    ) -> None:
        """Put a question on the table, until it is answered or no longer stands."""
        self._question = _OpenQuestion((text, yes, no), answered, stands)
        self.present()

    def answer(self, accepted: bool) -> None:
        question, self._question = self._question, None
        self.present()
        if question:
            question.answered(accepted)

    def play(self, move: Move) -> None:
        if not self._end_play_out():
            self.source.play(move)

    def hurry(self) -> None:
        if not self._end_play_out():
            self.source.hurry()

    def take_next_step(self) -> None:
        if step := self._extras.step:
            step[1]()

    def arrange_hand(self, arrangement: Arrangement) -> None:
        if self._end_play_out():
            return
        unsorted = arrangement.order != in_order(arrangement.order)
        if (
            self._snapshots.aids.sort_hand
            and unsorted
            and arrangement.chain == self.snapshot().chain
        ):
            self.remarked.emit(self.tr("Your hand is kept in order: see Settings."))
        else:
            self.source.arrange_hand(arrangement)

    def copy_seed(self) -> None:
        if (view := self.source.view) and (seed := view.seed):
            self.copied.emit(seed, self.tr("Copied the seed {seed}.").format(seed=seed))

    def copy_result(self) -> None:
        if self._flow.seated:
            confirmation = self.tr("Copied your result. It gives away no tiles.")
            self.copied.emit(self._shared_result(), confirmation)

    def use_aids(self, aids: Aids) -> None:
        if aids != self._snapshots.aids:
            self._snapshots.aids = aids
            self.present()

    def snapshot(self) -> Snapshot:
        snapshot, seated = self._unguided(), self._flow.seated
        return self.guide(seated, snapshot) if self.guide and seated else snapshot

    def _unguided(self) -> Snapshot:
        if (view := self.source.view) is None:
            return EMPTY_TABLE
        snapshot, seated = self.play_out.shown or self._snapshots.of(view), self._flow.seated
        if seated is None or self.source is not self._flow:
            return snapshot
        if snapshot.summary and view.is_finished:
            snapshot = replace(snapshot, summary=self._with_extras(snapshot.summary))
        if self._hint and self._hint.position == (view.slot, view.match):
            snapshot = self._with_hint(snapshot, view, self._hint.found)
        return replace(snapshot, question=self._question.question) if self._question else snapshot

    def _with_hint(self, snapshot: Snapshot, view: SeatedView, found: "Hint") -> Snapshot:
        move, seat_view = found.move, view.match.seat_view
        if found.reason.line and (snapshot.choices or snapshot.imagined):
            text, label = (
                self.tr("See what may follow. The tiles will go back."),
                self.tr("Show me"),
            )
            if snapshot.imagined:
                label = self.tr("Take them back", "the imagined tiles")
            if self.play_out.is_at_end and found.conclusion:
                text = translated(found.conclusion.naming(Names(view, view.viewer).of))
            snapshot = replace(snapshot, question=Question(text, ((Offer.SHOW_ME, label),)))
        if not (seat_view and snapshot.choices):
            return snapshot
        return replace(
            snapshot,
            hint=move if move in snapshot.choices else seat_view.distinct_moves[move],
            lit=found.reason.tiles,
            counts_unseen=snapshot.counts_unseen or found.reason.counts_unseen,
            news=translated(found.phrase.naming(Names(view, view.viewer).of)),
            prompt="",
        )

    def present(self) -> None:
        seated = self._flow.seated
        if self._question and not (seated and self._question.stands(seated)):
            self._question = None
        snapshot, allowed = self.snapshot(), self.source.abilities
        self.snapshot_ready.emit(snapshot)
        self.abilities_changed.emit(
            replace(
                allowed,
                hint=allowed.hint and bool(snapshot.choices),
                pass_move=snapshot.pass_move,
                hide=snapshot.can_hide,
            )
        )

    def _return_to_flow(self) -> None:
        if self._flow.seated and self.source is not self._flow:
            self.set_source(self._flow)

    def _show_real_position(self) -> None:
        self.play_out.stop()
        self.present()

    def _end_play_out(self) -> bool:
        """Take any imagined tiles off the table, and return whether there were some."""
        shown = self.play_out.shown is not None
        if shown:
            self._show_real_position()
        return shown

    def _current_extras(self) -> _CardExtras:
        slot = self._flow.seated.slot if self._flow.seated else ""
        if self._extras.slot != slot:
            self._extras = _CardExtras(slot)
        return self._extras

    def _with_extras(self, card: SummaryCard) -> SummaryCard:
        extras = self._current_extras()
        step = translated(extras.step[0]) if extras.step else ""
        card = replace(card, verdict=translated(extras.verdict), next_step=step)
        if not (day := extras.daily):
            return card
        label = self.tr("Day streak", "under the number of days in a row")
        daily = DailyResult(day.streak, label, self._shared_result(), day.next_game)
        return replace(card, rows=card.rows[-1:], daily=daily)

    def _shared_result(self) -> str:
        seated = self._flow.seated
        assert seated is not None
        scorecard = self._current_extras().scorecard or seated.scorecard
        return share_text(replace(seated, scorecard=scorecard))

    def _offer_unlimited_draws(self) -> None:
        assert self._flow.seated is not None
        match = self._flow.seated.match
        self.ask(
            translate(
                "Presenter",
                "You have no free draws left. Lift the limit for everyone for the rest of "
                "the match? It will count as played with help.",
            ),
            translate("Presenter", "Lift it and draw"),
            translate("Presenter", "Keep the limit"),
            lambda accepted: self._flow.lift_draw_limit() if accepted else None,
            lambda seated: seated.match is match,
        )
