"""Databases of each format that has been released must open, whatever the date. formats/make.py writes them."""
import gzip
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from support import Client, Issuer, sale

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("formats/*/manifest.json"))


def unpack(folder, site, *statements):
    site.data.mkdir()
    shutil.copy(folder / "master.key", site.data)
    (site.data / "sudte.db").write_bytes(gzip.decompress((folder / "sudte.db.gz").read_bytes()))
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        for statement in statements:
            database.execute(statement)
    return json.loads((folder / "manifest.json").read_text())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_released_format_replays_verifies_and_finishes_its_work(site, folder):
    # The keys' 30 days are long over.
    tomorrow_ms = int(time.time() + 86_400) * 1000
    manifest = unpack(folder, site, f"UPDATE idempotency_keys SET expires_at = {tomorrow_ms}")
    assert site.command("verify", **site.mh_flags)["documents"] == len(manifest["documents"])

    site.mh.register(Issuer(folder))
    client = Client(site.serve(public_url="https://dte.example.com").url, manifest["api_key"])
    for read in manifest.get("reads", []):
        rows = Client(client.url, read["api_key"]).rows(read["path"])
        assert all(now.items() >= then.items() for now, then in zip(rows, read["rows"], strict=True))
    for exchange in manifest["exchanges"]:
        replay = client.post("/v1/documents", exchange["sale"], exchange["key"])
        assert (replay.status, replay.body.decode(), replay.replayed) == (exchange["status"], exchange["answer"], True)
    assert [webhook["id"] for webhook in client.rows("/v1/webhooks")] == [manifest["webhook"]]
    client.post("/v1/documents", sale(external_id="venta-1")).expect(409, "external-id-duplicado")

    client.post(f"/v1/contingencies/{client.rows('/v1/contingencies')[0]['id']}/end").expect(200)
    assert {each["status"] for each in manifest["documents"]} == {
        "accepted", "rejected", "invalidated", "sending", "contingency"}
    for stored in manifest["documents"]:
        if stored["status"] in ("sending", "contingency"):
            client.wait_until(stored, "accepted")
        else:
            now = client.refresh(stored)
            kept = ("status", "control_number", "seal", "revision", "total", "issued_at", "mh")
            assert [now[name] for name in kept] == [stored[name] for name in kept]
            assert (now["invalidation"] or {}).items() >= (stored["invalidation"] or {}).items()
        if stored["seal"]:
            assert client.get(f"/v1/documents/{stored['id']}/json").expect(200)["selloRecibido"] == stored["seal"]
    [annulled] = (each for each in manifest["documents"] if each["status"] == "invalidated")
    month = annulled["issued_at"][:7]
    assert annulled["seal"].encode() in client.get("/v1/reports/f07/invalidated", month=month).body
    with closing(sqlite3.connect(site.data / "sudte.db")) as database:
        dates = database.execute("SELECT DISTINCT dated_on FROM invalidations WHERE scope > 0").fetchall()
    assert dates == [(annulled["issued_at"][:10],)]
    client.issue(sale())
    assert site.command("verify", **site.mh_flags)["faults"] == 0


def test_the_format_that_is_written_today_has_its_folder(site):
    site.command("account", "create", file=site.new_issuer().file)
    with closing(sqlite3.connect(site.data / "sudte.db")) as database:
        (version,) = database.execute("SELECT value FROM settings WHERE name = 'schema_version'").fetchone()
    assert version in [folder.name for folder in FORMATS]


def test_a_newer_format_is_refused_and_left_untouched(site):
    unpack(FORMATS[-1], site, "UPDATE settings SET value = '999' WHERE name = 'schema_version'")
    before = (site.data / "sudte.db").read_bytes()
    for command in ["serve", "--listen=127.0.0.1:0"], ["verify"], ["doctor"]:
        refused = site.run(*command, check=False, **site.mh_flags)
        assert refused.returncode == 1
        assert "format 999" in refused.stderr and "install a newer sudte" in refused.stderr
    assert (site.data / "sudte.db").read_bytes() == before
