"""What a client learns of types and documents without reading MH's JSON."""
import sqlite3
from contextlib import closing

from support import eventually, sale, tax_credit


def test_every_type_is_described_and_its_blank_sale_names_only_members_that_it_takes(account):
    types = {each["code"]: each for each in account.rows("/v1/document-types")}
    assert list(types) == ["01", "03", "04", "05", "06", "07", "08", "09", "11", "14", "15", "17", "18"]
    assert (types["03"]["short_name"], types["03"]["role"], types["03"]["vat"]) == ("Crédito fiscal", "sale", "added")
    assert [code for code, each in types.items() if not each["takes_replacement"]] == ["05", "08", "17", "18"]
    assert [code for code, each in types.items() if not each["requires_customer"]] == ["01", "17", "18"]
    assert types["05"]["related_types"] == ["03", "07"] and types["01"]["related_types"] is None
    assert [code for code, each in types.items() if each["subtracts"]] == ["05", "18"]
    assert {code: each["form"]["lines"] for code, each in types.items() if each["form"]} == {
        **dict.fromkeys(["01", "03", "04", "05", "06", "11", "14", "18"], "priced"), "07": "withheld", "15": "donated"}
    assert types["01"]["form"]["required"] == []
    assert types["14"]["form"]["required"] == ["/customer/name", "/customer/document_number", "/customer/address"]
    for code, each in types.items():
        errors = account.post("/v1/documents/preview", {"type": code, **each["blank_sale"]}).expect(422)["errors"]
        assert not [error for error in errors if "desconocido" in error["detail"] or "No aplica" in error["detail"]]


def test_the_figures_of_a_document_are_those_of_its_preview(account):
    body = tax_credit("100.00") | {"vat_withholding": True, "notes": "Entrega en bodega"}
    figures = account.get(f"/v1/documents/{account.issue(body)['id']}/figures").expect(200)
    assert figures == account.post("/v1/documents/preview", body).expect(200)["figures"]
    assert [figures[name] for name in ("sum", "vat_withheld", "total")] == ["200.00", "2.00", "224.00"]
    assert figures["taxes"] == [{"code": "20", "name": "IVA 13%", "amount": "26.00"}]


def test_a_rejected_document_is_corrected_from_any_of_its_sales(account, mh):
    for form in "plain", "exact", "given":
        mh.fault("reject")
        rejected = account.issue(tax_credit(), 422)
        again = account.get(f"/v1/documents/{rejected['id']}/sale").expect(200)[form]
        assert account.act(rejected, "retry", again).expect(200)["total"] == rejected["total"]


def test_a_sale_comes_back_with_its_prices_as_they_were_given(account):
    document = account.issue(tax_credit("10.00", prices_include_vat=True))
    given = account.get(f"/v1/documents/{document['id']}/sale").expect(200)["given"]
    assert (given["prices_include_vat"], given["items"][0]["unit_price"]) == (True, 10)


def test_a_payload_that_lacks_a_member_gives_no_pdf_and_no_report(site):
    account = site.new_account()
    document = account.issue(sale())
    renamed = account.get(f"/v1/documents/{document['id']}/dte").body.replace(b'"totalGravada"', b'"totalGravado"')
    # The stored format's byte, then zstd's magic number, a header with the size, and the header of one raw block.
    size = len(renamed)
    frame = b"\x01\x28\xb5\x2f\xfd\xa0" + size.to_bytes(4, "little") + (size << 3 | 1).to_bytes(3, "little")
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None, timeout=30)) as database:
        database.execute("UPDATE revisions SET payload = ?", [frame + renamed])

    account.get(f"/v1/documents/{document['id']}/pdf").expect(500)
    account.get("/v1/reports/sales-book", month=document["issued_at"][:7]).expect(500)
    eventually(lambda: str(site.gateway.log).count("/resumen/totalGravada") == 2)
