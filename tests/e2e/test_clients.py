"""One table of cases for the three clients, each installed from its package, through a proxy that loses answers."""
import email.utils
import hashlib
import json
import time
from contextlib import closing

import pytest

from support import RESCINDED, TAXPAYER, eventually, example, in_background, sale
from support.lossy_proxy import LossyProxy, cut_short, intact, lost, page, silent, trickled

pytestmark = pytest.mark.xdist_group("clients")  # They are built and installed once.

JSON = {"content_type": "application/json"}
REVOKED = page(401, json.dumps({"code": "no-autenticado", "retryable": False}).encode(), **JSON)


@pytest.fixture
def proxy(account):
    with closing(LossyProxy(account.url)) as proxy:
        yield proxy


@pytest.fixture
def call(driver, proxy, account):
    driver.settings = {"url": proxy.url + "/", "api_key": account.api_key + "\n"}
    return driver


@pytest.mark.parametrize("faults", [
    [lost, cut_short],
    [page(502), page(200)],
    [page(404), page(200, b'{"id": "doc_', **JSON)],
    [page(302, location="/v1/documents"), page(504, b'{"message": "timeout"}', **JSON)],
    [page(200, b'{"status": "ok"}', **JSON), page(504, b'{"code": "TIMEOUT", "retryable": false}', **JSON)],
], ids=["connection", "pages", "half-json", "redirect", "foreign-json"])
def test_a_sale_is_issued_once_whatever_becomes_of_the_answers(call, proxy, account, mh, faults):
    proxy.faults += faults
    document = call("documents.issue", sale(external_id="v-1"))
    assert (document["status"], document["total"]) == ("accepted", "11.30")
    assert len(proxy.posts) == 3 and len({(post.key, post.body) for post in proxy.posts}) == 1
    assert call("documents.issue", sale(external_id="v-1")) == document
    assert mh.sealed_codes(account.issuer) == [document["generation_code"]]


def test_an_attempt_that_times_out_is_repeated_while_the_first_still_runs(call, proxy, account, mh):
    call.settings["timeout_seconds"] = 0.3
    mh.fault("hold_reply")
    issuing = in_background(call, "documents.issue", sale())
    eventually(lambda: any(b"idempotencia-en-curso" in post.answer.body for post in proxy.posts))
    mh.release()
    assert [issuing.result()["generation_code"]] == mh.sealed_codes(account.issuer)


def test_a_sale_is_issued_once_through_a_crash_of_the_gateway(driver, site):
    account = site.new_account()
    driver.settings = {"url": account.url, "api_key": account.api_key}
    site.mh.fault("hold_reply")
    issuing = in_background(driver, "documents.issue", sale(external_id="v-1"))
    site.mh.wait_until_holding()
    site.gateway.crash_and_restart()
    assert [issuing.result()["generation_code"]] == site.mh.sealed_codes()


def test_it_waits_as_long_as_it_is_asked_to(call, proxy):
    date = int(time.time()) + 2
    proxy.faults += [page(503, retry_after=email.utils.formatdate(date, usegmt=True)), page(429, retry_after="0.9")]
    call("account.get")
    _, second, third = (request.at for request in proxy.requests)
    assert second >= date and third >= second + 0.9


@pytest.mark.parametrize("ending, path", [("/v1/", "/v1/account"), ("/dte/", "/dte/v1/account")])
def test_the_address_may_have_a_path(call, proxy, ending, path):
    call.settings["url"] = proxy.url + ending
    proxy.faults += [page(200, b'{"id": "acct_1"}', **JSON)]
    call("account.get")
    assert [request.path for request in proxy.requests] == [path]


KEYS = [
    ("venta-123", "venta-123"), (0, "0"), ('"venta-123"', "%22venta-123%22"), (" venta-123 ", "%20venta-123%20"),
    ("año/2 €😀", "a%C3%B1o%2F2%20%E2%82%AC%F0%9F%98%80"), ("a\r\nb", "a%0D%0Ab"), ("!'()*~%", "%21%27%28%29%2A~%25"),
    ("x" * 200, "x" * 200), ("ñ" * 255, "sha256:" + hashlib.sha256("ñ".encode() * 255).hexdigest())]


def test_each_external_id_has_its_own_key_and_the_same_in_every_language(call, proxy):
    documents = [call("documents.issue", sale(external_id=external_id)) for external_id, _ in KEYS]
    assert [post.key for post in proxy.posts] == [key for _, key in KEYS]
    assert [document["external_id"] for document in documents] == [str(external_id) for external_id, _ in KEYS]
    call("documents.issue", sale(), idempotency_key="año €")
    assert proxy.posts[-1].key == "año €"


def test_equal_sales_with_no_external_id_are_two_sales(call, proxy, account):
    proxy.faults += [lost]
    for external_id in None, None, " \u00a0", " \u00a0":
        call("documents.issue", sale(external_id=external_id))
    assert len(account.rows("/v1/documents")) == 4


def test_one_external_id_serves_each_document_that_may_bear_it(call, proxy, account):
    def twice(*arguments):
        [document, again] = call(*arguments), call(*arguments)
        assert document["id"] == again["id"] and document["external_id"] == "7"
        return document

    first = twice("documents.issue", sale(external_id="7"))
    twice("documents.issue", example("14-sujeto-excluido") | {"external_id": "7", "type": 14})
    second = twice("documents.reissue", first["id"], {"type": "03", "customer": TAXPAYER})
    account.wait_until(first, "invalidated")
    third = twice("documents.issue", sale(price="5.00", external_id="7", replaces=second["id"]))
    twice("documents.refund", third["id"], {"external_id": "7", "lines": [{"line": 1, "quantity": 1}]})
    assert [post.key for post in proxy.posts[::2]] == [
        "7", "14/7", f"reissue/{first['id']}", f"replaces/{second['id']}", "refund/7"]


def test_other_content_is_issued_only_once_the_sale_has_no_document(call, account):
    original, changed = sale(external_id="v-1"), sale(price="6.00", external_id="v-1")
    first = call("documents.issue", original)
    failure = call.failure("documents.issue", changed)
    assert (failure.kind, failure.code, failure.document) == ("Duplicate", "idempotencia-conflicto", first)

    call("documents.invalidate", first["id"], RESCINDED)
    assert call("documents.issue", original)["status"] == "invalidated"
    second = call("documents.issue", changed)
    call("documents.invalidate", second["id"], RESCINDED)
    assert call("documents.issue", changed)["id"] == second["id"]
    assert call("documents.issue", original, idempotency_key="v-1/otra")["status"] == "accepted"
    assert len(account.rows("/v1/documents")) == 3


def test_a_rejection_carries_its_document_until_it_is_corrected(call, mh):
    mh.fault("reject")
    for _ in range(2):
        failure = call.failure("documents.issue", sale(external_id="v-1"))
        assert (failure.kind, failure.status, failure.document["status"]) == ("Rejected", 422, "rejected")
    corrected = call("documents.retry", failure.document["id"], sale(price="6.00"))
    assert corrected["revision"] == 2 and call("documents.issue", sale(external_id="v-1")) == corrected


def test_a_sale_that_was_pending_and_then_rejected_is_no_success(call, account, mh):
    mh.fault("reject")
    rejected = account.wait_until(call("documents.issue", sale(external_id="v-1"), prefer="respond-async"), "rejected")
    failure = call.failure("documents.issue", sale(external_id="v-1"))
    assert (failure.kind, failure.code, failure.document["id"]) == ("Rejected", "documento-rechazado", rejected["id"])
    discarded = call("documents.discard", rejected["id"])
    assert call.failure("documents.issue", sale(external_id="v-1")).document == discarded


def test_a_refusal_is_not_repeated_and_leaves_the_key_free(call, proxy):
    failure = call.failure("documents.issue", sale(price="5,65", external_id="v-1"))
    assert (failure.kind, failure.code, failure.document) == ("Validation", "validacion", None)
    assert [error["pointer"] for error in failure.errors] == ["/items/0/unit_price"] and len(proxy.requests) == 1
    mended = sale(price=0.1 + 0.2, external_id="v-1", metadata={}, customer={})
    assert call("documents.issue", mended)["total"] == "0.60"
    assert call.failure("documents.get", "doc_1/../x?y").code == "no-encontrado"
    call.settings["api_key"] = "sudte_test_otra"
    failure = call.failure("documents.issue", sale())
    assert (failure.kind, failure.code) == ("Problem", "no-autenticado")


@pytest.mark.parametrize("faults, settings, cause", [
    ([silent], {"deadline_seconds": 0}, ""),
    ([trickled], {"deadline_seconds": 0}, ""),
    ([page(503, retry_after="3600")], {}, "HTTP 503"),
    ([page(308, location="/nuevo")], {}, "HTTP 308 to /nuevo"),
    ([lost, REVOKED], {}, "no-autenticado"),
], ids=["deadline", "trickle", "long-wait", "moved", "key-revoked"])
def test_an_unknown_outcome_says_how_to_go_on(call, proxy, account, faults, settings, cause):
    proxy.faults += faults
    usual, call.settings = call.settings, call.settings | settings
    failure = call.failure("documents.issue", sale(external_id="v-1"))
    assert failure.kind == "OutcomeUnknown" and cause in failure.message and len(proxy.requests) == len(faults)
    assert failure.message.endswith("It is safe to make the same call again.")
    call.settings = usual
    assert [call("documents.issue", sale(external_id="v-1"))] == account.rows("/v1/documents")


def test_an_unknown_outcome_gives_the_key_that_was_made_up(call, proxy, account):
    original = account.issue(sale())
    half = {"lines": [{"line": 1, "quantity": 1}]}
    call.settings["deadline_seconds"], proxy.otherwise = 0.6, page(502)
    failure = call.failure("documents.refund", original["id"], half)
    assert failure.kind == "OutcomeUnknown" and failure.idempotency_key in failure.message
    call.settings["deadline_seconds"], proxy.otherwise = 60, intact
    refund = call("documents.refund", original["id"], half, idempotency_key=failure.idempotency_key)
    assert account.refresh(original)["adjustments"] == [refund["id"]]


def test_a_mistake_in_the_program_sends_nothing(call, proxy):
    failures = [call.failure("documents.get", ""), call.failure("documents.pdf", ".."),
                call.failure("documents.issue", sale(), idempotency_key="a\r\nPrefer: respond-async"),
                *(call.failure("documents.issue", sale(external_id=inexact)) for inexact in (1.1, 1e19))]
    usual = call.settings
    for wrong in {"url": "127.0.0.1:8080"}, {"api_key": ""}, {"timeout_seconds": 0}, {"deadline_seconds": -1}:
        call.settings = usual | wrong
        failures.append(call.failure("account.get"))
    assert {failure.kind for failure in failures} == {"Misuse"} and not proxy.requests


def test_waiting_for_a_verdict(call, mh):
    mh.fault("hold_reply")
    pending = call("documents.issue", sale(), prefer="respond-async")
    failure = call.failure("documents.wait", pending["id"], seconds=0)
    assert (failure.kind, failure.document["id"]) == ("StillPending", pending["id"])
    waiting = in_background(call, "documents.wait", pending["id"])
    mh.wait_until_holding()
    mh.release()
    assert waiting.result()["status"] == "accepted"
    call("documents.invalidate", pending["id"], RESCINDED, prefer="respond-async")
    assert call("documents.wait", pending["id"])["status"] == "invalidated"


def test_pages_downloads_and_removals(call, proxy, account, endpoint):
    documents = [account.issue(sale(customer={"name": "Peña & Hijos"})) for _ in range(3)]
    account.issue(sale())
    proxy.faults += [intact, lost]
    query = {"q": "peña & hijos", "needs_attention": False, "limit": 2, "from": "2020-01-01", "to": None,
             "status": ["accepted", "rejected"]}
    assert call("documents.iterate", query=query) == documents[::-1]
    assert call("documents.list", query=query) == {"data": documents[:0:-1], "has_more": True}

    proxy.faults += [cut_short, page(200)]
    assert call("documents.json", documents[0]["id"]) == account.get(f"/v1/documents/{documents[0]['id']}/json").body

    webhook = account.subscribe(endpoint.url)
    proxy.faults += [lost]
    assert call("webhooks.delete", webhook["id"]) is None
    assert call.failure("webhooks.delete", webhook["id"]).status == 404


def test_only_an_authentic_delivery_is_taken(call, account, endpoint):
    webhook = account.subscribe(endpoint.url)
    rotated = account.post(f"/v1/webhooks/{webhook['id']}/rotate").expect(200)
    account.issue(sale(customer={"name": "Peña"}))
    [delivery] = endpoint.wait_for("document.accepted")
    headers, body = {name.title(): value for name, value in delivery.headers.items()}, delivery.body.decode()
    for secret in webhook["secret"], rotated["secret"]:
        assert call("verify_webhook", secret, headers, body) == delivery.event
    for shape in ({name: [value] for name, value in headers.items()},
                  {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}):
        assert call("verify_webhook", secret, shape, body) == delivery.event

    old = str(int(time.time()) - 400)
    old_headers = {**headers, "Webhook-Timestamp": old, "Webhook-Signature": delivery.signature(secret, old)}
    for wrong in [("whsec_b3Ry", headers, body), (secret, headers, body + " "), (secret, {}, body),
                  (secret, old_headers, body), (secret, {**headers, "Webhook-Signature": "v1,ñ v1"}, body)]:
        assert call.failure("verify_webhook", *wrong).kind == "Webhook"
    assert call.failure("verify_webhook", "", headers, body).kind == "Misuse"
