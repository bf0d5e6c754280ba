"""The OpenAPI description, as a judge of what the gateway really sends."""
import functools
import json
import re
from email.message import Message
from typing import Any

from jsonschema import Draft202012Validator

from .process import ROOT


def merged(whole: Any, part: Any) -> Any:
    """Objects are joined member by member, and lists end to end."""
    if isinstance(whole, list):
        return whole + part
    if not isinstance(whole, dict):
        return part
    return {**whole, **{name: merged(whole.get(name), value) for name, value in part.items()}}


DESCRIPTION = functools.reduce(merged, (json.loads(file.read_text()) for file in ROOT.glob("data/openapi/*.json")))


def expanded(node: Any) -> Any:
    """With each `$ref` and `allOf` replaced by what it stands for."""
    if isinstance(node, list):
        return [expanded(element) for element in node]
    if not isinstance(node, dict):
        return node
    parts = list(node.get("allOf", []))
    if "$ref" in node:
        parts.append(functools.reduce(dict.__getitem__, node["$ref"].split("/")[1:], DESCRIPTION))
    own = {name: expanded(value) for name, value in node.items() if name not in ("$ref", "allOf")}
    return functools.reduce(merged, [*expanded(parts), own])


def closed(node: Any) -> Any:
    """Clients must tolerate members that are not described. The tests must not."""
    if isinstance(node, list):
        return [closed(element) for element in node]
    if not isinstance(node, dict):
        return node
    if "properties" not in node:
        return {name: closed(value) for name, value in node.items()}
    # Beside `properties`, an `anyOf` only says which of them are needed.
    return {"additionalProperties": False, **node, "properties": closed(node["properties"])}


PATHS = closed(expanded(DESCRIPTION["paths"]))
SCHEMAS = closed(expanded(DESCRIPTION["components"]["schemas"]))
NO_ROUTE = {"responses": {"default": closed(expanded(DESCRIPTION["components"]["responses"]["Problem"]))}}


def operation_for(method: str, path: str) -> Any:
    for template, operations in sorted(PATHS.items(), key=lambda entry: entry[0].count("{")):
        if method.lower() in operations and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return operations[method.lower()]
    return NO_ROUTE


def check(value: Any, schema: Any) -> None:
    faults = [f"{fault.json_path}: {fault.message}" for fault in Draft202012Validator(schema).iter_errors(value)]
    assert not faults, f"departs from data/openapi: {faults}"


def check_response(method: str, path: str, status: int, headers: Message, body: bytes) -> None:
    responses = operation_for(method, path)["responses"]
    described = responses.get(str(status), responses["default"])
    for name, header in described.get("headers", {}).items():
        assert name in headers or not header.get("required"), f"{method} {path} lacks {name}"
    if "content" not in described:
        assert not body
        return
    media_type = headers.get_content_type()
    assert media_type in described["content"], f"data/openapi lacks {method} {path}: {status} {media_type}"
    if schema := described["content"][media_type].get("schema"):
        check(json.loads(body), schema)
    if status >= 400 and media_type != "text/html":
        problem = json.loads(body)
        assert problem["status"] == status and problem["retryable"] == ("Retry-After" in headers), problem
