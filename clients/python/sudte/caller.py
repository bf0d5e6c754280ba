"""Turns a method's arguments into a request, and chooses its idempotency key."""
import datetime
import json
import re
import time
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any
from urllib.parse import quote, urlencode

from .answers import Answer, NoAnswer, Request
from .errors import RejectedError
from .keys import derived_key
from .transport import Transport
from .types import Problem

Untyped = Mapping[str, Any]  # A body that was not annotated with one of `sudte.types`.

MOST_VERSIONS = 50  # Of one sale, each with other content.
REFRESH_SECONDS = 5
UNSEALED: Problem = {"type": "urn:sudte:problema:documento-rechazado", "title": "Documento sin sello", "status": 422,
                     "detail": "El documento fue rechazado o descartado.", "code": "documento-rechazado",
                     "retryable": False}


def as_json(value: object) -> Any:
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, uuid.UUID):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


def as_filter(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def path_of(template: str, ids: list[str], query: Untyped) -> str:
    if any(type(id) in (dict, type(None)) or id in ("", ".", "..") for id in ids):
        raise ValueError(f"{template} needs an id.")
    path = re.sub(r"\{\w+\}", "{}", template).format(*(quote(str(id), safe="") for id in ids))
    given = {name: as_filter(value) for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given, quote_via=quote)}" if given else path


class Caller:
    def __init__(self, transport: Transport, deadline_seconds: float) -> None:
        self._transport = transport
        self._deadline_seconds = deadline_seconds

    def call(self, route: str, ids: list[str], *, query: Untyped | None = None, body: Untyped | None = None,
             file: bytes | None = None, gives: str = "json", idempotency_key: str | None = None,
             prefer: str | None = None, deadline: float | None = None) -> Any:
        deadline = deadline or time.monotonic() + self._deadline_seconds
        method, template = route.split()
        request = Request(method, path_of(template, ids, query or {}), gives)
        if method != "POST":
            return self._transport.send(request, deadline).result()

        if not isinstance(body, Mapping | None) or not isinstance(file, bytes | bytearray | None):
            raise TypeError("A body must be a dict, and a file must be bytes.")
        text = json.dumps(body or {}, default=as_json, allow_nan=False)
        request = replace(request, prefer=prefer, content=text.encode() if file is None else bytes(file),
                          content_type="application/json" if file is None else "application/octet-stream")
        if not idempotency_key and (key := derived_key(route, ids, json.loads(text))):
            return self._refreshed(self._issue(request, key, deadline), deadline).result()
        request = replace(request, key=str(idempotency_key or uuid.uuid4()), is_key_random=not idempotency_key)
        return self._transport.send(request, deadline).result()

    def iterate(self, route: str, ids: list[str], *, query: Untyped) -> Iterator[Any]:
        query = {**query, "limit": query["limit"] or 100}
        while True:
            page = self.call(route, ids, query=query)
            yield from page["data"]
            if not page["has_more"]:
                return
            query = {**query, "starting_after": page["data"][-1]["id"]}

    def _issue(self, request: Request, key: str, deadline: float) -> Answer:
        """Other content takes the sale's next key. sudte then issues it only if the sale has no document in force."""
        first = answer = self._transport.send(replace(request, key=key), deadline)
        for version in range(2, MOST_VERSIONS + 1):
            if not answer.problem or answer.problem.code != "idempotencia-conflicto":
                break
            answer = self._transport.send(replace(request, key=f"{key}/{version}"), deadline)
        if first.problem and answer.problem and answer.problem.code == "external-id-duplicado":
            first.problem.document = answer.problem.document
            return first
        return answer

    def _refreshed(self, answer: Answer, deadline: float) -> Answer:
        """A stored answer is as old as the first call. The document may be rejected, corrected or invalidated now."""
        stored = answer.problem.document if answer.problem else answer.value
        if not answer.is_replayed or not stored:
            return answer
        try:
            request = Request("GET", f"/v1/documents/{stored['id']}", "document")
            document = self._transport.attempt(request, min(time.monotonic() + REFRESH_SECONDS, deadline)).value
        except NoAnswer:
            document = None
        if not document:
            return answer
        if document["status"] not in ("rejected", "discarded"):
            return Answer(document)
        error = answer.problem or RejectedError(UNSEALED.copy())
        error.document = error.problem["document"] = document
        return Answer(problem=error)


class Resource:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
