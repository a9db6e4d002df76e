"""One window for each data folder. A second launch hands its file to the first."""

import hashlib
import json
import logging
import os
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from dominoes.model.storage.folders import data_folder

_PATIENCE_MS = 5000  # For a first window that is still starting, or already closing.
_RETRY_SECONDS = 0.05


class SingleInstance(QObject):
    requested = Signal(str)  # An absolute path, or "" to raise the window.

    def __init__(self, folder: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = Path(os.path.realpath(folder or data_folder()))
        digest = hashlib.sha256(os.fsencode(os.path.normcase(self._folder))).hexdigest()
        self._name = f"dominoes-{digest[:16]}"
        self._lock = QLockFile(str(self._folder / "window.lock"))
        self._lock.setStaleLockTime(0)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, file: str | None) -> bool:
        """False if another window has the folder: it was given the file, and this one must exit."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while not self._lock.tryLock(0):
            if self._hand_over(file):
                return False
            is_held = self._lock.error() == QLockFile.LockError.LockFailedError
            if not is_held or not os.access(self._folder, os.W_OK):
                break  # No lock can be made here, and no save either. Play goes on.
            # A dead owner's process id may have been reused. This fails while the owner lives.
            if self._lock.removeStaleLockFile():
                continue
            if deadline.hasExpired():
                logging.getLogger(__name__).error(
                    "Dominoes is already open on %s, but does not answer.", self._folder
                )
                return False
            time.sleep(_RETRY_SECONDS)
        QLocalServer.removeServer(self._name)  # What a killed process left.
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, file: str | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_PATIENCE_MS):
            return False
        request = str(Path(file).absolute()) if file else ""
        socket.write(f"{json.dumps(request)}\n".encode())
        socket.waitForBytesWritten(_PATIENCE_MS)
        delivered = socket.bytesToWrite() == 0
        socket.disconnectFromServer()
        return delivered

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(partial(self._read, socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            request = json.loads(bytes(socket.readLine().data()))
        except ValueError:
            return
        if isinstance(request, str):
            self.requested.emit(request)
