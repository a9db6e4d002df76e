"""One page of the help: Markdown from resources/help, set like a page of a book."""

from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageReader,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from dominoes.assets import resource_path

LINE_LENGTH = 80  # In average characters: longer lines are hard to follow.
MARGIN = 16
# By heading level, 0 being plain text: the type's size, and the space above and below, in lines.
_SETTING = {0: (1.0, 0.0, 0.6), 1: (1.8, 0.0, 0.6), 2: (1.2, 1.2, 0.3)}


def page_path(name: str, locale: QLocale) -> Path:
    """The page in the first of the user's languages that has it, or else in English."""
    tags = [tag.replace("-", "_") for tag in locale.uiLanguages()]
    folders = [folder for tag in tags for folder in (tag, tag.partition("_")[0])]
    paths = (resource_path("help", folder, f"{name}.md") for folder in folders)
    return next(filter(Path.is_file, paths), resource_path("help", "en", f"{name}.md"))


def read_page(name: str, locale: QLocale) -> str:
    """The page's Markdown, or nothing if it cannot be read."""
    try:
        return page_path(name, locale).read_text(encoding="utf-8")
    except (OSError, UnicodeError):
        return ""


class HelpPage(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        self._markdown = ""
        super().__init__(parent)
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A bar that came and went would change the margins, and so the need for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setUndoRedoEnabled(False)
        self.document().setIndentWidth(22)

    def load(self, name: str) -> None:
        missing = self.tr("This page is missing. Installing Dominoes again restores it.")
        self._markdown = read_page(name, self.locale()) or missing
        self._typeset()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A diagram, drawn for this screen's pixels. All languages share them."""
        reader = QImageReader(str(resource_path("help", "images", QUrl(name).fileName())))
        ratio = self.devicePixelRatioF()
        reader.setScaledSize((QSizeF(reader.size()) * ratio).toSize())
        image = reader.read()
        image.setDevicePixelRatio(ratio)
        return image

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        kinds = QEvent.Type
        restyled = kinds.PaletteChange, kinds.FontChange, kinds.DevicePixelRatioChange
        if event.type() in restyled and self._markdown:
            place = self.verticalScrollBar().value()
            self._typeset()
            self.verticalScrollBar().setValue(place)
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre_text()

    def _typeset(self) -> None:
        document = self.document()
        font = self.font()
        font.setPointSizeF(max(self.fontInfo().pointSizeF() * 1.1, 10))
        document.clear()
        document.setDefaultFont(font)
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(self._markdown, features.MarkdownDialectGitHub)
        block = document.begin()
        while block.isValid():
            self._set_block(block, font)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._set_table(frame)
        self._centre_text()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _set_block(self, block: QTextBlock, font: QFont) -> None:
        cursor, shape = QTextCursor(block), block.blockFormat()
        level = min(shape.headingLevel(), 2)
        scale, above, below = _SETTING[level]
        line = 0 if cursor.currentTable() else self.fontMetrics().height()
        shape.setTopMargin(above * line)
        shape.setBottomMargin(below * line)
        runs = [(run.start, run.length, QTextCharFormat(run.format)) for run in block.textFormats()]
        if line and not any(style.isImageFormat() for _, _, style in runs):
            shape.setLineHeight(118, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        cursor.setBlockFormat(shape)
        for start, length, style in runs:
            style.clearProperty(QTextCharFormat.Property.FontSizeAdjustment)
            style.clearProperty(QTextCharFormat.Property.FontPixelSize)
            style.setFontPointSize(font.pointSizeF() * (0.92 if style.fontFixedPitch() else scale))
            if level or style.isAnchor():
                style.setForeground(self._accent())
                style.setFontUnderline(style.isAnchor())
            cursor.setPosition(block.position() + start)
            cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(style)

    def _set_table(self, table: QTextTable) -> None:
        shape = table.format()
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setCellPadding(6)
        shape.setTopMargin(4)
        shape.setBottomMargin(14)
        shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # 100 may overflow.
        table.setFormat(shape)
        for row in range(table.rows()):
            for column in range(table.columns()):
                cell = table.cellAt(row, column)
                style = cell.format().toTableCellFormat()
                style.setBottomBorder(1)
                style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                style.setBottomBorderBrush(self._accent(alpha=60))
                if row == 0:
                    style.setBackground(self._accent(alpha=28))
                cell.setFormat(style)

    def _centre_text(self) -> None:
        spare = self.viewport().width() - LINE_LENGTH * self.fontMetrics().horizontalAdvance("n")
        frame = self.document().rootFrame()
        shape = frame.frameFormat()
        shape.setMargin(MARGIN)
        shape.setLeftMargin(max(MARGIN, spare / 2))
        shape.setRightMargin(max(MARGIN, spare / 2))
        frame.setFrameFormat(shape)

    def _accent(self, alpha: int = 255) -> QColor:
        colour = QColor(self.palette().link().color())
        colour.setAlpha(alpha)
        return colour
