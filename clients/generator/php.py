"""clients/php: a class for each resource."""
import json
from collections.abc import Iterator
from typing import Any

from .description import DESCRIPTION, Operation, name_of, resolved, resources, types_of
from .text import NOTICE, WIDTH, camel, pascal, wrapped


def file(namespace: str, content: str) -> str:
    return f"<?php\n\n// {NOTICE}\n\ndeclare(strict_types=1);\n\nnamespace {namespace};\n\n{content}\n"


def is_object(schema: Any) -> bool:
    schema = resolved(schema)
    return "object" in types_of(schema) or any(map(is_object, schema.get("allOf", schema.get("anyOf", []))))


def object_members(node: Any) -> set[str]:
    """The names of the members that hold an object."""
    if isinstance(node, list):
        return set().union(*map(object_members, node))
    if not isinstance(node, dict):
        return set()
    own = {name for name, member in node.get("properties", {}).items() if is_object(member)}
    return own | object_members(list(node.values()))


def method(operation: Operation) -> str:
    ids = [f"${camel(parameter['name'])}" for parameter in operation.path]
    parameters = [f"string {name}" for name in ids]
    comment = [f"{operation.summary}."]
    if operation.takes == "file":
        parameters.append("string $file")
    if operation.takes == "json":
        parameters.append("array $body" + ("" if operation.needs_body else " = []"))
        comment.append(f"@param array<string, mixed> $body {name_of(operation.body)}".strip())
    if operation.query:
        parameters.append("array $query" + ("" if any(one.get("required") for one in operation.query) else " = []"))
        names = ", ".join(one["name"] for one in operation.query)
        comment += wrapped(f"@param array<string, mixed> $query {names}", 7, 11)[7:].split("\n" + " " * 7)
    parameters += [f"?string ${camel(option)} = null" for option in operation.options]
    names_passed = [parameter.split()[1] for parameter in parameters[len(ids):]]
    arguments = [f"'{operation.route}'", f"[{', '.join(ids)}]", *(f"{name[1:]}: {name}" for name in names_passed)]
    result = "\\Generator" if operation.iterates else {"json": "array", "file": "string"}.get(operation.gives, "void")
    if operation.gives == "json":
        kind = "\\Generator<int, array<string, mixed>>" if operation.iterates else "array<string, mixed>"
        comment.append(f"@return {kind} {name_of(operation.answer)}".strip())
    if operation.expects != "json":
        arguments.append(f"gives: '{operation.expects}'")

    def listed(opening: str, items: list[str], closing: str, indent: str) -> str:
        line = f"{indent}{opening}({', '.join(items)}){closing}"
        one_a_line = "".join(f"{indent}    {item},\n" for item in items)
        return line if len(line) <= WIDTH else f"{indent}{opening}(\n{one_a_line}{indent}){closing}"

    signature = listed(f"public function {camel(operation.method)}", parameters, f": {result}", "    ")
    call = f"{'return ' * (result != 'void')}$this->caller->{'iterate' if operation.iterates else 'call'}"
    return "\n".join([
        f"    /** {comment[0]} */" if len(comment) == 1 else "\n     * ".join(["    /**", *comment]) + "\n     */",
        signature + (" {" if "\n" in signature else "\n    {"), listed(call, arguments, ";", " " * 8), "    }"])


def files() -> Iterator[tuple[str, str]]:
    for name, operations in resources().items():
        additions = "    use \\Sudte\\Waiting;\n\n" * (name == "documents")
        yield f"php/src/Resource/{pascal(name)}.php", file("Sudte\\Resource", (
            f"final class {pascal(name)} extends \\Sudte\\BaseResource\n{{\n{additions}"
            + "\n\n".join(map(method, operations)) + "\n}"))
    properties = "\n".join(f"    public readonly Resource\\{pascal(name)} ${camel(name)};" for name in resources())
    made = "\n".join(f"        $this->{camel(name)} = new Resource\\{pascal(name)}($caller);" for name in resources())
    objects = wrapped(json.dumps(sorted(object_members(DESCRIPTION)))[1:-1].replace('"', "'") + ",", 8, 8)
    yield "php/src/Resources.php", file("Sudte", f"""abstract class Resources
{{
    /** @internal The members that are JSON objects, even when their PHP array is empty. */
    public const OBJECT_MEMBERS = [
{objects}
    ];

{properties}

    protected function __construct(Caller $caller)
    {{
{made}
    }}
}}""")
