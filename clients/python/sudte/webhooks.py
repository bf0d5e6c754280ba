import base64
import hmac
import json
import re
import time
from collections.abc import Iterable
from typing import Any, Protocol

from .errors import WebhookError
from .types import Event

TOLERANCE_SECONDS = 300  # An older delivery may be a recording, played again.


class Headers(Protocol):
    def items(self) -> Iterable[tuple[str, Any]]: ...


def verify_webhook(secret: str, headers: Headers, body: bytes | str) -> Event:
    """Returns the event of an authentic delivery. `body` must be as it arrived, not parsed and written again."""
    if not re.fullmatch(r"whsec_[A-Za-z0-9+/]+=*", secret or ""):
        raise ValueError("secret must be the endpoint's, which starts with whsec_.")
    # WSGI's environ and Django's META spell a name as CGI does, and some frameworks give a list for each.
    given = {name.lower().replace("http_webhook_", "webhook-"):
             " ".join(map(str, value)) if isinstance(value, list) else str(value) for name, value in headers.items()}
    timestamp = given.get("webhook-timestamp", "")
    if not re.fullmatch("[0-9]+", timestamp) or abs(time.time() - float(timestamp)) > TOLERANCE_SECONDS:
        raise WebhookError("The timestamp is missing, or is over five minutes from this clock.")
    signed = f"{given.get('webhook-id')}.{timestamp}.".encode() + (body.encode() if isinstance(body, str) else body)
    expected = b"v1," + base64.b64encode(hmac.digest(base64.b64decode(secret[6:]), signed, "sha256"))
    # There are two signatures while a secret is being rotated.
    if not any(hmac.compare_digest(expected, one.encode()) for one in given.get("webhook-signature", "").split()):
        raise WebhookError("No signature matches.")
    event: Event = json.loads(body)
    return event
