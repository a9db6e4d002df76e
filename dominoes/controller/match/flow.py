"""The match that this computer holds: every change to it passes through here."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from dominoes.controller.table.source import TableSource
from dominoes.controller.words.wording import sentence
from dominoes.model.errors import IllegalMoveError
from dominoes.model.levels import Level
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import Absence, SeatedView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.viewdata.snapshot import Abilities, Arrangement


class MatchFlow(TableSource):
    """Plays, saves and undoes one match, or holds none.

    It holds none while a long record is being read at the start, and while the table shows a
    friend's match. Where people share the computer, each turn starts behind the curtain.
    """

    changed = Signal(object)  # The SeatedMatch or None, after it is saved and before it is shown.

    def __init__(
        self,
        now: Callable[[], datetime],
        parent: QObject | None = None,
        *,
        save: Callable[[SeatedMatch | None, bool], None] = lambda _seated, _is_redone: None,
    ) -> None:
        super().__init__(parent)
        self._now, self._save = now, save
        self._seated: SeatedMatch | None = None
        self._undone: list[SeatedMatch] = []
        self._viewer, self._curtain_lifted = 0, False
        self._away: Mapping[int, Absence] = {}
        self._stood_in_for: frozenset[int] = frozenset()
        self._paused = False
        self.is_played_elsewhere = False  # Its last move came from another window.
        self.auto_player.moved.connect(self.enter_move)

    @property
    def seated(self) -> SeatedMatch | None:
        return self._seated

    @property
    def view(self) -> SeatedView | None:
        if self._seated is None:
            return None
        view = SeatedView.of(self._seated, self._viewer, curtained=self.curtained)
        return replace(view, away=self._away)

    @property
    def abilities(self) -> Abilities:
        if (seated := self._seated) is None:
            return Abilities()
        is_finished, has_computer = seated.is_finished, len(seated.people) < len(seated.players)
        is_open = seated.is_saved and (
            is_finished or not seated.has_friends
        )  # Hides nobody's tiles.
        has_whole_round = seated.match.rounds[0].outcome is not None
        return replace(
            super().abilities,
            undo=self.can_undo,
            redo=bool(self._undone),
            save=seated.is_saved,
            explain=is_open and has_computer and seated.match.round.outcome is not None,
            review=is_open and (is_finished or (seated.is_shared and has_whole_round)),
            finished=seated.is_saved and is_finished,
        )

    @property
    def viewer(self) -> int:
        """The seat of the person whom the table faces."""
        return self._viewer

    @property
    def curtained(self) -> bool:
        seated = self._seated
        if seated is None or self._curtain_lifted:
            return False
        return len(seated.people_here) > 1 and not seated.match.round.outcome

    @property
    def can_undo(self) -> bool:
        seated = self._seated
        return bool(seated and not seated.has_friends and seated.match.has_decided(*seated.people))

    def open(self, seated: SeatedMatch | None) -> None:
        """Put that match on the table in place of the last, which is already saved."""
        self._undone.clear()
        self._viewer, self._curtain_lifted = seated.owner if seated else 0, False
        self._away, self._stood_in_for = {}, frozenset()
        self._enter(seated)

    def follow(self, seated: SeatedMatch) -> None:
        """Open a copy that has arrived. If it has other moves, nothing moves here unasked."""
        has_moved = self._seated is not None and self._seated.match != seated.match
        is_played_elsewhere = has_moved or self.is_played_elsewhere
        self.open(seated)
        if is_played_elsewhere and not seated.has_friends:
            self.is_played_elsewhere = True
            self.auto_player.stop()

    def hurry(self) -> None:
        self.is_played_elsewhere = False
        super().hurry()

    def practise(self, seated: SeatedMatch, position: Match) -> None:
        """Open a position of that game as practice, ready for whoever is to move."""
        self.open(seated.practice(position, self._now(), helped=True))
        self.lift_curtain()

    def lift_curtain(self) -> None:
        if self._seated and self.curtained and not self.auto_player.busy:
            mover = self._seated.match.round.public.mover
            if mover in self._seated.people_here:
                self._viewer, self._curtain_lifted = mover, True
                self._plan_automatic_move()
                self.view_changed.emit()

    def draw_curtain(self) -> None:
        if self._curtain_lifted:
            self._curtain_lifted = False
            self._plan_automatic_move()
            self.view_changed.emit()

    def enter_move(self, move: Move, seat: int) -> None:
        """Make any seat's move. An illegal one raises, and changes nothing."""
        assert self._seated is not None
        match = self._seated.match.play(move, seat, stood_in=seat in self._stood_in_for)
        while match.round.public.is_closed:
            match = match.play(match.round.legal_moves[0])
        finished = None if match.winner is None else self._now()
        self._enter(replace(self._seated, match=match, finished=finished))

    def mark_away(
        self, away: Mapping[int, Absence], stood_in_for: frozenset[int] = frozenset()
    ) -> None:
        """Show which friends are not connected. The computer plays for those `stood_in_for`."""
        if stood_in_for != self._stood_in_for:
            self._stood_in_for = stood_in_for
            self._plan_automatic_move()
        if away != self._away:
            self._away = away
            self.view_changed.emit()

    def lift_draw_limit(self) -> None:
        """Allow every seat to draw freely for the rest of the match, and draw for the viewer."""
        if seated := self._seated:
            self._publish(replace(seated, match=seated.match.with_unlimited_draws(), helped=True))
            self.play(Action.DRAW)

    def next_round(self) -> None:
        seated = self._seated
        if seated is None or seated.is_finished or not seated.match.round.outcome:
            return
        try:
            match = seated.match.next_round()
        except IllegalMoveError as error:  # The match has as many rounds as a record holds.
            self.refused.emit(sentence(error.reason))
            return
        self._undone.clear()
        self._enter(replace(seated, match=match, hand_order=(), chains=()))

    def set_paused(self, paused: bool) -> None:
        """Hold the computer's moves and forced moves, unless friends are waiting for them."""
        if paused != self._paused:
            self._paused = paused
            if self._seated and not self._seated.has_friends:
                self._plan_automatic_move()

    def undo(self) -> None:
        seated = self._seated
        if seated and self.can_undo:
            earlier = seated.match.before_last_decision(*seated.people)
            assert earlier is not None
            self._undone.append(seated)
            self._enter(seated.continued(earlier, self._now()))

    def redo(self) -> None:
        if self._seated and self._undone:
            later = self._undone.pop()
            if later.is_finished:  # The practice that Undo began is over.
                self._enter(later, is_redone=True)
            else:
                self._enter(replace(self._seated, match=later.match))

    def arrange_hand(self, arrangement: Arrangement) -> None:
        """Save the viewer's arrangement, and keep those of the others at this computer."""
        if (seated := self._seated) is None:
            return
        order = arrangement.order
        theirs = [tile for tile in seated.hand_order if seated.is_shared and tile not in order]
        links = [one for one in seated.chains if seated.is_shared and Tile.of(*one) not in order]
        chains = (*arrangement.chain, *links)
        self._publish(replace(seated, hand_order=(*order, *theirs), chains=chains))

    def mark_hinted(self, moves: int = 1) -> None:
        """Note that the next so many moves were shown, so that they earn no credit."""
        if seated := self._seated:
            number, made = len(seated.match.rounds), len(seated.match.round.public.turns)
            places = {(number, made + ahead) for ahead in range(moves)}
            self._publish(replace(seated, helped=True, hinted=seated.hinted | places))

    def mark_helped(self) -> None:
        if (seated := self._seated) and not seated.is_finished and not seated.helped:
            self._publish(replace(seated, helped=True))

    def _make_move(self, move: Move) -> None:
        self._undone.clear()
        self.enter_move(move, self._viewer)

    def _plan_automatic_move(self) -> None:
        seated = self._seated
        is_held = self._paused or self.is_played_elsewhere
        if seated is None or (is_held and not seated.has_friends):
            self.auto_player.stop()
            return
        state = seated.match.round
        public, level = state.public, seated.level_at(state.public.mover)
        if public.mover in self._stood_in_for:
            level = seated.level or Level.HARD
        if public.awaits_forced_opening or public.is_closed:
            self.auto_player.make_move(state.legal_moves[0], public)
        elif level and state.legal_moves:
            self.auto_player.choose_move(level, state.view(public.mover))
        else:
            super()._plan_automatic_move()

    def _enter(self, seated: SeatedMatch | None, is_redone: bool = False) -> None:
        """Go to a new position."""
        self._seated, self.is_played_elsewhere = seated, False
        self._curtain_lifted &= seated is not None and seated.match.round.to_move == self._viewer
        self._plan_automatic_move()
        self._publish(seated, is_redone)

    def _publish(self, seated: SeatedMatch | None, is_redone: bool = False) -> None:
        """Save and signal a change, without interrupting the computer's search."""
        self._seated = seated
        self._save(seated, is_redone)
        self.changed.emit(seated)
        self.view_changed.emit()
