"""The life of a page that is built when it is wanted, and deleted when it is closed."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.view.pages import Page

OwnedPage = TypeVar("OwnedPage", bound=Page)


class PageOwner(QObject, Generic[OwnedPage]):
    """Holds a page while it is open, and builds it again after a change of language."""

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._core, self._pages = core, core.window.pages
        self.page: OwnedPage | None = None
        core.window.retranslated.connect(self._retranslate)

    def _own(self, page: OwnedPage) -> OwnedPage:
        self.page = page
        page.closed.connect(self._forget_page)
        page.closed.connect(page.deleteLater)
        return page

    def _rebuilt(self, old: OwnedPage) -> OwnedPage:
        """A page that shows the same as `old`, and has been passed to `_own`."""
        raise NotImplementedError

    def _forget_page(self) -> None:
        if self.sender() is self.page:
            self.page = None

    def _retranslate(self) -> None:
        if old := self.page:
            self._pages.replace(old, self._rebuilt(old))
