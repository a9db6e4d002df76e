"""Why two computers could not meet, each with a sentence that names the cause."""

from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.phrases import translate
from dominoes.model.remote.address import Server


class OutageError(DominoesError):
    """A server cannot be used just now."""


class ServerDownError(OutageError):
    def __init__(self, server: Server) -> None:
        reason = translate(
            "Friends",
            "the server {server} cannot be reached: "
            "check your internet connection, or wait a few minutes",
        )
        super().__init__(reason.fill(server=server.name))


class MailboxDownError(ServerDownError):
    pass


class RelayDownError(ServerDownError):
    pass


class UntrustedError(OutageError):
    def __init__(self, server: Server) -> None:
        reason = translate(
            "Friends", "the server {server} has no certificate that this computer trusts"
        )
        super().__init__(reason.fill(server=server.name))


class RefusedError(OutageError):
    def __init__(self, server: Server, words: object) -> None:
        reason = translate("Friends", "the server {server} turned us away: {words}")
        super().__init__(reason.fill(server=server.name, words=one_line(words)))


class OtherReleaseError(DominoesError):
    def __init__(self) -> None:
        super().__init__(
            translate(
                "Friends", "the two computers have different versions of Dominoes: update both"
            )
        )


class CodeError(DominoesError):
    """The servers work, but the code has not led to the other end."""


class WrongCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(translate("Friends", "that code is wrong: check its two words"))


class NobodyError(CodeError):
    def __init__(self) -> None:
        super().__init__(
            translate(
                "Friends",
                "nobody is waiting with that code: it is mistyped or has been used, "
                "or its invitation is closed",
            )
        )


class CrowdedError(CodeError):
    def __init__(self) -> None:
        super().__init__(translate("Friends", "that code no longer works: ask for a new one"))


class NotAtRelayError(CodeError):
    def __init__(self, server: Server) -> None:
        reason = translate(
            "Friends", "the code is right, but your friend did not reach the server {server}"
        )
        super().__init__(reason.fill(server=server.name))


def one_line(words: object) -> str:
    """A server's words, made short and safe to show."""
    return excerpt(" ".join(str(words).split()), 300)
