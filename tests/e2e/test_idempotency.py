"""The Idempotency-Key header."""
import http.client
import json

import pytest

from support import RESCINDED, at_once, eventually, in_background, number_of, sale
from support.description import PATHS
from support.operators import Operator


def test_every_post_needs_a_key(shared_site, account):
    operator = Operator(shared_site)
    for path in (path for path, operations in PATHS.items() if "post" in operations):
        client = operator if path.startswith("/v1/accounts") else account
        for key in None, "", '""', "  ":
            client.post(path, {}, key).expect(400, "idempotencia-requerida")


def test_a_key_has_up_to_255_characters_of_text(account):
    account.issue(sale(), key="ñ" * 255)
    for key in b"a" * 256, b"a\tb", b"a\x01b", b"a\x7fb", "año".encode("cp1252"):
        account.post("/v1/documents", sale(), None, {"Idempotency-Key": key}).expect(400, "idempotencia-invalida")
    twice = {"Idempotency-Key": "a", "idempotency-key": "a"}
    account.post("/v1/documents", sale(), None, twice).expect(400, "idempotencia-invalida")


def test_keys_are_case_sensitive_and_may_be_quoted(account):
    first = account.issue(sale(), key="abc")
    assert account.issue(sale(), key='"abc"') == first
    assert account.issue(sale(), key="ABC")["id"] != first["id"]


def test_keys_belong_to_an_account_and_an_environment(shared_site, account):
    clients = account, account.live, shared_site.new_account()
    assert len({client.issue(sale(), key="venta-1")["id"] for client in clients}) == 3


def test_a_replay_is_the_stored_answer_byte_for_byte(account, mh):
    first = account.post("/v1/documents", sale(), "k")
    account.act(first.json, "invalidate", RESCINDED).expect(200)
    again = account.post("/v1/documents", sale(), "k")
    assert (first.status, first.replayed, again.status, again.replayed) == (201, False, 201, True)
    assert (again.body, again.headers["Location"]) == (first.body, first.headers["Location"])
    assert mh.services(first.json) == ["send"]


def test_a_stored_202_stays_a_202(account, mh):
    mh.fault("hold_reply")
    pending = account.submit(sale(), "k")
    mh.wait_until_holding()
    mh.release()
    account.wait_until(pending, "accepted")
    assert account.issue(sale(), 202, "k") == pending


def test_the_same_json_value_is_the_same_request(account):
    plain = '{"type":"01","items":[{"description":"A/ñ","quantity":10,"unit_price":1.5}]}'
    respelt = '\ufeff{ "items": [{"unit_price": 1.50, "quantity": 1e1,\r\n"description": "A\\/\\u00f1"}], "type": "01"}'
    first = account.issue(plain.encode(), key="k")
    assert account.issue(respelt.encode(), key="k") == first
    account.act(first, "retry", None, "r").expect(200)
    for nothing in b"{}", b"null", b" ":
        assert account.act(first, "retry", nothing, "r").replayed


def test_another_body_or_path_is_a_conflict(account):
    items = sale("Pan")["items"] + sale("Leche")["items"]
    first = account.issue(sale(items=items), key="k")
    second = account.issue(sale())
    account.act(first, "retry", key="r").expect(200)
    for response in (account.post("/v1/documents", sale(items=items[::-1]), "k"), account.act(first, "retry", key="k"),
                     account.act(second, "retry", key="r")):
        assert not response.expect(409, "idempotencia-conflicto")["retryable"]


def test_while_the_first_request_runs(account, mh):
    mh.fault("hold_reply")
    first = in_background(account.issue, sale(), key="k")
    mh.wait_until_holding()
    assert account.post("/v1/documents", sale(), "k").expect(409, "idempotencia-en-curso")["retryable"]
    account.post("/v1/documents", sale("Otro"), "k").expect(409, "idempotencia-conflicto")
    mh.release()
    assert first.result() == account.issue(sale(), key="k")


def test_a_client_that_hangs_up_finds_the_answer_stored(account, mh):
    mh.fault("hold_reply")
    connection = http.client.HTTPConnection(account.url.removeprefix("http://"))
    connection.request("POST", "/v1/documents", json.dumps(sale()),
                       {"Authorization": f"Bearer {account.api_key}", "Idempotency-Key": "k"})
    mh.wait_until_holding()
    connection.close()
    mh.release()
    eventually(lambda: account.post("/v1/documents", sale(), "k").replayed)
    assert mh.sealed_codes(account.issuer) == [account.issue(sale(), key="k")["generation_code"]]


def test_a_race_on_one_key_issues_once(account, mh):
    responses = at_once(16, lambda _: account.post("/v1/documents", sale(), "k"))
    assert len({response.body for response in responses if response.status == 201}) == 1
    assert {response.json["code"] for response in responses if response.status != 201} <= {"idempotencia-en-curso"}
    assert len(mh.ledger(account.issuer)) == 1


def test_a_rejection_is_stored(account, mh):
    mh.fault("reject")
    rejected = account.issue(sale(), 422, "k")
    again = account.post("/v1/documents", sale(), "k")
    assert again.replayed and again.expect(422, "documento-rechazado")["document"] == rejected


def test_any_other_refusal_leaves_the_key_free_and_uses_no_number(account):
    account.issue(sale(external_id="v-1"))
    account.post("/v1/documents", b"{", "k").expect(400)
    account.post("/v1/documents", sale(price="-1"), "k").expect(422, "validacion")
    account.post("/v1/documents", sale(external_id="v-1"), "k").expect(409, "external-id-duplicado")
    account.post("/v1/documents/doc_0/retry", None, "k").expect(404)
    assert number_of(account.issue(sale(), key="k")) == 2


@pytest.mark.parametrize("step", ["hold_request", "hold_reply"])
def test_a_request_that_died_with_its_process_is_resumed(site, step):
    account = site.new_account()
    earlier = account.post("/v1/documents", sale(), "earlier")
    site.mh.fault(step)
    first = in_background(account.issue, sale(), key="k")
    site.mh.wait_until_holding()
    site.gateway.crash_and_restart()
    assert first.exception()
    account.post("/v1/documents", sale("Otro"), "k").expect(409, "idempotencia-conflicto")
    resumed = account.issue(sale(), key="k")
    site.mh.release()
    assert site.mh.sealed_codes() == [earlier.json["generation_code"], resumed["generation_code"]]
    assert site.mh.services(resumed)[:2] == ["send", "query"]
    assert account.post("/v1/documents", sale(), "earlier").body == earlier.body
