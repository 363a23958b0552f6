"""A push service on loopback, with its devices. It checks each signature and decrypts what it gets."""

import json
import secrets
import sys
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.tables import ok


def to_text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def to_bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def decrypt(message, key, auth):
    """As a browser does, by RFC 8291."""
    salt, sender, record = message[:16], message[21:86], message[86:]
    shared = key.exchange(ec.ECDH(), _public_key(sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + _point(key) + sender).derive(shared)
    cipher = AESGCM(HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret))
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = cipher.decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


class Phone:
    """One subscription, tied to a server's key. `answer` is its service's status and headers."""

    def __init__(self, service, server_key, language):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.path, self.server_key = f"/send/{secrets.token_urlsafe()}", server_key
        keys = {"p256dh": to_text(_point(self.key)), "auth": to_text(self.auth)}
        self.target = {"endpoint": service.origin + self.path, **keys, "language": language}
        self.answer, self.answering = (201, {}), threading.Event()
        self.answering.set()
        self.tries, self.alerts, self.headers = 0, [], []

    def follow(self, http, *seats):
        """Each is a table and a seat's number."""
        tokens = {table.id: [table.tokens[seat] for at, seat in seats if at is table] for table, _ in seats}
        tables = [{"id": id, "tokens": tokens[id]} for id in tokens]
        return ok(http.put("/api/alerts", json={"device": self.target, "tables": tables}))["seats"]

    @property
    def titles(self):
        return [alert["title"] for alert in self.alerts]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        service.paths.append(self.path)
        phone, message = service.phones[self.path], self.rfile.read(int(self.headers["Content-Length"]))
        phone.tries += 1
        phone.answering.wait()
        status, headers = phone.answer if self._is_signed_with(phone.server_key) else (403, {})
        if status == 201:
            assert (self.headers["Content-Encoding"], len(message) < 3000) == ("aes128gcm", True)
            phone.headers.append(self.headers)
            phone.alerts.append(json.loads(decrypt(message, phone.key, phone.auth)))
        self.send_response(status)
        for header in {"Content-Length": "0", **headers}.items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_error(405)

    def _is_signed_with(self, key):
        token = self.headers["Authorization"].removeprefix("vapid t=").removesuffix(f",k={key}")
        rules = {"audience": self.server.origin, "options": {"require": ["exp", "sub"]}}
        try:
            return jwt.decode(token, _public_key(to_bytes(key)), ["ES256"], **rules)
        except jwt.InvalidTokenError:
            return False

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """Use it in a `with`."""

    request_queue_size = 100

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.phones, self.paths = {}, []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *where):
        """A server that gives up waiting is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*where)

    def subscribe(self, http, language="en"):
        phone = Phone(self, ok(http.get("/api/alerts/key"))["key"], language)
        self.phones[phone.path] = phone
        return phone

    def server_close(self):
        for phone in self.phones.values():
            phone.answering.set()
        self.shutdown()
        super().server_close()
