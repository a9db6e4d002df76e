"""Opens the chooser, and hands on the match that is chosen in it."""

from PySide6.QtCore import QObject, Signal

from dominoes.app.core import Core
from dominoes.controller.match.chooser import MatchDraft
from dominoes.model.play.setup import MatchSetup
from dominoes.view.chooser.chooser_page import ChooserPage


class Chooser(QObject):
    match_chosen = Signal(MatchSetup)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._core, self._pages = core, core.window.pages
        self.page: ChooserPage | None = None
        core.window.retranslated.connect(self._retranslate)

    def show(self) -> None:
        if self.page is None:
            self.page = self._build_page(MatchDraft(self._core.preferences))
        self._pages.open(self.page)

    def _build_page(self, draft: MatchDraft) -> ChooserPage:
        page, self._draft = ChooserPage(draft.form()), draft
        draft.setParent(page)
        draft.changed.connect(page.show_form)
        page.picked.connect(draft.choose)
        page.usual_wanted.connect(draft.restore_usual)
        page.play_wanted.connect(self._play)
        page.closed.connect(self._forget_page)
        page.closed.connect(page.deleteLater)
        return page

    def _play(self) -> None:
        setup = self._draft.confirm()
        self._pages.show_match()
        self.match_chosen.emit(setup)

    def _forget_page(self) -> None:
        if self.sender() is self.page:
            self.page = None

    def _retranslate(self) -> None:
        if old := self.page:
            self.page = self._build_page(self._draft)
            self._pages.replace(old, self.page)
