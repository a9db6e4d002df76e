"""The computer's thinking, with every tile face up: in a finished round, or with your tiles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

from PySide6.QtCore import QCoreApplication, QObject

from dominoes.controller.coach.moments import Moment, MomentKind
from dominoes.controller.coach.move_by_move import MoveByMoveController
from dominoes.controller.coach.move_words import MoveWords, named, paragraph
from dominoes.controller.coach.review import Review
from dominoes.controller.coach.thinking_words import ThinkingWords
from dominoes.model.coach.review import Step, steps_in_round
from dominoes.model.coach.thinking import thinking_of
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Play
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.review import MoveDetail, MoveRow, Place
from dominoes.viewdata.snapshot import Snapshot

translate = QCoreApplication.translate  # `tr` would take a subclass's name as its context.


class ThinkingController(MoveByMoveController):
    """Steps through the choices of the review's computer seats.

    It opens on the choice nearest to `near`, or else on the last.
    """

    def __init__(
        self, seated: SeatedMatch, review: Review, parent: QObject, near: Place | None = None
    ) -> None:
        super().__init__(seated, review, parent)
        self.face_up = True
        self._choices = [
            moment.place
            for number in review.numbers
            for moment in self.moments.of_round(number)
            if moment.decider is not None and self._grades(moment.decider)
            if len(set(moment.step.state.view(moment.decider).distinct_moves.values())) > 1
        ]
        self.place = self._choices[-1] if self._choices else self.place
        if near and self._choices:
            self.place = min(self._choices, key=lambda place: abs(place.moment - near.moment))

    @property
    def title(self) -> str:
        first, *others = self.review.computers
        if others:
            text = translate("ThinkingController", "The Computer’s Thinking in Round {number}")
        else:
            text = translate("ThinkingController", "{name}’s Thinking in Round {number}")
        return text.format(name=self._names.of(first), number=self.place.round_number)

    @property
    def _words(self) -> ThinkingWords:
        return ThinkingWords(self._names)

    @property
    def _move_words(self) -> MoveWords:
        return MoveWords(self._names, self._words.reader)

    def deal(self) -> MoveDetail | None:
        return self._words.deal(self.place.round_number)

    def _grades(self, seat: int | None) -> bool:
        return seat in self.review.computers

    def _stops(self) -> Sequence[Place]:
        return self._choices

    def _row(self, moment: Moment) -> MoveRow:
        headline, decision = self._move_words.headline(moment, face_up=True), self._decision(moment)
        return MoveRow(
            headline, moment.kind is MomentKind.MOVE, decision.grade if decision else None
        )

    def _detail(self) -> MoveDetail:
        moment = self.moment
        headline, decision = self._move_words.headline(moment, face_up=True), self._decision(moment)
        if decision is None:
            return MoveDetail(headline, self._no_choice(moment))
        view, level = decision.view, self.seated.level_at(decision.view.seat)
        assert level is not None
        thinking = self.lookups.get(moment.place, partial(thinking_of, level, decision))
        detail = self._words.choice(headline, moment.step.state, decision, level, thinking)
        line = detail.line if view.seat == self.review.subject else ()  # It would turn the table.
        return replace(detail, lit=self._lit or decision.played, line=line)

    def _no_choice(self, moment: Moment) -> str:
        if not self._grades(moment.mover):
            return (
                ""
                if self._choices
                else translate("ThinkingController", "The computer had no choice in this round.")
            )
        if moment.place in self._choices and self.review.of(moment.step) is None:
            return translate("ThinkingController", "Not analysed yet.")
        return translate("ThinkingController", "There was nothing to choose.")

    def _with_choice(self, snapshot: Snapshot, detail: MoveDetail) -> Snapshot:
        public, lit = self.moment.step.state.public, detail.lit or self.moment.step.move
        decision = self.decision
        assert lit is not None
        return replace(
            snapshot,
            news=f"{detail.headline}.",
            prompt=translate("ThinkingController", "Shown: {move}").format(
                move=named(public, lit, self._names, self._words.reader)
            ),
            hint=lit,
            hint_is_fault=decision is not None and decision.grade_of(lit).is_fault,
            marked=(self._names.seats.index(public.mover), lit.tile)
            if isinstance(lit, Play)
            else None,
        )


class ExpertMatchController(ThinkingController):
    """Expert's match on the player's deals. It opens where he first went another way."""

    def __init__(self, experts: SeatedMatch, own: Match, review: Review, parent: QObject) -> None:
        super().__init__(experts, review, parent)
        moves = zip(self.moments.of_round(1)[1:], pairwise(steps_in_round(own, 1)), strict=False)
        differences = (
            (his.place, yours)
            for his, (yours, after) in moves
            if _outline(his.after) != _outline(after)
        )
        self._first_difference = next(
            (each for each in islice(differences, 1) if each[0] in self._choices), None
        )
        self.place = (
            self._first_difference[0] if self._first_difference else [*self._choices, self.place][0]
        )

    @property
    def title(self) -> str:
        return translate("ThinkingController", "Expert with Your Tiles")

    def deal(self) -> None:
        return None

    def _detail(self) -> MoveDetail:
        detail = super()._detail()
        if not self._first_difference or self._first_difference[0] != self.place:
            return detail
        yours = self._first_difference[1]
        assert yours.move is not None
        text = translate("ThinkingController", "Here you chose {move}.")
        text = text.format(move=named(yours.state.public, yours.move, self._names))
        return replace(detail, text=paragraph(text, detail.text))


def _outline(step: Step) -> object:
    """What tells two tables apart. It is the same for a line and its mirror image."""
    table = step.state.public.table
    return table.tiles, sorted(table.open_ends.values())
