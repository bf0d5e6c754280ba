"""Breaks each guard of the promise in turn, in a copy of the sources, and checks that the simulation notices."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "guards"
SEEDS = 5000


@dataclass(frozen=True)
class Edit:
    path: str
    old: str
    new: str


GUARDS: dict[str, list[Edit]] = {
    "ask before resend": [
        Edit("src/lifecycle/transmission.cpp",
             "if (!state.strays.empty() || (could_send && (state.last_send || around.hurried))) {",
             "if (!could_send && !state.strays.empty()) {"),
    ],
    "key bound in the first commit": [
        Edit("src/engine/transaction.cpp",
             "void detail::bind(Transaction& txn, const Claim& claim, std::string_view subject) {",
             'void detail::bind(Transaction& txn, const Claim& claim, std::string_view subject) {\n'
             '  if (subject.starts_with("doc_")) return;'),
        Edit("src/store/tables/idempotency_keys.cpp",
             "const StoredAnswer& answer) {",
             "const StoredAnswer& answer) {\n"
             "  if (!find_key(db, scope, name, {})) {\n"
             "    insert_key(db, scope, name, {std::string(fingerprint), {}, {}, Instant::max()});\n"
             "  }"),
    ],
    "compare-and-set": [
        Edit("src/store/tables/documents.cpp", "WHERE id = $1 AND version = $2", "WHERE id = $1 AND $2 > 0"),
    ],
    "sync before send": [
        Edit("simulation/database.cpp",
             "  sync_ = world_.after(",
             "  acknowledge(group_, false);\n  sync_ = world_.after("),
        Edit("simulation/database.cpp", "const bool has_failed = world_.chance(world_.odds.store);",
             "const bool has_failed = false;"),
    ],
    "external_id": [
        Edit("src/engine/documents/issuing.cpp", "if (document.external_id.empty()) return std::nullopt;",
             "return std::nullopt;"),
        Edit("src/store/sql/schema_1.sql", "CREATE UNIQUE INDEX documents_by_external_id",
             "CREATE INDEX documents_by_external_id"),
    ],
    "query before correction": [
        Edit("src/engine/documents/correction.cpp", "confirmations.require(rejected); !confirmed)",
             "confirmations.require(rejected); false)"),
    ],
}


def copy_sources() -> Path:
    source = WORK / "source"
    shutil.rmtree(WORK, ignore_errors=True)
    shutil.copytree(ROOT, source, symlinks=True, ignore=shutil.ignore_patterns("build", ".*"))
    return source


def simulate() -> subprocess.CompletedProcess[str]:
    subprocess.run(["ninja", "--quiet", "-C", WORK, "sudte_simulation"], check=True)
    return subprocess.run([WORK / "sudte_simulation", "--seeds", str(SEEDS)], capture_output=True, text=True)


def first_failure(source: Path, edits: list[Edit]) -> str | None:
    originals = {edit.path: (source / edit.path).read_text() for edit in edits}
    for edit in edits:
        text = (source / edit.path).read_text()
        if text.count(edit.old) != 1:
            sys.exit(f"{edit.path} has changed: it no longer holds exactly one `{edit.old}`")
        (source / edit.path).write_text(text.replace(edit.old, edit.new))
    result = simulate()
    for path, text in originals.items():
        (source / path).write_text(text)
    return result.stdout.splitlines()[0] if result.returncode else None


def main() -> int:
    source = copy_sources()
    subprocess.run(["cmake", "-S", source, "-B", WORK, *sys.argv[1:]], check=True)
    unnoticed = 0
    for guard, edits in GUARDS.items():
        failure = first_failure(source, edits)
        unnoticed += failure is None
        print(f"{guard}: {failure or f'NOT NOTICED in {SEEDS} seeds'}", flush=True)
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
