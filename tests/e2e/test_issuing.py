"""POST /v1/documents, and reading documents back. The arithmetic itself is tested in tests/fiscal."""
import base64
import hashlib
import json
from datetime import date, datetime, timedelta, timezone
from typing import Any

import pytest

from support import EXAMPLE_NAMES, RESCINDED, TAXPAYER, at_once, credit_note, example, number_of, sale, tax_credit

ITEM: dict[str, Any] = {"description": "Diésel", "quantity": 10, "unit_price": "10.00"}
EL_SALVADOR = timezone(timedelta(hours=-6))


def preview(account, body):
    return account.post("/v1/documents/preview", body).expect(200)


def test_a_sale_is_sealed(account, mh):
    response = account.post("/v1/documents", sale(external_id="v-1", metadata={"caja": " 3 "}))
    document = response.expect(201)
    [sealed] = mh.ledger(account.issuer)
    assert account.get(response.headers["Location"]).json == document
    assert document.items() >= {
        "status": "accepted", "external_id": "v-1", "control_number": "DTE-01-M001P001-000000000000001",
        "generation_code": sealed["generation_code"], "seal": sealed["seal"], "revision": 1, "total": "11.30",
        "metadata": {"caja": " 3 "}, "next_attempt_at": None, "correctable_until": None, "attention": None}.items()
    assert document["mh"] == {"code": "001", "message": "RECIBIDO", "observations": []}
    assert document["generation_code"] in document["verification_url"]


def test_the_customers_file_is_what_mh_sealed(account, mh):
    document = account.issue(sale())
    file = account.get(f"/v1/documents/{document['id']}/json").expect(200)
    jws = file.pop("firmaElectronica")
    assert file.pop("selloRecibido") == document["seal"]
    assert file == json.loads(base64.urlsafe_b64decode(jws.split(".")[1] + "=="))
    assert hashlib.sha256(jws.encode()).hexdigest() == mh.ledger(account.issuer)[0]["jws_sha256"]


def test_a_rejection_carries_mhs_reasons_and_has_no_files(account, mh):
    mh.fault("reject", code="007", message="NRC NO EXISTE")
    problem = account.post("/v1/documents", sale()).expect(422, "documento-rechazado")
    document = problem["document"]
    assert (document["status"], document["mh"]["code"], document["download_url"]) == ("rejected", "007", None)
    assert "NRC NO EXISTE" in problem["detail"]
    window = datetime.fromisoformat(document["correctable_until"]) - datetime.fromisoformat(document["created_at"])
    assert timedelta(hours=24) <= window < timedelta(hours=24, minutes=1)
    for file in "json", "pdf":
        account.get(f"/v1/documents/{document['id']}/{file}").expect(409, "estado-invalido")


def test_with_no_verdict_within_the_wait_the_answer_is_202(site):
    site.serve(wait=0.2)
    account = site.new_account()
    site.mh.fault("hold_reply")
    response = account.post("/v1/documents", sale())
    assert response.headers["Location"] == f"/v1/documents/{response.expect(202)['id']}"
    site.mh.wait_until_holding()
    sending = account.wait_until(response.json, "sending")
    account.get(f"/v1/documents/{sending['id']}/json").expect(409, "estado-invalido")
    site.mh.release()
    assert account.wait_until(sending, "accepted")["version"] > sending["version"]


def test_every_type_is_corrected_sealed_and_invalidated(account, mh):
    for name in EXAMPLE_NAMES:
        mh.fault("reject")
        document = account.act(account.issue(example(name), 422), "retry", example(name)).expect(200)
        assert document["total"] == preview(account, example(name))["total"]
        assert (document["control_number"] is None) == (document["type"] in ("17", "18"))
        assert account.act(document, "retry").expect(200) == document
        assert account.act(document, "invalidate", RESCINDED).expect(200)["status"] == "invalidated"
        for file in "pdf", "pdf?format=ticket", "invalidation/pdf":
            assert account.get(f"/v1/documents/{document['id']}/{file}").body.startswith(b"%PDF-")
    assert [row["invalidated"] for row in mh.ledger(account.issuer)] == [True] * 13


def test_each_member_of_a_sale_reaches_the_total(account):
    cases: list[tuple[dict[str, Any], str]] = [
        ({}, "113.00"),
        ({"prices_include_vat": True}, "100.00"),
        ({"items": [{**ITEM, "discount": "10"}]}, "101.70"),
        ({"items": [{**ITEM, "tax_status": "exempt", "kind": "service", "unit": 99, "code": "D"}]}, "100.00"),
        ({"items": [{**ITEM, "taxes": ["D1", {"code": "D5", "amount": "1.25"}]}]}, "116.25"),
        ({"items": [{**ITEM, "taxes": ["D1", "C8"]}], "prices_include_vat": True, "prices_include_levies": True},
         "100.00"),
        ({"discounts": {"taxed": "50"}}, "56.50"),
        ({"charges": [{"description": "Propina", "amount": 5}, {"description": "Abono", "amount": -2}]}, "116.00"),
        ({"vat_withholding": True}, "112.00"),
        ({"vat_perception": True}, "114.00"),
        ({"payment": {"condition": "credit", "term": {"months": 2}}, "notes": "Gracias"}, "113.00"),
        ({"payment": {"methods": [{"code": 2, "amount": 13, "reference": "A1"}, {"code": "01"}]}}, "113.00"),
        ({"type": "14", "income_withholding": True}, "90.00"),
        ({"type": "14", "income_withholding": "2.50"}, "97.50")]
    for members, total in cases:
        body = tax_credit(items=[ITEM], expected_total=total)
        assert account.issue(body | members)["total"] == total


def test_what_mh_would_refuse_is_refused_first(account, mh):
    for body, pointer in [(sale(expected_total="11.31"), "/expected_total"), (sale(price="12500"), "/customer"),
                          (sale(payment={"methods": [{"code": "01", "amount": 11}]}), "/payment/methods"),
                          (sale(point_of_sale="P009"), "/point_of_sale"), (sale(type="03"), "/customer"),
                          (sale(issued_at="2026-01-01T10:00:00"), "/issued_at"), ({"items": [ITEM]}, "/type"),
                          (sale(external_id="x" * 256), "/external_id")]:
        assert pointer in account.post("/v1/documents", body).faults
    assert mh.ledger(account.issuer) == account.rows("/v1/documents") == []


def test_input_as_tills_write_it_gives_the_same_dte(account):
    moment = "2026-06-15T16:00:00Z"
    customer = {**TAXPAYER, "document_number": "0614 020290 102 4", "nrc": "0765432-1", "phone": "", "email": None,
                "address": {"department": 6, "district": 14, "street": "Avenida 5 #6"}}
    untidy = sale(price=0.1 + 0.2, type=3, customer=customer, notes="", issued_at=moment)
    dte = preview(account, b"\xef\xbb\xbf" + json.dumps(untidy).encode())["dte"]
    assert dte == preview(account, tax_credit("0.30", issued_at=moment))["dte"]
    assert (dte["receptor"]["nit"], dte["receptor"]["nrc"]) == ("06140202901024", "7654321")
    assert (dte["receptor"]["direccion"]["municipio"], dte["identificacion"]["horEmi"]) == ("23", "10:00:00")


def test_a_preview_uses_no_number_and_its_dte_passes_through(account):
    dte = preview(account, tax_credit())["dte"]
    del dte["identificacion"], dte["emisor"]
    document = account.issue({"type": "03", "dte": dte})
    assert (number_of(document), document["total"]) == (1, "113.00")
    assert account.get(f"/v1/documents/{document['id']}/json").json.items() >= dte.items()
    dte["resumen"]["totalGravada"] = 99
    assert "/dte/resumen/totalGravada" in account.post("/v1/documents", {"type": "03", "dte": dte}).faults


def test_sales_at_once_get_consecutive_numbers(account):
    assert sorted(at_once(24, lambda _: number_of(account.issue(sale())))) == list(range(1, 25))


@pytest.mark.parametrize("numbering, numbers", [
    ("establishment", [1, 2, 3, 1, 4]), ("issuer", [1, 2, 3, 4, 5]), ("point_of_sale_and_type", [1, 1, 1, 1, 2])])
def test_the_scope_of_a_sequence(shared_site, numbering, numbers):
    account = shared_site.new_account(numbering=numbering)
    sales = sale(), tax_credit(), sale(point_of_sale="P002"), sale(establishment="S001"), sale()
    assert [number_of(account.issue(body)) for body in sales] == numbers
    assert number_of(account.live.issue(sale())) == 1


def test_each_salvadoran_year_has_its_sequence(account):
    year = datetime.now(EL_SALVADOR).year
    moments = f"{year}-01-01T06:00:00Z", f"{year}-01-01T05:59:59Z", None
    documents = [account.issue(sale(issued_at=moment)) for moment in moments]
    assert [number_of(document) for document in documents] == [1, 1, 2]
    assert (documents[1]["issued_at"], documents[1]["mh"]["code"]) == (f"{year - 1}-12-31T23:59:59-06:00", "002")


def test_notes_posted_at_once_cannot_exceed_their_original(account):
    original = account.issue(tax_credit("50.00"))
    responses = at_once(8, lambda _: account.post("/v1/documents", credit_note(original, "15.00")))
    assert sorted(response.status for response in responses) == [201] * 3 + [422] * 5
    assert {response.json["customer_name"] for response in responses if response.status == 201} == {TAXPAYER["name"]}


def test_a_note_waits_for_the_seal_of_its_original(account, mh):
    mh.fault("hold_request")
    original = account.submit(tax_credit())
    mh.wait_until_holding()
    note = account.submit(credit_note(original))
    assert (note["status"], mh.calls(note)) == ("signed", [])
    mh.release()
    account.wait_until(note, "accepted")
    assert mh.sealed_codes(account.issuer) == [original["generation_code"], note["generation_code"]]


def test_a_return_cannot_exceed_its_factura(account):
    original = account.issue(sale(customer={"name": "Cliente de Ejemplo", "document_number": "00000003-4"}))
    whole = sale(type="18", related=[{"document_id": original["id"]}])
    assert account.issue(whole)["total"] == original["total"]
    account.post("/v1/documents", whole).expect(422, "validacion")


def test_filters(account, mh):
    old = account.issue(sale(external_id="a&b c", issued_at="2026-06-15T23:59:59-06:00"))
    credit = account.issue(tax_credit(external_id="A&B C", issued_at="2026-06-16T00:00:00-06:00"))
    mh.fault("reject")
    rejected = account.issue(sale(), 422)
    for query, found in [({"external_id": "a&b c"}, [old]), ({"external_id": "a"}, []), ({"type": "3"}, [credit]),
                         ({"status": "rejected"}, [rejected]), ({"status": "accepted,error"}, [credit, old]),
                         ({"to": date(2026, 6, 15)}, [old]), ({"from": "2026-06-16", "to": "2026-06-16"}, [credit]),
                         ({"type": "01", "status": "accepted"}, [old]), ({"q": "roble"}, [credit])]:
        assert account.rows("/v1/documents", **query) == found, query


def test_catalogs_are_searched_whatever_the_accents(account):
    assert len(account.rows("/v1/catalogs")) == 33
    assert account.rows("/v1/catalogs/departments", q="USULUTAN") == account.rows("/v1/catalogs/CAT-012", q="usulután")
    assert [row["code"] for row in account.rows("/v1/catalogs/departments", q="usulutan")] == ["11"]
    assert {row["department"] for row in account.rows("/v1/catalogs/districts", department=6)} == {"06"}
    account.get("/v1/catalogs/colores").expect(404, "no-encontrado")


def test_a_file_extends_a_catalog(site):
    folder = site.folder / "catalogs"
    folder.mkdir()
    (folder / "activities.csv").write_text("code;name\r\n01999;Cría de tilapia en jaulas\r\n", "utf-8-sig")
    site.serve(catalogs=folder)
    body = sale(type="03", customer={**TAXPAYER, "activity_code": "01999"})
    assert preview(site.new_account(), body)["dte"]["receptor"]["descActividad"] == "Cría de tilapia en jaulas"
