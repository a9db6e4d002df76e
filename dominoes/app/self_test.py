"""`--self-test`: play a short match against Expert through the real window, in a scratch folder."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dominoes.app.assembly import Assembly
from dominoes.app.bundle_check import missing_parts
from dominoes.app.error_log import install_error_log
from dominoes.app.launch import start_qt
from dominoes.model.levels import Level
from dominoes.model.preferences import Speed
from dominoes.model.storage.store import MatchStore

_TARGET = 25
_SEED = "self-test"
_PATIENCE_MS = 180_000
_KEY_INTERVAL_MS = 30


def self_test() -> int:
    app = start_qt()
    faults = [f"missing: {part}" for part in missing_parts()]
    with tempfile.TemporaryDirectory(prefix="dominoes-", ignore_cleanup_errors=True) as folder:
        os.environ["DOMINOES_DATA_DIR"] = folder
        install_error_log(Path(folder), faults.append)
        assembly = Assembly()
        assembly.flow.opponent.failed.connect(faults.append)
        if not faults:
            _play(app, assembly, faults)
        assembly.window.close()
        game, saved = assembly.flow.game, MatchStore(Path(folder)).current()
    if not faults and not game.is_finished:
        faults.append("the match did not finish")
    if not faults and (saved is None or saved.match != game.match):
        faults.append("the saved match differs from the one played")
    for fault in faults:
        print(f"Self-test failed: {fault}", file=sys.stderr)
    if not faults:
        print("Self-test passed: you {}, Expert {}.".format(*game.match.scores))
    return 1 if faults else 0


def _play(app: QApplication, assembly: Assembly, faults: list[str]) -> None:
    assembly.preferences.change("muted", True)
    assembly.preferences.change("speed", Speed.FAST)
    assembly.preferences.change("level", Level.EXPERT)
    assembly.preferences.change("targets", {"draw": _TARGET})
    assembly.lobby.new_match(_SEED)
    assembly.window.show()
    deadline = QDeadlineTimer(_PATIENCE_MS)

    def press_enter() -> None:
        if faults or assembly.flow.game.is_finished or deadline.hasExpired():
            app.exit()
            return
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        app.sendEvent(assembly.window.table, enter)

    player = QTimer(interval=_KEY_INTERVAL_MS)
    player.timeout.connect(press_enter)
    player.start()
    app.exec()
    player.stop()
