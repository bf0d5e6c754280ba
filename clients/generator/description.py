"""What the clients need to know of each operation."""
import functools
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

ROOT = Path(__file__).resolve().parents[2]


def merged(whole: Any, part: Any) -> Any:
    if not isinstance(whole, dict):
        return part
    return {**whole, **{name: merged(whole.get(name), value) for name, value in part.items()}}


DESCRIPTION = functools.reduce(merged, (json.loads(file.read_bytes())
                                        for file in sorted(ROOT.glob("data/openapi/*.json"))))
SCHEMAS: dict[str, Any] = dict(sorted(DESCRIPTION["components"]["schemas"].items()))


def name_of(reference: Any) -> str:
    return str(reference.get("$ref", "").rpartition("/")[2])


def resolved(node: Any) -> Any:
    if "$ref" not in node:
        return node
    return resolved(functools.reduce(dict.__getitem__, node["$ref"].split("/")[1:], DESCRIPTION))


def types_of(schema: Any) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


Content = Literal["json", "file", "none"]


@dataclass(frozen=True)
class Operation:
    id: str
    method: str
    summary: str
    route: str  # "POST /v1/documents/{id}/refund"
    path: list[Any]  # OpenAPI's parameters, as is `query`.
    query: list[Any]
    options: list[str]
    takes: Content
    body: Any  # A schema, as is `answer`.
    needs_body: bool
    gives: Content
    answer: Any
    iterates: bool = False  # It gives the rows of every page, and `answer` describes one.

    @property
    def expects(self) -> str:
        """What the client checks the answer for. A proxy's JSON must not pass for a document."""
        return "document" if name_of(self.answer or {}) == "Document" and not self.iterates else self.gives


def content_of(message: Any) -> tuple[Content, Any]:
    media = resolved(message).get("content", {})
    schema = media.get("application/json", {}).get("schema")
    # A signed file must reach its reader byte for byte.
    if schema and name_of(message) != "SignedFile":
        return "json", schema
    return "file" if media else "none", None


def operation_of(route: str, described: Any) -> Operation:
    parameters = [resolved(parameter) for parameter in described.get("parameters", [])]
    path, query, headers = ([one for one in parameters if one["in"] == place] for place in ("path", "query", "header"))
    request = described.get("requestBody", {})
    success = next(response for status, response in described["responses"].items() if status.startswith("2"))
    return Operation(described["operationId"], described["x-client"].partition(".")[2], described["summary"], route,
                     path, query, sorted(header["name"].lower().replace("-", "_") for header in headers),
                     *content_of(request), resolved(request).get("required", False), *content_of(success))


def with_iterator(operation: Operation) -> list[Operation]:
    if not any(parameter["name"] == "starting_after" for parameter in operation.query):
        return [operation]
    assert operation.method.startswith("list"), f"{operation.id} is paged, so its method must start with list"
    return [operation, replace(operation, method=operation.method.replace("list", "iterate", 1), iterates=True,
                               summary=f"{operation.summary}, row by row through every page",
                               answer=resolved(operation.answer)["properties"]["data"]["items"])]


def resources() -> dict[str, list[Operation]]:
    found: dict[str, list[Operation]] = {}
    for path, operations in DESCRIPTION["paths"].items():
        for verb, described in operations.items():
            if described["x-client"]:
                resource = found.setdefault(described["x-client"].partition(".")[0], [])
                resource += with_iterator(operation_of(f"{verb.upper()} {path}", described))
                assert len({operation.method for operation in resource}) == len(resource), described["x-client"]
    return dict(sorted(found.items()))
