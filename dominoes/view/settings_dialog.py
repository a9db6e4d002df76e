"""The look and feel of the table. Every change shows at once."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.storage.settings import Settings
from dominoes.view.table.felt import paint_felt
from dominoes.view.table.tile_art import tile_pixmap
from dominoes.view.theme import Look

_PREVIEW = QSize(316, 116)
_HALF = 40
Option = TypeVar("Option")


class SettingsDialog(QDialog):
    chosen = Signal(str, object)  # A setting's name and its new value.

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._form = QFormLayout()
        self._form.setVerticalSpacing(10)
        self.boxes: dict[str, QComboBox] = {}
        themes = {
            ThemeName.GREEN: self.tr("Green felt"),
            ThemeName.MIDNIGHT: self.tr("Midnight"),
            ThemeName.LINEN: self.tr("Linen and ebony"),
            ThemeName.HIGH_CONTRAST: self.tr("High contrast"),
        }
        faces = {
            Faces.PIPS: self.tr("Plain pips"),
            Faces.COLOURED_PIPS: self.tr("Coloured pips"),
            Faces.NUMERALS: self.tr("Large numerals"),
        }
        speeds = {
            Speed.RELAXED: self.tr("Relaxed"),
            Speed.NORMAL: self.tr("Normal"),
            Speed.FAST: self.tr("Fast"),
            Speed.NONE: self.tr("None"),
        }
        self._add_choice(self.tr("&Table:"), "theme", themes, settings.theme)
        self._add_choice(self.tr("T&iles:"), "faces", faces, settings.faces)
        self._add_choice(self.tr("&Animation:"), "speed", speeds, settings.speed)
        self._add_switch(self.tr("&Mute the sounds"), "muted", settings.muted)
        self._add_switch(
            self.tr("&Keep my hand in order"), "keep_hand_sorted", settings.keep_hand_sorted
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(self._preview)
        column.addLayout(self._form)
        column.addWidget(buttons)
        self.show_settings(settings)

    def show_settings(self, settings: Settings) -> None:
        look = Look(settings.theme, settings.faces, self.devicePixelRatioF())
        self._preview.setPixmap(_sample_table(look))

    def _add_choice(
        self, label: str, name: str, options: Mapping[Option, str], current: Option
    ) -> None:
        box = self.boxes[name] = QComboBox()
        values = list(options)
        box.addItems(list(options.values()))
        box.setCurrentIndex(values.index(current))
        box.currentIndexChanged.connect(lambda index: self.chosen.emit(name, values[index]))
        self._form.addRow(label, box)

    def _add_switch(self, label: str, name: str, on: bool) -> None:
        switch = QCheckBox(label)
        switch.setChecked(on)
        switch.toggled.connect(lambda checked: self.chosen.emit(name, checked))
        self._form.addRow("", switch)


def _sample_table(look: Look) -> QPixmap:
    pixmap = QPixmap(_PREVIEW * look.pixel_ratio)
    pixmap.setDevicePixelRatio(look.pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    area = QRectF(QPointF(), _PREVIEW)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        outline = QPainterPath()
        outline.addRoundedRect(area, 8, 8)
        painter.setClipPath(outline)
        paint_felt(painter, area, look)
        sample = (
            (Tile(6, 3), 0, -3.4),
            (Tile(3, 3), 90, -1.4),
            (Tile(3, 2), 0, -0.4),
            (None, 90, 2.4),
        )
        for tile, angle, left in sample:
            corner = area.center() + QPointF(left, -1 if angle else -0.5) * _HALF
            painter.drawPixmap(corner.toPoint(), tile_pixmap(tile, angle, _HALF, look))
    return pixmap
