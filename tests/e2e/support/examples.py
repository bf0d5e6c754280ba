"""The example of each operation of data/openapi, with real values in place of the names in braces."""
import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .description import PATHS, check
from .example_values import ExampleValues

OPERATIONS = {operation["operationId"]: {**operation, "verb": verb.upper(), "path": path}
              for path, operations in sorted(PATHS.items()) for verb, operation in operations.items()}


@dataclass
class Example:
    operation: Any
    ids: dict[str, Any]
    query: dict[str, Any]
    body: Any  # JSON, a file's bytes, or None.

    @property
    def scheme(self) -> str | None:
        """Of the key that it needs."""
        return next((name for option in self.operation.get("security", [["apiKey"]]) for name in option), None)


class Examples:
    def __init__(self, values: ExampleValues, send: Callable[[Example], Any]) -> None:
        self._values = values
        self._send = send
        self.answers: dict[str, Any] = {}

    def run_all(self) -> None:
        for name in sorted(OPERATIONS, key=lambda name: OPERATIONS[name]["verb"] == "DELETE"):
            self.answer(name)

    def answer(self, name: str) -> Any:
        if name not in self.answers:
            print(name)  # A failure then shows whose it is.
            self.answers[name] = self._send(self._example(OPERATIONS[name]))
        return self.answers[name]

    def _example(self, operation: Any) -> Example:
        @functools.cache
        def named(name: str) -> Any:
            return self.answer(name) if name in OPERATIONS else getattr(self._values, name)()

        def filled(node: Any) -> Any:
            if isinstance(node, list):
                return list(map(filled, node))
            if isinstance(node, dict):
                return {name: filled(value) for name, value in node.items()}
            if not re.fullmatch(r"\{[\w.]+\}", str(node)):
                return node
            name, *path = node[1:-1].split(".")
            return functools.reduce(lambda value, step: value[int(step) if step.isdigit() else step], path, named(name))

        given = filled(operation["x-example"])
        body = given.pop("body", None)
        if "requestBody" in operation and not isinstance(body, bytes):
            media = operation["requestBody"]["content"]["application/json"]
            body = filled(media["example"]) | (body or {})
            check(body, media["schema"])
        places: dict[str, dict[str, Any]] = {"path": {}, "query": {}}
        for parameter in operation.get("parameters", []):
            if parameter["name"] in given:
                check(given[parameter["name"]], parameter["schema"])
                places[parameter["in"]][parameter["name"]] = given.pop(parameter["name"])
        assert not given, "it has no such parameter"
        return Example(operation, places["path"], places["query"], body)
