"""What a family of games must give the controller."""

from collections.abc import Callable
from dataclasses import dataclass

from dominoes.controller.table.snapshot_builder import SnapshotBuilder
from dominoes.model.phrases import Phrase
from dominoes.viewdata.pace import Pace


@dataclass(frozen=True)
class ControllerFamily:
    snapshots: type[SnapshotBuilder]  # It names its narrator, its round's card and its layout.
    pause_before_play: Callable[[Pace, int], int]  # A computer's, by the number of seats.
    hard_note: Phrase  # How Hard plays, for the chooser.
    tells_rules_of_thumb: bool  # Whether Jack's thinking sums up how Medium and Hard play.
