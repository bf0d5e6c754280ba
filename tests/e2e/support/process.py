"""Runs the binary under test, and fails the test if it misbehaves."""
import os
import re
import signal
import socket
import subprocess
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .waiting import PATIENCE, eventually

ROOT = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("SUDTE_BINARY", ROOT / "build/sudte")).resolve()
SANITIZER_REPORT = re.compile(r"(Address|Leak|Thread|UndefinedBehavior)Sanitizer|: runtime error: ")
DIES_WITH_PARENT = ["setpriv", "--pdeathsig=KILL"]
# The parent is the thread that started the process, so it must be one that lasts.
LAUNCHER = ThreadPoolExecutor(1)


def environment(extra: Mapping[str, str] | None) -> dict[str, str]:
    """The developer's own settings and proxies must not reach the process."""
    inherited = {name: value for name, value in os.environ.items()
                 if not name.startswith("SUDTE_") and not name.lower().endswith("_proxy")}
    return {**inherited, **(extra or {})}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def run(*arguments: object, check: bool = True, env: Mapping[str, str] | None = None,
        cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Runs a command of sudte to its end."""
    done = subprocess.run([BINARY, *map(str, arguments)], capture_output=True, text=True, env=environment(env),
                          cwd=cwd, stdin=subprocess.DEVNULL, timeout=2 * PATIENCE)
    assert done.returncode >= 0 and not SANITIZER_REPORT.search(done.stderr), done
    assert done.returncode == 0 or not check, done
    return done


class Process:
    """A command of sudte that keeps running. `output` holds what it has written to either stream."""

    def __init__(self, *arguments: object, env: Mapping[str, str] | None = None,
                 limits: Mapping[str, object] | None = None) -> None:
        """`limits` are those of prlimit, such as {"nofile": 256}."""
        limited = ["prlimit", *(f"--{name}={value}" for name, value in limits.items())] if limits else []
        self._popen = LAUNCHER.submit(lambda: subprocess.Popen(
            [*DIES_WITH_PARENT, *limited, BINARY, *map(str, arguments)], env=environment(env),
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
            errors="replace")).result()
        self.pid = self._popen.pid
        self.ended = False
        self._lines: list[str] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as stream:
            for line in stream:
                self._lines.append(line)

    @property
    def output(self) -> str:
        return "".join(self._lines)

    def wait_for(self, pattern: str) -> re.Match[str]:
        def printed() -> re.Match[str] | None:
            alive = self._reader.is_alive()
            match = re.search(pattern, self.output)
            assert match or alive, f"it exited:\n{self.output}"
            return match
        return eventually(printed)

    def stop(self) -> None:
        """SIGTERM, which must end in exit status 0."""
        self._end(signal.SIGTERM, 0)

    def kill(self) -> None:
        self._end(signal.SIGKILL, -signal.SIGKILL)

    def _end(self, how: signal.Signals, expected_status: int) -> None:
        if self.ended:
            return
        self.ended = True
        exited_by_itself = self._popen.poll() is not None
        self._popen.send_signal(how)
        try:
            status = self._popen.wait(PATIENCE)
        finally:
            self._popen.kill()
            self._reader.join()
        assert not exited_by_itself, f"it exited by itself with {status}:\n{self.output}"
        assert status == expected_status and not SANITIZER_REPORT.search(self.output), f"{status}:\n{self.output}"

    def check_alive(self) -> None:
        assert self.ended or self._popen.poll() is None, f"it exited by itself:\n{self.output}"
