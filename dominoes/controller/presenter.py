"""Signal a snapshot whenever what the table should show changes."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.flow import MatchFlow
from dominoes.controller.snapshots import Snapshots
from dominoes.model.history.results import true_seed
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move
from dominoes.viewdata.snapshot import Abilities, Snapshot


class Presenter(QObject):
    snapshot_ready = Signal(object)
    abilities_changed = Signal(object)

    def __init__(self, flow: MatchFlow, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sort_hand = False
        self._flow = flow
        self._snapshots = Snapshots(self)
        self._hint: tuple[Match, Move, str] | None = None
        self._streak: tuple[str, int] | None = None
        flow.changed.connect(self.present)

    def show_hint(self, move: Move, reason: str) -> None:
        """Show the hint for as long as the position lasts."""
        self._hint = self._flow.game.match, move, reason
        self.present()

    def show_streak(self, days: int) -> None:
        """Beside the result of the daily game now on the table."""
        self._streak = (self._flow.game.slot, days) if days else None
        self.present()

    def keep_sorted(self, sort_hand: bool) -> None:
        if sort_hand != self._sort_hand:
            self._sort_hand = sort_hand
            self.present()

    def snapshot(self) -> Snapshot:
        game = self._flow.game
        snapshot = self._snapshots.of(game, sort_hand=self._sort_hand)
        if self._streak and self._streak[0] == game.slot:
            streak = self.tr("Streak: %n day(s)", "", self._streak[1])
            snapshot = replace(snapshot, subtitle=streak)
        if self._hint and self._hint[0] is game.match:
            return replace(snapshot, hint=self._hint[1], news=self._hint[2], prompt="")
        return snapshot

    def present(self) -> None:
        flow, game, snapshot = self._flow, self._flow.game, self.snapshot()
        self.snapshot_ready.emit(snapshot)
        self.abilities_changed.emit(
            Abilities(
                undo=flow.can_undo,
                redo=flow.can_redo,
                hint=bool(snapshot.choices),
                pass_turn=Action.PASS in snapshot.choices,
                explain=snapshot.summary is not None,
                finished=game.is_finished,
                copy_seed=game.is_finished and true_seed(game.match) is not None,
                finished_daily=game.is_finished and game.daily is not None,
            )
        )
