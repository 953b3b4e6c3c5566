"""A phone's IP-camera app on loopback, with whatever pages a test gives it."""

import base64
import datetime
import hashlib
import itertools
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import parse_http_list, parse_keqv_list

import cv2
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from vision.capture.photos import to_jpeg

PART = b"--frame\r\nContent-Type: image/jpeg\r\n\r\n%b\r\n"


class App:
    """`pages` maps a path to "stream", "snapshot", a status, ("redirect", address) or a page's bytes."""

    def __init__(self, picture, pages=None, part=PART, login=None, digest=False):
        self.picture, self.pages, self.part = picture, pages or {"/video": "stream"}, part
        self.login, self.digest, self.tls = login, digest, None
        self.asked, self._open, self._count = [], True, itertools.count()
        app = self

        class Handler(BaseHTTPRequestHandler):
            timeout = 5

            def do_GET(self):
                app.asked.append(self.path)
                with suppress(OSError):
                    app._answer(self)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            daemon_threads = False

            def finish_request(self, request, address):
                with suppress(OSError), app.tls.wrap_socket(request, server_side=True) if app.tls else request as ours:
                    super().finish_request(ours, address)

        self._server = Server(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._open = False
        self._server.shutdown()
        self._server.server_close()

    def sign_a_certificate(self, folder):
        """From now on it serves HTTPS. Gives the certificate's SHA-256."""
        key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=phone")
        start = datetime.datetime(2020, 1, 1)
        builder = x509.CertificateBuilder(name, name, key.public_key(), 1, start, start.replace(year=2099))
        certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
        secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        (folder / "app.pem").write_bytes(secret + certificate.public_bytes(pem))
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(folder / "app.pem")
        return certificate.fingerprint(hashes.SHA256()).hex()

    def _answer(self, request):
        def begin(status, **headers):
            request.send_response(status)
            for name, value in headers.items():
                request.send_header(name.replace("_", "-"), value)
            request.end_headers()

        match self.pages.get(request.path, 404) if self._lets_in(request) else None:
            case None:
                begin(401, WWW_Authenticate='Digest realm="app", nonce="n"' if self.digest else 'Basic realm="app"')
            case int(status):
                begin(status)
            case ("redirect", address):
                begin(302, Location=address)
            case bytes(page):
                begin(200, Content_Type="text/html")
                request.wfile.write(page)
            case "snapshot":
                begin(200, Content_Type="image/jpeg")
                request.wfile.write(self._jpeg())
            case "stream":
                begin(200, Content_Type="multipart/x-mixed-replace; boundary=frame")
                while self._open:
                    request.wfile.write(self.part % self._jpeg())
                    time.sleep(0.1)

    def _jpeg(self):
        return to_jpeg(cv2.add(self.picture, (2 * (next(self._count) % 2),) * 3))

    def _lets_in(self, request):
        given = request.headers.get("Authorization", " ").split(" ", 1)[1]
        if not (self.login and self.digest):
            return not self.login or base64.b64decode(given).decode() == ":".join(self.login)

        def md5(*parts):
            return hashlib.md5(":".join(parts).encode()).hexdigest()

        wanted = md5(md5(self.login[0], "app", self.login[1]), "n", md5("GET", request.path))
        return parse_keqv_list(parse_http_list(given)).get("response") == wanted
