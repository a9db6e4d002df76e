"""The look and feel of the table. Every change shows at once."""

import re
from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QVBoxLayout, QWidget

from dominoes.model.play.tiles import Placed, Tile
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.storage.settings import RELAY_PATTERN, Settings
from dominoes.view.theme import Look
from dominoes.view.widgets.forms import ComboBox, Fold, Switch, wrapping_form
from dominoes.view.widgets.pictures import felt_picture
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.text import Text
from dominoes.view.window import resize_within_screen

_PREVIEW, _HALF = QSize(290, 108), 36
_SAMPLE: list[Placed] = [
    (Tile(6, 3), 0, -3.4, -0.5),
    (Tile(3, 3), 90, -1.4, -1),
    (Tile(3, 2), 0, -0.4, -0.5),
    (None, 90, 2.4, -1),
]
_WIDTH = 25  # In lines of text.
Value = TypeVar("Value")


class SettingsDialog(QDialog):
    chosen = Signal(str, object)  # A setting's name and its new value.

    def __init__(
        self, settings: Settings, in_use: Settings, languages: Mapping[str, str], parent: QWidget
    ) -> None:
        """The boxes show `settings`, and the preview shows `in_use`."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._form = wrapping_form()
        self._form.setVerticalSpacing(10)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.setSpacing(10)
        self._column.addLayout(self._form)
        self._form.addRow(self._preview)
        self.boxes: dict[str, ComboBox] = {}
        self.switches: dict[str, Switch] = {}
        self._add_choices(settings, languages)
        self._add_switches(settings)
        self._add_relay(settings)
        self.show_settings(in_use)
        self._column.addStretch()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        scroller = ScrollingColumn(page)
        self.friends.button.toggled.connect(lambda: scroller.reveal(self.friends))
        column.addWidget(scroller)
        column.addWidget(buttons)
        width = _WIDTH * self.fontMetrics().height()
        height = page.heightForWidth(width - 40) + buttons.sizeHint().height() + 40
        resize_within_screen(self, QSize(width, height))

    def show_settings(self, settings: Settings) -> None:
        look = Look(settings.theme, settings.faces, self.devicePixelRatioF())
        self._preview.setPixmap(felt_picture(_PREVIEW, _HALF, _SAMPLE, look))
        self.friends.sum_up(settings.relay or self.tr("The usual server"))

    def done(self, result: int) -> None:
        """Close, unless the server's address is invalid and the player has not yet been told."""
        was_told = self._relay_fault.isVisible()
        if self._take_relay() or was_told:
            super().done(result)

    def _add_choices(self, settings: Settings, languages: Mapping[str, str]) -> None:
        themes = {
            ThemeName.GREEN: self.tr("Green felt"),
            ThemeName.MIDNIGHT: self.tr("Midnight"),
            ThemeName.LINEN: self.tr("Linen and ebony"),
            ThemeName.HIGH_CONTRAST: self.tr("High contrast"),
            ThemeName.SYSTEM: self.tr("As the system"),
        }
        faces = {
            Faces.PIPS: self.tr("Plain pips"),
            Faces.COLOURED_PIPS: self.tr("Coloured pips"),
            Faces.NUMERALS: self.tr("Large numerals"),
        }
        speeds = {
            Speed.RELAXED: self.tr("Relaxed", "speed of animation"),
            Speed.NORMAL: self.tr("Normal", "speed of animation"),
            Speed.FAST: self.tr("Fast", "speed of animation"),
            Speed.NONE: self.tr("None", "speed of animation"),
            Speed.SYSTEM: self.tr("As the system"),
        }
        names = {"": self.tr("As the system"), **languages}
        language = settings.language if settings.language in names else ""
        self._add_choice(self.tr("&Table:"), "theme", themes, settings.theme)
        self._add_choice(self.tr("T&iles:"), "faces", faces, settings.faces)
        self._add_choice(self.tr("&Animation:"), "speed", speeds, settings.speed)
        self._add_choice(self.tr("&Language:"), "language", names, language)

    def _add_switches(self, settings: Settings) -> None:
        switches = {
            "muted": self.tr("&Mute the sounds"),
            "keep_hand_sorted": self.tr("&Keep my hand in order"),
            "preview_count": self.tr("In &Fives, show the count that a play would make"),
            "show_passes": self.tr(
                "With more than two &players, show what each seat has passed on"
            ),
            "make_forced_moves": self.tr(
                "&Draw, pass and choose between equal ends for me when there is nothing to decide"
            ),
        }
        for name, text in switches.items():
            switch = self.switches[name] = Switch(text, getattr(settings, name))
            switch.box.toggled.connect(lambda on, name=name: self.chosen.emit(name, on))
            self._column.addWidget(switch)

    def _add_relay(self, settings: Settings) -> None:
        self.relay = QLineEdit(settings.relay)
        self.relay.setAccessibleName(self.tr("Server’s address"))
        self.relay.editingFinished.connect(self._take_relay)
        about = self.tr(
            "To meet through a server of your own, everyone enters its address here. "
            "Leave it empty for the usual one."
        )
        self._relay_fault = Text(
            self.tr("Not saved: an address begins with ws:// or wss:// and has no spaces.")
        )
        self._relay_fault.setForegroundRole(QPalette.ColorRole.Accent)
        parts = Text(about), self.relay, self._relay_fault
        self.friends = Fold(self.tr("Friends on other computers"), *parts)
        self._relay_fault.hide()
        self._column.addWidget(self.friends)

    def _take_relay(self) -> bool:
        address = self.relay.text().strip()
        is_valid = bool(re.fullmatch(RELAY_PATTERN, address))
        self._relay_fault.setVisible(not is_valid)
        if is_valid:
            self.chosen.emit("relay", address)
        else:
            self.friends.button.setChecked(True)
        return is_valid

    def _add_choice(
        self, label: str, name: str, options: Mapping[Value, str], current: Value
    ) -> None:
        box = self.boxes[name] = ComboBox()
        values = list(options)
        box.addItems(list(options.values()))
        box.setCurrentIndex(values.index(current))
        box.currentIndexChanged.connect(lambda index: self.chosen.emit(name, values[index]))
        self._form.addRow(label, box)
