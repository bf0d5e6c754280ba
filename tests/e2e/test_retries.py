"""Documents that get no verdict at first: the worker, POST /retry, and corrections."""
from datetime import datetime

import pytest

from support import ALWAYS, RESCINDED, at_once, eventually, in_background, number_of, sale, tax_credit


def reject(account, mh, body):
    mh.fault("reject")
    return account.issue(body, 422)


def contents_sent(mh, document):
    return {call["jws_sha256"] for call in mh.calls(document, "send")}


@pytest.mark.parametrize("fault", ["lose_request", "lose_reply", "reply"])
def test_a_send_with_no_answer_still_ends_in_one_seal(account, mh, fault):
    account.issue(sale())
    mh.fault(fault)
    document = account.issue(sale())
    assert mh.ledger(account.issuer)[1]["seal"] == document["seal"]
    assert len(contents_sent(mh, document)) == 1


def test_mh_is_asked_before_a_resend_and_a_failed_query_permits_none(account, mh):
    mh.fault("reply", code=502, message="<h1>Bad Gateway</h1>")
    mh.fault("reply", "query")
    document = account.issue(sale())
    assert mh.services(document) == ["send", "query", "query", "send"]
    timeline = account.timeline(document)
    assert [entry.get("outcome", entry["kind"]) for entry in timeline if entry["kind"] != "signature"] == [
        "revision", "send", "silence", "query", "silence", "query", "absent", "send", "sealed"]
    assert document["seal"] in timeline[-1]["body"]


def test_an_expired_token_is_renewed_once_for_every_waiting_sale(account, mh):
    account.issue(sale())
    logins = len(mh.calls(service="login"))
    mh.control("tokens", "DELETE")
    at_once(8, lambda _: account.issue(sale()))
    assert len(mh.calls(service="login")) == logins + 1


@pytest.mark.parametrize("code, attention", [("095", "authorization"), ("802", "certificate"), ("099", None),
                                             ("012", None), ("013", None)])
def test_a_code_that_says_nothing_of_the_content_is_no_rejection(account, mh, code, attention):
    mh.fault("reject", code=code, times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error")
    assert (document["mh"]["code"], document["attention_code"]) == (code, attention)
    mh.heal()
    assert account.wait_until(document, "accepted")["attention"] is None
    assert len(contents_sent(mh, document)) == 1


def test_retry_asks_now_in_place_of_the_worker(site):
    site.serve(retry_max=600, wait=0)
    account = site.new_account()
    site.mh.fault("reject", code="095", times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error")

    def is_put_off():
        account.act(document, "retry").expect(202)
        now = account.refresh(document)
        due = now["status"] == "error" and now["next_attempt_at"]
        return due and (datetime.fromisoformat(due) - datetime.now().astimezone()).total_seconds() > 100
    eventually(is_put_off)
    site.mh.heal()
    eventually(lambda: account.act(document, "retry").status == 200)
    assert site.mh.services(document)[-2:] == ["query", "send"] and len(contents_sent(site.mh, document)) == 1


def test_retry_joins_an_attempt_under_way_and_takes_no_correction(account, mh):
    mh.fault("hold_reply")
    document = account.submit(sale())
    mh.wait_until_holding()
    account.act(document, "retry", sale("Otro")).expect(409, "estado-invalido")
    account.act(document, "retry", wait=False).expect(202)
    joined = in_background(account.act, document, "retry")
    mh.release()
    assert joined.result().expect(200)["status"] == "accepted"
    assert mh.services(document) == ["send"]


def test_retry_of_a_settled_document(account, mh):
    document = account.issue(sale())
    assert account.act(document, "retry").expect(200) == document
    account.act(document, "retry", sale()).expect(409, "estado-invalido")
    account.act(document, "invalidate", RESCINDED).expect(200)
    for body in None, sale():
        account.act(document, "retry", body).expect(409, "estado-invalido")
    assert mh.services(document) == ["send"]
    account.act(reject(account, mh, sale()), "retry").expect(422, "validacion")


def test_a_correction_keeps_the_code_the_number_the_date_and_the_window(account, mh):
    first = reject(account, mh, sale(external_id="v-1", issued_at="2026-06-15T10:00:00-06:00"))
    mh.fault("reject")
    second = account.act(first, "retry", sale(price="6.00")).expect(422, "documento-rechazado")["document"]
    assert (second["revision"], second["correctable_until"]) == (2, first["correctable_until"])
    third = account.act(first, "retry", sale(price="7.00"), "k").expect(200)
    assert (third["status"], third["revision"], third["total"]) == ("accepted", 3, "14.00")
    for member in "generation_code", "control_number", "issued_at", "external_id":
        assert third[member] == first[member]
    assert account.act(first, "retry", sale(price="7.00"), "k").replayed
    assert mh.services(first) == ["send", "query", "send", "query", "send"]
    assert [entry["total"] for entry in account.timeline(first, "revision")] == ["11.30", "12.00", "14.00"]


def test_a_correction_of_a_sale_at_another_till_need_not_name_it_again(account, mh):
    rejected = reject(account, mh, sale(point_of_sale="P002"))
    assert account.act(rejected, "retry", sale()).expect(200)["point_of_sale"] == "P002"


def test_what_a_correction_cannot_change(account, mh):
    rejected = reject(account, mh, sale(external_id="v-1"))
    for body, pointer in [(tax_credit(), "/type"), (sale(external_id="v-2"), "/external_id"),
                          (sale(establishment="S001"), "/establishment"),
                          (sale(point_of_sale="P002"), "/point_of_sale"),
                          (sale(issued_at="2025-06-15T10:00:00-06:00"), "/issued_at")]:
        assert account.act(rejected, "retry", body).faults.keys() == {pointer}
    assert account.refresh(rejected) == rejected


def test_a_failed_query_permits_no_correction_and_stores_no_answer(account, mh):
    rejected = reject(account, mh, sale())
    mh.fault("reply", "query")
    assert account.act(rejected, "retry", sale("Otro"), "k").expect(503, "no-disponible")["retryable"]
    assert account.refresh(rejected)["revision"] == 1
    assert not account.act(rejected, "retry", sale("Otro"), "k").replayed
    assert account.refresh(rejected)["status"] == "accepted"


def test_corrections_at_once_make_one_revision(account, mh):
    rejected = reject(account, mh, sale())
    responses = at_once(6, lambda index: account.act(rejected, "retry", sale(f"Versión {index}")))
    assert sorted(response.status for response in responses) == [200] + [409] * 5
    assert len(contents_sent(mh, rejected)) == 2


def test_a_number_that_other_software_used_is_the_one_correction_that_takes_another(account, mh):
    mh.control("used-numbers", nit=account.issuer.nit, control_number="DTE-01-M001P001-000000000000001")
    rejected = account.issue(sale(), 422)
    assert (rejected["mh"]["code"], mh.services(rejected)) == ("004", ["send", "query"])
    corrected = account.act(rejected, "retry", sale()).expect(200)
    assert (number_of(corrected), corrected["generation_code"]) == (2, rejected["generation_code"])
    assert [number_of(entry) for entry in account.timeline(rejected, "revision")] == [1, 2]


class TestASendThatLandsLate:
    """MH holds the first send, the gateway restarts, and MH rejects the second."""

    @pytest.fixture
    def account(self, site):
        return site.new_account()

    @pytest.fixture
    def rejected(self, site, account):
        site.mh.fault("hold_request")
        site.mh.fault("reject")
        document = account.submit(sale(external_id="v-1"))
        site.mh.wait_until_holding()
        site.gateway.crash_and_restart()
        return account.wait_until(document, "rejected")

    def test_is_found_with_no_further_call(self, site, account, rejected):
        site.mh.release()
        assert account.wait_until(rejected, "accepted")["seal"] == site.mh.ledger()[0]["seal"]

    @pytest.mark.parametrize("amendment", ["correction", "replacement"])
    def test_stops_an_amendment(self, site, account, rejected, amendment):
        site.mh.fault("hold_request", "query", times=2)
        site.mh.wait_until_holding(2)  # The send, and the worker's query.
        path = f"/v1/documents/{rejected['id']}/retry" if amendment == "correction" else "/v1/documents"
        answer = in_background(account.post, path, sale("Otro", replaces=None if "retry" in path else rejected["id"]))
        site.mh.wait_until_holding(3)
        site.mh.release()
        document = answer.result().expect(409, "estado-invalido")["document"]
        assert (document["status"], document["revision"], len(site.mh.ledger())) == ("accepted", 1, 1)

    def test_after_a_replacement_is_invalidated_unaided(self, site, account, rejected):
        replacement = account.issue(sale("Otro", replaces=rejected["id"]))
        site.mh.release()
        assert account.wait_until(rejected, "invalidated", attention=None)["invalidation"]["automatic"]
        assert account.refresh(replacement)["status"] == "accepted"

    def test_before_the_correction_arrives_is_the_valid_revision(self, site, account, rejected):
        site.mh.fault("hold_request")
        account.act(rejected, "retry", sale("Otro", "9.00"), wait=False).expect(202)
        site.mh.wait_until_holding(2)
        site.mh.release()
        sealed = account.wait_until(rejected, "accepted", attention_code="earlier_revision_sealed")
        assert sealed["total"] == site.mh.ledger()[0]["total"] == "11.30"


def test_a_correction_does_not_bring_back_a_link_that_was_ended(account, mh):
    mh.fault("reject")
    leaked = account.submit(sale())
    account.act(account.wait_until(leaked, "rejected"), "link").expect(200)
    corrected = account.act(leaked, "retry", sale("Corregida")).expect(200)
    paths = ["/d/" + document["download_url"].split("/d/")[1] for document in (leaked, corrected)]
    assert [account.get(path).status for path in paths] == [404, 200]
