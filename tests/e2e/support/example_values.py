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

    def new_issuer(self) -> Any:
        issuer = self._site.new_issuer()
        secrets = issuer.settings["environments"]["test"]
        return {**secrets, "nit": issuer.nit, "certificate_xml": (issuer.folder / secrets["certificate"]).read_text()}

    def spare_account(self) -> Any:
        return {"id": self._site.new_account().id}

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

    def sales_sheet(self) -> bytes:
        return "venta;tipo;descripcion;cantidad;precio\nalquiler-1;01;Alquiler;1;300.00\n".encode()

    def customers_sheet(self) -> bytes:
        return "cliente;documento\nCliente de Ejemplo;00000001-8\n".encode()

    def products_sheet(self) -> bytes:
        return "codigo;descripcion;precio\nAZ-1;Azúcar;1.25\n".encode()
