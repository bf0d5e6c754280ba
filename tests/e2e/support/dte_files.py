"""Files as suppliers and other programs write them. Nothing in them is really signed or sealed."""
import base64
import datetime
import io
import json
import uuid
import zipfile
from collections.abc import Mapping
from typing import Any

from .accounts import Account
from .client import Client
from .process import ROOT

SUPPLIER_NIT = "06140000000033"
TODAY = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=-6))).date()


def month(back: int = 0) -> str:
    year, index = divmod(TODAY.year * 12 + TODAY.month - 1 - back, 12)
    return f"{year}-{index + 1:02}"


def new_code() -> str:
    return str(uuid.uuid4()).upper()


def code_of(dte: Any) -> str:
    return str(dte["identificacion"]["codigoGeneracion"])


def seal_of(dte: Any) -> str:
    return f"{TODAY.year}{code_of(dte).replace('-', '')}SEAL"


def old_document(name: str, number: int = 1, middle: str = "M001P001", **identification: Any) -> Any:
    """One of tests/fiscal/old_versions, dated today, under a new code."""
    dte = json.loads(next((ROOT / "tests/fiscal/old_versions").glob(f"{name}-*")).read_text())
    dte["identificacion"].update({"ambiente": "00", "codigoGeneracion": new_code(), "fecEmi": TODAY.isoformat(),
                                  "horEmi": "00:00:01", "numeroControl": f"DTE-{name}-{middle}-{number:015}",
                                  **identification})
    return dte


def purchase(account: Account, name: str = "03", supplier: str = "Compañía Proveedora", nit: str = SUPPLIER_NIT,
             **identification: Any) -> Any:
    dte = old_document(name, **identification)
    dte["emisor"].update(nit=nit, nrc="7654321", nombre=supplier)
    dte["receptor"]["nit" if "nit" in dte["receptor"] else "numDocumento"] = account.issuer.nit
    return dte


def own(account: Account, name: str = "03", **arguments: Any) -> Any:
    dte = old_document(name, **arguments)
    dte["emisor"]["nit"] = account.issuer.nit
    return dte


def reply_to(dte: Any) -> Any:
    return {"estado": "PROCESADO", "codigoGeneracion": code_of(dte), "selloRecibido": seal_of(dte)}


def rejection_of(dte: Any) -> Any:
    return {"estado": "RECHAZADO", "codigoGeneracion": code_of(dte), "selloRecibido": None}


def invalidation_of(dte: Any) -> Any:
    return {"identificacion": {"version": 2, "ambiente": "00", "codigoGeneracion": new_code(),
                               "fecAnula": TODAY.isoformat(), "horAnula": "00:00:02"},
            "emisor": {"nit": dte["emisor"]["nit"], "nombre": dte["emisor"]["nombre"]},
            "documento": {"tipoDte": dte["identificacion"]["tipoDte"], "codigoGeneracion": code_of(dte),
                          "selloRecibido": seal_of(dte), "fecEmi": dte["identificacion"]["fecEmi"],
                          "numDocumento": dte["receptor"].get("nit")},
            "motivo": {"tipoAnulacion": 2, "motivoAnulacion": "Pedido anulado"}}


def jws_of(dte: Any) -> str:
    parts = [b'{"typ":"JWT","alg":"RS512"}', json.dumps(dte, indent=2).encode(), b"signature"]
    return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)


def sealed(dte: Any) -> Any:
    return {**dte, "firmaElectronica": jws_of(dte), "selloRecibido": seal_of(dte)}


def as_bytes(content: Any) -> bytes:
    return content if isinstance(content, bytes) else json.dumps(content, ensure_ascii=False).encode()


def zip_of(files: Mapping[str, Any]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, content in files.items():
            writer.writestr(name, as_bytes(content))
    return archive.getvalue()


def import_file(client: Client, content: Any) -> list[Any]:
    return list(client.post("/v1/imports", as_bytes(content)).expect(200)["data"])


def import_one(client: Client, content: Any, result: str) -> Any:
    [row] = import_file(client, content)
    assert row["result"] == result, row
    return row
