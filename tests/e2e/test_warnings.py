"""Warnings and strict handling. Each rule is tested in tests/fiscal."""
from support import RESCINDED, TAXPAYER, sale, tax_credit

STRICT = {"Prefer": 'wait=10, Handling = "strict"'}
NO_NRC = {**tax_credit(), "customer": {**TAXPAYER, "nrc": None}}
PRINCIPAL = {"name": "Mandante de Ejemplo", "nit": TAXPAYER["document_number"]}


def codes(document):
    return [warning["code"] for warning in document["warnings"]]


def test_a_warning_is_on_the_preview_the_document_and_its_event(account):
    preview = account.post("/v1/documents/preview", NO_NRC).expect(200)
    assert account.post("/v1/documents", NO_NRC, "k", STRICT).expect(422, "validacion")["errors"] == preview["warnings"]
    document = account.issue(NO_NRC, key="k")
    assert codes(document) == ["cliente-sin-nrc"] and document["control_number"].endswith("0001")
    assert preview["warnings"] == document["warnings"] == account.rows("/v1/events")[0]["data"]["warnings"]


def test_a_correction_has_its_own_warnings(account, mh):
    mh.fault("reject")
    rejected = account.issue(NO_NRC, 422)
    assert account.post(f"/v1/documents/{rejected['id']}/retry", NO_NRC, headers=STRICT).faults
    assert codes(account.act(rejected, "retry", tax_credit()).expect(200)) == []


def test_a_strict_account_needs_no_header(shared_site):
    account = shared_site.new_account(strict=True)
    assert list(account.post("/v1/documents", NO_NRC).faults) == ["/customer/nrc"]
    original = account.issue(sale())
    assert list(account.act(original, "reissue", {"type": "03", "customer": NO_NRC["customer"]}).faults) == [
        "/customer/nrc"]


def test_an_invalidation_doubts_a_replacement_of_another_sale(account):
    wrong, stranger = account.issue(sale()), account.issue(tax_credit())
    body = {"reason": "error", "replacement_id": stranger["generation_code"].lower()}
    path = f"/v1/documents/{wrong['id']}/invalidate"
    assert list(account.post(path, body, headers=STRICT).faults) == ["/replacement_id"]
    invalidated = account.post(path, body).expect(200)
    assert codes(invalidated) == ["reemplazo-sin-relacion"]
    assert invalidated["invalidation"]["replacement_id"] == stranger["id"]

    replacement = account.issue(sale("Otra cosa", replaces=stranger["generation_code"]))
    assert replacement["replaces"] == stranger["id"]
    assert codes(account.act(stranger, "invalidate", {**body, "replacement_id": replacement["id"]}).expect(200)) == []


def test_a_document_is_settled_once_as_sealed_and_once_as_invalidated(account):
    sold = account.issue(sale(third_party_sale=PRINCIPAL))
    settlement = {"type": "08", "customer": TAXPAYER, "items": [{"document_id": sold["id"]}]}
    first = account.issue(settlement)
    assert codes(account.post("/v1/documents/preview", settlement).expect(200)) == ["ya-liquidado"]
    account.act(first, "invalidate", RESCINDED).expect(200)
    assert codes(account.issue(settlement)) == []
    account.act(sold, "invalidate", RESCINDED).expect(200)
    assert [codes(account.issue(settlement)) for _ in range(2)] == [[], ["ya-liquidado"]]
