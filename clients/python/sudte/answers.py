"""Tells sudte's final answer to a request from all else that may come back."""
import http.client
import json
from dataclasses import dataclass
from typing import Any

from .errors import ProblemError, error_for

FUTILE_STATUSES = (301, 308, 413)  # A proxy will answer the same every time.


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    gives: str = "json"
    content: bytes | None = None
    content_type: str | None = None
    prefer: str | None = None
    key: str | None = None
    is_key_random: bool = False


@dataclass(frozen=True)
class Answer:
    value: Any = None
    problem: ProblemError | None = None
    is_replayed: bool = False

    def result(self) -> Any:
        if self.problem:
            raise self.problem
        return self.value


class NoAnswer(Exception):
    """The attempt does not tell what became of the request."""

    def __init__(self, cause: Exception, retry_after: str = "", is_futile: bool = False) -> None:
        self.cause = cause
        self.retry_after = retry_after
        self.is_futile = is_futile


def read_answer(request: Request, status: int, headers: http.client.HTTPMessage, content: bytes) -> Answer:
    is_replayed = headers.get("Idempotent-Replayed") == "true"
    is_success = 200 <= status < 300
    if request.gives == "none" and status == 204:
        return Answer()
    if request.gives == "file" and status == 200 and headers.get_content_type() != "text/html":
        return Answer(content)
    try:
        value = json.loads(content)
    except ValueError:
        value = None
    if is_success and isinstance(value, dict) and (
            request.gives == "json" or request.gives == "document" and "generation_code" in value):
        return Answer(value, is_replayed=is_replayed)
    retry_after = headers.get("Retry-After", "").strip()
    if is_success or not isinstance(value, dict) or not {"code", "retryable"} <= value.keys():
        target = f" to {headers['Location']}" if status // 100 == 3 and "Location" in headers else ""
        raise NoAnswer(OSError(f"HTTP {status}{target}, which is not sudte's answer"), retry_after,
                       status in FUTILE_STATUSES)
    described: Any = {"status": status, "detail": "", **value}
    problem = error_for(described, headers.get("Request-Id"))
    if value["retryable"] or status >= 500:
        raise NoAnswer(problem, retry_after)
    return Answer(problem=problem, is_replayed=is_replayed)
