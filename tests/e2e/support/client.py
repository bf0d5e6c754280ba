"""A small HTTP client: one connection a request, and no retry."""
import http.client
import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from typing import Any
from urllib.parse import urlencode, urlsplit

from .description import check_response
from .waiting import PATIENCE, eventually

FRESH_KEY = "a fresh key"
NO_WAIT = {"Prefer": "respond-async"}


@dataclass
class Response:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def replayed(self) -> bool:
        return bool(self.headers["Idempotent-Replayed"] == "true")

    @property
    def faults(self) -> dict[str, str]:
        """Of a 422 `validacion`, by their pointers."""
        return {fault["pointer"]: fault["detail"] for fault in self.expect(422, "validacion")["errors"]}

    def expect(self, status: int, code: str | None = None) -> Any:
        """Asserts the status, and a problem's code. Returns the JSON body."""
        assert self.status == status, (self.status, self.body.decode(errors="replace"))
        assert code is None or self.json["code"] == code, self.json
        return self.json if self.body else None


class Client:
    """Every response must be as the OpenAPI description says, unless the server is not a gateway."""

    def __init__(self, url: str, api_key: str | None = None, is_gateway: bool = True) -> None:
        self.url = url
        self.api_key = api_key
        self._is_gateway = is_gateway

    def request(self, method: str, path: str, body: Any = None, headers: Mapping[str, Any] | None = None) -> Response:
        """Sends `bytes` as they are, and any other body as JSON."""
        sent = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        if body is not None:
            sent["Content-Type"] = "application/json"
            body = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)
        try:
            connection.request(method, path, body, {**sent, **(headers or {})})
            reply = connection.getresponse()
            response = Response(reply.status, reply.headers, reply.read())
        finally:
            connection.close()
        if self._is_gateway and method != "HEAD":
            check_response(method, urlsplit(path).path, response.status, response.headers, response.body)
        return response

    def get(self, path: str, **query: object) -> Response:
        return self.request("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path: str, body: Any = None, key: str | None = FRESH_KEY,
             headers: Mapping[str, Any] | None = None) -> Response:
        key = str(uuid.uuid4()) if key == FRESH_KEY else key
        keyed = {} if key is None else {"Idempotency-Key": key.encode()}
        return self.request("POST", path, body, {**keyed, **(headers or {})})

    def delete(self, path: str) -> Response:
        return self.request("DELETE", path)

    def rows(self, path: str, **query: object) -> list[Any]:
        return list(self.get(path, **query).expect(200)["data"])

    def issue(self, sale: Any, status: int = 201, key: str = FRESH_KEY) -> Any:
        """Posts a sale and returns its document, which a 422 carries inside the problem."""
        answer = self.post("/v1/documents", sale, key).expect(status, "documento-rechazado" if status == 422 else None)
        return answer["document"] if status == 422 else answer

    def submit(self, sale: Any, key: str = FRESH_KEY) -> Any:
        """Posts a sale without waiting for MH, and returns its pending document."""
        return self.post("/v1/documents", sale, key, NO_WAIT).expect(202)

    def act(self, document: Any, action: str, body: Any = None, key: str = FRESH_KEY, wait: bool = True) -> Response:
        return self.post(f"/v1/documents/{document['id']}/{action}", body, key, None if wait else NO_WAIT)

    def timeline(self, document: Any, kind: str | None = None) -> list[Any]:
        """Oldest first."""
        entries = reversed(self.rows(f"/v1/documents/{document['id']}/timeline", limit=100))
        return [entry for entry in entries if kind in (None, entry["kind"])]

    def refresh(self, document: Any) -> Any:
        return self.get(f"/v1/documents/{document['id']}").expect(200)

    def wait_until(self, document: Any, status: str, **members: Any) -> Any:
        """Returns the document once it has that status, and those members."""
        wanted = {"status": status, **members}
        try:
            return eventually(lambda: now if wanted.items() <= (now := self.refresh(document)).items() else None)
        except AssertionError as error:
            raise AssertionError(f"not {wanted}: {self.refresh(document)}") from error
