"""One window for each data folder. A second launch hands its file to the first.

Lock files decide which is the first, so that its start need not load QtNetwork.
"""

import ctypes
import hashlib
import json
import logging
import os
import sys
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QDir, QLockFile, QObject, Signal

from dominoes.model.storage.folders import close_to_others, data_folder

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MS = 10_000  # For a first window that is still starting, or already closing.
_RETRY_SECONDS = 0.05
_ANY_PROCESS = -1


class SingleInstance(QObject):
    requested = Signal(str)  # An absolute path, or "" to raise the window.

    def __init__(self, folder: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = Path(os.path.realpath(folder or data_folder()))
        digest = hashlib.sha256(os.fsencode(os.path.normcase(self._folder))).hexdigest()
        self._name = f"dominoes-{digest[:16]}"
        # Either folder may be emptied while the window is open. The other's lock then still holds.
        paths = Path(QDir.tempPath(), f"{self._name}.lock"), self._folder / "window.lock"
        self._locks = [QLockFile(str(path)) for path in paths]
        self._server: QLocalServer | None = None

    def claim(self, file: str | None) -> bool:
        """Lock the data folder. If another window has it, hand that the file and return False."""
        deadline = QDeadlineTimer(_PATIENCE_MS)
        close_to_others(self._folder)
        while not all(map(_take, self._locks)):
            if self._hand_over(file):
                break
            if deadline.hasExpired():
                logging.getLogger(__name__).error(
                    "Dominoes is already open on %s, but does not answer.", self._folder
                )
                break
            time.sleep(_RETRY_SECONDS)
        else:
            return True
        self.release()
        return False

    def listen(self) -> None:
        """Answer later launches, which wait until this is called."""
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)  # What a killed process left.
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(partial(self._accept, self._server))
        self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        for lock in reversed(self._locks):
            lock.unlock()

    def _hand_over(self, file: str | None) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_PATIENCE_MS):
            return False
        if sys.platform == "win32":  # Only the process just launched may bring a window forward.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        request = str(Path(file).absolute()) if file else ""
        socket.write(f"{json.dumps(request)}\n".encode())
        socket.waitForBytesWritten(_PATIENCE_MS)
        delivered = socket.bytesToWrite() == 0
        socket.disconnectFromServer()
        return delivered

    def _accept(self, server: "QLocalServer") -> None:
        while server.hasPendingConnections():
            socket = server.nextPendingConnection()
            socket.readyRead.connect(partial(self._read, socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if not socket.canReadLine():
            return
        try:
            request = json.loads(bytes(socket.readLine().data()))
        except ValueError:
            return
        if isinstance(request, str):
            self.requested.emit(request)


def _take(lock: QLockFile) -> bool:
    """Take the lock, or return False if another window holds it. An unwritable one is skipped."""
    lock.setStaleLockTime(0)
    if lock.isLocked() or lock.tryLock(0):
        return True
    is_held = lock.error() == QLockFile.LockError.LockFailedError
    if not is_held or not os.access(Path(lock.fileName()).parent, os.W_OK):
        return True
    # A dead owner's process id may have been reused. Removal fails while the owner lives.
    return lock.removeStaleLockFile() and lock.tryLock(0)
