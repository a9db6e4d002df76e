"""The buttons by the tray: have a train planned, which is a hint, and lay the plan."""

from itertools import pairwise

from PySide6.QtCore import QObject

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.train.advice import Advice, after_plays
from dominoes.controller.train.plan_words import plan_words
from dominoes.controller.words.wording import translated
from dominoes.model.coach.habits.rows import second_row
from dominoes.model.coach.hints import Hint
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.train.chains import advised_train, is_chain_turn
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move
from dominoes.model.play.tiles import Tile
from dominoes.model.play.train_round import as_train
from dominoes.viewdata.snapshot import Arrangement, Chain
from dominoes.viewdata.train import TrainSnapshot


class Planner(QObject):
    def __init__(self, flow: MatchFlow, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._flow, self._presenter = flow, presenter
        self._worker = SearchWorker(self)
        self._advised: Chain = ()  # The latest plan that was made for the player.
        self._last_view: SeatView | None = None
        self._worker.answered.connect(self._show)
        flow.view_changed.connect(self._plan_again_if_due)

    def plan(self) -> None:
        if view := self._seat_view():
            self._worker.ask(lambda cancel: Advice(view, *advised_train(view, cancel)))

    def lay(self) -> None:
        """Play the plan's tiles one after another, and end the turn unless the plan has a break."""
        snapshot, source = self._presenter.snapshot(), self._presenter.source
        if snapshot.imagined or not (isinstance(snapshot, TrainSnapshot) and snapshot.layable):
            self._presenter.hurry()
            return
        assert source.view is not None
        moves: list[Move] = [*snapshot.layable]
        before, laid = source.view.match.public, {play.tile for play in snapshot.layable}
        seat, rest = before.mover, tuple(tile for tile in snapshot.hand if tile not in laid)
        public = after_plays(before, snapshot.layable)
        legal, is_whole = SeatView(public, seat, rest).legal_moves, len(laid) == len(snapshot.chain)
        if legal == (Action.STOP,) or (is_whole and public.mover == seat and Action.STOP in legal):
            moves.append(Action.STOP)
        if snapshot.chain == self._advised:
            self._flow.mark_hinted(len(moves))
        source.play_line(moves)

    def _plan_again_if_due(self) -> None:
        """Advise afresh on reaching a turn that can lay an untouched plan, by play or by Undo."""
        seated = self._flow.view if self._advised else None
        view = seated.match.seat_view if seated else None
        has_moved, self._last_view = view != self._last_view, view
        # Only Mexican Train has a chain, and the table may now hold another game.
        if not (has_moved and seated and seated.chain and view and is_chain_turn(view)):
            return
        left = self._advised
        if not as_train(view.public).chaining:  # A planned tile may have gone on another train.
            left = tuple(link for link in left if Tile.of(*link) in view.hand)
        if seated.chain == left:
            self.plan()

    def _seat_view(self) -> SeatView | None:
        seated = self._flow.view
        return seated.match.seat_view if seated else None

    def _still_holds(self, advice: Advice) -> bool:
        """A chain's advice is for one position. Any other plan outlasts the others' moves."""
        view, asked = self._seat_view(), advice.view
        if not view or is_chain_turn(asked):
            return view == asked
        start = view.public.table.open_ends.get(OWN_TRAINS[asked.seat])
        return (view.hand, start) == (asked.hand, advice.numbers[0])

    def _show(self, advice: Advice) -> None:
        if not self._still_holds(advice):
            return
        if advice.is_due and advice.has_fit:
            stops = after_plays(advice.view.public, advice.plays).mover == advice.view.seat
            self._flow.mark_hinted(len(advice.planned) + stops)
        elif advice.has_fit:
            self._flow.mark_hinted()
        self._arrange(advice)
        words = plan_words(advice)
        if move := advice.hinted_move:
            reason = Reason(words, tiles=frozenset(advice.held_back))
            self._presenter.show_hint(Hint(move, reason, words))
        else:
            self._presenter.show_plan(translated(words))

    def _arrange(self, advice: Advice) -> None:
        """Put the plan in the tray, then its tiles that wait, then the costliest spares.

        A shorter row is followed by the second row, which may be its reason.
        """
        rows = advice.row + (second_row(advice.view, advice.row) if advice.is_shorter else ())
        spares = set(advice.view.hand) - set(rows)
        by_cost = sorted(spares, key=advice.view.public.rules.cost_of, reverse=True)
        self._advised, self._last_view = tuple(pairwise(advice.numbers)), advice.view
        self._flow.arrange_hand(Arrangement((*rows, *by_cost), self._advised))
