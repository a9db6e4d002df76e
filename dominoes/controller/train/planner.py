"""The buttons by the tray: have a train planned, which is a hint, and lay the plan."""

from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QObject

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.words.wording import suit_name, translated
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.train.chains import advised_train, better_than_laying, is_chain_turn
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import best_chain, best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train
from dominoes.viewdata.snapshot import Arrangement, Chain
from dominoes.viewdata.train import TrainSnapshot


def _advice(view: SeatView, cancel: CancelToken) -> tuple[SeatView, Tiles, Move | None]:
    planned = advised_train(view, cancel)
    return view, planned, better_than_laying(view, planned, cancel)


class Planner(QObject):
    def __init__(self, flow: MatchFlow, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._flow, self._presenter = flow, presenter
        self._worker = SearchWorker(self)
        self._made_early: Chain = ()  # A plan from a turn on which it could not be laid.
        self._worker.answered.connect(lambda answer: self._arrange(*answer))
        flow.view_changed.connect(self._plan_again_if_due)

    def plan(self) -> None:
        if view := self._seat_view():
            self._worker.ask(partial(_advice, view))

    def lay(self) -> None:
        """Play the plan's tiles one after another, and end the turn unless the plan has a break."""
        snapshot, source = self._presenter.snapshot(), self._presenter.source
        if snapshot.imagined or not (isinstance(snapshot, TrainSnapshot) and snapshot.layable):
            self._presenter.hurry()
            return
        assert source.view is not None
        moves: list[Move] = [*snapshot.layable]
        public, laid = source.view.match.public, {play.tile for play in snapshot.layable}
        seat, rest = public.mover, tuple(tile for tile in snapshot.hand if tile not in laid)
        for move in moves:
            public = public.after(move)
        legal, is_whole = SeatView(public, seat, rest).legal_moves, len(laid) == len(snapshot.chain)
        if legal == (Action.STOP,) or (is_whole and public.mover == seat and Action.STOP in legal):
            moves.append(Action.STOP)
        source.play_line(moves)

    def _plan_again_if_due(self) -> None:
        """Bring an untouched plan up to date once it can be laid, and so will be graded."""
        seated = self._flow.view if self._made_early else None
        view = seated.match.seat_view if seated and seated.chain == self._made_early else None
        if view and is_chain_turn(view):
            self._made_early = ()
            self.plan()

    def _seat_view(self) -> SeatView | None:
        seated = self._flow.view
        return seated.match.seat_view if seated else None

    def _arrange(self, asked: SeatView, planned: Tiles, better: Move | None) -> None:
        """Put the plan in the tray, and the spare tiles after it with the costliest first."""
        view, own = self._seat_view(), OWN_TRAINS[asked.seat]
        start = asked.public.table.open_ends[own]
        if not view or (view.hand, view.public.table.open_ends.get(own)) != (asked.hand, start):
            return
        numbers = accumulate(planned, lambda number, tile: tile.other_half(number), initial=start)
        spares = sorted(set(view.hand) - set(planned), key=view.public.rules.cost_of, reverse=True)
        has_fit = any(start in tile for tile in view.hand)
        if has_fit:
            self._flow.mark_hinted(max(len(planned), 1) if is_chain_turn(asked) else 1)
        chain = tuple(pairwise(numbers))
        self._made_early = () if is_chain_turn(asked) or not view.public.rules.chain else chain
        self._flow.arrange_hand(Arrangement((*planned, *spares), chain))
        n = len(planned)
        if planned:
            remark = self.tr("Your best train has %n tile(s).", "", n)
        elif has_fit:
            remark = self.tr("It is best to stop here.")
        else:
            remark = self.tr("Your train takes {number}, and you have none.")
        remark = remark.format(number=suit_name(start))
        if better:
            wait = self.tr("Do not lay it yet: {move} is better this turn.")
            remark += " " + wait.format(move=translated(move_name(asked.public, better)))
        elif is_chain_turn(asked):
            remark += " " + self._note_on_chain(view, planned, chain[-1][1] if chain else start)
        self._presenter.remarked.emit(remark.strip())

    def _note_on_chain(self, view: SeatView, planned: Tiles, last_number: int) -> str:
        """The risk in the advised chain's last tile, or why it is not the longest, or nothing."""
        spares, blank = set(view.hand) - set(planned), view.public.rules.blank
        laid = view.public
        for tile in planned:
            laid = laid.after(Play(tile, OWN_TRAINS[view.seat]))
        if planned and spares and OWN_TRAINS[view.seat] in as_train(laid).doubles:
            text = self.tr("You cannot cover {tile}: it is worth laying, but risks your marker.")
            return text.format(tile=planned[-1])
        if kept := best_train(spares, last_number, blank):
            text = self.tr("Keep {tile} back, to have a play next turn.")
            if not best_chain(spares, last_number, blank):
                text = self.tr("Keep {tile} back: you cannot cover it.")
            return text.format(tile=kept[0])
        start = view.public.table.open_ends[OWN_TRAINS[view.seat]]
        if len(best_chain(view.hand, start, blank)) > len(planned):
            return self.tr("A longer one would leave you worse tiles.")
        return ""
