"""Dates in earlier months, and reading a month's reports."""
from datetime import datetime, timedelta, timezone
from typing import Any

from .accounts import Account
from .client import Client
from .sales import TAXPAYER


def months_ago(count: int) -> str:
    today = datetime.now(timezone(timedelta(hours=-6)))
    year, month = divmod(today.year * 12 + today.month - 1 - count, 12)
    return f"{year}-{month + 1:02}"


def on(month: str, day: int = 10, hour: int = 12) -> str:
    return f"{month}-{day:02}T{hour:02}:00:00-06:00"


def annex(client: Client, name: object, month: str) -> list[list[str]]:
    response = client.get(f"/v1/reports/f07/{name}", month=month)
    assert response.status == 200, response.body
    return [line.split(";") for line in response.body.decode().splitlines()]


def vat(client: Client, month: str) -> Any:
    return client.get("/v1/reports/vat", month=month).expect(200)


def doubts(report: Any) -> dict[str, list[str]]:
    """The ids of each warning's documents, by its code."""
    return {warning["code"]: [each["id"] for each in warning["documents"]] for warning in report["warnings"]}


def buy(buyer: Account, supplier: Client, sale: Any) -> str:
    """The supplier issues the sale to the buyer, who imports its file. Gives the received document's id."""
    document = supplier.issue({**sale, "customer": {**TAXPAYER, "document_number": buyer.issuer.nit}})
    file = supplier.get(f"/v1/documents/{document['id']}/json").body
    [row] = buyer.post("/v1/imports", file).expect(200)["data"]
    assert row["result"] == "received", row
    return str(row["id"])
