"""Connects the commands that start, open, resume and save matches, and the rescue at Quit."""

from functools import partial

from PySide6.QtGui import QCloseEvent

from dominoes.app.core import Core
from dominoes.controller.match.quit_rescue import QuitRescue
from dominoes.controller.match.repeat_watch import RepeatWatch
from dominoes.controller.words.wording import game_name, translated
from dominoes.model.storage.errors import StorageError
from dominoes.view.commands import connect_commands
from dominoes.view.widgets import prompts

_LONGEST_SEED = 64


def connect_matches(core: Core) -> None:
    window, switcher, preferences = core.window, core.switcher, core.preferences
    commands, resume = window.commands, window.commands.resume_menu
    rescue = QuitRescue(core.flow, core.autosave, core)
    RepeatWatch(core.flow, core.autosave, switcher, core.clock)

    def ask_seed() -> None:
        rules, target, _ = preferences.settings.setup()
        prompts.ask_seed(window, game_name(rules, target), _LONGEST_SEED, switcher.new_match)

    def save_and_quit(path: str) -> None:
        try:
            rescue.save(path)
        except StorageError as error:
            if ask_about_unsaved(translated(error.reason)):
                return
        window.close_anyway()

    def ask_about_unsaved(failure: str = "") -> bool:
        """Ask what to do with anything unsaved, and return whether there is any."""
        rescuable, lost = rescue.unsaved()
        if rescuable:  # A notice has already said that the settings will not last.
            save = partial(window.files.ask_to_rescue, save_and_quit)
            prompts.ask_about_unsaved(window, rescuable, lost, failure, save, window.close_anyway)
        return bool(rescuable)

    def ask_before_closing(event: QCloseEvent) -> None:
        if ask_about_unsaved():
            event.ignore()

    def list_matches() -> None:
        resume.show_choices(switcher.resumable(), switcher.resume_list.discarded())

    def slot() -> str:
        view = core.presenter.source.view
        return view.slot if view else ""

    def save_as() -> None:
        if switcher.may_save():
            window.files.ask_to_save(switcher.save_as)

    def discard(key: str) -> None:
        view = core.presenter.source.view
        if view.has_friends if view and view.slot == key else switcher.resume_list.has_friends(key):
            prompts.ask_about_leaving(window, partial(switcher.discard, key))
        else:
            switcher.discard(key)

    reactions = {
        commands.new: switcher.new_match,
        commands.today: switcher.play_today,
        commands.discard: lambda: discard(slot()),
        commands.enter_seed: ask_seed,
        commands.open: lambda: window.files.ask_to_open(core.opener.open),
        commands.save_as: save_as,
        commands.same_deals: lambda: switcher.replay(slot()),
        commands.other_seat: lambda: switcher.replay(slot(), other_seat=True),
    }
    connect_commands(reactions)
    commands.level_chosen.connect(switcher.choose_level)
    resume.chosen.connect(switcher.resume)
    resume.chosen.connect(window.pages.show_match)
    switcher.opened.connect(window.pages.show_match)
    resume.aboutToShow.connect(list_matches)
    resume.discard.chosen.connect(discard)
    resume.bring_back.chosen.connect(switcher.resume)
    switcher.resume_list.changed.connect(resume.refresh)
    window.file_dropped.connect(core.opener.open)
    window.files.folder_used.connect(lambda folder: preferences.change("record_folder", folder))
    window.close_requested.connect(ask_before_closing)
