#!/usr/bin/env python3
"""Receives sudte's webhooks, verifies them, and prints each document's new status. It needs clients/python.

    WEBHOOK_SECRET=whsec_… ./webhook_receiver.py 9000
"""
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import sudte

LARGEST_BODY_BYTES = 1 << 20

latest_versions: dict[str, int] = {}  # A real receiver keeps this in its database, beside the sale.


def record(document: sudte.types.Document) -> None:
    """Events may come twice or out of order, so only a later version counts."""
    if document["version"] > latest_versions.get(document["id"], 0):
        latest_versions[document["id"]] = document["version"]
        print(document["external_id"], document["status"], document["attention"] or "", flush=True)


class Receiver(BaseHTTPRequestHandler):
    timeout = 15

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        body = self.rfile.read(int(length)) if length.isdecimal() and int(length) <= LARGEST_BODY_BYTES else b""
        try:
            record(sudte.verify_webhook(os.environ["WEBHOOK_SECRET"], self.headers, body)["data"])
            self.send_response(204)  # Only after recording it: sudte does not repeat what got a 2xx.
        except sudte.WebhookError:
            self.send_response(401)
        self.end_headers()


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver)
    print(f"Listening on http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()
