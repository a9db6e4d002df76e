"""Put the player back before a fault to play on, and say how the new move compares."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.move_words import move_chance_text
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.notices import post, withdraw
from dominoes.controller.words.names import Names
from dominoes.model.coach.exceptions import credit_for
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import joined, move_name
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.review import Place
from dominoes.viewdata.snapshot import Notice

_TOPIC = "try-again"


@dataclass(frozen=True)
class _Fault:
    reviewed: SeatedMatch
    place: Place
    position: Match
    decision: Decision


class FaultPractice(QObject):
    review_wanted = Signal(SeatedMatch, int, Place)  # The fault's match, seat and place.

    def __init__(self, flow: MatchFlow, parent: QObject) -> None:
        super().__init__(parent)
        self._flow = flow
        self._fault: _Fault | None = None
        self._slot = ""
        self._unanswered = False
        self._notice: Notice | None = None
        self._is_away = False
        flow.changed.connect(self._follow)

    def set_away(self, is_away: bool) -> None:
        """Hold the notice back while a page covers the table that it speaks of."""
        self._is_away = is_away
        self._show(self._notice)

    def begin(self, seated: SeatedMatch, place: Place, decision: Decision) -> None:
        position = seated.match.rewound(place.round_number, len(decision.view.public.turns))
        self._pose(_Fault(seated, place, position, decision))

    def _pose(self, fault: _Fault) -> None:
        self._fault = None
        self._flow.practise(fault.reviewed, fault.position)
        self._flow.mark_hinted()  # The review has given this answer.
        assert self._flow.seated is not None
        self._fault, self._slot = fault, self._flow.seated.slot
        self._set_task(fault)

    def _set_task(self, fault: _Fault) -> None:
        self._unanswered = True
        text = translate("FaultPractice", "Practice: play on with a better move than {move}.")
        view, played = fault.decision.view, fault.decision.played
        move = move_name(view.public, played).naming(Names(fault.reviewed, view.seat).of)
        self._say(fault, text.fill(move=move))

    def _follow(self, seated: SeatedMatch | None) -> None:
        fault = self._fault
        if fault is None:
            return
        if seated is None or seated.slot != self._slot:
            self._fault = None
            self._show(None)
        elif seated.match == fault.position:
            if not self._unanswered:  # Undo leads back here too.
                self._set_task(fault)
        elif self._unanswered:
            self._unanswered = False
            for move in fault.decision.view.legal_moves:
                if fault.position.play(move) == seated.match:
                    self._answer(fault, move)
        elif seated.match.before_last_decision(*seated.people) != fault.position:
            self._show(None)  # The verdict was about an earlier move.

    def _answer(self, fault: _Fault, move: Move) -> None:
        decision = fault.decision
        if move is Action.DRAW and decision.draw_set_aside:
            self._say(fault, translate("FaultPractice", "Drawing by choice is right too."))
            return
        if decision.grade_of(move) is Grade.BEST:
            text = translate(
                "FaultPractice", "That is the best move. It raises your chance from {old} to {new}."
            )
        elif decision.is_as_good(move):
            text = translate("FaultPractice", "That is about as good as the best move.")
        elif decision.is_right(move):
            text = translate("FaultPractice", "That is too close to call against the best move.")
        elif decision.loss_of(move) == decision.loss:
            text = translate(
                "FaultPractice", "That comes to the same as before: {new} to win, against {best}."
            )
        else:
            text = translate(
                "FaultPractice", "That leaves you {new} to win, and the best move {best}."
            )
        moves = move, decision.played, decision.best
        new, old, best = (move_chance_text(decision, one) for one in moves)
        text = text.fill(new=new, old=old, best=best)
        if not decision.is_right(move) and (credit := credit_for(decision, move)):
            text = joined(credit, text)
        self._say(fault, text, offer_retry=not decision.is_right(move))

    def _say(self, fault: _Fault, text: Phrase, *, offer_retry: bool = False) -> None:
        review = partial(
            self.review_wanted.emit, fault.reviewed, fault.decision.view.seat, fault.place
        )
        retry = translate("FaultPractice", "Try again"), partial(self._pose, fault)
        back = translate("FaultPractice", "Back to the review"), review
        self._show(Notice(_TOPIC, text, remedy=retry if offer_retry else back, lasting=True))

    def _show(self, notice: Notice | None) -> None:
        self._notice = notice
        if notice and not self._is_away:
            post(self, notice)
        else:
            withdraw(self, _TOPIC)
