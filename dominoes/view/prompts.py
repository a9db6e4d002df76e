"""The small dialogs. None blocks: each hands its answer to a function and deletes itself."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QWidget,
)

from dominoes import __version__
from dominoes.view.icons import application_icon

translate = QCoreApplication.translate


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # With no icon theme, Qt's stock ones look out of place.


def ask_file_to_open(parent: QWidget, answer: Callable[[str], None]) -> None:
    dialog = _record_dialog(parent, translate("Prompts", "Open a Match"), answer)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    present(dialog)


def ask_file_to_save(parent: QWidget, answer: Callable[[str], None]) -> None:
    dialog = _record_dialog(parent, translate("Prompts", "Save This Match"), answer)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile(translate("Prompts", "dominoes-match", "a file name") + ".json")
    present(dialog)


def ask_target(
    parent: QWidget,
    rules: str,
    current: int,
    limits: tuple[int, int],
    answer: Callable[[int], None],
) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(translate("Prompts", "Target"))
    text = translate("Prompts", "Play {rules} to ({least}–{most}):")
    dialog.setLabelText(text.format(rules=rules, least=limits[0], most=limits[1]))
    dialog.setIntRange(*limits)
    dialog.setIntStep(10)
    dialog.setIntValue(current)
    dialog.intValueSelected.connect(answer)
    present(dialog)


def ask_seed(parent: QWidget, game: str, longest: int, answer: Callable[[str], None]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(translate("Prompts", "Play a Seed"))
    text = translate("Prompts", "The same seed gives everyone the same deals.\nSeed for {game}:")
    dialog.setLabelText(text.format(game=game))
    dialog.setInputMode(QInputDialog.InputMode.TextInput)
    for field in dialog.findChildren(QLineEdit):
        field.setMaxLength(longest)
    dialog.textValueSelected.connect(lambda seed: answer(seed.strip()))
    present(dialog)
    for buttons in dialog.findChildren(QDialogButtonBox):
        ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        ok.setEnabled(False)
        dialog.textValueChanged.connect(lambda seed, ok=ok: ok.setEnabled(bool(seed.strip())))


def show_about(parent: QWidget) -> None:
    box = QMessageBox(parent)
    box.setWindowTitle(translate("Prompts", "About Dominoes"))
    box.setIconPixmap(application_icon().pixmap(64, 64))
    name = translate("Prompts", "Dominoes {version}").format(version=__version__)
    box.setText(f"<h3>{name}</h3>")
    box.setInformativeText(
        translate(
            "Prompts",
            "Draw and Fives against Jack, who never sees your tiles. "
            "Everything stays on this computer.\n\nMade with Qt for Python, under the LGPL.",
        )
    )
    present(box)


def _record_dialog(parent: QWidget, title: str, answer: Callable[[str], None]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    kinds = translate("Prompts", "Match records (*.json);;All files (*)")
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.fileSelected.connect(answer)
    return dialog
