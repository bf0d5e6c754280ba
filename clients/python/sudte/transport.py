"""Sends one request again and again, until sudte itself gives a final answer."""
import email.utils
import http.client
import random
import re
import time
import urllib.request
from collections.abc import Iterator
from typing import Any

from .answers import Answer, NoAnswer, Request, read_answer
from .errors import OutcomeUnknownError

UNTRUSTED_STATUSES = (401, 403)  # sudte gives these without looking at the idempotency key.


class EveryStatus(urllib.request.HTTPErrorProcessor):
    """Follows no redirect, which would turn a POST into a GET, and could take the API key elsewhere."""

    def http_response(self, request: Any, response: Any) -> Any:
        return response

    https_response = http_response


def pauses(longest: float) -> Iterator[float]:
    pause = 0.25
    while True:
        yield random.uniform(pause / 2, pause)
        pause = min(pause * 2, longest)


def seconds_asked(retry_after: str) -> float:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    date = email.utils.parsedate_tz(retry_after)
    return max(email.utils.mktime_tz(date) - time.time(), 0) if date else 0


def header_value(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise ValueError("A key or a preference cannot hold a control character.")
    return text.encode().decode("latin-1")  # Which is how urllib writes it.


def read_until(end: float, response: http.client.HTTPResponse) -> bytes:
    """A socket's timeout starts again with each byte, so it would never end an answer that trickles."""
    pieces = []
    while piece := response.read1(1 << 16):
        pieces.append(piece)
        if time.monotonic() > end:
            raise TimeoutError("timed out")
    if response.length:
        raise ConnectionError("the answer was cut short")
    return b"".join(pieces)


class Transport:
    def __init__(self, url: str, api_key: str, timeout_seconds: float) -> None:
        if not re.fullmatch(r"(?i)https?://[^\s/?#@]+(/[^\s?#]*)?", (url or "").strip()):
            raise ValueError("url must be sudte's address, such as http://127.0.0.1:8080.")
        if not (api_key or "").strip():
            raise ValueError("api_key is missing.")
        self._url = url.strip().rstrip("/").removesuffix("/v1")
        self._authorization = header_value(f"Bearer {api_key.strip()}")
        self._timeout_seconds = timeout_seconds
        self._opener = urllib.request.build_opener(EveryStatus)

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
        start = time.monotonic()
        seconds = min(self._timeout_seconds, max(deadline - start, 1))
        try:
            with self._opener.open(outgoing, timeout=seconds) as response:
                content = read_until(start + seconds, response)
        except (OSError, http.client.HTTPException) as error:
            raise NoAnswer(error) from error
        return read_answer(request, response.status, response.headers, content)
