"""What the table shows and takes its moves to: a match played here, or a seat at a friend's."""

from collections.abc import Sequence
from itertools import accumulate, dropwhile

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.auto_player import AutoPlayer
from dominoes.controller.words.names import Names
from dominoes.model.errors import IllegalMoveError
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.public import PublicRound
from dominoes.model.storage.settings import Settings
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Abilities, Arrangement


class TableSource(QObject):
    """Judges the viewer's moves, makes the forced ones, and says which commands apply.

    All of that needs only the viewer's own view, so it is the same wherever the match is held.
    """

    view_changed = Signal()
    refused = Signal(str)
    draw_limit_met = Signal()  # In place of a refusal, where the players may lift the limit.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.auto_player = AutoPlayer(self)
        self._makes_forced_moves = False
        self._line: list[tuple[PublicRound, Move]] = []  # Moves to come, each after its position.
        self.view_changed.connect(self._drop_passed_steps)

    @property
    def view(self) -> SeatedView | None:
        """None while there is no match."""
        raise NotImplementedError

    @property
    def abilities(self) -> Abilities:
        if (view := self.view) is None:
            return Abilities()
        return Abilities(
            read=True,
            arrange=True,
            hint=not view.has_friends,
            draw=view.match.rules.draws,
            discard=view.is_saved and not view.is_finished,
            copy_seed=view.seed is not None,
        )

    def apply_settings(self, settings: Settings) -> None:
        self.auto_player.pace = Pace.at(settings.speed)
        if settings.make_forced_moves != self._makes_forced_moves:
            self._makes_forced_moves = settings.make_forced_moves
            self._plan_automatic_move()

    def play(self, move: Move) -> None:
        """Make the viewer's move, or signal why it is refused."""
        if (view := self.view) is None:
            return
        match, names = view.match, Names(view, view.viewer)
        if match.to_move not in (None, match.seat):
            name = names.of(match.public.mover)
            self.refused.emit(self.tr("It is {name}’s turn.").format(name=name))
            return
        assert match.seat_view is not None  # The curtain is never drawn on a finished round.
        try:
            match.seat_view.check(move)
        except IllegalMoveError as error:
            limited = move is Action.DRAW and match.public.free_draw_limit_reached
            if limited and not view.has_friends:
                self.draw_limit_met.emit()
            else:
                self.refused.emit(names.sentence(error.reason))
            return
        self._make_move(move)

    def play_line(self, moves: Sequence[Move]) -> None:
        """Make several moves of one turn, with pauses. Any other change of position ends it."""
        if view := self.view:
            positions = accumulate(
                moves, lambda at, move: at.after(move), initial=view.match.public
            )
            self._line = list(zip(positions, moves, strict=False))[1:]
            self.play(moves[0])

    def hurry(self) -> None:
        """Skip the pauses before automatic moves, or ask the computer again after a failure."""
        if not self.auto_player.busy:
            self._plan_automatic_move()
        self.auto_player.hurry()

    def next_round(self) -> None:
        raise NotImplementedError

    def arrange_hand(self, arrangement: Arrangement) -> None:
        raise NotImplementedError

    def _make_move(self, move: Move) -> None:
        """Make a legal move of the viewer's."""
        raise NotImplementedError

    def _drop_passed_steps(self) -> None:
        """Forget the line's moves once they are made, or an undo would make them again."""
        public = self.view.match.public if self._line and self.view else None
        self._line = list(dropwhile(lambda step: step[0] != public, self._line))

    def _plan_automatic_move(self) -> None:
        """Schedule a line's next move, or a draw or pass that is forced if the settings ask."""
        view = self.view
        public, legal = (view.match.public, view.match.legal_moves) if view else (None, ())
        planned = next((move for position, move in self._line if position == public), None)
        is_forced = len(legal) == 1 and isinstance(legal[0], Action)
        if public and planned and planned in legal:
            self.auto_player.make_move(planned, public)
        elif public and is_forced and self._makes_forced_moves:
            self.auto_player.make_move(legal[0], public)
        else:
            self.auto_player.stop()
