"""Removes each guard of the promise in turn, in a copy of the sources, and checks that a test notices."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from guards import OF_THE_BINARY, SIMULATED, Edit

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "guards"
SOURCE = WORK / "source"
SEEDS = 5000

# Builds and runs a check. It gives why that failed, or None.
Check = Callable[[], str | None]


def build(target: str) -> Path:
    subprocess.run(["ninja", "--quiet", "-C", WORK, target], check=True)
    return WORK / target


def simulate() -> str | None:
    result = subprocess.run([build("sudte_simulation"), "--seeds", str(SEEDS)], capture_output=True, text=True)
    return result.stdout.splitlines()[0] if result.returncode else None


def trace_the_binary() -> str | None:
    result = subprocess.run([sys.executable, "-m", "pytest", "-q", ROOT / "tests/e2e/test_durability.py"],
                            env={**os.environ, "SUDTE_BINARY": str(build("sudte"))}, capture_output=True, text=True)
    reasons = [line.removeprefix("E").strip() for line in result.stdout.splitlines() if line.startswith("E ")]
    return (reasons or [result.stdout])[0] if result.returncode else None


def with_edits(edits: list[Edit], check: Check) -> str | None:
    originals = {edit.path: (SOURCE / edit.path).read_text() for edit in edits}
    for edit in edits:
        (SOURCE / edit.path).write_text((SOURCE / edit.path).read_text().replace(edit.old, edit.new))
    failure = check()
    for path, text in originals.items():
        (SOURCE / path).write_text(text)
    return failure


def prepare(cmake_options: list[str]) -> None:
    for edits in (SIMULATED | OF_THE_BINARY).values():
        for edit in edits:
            if (ROOT / edit.path).read_text().count(edit.old) != 1:
                sys.exit(f"{edit.path} has changed: it no longer holds exactly one `{edit.old}`")
    shutil.rmtree(WORK, ignore_errors=True)
    shutil.copytree(ROOT, SOURCE, symlinks=True, ignore=shutil.ignore_patterns("build", ".*"))
    subprocess.run(["cmake", "-S", SOURCE, "-B", WORK, *cmake_options], check=True)


def main() -> int:
    prepare(sys.argv[1:])
    # A check that always fails would notice everything.
    if failure := simulate() or trace_the_binary():
        sys.exit(f"the unbroken sources fail: {failure}")
    print(f"the unbroken sources pass {SEEDS} seeds, and the trace of the binary", flush=True)

    unnoticed = 0
    checks: list[tuple[dict[str, list[Edit]], Check]] = [(SIMULATED, simulate), (OF_THE_BINARY, trace_the_binary)]
    for guards, check in checks:
        for guard, edits in guards.items():
            failure = with_edits(edits, check)
            unnoticed += failure is None
            print(f"{guard}: {failure or 'NOT NOTICED'}", flush=True)
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
