"""The buttons by the tray: have a train planned, which is a hint, and lay the plan."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QObject

from dominoes.controller.coach.move_words import paragraph
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.controller.words.wording import suit_name, translated
from dominoes.model.coach.habits.counts import kept
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.train.chains import advised_train, better_than_laying, is_chain_turn
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import best_train, plan_of
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train
from dominoes.viewdata.snapshot import Arrangement, Chain
from dominoes.viewdata.train import TrainSnapshot


def _advice(view: SeatView, cancel: CancelToken) -> tuple[SeatView, Tiles, Play | None]:
    """The train to plan, and any play that should come first, whose tile it then leaves out."""
    planned = advised_train(view, cancel)
    if better := better_than_laying(view, planned, cancel):
        planned = plan_of(replace(view, hand=tuple(kept(view, better))))
    return view, planned, better


def _after_laying(view: SeatView, tiles: Tiles) -> PublicRound:
    public = view.public
    for tile in tiles:
        public = public.after(Play(tile, OWN_TRAINS[view.seat]))
    return public


class Planner(QObject):
    def __init__(self, flow: MatchFlow, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._flow, self._presenter = flow, presenter
        self._worker = SearchWorker(self)
        self._advised: Chain = ()  # The latest plan that was made for the player.
        self._advised_at = 0  # After so many moves of the round.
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
        if snapshot.chain == self._advised:
            self._flow.mark_hinted(len(moves))
        source.play_line(moves)

    def _plan_again_if_due(self) -> None:
        """Bring an untouched plan up to date on each later turn on which it can be laid."""
        seated = self._flow.view if self._advised else None
        view = seated.match.seat_view if seated and seated.chain == self._advised else None
        if view and is_chain_turn(view) and len(view.public.turns) > self._advised_at:
            self._advised_at = len(view.public.turns)
            self.plan()

    def _seat_view(self) -> SeatView | None:
        seated = self._flow.view
        return seated.match.seat_view if seated else None

    def _arrange(self, asked: SeatView, planned: Tiles, better: Play | None) -> None:
        """Put the plan in the tray, then any of its tiles that wait, then the costliest spares."""
        view, own = self._seat_view(), OWN_TRAINS[asked.seat]
        start = asked.public.table.open_ends[own]
        if not view or (view.hand, view.public.table.open_ends.get(own)) != (asked.hand, start):
            return
        numbers = [*accumulate(planned, lambda at, tile: tile.other_half(at), initial=start)]
        rules, spares = view.public.rules, set(view.hand) - set(planned)
        is_due = is_chain_turn(asked) and not better
        held_back = best_train(spares, numbers[-1], rules.blank) if is_due else ()
        others = sorted(spares - set(held_back), key=rules.cost_of, reverse=True)
        has_fit = any(start in tile for tile in view.hand)
        if has_fit:
            stops = is_due and _after_laying(view, planned).mover == view.seat
            self._flow.mark_hinted(len(planned) + stops if is_due else 1)
        chain = tuple(pairwise(numbers))
        self._advised, self._advised_at = chain, len(asked.public.turns)
        self._flow.arrange_hand(Arrangement((*planned, *held_back, *others), chain))
        size = self.tr("Your best train has %n tile(s).", "", len(planned)) if planned else ""
        if better:
            wait = self.tr("Do not lay it yet: {move} is better this turn.")
            if not planned:
                wait = self.tr("{move} is better than your own train this turn.")
            remark = paragraph(size, wait.format(move=translated(move_name(asked.public, better))))
        elif not has_fit:
            remark = self.tr("Your train takes {number}, and you have none.")
            remark = remark.format(number=suit_name(start))
        elif is_due:
            size = self._size_of_chain(view, planned, held_back)
            remark = paragraph(size, self._note_on_chain(view, planned, held_back))
        else:
            remark = size
        self._presenter.remarked.emit(remark)

    def _size_of_chain(self, view: SeatView, planned: Tiles, held_back: Tiles) -> str:
        """How long the train is, with the tiles that wait, and whether a longer one is possible."""
        if not planned:
            return self.tr("It is best to stop here.")
        size, longest = len(planned) + len(held_back), len(plan_of(view))
        if size >= longest:
            return self.tr("Your best train has %n tile(s).", "", size)
        text = self.tr("You could link {longest} tiles, but Expert prefers this train of {size}.")
        return text.format(longest=longest, size=size)

    def _note_on_chain(self, view: SeatView, planned: Tiles, held_back: Tiles) -> str:
        """The risk in the advised chain's last tile, or why some tiles wait, or nothing."""
        laid, left = _after_laying(view, planned), len(view.hand) - len(planned)
        if planned and left and OWN_TRAINS[view.seat] in as_train(laid).doubles:
            text = self.tr("You cannot cover {tile}: it is worth laying, but risks your marker.")
            return text.format(tile=planned[-1])
        if planned and held_back[1:]:
            text = self.tr("Lay only {count} now: the rest save you from drawing on later turns.")
            return text.format(count=len(planned))
        if not held_back:
            return ""
        text = self.tr("Keep {tile} back, to have a play next turn.")
        if held_back[0].is_double and len(held_back) == 1 < left:
            text = self.tr("Keep {tile} back: you cannot cover it.")
        return text.format(tile=held_back[0])
