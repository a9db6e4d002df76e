"""The small dialogs. None blocks: each hands its answer to a function and deletes itself."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from dominoes import __version__
from dominoes.view.widgets.icons import application_icon

translate = QCoreApplication.translate
_MOST_LINES = 6


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def ask_about_unsaved(
    parent: QWidget,
    rescuable: list[str],
    lost: list[str],
    failure: str,
    save_as: Callable[[], object],
    quit_anyway: Callable[[], object],
) -> None:
    """Each list holds the names of what could not be saved. `failure` is why a rescue failed."""
    named = rescuable if len(rescuable) <= _MOST_LINES else rescuable[: _MOST_LINES - 1]
    listed = [f"• {name}" for name in named]
    if more := len(rescuable) - len(named):
        listed.append(translate("Prompts", "• and {number} more").format(number=more))
    lines = [f"{failure}.", ""] if failure else []
    lines += [translate("Prompts", "This could not be saved:"), *listed, ""]
    lines.append(translate("Prompts", "Save it in a file elsewhere, and open that to get it back."))
    if lost:
        lines += ["", translate("Prompts", "This will be lost:"), *(f"• {name}" for name in lost)]
    cancel = QMessageBox.StandardButton.Cancel
    box = QMessageBox(QMessageBox.Icon.Warning, "", "\n".join(lines), cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    role = QMessageBox.ButtonRole
    save = box.addButton(translate("Prompts", "Save &All of It…"), role.AcceptRole)
    lose = box.addButton(translate("Prompts", "&Quit Anyway"), role.DestructiveRole)
    box.setDefaultButton(save)
    answers: dict[object, Callable[[], object]] = {save: save_as, lose: quit_anyway}
    box.finished.connect(lambda: answers.get(box.clickedButton(), lambda: None)())
    present(box)


def confirm(parent: QWidget, question: str, action: str, then: Callable[[], object]) -> None:
    """Ask before something that other people will notice. Enter cancels."""
    cancel = QMessageBox.StandardButton.Cancel
    box = QMessageBox(QMessageBox.Icon.Question, "", question, cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    agree = box.addButton(action, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(cancel)
    box.finished.connect(lambda: box.clickedButton() is agree and then())
    present(box)


def ask_about_leaving(parent: QWidget, discard: Callable[[], object]) -> None:
    question = translate(
        "Prompts",
        "Discard this match? Those at the table are told now that you have left. Anyone who is "
        "away is told only when you next open Friends while they are online.",
    )
    confirm(parent, question, translate("Prompts", "&Discard"), discard)


def ask_seed(parent: QWidget, game: str, longest: int, answer: Callable[[str], None]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(translate("Prompts", "Play a Seed"))
    text = translate("Prompts", "The same seed gives everyone the same deals. Seed for {game}:")
    dialog.setLabelText(text.format(game=game))
    dialog.setInputMode(QInputDialog.InputMode.TextInput)
    for label in dialog.findChildren(QLabel):
        label.setWordWrap(True)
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
            "Dominoes against Jack, who never sees your tiles. Nothing leaves this computer "
            "unless you play with a friend on another.\n\nMade with Qt for Python, under the LGPL.",
        )
    )
    present(box)
