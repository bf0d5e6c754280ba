"""Sales to post."""
from typing import Any

TAXPAYER = {"name": "Distribuidora El Roble, S.A. de C.V.", "document_number": "0614-020290-102-3", "nrc": "765432-1",
            "activity_code": "47111", "address": {"department": "06", "district": "14", "street": "Avenida 5 #6"}}


def sale(description: str = "Café molido 400 g", price: str = "5.65", **members: Any) -> dict[str, Any]:
    """A factura of two units, unless `members` say otherwise."""
    return {"type": "01", "items": [{"description": description, "quantity": 2, "unit_price": price}], **members}
