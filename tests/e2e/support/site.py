"""An installation of sudte: one store, a simulated MH, and the gateways that serve them."""
import json
import subprocess
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from .accounts import Account, Issuer
from .client import Client
from .process import Process, run
from .simulator import Simulator

# Short waits between calls to MH, and a long one for its verdict: a busy machine must not turn a 201 into a 202.
DEFAULT_FLAGS = {"retry_max": 0.2, "wait": 30, "mh_timeout": 30, "allow_private_webhooks": True}


def as_arguments(flags: Mapping[str, Any]) -> list[str]:
    """{"retry_max": 1} is --retry-max=1. True is a bare flag; False and None leave it out."""
    return ["--" + name.replace("_", "-") + ("" if value is True else f"={value}")
            for name, value in flags.items() if value is not None and value is not False]


class Gateway(Client):
    """`sudte serve`, and a client with no API key. It keeps its address when it starts again."""

    def __init__(self, flags: Mapping[str, Any], env: Mapping[str, str] | None = None,
                 limits: Mapping[str, object] | None = None) -> None:
        super().__init__("http://127.0.0.1:0")
        self._flags = dict(flags)
        self._env = env
        self._limits = limits
        self.start()

    def start(self, **flags: Any) -> None:
        self._flags.update(flags, listen=self.url.removeprefix("http://"))
        self.process = Process("serve", *as_arguments(self._flags), env=self._env, limits=self._limits)
        self.url = self.process.wait_for(r'"listening","url":"([^"]+)"')[1]

    def stop(self) -> None:
        self.process.stop()

    def kill(self) -> None:
        self.process.kill()

    def crash_and_restart(self, **flags: Any) -> None:
        self.kill()
        self.start(**flags)

    @property
    def log(self) -> list[Any]:
        return [json.loads(line) for line in self.process.output.splitlines()]


class Site:
    def __init__(self, folder: Path, sample: Issuer, database: str | None = None) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.database = database
        self.mh = Simulator()
        self.gateways: list[Gateway] = []
        self._sample = sample
        self._issuers = 0

    @property
    def storage_flags(self) -> dict[str, Any]:
        return {"data": self.data, "database": self.database}

    @property
    def mh_flags(self) -> dict[str, Any]:
        """Left out, they would name the real MH."""
        return {"mh_test_url": self.mh.url, "mh_production_url": self.mh.url}

    @property
    def gateway(self) -> Gateway:
        """The first, started with the default flags if there is none."""
        return self.gateways[0] if self.gateways else self.serve()

    def serve(self, env: Mapping[str, str] | None = None, limits: Mapping[str, object] | None = None,
              **flags: Any) -> Gateway:
        self.gateways.append(Gateway({**self.storage_flags, **self.mh_flags, **DEFAULT_FLAGS, **flags}, env, limits))
        return self.gateways[-1]

    def run(self, *arguments: object, check: bool = True, **flags: Any) -> subprocess.CompletedProcess[str]:
        """Runs a command on this site's store."""
        return run(*arguments, *as_arguments({**self.storage_flags, **flags}), check=check)

    def command(self, *arguments: object, **flags: Any) -> Any:
        """Likewise, for one that must succeed and prints JSON."""
        return json.loads(self.run(*arguments, **flags).stdout)

    def new_issuer(self, **members: Any) -> Issuer:
        """One that MH knows and the store does not. `members` go into its account.json."""
        self._issuers += 1
        issuer = self._sample.copy(self.folder / f"issuer-{self._issuers}")
        issuer.save(**members)
        self.mh.register(issuer)
        return issuer

    def new_account(self, issuer: Issuer | None = None, **members: Any) -> Account:
        issuer = issuer or self.new_issuer(**members)
        return Account(self.gateway.url, issuer, self.command("account", "create", file=issuer.file))

    def check_alive(self) -> None:
        self.mh.process.check_alive()
        for gateway in self.gateways:
            gateway.process.check_alive()

    def close(self) -> None:
        with ExitStack() as stack:
            stack.callback(self.mh.process.stop)
            for gateway in self.gateways:
                stack.callback(gateway.stop)
            self.mh.heal()  # A held call would delay the drain.
