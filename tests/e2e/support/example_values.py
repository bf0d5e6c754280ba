"""What the examples of data/openapi name in braces. Each use makes a new one."""
from dataclasses import dataclass
from typing import Any

from .accounts import Account
from .dte_files import as_bytes, import_one, month, own, purchase, sealed
from .endpoint import Endpoint
from .sales import RESCINDED, sale
from .site import Site


@dataclass
class ExampleValues:
    _site: Site
    _account: Account
    _endpoint: Endpoint

    def today(self) -> Any:
        return {"month": month()}

    def endpoint(self) -> Any:
        return {"url": self._endpoint.url}

    def document(self) -> Any:
        document = self._account.issue(sale())
        return {**document, "token": document["download_url"].rpartition("/")[2]}

    def invalidated_document(self) -> Any:
        document = self.document()
        self._account.act(document, "invalidate", RESCINDED).expect(200)
        return document

    def rejected_document(self) -> Any:
        self._site.mh.fault("reject")
        return self._account.issue(sale(), 422)

    def imported_document(self) -> Any:
        return import_one(self._account, sealed(own(self._account, number=900_000)), "imported")

    def event(self) -> Any:
        self.document()
        return self._account.rows("/v1/events")[0]

    def reported_contingency(self) -> Any:
        period = self._account.declare_contingency()
        self._account.issue(sale(), 202)
        self._account.end_contingency(period)
        return self._account.contingency("closed")

    def supplier_file(self) -> bytes:
        return as_bytes(sealed(purchase(self._account)))

    def received(self) -> Any:
        return import_one(self._account, self.supplier_file(), "received")
