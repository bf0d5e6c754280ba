"""A small HTTP client: one connection a request, and no retry."""
import http.client
import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from typing import Any
from urllib.parse import urlencode, urlsplit

from .waiting import PATIENCE, eventually

FRESH_KEY = "a fresh key"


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

    def expect(self, status: int, code: str | None = None) -> Any:
        """Asserts the status, and a problem's code. Returns the JSON body."""
        assert self.status == status, (self.status, self.body.decode(errors="replace"))
        assert code is None or self.json["code"] == code, self.json
        return self.json if self.body else None


class Client:
    def __init__(self, url: str, api_key: str | None = None) -> None:
        self.url = url
        self.api_key = api_key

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
            return Response(reply.status, reply.headers, reply.read())
        finally:
            connection.close()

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

    def act(self, document: Any, action: str, body: Any = None, key: str = FRESH_KEY) -> Response:
        return self.post(f"/v1/documents/{document['id']}/{action}", body, key)

    def refresh(self, document: Any) -> Any:
        return self.get(f"/v1/documents/{document['id']}").expect(200)

    def wait_until(self, document: Any, status: str) -> Any:
        try:
            return eventually(lambda: now if (now := self.refresh(document))["status"] == status else None)
        except AssertionError as error:
            raise AssertionError(f"not {status}: {self.refresh(document)}") from error
