"""The line games' part of the controller. Their snapshots add the count."""

from dataclasses import replace

from dominoes.controller.family import ControllerFamily
from dominoes.controller.table.snapshot_builder import Aids, SnapshotBuilder
from dominoes.model.phrases import translate
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import End, Play
from dominoes.model.play.table import LONG_SIDES, Table
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import CountPreview, Layout, Snapshot


class LineSnapshotBuilder(SnapshotBuilder):
    layout = Layout.LINE

    def of(self, seated: SeatedView, aids: Aids) -> Snapshot:
        snapshot, table = super().of(seated, aids), seated.match.public.table
        if not seated.match.rules.scores_in_play:
            return snapshot
        plays = (move for move in snapshot.choices if isinstance(move, Play) and aids.preview_count)
        previews = {play: self._preview(table.with_play(play)) for play in plays}
        return replace(
            snapshot,
            count=_sum(table),
            counted=table.counted_ends,
            uncounted=_uncounted(table),
            previews=previews,
        )

    def _preview(self, after: Table) -> CountPreview:
        if after.points:
            spoken = self.tr("Makes the count {count}, which scores.")
        else:
            spoken = self.tr("Makes the count {count}.")
        spoken = spoken.format(count=after.count)
        return CountPreview(_sum(after), after.points, after.counted_ends, spoken)


def _uncounted(table: Table) -> frozenset[End]:
    """The open ends that add nothing to the count. A lone spinner counts by its short sides."""
    ends = frozenset(table.open_ends)
    if len(table.laid) == 1:
        return frozenset(LONG_SIDES) if ends.difference(LONG_SIDES) else frozenset()
    return ends - {counted.end for counted in table.counted_ends}


def _sum(table: Table) -> str:
    return f"{' + '.join(map(str, table.count_terms))} = {table.count}" if table.laid else "0"


def _pause_before_play(pace: Pace, seats: int) -> int:
    return pace.between_seats if seats > 2 else pace.before_jack_plays


FAMILY = ControllerFamily(
    snapshots=LineSnapshotBuilder,
    pause_before_play=_pause_before_play,
    hard_note=translate("Levels", "Counts the tiles that are still out."),
    tells_rules_of_thumb=True,
)
