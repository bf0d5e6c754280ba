"""A send that MH seals after its document was given up."""
from support import ALWAYS, RESCINDED, eventually, sale

SALE = sale(external_id="v-1")


def give_up_in_mid_send(account, mh):
    mh.fault("hold_request")
    late = account.submit(SALE)
    mh.wait_until_holding()
    return account.act(late, "discard").expect(200)


def valid_codes(account, mh):
    return [row["generation_code"] for row in mh.ledger(account.issuer) if not row["invalidated"]]


def test_a_late_seal_beside_another_is_invalidated_unaided(account, mh, endpoint):
    account.subscribe(endpoint.url)
    late = give_up_in_mid_send(account, mh)
    kept = account.issue(SALE)
    mh.release()
    invalidation = account.wait_until(late, "invalidated", attention=None)["invalidation"]
    assert (invalidation["automatic"], invalidation["reason"]) == (True, "error")
    assert invalidation["replacement_id"] == kept["id"]
    assert [entry["kept_id"] for entry in account.timeline(late, "late_seal")] == [kept["id"]]
    for event in "document.sealed_late", "document.invalidated":
        assert endpoint.wait_for(event)[0].event["data"]["id"] == late["id"]
    assert valid_codes(account, mh) == [kept["generation_code"]]
    assert account.post("/v1/documents", SALE).expect(409, "external-id-duplicado")["document"]["id"] == kept["id"]


def test_a_late_seal_that_is_alone_takes_its_id_back(account, mh):
    late = give_up_in_mid_send(account, mh)
    mh.release()
    account.wait_until(late, "accepted", attention_code="sealed_after_release")
    assert account.post("/v1/documents", SALE).expect(409, "external-id-duplicado")["document"]["id"] == late["id"]
    assert account.act(late, "acknowledge").expect(200)["attention"] is None


def test_a_late_seal_waits_for_its_rivals_verdict(account, mh):
    late = give_up_in_mid_send(account, mh)
    mh.fault("reject")
    rival = account.issue(SALE, 422)
    mh.release()
    account.wait_until(late, "accepted", attention_code="sealed_after_release")
    account.act(late, "acknowledge").expect(409, "estado-invalido")
    account.act(rival, "retry", SALE).expect(200)
    account.wait_until(late, "invalidated")
    assert valid_codes(account, mh) == [rival["generation_code"]]


def test_if_mh_refuses_to_invalidate_it_the_warning_stays_until_a_person_does(account, mh):
    late = give_up_in_mid_send(account, mh)
    kept = account.issue(SALE)
    mh.fault("reject", "invalidate")
    mh.release()
    account.wait_until(late, "accepted", attention_code="duplicate_stands")
    assert kept["id"] in account.act(late, "acknowledge").expect(409, "estado-invalido")["detail"]
    account.act(kept, "invalidate", RESCINDED).expect(200)
    assert account.refresh(late)["attention"] is None
    assert account.post("/v1/documents", SALE).expect(409)["document"]["id"] == late["id"]


def test_a_sale_with_no_external_id_is_followed_through_replaces(account, mh):
    mh.fault("hold_request")
    late = account.submit(sale())
    mh.wait_until_holding()
    account.act(late, "discard").expect(200)
    kept = account.issue(sale(replaces=late["id"]))
    mh.release()
    account.wait_until(late, "invalidated")
    assert valid_codes(account, mh) == [kept["generation_code"]]


def test_an_invalidation_refused_after_a_202_is_listed_and_raises_attention(account, mh):
    document = account.issue(SALE)
    mh.fault("reply", "invalidate", times=ALWAYS)
    account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    assert [row["id"] for row in account.rows("/v1/documents", invalidation="pending")] == [document["id"]]
    mh.heal()
    eventually(lambda: not account.rows("/v1/documents", invalidation="pending"))

    other = account.issue(sale())
    mh.fault("reject", "invalidate")
    account.act(other, "invalidate", RESCINDED, wait=False).expect(202)
    account.wait_until(other, "accepted", attention_code="invalidation_rejected")
    assert [row["id"] for row in account.rows("/v1/documents", needs_attention="true")] == [other["id"]]
