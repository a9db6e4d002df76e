"""Which deals have been shown, so that any other match on them counts as helped."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dominoes.model.play.deals import Deal, seed_from_deal, seeded_deal
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_bytes, write_atomically

_EVERYWHERE = b""


class SeenDeals:
    """Notes each set of deals in a small file, so that a look-up takes no longer as they grow.

    It holds the slot of the one match that has shown them. It is empty once a second match or a
    review has, and then they help every match.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: dict[str, bytes] = {}

    def note_play(self, seated: SeatedMatch) -> None:
        self._note(seated, seated.slot.encode())

    def note_review(self, seated: SeatedMatch) -> None:
        """Note the deals as seen everywhere: a review's hidden tiles help its own match too."""
        self._note(seated, _EVERYWHERE)

    def gives_away(self, seated: SeatedMatch) -> bool:
        """Whether this unfinished match's deals have been seen outside it, from any seat."""
        seats = range(seated.match.rules.seats)
        keys = (seed_from_deal(deal.swapped(n)) for deal in _first_deals(seated) for n in seats)
        elsewhere = (self._shown_in(key) not in (None, seated.slot.encode()) for key in keys)
        return not seated.is_finished and any(elsewhere)

    def marked(self, seated: SeatedMatch) -> SeatedMatch:
        """The match, as helped if its deals have been seen outside it."""
        return replace(seated, helped=True) if self.gives_away(seated) else seated

    def flush(self) -> None:
        """Write the notes. Those that the disk refuses are tried again the next time."""
        with suppress(StorageError):
            for key, shown_in in list(self._unwritten.items()):
                write_atomically(self._folder / key, shown_in, make_folder=True)
                del self._unwritten[key]

    def _note(self, seated: SeatedMatch, shown_in: bytes) -> None:
        for key in map(seed_from_deal, _first_deals(seated)):
            before = self._shown_in(key)
            if before not in (shown_in, _EVERYWHERE):
                self._unwritten[key] = shown_in if before is None else _EVERYWHERE
        self.flush()

    def _shown_in(self, key: str) -> bytes | None:
        if (unwritten := self._unwritten.get(key)) is not None:
            return unwritten
        with suppress(RecordError):
            return read_bytes(self._folder / key)
        return None


def _first_deals(seated: SeatedMatch) -> set[Deal]:
    """The first deal as played and as the seed gives it, which is alike under all rules."""
    match = seated.match
    return {match.rounds[0].deal, seeded_deal(match.dealer.seed, 1, match.rules)}
