"""An operator's key, and keys with other roles."""
from typing import Any

from .accounts import Account, Issuer
from .client import Client
from .site import Site


def settings_of(issuer: Issuer) -> dict[str, Any]:
    """Its account.json, as POST /v1/accounts takes it."""
    environments = {name: {"certificate_xml": (issuer.folder / each["certificate"]).read_text(),
                           "certificate_password": each["certificate_password"], "api_password": each["api_password"]}
                    for name, each in issuer.settings["environments"].items()}
    return {**issuer.settings, "environments": environments}


def key_for(owner: Client, **members: Any) -> Client:
    return Client(owner.url, owner.post("/v1/keys", members).expect(201)["api_key"])


class Operator(Client):
    def __init__(self, site: Site) -> None:
        super().__init__(site.gateway.url, site.command("operator-key", "create", label="Soporte")["api_key"])

    def onboard(self, issuer: Issuer) -> Account:
        return Account(self.url, issuer, self.post("/v1/accounts", settings_of(issuer)).expect(201))

    def ids(self, **query: object) -> list[str]:
        return [row["id"] for row in self.rows("/v1/accounts", **query)]
