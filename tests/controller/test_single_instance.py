import subprocess
import sys
from pathlib import Path

import pytest

from dominoes.controller.single_instance import SingleInstance

LAUNCH = """
import sys
from PySide6.QtCore import QCoreApplication
from dominoes.controller.single_instance import SingleInstance
application, instance = QCoreApplication([]), SingleInstance()
print(instance.claim(sys.argv[1] or None), flush=True)
sys.stdin.read()
"""
ROOT = Path(__file__).parents[2]


def launch(file=""):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", LAUNCH, file], cwd=ROOT, text=True, **pipes)


@pytest.fixture
def instance(qapp):
    instance = SingleInstance()
    yield instance
    instance.release()


@pytest.mark.parametrize("file", ["", "partie für zwei.json"])
def test_a_second_launch_hands_over(qtbot, instance, file):
    assert instance.claim(None)
    with launch(file) as second:
        with qtbot.waitSignal(instance.requested, timeout=30_000) as request:
            pass
        assert second.communicate()[0].strip() == "False"
    assert request.args == [file and str(ROOT / file)]


def test_a_killed_window_does_not_block(instance):
    with launch() as first:
        assert first.stdout.readline().strip() == "True"
        first.kill()
    assert instance.claim(None)


def test_a_lock_whose_process_id_is_in_use_again_does_not_block(instance, data_dir):
    assert instance.claim(None)
    lock = (data_dir / "window.lock").read_bytes()
    instance.release()
    (data_dir / "window.lock").write_bytes(lock)
    assert instance.claim(None)


def test_each_folder_has_its_own_window(instance, tmp_path):
    other = SingleInstance(tmp_path / "other")
    assert instance.claim(None) and other.claim(None)
    other.release()


def test_a_folder_that_cannot_be_written_does_not_stop_play(instance, data_dir):
    data_dir.touch()
    assert instance.claim(None)
