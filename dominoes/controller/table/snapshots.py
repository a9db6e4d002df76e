"""Turn what a seat may know into the snapshot that its table shows."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject

from dominoes.controller.families import controller_family
from dominoes.controller.table.snapshot_builder import Aids, SnapshotBuilder
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Move, Play
from dominoes.viewdata.snapshot import Snapshot

__all__ = ["Aids", "Snapshots"]


class Snapshots(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.aids = Aids()
        self._builders: dict[type[SnapshotBuilder], SnapshotBuilder] = {}

    def of(self, view: SeatedView) -> Snapshot:
        kind = controller_family(view.match.rules).snapshots
        if kind not in self._builders:
            self._builders[kind] = kind(self)
        return self._builders[kind].of(view, self.aids)

    def imagined(self, view: SeatedView, moves: Iterable[Move]) -> list[Snapshot]:
        """The table after each of those moves, with the tiles that are only supposed lit."""
        snapshots, before = [], len(view.match.public.turns)
        for later in view.imagined(moves):
            made = later.match.public.moves[before:]
            snapshot = replace(
                self.of(later),
                lit=frozenset(move.tile for move in made if isinstance(move, Play)),
                prompt=self.tr("This is only what might follow. The tiles will go back."),
                imagined=True,
                goal="",
                choices=(),
                previews={},
            )
            snapshots.append(snapshot)
        return snapshots
