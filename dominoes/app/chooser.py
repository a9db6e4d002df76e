"""Opens the chooser, and hands on the match that is chosen in it."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from dominoes.app.core import Core
from dominoes.app.page_owner import PageOwner
from dominoes.controller.match.chooser import MatchDraft
from dominoes.model.play.setup import MatchSetup
from dominoes.view.chooser.chooser_page import ChooserPage


class Chooser(PageOwner[ChooserPage]):
    match_chosen = Signal(MatchSetup)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._invite: Callable[[MatchSetup], None] | None = None
        self._unplayed: MatchDraft | None = None  # The last invitation's, until a match begins.
        core.switcher.opened.connect(self._forget_invitation)

    def show(self) -> None:
        if (page := self.page) is None or self._invite:
            page = self._build_page(MatchDraft(self._core.preferences))
        self._invite = None
        self._pages.open(page)

    def show_for_friends(self, names: list[str], invite: Callable[[MatchSetup], None]) -> None:
        """Choose a game with a seat for each of those friends, and hand it to `invite`."""
        if self.page:
            self._pages.remove(self.page)
        self._invite = invite
        draft = MatchDraft(self._core.preferences, invited=names)
        if self._unplayed:
            draft.start_from(self._unplayed)
        self._pages.push(self._build_page(draft))

    def _forget_invitation(self) -> None:
        self._unplayed = None

    def _build_page(self, draft: MatchDraft) -> ChooserPage:
        page, self._draft = ChooserPage(draft.form()), draft
        draft.setParent(page)
        draft.changed.connect(page.show_form)
        page.picked.connect(draft.choose)
        page.usual_wanted.connect(draft.restore_usual)
        page.play_wanted.connect(self._play)
        return self._own(page)

    def _play(self) -> None:
        setup = self._draft.confirm()
        self._unplayed = self._draft if setup.has_friends else None
        self._pages.show_match()
        if self._invite and setup.has_friends:
            self._invite(setup)
        else:
            self.match_chosen.emit(setup)

    def _rebuilt(self, old: ChooserPage) -> ChooserPage:
        return self._build_page(self._draft)
