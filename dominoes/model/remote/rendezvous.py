"""The ways in which two computers come to be connected: by a code at first, and then by keys."""

import hashlib
import random
from collections.abc import Iterator
from contextlib import suppress

from twisted.internet.defer import CancelledError, Deferred

from dominoes.model.remote import network
from dominoes.model.remote.address import Servers
from dominoes.model.remote.errors import (
    CodeError,
    CrowdedError,
    MailboxDownError,
    NobodyError,
    NotAtRelayError,
    OutageError,
    RelayDownError,
)
from dominoes.model.remote.events import Invited, Keys, Parted, Report, ServerNotice
from dominoes.model.remote.mailbox import Heard, Mailbox, open_mailbox
from dominoes.model.remote.network import reactor, sleep
from dominoes.model.remote.transit import Channel, HungUpError, dial

# In seconds.
HOST_TIMEOUT = 6.0  # For the server to pass on what a waiting host has left in the mailbox.
SETTLING_TIME = 1.0  # For which a new connection must last before its server counts as up.
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 30.0
GUESSES = 5  # Wrong ones, after which a code is replaced.
_OLD_CODES = 8  # Of the series under which release 2.0.0 waits.


class Rendezvous:
    """One end's part. It reports codes, notices and outages as they arise."""

    def __init__(self, servers: Servers, is_host: bool, report: Report) -> None:
        self._servers, self._is_host, self._report = servers, is_host, report
        self._code, self._guesses_left = "", GUESSES

    async def invite(self) -> tuple[Keys, Channel]:
        """Keep a code usable until a guest comes. An outage is raised only before the first."""
        pauses = _pauses()
        while True:
            try:
                if keys := await self._await_guest():
                    return await self._first_meeting(keys)
                pauses = _pauses()
            except OutageError as outage:
                if not self._code:
                    raise
                self._report(Parted(outage.reason))
                await sleep(next(pauses))
            except CrowdedError:
                self._guesses_left = 0
                await sleep(next(pauses))
            except CodeError:  # A slip of the keyboard does not cost the code, but guessing does.
                self._guesses_left -= 1

    async def join(self, code: str) -> tuple[Keys, Channel]:
        mailbox = await self._open(code)
        try:
            if await mailbox.hear(HOST_TIMEOUT) is not Heard.SOMEONE:
                raise MailboxDownError(mailbox.server)
            keys = await mailbox.agree()
        except TimeoutError:
            (await dial(self._servers.transit)).abort()  # No host waits while the relay is down.
            raise NobodyError from None
        finally:
            await mailbox.close()
        return await self._first_meeting(keys)

    async def resume(self, keys: Keys) -> Channel:
        """Wait at the relay, on one connection, for as long as it takes."""
        pauses = _pauses()
        while True:
            began = reactor.seconds()
            try:
                return await self._meet_at_relay(keys, None)
            except RelayDownError as outage:
                self._report(Parted(outage.reason))
            except HungUpError:
                if reactor.seconds() - began > SETTLING_TIME:  # The relay was up.
                    pauses = _pauses()
            await sleep(next(pauses))

    async def look_for_old_release(self, keys: Keys) -> None:
        """Wait where release 2.0.0 would, so that both ends learn why they cannot meet.

        Raises OtherReleaseError if it comes, and OutageError if there is no way to know.
        """
        await sleep(SETTLING_TIME)
        for place in range(_OLD_CODES):
            number = int.from_bytes(hashlib.sha256(f"{keys.secret}/{place}".encode()).digest()[:12])
            with suppress(CodeError):
                ways, code = self._servers.mailboxes, f"{number}-{keys.secret}"
                mailbox = await open_mailbox(ways, self._is_host, code)
                try:
                    while await mailbox.hear(None) is not Heard.SOMEONE:
                        pass
                    await mailbox.agree()
                    return
                finally:
                    await mailbox.close()

    async def _await_guest(self) -> Keys | None:
        """Offer the code, or a new one. Returns None if it must be claimed again."""
        mailbox = await self._open(self._code if self._guesses_left > 0 else "")
        offering = Deferred.fromCoroutine(self._offer(mailbox))
        is_reclaiming = False
        try:
            patience = None
            while (heard := await mailbox.hear(patience)) is not Heard.SOMEONE:
                if heard is Heard.DISCONNECTED:
                    self._report(Parted(MailboxDownError(mailbox.server).reason))
                # A guest who came meanwhile is heard of at once.
                patience = SETTLING_TIME if heard is Heard.WELCOME else None
            return await mailbox.agree()
        except TimeoutError:
            # The server may have forgotten the code, and may even have given its number to another.
            self._guesses_left, is_reclaiming = 1, True
            return None
        finally:
            offering.addErrback(lambda failure: failure.trap(CancelledError)).cancel()
            await mailbox.close(outlast_outage=is_reclaiming)

    async def _offer(self, mailbox: Mailbox) -> None:
        """Report the code while the relay is up, which an idle connection shows."""
        pauses = _pauses()
        while True:
            try:
                channel = await dial(self._servers.transit)
                if self._guesses_left <= 0:
                    self._guesses_left = GUESSES
                self._code, began = mailbox.code, reactor.seconds()
                if mailbox.is_connected:
                    self._report(Invited(mailbox.code))
                try:
                    with suppress(HungUpError):
                        await channel.await_partner(None)
                finally:
                    channel.abort()
                if reactor.seconds() - began < SETTLING_TIME:
                    raise RelayDownError(self._servers.transit)
                pauses = _pauses()
            except RelayDownError as outage:
                if not self._code:
                    return mailbox.interrupt(outage)
                self._report(Parted(outage.reason))
                await sleep(next(pauses))

    async def _open(self, code: str) -> Mailbox:
        mailbox = await open_mailbox(self._servers.mailboxes, self._is_host, code)
        if mailbox.motd:
            self._report(ServerNotice(mailbox.motd))
        return mailbox

    async def _first_meeting(self, keys: Keys) -> tuple[Keys, Channel]:
        try:
            return keys, await self._meet_at_relay(keys, network.PEER_TIMEOUT)
        except (TimeoutError, HungUpError):
            raise NotAtRelayError(self._servers.transit) from None

    async def _meet_at_relay(self, keys: Keys, patience: float | None) -> Channel:
        channel = await dial(self._servers.transit)
        try:
            channel.ask_for(keys, self._is_host)
            try:
                await channel.await_partner(SETTLING_TIME)
            except HungUpError:
                raise RelayDownError(self._servers.transit) from None
            except TimeoutError:
                if patience is None:
                    self._report(Parted())
                await channel.await_partner(patience)
            await channel.greet(self._is_host)
        except BaseException:
            channel.abort()
            raise
        return channel


def _pauses() -> Iterator[float]:
    """The growing pauses between tries, spread so that no two programs keep in step."""
    pause = _FIRST_RETRY
    while True:
        yield pause * random.uniform(0.75, 1.25)
        pause = min(1.5 * pause, _LONGEST_RETRY)
