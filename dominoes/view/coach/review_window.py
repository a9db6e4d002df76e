"""A review's window: it adds the summary, the full account and the chart."""

from PySide6.QtCore import QCoreApplication, Signal

from dominoes.view.coach.chart import ChanceChart
from dominoes.view.coach.summary_panels import AccountPanel, SummaryPanel
from dominoes.view.coach.window import Shape, WalkthroughWindow
from dominoes.viewdata.review import ReviewSummary
from dominoes.viewdata.snapshot import Snapshot

_CHART_UNDER_TABLE_LINES = 36  # In a lower window it would leave the table too little.


class ReviewWindow(WalkthroughWindow):
    fault_chosen = Signal(object)  # Its Place.
    lesson_wanted = Signal(object)

    def __init__(self, title: str, snapshot: Snapshot) -> None:
        super().__init__(title, snapshot, QCoreApplication.translate("ReviewWindow", "Next fault"))
        self.summary, self.account, self.chart = SummaryPanel(), AccountPanel(), ChanceChart()
        self.pages.insert(0, self.summary, self.summary.accessibleName())
        self.pages.insert(1, self.account, self.account.accessibleName())
        self.pages.turn_to(self.summary)
        self.chart.chosen.connect(self.place_chosen)
        for chosen in (self.chart.fault_chosen, self.account.fault_chosen):
            chosen.connect(self.fault_chosen)
        for wanted in (self.summary.lesson_wanted, self.detail.lesson_button.lesson_wanted):
            wanted.connect(self.lesson_wanted)
        self.fault_chosen.connect(self._turn_to_question)
        self.summary.fault_button.clicked.connect(self._turn_to_question)

    def show_summary(self, summary: ReviewSummary) -> None:
        self.summary.show_summary(summary)
        self.account.show_summary(summary)

    def _turn_to_question(self) -> None:
        self.show_move_page()
        self.detail.setFocus()

    def _adapt(self) -> None:
        super()._adapt()
        line = self.fontMetrics().lineSpacing()
        tall = self.height() >= _CHART_UNDER_TABLE_LINES * line
        under_table = tall and self.shape is not Shape.NARROW
        column = self._board_column if under_table else self.account.column
        if column.indexOf(self.chart) < 0:
            column.insertWidget(1 if under_table else 0, self.chart)
        self.chart.set_curve_height(max(4 * line, self.height() // 10))
