"""The three clients, installed from their packages outside the checkout, behind one way to call them."""
import base64
import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .process import ROOT, environment
from .waiting import PATIENCE

SUFFIXES = {"js": "mjs", "python": "py", "php": "php"}
INTERPRETERS = {"js": "node", "python": sys.executable, "php": "php"}
LANGUAGES = list(SUFFIXES)


def install(folder: Path) -> None:
    """Programs in that folder can then use each client."""
    def run(*command: Any) -> None:
        variables = {"COMPOSER_ALLOW_SUPERUSER": "1", "COMPOSER_HOME": f"{folder}/.composer",
                     "npm_config_cache": f"{folder}/.npm"}
        subprocess.run(command, cwd=folder, env=environment(variables), check=True)

    packages = folder / "packages"
    run(ROOT / "clients/pack.sh", packages)
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", "--no-update-notifier", *packages.glob("*.tgz"))
    run(sys.executable, "-m", "pip", "install", "--no-index", "--target", folder, *packages.glob("*.whl"))
    (folder / "composer.json").write_text(json.dumps({
        "repositories": [{"type": "artifact", "url": str(packages)}, {"packagist.org": False}],
        "require": {"sudte/sudte": "*"}}))
    run("composer", "install", "--no-interaction")


def start(folder: Path, language: str, name: str, program: str, **variables: str) -> subprocess.Popen[str]:
    file = folder / f"{name}.{SUFFIXES[language]}"
    file.write_text(program)
    return subprocess.Popen([INTERPRETERS[language], file], cwd=folder, env=environment(variables), text=True,
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def output_of(folder: Path, language: str, program: str, **variables: str) -> str:
    process = start(folder, language, "program", program, **variables)
    output = process.communicate(timeout=PATIENCE)[0]
    assert process.returncode == 0, output
    return output


class Failure(Exception):
    """What a client threw: its `kind`, such as "Validation", its `message`, and its members."""

    def __getattr__(self, name: str) -> Any:
        return self.args[0].get(name)


class Driver:
    """A program of tests/e2e/drivers. It reads each call as a line of JSON, and answers with another."""

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self.settings: dict[str, Any] = {}
        program = (ROOT / f"tests/e2e/drivers/driver.{SUFFIXES[language]}").read_text()
        self._process = start(folder, language, "driver", program)

    def __call__(self, name: str, *arguments: Any, query: Mapping[str, Any] | None = None, file: bytes = b"",
                 **options: Any) -> Any:
        """Names are as Python spells them. An iterator gives a list."""
        assert self._process.stdin and self._process.stdout
        call = {"settings": self.settings, "name": name, "arguments": arguments, "query": query or {},
                "file": base64.b64encode(file).decode(), "options": options}
        print(json.dumps(call), file=self._process.stdin, flush=True)
        outcome = json.loads(self._process.stdout.readline())
        if "kind" in outcome:
            raise Failure(outcome)
        return base64.b64decode(outcome["bytes"]) if "bytes" in outcome else outcome["value"]

    def failure(self, *arguments: Any, **named: Any) -> Failure:
        try:
            value = self(*arguments, **named)
        except Failure as failure:
            return failure
        raise AssertionError(f"it gave {value}")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
