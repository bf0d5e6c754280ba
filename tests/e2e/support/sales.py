"""Sales to post."""
import json
from typing import Any

from .process import ROOT

EXAMPLES = ROOT / "examples/documents"
EXAMPLE_NAMES = sorted(file.stem for file in EXAMPLES.glob("*.json"))
RESCINDED = {"reason": "rescinded"}
TAXPAYER: dict[str, Any] = {
    "name": "Distribuidora El Roble, S.A. de C.V.", "document_number": "0614-020290-102-4", "nrc": "765432-1",
    "activity_code": "47111", "address": {"department": "06", "district": "14", "street": "Avenida 5 #6"}}


def sale(description: str = "Café molido 400 g", price: str | float = "5.65", **members: Any) -> dict[str, Any]:
    """A factura of two units, unless `members` say otherwise."""
    return {"type": "01", "items": [{"description": description, "quantity": 2, "unit_price": price}], **members}


def tax_credit(price: str = "50.00", **members: Any) -> dict[str, Any]:
    return sale(price=price, type="03", customer=TAXPAYER, **members)


def credit_note(original: Any, price: str = "10.00") -> dict[str, Any]:
    return sale(price=price, type="05", related=[{"document_id": original["id"]}])


def example(name: str) -> Any:
    return json.loads((EXAMPLES / f"{name}.json").read_text())


def number_of(document: Any) -> int:
    return int(document["control_number"][-15:])
