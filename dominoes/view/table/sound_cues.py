"""Decide which sound goes with what happens on the table, and when."""

from PySide6.QtCore import QEvent, QObject, QTimer

from dominoes.model.play.moves import Action, Play
from dominoes.view.sounds import Sound, SoundPlayer
from dominoes.view.table.table_view import TableView
from dominoes.viewdata.pace import LANDING
from dominoes.viewdata.snapshot import Snapshot

_VIEWERS_SIDE = 0
_ACTION_SOUNDS = {Action.DRAW: [Sound.DRAW], Action.PASS: [Sound.PASS]}  # The others are silent.


def cues(before: Snapshot, now: Snapshot) -> list[Sound]:
    turn = now.last_turn
    if before.round_key != now.round_key:
        return [] if before.is_empty or now.is_empty else [Sound.SHUFFLE]
    if turn is None or not now.follows(before):
        return []
    moved = [Sound.PLACE] if isinstance(turn.move, Play) else _ACTION_SOUNDS.get(turn.move, [])
    if now.winner is not None:
        return [*moved, Sound.WIN if now.winner == _VIEWERS_SIDE else Sound.LOSE]
    # The sides change places when the table turns to the next person.
    return [*moved, Sound.SCORE] if sum(now.scores) != sum(before.scores) else moved


class SoundCues(QObject):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.player = SoundPlayer(self)
        self._table = table
        self._due: list[Sound] = []
        self._landing = QTimer(self, singleShot=True)
        self._landing.timeout.connect(self._play_due)
        table.advanced.connect(self._cue)
        self._painted = False
        table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Hold the first sound until the table has been painted, since it loads a library."""
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._painted = True
            self._landing.start(0)
        return False

    def refuse(self) -> None:
        self.player.play(Sound.REFUSE)

    def _cue(self, before: Snapshot, now: Snapshot) -> None:
        if sounds := cues(before, now):
            self._play_due()
            self._due = sounds
            glide = self._table.table_scene.pace.glide if Sound.PLACE in sounds else 0
            self._landing.start(round(glide * LANDING))

    def _play_due(self) -> None:
        if self._painted:
            due, self._due = self._due, []
            for sound in due:
                self.player.play(sound)
