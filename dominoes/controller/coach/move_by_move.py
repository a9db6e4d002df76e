"""Steps through a match move by move, for a review or for the computer's thinking."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.moments import Moment, MomentKind, Moments
from dominoes.controller.coach.review import Review
from dominoes.controller.coach.workers import CachingWorker, ReviewWorker
from dominoes.controller.table.play_out import PlayOut
from dominoes.controller.table.snapshots import Aids, Snapshots
from dominoes.controller.words.names import Names
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import Step
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.review import MoveDetail, MoveRow, Place, RoundRows
from dominoes.viewdata.snapshot import Snapshot


class MoveByMoveController(QObject):
    """Holds the place in the match while its review is worked out. A subclass words each moment."""

    listed = Signal(RoundRows)
    moved = Signal(Place, Snapshot, MoveDetail)
    progressed = Signal(int, int, bool)  # Done, in all, and whether it is running.
    can_skip_changed = Signal(bool)
    failed = Signal(str)
    closed = Signal()

    def __init__(self, seated: SeatedMatch, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.seated = seated
        self.moments = Moments(seated.match, review.numbers)
        self.place = self.moments.first
        self.face_up = False
        self.worker = ReviewWorker(review, self)
        self.worker.advanced.connect(self._take_results)
        self.worker.failed.connect(self.failed)
        self.lookups = CachingWorker(self)
        self.lookups.found.connect(self._present)
        self.lookups.failed.connect(self.failed)
        self._play_out = PlayOut(self)
        self._play_out.stepped.connect(self._present)
        self._is_closed = False
        self._size = review.size
        self._lit: Move | None = None
        self._listed: tuple[object, ...] = ()
        self._snapshots = Snapshots(self)
        self._snapshots.aids = Aids(sort_hand=True)

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def review(self) -> Review:
        return self.worker.review

    @property
    def moment(self) -> Moment:
        return self.moments.at(self.place)

    @property
    def decision(self) -> Decision | None:
        return self._decision(self.moment)

    @property
    def _names(self) -> Names:
        return Names(self.seated, self.review.subject)

    def publish(self) -> None:
        """Signal everything afresh, for a new page."""
        self._listed = ()
        self._take_results()

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        self.worker.abandon()
        self.lookups.abandon()
        self._play_out.stop()
        self.closed.emit()
        self.deleteLater()

    def go_to(self, place: Place) -> None:
        self._play_out.stop()
        self.place, self._lit = place, None
        self._present()

    def step(self, direction: int) -> None:
        self.go_to(self.moments.beside(self.place, direction))

    def jump(self, direction: int) -> None:
        self.go_to(self.moments.last if direction > 0 else self.moments.first)

    def skip(self, direction: int) -> None:
        """Go to the next or the previous stop, round the ends of the match."""
        if places := self._stops():
            after, before = bisect_right(places, self.place), bisect_left(places, self.place) - 1
            self._skip_to(places[(after if direction > 0 else before) % len(places)])

    def choose(self, move: Move) -> None:
        """Light one of the options on the table."""
        if option := self._option_for(move):
            self._play_out.stop()
            self._lit = option
            self._present()

    def play_line(self) -> None:
        """Play out the likely next moves, or take them back.

        Their tiles are guesses, so the real ones stay hidden.
        """
        if self._play_out.shown:
            self._play_out.stop()
            self._present()
            return
        faced, detail = self._view_at(self.moment.step, face_up=False), self._detail()
        *imagined, last = self._snapshots.imagined(faced, detail.line)
        imagined.append(replace(last, prompt=detail.conclusion or last.prompt))
        self._play_out.start([replace(each, arranges=False) for each in imagined], lingers=True)

    def snapshot(self) -> Snapshot:
        return self._snapshot(self._detail())

    def _grades(self, seat: int | None) -> bool:
        raise NotImplementedError

    def _stops(self) -> Sequence[Place]:
        """The moves that `skip` visits, in order."""
        raise NotImplementedError

    def _row(self, moment: Moment) -> MoveRow:
        raise NotImplementedError

    def _detail(self) -> MoveDetail:
        raise NotImplementedError

    def _with_choice(self, snapshot: Snapshot, detail: MoveDetail) -> Snapshot:
        raise NotImplementedError

    def _skip_to(self, place: Place) -> None:
        self.go_to(place)

    def _decision(self, moment: Moment) -> Decision | None:
        """The moment's decision, if it has been graded and had different options."""
        reviewed_step = self.review.of(moment.step) if self._grades(moment.decider) else None
        decision = reviewed_step.decision if reviewed_step else None
        return decision if decision and len(decision.options) > 1 else None

    def _option_for(self, move: Move) -> Move | None:
        """The listed option that comes to the same as the move, if there is one."""
        if decision := self.decision:
            alike = decision.view.distinct_moves
            return next(
                (o.move for o in decision.options if alike[o.move] == alike.get(move)), None
            )
        return None

    def _take_results(self) -> None:
        if self._listed != self._listing():
            self._present()
        self.progressed.emit(len(self.review.reviewed_steps), self._size, self.worker.running)
        self.can_skip_changed.emit(bool(self._stops()))

    def _listing(self) -> tuple[object, ...]:
        """All that the list of moves depends on."""
        number = self.place.round_number
        return self.review, number, self.review.done_in(number), self.face_up

    def _present(self) -> None:
        number, detail = self.place.round_number, self._detail()
        if self._listed != self._listing():
            self._listed = self._listing()
            rows = tuple(map(self._row, self.moments.of_round(number)))
            self.listed.emit(RoundRows(number, self.moments.numbers, rows))
        imagined = self._play_out.shown
        detail = replace(detail, shows_line=imagined is not None)
        self.moved.emit(self.place, imagined or self._snapshot(detail), detail)

    def _snapshot(self, detail: MoveDetail) -> Snapshot:
        """The table before a graded move, or after any other."""
        moment = self.moment
        if self._grades(moment.decider):
            return self._with_choice(replace(self._table_at(moment.step), lit=detail.tiles), detail)
        snapshot = self._table_at(moment.after)
        if moment.kind is MomentKind.RESULT and snapshot.summary:
            return replace(snapshot, summary=replace(snapshot.summary, offers=()))
        return replace(snapshot, summary=None)

    def _table_at(self, step: Step) -> Snapshot:
        snapshot = self._snapshots.of(self._view_at(step, face_up=self.face_up))
        return replace(snapshot, choices=(), prompt="", goal="", can_hide=False, arranges=False)

    def _view_at(self, step: Step, *, face_up: bool) -> SeatedView:
        match = self.seated.match
        position = replace(match, rounds=(*match.rounds[: step.round_number - 1], step.state))
        # The record holds only the last arrangement of the hand, which belongs to a later turn.
        seated = replace(self.seated, match=position, is_saved=False, hand_order=(), chains=())
        return SeatedView.of(seated, self.review.subject, face_up=face_up)
