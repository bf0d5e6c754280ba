import time

from . import resources
from .caller import Caller
from .errors import StillPendingError
from .transport import Transport, pauses
from .types import Document

PENDING = ("signed", "sending", "error", "contingency")


class Documents(resources.Documents):
    def wait(self, id: str, *, seconds: float = 120) -> Document:
        """Returns the document once MH has decided on it, and on its invalidation. Its `status` may be `rejected`."""
        deadline = time.monotonic() + seconds
        waits = pauses(longest=2)
        while True:
            document: Document = self._caller.call("GET /v1/documents/{id}", [id], gives="document", deadline=deadline)
            invalidation = document["invalidation"]
            if document["status"] not in PENDING and not (invalidation and invalidation["status"] == "pending"):
                return document
            if (left := deadline - time.monotonic()) <= 0:
                raise StillPendingError(document)
            time.sleep(min(next(waits), left))


class Sudte(resources.Resources):
    """Threads may share one. `timeout_seconds` limits each attempt, and `deadline_seconds` a call with its retries."""
    documents: Documents

    def __init__(self, url: str, api_key: str, *, timeout_seconds: float = 30, deadline_seconds: float = 120) -> None:
        if not (timeout_seconds > 0 and deadline_seconds >= 0):
            raise ValueError("timeout_seconds must be over 0, and deadline_seconds 0 or more.")
        caller = Caller(Transport(url, api_key, timeout_seconds), deadline_seconds)
        super().__init__(caller)
        self.documents = Documents(caller)
