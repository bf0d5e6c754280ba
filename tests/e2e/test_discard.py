"""Giving a document up by hand."""
import pytest

from support import ALWAYS, credit_note, sale, tax_credit


def test_a_type_that_mh_will_never_take_is_discarded_and_frees_its_sale(account, mh):
    mh.fault("reject", code=95, type="03", times=ALWAYS)
    stuck = account.wait_until(account.submit(tax_credit(external_id="v-1")), "error", attention_code="authorization")
    first = account.act(stuck, "discard", key="d")
    assert (first.expect(200)["status"], first.json["attention"]) == ("discarded", None)
    assert first.json["control_number"] == stuck["control_number"]
    assert account.act(stuck, "discard", key="d").body == first.body
    account.act(stuck, "discard").expect(409, "estado-invalido")
    assert [event["data"]["id"] for event in account.rows("/v1/events", type="document.discarded")] == [stuck["id"]]
    assert account.issue(sale(external_id="v-1"))["generation_code"] != stuck["generation_code"]


@pytest.mark.parametrize("answer", ["not_found", "repeat"])
def test_either_answer_to_a_query_lets_a_rejected_document_be_amended(site, answer):
    account = site.new_account()
    site.mh.control("rejected-queries", answer=answer)
    site.mh.fault("reject", times=3)
    corrected, replaced, discarded = (account.issue(sale(), 422) for _ in range(3))
    account.act(corrected, "retry", sale()).expect(200)
    account.issue(sale(replaces=replaced["id"]))
    account.act(discarded, "discard").expect(200)


def test_nothing_is_discarded_while_mh_cannot_be_asked(account, mh):
    mh.fault("reject")
    rejected = account.issue(sale(), 422)
    mh.fault("reply", "query")
    account.act(rejected, "discard", key="d").expect(503, "no-disponible")
    assert account.refresh(rejected)["status"] == "rejected"
    account.act(rejected, "discard", key="d").expect(200)


def test_a_document_that_turns_out_sealed_is_accepted_instead(account, mh):
    mh.fault("hold_reply")
    pending = account.submit(sale())
    mh.wait_until_holding()
    found = account.act(pending, "discard").expect(409, "estado-invalido")["document"]
    assert (found["status"], found["attention"]) == ("accepted", None)


def test_a_contingency_document_is_never_discarded(account):
    period = account.declare_contingency()
    document = account.issue(sale(), 202)
    account.act(document, "discard").expect(409, "estado-invalido")
    account.end_contingency(period)
    account.wait_until(document, "accepted")


def test_a_note_is_not_left_waiting_for_a_discarded_original(account, mh):
    mh.fault("reject", code=95, type="03", times=ALWAYS)
    original = account.wait_until(account.submit(tax_credit()), "error")
    note = account.submit(credit_note(original))
    account.act(original, "discard").expect(200)
    account.wait_until(note, "rejected", attention_code="original_lost")
