"""The chooser's rows. Each is kept and refilled, so that the keyboard stays where it is."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dominoes.view.widgets.choices import Segmented
from dominoes.view.widgets.columns import Split, Stack
from dominoes.view.widgets.forms import SpinBox, WrappingComboBox
from dominoes.view.widgets.text import Text
from dominoes.viewdata.chooser import Choice, Field, Name, Number, Pick

Shown = TypeVar("Shown", bound=Field)
_LABEL_BESIDE_FROM = 24  # Lines of text.


class Row(Split, Generic[Shown]):
    """A label and a control, with a note beneath it on what its value does."""

    picked = Signal(Pick)
    field: Shown

    def __init__(self, control: QWidget) -> None:
        self.control, self.label, self.note = control, Text(), Text(quiet=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.label.setContentsMargins(0, 7, 0, 0)  # Level with the control's text.
        right = Stack(control, self.note, spacing=4)
        right.column.addStretch(1)
        super().__init__(self.label, right, 0.28, _LABEL_BESIDE_FROM, spacing=6)

    def show_field(self, field: Shown) -> None:
        self.field = field
        self.label.setText(field.label)
        self.control.setAccessibleName(field.label)
        with QSignalBlocker(self.control):
            note = self._fill(field)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.control.setAccessibleDescription(note)

    def _fill(self, field: Shown) -> str:
        """Put the field in the control, and return its note."""
        raise NotImplementedError

    def _pick(self, value: object) -> None:
        self.picked.emit(Pick(self.field.key, value))


class SegmentedRow(Row[Choice]):
    def __init__(self) -> None:
        self._segments = Segmented()
        super().__init__(self._segments)
        self._segments.chosen.connect(self._pick_option)

    def _fill(self, field: Choice) -> str:
        self._segments.set_labels([option.label for option in field.options])
        self._segments.set_current(field.current)
        for button, option in zip(self._segments.buttons, field.options, strict=True):
            button.setAccessibleName(f"{field.label}: {option.label}")
            button.setAccessibleDescription(option.note)
            button.setToolTip(option.note)
        return field.options[field.current].note

    def _pick_option(self, index: int) -> None:
        self._pick(self.field.options[index].value)


class DropDownRow(Row[Choice]):
    def __init__(self) -> None:
        self._box = WrappingComboBox()
        super().__init__(self._box)
        self._box.currentIndexChanged.connect(self._pick_option)

    def _fill(self, field: Choice) -> str:
        box, labels = self._box, [option.label for option in field.options]
        if labels != [box.itemText(index) for index in range(box.count())]:
            box.clear()
            box.addItems(labels)
        box.setCurrentIndex(field.current)
        box.setEnabled(len(labels) > 1)
        return field.options[field.current].note

    def _pick_option(self, index: int) -> None:
        self._pick(self.field.options[index].value)


class NumberRow(Row[Number]):
    def __init__(self) -> None:
        self._box = SpinBox()
        self._box.setKeyboardTracking(False)
        super().__init__(self._box)
        self._box.valueChanged.connect(self._pick)

    def _fill(self, field: Number) -> str:
        self._box.setRange(field.allowed[0], field.allowed[-1])
        self._box.setSingleStep(field.allowed[0])
        self._box.setValue(field.value)
        return ""


class NameRow(Row[Name]):
    def __init__(self) -> None:
        self._box = QLineEdit()
        super().__init__(self._box)
        self._box.textEdited.connect(self._pick)

    def _fill(self, field: Name) -> str:
        self._box.setMaxLength(field.longest)
        self._box.setPlaceholderText(field.unnamed)
        self._box.setAccessibleName(self.tr("Name for {player}").format(player=field.unnamed))
        if not self._box.hasFocus():
            self._box.setText(field.text)
        return ""


class Form(Stack):
    """Rows for whatever fields it is given. A choice is shown by a `choice_row`."""

    picked = Signal(Pick)

    def __init__(self, choice_row: type[SegmentedRow | DropDownRow]) -> None:
        super().__init__(spacing=8)
        self._kinds: dict[type[Field], Any] = {Choice: choice_row, Number: NumberRow, Name: NameRow}
        self.rows: dict[str, Row[Any]] = {}

    def show_fields(self, fields: Sequence[Field]) -> None:
        rows = {field.key: self.rows.get(field.key) or self._new_row(field) for field in fields}
        for key, row in self.rows.items():
            self.column.removeWidget(row)
            if key not in rows:
                row.hide()
                row.deleteLater()
        self.rows = rows
        for field in fields:
            self.column.addWidget(rows[field.key])
            rows[field.key].show_field(field)
            rows[field.key].show()

    def _new_row(self, field: Field) -> Row[Any]:
        row: Row[Any] = self._kinds[type(field)]()
        row.picked.connect(self.picked)
        return row
