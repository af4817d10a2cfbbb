"""A push service on loopback, with the browsers behind it. It decrypts by RFC 8291 itself."""

import asyncio
import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Receiver:
    """One browser's subscription. `answers` are the statuses to give first; None gives no answer at all."""

    def __init__(self, endpoint, answers):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        p256dh, auth = (urlsafe_b64encode(each).decode().rstrip("=") for each in (self._public, self._auth))
        self.subscription = {"endpoint": endpoint, "p256dh": p256dh, "auth": auth}
        self.answers, self.messages, self.senders = list(answers), [], set()

    def receive(self, body, authorization):
        token, sender = (part.partition("=")[2] for part in authorization.split(", "))
        jwt.decode(token, _point(urlsafe_b64decode(sender + "==")), ["ES256"], audience="http://127.0.0.1")
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(theirs))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        self.senders.add(sender)
        self.messages.append(json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1]))

    async def titles(self, count):
        """Wait for so many messages."""
        async with asyncio.timeout(60):
            while len(self.messages) < count:
                await asyncio.sleep(0.02)
        return [message["title"] for message in self.messages]


class PushService:
    def __init__(self):
        self.receivers, self.paths, self._closing = {}, [], threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                service.paths.append(self.path)
                receiver = service.receivers[self.path]
                status = receiver.answers.pop(0) if receiver.answers else 201
                receiver.receive(
                    self.rfile.read(int(self.headers["content-length"])), self.headers["authorization"]
                )
                if status is None:
                    service._closing.wait()
                    return
                self.send_response(status)
                self.send_header("location", f"{service.origin}/elsewhere")
                self.end_headers()

            do_GET = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def receiver(self, *answers):
        path = f"/push/{len(self.receivers)}"
        self.receivers[path] = Receiver(self.origin + path, answers)
        return self.receivers[path]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
