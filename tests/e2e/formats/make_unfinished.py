#!/usr/bin/python3
"""Writes tests/e2e/formats/1-unfinished/ from the first release, whose binary is in SUDTE_BINARY.

It holds both stores and a backup, stopped with work of every kind left to do. Like the folder of a format, it never
changes, its keys are invented, and it needs faketime.
"""
import gzip
import json
import os
import re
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

from make import MADE_AT  # noqa: E402
from support import ALWAYS, RESCINDED, Client, Issuer, Postgres, Simulator, Site, eventually, sale  # noqa: E402

FOLDER = HERE / "1-unfinished"


def leave_unfinished(site: Site, issuer: Issuer) -> Any:
    """Returns the API key, the webhook, and each document by what it stands for."""
    site.mh.register(issuer)
    api_key = site.command("account", "create", file=issuer.file)["api_keys"]["test"]
    client = Client(site.gateway.url, api_key, is_gateway=False)  # Today's description is not that release's.
    webhook = client.post("/v1/webhooks", {"url": site.mh.url + "/nobody-listens"}).expect(201)
    client.post("/v1/documents/preview", sale(), "previewed").expect(200)

    documents = {name: client.issue(sale(external_id=name)) for name in ("invalidating", "replaced")}
    site.mh.fault("reject", times=2)
    documents["rejected"] = client.issue(sale(external_id="rejected"), 422)
    documents["replacement"] = client.issue(sale(replaces=documents["replaced"]["id"]), 422)
    site.mh.fault("hold_request", "invalidate", times=ALWAYS)
    client.act(documents["invalidating"], "invalidate", RESCINDED, wait=False).expect(202)
    site.mh.fault("hold_request")
    documents["pending"] = client.submit(sale(external_id="pending"))
    site.mh.wait_until_holding(2)
    period = client.post("/v1/contingencies", {"cause": 4}).expect(201)
    documents["contingency"] = client.issue(sale(external_id="contingency"), 202)
    eventually(lambda: client.rows(f"/v1/webhooks/{webhook['id']}/attempts"))
    records = {"api_key": api_key, "webhook_secret": webhook["secret"], "period": period["id"],
               "events": [event["id"] for event in client.rows("/v1/events")],
               "documents": {name: client.refresh(document) for name, document in documents.items()}}
    site.gateway.kill()
    return records


def save(name: str, content: bytes) -> None:
    (FOLDER / name).write_bytes(gzip.compress(content, mtime=0))


def write_stores(scratch: Path, url: str) -> None:
    Simulator(FOLDER).process.stop()
    issuer = Issuer(FOLDER)
    with closing(Site(scratch, issuer)) as site:
        records = {"sqlite": leave_unfinished(site, issuer)}
        site.run("backup", scratch / "backup")
        with closing(sqlite3.connect(site.data / "sudte.db")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        save("sudte.db.gz", (site.data / "sudte.db").read_bytes())
        save("backup.sudte.gz", (scratch / "backup").read_bytes())
        shutil.copy(site.data / "master.key", FOLDER)
    with closing(Site(scratch, issuer, url)) as site:
        records["postgresql"] = leave_unfinished(site, issuer)
    (FOLDER / "records.json").write_text(json.dumps(records, ensure_ascii=False, indent=1) + "\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(Postgres()) as postgres:
        url = postgres.new_database()
        os.environ.update(LD_PRELOAD="/usr/$LIB/faketime/libfaketimeMT.so.1", FAKETIME_DONT_FAKE_MONOTONIC="1",
                          FAKETIME=f"{(MADE_AT - datetime.now(timezone.utc)).total_seconds():+.0f}")
        write_stores(Path(scratch), url)
        del os.environ["LD_PRELOAD"]
        dump = postgres.tool("pg_dump", "--no-owner", url)
    save("postgresql.sql.gz", re.sub(r"^\\(un)?restrict .*\n", "", dump, flags=re.MULTILINE).encode())


if __name__ == "__main__":
    main()
