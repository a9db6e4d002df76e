"""The live settings, saved whenever they change."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.notices import post_warnings
from dominoes.controller.saver import FileSaver
from dominoes.controller.system_hints import hints, speed_in_use, theme_in_use
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.settings import Settings, SettingsFile
from dominoes.viewdata.snapshot import Notice

_NOT_CHOSEN = {"record_folder", "window_geometry"}  # The app notes these by itself.


class Preferences(FileSaver):
    changed = Signal(Settings)
    file: SettingsFile

    def __init__(self, file: SettingsFile, parent: QObject | None = None) -> None:
        super().__init__(file, parent)
        file.load()
        hints().contrastPreferenceChanged.connect(self._announce)
        hints().motionPreferenceChanged.connect(self._announce)

    @property
    def chosen(self) -> Settings:
        """The settings as stored, where the theme and the speed may be left to the system."""
        return self.file.value

    @property
    def settings(self) -> Settings:
        """The settings in use, which always name a real theme and speed."""
        chosen = self.chosen
        in_use = {"theme": theme_in_use(chosen.theme), "speed": speed_in_use(chosen.speed)}
        return chosen.model_copy(update=in_use)

    @property
    def name(self) -> str:
        return self.tr("Your changes to the settings")

    @property
    def has_unsaved(self) -> bool:
        return bool(self.file.unsaved_fields - _NOT_CHOSEN)

    def report(self) -> None:
        """Tell of anything that went wrong in loading."""
        post_warnings(self, self.file.take_notices())

    def change(self, name: str, value: object) -> None:
        if value != getattr(self.chosen, name):
            self._write({name: value})

    def adopt(self, settings: Settings) -> None:
        """Only what differs from the settings in use is written over the file's."""
        present = self.settings
        if changes := {k: v for k, v in settings if v != getattr(present, k)}:
            self._write(changes)

    def _write(self, changes: dict[str, object]) -> None:
        self._save(partial(self.file.change, lambda now: now.model_copy(update=changes)))

    def _announce(self) -> None:
        self.changed.emit(self.settings)

    def _warning_for(self, reason: Phrase) -> Notice:
        text = translate("Preferences", "Changes to the settings last until you quit. {reason}")
        return Notice("saving-settings", text.fill(reason=reason), lasting=True)
