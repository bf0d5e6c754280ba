"""The rules of docs/architecture.md that a compiler cannot check."""
import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".hpp", ".js")]


def lines_matching(pattern, paths):
    assert paths
    return [f"{path.relative_to(ROOT)}: {line.strip()}" for path in paths for line in path.read_text().splitlines()
            if re.search(pattern, line.partition("//")[0])]


def member_names(value):
    if isinstance(value, dict):
        return set(value).union(*map(member_names, value.values()))
    return set().union(*map(member_names, value)) if isinstance(value, list) else set()


# The simulator is a second opinion, and `hacienda` speaks MH's protocol, whose envelopes share some names.
OUTSIDE_FISCAL = sources("console", "src/api", "src/cli", "src/engine", "src/lifecycle", "src/operations",
                         "src/reports", "src/store")


def test_routes_leave_the_store_to_the_engine():
    assert not lines_matching(r"\.store\.|store::Connection", sources("src/api"))


def test_only_fiscal_names_a_member_of_a_document():
    documents = [json.loads(path.read_text()) for path in (ROOT / "examples/documents/expected").iterdir()]
    # Those of one word, such as `total`, are ordinary words too.
    names = {name for name in member_names(documents) if name != name.lower()} | {"emisor", "receptor", "resumen"}
    assert not lines_matching(rf"""[."/]({"|".join(names)})\b""", OUTSIDE_FISCAL)


def test_only_fiscal_tests_the_code_of_a_type():
    assert not lines_matching(r'[=!]= *"[01]\d"|"[01]\d" *[=!]=|TypeCode\("', OUTSIDE_FISCAL)
