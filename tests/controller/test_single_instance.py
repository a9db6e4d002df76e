import shutil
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
print(instance.claim(sys.argv[1] or None), "PySide6.QtNetwork" in sys.modules, flush=True)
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


def handed_over(qtbot, instance, file=""):
    instance.listen()
    with launch(file) as second:
        with qtbot.waitSignal(instance.requested, timeout=30_000) as request:
            pass
        assert second.communicate()[0].startswith("False")
    return request.args[0]


def test_a_second_launch_hands_over(qtbot, instance):
    assert instance.claim(None)
    assert handed_over(qtbot, instance, "für zwei.json") == str(ROOT / "für zwei.json")


def test_deleting_the_data_folder_lets_no_second_window_in(qtbot, instance, data_dir):
    assert instance.claim(None)
    shutil.rmtree(data_dir, ignore_errors=True)
    assert handed_over(qtbot, instance) == ""
    assert sys.platform == "win32" or not list(data_dir.iterdir())


def test_a_first_window_loads_no_network_and_does_not_block_once_killed(instance):
    with launch() as first:
        assert first.stdout.readline().split() == ["True", "False"]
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


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX modes")
@pytest.mark.parametrize(
    ("before", "after"), [(None, 0o700), (0o755, 0o700), (0o555, 0o500), (0o1777, 0o1777)]
)
def test_a_start_closes_the_data_folder_to_other_users(instance, data_dir, before, after):
    if before:
        data_dir.mkdir()
        data_dir.chmod(before)
    assert instance.claim(None)
    assert data_dir.stat().st_mode & 0o7777 == after
