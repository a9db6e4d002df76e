"""The match on the table: every change to it passes through here."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.auto_player import AutoPlayer
from dominoes.controller.table.source import TableSource
from dominoes.controller.words.names import Names
from dominoes.model.errors import IllegalMoveError
from dominoes.model.play.match import MAX_ROUNDS, Match
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.viewdata.snapshot import Arrangement


class MatchFlow(TableSource):
    """Where people share the computer, each turn starts behind the curtain."""

    changed = Signal(SeatedMatch)  # After it is saved, and before it is shown.
    draw_limit_met = Signal()

    def __init__(
        self,
        seated: SeatedMatch,
        now: Callable[[], datetime],
        parent: QObject | None = None,
        *,
        save: Callable[[SeatedMatch], None] = lambda _seated: None,
    ) -> None:
        super().__init__(parent)
        self._seated = seated
        self._now, self._save = now, save
        self._undone: list[SeatedMatch] = []
        self._viewer, self._ready = seated.owner, False
        self._away: frozenset[int] = frozenset()
        self._paused = False
        self.auto_player = AutoPlayer(self)
        self.auto_player.moved.connect(self.enter_move)

    @property
    def seated(self) -> SeatedMatch:
        return self._seated

    @property
    def view(self) -> SeatedView:
        view = SeatedView.of(self._seated, self._viewer, curtained=self.curtained)
        return replace(view, away=self._away)

    @property
    def viewer(self) -> int:
        """The seat of the person whom the table faces."""
        return self._viewer

    @property
    def curtained(self) -> bool:
        seated = self._seated
        return len(seated.people_here) > 1 and not self._ready and not seated.match.round.outcome

    @property
    def can_undo(self) -> bool:
        return not self._seated.has_friends and self._seated.match.has_decided(*self._seated.people)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def open(self, seated: SeatedMatch) -> None:
        self._undone.clear()
        self._viewer, self._ready = seated.owner, False
        self._away = self.auto_player.stands_in_for = frozenset()
        self._enter(seated)

    def practise(self, seated: SeatedMatch, position: Match) -> None:
        """Open a position of that game as practice, ready for whoever is to move."""
        self.open(seated.practice(position, self._now(), helped=True))
        self.lift_curtain()

    def lift_curtain(self) -> None:
        mover = self._seated.match.round.public.mover
        if self.curtained and mover in self._seated.people_here and not self.auto_player.busy:
            self._viewer, self._ready = mover, True
            self._reconsider()
            self.view_changed.emit()

    def draw_curtain(self) -> None:
        if self._ready:
            self._ready = False
            self._reconsider()
            self.view_changed.emit()

    def play(self, move: Move) -> None:
        state, names = self._seated.match.round, Names(self._seated, self._viewer)
        if state.to_move is not None and (state.to_move != self._viewer or self.curtained):
            self.refused.emit(self.tr("It is {name}’s turn.").format(name=names.of(state.to_move)))
            return
        try:
            state.view(self._viewer).check(move)
        except IllegalMoveError as error:
            limited = move is Action.DRAW and state.public.only_the_limit_bars_a_draw
            if limited and not self._seated.has_friends:
                self.draw_limit_met.emit()
            else:
                self.refused.emit(names.sentence(error.reason))
            return
        self._undone.clear()
        self.enter_move(move, self._viewer)

    def enter_move(self, move: Move, seat: int) -> None:
        """Anyone's. An illegal one raises, and changes nothing."""
        match = self._seated.match.play(move, seat)
        while match.round.public.is_closed:
            match = match.play(match.round.legal_moves[0])
        finished = None if match.winner is None else self._now()
        self._enter(replace(self._seated, match=match, finished=finished))

    def mark_away(self, seats: frozenset[int], stood_in_for: frozenset[int] = frozenset()) -> None:
        """The computer plays for those `stood_in_for`, whose seats are still theirs."""
        self._away = seats | stood_in_for
        if stood_in_for != self.auto_player.stands_in_for:
            self.auto_player.stands_in_for = stood_in_for
            self._reconsider()
        self.view_changed.emit()

    def lift_draw_limit(self) -> None:
        """For every seat and the rest of the match. The draw that was asked for follows."""
        unlimited = self._seated.match.with_unlimited_draws()
        self._amend(replace(self._seated, match=unlimited, helped=True))
        self.play(Action.DRAW)

    def next_round(self) -> None:
        seated = self._seated
        if seated.is_finished or not seated.match.round.outcome:
            return
        if len(seated.match.rounds) == MAX_ROUNDS:
            self.refused.emit(self.tr("A match holds at most 1,000 rounds. Start a new one."))
            return
        self._undone.clear()
        self._enter(replace(seated, match=seated.match.next_round(), hand_order=(), chains=()))

    def make_forced_moves(self, wanted: bool) -> None:
        if wanted != self.auto_player.makes_forced_moves:
            self.auto_player.makes_forced_moves = wanted
            self._reconsider()

    def set_paused(self, paused: bool) -> None:
        """Hold the computer's moves and forced moves, unless friends are waiting for them."""
        if paused != self._paused:
            self._paused = paused
            if not self._seated.has_friends:
                self._reconsider()

    def hurry(self) -> None:
        """Skip the computer's pauses, or ask it again after a failure."""
        if not self.auto_player.busy:
            self._reconsider()
        self.auto_player.hurry()

    def undo(self) -> None:
        seated = self._seated
        if self.can_undo and (earlier := seated.match.before_last_decision(*seated.people)):
            self._undone.append(seated)
            self._enter(seated.continued(earlier, self._now()))

    def redo(self) -> None:
        if self._undone:
            later = self._undone.pop()
            self._enter(later if later.is_finished else replace(self._seated, match=later.match))

    def arrange_hand(self, arrangement: Arrangement) -> None:
        seated, order = self._seated, arrangement.order
        theirs = [tile for tile in seated.hand_order if seated.is_shared and tile not in order]
        links = [one for one in seated.chains if seated.is_shared and Tile.of(*one) not in order]
        chains = (*arrangement.chain, *links)
        self._amend(replace(seated, hand_order=(*order, *theirs), chains=chains))

    def mark_hinted(self) -> None:
        """The move about to be made earns no credit."""
        seated = self._seated
        place = len(seated.match.rounds), len(seated.match.round.public.turns)
        self._amend(replace(seated, helped=True, hinted=seated.hinted | {place}))

    def mark_helped(self) -> None:
        if not self._seated.is_finished and not self._seated.helped:
            self._amend(replace(self._seated, helped=True))

    def _enter(self, seated: SeatedMatch) -> None:
        self._seated = seated
        self._ready &= seated.match.round.to_move == self._viewer
        self._reconsider()
        self._amend(seated)

    def _reconsider(self) -> None:
        if self._paused and not self._seated.has_friends:
            self.auto_player.stop()
        else:
            self.auto_player.consider(self._seated, None if self.curtained else self._viewer)

    def _amend(self, seated: SeatedMatch) -> None:
        """Change the match without disturbing the computer's thought."""
        self._seated = seated
        self._save(seated)
        self.changed.emit(seated)
        self.view_changed.emit()
