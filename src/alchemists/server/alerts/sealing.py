"""Encrypting an alert for one device (RFC 8291), and signing as this server (RFC 8292)."""

import time
from base64 import urlsafe_b64decode
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from py_vapid import Vapid
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from alchemists.errors import Problem
from alchemists.server.storage.alerts import Device

_SIGNED_SECONDS = 12 * 3600
# Apple wants a contact, and refuses `localhost`.
_NO_CONTACT = "https://example.org"


def new_private_key() -> str:
    private, _, _ = VAPID.generate_keys()
    return private.decode()


def check_keys(device: Device) -> None:
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(device.p256dh + "=="))
    except ValueError:
        raise Problem("bad_subscription") from None


class Sealer:
    def __init__(self, private_key: str, public_url: str | None) -> None:
        host = urlsplit(public_url or "").hostname or ""
        self._contact = f"https://{host}" if "." in host and ":" not in host else _NO_CONTACT
        self._vapid = Vapid.from_pem(private_key.encode())
        self._encrypter = WebPush(private_key.encode(), self._vapid.public_pem(), subscriber="unused")
        self._signed: dict[str, str] = {}
        self._renew_at = 0.0
        self.public_key = VAPID.get_application_server_key(self._vapid.public_key)

    def encrypt(self, content: bytes, device: Device) -> bytes:
        """Its own signature is not used: that drops an origin's port, and knows no contact but e-mail."""
        keys = {"auth": device.auth, "p256dh": device.p256dh}
        subscription = WebPushSubscription.model_validate({"endpoint": device.endpoint, "keys": keys})
        return self._encrypter.get(content, subscription).encrypted

    def authorization(self, origin: str) -> str:
        """Kept for some hours, as Apple asks."""
        now = time.time()
        if now >= self._renew_at or len(self._signed) > 1000:
            self._signed, self._renew_at = {}, now + _SIGNED_SECONDS / 2
        if origin not in self._signed:
            claims = {"aud": origin, "sub": self._contact, "exp": int(now) + _SIGNED_SECONDS}
            self._signed[origin] = self._vapid.sign(claims)["Authorization"]
        return self._signed[origin]
