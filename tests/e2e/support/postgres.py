"""A PostgreSQL server of the tests' own, which cannot outlive them."""
import itertools
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from .process import free_port
from .waiting import eventually


class Postgres:
    def __init__(self) -> None:
        self._programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self._folder = tempfile.TemporaryDirectory(prefix="sudte-postgres-")
        os.chmod(self._folder.name, 0o777)
        self._port = str(free_port())
        self._names = (f"sudte_{number}" for number in itertools.count(1))
        self.tool("initdb", "-N", "-A", "trust", "-U", "sudte", "-E", "UTF8", "--no-locale", "data")
        self.start()

    def _command(self, program: str, *arguments: str) -> list[str]:
        # PostgreSQL refuses to run as root.
        user = ["--reuid=nobody", "--regid=nogroup", "--clear-groups"] if os.geteuid() == 0 else []
        return ["setpriv", "--pdeathsig=QUIT", *user, str(self._programs / program), *arguments]

    def tool(self, program: str, *arguments: str) -> str:
        """Runs psql, pg_dump or the like, and returns what it prints."""
        return subprocess.check_output(self._command(program, *arguments), cwd=self._folder.name, text=True)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://sudte@127.0.0.1:{self._port}/{database}"

    def new_database(self) -> str:
        """Returns the URL of an empty one."""
        name = next(self._names)
        self.tool("psql", "-c", f"CREATE DATABASE {name}", self.url())
        return self.url(name)

    def start(self) -> None:
        flags = ["-D", "data", "-F", "-h", "127.0.0.1", "-p", self._port, "-k", "", "-c", "log_min_messages=panic"]
        self._server = subprocess.Popen(self._command("postgres", *flags), cwd=self._folder.name)
        ready = self._command("pg_isready", "-q", "-d", self.url())
        eventually(lambda: subprocess.call(ready, cwd=self._folder.name) == 0)

    def crash(self) -> None:
        """With no checkpoint, so that the next start recovers from the log."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def close(self) -> None:
        self.crash()
        self._folder.cleanup()
