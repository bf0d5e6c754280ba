"""Sends one request again and again, until sudte itself gives a final answer."""
import email.utils
import http.client
import json
import random
import re
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .errors import OutcomeUnknownError, ProblemError, error_for

FUTILE_STATUSES = (301, 308, 413)  # A proxy will answer the same every time.
UNTRUSTED_STATUSES = (401, 403)  # sudte gives these without looking at the idempotency key.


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


class NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would turn a POST into a GET, and could take the API key elsewhere."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


def pauses(longest: float) -> Iterator[float]:
    pause = 0.25
    while True:
        yield random.uniform(pause / 2, pause)
        pause = min(pause * 2, longest)


def seconds_asked(retry_after: str) -> float:
    if re.fullmatch("[0-9]+", retry_after):
        return float(retry_after)
    date = email.utils.parsedate_tz(retry_after)
    return max(email.utils.mktime_tz(date) - time.time(), 0) if date else 0


def header_value(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise ValueError("A key or a preference cannot hold a control character.")
    return text.encode().decode("latin-1")  # Which is how urllib writes it.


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
    if is_success and request.gives == "json" and isinstance(value, dict):
        return Answer(value, is_replayed=is_replayed)
    retry_after = headers.get("Retry-After", "")
    if is_success or not isinstance(value, dict) or not {"code", "retryable"} <= value.keys():
        target = f" to {headers['Location']}" if status // 100 == 3 and "Location" in headers else ""
        raise NoAnswer(OSError(f"HTTP {status}{target}, which is not sudte's answer"), retry_after,
                       status in FUTILE_STATUSES)
    described: Any = {"status": status, "detail": "", **value}
    problem = error_for(described, headers.get("Request-Id"))
    if value["retryable"]:
        raise NoAnswer(problem, retry_after)
    return Answer(problem=problem, is_replayed=is_replayed)


class Transport:
    def __init__(self, url: str, api_key: str, timeout_seconds: float) -> None:
        if not re.fullmatch(r"(?i)https?://[^\s/?#@]+(/[^\s?#]*)?", (url or "").strip()):
            raise ValueError("url must be sudte's address, such as http://127.0.0.1:8080.")
        if not (api_key or "").strip():
            raise ValueError("api_key is missing.")
        self._url = url.strip().rstrip("/")
        self._authorization = header_value(f"Bearer {api_key.strip()}")
        self._timeout_seconds = timeout_seconds
        self._opener = urllib.request.build_opener(NoRedirects)

    def send(self, request: Request, deadline: float) -> Answer:
        waits = pauses(longest=8)
        is_repeat = False
        while True:
            try:
                answer = self.attempt(request, deadline)
                break
            except NoAnswer as failure:
                pause = seconds_asked(failure.retry_after) + next(waits)
                if failure.is_futile or time.monotonic() + pause >= deadline:
                    raise OutcomeUnknownError(failure.cause, request.key, request.is_key_random) from failure.cause
            time.sleep(pause)
            is_repeat = True
        if is_repeat and answer.problem:
            if request.method == "DELETE" and answer.problem.status == 404:
                return Answer()  # An earlier attempt removed it.
            if request.method != "GET" and answer.problem.status in UNTRUSTED_STATUSES:
                raise OutcomeUnknownError(answer.problem, request.key, request.is_key_random) from answer.problem
        return answer

    def attempt(self, request: Request, deadline: float) -> Answer:
        given = {"Content-Type": request.content_type, "Idempotency-Key": request.key, "Prefer": request.prefer}
        headers = {name: header_value(value) for name, value in given.items() if value}
        headers |= {"Authorization": self._authorization, "User-Agent": "sudte-python"}
        outgoing = urllib.request.Request(self._url + request.path, request.content, headers, method=request.method)
        try:
            try:
                response = self._opener.open(
                    outgoing, timeout=min(self._timeout_seconds, max(deadline - time.monotonic(), 1)))
            except urllib.error.HTTPError as error:
                response = error
            with response:
                content = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise NoAnswer(error) from error
        return read_answer(request, response.status, response.headers, content)
