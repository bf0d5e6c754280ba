"""The limits that keep one caller from harming the others."""
import http.client
import json
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from support import at_once, eventually, in_background, sale

UPLOAD = b"POST /v1/documents HTTP/1.1\r\nContent-Length: 8388608\r\n"


def connect(gateway):
    return socket.create_connection(("127.0.0.1", urlsplit(gateway.url).port), timeout=30)


def test_each_api_key_has_a_rate(site):
    site.serve(rate_limit=1)
    flooding, quiet = site.new_account(), site.new_account()
    refused = eventually(lambda: [response for _ in range(5)
                                  if (response := flooding.post("/v1/documents", sale(), "k")).status == 429])
    assert refused[0].expect(429, "demasiadas-solicitudes")["retryable"]
    quiet.issue(sale())
    eventually(lambda: flooding.post("/v1/documents", sale(), "k").status == 201)
    assert len(site.mh.ledger(flooding.issuer)) == 1


def test_pending_documents_are_capped_for_each_account(site):
    site.serve(max_pending=3)
    account, other = site.new_account(), site.new_account()
    period = account.declare_contingency()
    documents = [account.issue(sale(), 202, f"k{index}") for index in range(3)]
    assert account.post("/v1/documents", sale(), "k3").expect(503, "no-disponible")["retryable"]
    assert account.issue(sale(), 202, "k0") == documents[0]
    for _ in range(5):
        other.issue(sale())
    account.end_contingency(period)
    eventually(lambda: account.post("/v1/documents", sale(), "k3").status == 201)


def test_calls_in_flight_are_capped_and_a_stuck_account_starves_no_other(site):
    site.serve(max_in_flight=2)
    stuck, other = site.new_account(), site.new_account()
    site.mh.fault("hold_reply", times=2)
    documents = at_once(20, lambda _: stuck.submit(sale()))
    site.mh.wait_until_holding(2)
    at_once(6, lambda _: other.issue(sale()))
    assert len(site.mh.ledger(stuck.issuer)) == 2
    site.mh.release()
    for document in documents:
        stuck.wait_until(document, "accepted")


def test_a_dead_credential_starves_no_other_and_does_not_hammer_the_login(site):
    site.serve(max_in_flight=2, retry_max=60)
    issuer = site.new_issuer()
    issuer.settings["environments"]["test"]["api_password"] = "vencida"
    issuer.save()
    dead, other = site.new_account(issuer), site.new_account()
    documents = at_once(30, lambda _: dead.submit(sale()))
    at_once(6, lambda _: other.issue(sale()))
    for document in documents:
        dead.wait_until(document, "error", attention_code="password")
    assert len(site.mh.calls(service="login")) < 10


def test_connections_are_capped(site):
    gateway = site.serve(max_connections=4)
    account = site.new_account()
    site.mh.fault("hold_reply", times=4)
    sales = [in_background(account.issue, sale()) for _ in range(4)]
    site.mh.wait_until_holding(4)
    gateway.get("/healthz").expect(503, "no-disponible")
    site.mh.release()
    assert [each.result()["status"] for each in sales] == ["accepted"] * 4
    gateway.get("/healthz").expect(200)


@pytest.mark.parametrize("sent", [b"", b"POST /v1/docu", b"GET /healthz HTTP/1.1\r\n\r\n", UPLOAD + b"\r\n{"])
def test_idle_or_stalled_strangers_cannot_use_up_the_connections(site, sent):
    gateway = site.serve(max_connections=4)
    account = site.new_account()
    with ExitStack() as stack:
        for _ in range(40):
            stack.enter_context(connect(gateway)).sendall(sent)
        account.issue(sale())


def test_a_body_is_not_invited_or_awaited_from_one_who_will_be_refused(shared_site, account):
    read_only = shared_site.command("key", "create", account=account.id, environment="test", read_only=True)["api_key"]
    for head, status in [(UPLOAD, 401), (UPLOAD + b"Authorization: Bearer sudte_test_0\r\n", 401),
                         (UPLOAD + f"Authorization: Bearer {read_only}\r\n".encode(), 403),
                         (UPLOAD.replace(b"documents", b"facturas"), 404),
                         (UPLOAD.replace(b"POST /v1/documents", b"GET /healthz"), 200),
                         (UPLOAD + f"Authorization: Bearer {account.api_key}\r\n".encode(), 100)]:
        with connect(account) as peer:
            peer.sendall(head + b"Expect: 100-continue\r\n\r\n")
            assert peer.recv(12) == f"HTTP/1.1 {status}".encode(), head


def test_stalled_uploads_with_no_key_take_no_room(account):
    with ExitStack() as stack:
        for _ in range(33):
            stack.enter_context(connect(account)).sendall(UPLOAD + b"\r\n" + b" " * 100_000)
        account.issue(json.dumps(sale()).encode().ljust(8 << 20))


def test_a_request_whose_body_comes_late_counts_once_against_its_rate(site):
    site.serve(rate_limit=1)
    account = site.new_account()
    for _ in range(2):
        account.issue(json.dumps(sale()).encode().ljust(100_000))


def test_headers_are_capped(account):
    account.request("GET", "/healthz", None, {"Cookie": "a" * 15_000}).expect(200)
    account.request("GET", "/healthz", None, {"Cookie": "a" * 17_000}).expect(431, "encabezados-demasiado-grandes")
    account.get("/healthz", **{f"p{index}": "" for index in range(257)}).expect(431, "encabezados-demasiado-grandes")


def test_a_stalled_or_garbled_client_harms_no_other(account):
    with connect(account) as stalled, connect(account) as garbled:
        stalled.sendall(b"POST /v1/documents HTTP/1.1\r\nHost: sudte\r\nContent-Length: 100\r\n\r\n{")
        garbled.sendall(b"hola\r\n\r\n")
        response = http.client.HTTPResponse(garbled)
        response.begin()
        assert (response.status, json.load(response)["code"]) == (400, "solicitud-invalida")
        account.issue(sale())


def test_a_document_has_2000_lines_at_most(account):
    line = sale()["items"]
    assert account.issue(sale(items=line * 2000))["total"] == "22600.00"
    assert "/items" in account.post("/v1/documents", sale(items=line * 2001)).faults
