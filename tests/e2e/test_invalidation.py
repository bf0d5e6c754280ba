"""POST /v1/documents/{id}/invalidate."""
import pytest

from support import RESCINDED, at_once, credit_note, eventually, in_background, sale, tax_credit


def event_of(account, document):
    return account.get(f"/v1/documents/{document['id']}/invalidation/json").expect(200)


def test_a_sale_is_rescinded(account, mh):
    document = account.issue(sale())
    account.get(f"/v1/documents/{document['id']}/invalidation/json").expect(409, "estado-invalido")
    invalidated = account.act(document, "invalidate", RESCINDED, "k").expect(200)
    assert (invalidated["status"], invalidated["invalidation"]["status"]) == ("invalidated", "accepted")
    assert mh.ledger(account.issuer)[0]["invalidated"]
    event = event_of(account, document)
    assert event["selloRecibido"] == invalidated["invalidation"]["seal"]
    assert event["motivo"]["nombreSolicita"] == "Persona Responsable"
    assert account.act(document, "invalidate", RESCINDED, "k").replayed
    account.act(document, "invalidate", RESCINDED).expect(409, "estado-invalido")


@pytest.mark.parametrize("reason", ["error", "other"])
def test_an_error_needs_a_sealed_replacement(account, mh, reason):
    document, replacement = account.issue(sale()), account.issue(sale())
    mh.fault("reject")
    for unfit in None, "doc_0", document["id"], account.issue(sale(), 422)["id"]:
        response = account.act(document, "invalidate", {"reason": reason, "replacement_id": unfit})
        assert "/replacement_id" in response.faults
    account.act(document, "invalidate", {
        "reason": reason, "description": "Precio equivocado", "replacement_id": replacement["id"],
        "requested_by": {"name": "Cliente de Ejemplo", "document_type": "13", "document_number": "00000003-4"},
    }).expect(200)
    event = event_of(account, document)
    assert event["documento"]["codigoGeneracionR"] == replacement["generation_code"]
    assert event["motivo"].items() >= {"nombreSolicita": "Cliente de Ejemplo",
                                       "motivoAnulacion": "Precio equivocado"}.items()


def test_a_refusal_leaves_the_document_valid_and_may_be_tried_again(account, mh):
    document = account.issue(sale())
    mh.fault("reject", "invalidate", message="FUERA DE PLAZO")
    problem = account.act(document, "invalidate", RESCINDED, "k").expect(422, "documento-rechazado")
    assert (problem["document"]["status"], problem["document"]["invalidation"]["status"]) == ("accepted", "rejected")
    assert "FUERA DE PLAZO" in problem["detail"]
    assert account.act(document, "invalidate", RESCINDED, "k").replayed
    account.act(document, "invalidate", RESCINDED).expect(200)


def test_a_pending_invalidation_bars_another_and_any_adjustment(account, mh):
    document = account.issue(tax_credit())
    mh.fault("hold_reply", "invalidate")
    pending = account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    assert (pending["status"], pending["invalidation"]["status"]) == ("accepted", "pending")
    account.act(document, "invalidate", RESCINDED).expect(409, "estado-invalido")
    account.post("/v1/documents", credit_note(document)).expect(409, "estado-invalido")
    mh.wait_until_holding()
    mh.release()
    account.wait_until(document, "invalidated")


def test_a_replacement_during_an_invalidation_costs_it_no_seal(account, mh):
    document = account.issue(sale())
    mh.fault("hold_reply", "invalidate")
    account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    mh.wait_until_holding()
    replacement = account.issue(sale(replaces=document["id"]))
    mh.release()
    invalidated = account.wait_until(document, "invalidated", attention=None)
    assert invalidated["invalidation"]["seal"] and invalidated["replaced_by"] == replacement["id"]


def test_only_an_accepted_document_is_invalidated(account, mh):
    mh.fault("reject")
    account.act(account.issue(sale(), 422), "invalidate", RESCINDED).expect(409, "estado-invalido")
    account.declare_contingency()
    account.act(account.issue(sale(), 202), "invalidate", RESCINDED).expect(409, "estado-invalido")


def test_live_adjustments_go_first_and_are_named(account):
    original = account.issue(tax_credit())
    note = account.issue(credit_note(original))
    assert note["id"] in account.act(original, "invalidate", RESCINDED).expect(409, "estado-invalido")["detail"]
    for document in note, original:
        account.act(document, "invalidate", RESCINDED).expect(200)


def test_invalidations_at_once_send_one_event(account):
    document = account.issue(sale())
    assert sorted(at_once(6, lambda _: account.act(document, "invalidate", RESCINDED).status)) == [200] + [409] * 5
    assert len(account.timeline(document, "invalidation")) == 1


@pytest.mark.parametrize("fault", ["lose_request", "lose_reply", "reply"])
def test_a_lost_message_changes_nothing(account, mh, fault):
    document = account.issue(sale())
    mh.fault(fault, "invalidate", times=2)
    assert account.act(document, "invalidate", RESCINDED).expect(200)["attention"] is None
    assert mh.ledger(account.issuer)[0]["invalidated"]
    assert event_of(account, document)["documento"]["codigoGeneracion"] == document["generation_code"]


def test_code_004_calls_for_a_new_event(account, mh):
    document = account.issue(sale())
    mh.fault("reply", "invalidate")
    mh.fault("reject", "invalidate", code="004")
    account.act(document, "invalidate", RESCINDED).expect(200)
    first, again, new = (entry["generation_code"] for entry in account.timeline(document, "invalidation"))
    assert first == again != new


def test_it_is_finished_in_the_background_after_an_outage(account, mh):
    document = account.issue(sale())
    mh.off()
    account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    eventually(lambda: len(account.timeline(document, "invalidation")) > 3)
    mh.on()
    account.wait_until(document, "invalidated")


@pytest.mark.parametrize("step", ["hold_request", "hold_reply"])
def test_it_survives_a_crash_at_each_step(site, step):
    account = site.new_account()
    document = account.issue(sale())
    site.mh.fault(step, "invalidate")
    first = in_background(account.act, document, "invalidate", RESCINDED, "k")
    site.mh.wait_until_holding()
    site.gateway.crash_and_restart()
    assert first.exception()
    invalidated = account.wait_until(document, "invalidated")
    assert account.act(document, "invalidate", RESCINDED, "k").expect(200) == invalidated
    assert site.mh.ledger()[0]["invalidated"] and len(account.rows("/v1/events", type="document.invalidated")) == 1
