"""Only checked by mypy, never run: what the client's types must take and refuse."""
from decimal import Decimal

import sudte
from sudte.types import CreditNote, Invoice, Item

client = sudte.Sudte(url="", api_key="")
items: list[Item] = [{"description": "Café", "quantity": 2, "unit_price": Decimal("5.65")}]
invoice: Invoice = {"type": "01", "items": items}
unannotated = {"type": "01", "items": items}
note: CreditNote = {"type": "05", "items": items}  # type: ignore[typeddict-item]  # It needs `related`.

total: str = client.documents.issue(invoice)["total"]
client.documents.issue(unannotated)
client.documents.issue({"type": "01", "items": [{"description": "Café", "quantity": 2, "unit_price": "5.65"}]})
seals: list[str | None] = [row["seal"] for row in client.documents.iterate(type="03", from_="2026-01-01")]
amount: float = client.documents.wait("")["total"]  # type: ignore[assignment]  # Money is a string.
