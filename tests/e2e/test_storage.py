"""What is on the disk, and what happens when it fills."""
import base64
import re
import resource
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from support import ROOT, at_once, eventually, number_of, sale

PACKED = b"\x01\x28\xb5\x2f\xfd"  # The store's format byte, and the start of a Zstandard frame.


def limit_file_size(gateway, size):
    resource.prlimit(gateway.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_a_full_disk_gives_503_and_loses_nothing(site):
    site.serve(wait=0.3)
    account = site.new_account()
    first = account.submit(sale(), "first")
    documents = [account.wait_until(first, "accepted")]
    # Each round leaves room for a little more, so that each commit of a sale is at some point the one that fails.
    for room in range(0, 160_000, 16_000):
        limit_file_size(site.gateway, (site.data / "sudte.db-wal").stat().st_size + room)
        response = account.post("/v1/documents", sale(), f"k{room}")
        assert response.status in (201, 202) or response.expect(503, "no-disponible")["retryable"]
        assert room > 0 or response.status == 503
        assert account.submit(sale(), "first") == first
        limit_file_size(site.gateway, resource.RLIM_INFINITY)
        again = account.post("/v1/documents", sale(), f"k{room}")
        documents.append(account.wait_until(again.json, "accepted"))

    site.gateway.crash_and_restart()
    assert [number_of(document) for document in documents] == list(range(1, 12))
    assert site.mh.sealed_codes() == [document["generation_code"] for document in documents]
    assert account.rows("/v1/documents")[::-1] == documents


def test_a_full_disk_is_not_ready(site):
    site.gateway.get("/readyz").expect(200)
    limit_file_size(site.gateway, 0)
    site.gateway.get("/readyz").expect(503, "no-disponible")
    limit_file_size(site.gateway, resource.RLIM_INFINITY)
    site.gateway.get("/readyz").expect(200)


def test_a_lock_that_another_process_keeps_gives_503(site):
    account = site.new_account()
    with closing(sqlite3.connect(site.data / "sudte.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        for response in at_once(20, lambda index: account.post("/v1/documents", sale(), f"k{index}")):
            assert response.expect(503, "no-disponible")["retryable"]
    assert number_of(account.issue(sale(), key="k0")) == 1


def test_a_seal_that_could_not_be_stored_is_found_again(site):
    account = site.new_account()
    site.mh.fault("hold_reply")
    document = account.submit(sale())
    site.mh.wait_until_holding()
    limit_file_size(site.gateway, 0)
    site.mh.release()
    eventually(lambda: any(line["level"] != "info" for line in site.gateway.log))
    assert account.refresh(document)["status"] == "sending"
    limit_file_size(site.gateway, resource.RLIM_INFINITY)
    assert account.wait_until(document, "accepted")["seal"] == site.mh.ledger()[0]["seal"]
    assert site.mh.services(document).count("send") == 1


def everything_readable(database):
    """What a thief of the file could read: its bytes, and each compressed value unpacked."""
    content = b"".join(file.read_bytes() for file in database.parent.glob(database.name + "*"))
    with closing(sqlite3.connect(database)) as connection:
        tables = [name for name, in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        values = [value for table in tables for row in connection.execute(f"SELECT * FROM {table}") for value in row]
    frames = b"".join(value[1:] for value in values if isinstance(value, bytes) and value.startswith(PACKED))
    dictionary = ROOT / "src/store/sql/packing_dictionary.txt"
    return content + subprocess.check_output(["zstd", "-d", "-D", dictionary], input=frames)


def test_no_secret_is_readable_in_the_database_or_the_log(site, endpoint):
    site.serve(log_level="debug")
    account = site.new_account()
    webhook = account.subscribe(endpoint.url)
    rotated = account.post(f"/v1/webhooks/{webhook['id']}/rotate").expect(200)
    stored_answer = account.post("/v1/documents", sale()).body
    endpoint.wait_for("document.accepted")
    site.gateway.kill()

    credentials = account.issuer.settings["environments"]["test"]
    private_key = re.findall(r"<encodied>([^<]+)", (account.issuer.folder / "test.crt").read_text())[1][-100:-4]
    encoded = [private_key, webhook["secret"].removeprefix("whsec_"), rotated["secret"].removeprefix("whsec_")]
    texts = [account.api_key[-32:], credentials["api_password"], credentials["certificate_password"], *encoded]
    secrets = [text.encode() for text in texts] + [base64.b64decode(text) for text in encoded]
    readable = everything_readable(site.data / "sudte.db") + site.gateway.process.output.encode()
    assert stored_answer in readable
    assert [secret for secret in secrets if secret in readable] == []


def test_a_delivery_that_cannot_be_recorded_is_not_repeated_meanwhile(site, endpoint):
    account = site.new_account()
    account.post("/v1/webhooks", {"url": endpoint.url}).expect(201)
    endpoint.awake.clear()
    account.issue(sale())
    eventually(lambda: endpoint.deliveries)
    limit_file_size(site.gateway, 0)
    endpoint.awake.set()
    eventually(lambda: any(line["message"] == "a job was interrupted" for line in site.gateway.log))
    time.sleep(1.5)  # Longer than the pause after which other jobs run again.
    limit_file_size(site.gateway, resource.RLIM_INFINITY)
    assert len(endpoint.deliveries) == 1


@pytest.mark.parametrize("password", ["se%creto", "x@creto", "x/creto"])
def test_a_malformed_database_url_is_not_quoted(site, password):
    refusal = site.run("account", "list", check=False, database=f"postgresql://sudte:{password}@127.0.0.1:1/sudte")
    assert "percent-encode" in refusal.stderr and "creto" not in refusal.stderr
