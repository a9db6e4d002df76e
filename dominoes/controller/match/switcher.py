"""Chooses the match on the table. The one that it displaces is saved, and stays in Resume."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import MatchLoader
from dominoes.controller.match.resume_list import ResumeList
from dominoes.controller.match.tidier import Tidier
from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.controller.words.match_words import name_and_score
from dominoes.controller.words.wording import isolated, translated
from dominoes.model.history.summary import summary_of
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Dealer, fresh_seed
from dominoes.model.play.match import Match
from dominoes.model.play.players import Computer, Person, Players
from dominoes.model.play.seated_match import (
    Origin,
    SeatedMatch,
    daily_game,
    daily_name,
)
from dominoes.model.play.setup import MatchSetup
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.records import write_record
from dominoes.model.storage.rescue import Rescue, write_rescue
from dominoes.model.storage.writer import is_worth_keeping
from dominoes.viewdata.snapshot import Notice, Stake

FILE = "file"  # The topic of what is said on opening, saving or discarding a match.
_NEXT_MATCH, _DAILY = "next-match", "daily"


def dealt(setup: MatchSetup, now: datetime, seed: str = "") -> SeatedMatch:
    """Deal a new match. A chosen seed may be known, so its match counts as practice."""
    match = Match.start(setup.rules, setup.target, Dealer(seed or fresh_seed()))
    origin = Origin.REPLAYED if seed else Origin.DEALT
    return SeatedMatch(match, setup.players, origin=origin, started=now, owner=setup.owner)


def with_opponents_at(level: Level, setup: MatchSetup) -> Players:
    """The same players, with the computer opponents at that level."""
    opponents = setup.rules.opponents(setup.owner)
    return tuple(
        player if isinstance(player, Person) or seat not in opponents else Computer(level)
        for seat, player in enumerate(setup.players)
    )


def _offer_to_bring_back(name: str, bring_back: Callable[[], None]) -> Notice:
    remedy = translate("MatchSwitcher", "Bring it back"), bring_back
    text = translate("MatchSwitcher", "“{match}” was discarded.").fill(match=name)
    return Notice(FILE, text, remedy=remedy, lasting=True)


class MatchSwitcher(QObject):
    opened = Signal()  # The match that was asked for is on the table.
    again_with_friends = Signal(SeatedMatch)
    leaving_friends = Signal(SeatedMatch)  # Their match is about to be discarded.

    def __init__(
        self,
        flow: MatchFlow,
        autosave: Autosave,
        preferences: Preferences,
        clock: DayClock,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._flow, self._autosave, self._store = flow, autosave, autosave.store
        self._preferences, self._clock = preferences, clock
        self._next_level: Level | None = None  # Chosen too late for the match on the table.
        self.loader = MatchLoader(self._store, self)
        self.loader.waiting.connect(self._say_opening)
        self.loader.failed.connect(self._complain)
        self._tidier = Tidier(self._store, self)
        self.resume_list = ResumeList(self._store, self)
        autosave.superseded.connect(flow.follow)
        autosave.taken_over.connect(flow.hurry)
        clock.day_changed.connect(self._offer_new_day)

    def begin(self, then: Callable[[], None] = lambda: None) -> None:
        """Open the match that was last played, or else a new one, and then call `then`.

        The table stays empty while a long record is read.
        """

        def open_first(seated: SeatedMatch) -> None:
            withdraw(self, FILE)
            self._flow.open(seated)
            then()

        fresh = dealt(self._preferences.settings.setup(), self._clock.now())
        self._tidier.tidy(daily_name(self._clock.today()))  # The toolbar says if it is done.
        if (slot := self._store.current_slot()) and self._store.discarded.has(slot):
            self._tidier.tidy(slot)
        if slot and not self._store.is_discarded(slot):
            self.loader.stored(slot, open_first, otherwise=fresh)
        else:
            open_first(fresh)

    def new_match(self, seed: str = "") -> None:
        self.start(self._preferences.settings.setup(), seed)

    def start(self, setup: MatchSetup, seed: str = "") -> None:
        withdraw(self, _NEXT_MATCH)
        self.open(dealt(setup, self._clock.now(), seed))

    def play_again(self) -> None:
        """Start a match with the rules, the target and the players that are on the table."""
        if (seated := self._flow.seated) is None:
            return
        if seated.has_friends:
            self.again_with_friends.emit(seated)
        elif self._next_level:
            self.start(
                seated.setup._replace(players=with_opponents_at(self._next_level, seated.setup))
            )
        else:
            self.start(seated.setup)

    def play_today(self) -> None:
        withdraw(self, _DAILY)
        self.play_day(self._clock.today())

    def play_day(self, day: date) -> None:
        """Open that day's game. A date has one record, so a discarded one comes back."""
        self.load(daily_name(day), self.open, daily_game(day, self._clock.now()))

    def resume(self, key: str) -> None:
        """Put a stored match on the table, even a finished or a discarded one."""
        if source := self.resume_list.source_of(key):
            source.resume(key)
        else:
            self.load(key, self.open)

    def discard(self, key: str) -> None:
        """Move an unfinished match to Bring Back. If it is on the table, a new one is dealt."""
        source, on_table = self.resume_list.source_of(key), self._flow.seated
        if on_table and key == on_table.slot:
            self._take_leave(on_table)
            self.new_match()
            if is_worth_keeping(on_table):
                self._discard_stored(on_table)
        elif source:
            name = next(row.text for row in source.rows() if row.key == key)
            source.discard(key)
            post(self, _offer_to_bring_back(name, partial(self.resume, key)))
        else:
            self.load(key, self._discard_waiting)

    def replay(self, slot: str, *, other_seat: bool = False) -> None:
        """Deal a finished match's deals again, as practice."""

        def deal_again(seated: SeatedMatch) -> None:
            if self._is_secret(seated):
                return
            match = seated.match
            dealer = match.dealer.other_seat() if other_seat else match.dealer
            again = seated.practice(
                Match.start(match.rules, match.target, dealer), self._clock.now()
            )
            self._store.seen.note_play(seated)
            self.open(replace(again, mirrors=match.scores if other_seat else None))

        if self._flow.seated and slot == self._flow.seated.slot:
            deal_again(self._flow.seated)
        else:
            self.load(slot, deal_again)

    def may_save(self) -> bool:
        """Whether the match on the table may go into a file. If it is secret, that is said."""
        return self._flow.seated is not None and not self._is_secret(self._flow.seated)

    def save_as(self, path: str) -> None:
        seated = self._flow.seated
        if seated is None or not self.may_save():
            return
        try:
            if any(each.slot == seated.slot for each in self._autosave.unsaved):
                # So that opening it restores a day's result, or an Undo.
                write_rescue(path, Rescue([seated], {}))
            else:
                write_record(path, seated)
        except StorageError as error:
            post(self, Notice(FILE, error.reason, serious=True, rank=Stake.MATCH))
            return
        self._autosave.saved_as[path] = seated
        self._store.seen.note_play(seated)
        post(self, Notice(FILE, self.tr("Saved as {file}").format(file=isolated(path))))

    def resumable(self) -> list[tuple[str, str]]:
        """The key and description of each other unfinished match."""
        self._autosave.retry()
        seated = self._flow.seated
        return self.resume_list.entries(without=seated.slot if seated else "")

    def choose_level(self, level: Level) -> None:
        """Set the opponents' level. A partner's level is chosen apart."""
        self._preferences.change("level", level)
        seated, name = self._flow.seated, translated(level.label)
        following = self._preferences.settings.setup()
        opponents = (following.players[seat] for seat in following.rules.opponents(following.owner))
        faces_computer = seated is not None and seated.level is not None
        if not faces_computer and not any(isinstance(each, Computer) for each in opponents):
            text = self.tr("Jack plays {level} once he has a seat again: see Choose a Game.")
            post(self, Notice(_NEXT_MATCH, text.format(level=name)))
            return
        if not (seated and faces_computer and self._is_untouched(seated)):
            self._next_level = level
            self._offer_new_match(
                self.tr("Jack plays {level} from the next match.").format(level=name)
            )
            return
        self._flow.open(replace(seated, players=with_opponents_at(level, seated.setup)))
        text = self.tr("Jack plays {level} from now on, in this match too.")
        post(self, Notice(_NEXT_MATCH, text.format(level=name)))

    def clear(self) -> None:
        """Take the match off the table, to make way for one that a friend's computer holds."""
        self._drop_pending()
        self._flow.open(None)

    def open(self, seated: SeatedMatch) -> None:
        self._drop_pending()
        seen = self._store.seen
        is_given_away = seen.gives_away(seated)
        if seated.origin is not Origin.DEALT or seated.daily:  # Nobody else has a fresh seed.
            seen.note_play(seated)
        if seated.slot == self._store.current_slot() and self._store.is_discarded(seated.slot):
            self._store.keep(seated)  # Saving alone leaves the table's match where it is.
        self._flow.open(replace(seated, helped=True) if is_given_away else seated)
        self.opened.emit()
        if is_given_away and seated.origin is Origin.DEALT:
            text = self.tr("You have seen these deals elsewhere, so this match counts as helped.")
            post(self, Notice(FILE, text))

    def load(
        self, slot: str, then: Callable[[SeatedMatch], None], otherwise: SeatedMatch | None = None
    ) -> None:
        self._autosave.retry()  # Another program may have put an older copy in the slot.
        self.loader.stored(slot, then, otherwise)

    def _drop_pending(self) -> None:
        self.loader.cancel()
        withdraw(self, FILE)
        self._next_level = None

    def _take_leave(self, seated: SeatedMatch) -> None:
        if seated.has_friends:
            self.leaving_friends.emit(seated)

    def _discard_waiting(self, seated: SeatedMatch) -> None:
        self._take_leave(seated)
        self._discard_stored(seated)

    def _discard_stored(self, seated: SeatedMatch) -> None:
        discarded = self._store.discard(seated)
        self._autosave.retry()  # It warns if the disk has refused, and goes on trying.
        name = name_and_score(summary_of(seated, self._clock.now()))
        offer = _offer_to_bring_back(name, partial(self._bring_back, discarded))
        post(self, offer, lambda: self._store.is_discarded(discarded.slot))

    def _bring_back(self, seated: SeatedMatch) -> None:
        """Resume whichever match now has its moves: another copy may have taken its slot."""
        self._autosave.retry()
        self.resume(self._store.keep(seated, discarded=None).slot)

    def _is_secret(self, seated: SeatedMatch) -> bool:
        """Whether friends' tiles are still hidden in it. If so, the player is told."""
        if seated.hides_tiles:
            text = self.tr("That would show your friends’ tiles. Finish the match first.")
            post(self, Notice(FILE, text))
        return seated.hides_tiles

    def _say_opening(self) -> None:
        post(self, Notice(FILE, translate("MatchSwitcher", "Opening a long match…"), lasting=True))

    def _complain(self, text: Phrase) -> None:
        post(self, Notice(FILE, text, serious=True))

    def _is_untouched(self, seated: SeatedMatch) -> bool:
        ordinary = seated.origin is Origin.DEALT and not seated.daily and not seated.is_finished
        return (
            ordinary
            and seated.is_saved
            and not seated.has_friends
            and not (seated.helped or seated.match.has_decided(*seated.people))
        )

    def _offer_new_match(self, text: str) -> None:
        post(self, Notice(_NEXT_MATCH, text, remedy=(self.tr("Start it"), self.new_match)))

    def _offer_new_day(self) -> None:
        if not self._store.size(daily_name(self._clock.today())):
            remedy = self.tr("Play it"), self.play_today
            post(self, Notice(_DAILY, self.tr("A new daily game is ready."), remedy=remedy))
