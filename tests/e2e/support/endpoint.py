"""A webhook endpoint that records what it is sent, and answers as it is told."""
import base64
import hmac
import json
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .description import SCHEMAS, check
from .waiting import eventually


@dataclass
class Delivery:
    path: str
    headers: Message
    body: bytes

    @property
    def event(self) -> Any:
        return json.loads(self.body)

    def signature(self, secret: str, timestamp: str) -> str:
        content = f"{self.headers['webhook-id']}.{timestamp}.".encode() + self.body
        digest = hmac.digest(base64.b64decode(secret.removeprefix("whsec_")), content, "sha256")
        return "v1," + base64.b64encode(digest).decode()

    def is_signed_by(self, secret: str) -> bool:
        return self.signature(secret, self.headers["webhook-timestamp"]) in self.headers["webhook-signature"].split()


class Recorder(BaseHTTPRequestHandler):
    server: "Endpoint"

    def do_POST(self) -> None:
        status = self.server.status
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.deliveries.append(Delivery(self.path, self.headers, body))
        self.server.awake.wait()
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


class Endpoint(ThreadingHTTPServer):
    """Set `status` to fail, perhaps with `retry_after`. Clear `awake` to hang."""
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Recorder)
        self.url = f"http://127.0.0.1:{self.server_port}/avisos"
        self.status = 204
        self.retry_after: str | None = None
        self.deliveries: list[Delivery] = []
        self.awake = threading.Event()
        self.awake.set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def wait_for(self, event_type: str, count: int = 1) -> list[Delivery]:
        def arrived() -> list[Delivery]:
            return [delivery for delivery in self.deliveries if delivery.event["type"] == event_type]
        eventually(lambda: len(arrived()) >= count)
        for delivery in arrived():
            check(delivery.event, SCHEMAS["Event"])
        return arrived()

    def close(self) -> None:
        self.awake.set()
        self.shutdown()
        self.server_close()
