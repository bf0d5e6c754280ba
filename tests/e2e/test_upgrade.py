"""What the first release left unfinished is finished after the upgrade. formats/make_unfinished.py wrote it."""
import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from support import ALWAYS, Client, Issuer, eventually, sale

FOLDER = Path(__file__).parent / "formats/1-unfinished"
RECORDS = json.loads((FOLDER / "records.json").read_text())
# This simulator never saw the document, so it is told what MH would answer.
INVALIDATED = json.dumps({"estado": "PROCESADO", "codigoMsg": "001", "selloRecibido": "2026" + "A" * 36})


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


def point_webhook_at(url):
    return f"UPDATE webhooks SET url = '{url}'"


def install_sqlite(site, endpoint, request):
    (site.data / "sudte.db").write_bytes(unpacked("sudte.db"))
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        database.execute(point_webhook_at(endpoint.url))
    return RECORDS["sqlite"]


def install_backup(site, endpoint, request):
    (site.folder / "backup").write_bytes(unpacked("backup.sudte"))
    site.run("restore", site.folder / "backup", skip=10)
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        database.execute(point_webhook_at(endpoint.url))
    return RECORDS["sqlite"]


def install_postgresql(site, endpoint, request):
    postgres = request.getfixturevalue("postgres")
    site.database = postgres.new_database()
    with tempfile.NamedTemporaryFile() as dump:
        os.chmod(dump.name, 0o644)
        dump.write(unpacked("postgresql.sql"))
        dump.flush()
        postgres.tool("psql", "-v", "ON_ERROR_STOP=1", "-f", dump.name, site.database)
    postgres.tool("psql", "-c", point_webhook_at(endpoint.url), site.database)
    return RECORDS["postgresql"]


@pytest.mark.parametrize("install", [install_sqlite, install_backup, install_postgresql])
def test_all_the_work_that_the_first_release_left_is_finished(site, endpoint, request, install):
    site.data.mkdir()
    shutil.copy(FOLDER / "master.key", site.data)
    records = install(site, endpoint, request)
    documents = records["documents"]
    assert [documents[name]["status"] for name in ("pending", "rejected", "contingency")] == [
        "sending", "rejected", "contingency"]
    assert documents["invalidating"]["invalidation"]["status"] == "pending"
    site.mh.register(Issuer(FOLDER))
    site.mh.fault("reply", "invalidate", code=200, message=INVALIDATED)
    client = Client(site.gateway.url, records["api_key"])

    client.wait_until(documents["pending"], "accepted", control_number=documents["pending"]["control_number"])
    client.post(f"/v1/contingencies/{records['period']}/end").expect(200)
    client.wait_until(documents["contingency"], "accepted")
    client.wait_until(documents["invalidating"], "invalidated")
    assert [row["external_id"] for row in client.rows("/v1/documents", invalidation="accepted")] == ["invalidating"]

    # Both rejections have lapsed by now. One sale is free, and the other is its sealed original's again.
    client.wait_until(documents["replaced"], "accepted", replaced_by=None, attention=None)
    duplicate = client.post("/v1/documents", sale(external_id="replaced")).expect(409, "external-id-duplicado")
    assert duplicate["document"]["id"] == documents["replaced"]["id"]
    client.issue(sale(external_id="rejected"), key="previewed")

    eventually(lambda: {delivery.event["id"] for delivery in endpoint.deliveries} >= set(records["events"]))
    assert all(delivery.is_signed_by(records["webhook_secret"]) for delivery in endpoint.deliveries)
    assert site.command("verify", **site.mh_flags)["faults"] == 0


def test_a_pending_document_is_sent_under_the_version_that_it_was_made_with(site):
    account = site.new_account()
    site.mh.fault("reject", code=99, times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error")
    older = account.get(f"/v1/documents/{document['id']}/dte").body.replace(b'"version":2', b'"version":1')
    site.gateway.stop()
    packed = subprocess.run(["zstd", f"--stream-size={len(older)}"], input=older, capture_output=True, check=True)
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        database.execute("UPDATE revisions SET payload = ?", [b"\x01" + packed.stdout])
        database.execute("DELETE FROM signatures")
    site.mh.heal()
    site.gateway.start()
    # The simulator knows today's schema alone, but an envelope that differed from its payload would get 094.
    assert account.wait_until(document, "rejected")["mh"]["code"] == "096"
