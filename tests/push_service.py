"""A stand-in push service on loopback, which is also each subscriber's browser.

It decrypts and checks signatures from the RFCs, without the libraries that the server uses.
"""

import base64
import json
import secrets
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Subscriber:
    def __init__(self, server_key, host, path=None, auth=None, private=None):
        self.server_key, self.host = server_key, host
        self.path = path or f"/send/{secrets.token_urlsafe()}"
        self.auth = decoded(auth) if auth else secrets.token_bytes(16)
        self.key = ec.derive_private_key(int(private or secrets.token_hex(30), 16), ec.SECP256R1())
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.status, self.posts = 201, Queue()
        self.answering = threading.Event()
        self.answering.set()

    @property
    def subscription(self):
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.auth)}
        return {"endpoint": f"https://{self.host}{self.path}", **keys}

    def next(self):
        """Waits for a message, and gives it with its headers and its signed claims."""
        headers, body = self.posts.get(timeout=20)
        assert headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        return json.loads(self._decrypt(body)), headers, self._claims(headers["Authorization"])

    def titles(self):
        """Those that have come since the last look."""
        return [self.next()[0]["title"] for _ in range(self.posts.qsize())]

    def _claims(self, authorization):
        token, key = authorization.removeprefix("vapid t=").split(",k=")
        assert key == self.server_key
        signed, signature = token.rsplit(".", 1)
        halves = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        signature = utils.encode_dss_signature(*halves)
        key_at(decoded(key)).verify(signature, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"https://{self.host}")
        return claims

    def _decrypt(self, body):
        def derive(secret, salt, info, length):
            return HKDF(SHA256(), length, salt, info).derive(secret)

        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), key_at(sender))
        secret = derive(shared, self.auth, b"WebPush: info\0" + self.point + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return plain[:-1]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.paths.append(self.path)
        subscriber = self.server.subscribers[self.path]
        subscriber.posts.put((self.headers, body))
        subscriber.answering.wait()
        self.send_response(subscriber.status)
        self.send_header("Location", "/elsewhere")
        reason = f"No key for {self.path}".encode() if subscriber.status == 403 else b""
        self.send_header("Content-Length", str(len(reason)))
        self.end_headers()
        self.wfile.write(reason)

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.subscribers, self.paths = {}, []

    def subscriber(self, server_key, host="fcm.googleapis.com", **stored):
        made = Subscriber(server_key, host, **stored)
        self.subscribers[made.path] = made
        return made


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            for subscriber in service.subscribers.values():
                subscriber.answering.set()
            service.shutdown()
