"""clients/js: the methods, and their TypeScript declarations."""
import json
from collections.abc import Iterator
from typing import Any

from .description import SCHEMAS, Operation, name_of, resources, types_of
from .text import NOTICE, camel, wrapped


def object_type(schema: Any) -> str:
    members = [f"{name if name.isidentifier() else json.dumps(name)}{'' if name in schema.get('required', []) else '?'}"
               f": {type_of(member)}" for name, member in schema.get("properties", {}).items()]
    others = schema.get("additionalProperties", not members)
    if others:
        members.append(f"[name: string]: {'any' if others is True else type_of(others)}")
    return "{ " + "; ".join(members) + " }"


def type_of(schema: Any) -> str:
    if "$ref" in schema:
        return name_of(schema)
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if list(schema.get("properties", {})) == ["data", "has_more"]:
        return f"Page<{type_of(schema['properties']['data']['items'])}>"
    own = [object_type(schema) if kind == "object" else f"Array<{type_of(schema.get('items', {}))}>" if kind == "array"
           else kind.replace("integer", "number") for kind in types_of(schema)]
    alternatives = [type_of(one) for one in schema.get("oneOf", schema.get("anyOf", []))]
    parts = [part for part in (*([type_of(one)] for one in schema.get("allOf", [])), own, alternatives) if part]
    return " & ".join(f"({' | '.join(part)})" if len(part) > 1 and len(parts) > 1 else " | ".join(part)
                      for part in parts) or "any"


def parameters(operation: Operation) -> dict[str, str]:
    """Each name, with `?` if it is optional, and its type."""
    found = {camel(parameter["name"]): type_of(parameter["schema"]) for parameter in operation.path}
    if operation.takes == "file":
        found["file"] = "Uint8Array | ArrayBuffer | Blob | string"
    if operation.takes == "json":
        found["body" if operation.needs_body else "body?"] = type_of(operation.body)
    if operation.query:
        required = [parameter["name"] for parameter in operation.query if parameter.get("required")]
        members = {parameter["name"]: parameter["schema"] for parameter in operation.query}
        found["query" if required else "query?"] = object_type({"properties": members, "required": required})
    if operation.options:
        found["options?"] = "VerdictOptions" if "prefer" in operation.options else "PostOptions"
    return found


def declaration(operation: Operation) -> str:
    answer = {"file": "Uint8Array", "none": "void"}.get(operation.gives) or type_of(operation.answer)
    listed = ", ".join(f"{name}: {kind}" for name, kind in parameters(operation).items())
    result = "AsyncGenerator" if operation.iterates else "Promise"
    signature = f"{camel(operation.method)}({listed}): {result}<{answer}>;"
    return f"    /** {operation.summary}. */\n{wrapped(signature, 4, 6)}"


def method(operation: Operation) -> str:
    names = [name.rstrip("?") for name in parameters(operation)]
    ids, rest = names[:len(operation.path)], names[len(operation.path):]
    if operation.expects != "json":
        rest.append(f'gives: "{operation.expects}"')
    arguments = f'"{operation.route}", [{", ".join(ids)}]' + (f", {{ {', '.join(rest)} }}" if rest else "")
    call = "iterate" if operation.iterates else "call"
    return wrapped(f"{camel(operation.method)}: ({', '.join(names)}) => caller.{call}({arguments}),", 4, 6)


def files() -> Iterator[tuple[str, str]]:
    def each_resource(write: Any, end: str) -> str:
        return "".join(f"  {camel(name)}: {{\n" + "\n".join(map(write, operations)) + f"\n  }}{end}\n"
                       for name, operations in resources().items())

    yield "js/src/resources.js", f"""// {NOTICE}

/** @type {{(caller: import("./caller.js").Caller) => import("../types/api.js").Resources}} */
export const resources = (caller) => ({{
{each_resource(method, ",")}}});
"""
    types = "\n".join(wrapped(f"export type {name} = {type_of(schema)};", 0, 2) for name, schema in SCHEMAS.items())
    yield "js/types/api.d.ts", f"""// {NOTICE}
import type {{ Page, PostOptions, VerdictOptions }} from "./index.js";

export interface Resources {{
{each_resource(declaration, ";")}}}

{types}
"""
