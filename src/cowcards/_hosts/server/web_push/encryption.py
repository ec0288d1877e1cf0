"""Encrypts a message for one browser (RFC 8291), and signs for this server (RFC 8292).

The libraries are imported on first use, as most servers never send a notification.
"""

import base64
from functools import lru_cache


def new_private_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    key = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


@lru_cache(maxsize=64)
def authorization(private_key: str, service: str, contact: str, hour: int) -> str:
    """A VAPID header, valid for 12 hours from `hour`. Apple allows a new one only hourly."""
    from py_vapid import Vapid

    vapid = Vapid.from_pem(private_key.encode())
    vapid.conf["no-strict"] = True  # its contact check refuses some valid addresses
    claims = {"aud": service, "sub": contact, "exp": (hour + 12) * 3600}
    return str(vapid.sign(claims)["Authorization"])


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decoded(p256dh))
        return (len(point), len(_decoded(auth))) == (65, 16)
    except ValueError:
        return False


def encrypt(content: bytes, p256dh: str, auth: str) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    once = ec.generate_private_key(ec.SECP256R1())
    keys = {"dh": _decoded(p256dh), "auth_secret": _decoded(auth)}
    return bytes(http_ece.encrypt(content, private_key=once, **keys))


def _decoded(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
