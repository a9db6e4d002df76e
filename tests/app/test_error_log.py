import logging
import sys
import tempfile
import threading

import pytest
from PySide6.QtCore import QThread

from dominoes.app import error_log
from dominoes.app.error_log import install_error_log

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def restore_hooks(monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger("dominoes"), "handlers", [])


def fail(*_):
    raise ValueError("no such tile: 七\nsecond line")


def fail_on_main_thread():
    try:
        fail()
    except ValueError:
        sys.excepthook(*sys.exc_info())


def fail_on_python_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


def fail_on_qt_thread():
    class Failing(QThread):
        def run(self):
            fail()

    thread = Failing()
    thread.start()
    thread.wait()


@pytest.mark.parametrize("provoke", [fail_on_main_thread, fail_on_python_thread, fail_on_qt_thread])
def test_an_error_on_any_thread_is_logged_and_shown(qapp, tmp_path, provoke):
    shown = []
    log = install_error_log(tmp_path / "not" / "yet", shown.append)
    provoke()
    assert len(shown) == 1
    assert shown[0].startswith("ValueError: ")
    assert shown[0].endswith("no such tile: 七")
    assert log.parent == tmp_path / "not" / "yet"
    assert "in fail\n" in log.read_text(encoding="utf-8")


def test_it_needs_neither_a_console_nor_its_own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "a file").touch()
    log = install_error_log(tmp_path / "a file" / "logs", lambda _: None)
    fail_on_main_thread()
    assert "no such tile: 七" in log.read_text(encoding="utf-8")


def test_an_error_is_shown_even_when_the_log_cannot_be_written(tmp_path):
    shown = []
    log = install_error_log(tmp_path, shown.append)
    log.unlink()
    log.mkdir()
    fail_on_main_thread()
    assert len(shown) == 1


def test_a_failure_to_show_the_error_is_logged_too(tmp_path):
    log = install_error_log(tmp_path, fail)
    fail_on_main_thread()
    assert "could not be shown" in log.read_text(encoding="utf-8")


def test_installing_again_moves_the_log(tmp_path):
    first = install_error_log(tmp_path / "first", print)
    second = install_error_log(tmp_path / "second", print)
    logging.getLogger("dominoes.controller").warning("disk full")
    assert first.read_text() == ""
    assert second.read_text().count("disk full") == 1


def test_the_log_does_not_grow_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(error_log, "MAX_BYTES", 2000)
    log = install_error_log(tmp_path / "logs", lambda _: None)
    for _ in range(30):
        fail_on_main_thread()
    sizes = [file.stat().st_size for file in log.parent.iterdir()]
    assert len(sizes) == 1 + error_log.OLDER_LOGS
    assert max(sizes) < 2500
