"""Choose the game on the table. The one that it displaces is already saved, and stays resumable."""

from dataclasses import replace
from datetime import date, datetime

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal

from dominoes.controller.day_clock import DayClock
from dominoes.controller.flow import MatchFlow
from dominoes.controller.preferences import Preferences
from dominoes.controller.wording import game_name, translated
from dominoes.model.errors import DominoesError
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer, fresh_seed
from dominoes.model.play.game import Game, Origin, daily_game, daily_name
from dominoes.model.play.match import Match
from dominoes.model.play.moves import YOU
from dominoes.model.play.players import against
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.records import write_record
from dominoes.model.storage.settings import Settings
from dominoes.model.storage.store import MatchStore, Summary
from dominoes.viewdata.snapshot import Notice

_NEXT_MATCH, _FILE, _DAILY = "next-match", "file", "daily"


def new_game(settings: Settings, now: datetime, seed: str = "") -> Game:
    """A chosen seed may be known, so its match is counted apart."""
    rules = RULE_SETS[settings.rules]
    match = Match.start(rules, settings.target_for(rules), Dealer(seed or fresh_seed()))
    return Game(
        match,
        against(settings.level),
        origin=Origin.REPLAYED if seed else Origin.DEALT,
        started=now,
    )


class Lobby(QObject):
    noticed = Signal(object)
    withdrawn = Signal(str)

    def __init__(
        self,
        flow: MatchFlow,
        store: MatchStore,
        preferences: Preferences,
        clock: DayClock,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._flow, self._store, self._preferences, self._clock = flow, store, preferences, clock
        clock.day_changed.connect(self._offer_new_day)

    def new_match(self, seed: str = "") -> None:
        self.withdrawn.emit(_NEXT_MATCH)
        self._open(new_game(self._preferences.settings, self._clock.now(), seed))

    def play_today(self) -> None:
        self.withdrawn.emit(_DAILY)
        self.play_day(self._clock.today())

    def play_day(self, day: date) -> None:
        self._open(self._store.load(daily_name(day)) or daily_game(day, self._clock.now()))

    def resume(self, slot: str) -> None:
        if game := self._stored(slot):
            self._open(game)

    def replay(self, slot: str, *, other_seat: bool = False) -> None:
        """A finished match's deals again, as practice."""
        if game := self._stored(slot):
            match = game.match
            dealer = match.dealer.other_seat() if other_seat else match.dealer
            again = Match.start(match.rules, match.target, dealer)
            self._open(game.practice(again, self._clock.now()))

    def open_file(self, path: str) -> None:
        try:
            game = self._store.import_file(path, self._preferences.settings.level)
        except DominoesError as error:
            self.noticed.emit(Notice(_FILE, translated(error.reason), serious=True))
        else:
            self._open(game)

    def save_as(self, path: str) -> None:
        try:
            write_record(path, self._flow.game)
        except DominoesError as error:
            self.noticed.emit(Notice(_FILE, translated(error.reason), serious=True))
        else:
            self.noticed.emit(Notice(_FILE, self.tr("Saved as {file}").format(file=path)))

    def resumable(self) -> list[tuple[str, str]]:
        """The slot and description of each other unfinished match; those not begun come last."""
        others = [kept for kept in self._store.resumable() if kept.slot != self._flow.game.slot]
        others.sort(key=lambda kept: not kept.begun)
        return [(kept.slot, self._describe(kept)) for kept in others]

    def choose_level(self, level: Level) -> None:
        self._preferences.change("level", level)
        game, name = self._flow.game, translated(level.label)
        if self._is_untouched(game):
            self._flow.open(replace(game, players=against(level)))
            text = self.tr("Jack plays {level} from now on, in this match too.")
            self.noticed.emit(Notice(_NEXT_MATCH, text.format(level=name)))
        else:
            self._promise(self.tr("Jack plays {level} from the next match.").format(level=name))

    def choose_rules(self, name: str) -> None:
        self._preferences.change("rules", name)
        self._apply_rules()

    def choose_target(self, target: int) -> None:
        settings = self._preferences.settings
        self._preferences.change("targets", settings.targets | {settings.rules: target})
        self._apply_rules()

    def _open(self, game: Game) -> None:
        self.withdrawn.emit(_FILE)
        self._flow.open(game)

    def _describe(self, kept: Summary) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(kept.last_played.timestamp()))
        parts = (
            game_name(kept.rules, kept.target, kept.daily),
            translated(kept.level.label),
            "{}–{}".format(*kept.scores) if kept.begun else self.tr("not begun"),
            QLocale().toString(when, QLocale.FormatType.ShortFormat),
        )
        return " · ".join(parts)

    def _apply_rules(self) -> None:
        settings, game = self._preferences.settings, self._flow.game
        rules = RULE_SETS[settings.rules]
        wanted = rules, settings.target_for(rules)
        name = game_name(*wanted)
        if not self._is_untouched(game):
            self._promise(self.tr("The next match is {game}.").format(game=name))
            return
        if wanted != (game.match.rules, game.match.target):
            self.new_match()
        self.noticed.emit(Notice(_NEXT_MATCH, self.tr("Now playing {game}.").format(game=name)))

    def _is_untouched(self, game: Game) -> bool:
        ordinary = game.origin is Origin.DEALT and not game.daily and not game.is_finished
        return ordinary and not game.helped and not game.match.has_decided(YOU)

    def _promise(self, text: str) -> None:
        self.noticed.emit(Notice(_NEXT_MATCH, text, remedy=(self.tr("Start it"), self.new_match)))

    def _offer_new_day(self) -> None:
        if self._store.load(daily_name(self._clock.today())) is None:
            remedy = self.tr("Play it"), self.play_today
            self.noticed.emit(Notice(_DAILY, self.tr("A new daily game is ready."), remedy=remedy))

    def _stored(self, slot: str) -> Game | None:
        game = self._store.load(slot)
        if game is None:
            reasons = map(translated, self._store.take_notices())
            text = " ".join([self.tr("That match could not be opened."), *reasons])
            self.noticed.emit(Notice(_FILE, text, serious=True))
        return game
