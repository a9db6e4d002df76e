"""One review of a person's play: where they are in it, and what the page shows there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.moments import Moment, MomentKind, place_of
from dominoes.controller.coach.move_by_move import MoveByMoveController
from dominoes.controller.coach.move_words import MoveWords, cost_text
from dominoes.controller.coach.review import RecentReviews, ReviewResult
from dominoes.controller.coach.review_words import ReviewWords
from dominoes.controller.coach.summary_words import SummaryWords
from dominoes.controller.words.wording import game_name, translated
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.seated_match import SeatedMatch, day_of
from dominoes.viewdata.review import ChartPoint, MoveDetail, MoveRow, Place, ReviewSummary
from dominoes.viewdata.snapshot import Snapshot

_CHARTED_ROUNDS = 20  # More would be a blur, so a longer match is charted in parts.


class ReviewController(MoveByMoveController):
    summed_up = Signal(ReviewSummary)
    charted = Signal(tuple, Place)  # The ChartPoints, and where the review is.
    concluded = Signal()

    def __init__(
        self, seated: SeatedMatch, subject: int, reviews: RecentReviews, parent: QObject
    ) -> None:
        super().__init__(seated, reviews.of_person(seated, subject), parent)
        self._reviews = reviews
        self.experts_match: SeatedMatch | None = None  # On the same deals, for a daily game.
        self.player_has_navigated = False  # Until then, the review picks the move to show.
        self._tries: list[Move] | None = None  # None unless the answer is being kept back.
        self._found = self._chart_is_stale = False
        self._summed_up: tuple[ReviewResult | None, bool] | None = None
        if self.review.left_at:
            place, was_asking = self.review.left_at
            (self.ask_at if was_asking else self.go_to)(place)

    @property
    def title(self) -> str:
        match = self.seated.match
        return game_name(
            match.rules, match.target, self.seated.daily, copy_of=day_of(self.seated.id)
        )

    def publish(self) -> None:
        self._sum_up()
        super().publish()

    def close(self) -> None:
        if self.player_has_navigated:
            self.review.left_at = self.place, self._tries is not None
        super().close()

    def set_subject(self, seat: int) -> None:
        """Review the same match for another of its people."""
        self.worker.stop()
        self._play_out.stop()
        self.worker.review = self._reviews.of_person(self.seated, seat)
        self.place, self._lit, self._tries, self._summed_up = self.moments.first, None, None, None
        self.player_has_navigated = False
        self.worker.start()

    def show_experts_match(self, experts: SeatedMatch | None) -> None:
        self.experts_match = experts
        self._sum_up()

    def go_to(self, place: Place) -> None:
        self.player_has_navigated, self._tries, self._found = True, None, False
        super().go_to(place)

    def ask_at(self, place: Place) -> None:
        """At a fault, let the player try before telling.

        Not if there is only one other move, or if the habits picked the one played.
        """
        decision = self._decision(self.moments.at(place))
        is_fair = decision and len(decision.options) > 2 and not decision.is_exception
        asks = decision and is_fair and decision.grade.is_fault
        self.player_has_navigated, self._tries, self._found = True, [] if asks else None, False
        super().go_to(place)

    def show_answer(self) -> None:
        self.go_to(self.place)

    def choose(self, move: Move) -> None:
        decision, option = self.decision, self._option_for(move)
        if decision is None or option is None:
            return
        self._found = self._tries is not None and decision.is_right(option)
        self._tries = None if self._found or self._tries is None else [*self._tries, option]
        self.player_has_navigated = True
        super().choose(option)

    def turn_face_up(self, face_up: bool) -> None:
        self.face_up = face_up
        self._play_out.stop()
        self._present()

    @property
    def _move_words(self) -> MoveWords:
        return MoveWords(self._names, self.review.subject)

    @property
    def _review_words(self) -> ReviewWords:
        return ReviewWords(self.review, self._names, self.lookups)

    def _grades(self, seat: int | None) -> bool:
        return seat == self.review.subject

    def _stops(self) -> Sequence[Place]:
        result = self.review.result
        return result.faults if result else ()

    def _skip_to(self, place: Place) -> None:
        self.ask_at(place)

    def _take_results(self) -> None:
        review, before = self.review, self._summed_up
        self._summed_up = review.result, review.complete
        if before is None or before[0] is not review.result or before[1] != review.complete:
            self._chart_is_stale = True  # The chart grows a round at a time.
            self._sum_up()
            if review.complete:
                self.concluded.emit()
                if not self.player_has_navigated:
                    self._go_to_opening_move()
                    self.player_has_navigated = False
        super()._take_results()
        if self._chart_is_stale:
            self._chart()

    def _sum_up(self) -> None:
        self.summed_up.emit(SummaryWords(self.review, self._names).summary(self.experts_match))

    def _go_to_opening_move(self) -> None:
        if first := self.review.opening_move:
            self.ask_at(place_of(first.step))
        elif self.review.match.winner is not None:
            self.jump(1)

    def _present(self) -> None:
        super()._present()
        self._chart()

    def _chart(self) -> None:
        self._chart_is_stale = False
        self.charted.emit(tuple(self._chart_points()), self.place)

    def _chart_points(self) -> Iterator[ChartPoint]:
        review, match = self.review, self.seated.match
        start = (self.place.round_number - 1) // _CHARTED_ROUNDS * _CHARTED_ROUNDS
        for number in self.moments.numbers[start : start + _CHARTED_ROUNDS]:
            moves = len(match.rounds[number - 1].public.turns)
            for moment in range(self.moments.count(number)):
                after = review.at(number, min(moment, moves))
                faced = review.at(number, moment - 1) if moment else None
                own = faced.decision if faced else None
                yield ChartPoint(
                    Place(number, moment),
                    after.chance if after else None,
                    after.open_chance if after and self.face_up else None,
                    own.grade if own and own.grade.is_fault else None,
                )

    def _row(self, moment: Moment) -> MoveRow:
        headline = self._move_words.headline(moment, face_up=self.face_up)
        decision = self._decision(moment)
        if decision is None:
            return MoveRow(headline, moment.kind is MomentKind.MOVE)
        verdict = translated(decision.grade.label)
        if decision.is_exception:
            text = self.tr("It followed the habits, but cost {cost}")
            verdict = text.format(cost=cost_text(decision))
        elif decision.grade.is_fault:
            text = self.tr("{grade}: it gave away {cost}")
            verdict = text.format(grade=verdict, cost=cost_text(decision))
        return MoveRow(f"{headline}\n{verdict}", True, decision.grade)

    def _detail(self) -> MoveDetail:
        moment, words = self.moment, self._review_words
        headline = self._move_words.headline(moment, face_up=self.face_up)
        decision = self._decision(moment)
        if decision is None:
            by_computer = moment.mover is not None and moment.mover not in self.seated.people
            over = self.seated.match.rounds[moment.place.round_number - 1].public.is_over
            remark = words.remark(moment, face_up=self.face_up)
            return MoveDetail(headline, remark, can_show_thinking=by_computer and over)
        if self._tries is not None:
            return words.question(headline, moment, decision, self._tries)
        return words.answer(headline, moment, decision, self._lit, found=self._found)

    def _with_choice(self, snapshot: Snapshot, detail: MoveDetail) -> Snapshot:
        moment, played = self.moment, self.moment.step.move
        snapshot = replace(snapshot, news=f"{detail.headline}.")
        decision, lit = self._decision(moment), detail.lit
        if decision is None or lit is None:  # Nothing glows until it is known to deserve it.
            choices = (played,) if isinstance(played, Play) else ()
            return replace(snapshot, choices=choices)
        prompt = self._review_words.about_lit(decision, detail)
        if not self.player_has_navigated:  # The summary fills the panel, and hides the reason.
            prompt = ". ".join(filter(None, (prompt, detail.reason)))
        return replace(
            snapshot,
            prompt=prompt,
            choices=tuple(filter(self._option_for, decision.view.legal_moves)),
            hint=lit,
            counts_unseen=detail.counts_unseen,
            hint_is_fault=decision.grade_of(lit).is_fault,
        )
