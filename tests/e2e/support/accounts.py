"""Issuers: the files that describe one, and the account made from them."""
import itertools
import json
from pathlib import Path
from typing import Any

from .client import Client
from .waiting import eventually

SERIALS = itertools.count(1)


class Issuer:
    """A folder with an account.json and its certificates. Change `settings`, then `save`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "account.json"
        self.settings = json.loads(self.file.read_text())
        self.nit: str = self.settings["issuer"]["nit"]

    def copy(self, folder: Path, nit: str | None = None) -> "Issuer":
        """The same keys and passwords under another NIT, which spares making RSA keys."""
        nit = nit or f"0614010190{next(SERIALS):03}9"
        folder.mkdir(parents=True)
        for file in self.folder.iterdir():
            (folder / file.name).write_text(file.read_text().replace(self.nit, nit))
        return Issuer(folder)

    def save(self, **members: Any) -> None:
        self.settings.update(members)
        self.file.write_text(json.dumps(self.settings, ensure_ascii=False))


class Account(Client):
    """A client with the account's key for the test environment. `live` has the production key."""

    def __init__(self, url: str, issuer: Issuer, created: Any) -> None:
        super().__init__(url, created["api_keys"].get("test"))
        self.id: str = created["id"]
        self.issuer = issuer
        self.live = Client(url, created["api_keys"].get("production"))

    def through(self, gateway: Client) -> Client:
        """The same key, at another node."""
        return Client(gateway.url, self.api_key)

    def declare_contingency(self) -> Any:
        return self.post("/v1/contingencies", {"cause": 2}).expect(201)

    def end_contingency(self, period: Any) -> Any:
        return self.post(f"/v1/contingencies/{period['id']}/end").expect(200)

    def contingency(self, status: str) -> Any:
        """Returns the latest period once it has that status."""
        return eventually(lambda: [row for row in self.rows("/v1/contingencies", limit=1)
                                   if row["status"] == status])[0]

    def subscribe(self, url: str, **members: Any) -> Any:
        return self.post("/v1/webhooks", {"url": url, **members}).expect(201)
