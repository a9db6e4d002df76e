"""How a controller puts a notice on the window's strip, without knowing the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from dominoes.model.phrases import Phrase
from dominoes.viewdata.snapshot import Notice


class NoticeBoard(QObject):
    """Signals the notices of its Qt parent and of all that parent's descendants."""

    posted = Signal(Notice)
    withdrawn = Signal(str)  # A notice's topic.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.conditions: dict[str, Callable[[], bool]] = {}  # Whether each topic is still true.


def _board_of(controller: QObject) -> NoticeBoard:
    """The board of the controller's nearest ancestor that has one."""
    board = controller.findChild(NoticeBoard, options=Qt.FindChildOption.FindDirectChildrenOnly)
    parent = controller.parent()
    return board or (_board_of(parent) if parent else NoticeBoard(controller))


def post(controller: QObject, notice: Notice, stands: Callable[[], bool] = lambda: True) -> None:
    """Post a notice. `withdraw_outdated` takes it back once it no longer `stands`."""
    board = _board_of(controller)
    board.conditions[notice.topic] = stands
    board.posted.emit(notice)


def withdraw(controller: QObject, topic: str) -> None:
    board = _board_of(controller)
    board.conditions.pop(topic, None)
    board.withdrawn.emit(topic)


def withdraw_outdated(controller: QObject) -> None:
    for topic, stands in list(_board_of(controller).conditions.items()):
        if not stands():
            withdraw(controller, topic)


def post_warnings(controller: QObject, warnings: list[Phrase]) -> None:
    """Post a serious notice for each. One about a named file replaces the last about that file."""
    for warning in warnings:
        post(
            controller,
            Notice(str(dict(warning.values).get("name", warning)), warning, serious=True),
        )
