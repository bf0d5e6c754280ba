"""`sudte simulator`, and its control routes (docs/simulator.md)."""
from pathlib import Path
from typing import Any

from .accounts import Issuer
from .client import Client
from .process import Process
from .waiting import eventually

ALWAYS = 100_000  # As the `times` of a fault.


class Simulator:
    def __init__(self, sample_folder: Path | None = None) -> None:
        """With a folder, it writes a new issuer there."""
        flags = ["--account-dir", sample_folder] if sample_folder else []
        self.process = Process("simulator", "--listen", "127.0.0.1:0", *flags)
        self.url = self.process.wait_for(r"(http://\S+)\n")[1]
        self._client = Client(self.url, is_gateway=False)

    def control(self, route: str, method: str = "POST", **members: Any) -> Any:
        return self._client.request(method, f"/simulator/{route}", members or None).expect(200)

    def register(self, issuer: Issuer, replace: bool = False) -> None:
        for environment in issuer.settings["environments"].values():
            certificate = (issuer.folder / environment["certificate"]).read_text()
            self.control("issuers", **{**environment, "certificate": certificate}, nit=issuer.nit, replace=replace)
            replace = False

    def fault(self, fault: str, service: str = "send", **members: Any) -> None:
        self.control("faults", fault=fault, service=service, **members)

    def repeat_rejections(self, repeat: bool = True) -> None:
        """In the answer to a query for a rejected document, in place of code 999."""
        self.control("rejected-queries", answer="repeat" if repeat else "not_found")

    def off(self) -> None:
        self.control("off")

    def on(self) -> None:
        self.control("on")

    def release(self) -> None:
        self.control("release")

    def heal(self) -> None:
        self.control("faults", "DELETE")
        self.control("latency", seconds=0)
        self.repeat_rejections(False)
        self.on()
        self.release()

    @property
    def state(self) -> Any:
        return self._client.get("/simulator").expect(200)

    def wait_until_holding(self, calls: int = 1) -> None:
        eventually(lambda: self.state["held"] >= calls)

    def ledger(self, issuer: Issuer | None = None) -> list[Any]:
        return [row for row in self._client.rows("/simulator/ledger") if not issuer or row["nit"] == issuer.nit]

    def calls(self, document: Any = None, service: str | None = None) -> list[Any]:
        query = {"generation_code": document["generation_code"]} if document else {}
        return [call for call in self._client.rows("/simulator/calls", **query) if service in (None, call["service"])]

    def sealed_codes(self, issuer: Issuer | None = None) -> list[str]:
        return [row["generation_code"] for row in self.ledger(issuer)]

    def services(self, document: Any) -> list[str]:
        """The calls about a document, in order, such as ["send", "query"]."""
        return [call["service"] for call in self.calls(document)]
