"""Words on pages: headings and body text, which wrap and are never read as markup."""

from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from dominoes.model.phrases import Phrase
from dominoes.view.widgets.style import scaled_font


class Text(QLabel):
    """Body text, `scale` times the system's size. Quiet text is for captions and asides."""

    def __init__(
        self,
        text: str = "",
        *,
        scale: float = 1,
        bold: bool = False,
        quiet: bool = False,
        centred: bool = False,
        wrap: bool = True,
    ) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._scale, self._bold = scale, bold
        self.follow_system_font()
        if quiet:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def follow_system_font(self) -> None:
        self.setFont(scaled_font(self._scale, bold=self._bold))


class Title(Text):
    """The name of a page."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, scale=1.7, bold=True)


class Heading(Text):
    """The name of a card or a section."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, scale=1.2, bold=True)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say the text."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def translated(words: Phrase | str) -> str:
    return words if isinstance(words, str) else words.render(QCoreApplication.translate)


def percent(share: float) -> str:
    text = QCoreApplication.translate("Wording", "{number}%", "a percentage")
    return text.format(number=QLocale().toString(round(100 * share)))
