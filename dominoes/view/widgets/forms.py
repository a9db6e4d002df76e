"""Controls for forms that must fit any screen, font and language."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from dominoes.view.widgets.buttons import Button
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.icons import icon
from dominoes.view.widgets.text import Text

_COMBO_MARGINS = QMargins(11, 7, 28, 7)
_WRAPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value


def wrapping_form() -> QFormLayout:
    form = QFormLayout()
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


class ComboBox(QComboBox):
    """Leaves the wheel to the page that it is on, unless it has the keyboard."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def minimumSizeHint(self) -> QSize:
        """Follow the items. Qt would work the minimum out once, and keep it when they change."""
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not self.hasFocus():
            event.ignore()
            return False
        return super().event(event)


class WrappingComboBox(ComboBox):
    """Wraps the chosen item's words where it is too narrow for them."""

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def setCurrentIndex(self, index: int) -> None:
        super().setCurrentIndex(index)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        width = self._text_size(0).grownBy(_COMBO_MARGINS).width()
        return QSize(width, self.fontMetrics().height())

    def heightForWidth(self, width: int) -> int:
        return self._text_size(width).grownBy(_COMBO_MARGINS).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(
                QStyle.ComplexControl.CC_ComboBox, option, painter, self
            )
            painter.drawText(
                self.rect().marginsRemoved(_COMBO_MARGINS), _WRAPPED, self.currentText()
            )

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        super().showPopup()

    def _text_size(self, width: int) -> QSize:
        room = QRect(0, 0, max(width - _COMBO_MARGINS.left() - _COMBO_MARGINS.right(), 1), 0)
        return self.fontMetrics().boundingRect(room, _WRAPPED, self.currentText()).size()


class SpinBox(QSpinBox):
    """Leaves the wheel to the page that it is on, unless it has the keyboard."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class _Caption(QLabel):
    def heightForWidth(self, width: int) -> int:
        """Allow for Qt painting text with a mnemonic slightly wider than it measures it."""
        return super().heightForWidth(width - 2)


class Switch(QWidget):
    """A check box whose words wrap, as QCheckBox's do not."""

    def __init__(self, text: str, on: bool) -> None:
        super().__init__()
        self.box = QCheckBox()
        self.box.setChecked(on)
        self.box.setAccessibleName(text.replace("&", ""))
        label = _Caption(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setBuddy(self.box)
        label.installEventFilter(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.box)
        row.addWidget(label, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.box.setFocus()
            self.box.click()
        return False


class Fold(Stack):
    """A heading that unfolds its contents, with a line that sums them up."""

    def __init__(self, title: str, *contents: QWidget) -> None:
        self.button, self.summary = Button(title), Text(quiet=True)
        self._body = Stack(*contents)
        super().__init__(self.button, self.summary, self._body, spacing=0)
        self._body.setContentsMargins(0, 10, 0, 2)
        self.button.setObjectName("fold")  # For the style sheet.
        self.button.setCheckable(True)
        self.button.toggled.connect(self._unfold)
        self.summary.setIndent(self.button.iconSize().width() + 8)
        self.summary.installEventFilter(self)
        self._unfold(False)

    def sum_up(self, text: str) -> None:
        self.summary.setText(text)
        self.button.setAccessibleDescription(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.button.click()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._unfold(self.button.isChecked())

    def _unfold(self, is_open: bool) -> None:
        self._body.setVisible(is_open)
        self.button.setIcon(icon("unfolded" if is_open else "folded", self.palette()))
