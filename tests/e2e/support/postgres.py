"""A PostgreSQL server of the tests' own, which cannot outlive them."""
import itertools
import os
import signal
import socket
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from .process import free_port
from .waiting import eventually


class Postgres:
    def __init__(self) -> None:
        self._programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self._folder = tempfile.TemporaryDirectory(prefix="sudte-postgres-")
        os.chmod(self._folder.name, 0o777)
        self.port = str(free_port())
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
        return f"postgresql://sudte@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """Returns the URL of an empty one."""
        name = next(self._names)
        self.tool("psql", "-c", f"CREATE DATABASE {name}", self.url())
        return self.url(name)

    def start(self) -> None:
        flags = ["-D", "data", "-F", "-h", "127.0.0.1", "-p", self.port, "-k", "", "-c", "log_min_messages=panic"]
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


class Relay:
    """A way to a PostgreSQL that can hang with its connections open."""

    def __init__(self, postgres: Postgres) -> None:
        self._target = ("127.0.0.1", int(postgres.port))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = str(self._listener.getsockname()[1])
        self._sockets: list[socket.socket] = []
        self._hung = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def hang(self) -> None:
        self._hung.set()

    def heal(self) -> None:
        """The connections that hung are cut, and later ones work."""
        self._hung = threading.Event()
        self._cut(self._sockets)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += near, far
                for source, target in (near, far), (far, near):
                    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass_on, args=(source, target, self._hung), daemon=True).start()

    @staticmethod
    def _pass_on(source: socket.socket, target: socket.socket, hung: threading.Event) -> None:
        with suppress(OSError):
            while (data := source.recv(65536)) and not hung.is_set():
                target.sendall(data)
            if not hung.is_set():
                target.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self._cut([self._listener, *self._sockets])

    @staticmethod
    def _cut(sockets: list[socket.socket]) -> None:
        for each in tuple(sockets):
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)
