"""A mailbox server and a transit relay on loopback, for tests and benchmarks to meet through."""

import socket
import subprocess
import sys
import time


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """One of Twisted's programs, which can be killed and started again on the same port."""

    def __init__(self, program, folder):
        self._program, self._folder, self.port = program, folder, free_port()
        self.start()

    def start(self):
        words = [self._program, "--port", f"tcp:{self.port}:interface=127.0.0.1"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "twisted", *words], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.02)
        raise AssertionError(f"{self._program} did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()


class Servers:
    def __init__(self, folder):
        self.mailbox = Server("wormhole-mailbox", folder)
        self.transit = Server("transitrelay", folder)
        self.environment = {
            "DOMINOES_RELAY": f"ws://127.0.0.1:{self.mailbox.port}/v1",
            "DOMINOES_TRANSIT": f"tcp:127.0.0.1:{self.transit.port}",
        }

    def __enter__(self):
        return self

    def __exit__(self, *_failure):
        self.mailbox.kill()
        self.transit.kill()
