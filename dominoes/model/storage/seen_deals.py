"""Which deals have been shown, so that any other match on them counts as helped."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dominoes.model.play.deals import Deal, seed_from_deal, seeded_deal
from dominoes.model.play.game import Game
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_bytes, write_atomically

_EVERYWHERE = b""


class SeenDeals:
    """A small file for each set of deals, so that no question takes longer as they grow.

    It holds the slot of the one match that has shown them. It is empty once a second match or a
    review has, and then they help every match.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: dict[str, bytes] = {}

    def note_play(self, game: Game) -> None:
        self._note(game, _own(game))

    def note_review(self, game: Game) -> None:
        """A review shows hidden tiles, which help the reviewed match too."""
        self._note(game, _EVERYWHERE)

    def gives_away(self, game: Game) -> bool:
        """Whether this unfinished game's deals have been seen outside it, from any seat."""
        seats = range(game.match.rules.seats)
        keys = (seed_from_deal(deal.swapped(n)) for deal in _first_deals(game) for n in seats)
        elsewhere = (self._shown_in(key) not in (None, _own(game)) for key in keys)
        return not game.is_finished and any(elsewhere)

    def marked(self, game: Game) -> Game:
        return replace(game, helped=True) if not game.helped and self.gives_away(game) else game

    def flush(self) -> None:
        """What the disk refuses is remembered, and tried again."""
        with suppress(StorageError):
            for key, shown_in in list(self._unwritten.items()):
                write_atomically(self._folder / key, shown_in, make_folder=True)
                del self._unwritten[key]

    def _note(self, game: Game, shown_in: bytes) -> None:
        for key in map(seed_from_deal, _first_deals(game)):
            before = self._shown_in(key)
            if before not in (shown_in, _EVERYWHERE):
                self._unwritten[key] = shown_in if before is None else _EVERYWHERE
        self.flush()

    def _shown_in(self, key: str) -> bytes | None:
        if (unwritten := self._unwritten.get(key)) is not None:
            return unwritten
        try:
            return read_bytes(self._folder / key)
        except RecordError:
            return None


def _own(game: Game) -> bytes:
    return game.slot.encode()


def _first_deals(game: Game) -> set[Deal]:
    """As played and as the seed gives it. The order of its tiles is the same under all rules."""
    match = game.match
    return {match.rounds[0].deal, seeded_deal(match.dealer.seed, 1, match.rules)}
