"""What can go wrong with a file."""

from os import PathLike, fspath
from pathlib import PurePath

from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.folders import SLOT_NAME

_LONGEST_PATH = 4096


class RecordError(DominoesError):
    """A file that cannot be used. `reason` names the file and the place; `cause` does neither."""

    _NOTICE = translate(
        "Files", "{name} could not be opened. It is not a saved match, or is damaged ({detail})."
    )

    def __init__(
        self,
        path: PathLike[str] | str,
        cause: Phrase,
        round_number: int | None = None,
        move_number: int | None = None,
    ) -> None:
        self.cause, self.name = cause, shown_path(PurePath(path).name or path)
        if move_number is not None:
            place = translate("Files", "round {round}, move {move}: {cause}")
        else:
            place = translate("Files", "round {round}: {cause}")
        placed = place.fill(round=round_number, move=move_number, cause=cause)
        self.detail = cause if round_number is None else placed  # The place, and the cause.
        line = translate("Files", "{file}: {cause}")
        super().__init__(line.fill(file=shown_path(path), cause=self.detail))

    @property
    def notice(self) -> Phrase:
        """For the window: what happened and to which file, and only then the cause."""
        return self._NOTICE.fill(name=self.name, detail=self.detail)


class UnreadableError(RecordError):
    """A file that may be sound, but that the system or the game keeps shut."""

    _NOTICE = translate("Files", "{name} could not be opened ({detail}).")


class CutShortError(RecordError):
    """A file that is not whole JSON, as one is while it is being copied."""


class NewerVersionError(UnreadableError):
    """A file that a later release wrote."""


class StorageError(DominoesError):
    """A file that could not be written. `detail` is for after words that already say so."""

    def __init__(
        self, path: PathLike[str] | str, cause: Phrase | str, *, of_folder: bool = False
    ) -> None:
        line = translate("Files", "{file} could not be saved: {cause}")
        super().__init__(line.fill(file=shown_path(path), cause=cause))
        line = translate("Files", "{file}: {cause}.")
        if of_folder or SLOT_NAME.match(PurePath(path).name):  # A slot tells the player nothing.
            line, path = translate("Files", "In the folder {file}, {cause}."), PurePath(path).parent
        self.detail = line.fill(file=shown_path(path), cause=cause)


def shown_path(path: PathLike[str] | str) -> str:
    return excerpt(fspath(path), _LONGEST_PATH)
