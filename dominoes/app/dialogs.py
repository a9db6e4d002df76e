"""Opens the settings and Help."""

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.app.language import languages
from dominoes.view.help import HelpDialog
from dominoes.view.settings_dialog import SettingsDialog
from dominoes.view.widgets import prompts


class Dialogs(QObject):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._window, self._preferences = core.window, core.preferences
        self.help: HelpDialog | None = None
        core.window.retranslated.connect(self._retranslate)

    def show_settings(self) -> SettingsDialog:
        dialog = SettingsDialog(
            self._preferences.chosen, self._preferences.settings, languages(), self._window
        )
        dialog.chosen.connect(self._preferences.change)
        self._preferences.changed.connect(dialog.show_settings)
        prompts.present(dialog)
        return dialog

    def show_help(self, page: str) -> None:
        self.help = self.help or HelpDialog(self._window)
        self.help.show_page(page)

    def _retranslate(self) -> None:
        """Build the open dialogs again in the new language, each where it was."""
        old_help, self.help = self.help, None
        if old_help:
            if old_help.isVisible():
                self.help = HelpDialog(self._window)
                self.help.setGeometry(old_help.geometry())
                self.help.show_page(old_help.page_name)
            old_help.deleteLater()
        for old in self._window.findChildren(SettingsDialog):
            if old.isVisible():
                old.close()
                self.show_settings().boxes["language"].setFocus()
