#!/usr/bin/env python3
"""Issues one sale through sudte, whatever fails on the way. Running it again never issues a second document.

    SUDTE_URL=http://127.0.0.1:8080 SUDTE_API_KEY=sudte_test_… ./retrying_client.py documents/01-factura.json
"""
import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 30  # Longer than the gateway's --wait.
LONGEST_PAUSE_SECONDS = 10


class Refused(Exception):
    """Repeating the request would not help. `problem` says why; after MH's rejection it has the `document`."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(f"{problem['code']}: {problem['detail']}")
        self.problem = problem


def issue(url: str, api_key: str, sale: dict[str, Any], patience_seconds: float = 120) -> Any:
    """Returns the document, sealed or pending. sudte finishes a pending one by itself.

    After a TimeoutError the sale may or may not have a document: call again later, with the same sale.
    """
    request = urllib.request.Request(f"{url}/v1/documents", json.dumps(sale).encode(), {
        "Authorization": f"Bearer {api_key}",
        "Content-Type": "application/json",
        # The key comes from the sale, so it is the same on each attempt, and after the till restarts.
        "Idempotency-Key": str(sale["external_id"]).encode().decode("latin-1"),  # urllib writes headers in Latin-1.
    })
    deadline = time.monotonic() + patience_seconds
    pause = 0.25
    while True:
        try:
            return attempt(request)
        except (OSError, http.client.HTTPException) as cause:
            if time.monotonic() > deadline:
                raise TimeoutError(f"no answer from sudte: {cause}") from cause
            print(f"Trying again: {cause}", file=sys.stderr)
            asked = int(cause.headers.get("Retry-After", 0)) if isinstance(cause, urllib.error.HTTPError) else 0
        time.sleep(asked + random.uniform(pause / 2, pause))
        pause = min(pause * 2, LONGEST_PAUSE_SECONDS)


def attempt(request: urllib.request.Request) -> Any:
    try:
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        if error.headers.get_content_type() != "application/problem+json":
            raise  # A proxy answered, which says nothing about the sale.
        problem = json.load(error)
        if problem["retryable"]:
            raise
        raise Refused(problem) from None


def main() -> None:
    sale = json.loads(Path(sys.argv[1]).read_bytes())
    try:
        document = issue(os.environ["SUDTE_URL"], os.environ["SUDTE_API_KEY"], sale)
    except (Refused, TimeoutError) as failure:
        sys.exit(str(failure))
    print(json.dumps(document, ensure_ascii=False, indent=2))


if __name__ == "__main__":
    main()
