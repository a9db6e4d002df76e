"""Build the model, the view and the controller, and connect them."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.app.coach import Coach
from dominoes.app.history import HistoryPages
from dominoes.controller.autosave import Autosave
from dominoes.controller.day_clock import DayClock
from dominoes.controller.flow import MatchFlow
from dominoes.controller.lobby import Lobby, new_game
from dominoes.controller.preferences import Preferences
from dominoes.controller.presenter import Presenter
from dominoes.controller.snapshots import Aids
from dominoes.controller.streak_watch import StreakWatch
from dominoes.controller.wording import game_name, translated
from dominoes.model.levels import Level
from dominoes.model.play.game import Game
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.folders import data_folder, settings_folder
from dominoes.model.storage.settings import Settings, SettingsFile
from dominoes.model.storage.store import MatchStore
from dominoes.view import prompts
from dominoes.view.settings_dialog import SettingsDialog
from dominoes.view.window import MainWindow, come_forward
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Notice, Offer

_LONGEST_SEED = 64
_JACK_FAILED = "jack"


class Assembly(QObject):
    """The whole program but its QApplication."""

    error_raised = Signal(str)  # May be emitted on any thread.

    def __init__(self, clock: DayClock | None = None, file: str | None = None) -> None:
        super().__init__()
        self.log_path: Path | None = None
        self.clock = clock or DayClock(parent=self)
        self.store = MatchStore(data_folder())
        self.preferences = Preferences(SettingsFile(settings_folder()), self)
        stored = self.store.current()
        self.first_start = stored is None
        game = stored or new_game(self.preferences.settings, self.clock.now())
        self.flow = MatchFlow(game, self.clock.now, self)
        self.autosave = Autosave(self.store, self)
        self.flow.changed.connect(self._save)  # First, so a move is saved before it shows.
        self.presenter = Presenter(self.flow, self)
        self.lobby = Lobby(self.flow, self.store, self.preferences, self.clock, self)
        self.window = MainWindow(
            self.presenter.snapshot(),
            {level: translated(level.label) for level in Level},
            {
                name: translated(rules.label)
                for name, rules in RULE_SETS.items()
                if rules.seats == 2
            },
        )
        self.history = HistoryPages(self.store, self.clock, self.window)
        self.coach = Coach(self)
        self._connect_table()
        self._connect_commands()
        self._connect_history()
        self._connect_notices()
        self._apply(self.preferences.settings)
        self.window.return_to(self.preferences.settings.window_geometry)
        self.preferences.report()
        if file:
            self.lobby.open_file(file)
        if self.flow.game is game:
            self.flow.open(game)

    def receive(self, file: str) -> None:
        """A second launch has handed over its file, or just asks for the window."""
        if file:
            self.lobby.open_file(file)
        come_forward(self.window)

    def _connect_table(self) -> None:
        flow, window, table = self.flow, self.window, self.window.table
        table.move_chosen.connect(flow.play)
        table.hand_arranged.connect(self._arrange_hand)
        table.hurried.connect(flow.hurry)
        table.offer_taken.connect(self._take_offer)
        flow.refused.connect(table.remark)
        flow.refused.connect(window.sounds.refuse)
        self.presenter.snapshot_ready.connect(window.show_snapshot)
        self.presenter.abilities_changed.connect(window.commands.show_abilities)
        self.preferences.changed.connect(self._apply)
        window.closing.connect(self._close)

    def _connect_commands(self) -> None:
        flow, lobby, window, commands = self.flow, self.lobby, self.window, self.window.commands
        change = self.preferences.change
        reactions = {
            commands.new: lobby.new_match,
            commands.today: lobby.play_today,
            commands.enter_seed: self._ask_seed,
            commands.target: self._ask_target,
            commands.open: lambda: prompts.ask_file_to_open(window, lobby.open_file),
            commands.save_as: lambda: prompts.ask_file_to_save(window, lobby.save_as),
            commands.same_deals: lambda: lobby.replay(flow.game.slot),
            commands.other_seat: lambda: lobby.replay(flow.game.slot, other_seat=True),
            commands.copy_seed: self._copy_seed,
            commands.copy_result: self._copy_result,
            commands.calendar: self.history.show_calendar,
            commands.statistics: self.history.show_statistics,
            commands.undo: flow.undo,
            commands.redo: flow.redo,
            commands.panel: lambda: change("panel_shown", commands.panel.isChecked()),
            commands.mute: lambda: change("muted", commands.mute.isChecked()),
            commands.settings: self._show_settings,
        }
        for action, react in reactions.items():
            action.triggered.connect(lambda _checked=False, react=react: react())
        commands.level_chosen.connect(lobby.choose_level)
        commands.rules_chosen.connect(lobby.choose_rules)
        commands.resume_chosen.connect(lobby.resume)
        commands.resume_menu.aboutToShow.connect(lambda: commands.show_resumable(lobby.resumable()))

    def _connect_history(self) -> None:
        streak = StreakWatch(self.store, self.clock, self)
        self.flow.changed.connect(streak.follow)
        self.window.closing.connect(streak.stop)
        streak.counted.connect(self.presenter.show_streak)
        streak.noticed.connect(self.window.banner.post)
        self.history.play_day.connect(self.lobby.play_day)
        self.history.open_match.connect(self.lobby.resume)
        self.history.other_seat.connect(lambda slot: self.lobby.replay(slot, other_seat=True))

    def _connect_notices(self) -> None:
        banner = self.window.banner
        for noticed in (self.lobby.noticed, self.autosave.noticed, self.preferences.noticed):
            noticed.connect(banner.post)
        self.lobby.withdrawn.connect(banner.withdraw)
        self.autosave.withdrawn.connect(banner.withdraw)
        self.preferences.withdrawn.connect(banner.withdraw)
        self.flow.opponent.failed.connect(self._show_jacks_failure)
        self.flow.opponent.moved.connect(lambda: banner.withdraw(_JACK_FAILED))
        self.error_raised.connect(self._show_error)

    def _save(self, game: Game) -> None:
        if game.kept:
            self.autosave.save(game)
        self.preferences.save()

    def _apply(self, settings: Settings) -> None:
        self.flow.opponent.pace = Pace.at(settings.speed)
        self.window.show_settings(settings)
        self.flow.opponent.makes_forced_moves = settings.make_forced_moves
        self.presenter.use_aids(
            Aids(
                settings.keep_hand_sorted,
                settings.preview_count,
                settings.show_passes,
                settings.make_forced_moves,
            )
        )

    def _arrange_hand(self, order: tuple[Tile, ...]) -> None:
        if self.preferences.settings.keep_hand_sorted and order != self.window.table.snapshot.hand:
            self.window.table.remark(self.tr("Your hand is kept in order: see Settings."))
        else:
            self.flow.arrange_hand(order)

    def _take_offer(self, offer: Offer) -> None:
        commands = self.window.commands
        {
            Offer.NEXT_ROUND: self.flow.next_round,
            Offer.READY: self.flow.lift_curtain,
            Offer.ACCEPT: lambda: self.presenter.answer(True),
            Offer.DECLINE: lambda: self.presenter.answer(False),
            Offer.PLAY_AGAIN: commands.new.trigger,
            Offer.REVIEW: commands.review.trigger,
            Offer.EXPLAIN_JACK: commands.explain.trigger,
            Offer.COPY_RESULT: commands.copy_result.trigger,
        }[offer]()

    def _ask_seed(self) -> None:
        settings = self.preferences.settings
        rules = RULE_SETS[settings.rules]
        name = game_name(rules, settings.target_for(rules))
        prompts.ask_seed(self.window, name, _LONGEST_SEED, self.lobby.new_match)

    def _ask_target(self) -> None:
        settings = self.preferences.settings
        rules = RULE_SETS[settings.rules]
        name, target = translated(rules.label), settings.target_for(rules)
        limits = rules.targets[0], rules.targets[-1]
        prompts.ask_target(self.window, name, target, limits, self.lobby.choose_target)

    def _show_settings(self) -> None:
        dialog = SettingsDialog(self.preferences.settings, self.window)
        dialog.chosen.connect(self.preferences.change)
        self.preferences.changed.connect(dialog.show_settings)
        prompts.present(dialog)

    def _copy_seed(self) -> None:
        seed = self.flow.game.match.dealer.seed
        self.window.copy(seed, self.tr("Copied the seed {seed}.").format(seed=seed))

    def _copy_result(self) -> None:
        text = self.history.share_text(self.flow.game)
        self.window.copy(text, self.tr("Copied your result. It gives away no tiles."))

    def _show_jacks_failure(self, error: str) -> None:
        text = self.tr("Jack could not move ({error}). The match is safe.").format(error=error)
        remedy = self.tr("Try again"), self.flow.hurry
        self.window.banner.post(Notice(_JACK_FAILED, self._with_log(text), True, remedy))

    def _show_error(self, error: str) -> None:
        text = self.tr("Something went wrong ({error}).").format(error=error)
        self.window.banner.post(Notice("error", self._with_log(text), serious=True))

    def _with_log(self, text: str) -> str:
        if self.log_path is None:
            return text
        return f"{text} {self.tr('The details are in {file}').format(file=self.log_path)}"

    def _close(self) -> None:
        self.flow.opponent.close()
        self._save(self.flow.game)  # One more try, if saving has been failing.
        self.preferences.change("window_geometry", self.window.place())
