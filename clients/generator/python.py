"""clients/python: the methods, and a TypedDict for each object."""
import json
import keyword
import re
from collections.abc import Iterator
from typing import Any

from .description import SCHEMAS, Operation, name_of, resolved, resources, types_of
from .text import NOTICE, WIDTH, pascal, wrapped

SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def members_of(schema: Any, owner: str) -> Iterator[tuple[str, Any, str]]:
    """With those that it inherits: each name, its schema, and the schema that declares it."""
    for part in schema.get("allOf", []):
        yield from members_of(resolved(part), name_of(part) or owner)
    for name, member in schema.get("properties", {}).items():
        yield name, member, owner


def required_of(schema: Any) -> set[str]:
    return set(schema.get("required", [])).union(*(required_of(resolved(part)) for part in schema.get("allOf", [])))


def hanging(definition: str) -> str:
    if len(definition) <= WIDTH:
        return definition
    opening, rest = re.split(r"(?<=[{\[])", definition, maxsplit=1)
    return f"{opening}\n{wrapped(rest, 4, 4)}"


class Types:
    """Collects the definitions that the annotations name."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def annotation(self, schema: Any, name: str, prefix: str = "") -> str:
        """`name` is given to the type if it needs a definition. `prefix` is the module, as the user sees it."""
        if "$ref" in schema:
            return self.named(resolved(schema), name_of(schema), prefix)
        if "enum" in schema:
            literal = f"Literal[{', '.join(map(repr, schema['enum']))}]"
            return literal if len(literal) < WIDTH / 2 else self.named(schema, name, prefix)
        kinds = types_of(schema)
        if any(members_of(schema, name)):
            return self.named(schema, name, prefix) + " | None" * ("null" in kinds)
        options = [self.annotation(one, name, prefix) for one in schema.get("oneOf", schema.get("anyOf", []))]
        for kind in kinds:
            if kind == "array":
                options.append(f"list[{self.annotation(schema.get('items', {}), name + 'Item', prefix)}]")
            elif kind == "object":
                values = schema.get("additionalProperties", True)
                options.append(f"dict[str, {'Any' if values is True else self.annotation(values, name, prefix)}]")
            else:
                options.append("float | Decimal" if kind == "number" and "string" in kinds else SCALARS[kind])
        return " | ".join(options) or "Any"

    def named(self, schema: Any, name: str, prefix: str) -> str:
        if name not in self.definitions:
            self.definitions[name] = ""  # It may name itself.
            self.definitions[name] = hanging(self.definition(schema, name))
        return prefix + name

    def definition(self, schema: Any, name: str) -> str:
        if "enum" in schema:
            return f"{name} = Literal[{', '.join(map(repr, schema['enum']))}]".replace("'", '"')
        members = {member: self.annotation(inner, owner + pascal(member))
                   for member, inner, owner in members_of(schema, name)}
        if members:
            required = required_of(schema)
            listed = {member: kind if member in required else f"NotRequired[{kind}]"
                      for member, kind in members.items()}
            return f'{name} = TypedDict("{name}", {json.dumps(listed)})'
        options = re.split(r" \| (?![^\[]*\])", self.annotation(schema, name + "Value"))
        return f"{name} = Union{json.dumps(options)}" if options[1:] else f'{name}: TypeAlias = "{options[0]}"'


def identifier(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def method(operation: Operation, types: Types) -> str:
    def parameter(one: Any) -> str:
        kind = types.annotation(one["schema"], pascal(operation.id) + pascal(one["name"]), "t.")
        return f"{identifier(one['name'])}: {kind}" + ("" if one.get("required") else " | None = None")

    positional = ["self", *map(parameter, operation.path)]
    arguments = [f'"{operation.route}"', f"[{', '.join(identifier(one['name']) for one in operation.path)}]"]
    if operation.takes == "file":
        positional.append("file: bytes")
        arguments.append("file=file")
    if operation.takes == "json":
        kind = types.annotation(operation.body, pascal(operation.id) + "Body", "t.")
        positional.append(f"body: {kind} | Untyped" + ("" if operation.needs_body else " | None = None"))
        arguments.append("body=body")
    pairs = ", ".join(f'"{one["name"]}": {identifier(one["name"])}' for one in operation.query)
    arguments += ["query=query"] * bool(pairs)
    named = [*map(parameter, operation.query), *(f"{option}: str | None = None" for option in operation.options)]
    arguments += [f"{option}={option}" for option in operation.options]
    if operation.gives == "json":
        answer = types.annotation(operation.answer, pascal(operation.id) + ("Row" if operation.iterates else "Answer"),
                                  "t.")
    else:
        answer = "bytes" if operation.gives == "file" else "None"
    if operation.expects != "json":
        arguments.append(f'gives="{operation.expects}"')
    listed = ", ".join(positional + ["*"] * bool(named) + named)
    call = f"{'return ' * (answer != 'None')}self._caller.{'iterate' if operation.iterates else 'call'}("
    opening = f"def {identifier(operation.method)}("
    return "\n".join([
        wrapped(f"{opening}{listed}) -> {f'Iterator[{answer}]' if operation.iterates else answer}:", 4,
                4 + len(opening)),
        f'        """{operation.summary}."""',
        *[wrapped(f"query = {{{pairs}}}", 8, 17)] * bool(pairs),
        wrapped(f"{call}{', '.join(arguments)})", 8, 8 + len(call))])


def files() -> Iterator[tuple[str, str]]:
    types = Types()
    for name, schema in SCHEMAS.items():
        types.named(schema, name, "")
    classes = "".join(f"class {pascal(name)}(Resource):\n" + "\n\n".join(method(one, types) for one in operations)
                      + "\n\n\n" for name, operations in resources().items())
    attributes = "\n".join(f"        self.{name} = {pascal(name)}(caller)" for name in resources())
    yield "python/sudte/resources.py", f'''"""{NOTICE}"""
# The caller returns parsed JSON, and each method states its type.
# mypy: warn-return-any=False
from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from . import types as t
from .caller import Caller, Resource, Untyped


{classes}class Resources:
    def __init__(self, caller: Caller) -> None:
{attributes}
'''
    definitions = "\n".join(text for _, text in sorted(types.definitions.items()))
    yield "python/sudte/types.py", f'''"""{NOTICE}"""
from decimal import Decimal
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, Union

{definitions}
'''
