#!/usr/bin/python3
"""Writes tests/e2e/formats/N/ from the binary in SUDTE_BINARY, where N is its format. Run it once for each format.

A released format's folder never changes: it stands for the databases that users have. Its keys are invented.
It needs faketime, and so a binary without ASan.
"""
import gzip
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from support import TAXPAYER, Account, Issuer, Simulator, Site, eventually, sale  # noqa: E402
from support.operators import Operator, key_for  # noqa: E402

# In the past wherever the tests run, since MH refuses a pending document that is dated ahead.
MADE_AT = datetime(2025, 3, 3, 16, tzinfo=timezone.utc)


def issue_documents(site: Site, account: Account) -> list[Any]:
    """Returns each sale's request, and the answer that was stored."""
    exchanges: list[Any] = []

    def issue(key: str, body: Any, status: int, **headers: str) -> Any:
        response = account.post("/v1/documents", body, key, headers)
        answer = response.expect(status)
        exchanges.append({"key": key, "sale": body, "status": status, "answer": response.body.decode()})
        return answer.get("document", answer)

    issue("sealed", sale(external_id="venta-1"), 201)
    original = issue("original", sale(type="03", customer=TAXPAYER), 201)
    issue("note", sale(type="05", price="1.00", related=[{"document_id": original["id"]}]), 201)
    account.act(issue("invalidated", sale(), 201), "invalidate", {"reason": "rescinded"}).expect(200)
    site.mh.fault("reject", times=2)
    issue("rejected", sale(), 422)
    account.act(issue("corrected", sale(), 422), "retry", sale(price="6.00")).expect(200)

    period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
    announced = issue("announced", sale(), 202)
    account.post(f"/v1/contingencies/{period['id']}/end").expect(200)
    account.wait_until(announced, "accepted")

    site.mh.fault("hold_request")
    issue("pending", sale(), 202, Prefer="respond-async")
    site.mh.wait_until_holding()
    account.post("/v1/contingencies", {"cause": 4}).expect(201)
    issue("contingency", sale(), 202)
    return exchanges


def administer(site: Site, account: Account) -> list[Any]:
    """Returns requests that must always give the same rows, each with its API key."""
    operator, till = Operator(site), key_for(account, role="till", establishment="S001", label="Caja")
    account.post("/v1/customers", TAXPAYER).expect(201)
    account.post("/v1/products", {"description": "Café molido 400 g", "unit_price": "5.65", "code": "CAF"}).expect(201)
    sheet = b"venta,tipo,descripcion,cantidad,precio\nhoja-1,01,Alquiler,1,300"
    batch = account.post("/v1/batches", sheet, headers={"Content-Type": "text/csv"}).expect(202)
    eventually(lambda: account.get(f"/v1/batches/{batch['id']}").json["status"] == "done")
    account.act(till.issue(sale()), "link").expect(200)
    site.gateway.stop()
    site.command("master-key", "rotate")
    site.gateway.start()
    reads = [(account, "/v1/customers"), (account, "/v1/products"), (account, "/v1/batches"),
             (till, "/v1/documents"), (operator, "/v1/accounts/audit")]
    return [{"api_key": client.api_key, "path": path, "rows": client.rows(path)} for client, path in reads]


def write_format(site: Site) -> Path:
    site.serve(public_url="https://dte.example.com")
    account = site.new_account()
    site.command("sequence", "set", environment="test", establishment="M001", next=41)
    # Of an event that never comes, so that nothing is sent to it.
    webhook = account.post("/v1/webhooks", {"url": site.mh.url, "events": ["document.invalidation_rejected"]})
    manifest = {"api_key": account.api_key, "webhook": webhook.expect(201)["id"],
                "reads": administer(site, account), "exchanges": issue_documents(site, account),
                "documents": account.rows("/v1/documents")}
    site.gateway.kill()

    with closing(sqlite3.connect(site.data / "sudte.db")) as database:
        (version,) = database.execute("SELECT value FROM settings WHERE name = 'schema_version'").fetchone()
    folder = HERE / str(version)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(account.issuer.folder, folder)
    shutil.copy(site.data / "master.key", folder)
    (folder / "sudte.db.gz").write_bytes(gzip.compress((site.data / "sudte.db").read_bytes(), mtime=0))
    (folder / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False, indent=1) + "\n")
    return folder


def main() -> None:
    os.environ.update(LD_PRELOAD="/usr/$LIB/faketime/libfaketimeMT.so.1", FAKETIME_DONT_FAKE_MONOTONIC="1",
                      FAKETIME=f"{(MADE_AT - datetime.now(timezone.utc)).total_seconds():+.0f}")
    with tempfile.TemporaryDirectory() as scratch:
        Simulator(Path(scratch, "sample")).process.stop()
        with closing(Site(Path(scratch), Issuer(Path(scratch, "sample")))) as site:
            print(write_format(site))


if __name__ == "__main__":
    main()
