"""Importing suppliers' files, and deciding how each document is declared."""
import io
import itertools
import json
import subprocess
import zipfile
from typing import Any

import pytest

from support import eventually, in_background, sale
from support.dte_files import (SUPPLIER_NIT, as_bytes, code_of, import_file, import_one, invalidation_of, jws_of,
                               month, purchase, rejection_of, reply_to, seal_of, sealed, zip_of)


def receive(account, dte):
    return account.get(f"/v1/received/{import_one(account, dte, 'received')['id']}").expect(200)


def held(account, dte):
    return account.get(f"/v1/received/{code_of(dte)}").expect(200)


def warnings_of(received):
    return [warning["code"] for warning in received["warnings"]]


def test_a_file_is_kept_as_it_came_and_reads_the_same_in_any_encoding(account):
    for encoding in "utf-8-sig", "cp1252", "utf-16":
        dte = purchase(account)
        file = json.dumps({**dte, "sello": seal_of(dte)}, ensure_ascii=False, indent=2).encode(encoding)
        received = receive(account, file)
        assert received["supplier"] == {"name": "Compañía Proveedora", "nit": SUPPLIER_NIT, "nrc": "7654321"}
        assert (received["seal"], received["period"], received["warnings"]) == (seal_of(dte), month(), [])
        assert float(received["total"]) == dte["resumen"]["totalPagar"]
        assert account.get(f"/v1/received/{received['id']}/file").body == file
    pdf = account.get(f"/v1/received/{code_of(dte)}/pdf").body
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    assert "Compañía Proveedora" in text and seal_of(dte) in text
    account.live.get(f"/v1/received/{received['id']}").expect(404)


def test_one_bad_file_does_not_spoil_a_zip(account):
    ours, inner, others = (purchase(account) for _ in range(3))
    others["receptor"].update(nit="06149999999999")
    rows = import_file(account, zip_of({
        "año/a.json": sealed(ours), "año/a.PDF": b"%PDF-1.4", "__MACOSX/._a.json": b"\0\5", "roto.json": b'{"a": ',
        "copia.json": ours, "ajeno.json": sealed(others), "real.json": sealed(purchase(account, ambiente="01")),
        "correo.zip": zip_of({"b.json": sealed(inner)}), "libro.xlsx": zip_of({"hoja.xml": b"<a/>"})}))
    assert [(row["file"], row["result"]) for row in rows] == [
        ("año/a.json", "received"), ("roto.json", "refused"), ("copia.json", "duplicate"), ("ajeno.json", "refused"),
        ("real.json", "refused"), ("correo.zip/b.json", "received"), ("libro.xlsx", "refused")]
    causes = ["dañado", "otro contribuyente", "producción", "hoja de cálculo"]
    assert all(map(str.__contains__, [row["detail"] for row in rows if row["result"] == "refused"], causes))
    assert [row["generation_code"] for row in account.rows("/v1/received")] == [code_of(inner), code_of(ours)]


def test_limits_are_named_and_leave_the_key_free(account):
    whole = zip_of({"a.json": sealed(purchase(account))})
    assert "dañado o incompleto" in import_one(account, whole[:-30], "refused")["detail"]
    assert "16 MiB" in import_one(account, zip_of({"a.json": b" " * (17 << 20)}), "refused")["detail"]
    for idle in zip_of({"a.pdf": b"%PDF"}), zip_of({}):
        assert "ningún archivo JSON" in import_one(account, idle, "refused")["detail"]
    swelling = zip_of({f"{number}.json": b" " * (9 << 20) for number in range(2)})
    assert "Descomprimido" in account.post("/v1/imports", swelling, "k").faults[""]
    assert "25000" in account.post("/v1/imports", zip_of({str(n): b"" for n in range(25_001)}), "k").faults[""]
    account.post("/v1/imports", b"", "k", {"Content-Length": str((64 << 20) + 1)}).expect(413)
    other = zip_of({"a.json": sealed(purchase(account))})
    first = account.post("/v1/imports", other, "k")
    again = account.post("/v1/imports", other, "k")
    assert first.json["data"][0]["result"] == "received" and again.replayed and again.body == first.body
    account.post("/v1/imports", whole, "k").expect(409, "idempotencia-conflicto")
    assert "PDF" in import_one(account, b"%PDF" + bytes(9 << 20), "refused")["detail"]


def test_a_zip_that_is_cut_short_is_not_taken_for_the_one_inside_it(account):
    for name in "correo.zip", "libro.xlsx":
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as writer:
            writer.writestr(name, zip_of({"b.json": sealed(purchase(account))}))
            writer.writestr("a.json", as_bytes(sealed(purchase(account))))
        for cut in 5, 300:
            assert "dañado o incompleto" in import_one(account, archive.getvalue()[:-cut], "refused")["detail"]


def test_a_signed_copy_replaces_an_unsigned_one_or_leaves_a_warning(account):
    def draft_of(dte):
        return {**dte, "resumen": {**dte["resumen"], "totalPagar": 5}}

    drafted, altered = purchase(account), purchase(account)
    filed = purchase(account, fecEmi=f"{month(1)}-15")
    import_file(account, zip_of({"1": draft_of(drafted), "2": jws_of(drafted).encode(), "3": reply_to(drafted)}))
    for dte in altered, filed:
        receive(account, {**draft_of(dte), "sello": seal_of(dte)})
    account.post(f"/v1/months/{month(1)}/close").expect(200)
    import_file(account, [sealed(altered), sealed(filed), draft_of(altered)])
    for dte in drafted, altered:
        received = held(account, dte)
        assert (float(received["total"]), received["warnings"]) == (dte["resumen"]["totalPagar"], [])
    assert held(account, filed)["total"] == "5.00" and "copias-no-coinciden" in warnings_of(held(account, filed))


def test_the_reply_to_an_invalidation_counts_in_any_order(account):
    for order in itertools.permutations(range(3)):
        for is_sealed in True, False:
            dte = purchase(account)
            event = invalidation_of(dte)
            files = [sealed(dte), event, reply_to(event) if is_sealed else rejection_of(event)]
            rows = import_file(account, zip_of({str(at): files[at] for at in order}))
            assert rows[order.index(1)]["result"] == ("received" if is_sealed else "refused"), order
            assert warnings_of(held(account, dte)) == ["invalidado"] * is_sealed, order


def test_an_invalidation_may_name_its_supplier_by_dui_and_another_seal_is_doubted(account):
    for step in 1, -1:
        dte = purchase(account)
        event = invalidation_of(dte)
        event["emisor"]["nit"] = "000000026"
        event["documento"]["selloRecibido"] = seal_of(purchase(account))
        import_file(account, [sealed(dte), sealed(event)][::step])
        assert warnings_of(held(account, dte)) == ["invalidado", "invalidacion-de-otro-sello"]


def test_a_seal_may_come_later_or_earlier(account):
    by_copy, by_reply, early = (purchase(account) for _ in range(3))
    unsealed = receive(account, by_copy)
    assert (unsealed["deductible"], warnings_of(unsealed)) == (False, ["sin-sello"])
    account.post(f"/v1/received/{unsealed['id']}", {"classes": [1, 2, 2, 1]}).expect(200)
    assert "sin sello" in account.post(f"/v1/received/{unsealed['id']}", {"deductible": True}).faults["/deductible"]
    assert import_one(account, sealed(by_copy), "duplicate")["id"] == unsealed["id"]
    assert account.get(f"/v1/received/{unsealed['id']}/file").body == as_bytes(sealed(by_copy))

    rows = import_file(account, zip_of({"1": by_reply, "2": reply_to(by_reply), "3": reply_to(early), "4": early}))
    assert [(row["result"], row["waiting"]) for row in rows] == [
        ("received", False), ("duplicate", False), ("duplicate", False), ("received", False)]
    assert rows[0]["detail"] is None and rows[2]["id"] == rows[3]["id"]
    assert account.get(f"/v1/received/{rows[3]['id']}/file", part="reply").body == as_bytes(reply_to(early))
    listed = account.rows("/v1/received")
    assert [(row["seal"], row["deductible"], row["warnings"]) for row in listed] == [
        (seal_of(dte), True, []) for dte in (early, by_reply, by_copy)]
    assert listed[2]["classes"] == [1, 2, 2, 1]
    assert warnings_of(receive(account, {**purchase(account), "sello": seal_of(early)})) == ["sello-de-otro-documento"]


def test_only_its_supplier_invalidates_a_document_in_either_order(account):
    first, second, third = (purchase(account) for _ in range(3))
    receive(account, sealed(first))
    event = sealed(invalidation_of(first))
    import_one(account, event, "received")
    import_one(account, event, "duplicate")
    assert import_one(account, invalidation_of(second), "received")["waiting"]
    assert warnings_of(receive(account, sealed(second))) == ["invalidado", "invalidacion-sin-sello"]

    forged = invalidation_of(third)
    forged["emisor"]["nit"] = "06149999999999"
    import_file(account, forged)
    assert receive(account, sealed(third))["deductible"]
    assert "no es del emisor" in import_one(account, forged, "refused")["detail"]
    assert [row["deductible"] for row in account.rows("/v1/received", invalidated="true")] == [False, False]
    assert account.get(f"/v1/received/{code_of(first)}/file", part="invalidation").body == as_bytes(event)


def test_a_late_document_takes_the_month_that_the_law_allows(account):
    def dated(back, name="03"):
        return receive(account, sealed(purchase(account, name, fecEmi=f"{month(back)}-15")))

    filed = dated(1)
    account.post(f"/v1/months/{month(1)}/close").expect(200)
    late, earlier, too_old, withheld = dated(1), dated(3), dated(4), dated(1, "07")
    assert [(row["period"], warnings_of(row)) for row in (late, earlier, too_old, withheld)] == [
        (month(), []), (month(), []), (month(4), ["compra-fuera-de-plazo"]), (month(1), ["mes-ya-cerrado"])]

    def change(received, **members):
        return account.post(f"/v1/received/{received['id']}", members)

    assert change(late, period=month(-2)).expect(200)["period"] == month(-2)
    assert change(late, period=month(2)).faults.keys() == change(late, period=month(-3)).faults.keys() == {"/period"}
    change(late, period=month(1)).expect(409, "mes-cerrado")
    change(filed, deductible=False).expect(409, "mes-cerrado")
    account.post("/v1/purchase-classes", {"classes": [1, 2, 4, 2]}).expect(200)
    assert [account.get(f"/v1/received/{row['id']}").json["classes"] for row in (filed, late)] == [
        [1, 1, 2, 5], [1, 2, 4, 2]]


@pytest.fixture(params=["site", "cluster"])
def either_store(request):
    return request.getfixturevalue(request.param)


def test_filters_defaults_and_changes_of_many(either_store):
    account = either_store.new_account()
    a, b = (receive(account, sealed(purchase(account, number=number))) for number in (1, 2))
    c = receive(account, purchase(account, "05", "100% Ñandú\0", "000000026", fecEmi=f"{month(1)}-28"))

    def found(**filters):
        return [row["id"] for row in account.rows("/v1/received", **filters)]

    for name, value in [("period", month(1)), ("to", f"{month(1)}-28"), ("type", "5"), ("supplier", "00000002-6"),
                        ("q", "nandu 100%"), ("q", "00000002-6"), ("sealed", "false"), ("deductible", "false"),
                        ("has_warnings", "true"), ("generation_code", c["generation_code"].lower()), ("limit", "1")]:
        assert found(**{name: value}) == [c["id"]], name
    assert found(q=f"${a['total']} compañía", starting_after=b["id"]) == [a["id"]] and found(q="_") == []
    for total in (a["total"].replace(".", ","), f"US$ {a['total']}"):
        assert found(q=f"{total} compañía") == [b["id"], a["id"]], total
    assert account.get("/v1/received", period="2026-13", periodo=1).faults.keys() == {"/period", "/periodo"}

    account.post("/v1/purchase-classes", {"classes": [1, 2, 4, 2]}).expect(200)
    defaults = account.post("/v1/purchase-classes", {"supplier": SUPPLIER_NIT, "classes": [1, 1, 1, 6]}).expect(200)
    assert [row["supplier_name"] for row in defaults["data"]] == [None, "Compañía Proveedora"]
    refused = account.post("/v1/received", {"ids": [a["id"], "rec_0", c["id"]], "deductible": True, "classes": [9] * 4})
    assert refused.faults.keys() == {"/ids/1", "/ids/2"}
    changed = account.post("/v1/received", {"ids": [b["id"]], "deductible": False, "classes": [9] * 4}).expect(200)
    assert [row["deductible"] for row in changed["data"]] == [False]
    assert [row["classes"] for row in account.rows("/v1/received")] == [[1, 2, 4, 2], [9] * 4, [1, 1, 1, 6]]
    assert account.post(f"/v1/received/{b['id']}", {"classes": None}).expect(200)["classes"] == [1, 1, 1, 6]


def test_an_import_that_is_killed_answers_as_if_it_had_not_been(either_store):
    account = either_store.new_account()
    documents = [purchase(account) for _ in range(120)]
    archive = zip_of({**{f"{at}.json": sealed(dte) for at, dte in enumerate(documents)}, "again": sealed(documents[0])})
    attempt = in_background(lambda: account.post("/v1/imports", archive, "zip"))
    eventually(lambda: account.rows("/v1/received"))
    either_store.gateway.crash_and_restart()
    attempt.exception()
    account.issue(sale())

    rows: list[Any] = eventually(lambda: account.post("/v1/imports", archive, "zip").json.get("data"))
    assert [row["result"] for row in rows] == ["received"] * 120 + ["duplicate"]
    newest = account.rows("/v1/received", limit=100)
    listed = newest + account.rows("/v1/received", starting_after=newest[-1]["id"])
    assert [row["id"] for row in reversed(listed)] == [row["id"] for row in rows[:120]]


def test_the_command_imports_folders_while_the_gateway_serves(shared_site, account, tmp_path):
    unsealed = purchase(account)
    (tmp_path / "enero").mkdir()
    for name, content in {"a.json": unsealed, "a.pdf": b"%PDF", "enero/\x1b.json": b"hola",
                          "z.zip": zip_of({"b.json": sealed(purchase(account)), "r.json": reply_to(unsealed)})}.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    flags = {"account": account.id, "environment": "test"}
    *lines, counts = shared_site.run("import", tmp_path, **flags).stdout.splitlines()
    assert json.loads(counts) == {"received": 2, "imported": 0, "duplicate": 1, "refused": 1}
    assert lines == [f"refused {tmp_path}/enero/?.json: No es un archivo JSON."]
    assert len(account.rows("/v1/received", sealed="true")) == 2
    missing = shared_site.run("import", tmp_path / "febrero", check=False, **flags)
    assert missing.returncode == 1 and "febrero does not exist" in missing.stderr
