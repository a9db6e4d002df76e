"""One review: where the player is in it, and what the window should show there."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.coach.analyst import Analyst
from dominoes.controller.coach.commentary import Commentary
from dominoes.controller.coach.moments import Event, Moment, moments_of
from dominoes.controller.coach.summing_up import SummingUp
from dominoes.controller.snapshots import Snapshots
from dominoes.controller.wording import translated
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import costliest, notable_faults, percent
from dominoes.model.coach.review import steps_of
from dominoes.model.coach.values import Detail
from dominoes.model.jack.search import distinct_moves
from dominoes.model.play.game import Game
from dominoes.model.play.moves import JACK, YOU, Action, Move, Play
from dominoes.viewdata.snapshot import Snapshot


class Reviewer(QObject):
    """With JACK as its subject, it covers only the last round and grades only his moves."""

    rows_changed = Signal(object)
    overview_changed = Signal(object)
    moved = Signal(int, object, object)  # The row, its Snapshot and its Detail.
    progressed = Signal(int, int, bool)  # Done, in all, and whether it is running.
    accuracy_found = Signal(float)
    retry_wanted = Signal(int, object)  # The round's number and the Decision.

    def __init__(self, game: Game, subject: int, *, by_expert: bool = False) -> None:
        super().__init__()
        self.game, self._subject = game, subject
        self._steps = steps_of(game.match, 1 if subject == YOU else len(game.match.rounds))
        self._moments = list(moments_of(self._steps))
        self._rows_by_place = {
            moment.place: row
            for row, moment in enumerate(self._moments)
            if moment.event is Event.MOVE
        }
        self.analyst = Analyst(self._steps, self)
        self._commentary = Commentary(game, self.analyst, subject, self)
        self._summing_up = SummingUp(game, self.analyst, by_expert, self)
        self._snapshots = Snapshots(self)
        self._rows = list(map(self._commentary.row, self._moments))
        self._settled = 0  # The rows before this one have all their figures.
        self._row = 0 if subject == YOU else self._jacks_last_choice()
        self._lit: int | None = None
        self._steered = False
        self._withheld: Decision | None = None  # The fault that the review opened on, unanswered.
        self.analyst.advanced.connect(self._take_results)

    def start(self) -> None:
        self.analyst.start()

    def deal(self) -> Detail:
        return self._commentary.open_hands.deal(self._steps[-1].round_number)

    def go_to(self, row: int) -> None:
        row = max(0, min(row, len(self._moments) - 1))
        self._steered = True
        if row != self._row or self._withheld:
            self._row, self._lit, self._withheld = row, None, None
            self._present()

    def reveal(self) -> None:
        self.go_to(self._row)

    def step(self, by: int) -> None:
        self.go_to(self._row + by)

    def skip(self, direction: int) -> None:
        """To your next fault, or to Jack's next choice, going round at either end."""
        count = len(self._rows)
        for distance in range(1, count):
            place = (self._row + direction * distance) % count
            if self._rows[place].notable:
                self.go_to(place)
                return

    def light(self, option: int) -> None:
        self._lit, self._steered = option, True
        self._present()

    def turn_face_up(self, face_up: bool) -> None:
        self._commentary.face_up = face_up
        self._rows = list(map(self._commentary.row, self._moments))
        self._publish_rows()
        self._present()

    def retry(self, row: int) -> None:
        moment = self._moments[row]
        decision = self._commentary.decision(moment)
        if decision and moment.decider == YOU and decision.grade.is_fault:
            self.retry_wanted.emit(moment.step.round_number, decision)

    def snapshot(self) -> Snapshot:
        return self._snapshot(self._detail())

    def _take_results(self) -> None:
        analyst, done = self.analyst, len(self.analyst.assessments)
        for row in range(self._settled, len(self._moments)):
            moment = self._moments[row]
            if moment.place >= done:
                break
            self._rows[row] = self._commentary.row(moment)
            self._settled += moment.after < done
        self._publish_rows()
        self.progressed.emit(done, len(self._steps), analyst.running)
        if self._subject == YOU:
            self.overview_changed.emit(self._summing_up.overview(self._rows_by_place))
            if analyst.complete:
                self._conclude()
        self._present()

    def _publish_rows(self) -> None:
        faults = {self._rows_by_place[place] for place in notable_faults(self.analyst.assessments)}
        for number, row in enumerate(self._rows):
            notable = number in faults if self._subject == YOU else row.grade is not None
            if notable != row.notable:
                self._rows[number] = replace(row, notable=notable)
        self.rows_changed.emit(tuple(self._rows))

    def _conclude(self) -> None:
        if (accuracy := self._summing_up.accuracy(YOU)) is not None:
            self.accuracy_found.emit(round(accuracy, 4))
        if not self._steered and (worst := costliest(self.analyst.assessments)):
            self._row = self._rows_by_place[worst[0]]
            self._withheld = self.analyst.assessments[worst[0]].decision

    def _jacks_last_choice(self) -> int:
        for row, moment in reversed(list(enumerate(self._moments))):
            view = moment.step.state.view(JACK)
            if moment.decider == JACK and len(set(distinct_moves(view).values())) > 1:
                return row
        return 0

    def _present(self) -> None:
        detail = self._detail()
        self.moved.emit(self._row, self._snapshot(detail), detail)

    def _detail(self) -> Detail:
        if self._withheld:
            return self._commentary.puzzle(self._moments[self._row], self._withheld)
        detail = self._commentary.detail(self._moments[self._row])
        chosen = self._lit is not None and self._lit < len(detail.options)
        return replace(detail, lit=self._lit or 0) if chosen else detail

    def _snapshot(self, detail: Detail) -> Snapshot:
        """A choice under study is shown as it was faced; any other move, once it is made."""
        moment, match = self._moments[self._row], self.game.match
        faced = moment.decider == self._subject
        step = self._steps[moment.place if faced else moment.after]
        rounds = (*match.rounds[: step.round_number - 1], step.state)
        game = replace(self.game, match=replace(match, rounds=rounds), hand_order=())
        snapshot = self._snapshots.of(game, face_up=self._commentary.face_up, sort_hand=True)
        summary = snapshot.summary if moment.event is Event.RESULT else None
        snapshot = replace(
            snapshot, choices=(), prompt="", summary=summary and replace(summary, offers=())
        )
        return self._with_choice(snapshot, moment, detail) if faced else snapshot

    def _about_lit(self, decision: Decision, lit: Move) -> str:
        if self._subject == JACK:
            return self.tr("Lit: {move}. Expert gives him {chance} with it.")
        if lit == decision.played:
            return self.tr("Lit: your move, {chance} to win.")
        if not decision.loss_of(lit):
            return self.tr("Lit: {move}. It is best, with {chance} to win.")
        return self.tr("Lit: {move} instead, {chance} to win.")

    def _with_choice(self, snapshot: Snapshot, moment: Moment, detail: Detail) -> Snapshot:
        state, news, prompt = moment.step.state, f"{detail.headline}.", ""
        lit = played = moment.step.move
        if decision := self._commentary.decision(moment):
            own = decision.rating(decision.played)
            rating = own if self._withheld else decision.options[detail.lit]
            lit = rating.move
            if self._subject == YOU:
                news = f"{detail.headline}. {self._commentary.verdict(decision)}."
            prompt = self._about_lit(decision, lit).format(
                move=translated(move_name(state.public, lit)), chance=percent(rating.chance)
            )
        snapshot = replace(snapshot, news=news, prompt=prompt, hint=lit)
        if self._subject == JACK:
            return replace(snapshot, marked=(JACK, lit.tile) if isinstance(lit, Play) else None)
        if isinstance(played, Play) and played != lit:
            snapshot = replace(snapshot, marked=(YOU, played.tile))
        return replace(snapshot, choices=(lit,) if lit is Action.DRAW else state.legal_moves)
