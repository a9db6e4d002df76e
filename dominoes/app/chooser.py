"""Opens the chooser, and hands on the match that is chosen in it."""

from collections.abc import Callable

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
        self._invite: Callable[[MatchSetup], None] | None = None
        core.window.retranslated.connect(self._retranslate)

    def show(self) -> None:
        if self.page is None or self._invite:
            self.page = self._build_page(MatchDraft(self._core.preferences))
        self._invite = None
        self._pages.open(self.page)

    def show_for_friends(self, names: list[str], invite: Callable[[MatchSetup], None]) -> None:
        """Choose a game with a seat for each of those friends, and hand it to `invite`."""
        if self.page:
            self._pages.remove(self.page)
        self.page = self._build_page(MatchDraft(self._core.preferences, invited=names))
        self._invite = invite
        self._pages.push(self.page)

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
        if self._invite and setup.has_friends:
            self._invite(setup)
        else:
            self.match_chosen.emit(setup)

    def _forget_page(self) -> None:
        if self.sender() is self.page:
            self.page = None

    def _retranslate(self) -> None:
        if old := self.page:
            self.page = self._build_page(self._draft)
            self._pages.replace(old, self.page)
