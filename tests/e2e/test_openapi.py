"""/openapi.json. Besides these tests, the client of every other one checks each response against it."""
import re
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from support import EXAMPLE_NAMES, ROOT, example, run, sale
from support.description import DESCRIPTION, PATHS, SCHEMAS, check, check_response, expanded


def test_the_description_is_served_and_well_formed(shared_site):
    assert shared_site.gateway.get("/openapi.json").expect(200) == DESCRIPTION
    for schema in DESCRIPTION["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    names = [operation["operationId"] for operations in PATHS.values() for operation in operations.values()]
    assert len(names) == len(set(names))
    for template, operations in PATHS.items():
        for operation in operations.values():
            in_path = [parameter["name"] for parameter in operation.get("parameters", []) if parameter["in"] == "path"]
            assert in_path == re.findall(r"\{(\w+)\}", template)


def test_a_response_that_departs_from_it_is_noticed(account):
    response = account.post("/v1/documents", sale())
    for status, body in [(200, response.body), (201, response.body.replace(b'"seal"', b'"sello"')),
                         (201, response.body.replace(b"{", b'{"new":1,', 1))]:
        with pytest.raises(AssertionError):
            check_response("POST", "/v1/documents", status, response.headers, body)


def test_it_and_the_manual_list_every_problem():
    problems = re.findall(r'Problem k\w+\{(\d+), "([a-z-]+)"', (ROOT / "src/api/problems.hpp").read_text())
    assert sorted(code for _, code in problems) == sorted(SCHEMAS["Problem"]["properties"]["code"]["enum"])
    assert sorted(problems) == sorted(re.findall(r"(?m)^\| (\d+) \| `([a-z-]+)`", (ROOT / "docs/api.md").read_text()))


def test_each_example_is_a_described_sale():
    for name in EXAMPLE_NAMES:
        check(example(name), SCHEMAS["SaleRequest"])


def test_the_examples_of_a_schema_conform_to_it():
    for schema in SCHEMAS.values():
        for value in schema.get("examples", []):
            check(value, schema)


def test_warnings_are_described(account):
    doubtful = sale(customer={"document_number": "00000001-1"})
    previewed = account.post("/v1/documents/preview", doubtful).expect(200)
    assert previewed["warnings"] and previewed["warnings"] == account.issue(doubtful)["warnings"]


def with_every_member(schema):
    if "properties" in schema:
        return {name: with_every_member(member) for name, member in schema["properties"].items()}
    return [with_every_member(schema["items"])] if "items" in schema else None


def test_each_type_is_described_with_the_members_that_it_takes_and_needs(account):
    types = SCHEMAS["Sale"]["discriminator"]["mapping"]
    assert list(types) == [row["code"] for row in account.rows("/v1/document-types")]
    unknown = {}
    for code, reference in types.items():
        schema = SCHEMAS[reference.rpartition("/")[2]]
        missing = {pointer[1:] for pointer in account.post("/v1/documents", {"type": code}).faults}
        assert set(schema["required"]) - {"type"} <= missing, code
        faults = account.post("/v1/documents", {**with_every_member(schema), "type": code, "zzz": 1}).faults
        unknown[code] = {pointer for pointer, detail in faults.items() if "desconocido" in detail}
        assert {pointer for pointer in unknown[code] if pointer.count("/") == 1} == {"/zzz"}, code
    # These share the schemas of their inner members. Each suits one of them, or else a note on a 07.
    assert unknown["01"] & unknown["05"] & unknown["11"] & unknown["18"] == {"/zzz", "/items/0/withholding_code"}


def objects_in(node):
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else []
    return [node] * isinstance(node, dict) + [found for value in inner for found in objects_in(value)]


def test_it_avoids_what_generators_misread():
    for node in objects_in(DESCRIPTION):
        if node.get("type") in ("object", ["object", "null"]):
            assert {"properties", "additionalProperties"} & node.keys(), "they would take it as empty"
            for member in objects_in(expanded(node.get("properties"))):
                assert "default" not in member, "they would make it required"


def test_the_clients_were_generated_from_it_and_bear_the_gateways_version():
    subprocess.run([sys.executable, "-m", "generator", "check"], cwd=ROOT / "clients", check=True)
    version = run("--version").stdout.split()[-1]
    for manifest in "js/package.json", "python/pyproject.toml", "php/composer.json":
        assert f'"{version}"' in (ROOT / "clients" / manifest).read_text()
