"""Refunds and reissues. Their arithmetic is tested in tests/fiscal."""
import sqlite3
import time
from contextlib import closing

import pytest

from support import ALWAYS, RESCINDED, TAXPAYER, at_once, credit_note, eventually, sale, tax_credit

ONE_UNIT = {"lines": [{"line": 1, "quantity": 1}]}
TO_TAX_CREDIT = {"type": "03", "customer": TAXPAYER}


def valid_codes(mh, account):
    return [row["generation_code"] for row in mh.ledger(account.issuer) if not row["invalidated"]]


def test_a_refund_is_listed_by_its_original_and_is_safe_to_repeat(account):
    original = account.issue(tax_credit("113", prices_include_vat=True, vat_withholding=True))
    body = {"lines": ONE_UNIT["lines"], "external_id": "d-1"}
    assert account.act(original, "refund/preview", {}).expect(200)["lines"] == [{"line": 1, "quantity": "2"}]
    first = account.act(original, "refund", body, "k")
    note = first.expect(201)
    assert (note["type"], note["total"], note["warnings"]) == ("05", "112.00", [])
    assert account.act(original, "refund", body, "k").body == first.body

    rest = account.act(original, "refund").expect(201)
    assert account.act(original, "refund", body).expect(409, "external-id-duplicado")["document"]["id"] == note["id"]
    assert list(account.act(original, "refund").faults) == ["/lines"]
    now = account.refresh(original)
    assert now["adjustments"] == [note["id"], rest["id"]] and now["version"] > original["version"]

    account.act(note, "invalidate", RESCINDED).expect(200)
    assert account.act(original, "refund").expect(201)["total"] == "112.00"


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_refunds_that_race_add_up_to_the_total(request, store):
    site = request.getfixturevalue(store)
    account = site.new_account()
    nodes = [account, account.through(site.serve()) if store == "cluster" else account]
    original = account.issue(sale(items=[{"description": "Pan", "quantity": 3, "unit_price": "0.335"}]))
    answers = at_once(6, lambda index: nodes[index % 2].act(original, "refund", ONE_UNIT))
    assert sorted(answer.status for answer in answers) == [201] * 3 + [422] * 3
    assert sorted(answer.json["total"] for answer in answers if answer.status == 201) == ["0.33", "0.34", "0.34"]


def test_a_rejected_refund_holds_its_lines_until_it_is_discarded(account, mh):
    original = account.issue(sale())
    mh.fault("reject")
    rejected = account.act(original, "refund").expect(422, "documento-rechazado")["document"]
    assert rejected["id"] in account.act(original, "refund").faults["/lines"]
    account.act(rejected, "discard").expect(200)
    assert account.act(original, "refund").expect(201)["total"] == original["total"]


def test_only_a_valid_sale_is_refunded(account):
    void = account.issue(sale())
    account.act(void, "invalidate", RESCINDED).expect(200)
    account.act(void, "refund").expect(409, "estado-invalido")
    note = account.issue(credit_note(account.issue(tax_credit())))
    assert "Solo se devuelve" in account.act(note, "refund").faults[""]
    account.act({"id": "doc_none"}, "refund").expect(404)


def test_a_reissue_outlasts_an_outage_and_a_crash(site):
    account = site.new_account()
    original = account.issue(sale(external_id="v-1"))
    assert list(account.act(original, "reissue", {"external_id": "v-2"}).faults) == ["/external_id"]
    period = account.declare_contingency()
    replacement = account.act(original, "reissue", TO_TAX_CREDIT).expect(202)
    assert (replacement["total"], replacement["external_id"]) == (original["total"], "v-1")
    waiting = account.refresh(original)
    assert (waiting["status"], waiting["invalidation"], waiting["attention"]) == ("accepted", None, None)
    for action in "refund", "reissue":
        account.act(original, action).expect(409, "estado-invalido")
    by_hand = sale(type="18", related=[{"document_id": original["id"]}])
    account.post("/v1/documents", by_hand).expect(409, "estado-invalido")

    site.mh.fault("lose_request", "invalidate", times=ALWAYS)
    account.end_contingency(period)
    eventually(lambda: site.mh.calls(service="invalidate"))
    site.gateway.kill()
    site.mh.heal()
    site.gateway.start()
    assert account.wait_until(original, "invalidated")["invalidation"]["replacement_id"] == replacement["id"]
    assert valid_codes(site.mh, account) == [replacement["generation_code"]]


@pytest.mark.parametrize("then", ["retry", "reissue", "refund", "discard"])
def test_the_original_stands_while_its_replacement_is_rejected(account, mh, then):
    original = account.issue(sale(external_id="v-1"))
    mh.fault("reject")
    rejected = account.act(original, "reissue", TO_TAX_CREDIT).expect(422, "documento-rechazado")["document"]
    assert account.refresh(original)["invalidation"] is None

    if then == "retry":
        shelf_prices = account.post(f"/v1/documents/{rejected['id']}/retry", tax_credit("5.65"),
                                    headers={"Prefer": "handling=strict"})
        assert list(shelf_prices.faults) == ["/prices_include_vat"]
        account.act(rejected, "retry", tax_credit("5")).expect(200)
    elif then == "discard":
        account.act(rejected, "discard").expect(200)
    else:
        account.act(original, then, TO_TAX_CREDIT if then == "reissue" else {}).expect(201)
        assert account.refresh(rejected)["status"] == "discarded"
    if then in ("retry", "reissue"):
        account.wait_until(original, "invalidated")
        assert len(valid_codes(mh, account)) == 1
        assert "reemplazado por" in account.act(original, "reissue").expect(409, "estado-invalido")["detail"]
    else:
        account.wait_until(original, "accepted", replaced_by=None, attention=None, invalidation=None)


def test_a_person_is_told_if_mh_keeps_the_original(account, mh):
    original = account.issue(sale())
    mh.fault("reject", "invalidate")
    account.act(original, "reissue", TO_TAX_CREDIT).expect(201)
    account.wait_until(original, "accepted", attention_code="replaced")
    account.act(original, "acknowledge").expect(409, "estado-invalido")


def test_nothing_is_issued_if_the_original_cannot_be_invalidated(site):
    account = site.new_account()
    refunded, doubted, old = (account.issue(tax_credit()) for _ in range(3))
    note = account.act(refunded, "refund", ONE_UNIT).expect(201)
    site.mh.fault("reject", "invalidate")
    account.act(doubted, "invalidate", RESCINDED).expect(422)
    assert note["id"] in account.act(refunded, "reissue").expect(409, "estado-invalido")["detail"]
    account.act(doubted, "reissue").expect(409, "estado-invalido")
    assert list(account.act(note, "reissue").faults) == [""]
    with closing(sqlite3.connect(site.data / "sudte.db")) as database, database:
        database.execute("UPDATE documents SET state = json_set(state, '$.sealed_at', ?) WHERE id = ?",
                         [int(time.time() - 60 * 86400) * 1000, old["id"]])
    account.act(old, "reissue").expect(409, "plazo-vencido")
    assert len(account.rows("/v1/documents")) == 4
