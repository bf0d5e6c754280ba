"""No backlog, peer or clock stops an ordinary sale."""
import json
import resource
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from support import ALWAYS, Endpoint, at_once, eventually, sale
from support.waiting import PATIENCE

LONG_SALE = sale(items=[{"description": "x" * 1000, "quantity": 1, "unit_price": 1}] * 500)


def test_a_backlog_of_long_documents_is_loaded_six_mib_at_a_time(site):
    account = site.new_account()
    period = account.declare_contingency()
    backlog = [account.issue(LONG_SALE, 202) for _ in range(14)]
    that_fit = (6 << 20) // len(account.get(f"/v1/documents/{backlog[0]['id']}/dte").body)
    site.mh.fault("hold_request", type="01", times=that_fit)
    account.end_contingency(period)
    site.mh.wait_until_holding(that_fit)
    account.issue(sale())
    assert len(account.rows("/v1/documents", status="contingency")) == len(backlog) - that_fit > 0
    site.mh.heal()
    for document in backlog:
        account.wait_until(document, "accepted")


def test_receivers_that_hang_leave_room_for_another_account(site, endpoint):
    site.serve(limits={"nofile": 1024})  # Which leaves fewer deliveries than these would take.
    with closing(Endpoint()) as hanging:
        hanging.awake.clear()
        for _ in range(4):
            account = site.new_account()
            account.subscribe(hanging.url)
            at_once(16, lambda _: account.issue(sale()))
        other = site.new_account()
        other.subscribe(endpoint.url)
        other.issue(sale())
        endpoint.wait_for("document.accepted")
        [webhook] = account.rows("/v1/webhooks")
        assert account.rows(f"/v1/webhooks/{webhook['id']}/attempts") == [], "none has had to time out"


def test_retries_go_on_after_the_clock_is_set_back(site):
    account = site.new_account()
    site.mh.fault("reject", code=99, times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error")
    hour_ahead = int(time.time() + 3600) * 1000
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None, timeout=30)) as database:
        eventually(lambda: database.execute("UPDATE jobs SET due_at = ?1 + 100, waits_since = ?1 WHERE owner IS NULL",
                                            [hour_ahead]).rowcount)
    site.mh.heal()
    account.wait_until(document, "accepted")
    assert any(line["message"].startswith("the clock was set back") for line in site.gateway.log)


def test_running_out_of_descriptors_is_not_blamed_on_mh(site):
    account = site.new_account()
    pid = site.gateway.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    headers = {"Authorization": f"Bearer {account.api_key}", "Idempotency-Key": "1"}
    with closing(HTTPConnection(urlsplit(account.url).netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", "/v1/documents", headers=headers)
        connection.getresponse().read()
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (3, limits[1]))
        connection.request("POST", "/v1/documents", json.dumps(sale()), headers)
        document = json.load(connection.getresponse())
        resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)
    assert document["status"] == "contingency"
    assert [period["cause"] for period in account.rows("/v1/contingencies")] == [2]
    account.wait_until(document, "accepted")
