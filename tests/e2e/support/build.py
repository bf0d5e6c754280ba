"""What the binary under test was made from, as its build recorded it."""
import subprocess
from pathlib import Path

from .process import BINARY


def ninja_tool(*arguments: str) -> list[str]:
    command = ["ninja", "-n", "-C", str(BINARY.parent), "-t", *arguments]  # With -n, it only reads its logs.
    return subprocess.check_output(command, text=True).splitlines()


def build_inputs() -> set[Path]:
    """Sources, headers, embedded files and libraries, less those that the build wrote."""
    inputs = ninja_tool("inputs", "sudte")
    headers = [line.strip() for line in ninja_tool("deps", *(name for name in inputs if name.endswith(".o")))
               if line.startswith(" ")]
    named = (BINARY.parent / name for name in {*inputs, *headers})
    paths = {path.parent.resolve() / path.name for path in named}  # The link libz.so stays, as its package lists it.
    return {path for path in paths if not path.is_relative_to(BINARY.parent)}
