"""The file dialogs for match records. Both open in the folder that either last used."""

import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from dominoes.view.widgets.prompts import present

Answer = Callable[[str], object]
_SUFFIX = ".json"


class RecordDialogs(QObject):
    folder_used = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.folder = ""
        self._refusing: set[Path] = set()  # The folders in which a save has failed.

    def ask_to_open(self, answer: Answer) -> None:
        dialog = self._dialog(self.tr("Open a Match"), Path.is_dir)
        dialog.fileSelected.connect(self._note_folder)
        dialog.fileSelected.connect(answer)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        present(dialog)

    def ask_to_rescue(self, answer: Answer) -> None:
        self.ask_to_save(answer, self.tr("dominoes-rescue", "a file name"))

    def ask_to_save(self, answer: Answer, name: str = "") -> None:
        dialog = self._dialog(self.tr("Save to a File"), self._takes_files)
        dialog.fileSelected.connect(lambda path: self._save(path, answer))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(_SUFFIX)
        # A name of its own, so that accepting it never replaces an earlier save or rescue.
        name = name or self.tr("dominoes-match", "a file name")
        dialog.selectFile(f"{name}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}{_SUFFIX}")
        present(dialog)

    def _save(self, chosen: str, answer: Answer) -> None:
        """Add the suffix if it is missing. Qt adds none to a name with a dot, as "Jack vs. me"."""
        path = chosen if chosen.lower().endswith(_SUFFIX) else chosen + _SUFFIX
        if path == chosen or not Path(path).exists():
            self._write(path, answer)
            return
        text = self.tr("{file} already exists. Replace it?").format(file=Path(path).name)
        button = QMessageBox.StandardButton
        box = QMessageBox(QMessageBox.Icon.Warning, "", text, button.Yes | button.No, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(button.No)
        box.button(button.Yes).clicked.connect(lambda: self._write(path, answer))
        present(box)

    def _write(self, path: str, answer: Answer) -> None:
        answer(path)
        if os.path.isfile(path):  # noqa: PTH113, since Path's raises in a closed folder.
            self._note_folder(path)
        else:
            self._refusing.add(Path(path).parent)

    def _note_folder(self, path: str) -> None:
        self._refusing.discard(Path(path).parent)
        self.folder_used.emit(str(Path(path).parent))

    def _takes_files(self, folder: Path) -> bool:
        return folder not in self._refusing and os.access(folder, os.W_OK) and folder.is_dir()

    def _dialog(self, title: str, suits: Callable[[Path], bool]) -> QFileDialog:
        usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = self.folder, usual, QDir.homePath()
        folder = next((each for each in folders if each and suits(Path(each))), "")
        kinds = self.tr("Match records (*.json);;All files (*)")
        dialog = QFileDialog(self._window, title, folder, kinds)
        dialog.setMaximumSize(self._window.screen().availableSize())  # For Qt's own dialog.
        return dialog
