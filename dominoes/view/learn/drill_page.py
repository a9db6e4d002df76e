"""How many drills wait."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout

from dominoes.view.history.cards import Card, Text
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.viewdata.learning import DrillStatus


class DrillPage(ScrollingColumn):
    def __init__(self) -> None:
        super().__init__(margin=14)
        self.headline = Text(scale=1.4, bold=True, wrap=True)
        self.text, self.tally = Text(wrap=True), Text(quiet=True, wrap=True)
        self.start_button = QPushButton()
        card = Card()
        column = QVBoxLayout(card)
        column.setContentsMargins(16, 14, 16, 16)
        column.setSpacing(8)
        for words in (self.headline, self.text, self.tally):
            column.addWidget(words)
        column.addWidget(self.start_button, alignment=Qt.AlignmentFlag.AlignLeft)
        self.column.addWidget(card)
        self.column.addStretch()

    def show_stock(self, stock: DrillStatus) -> None:
        self.headline.setText(stock.headline)
        self.text.setText(stock.text)
        self.tally.setText(stock.tally)
        self.tally.setVisible(bool(stock.tally))
        self.start_button.setText(stock.start)
        self.start_button.setVisible(bool(stock.start))
        told = f"{stock.headline}. {stock.text} {stock.tally}".strip()
        self.start_button.setAccessibleDescription(told)
        self.setAccessibleName(told)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if stock.start else Qt.FocusPolicy.TabFocus)

    def take_focus(self) -> None:
        (self if self.start_button.isHidden() else self.start_button).setFocus()
