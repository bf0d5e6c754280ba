#!/usr/bin/env python3
"""Receives sudte's webhooks, verifies them, and prints each document's new status.

    WEBHOOK_SECRET=whsec_… ./webhook_receiver.py 9000
"""
import base64
import hmac
import json
import os
import sys
import time
from email.message import Message
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

TOLERANCE_SECONDS = 300  # An older delivery may be a recording, played again.
LARGEST_BODY_BYTES = 1 << 20

latest_versions: dict[str, int] = {}  # A real receiver keeps this in its database, beside the sale.


def is_authentic(secret: str, headers: Message, body: bytes) -> bool:
    """`body` must be the bytes as they arrived: parsing and writing the JSON again would change them."""
    timestamp = headers.get("webhook-timestamp", "")
    if not timestamp.isdecimal() or abs(time.time() - float(timestamp)) > TOLERANCE_SECONDS:
        return False
    key = base64.b64decode(secret.removeprefix("whsec_"))
    digest = hmac.digest(key, f"{headers['webhook-id']}.{timestamp}.".encode() + body, "sha256")
    expected = b"v1," + base64.b64encode(digest)
    # There are two signatures while a secret is being rotated.
    return any(hmac.compare_digest(expected, given.encode()) for given in headers.get("webhook-signature", "").split())


def record(document: dict[str, Any]) -> None:
    """Events may come twice or out of order, so only a later version counts."""
    if document["version"] > latest_versions.get(document["id"], 0):
        latest_versions[document["id"]] = document["version"]
        print(document["external_id"], document["status"], document["attention"] or "", flush=True)


class Receiver(BaseHTTPRequestHandler):
    timeout = 15

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        body = self.rfile.read(int(length)) if length.isdecimal() and int(length) <= LARGEST_BODY_BYTES else b""
        if is_authentic(os.environ["WEBHOOK_SECRET"], self.headers, body):
            record(json.loads(body)["data"])
            self.send_response(204)  # Only after recording it: sudte does not repeat what got a 2xx.
        else:
            self.send_response(401)
        self.end_headers()


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver)
    print(f"Listening on http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()
