"""The idempotency key of a call that issues a document. The clients in every language give the same one."""
import hashlib
from typing import Any
from urllib.parse import quote

SALE_TYPES = ("01", "03", "11")  # They share their external ids. Each other type has its own.
LONGEST_NAME = 200


def text(value: Any) -> str:
    """Empty where sudte takes the member as absent."""
    return str(value) if type(value) in (str, int) and str(value).strip(" \t\r\n\xa0") else ""


def external_id(body: dict[str, Any]) -> str:
    # Two ids could round to the same number, and sudte takes 123.0 and 123 as two sales.
    if isinstance(id := body.get("external_id"), float):
        raise ValueError(f"Give external_id {id} as a string.")
    return text(id)


def key(prefix: str, name: str) -> str | None:
    encoded = quote(name, safe="")
    if len(encoded) > LONGEST_NAME:
        encoded = "sha256:" + hashlib.sha256(name.encode()).hexdigest()
    return prefix + encoded if name else None


def derived_key(route: str, ids: list[str], body: dict[str, Any]) -> str | None:
    """None if nothing in the call tells it from an equal one."""
    if route == "POST /v1/documents/{id}/reissue":
        return key("reissue/", ids[0])
    if route == "POST /v1/documents/{id}/refund":
        return key("refund/", external_id(body))
    if route != "POST /v1/documents":
        return None
    code = text(body.get("type")).zfill(2)
    prefix = f"{code}/" if len(code) == 2 and code.isascii() and code.isdigit() and code not in SALE_TYPES else ""
    return key("replaces/", text(body.get("replaces"))) or key(prefix, external_id(body))
