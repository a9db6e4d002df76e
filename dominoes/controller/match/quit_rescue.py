"""Lists what could not be saved at Quit, and writes it to a rescue file."""

from PySide6.QtCore import QObject

from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.resume_list import numbered
from dominoes.controller.match.store_notices import described
from dominoes.controller.saver import FileSaver
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.rescue import Rescue, write_rescue


class QuitRescue(QObject):
    def __init__(self, flow: MatchFlow, autosave: Autosave, program: QObject) -> None:
        """It finds each `FileSaver` among the descendants of `program`."""
        super().__init__(program)
        self._flow, self._autosave, self._program = flow, autosave, program

    def unsaved(self) -> tuple[list[str], list[str]]:
        """Try once more to save. Return the names of what can be rescued, and of what cannot."""
        self._autosave.last_try()
        for saver in self._program.findChildren(FileSaver):
            saver.retry()
        in_files = [(each.slot, each.match) for each in self._autosave.saved_as.values()]
        at_risk = (
            each for each in self._autosave.unsaved if (each.slot, each.match) not in in_files
        )
        matches = numbered(map(self._name, at_risk))
        files, lost = ([each.name for each in self._failing(can)] for can in (True, False))
        return [*matches, *files], lost

    def save(self, path: str) -> None:
        """Write the rescue file. Raises StorageError."""
        savers = self._program.findChildren(FileSaver)
        behind = (each.file for each in savers if each.can_be_rescued and each.file.unsaved_fields)
        files = {file.path.stem: file.fields for file in behind}
        on_table = [self._flow.seated] if self._flow.seated else []
        matches = self._autosave.unsaved or on_table
        discarded = [each.slot for each in matches if self._autosave.store.is_discarded(each.slot)]
        matches.sort(key=lambda each: each.slot in discarded)  # The file opens on the first.
        write_rescue(path, Rescue(matches, files, discarded))

    def _name(self, seated: SeatedMatch) -> str:
        name = described(seated)
        is_discarded = self._autosave.store.is_discarded(seated.slot)
        return self.tr("{match} · discarded").format(match=name) if is_discarded else name

    def _failing(self, can_be_rescued: bool) -> list[FileSaver]:
        savers = self._program.findChildren(FileSaver)
        return [s for s in savers if s.has_unsaved and s.can_be_rescued == can_be_rescued]
