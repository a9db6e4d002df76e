"""`--self-test`: play a short match of each kind through the window, and try `wss://`."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dominoes.app.application import start_qt
from dominoes.app.assembly import Assembly
from dominoes.app.bundle_check import missing_parts
from dominoes.app.error_log import install_error_log
from dominoes.app.tls_check import tls_faults
from dominoes.model.levels import Level
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.preferences import Speed
from dominoes.model.storage.store import MatchStore

_TARGETS = {"draw": 25, "partners": 10, "train": 1}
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
        assembly.flow.auto_player.failed.connect(faults.append)
        results = []
        for rules in _TARGETS:
            if not faults:
                _play(app, assembly, rules, faults)
                seated = assembly.flow.seated
                assert seated is not None
                faults += _faults_of(seated, Path(folder))
                results.append("{} {}-{}".format(rules, *seated.match.scores))
        assembly.window.close_anyway()
    faults = faults or tls_faults()
    for fault in faults:
        print(f"Self-test failed: {fault}", file=sys.stderr)
    if not faults:
        print(f"Self-test passed: {', '.join(results)}.")
    return 1 if faults else 0


def _faults_of(seated: SeatedMatch, folder: Path) -> list[str]:
    saved = MatchStore(folder).current()
    if not seated.is_finished:
        return ["the match did not finish"]
    return (
        [] if saved and saved.match == seated.match else ["the saved match is not the one played"]
    )


def _play(app: QApplication, assembly: Assembly, rules: str, faults: list[str]) -> None:
    assembly.preferences.change("muted", True)
    assembly.preferences.change("speed", Speed.FAST)
    assembly.preferences.change("level", Level.EXPERT)
    assembly.preferences.change("targets", _TARGETS)
    assembly.preferences.change("rules", rules)
    assembly.switcher.new_match(_SEED)
    assembly.window.show()
    deadline = QDeadlineTimer(_PATIENCE_MS)

    def press_enter() -> None:
        if faults or assembly.flow.abilities.finished or deadline.hasExpired():
            app.exit()
            return
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        app.sendEvent(assembly.window.table, enter)

    player = QTimer(interval=_KEY_INTERVAL_MS)
    player.timeout.connect(press_enter)
    player.start()
    app.exec()
    player.stop()
