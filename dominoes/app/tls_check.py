"""The self-test's proof that `wss://` works, against a stand-in for a server on loopback."""

import json
import queue
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import Any

import wassima
from autobahn.twisted.websocket import WebSocketServerFactory, WebSocketServerProtocol
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from OpenSSL.crypto import X509, PKey
from twisted.internet.defer import Deferred
from twisted.internet.ssl import Certificate, KeyPair, PrivateCertificate

from dominoes.model.remote.address import Server
from dominoes.model.remote.mailbox import open_mailbox
from dominoes.model.remote.network import on_network_thread, reactor

_HOST = "127.0.0.1"
_GREETING = "this is only a test"


class _StandIn(WebSocketServerProtocol):  # type: ignore[misc]
    """A server that refuses every client. Its refusal arrives only if TLS and WebSockets work."""

    def onOpen(self) -> None:
        self.sendMessage(json.dumps({"type": "welcome", "welcome": {"error": _GREETING}}).encode())


def tls_faults() -> list[str]:
    if not wassima.root_der_certificates():
        return ["the system has no trust roots"]
    outcomes: queue.SimpleQueue[Any] = queue.SimpleQueue()
    on_network_thread(lambda: Deferred.fromCoroutine(_connect()).addBoth(outcomes.put))
    words = outcomes.get().getErrorMessage()
    return [] if _GREETING in words else [f"wss:// does not work: {words}"]


def self_signed(host: str) -> Any:
    """A certificate for that IP address, with a key that is made now and never stored."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, hour = x509.Name.from_rfc4514_string(f"CN={host}"), timedelta(hours=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - hour, now + hour)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))]), False)
        .sign(key, hashes.SHA256())
    )
    return PrivateCertificate.fromCertificateAndKeyPair(
        Certificate(X509.from_cryptography(certificate)), KeyPair(PKey.from_cryptography_key(key))
    )


async def _connect() -> None:
    certificate, factory = self_signed(_HOST), WebSocketServerFactory()
    factory.protocol = _StandIn
    wassima.register_ca(certificate.dump())  # For this process only.
    listener = reactor.listenSSL(0, factory, certificate.options(), interface=_HOST)
    port = listener.getHost().port
    try:
        await open_mailbox((Server(f"wss://{_HOST}:{port}/v1", _HOST, _HOST, port),), True)
    finally:
        listener.stopListening()
