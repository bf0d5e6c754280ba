"""A proxy in front of a gateway, which spoils its answers as networks and other proxies do."""
import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .client import Client, Response

# What to write instead, whole or in pieces. None says nothing until the client gives up.
Fault = Callable[[Response], bytes | Iterator[bytes] | None]


def written(status: int, body: bytes, headers: Any) -> bytes:
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items()
                    if name not in ("Content-Length", "Connection"))
    return f"HTTP/1.1 {status} -\r\n{lines}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode() + body


def intact(response: Response) -> bytes:
    return written(response.status, response.body, response.headers)


def lost(_: Response) -> bytes:
    return b""


def silent(_: Response) -> None:
    return None


def cut_short(response: Response) -> bytes:
    return intact(response)[:-20]


def trickled(response: Response) -> Iterator[bytes]:
    whole = intact(response)
    yield whole[:-40]
    for byte in whole[-40:]:
        time.sleep(0.1)
        yield bytes([byte])


def page(status: int, body: bytes = b"<h1>Proxy</h1>", **headers: str) -> Fault:
    named = {name.replace("_", "-").title(): value for name, value in {"content_type": "text/html", **headers}.items()}
    return lambda _: written(status, body, named)


@dataclass
class Passed:
    method: str
    path: str
    headers: Message
    body: bytes
    at: float
    answer: Response

    @property
    def key(self) -> str:
        return str(self.headers["Idempotency-Key"]).encode("latin-1").decode()


class Forwarder(BaseHTTPRequestHandler):
    server: "LossyProxy"

    def forward(self) -> None:
        at = time.time()
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.gateway.request(self.command, self.path, body or None, dict(self.headers))
        self.server.requests.append(Passed(self.command, self.path, self.headers, body, at, answer))
        reply = (self.server.faults.pop(0) if self.server.faults else self.server.otherwise)(answer)
        with contextlib.suppress(ConnectionError):
            if reply is None:
                self.rfile.read()
            else:
                self.wfile.writelines([reply] if isinstance(reply, bytes) else reply)

    do_GET = do_POST = do_DELETE = forward


class LossyProxy(ThreadingHTTPServer):
    """Every request reaches the gateway. The next answers suffer `faults`, and the rest `otherwise`."""

    def __init__(self, gateway_url: str) -> None:
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.gateway = Client(gateway_url)
        self.faults: list[Fault] = []
        self.otherwise: Fault = intact
        self.requests: list[Passed] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def posts(self) -> list[Passed]:
        return [request for request in self.requests if request.method == "POST"]

    def close(self) -> None:
        self.shutdown()
        self.server_close()
