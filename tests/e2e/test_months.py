"""The month's reports from stored documents, and closing a month. tests/books has the arithmetic."""
import io
import sqlite3
import zipfile
from contextlib import closing

import pytest

from support import RESCINDED, TAXPAYER, at_once, example, sale, tax_credit
from support.months import annex, buy, doubts, months_ago, on, vat

NOW, LAST, EARLIER = months_ago(0), months_ago(1), months_ago(2)


def withholding(items, **members):
    return {"type": "07", "customer": TAXPAYER, "items": items, **members}


def package(client, month):
    response = client.get("/v1/reports/package", month=month)
    assert response.status == 200, response.body
    return response.body


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_a_closed_month_stays_as_it_was_filed(request, store):
    site = request.getfixturevalue(store)
    account, supplier = site.new_account(), site.new_account()
    second = account.issue(sale(issued_at=on(LAST, hour=15)))
    first = account.issue(sale(issued_at=on(LAST, hour=9)))
    credit = account.issue(tax_credit(issued_at=on(LAST)))
    buy(account, supplier, tax_credit("150.00", issued_at=on(LAST), vat_perception=True))
    account.post(f"/v1/months/{LAST}", {"boxes": {"110": "4.00"}}).expect(200)
    assert [row[7:9] for row in annex(account, 2, LAST)] == [
        [each["generation_code"].replace("-", "") for each in (first, second)]]
    before = package(account, LAST)

    closed = account.post(f"/v1/months/{LAST}/close", key="close").expect(200)
    assert (closed["status"], closed["filed"]["boxes"]["155"], closed["filed"]["boxes"]["167"]) == (
        "closed", "27.40", "3.00")
    assert account.post(f"/v1/months/{LAST}/close", key="close").replayed
    assert account.post(f"/v1/months/{LAST}/close").expect(200) == closed
    assert vat(account, LAST)["amended"] is None
    for path, body in [("/v1/documents", sale(issued_at=on(LAST))), ("/v1/documents/preview", sale(issued_at=on(LAST))),
                       (f"/v1/documents/{first['id']}/refund", {"issued_at": on(LAST, 11)}),
                       (f"/v1/documents/{first['id']}/reissue", {"issued_at": on(LAST, 11)}),
                       (f"/v1/months/{LAST}", {"boxes": {"110": 1}})]:
        account.post(path, body).expect(409, "mes-cerrado")
    account.live.issue(sale(issued_at=on(LAST)))

    # The factura's invalidation and the late purchase go to this month. The rest changes the closed one.
    for document in first, credit:
        account.act(document, "invalidate", RESCINDED).expect(200)
    late = buy(account, supplier, tax_credit(issued_at=on(LAST)))
    receipt = buy(account, supplier, withholding([{"description": "Retención", "amount": 200}], issued_at=on(LAST)))
    assert package(account, LAST) == before
    filed, present = vat(account, LAST), vat(account, NOW)
    assert (filed["debit"], filed["amended"]["debit"]) == ("15.60", "2.60")
    assert sorted(doubts(filed)["cambios-tras-el-cierre"]) == sorted([credit["id"], receipt])
    assert doubts(present)["modifica-mes-cerrado"] == [credit["id"], receipt]
    assert doubts(present)["invalidacion-de-otro-mes"] == [first["id"]]
    assert [present["boxes"][box] for box in ("110", "164", "130", "140")] == ["27.40", "3.00", "13.00", "-1.30"]
    assert account.get(f"/v1/received/{late}").expect(200)["period"] == NOW
    site.run("verify")

    assert account.post(f"/v1/months/{LAST}/reopen").expect(200)["filed"] is None
    assert (vat(account, LAST)["debit"], annex(account, 1, LAST)) == ("2.60", [])
    assert "mes-anterior-abierto" in doubts(vat(account, NOW))
    account.issue(sale(issued_at=on(LAST)))


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_a_sale_that_races_with_closing_is_filed_or_refused(request, store):
    account = request.getfixturevalue(store).new_account()
    closers = (4, 5)
    responses = at_once(12, lambda at: account.post(f"/v1/months/{LAST}/close") if at in closers
                        else account.post("/v1/documents", sale(price="0.50", issued_at=on(LAST))))
    assert [responses[at].expect(200)["status"] for at in closers] == ["closed", "closed"]
    sales = [response for at, response in enumerate(responses) if at not in closers]
    assert all(response.status == 201 or response.expect(409, "mes-cerrado") for response in sales)
    report = vat(account, LAST)
    assert report["summary"]["sales"] == f"{sum(response.status == 201 for response in sales)}.00"
    assert report["amended"] is None


def test_closing_is_finished_after_a_crash_and_survives_a_move(site, cluster):
    account = site.new_account()
    account.issue(tax_credit(issued_at=on(LAST)))
    account.post(f"/v1/months/{LAST}/close", key="close").expect(200)
    filed = package(account, LAST)

    def change_store(*statements):
        site.gateway.kill()
        with closing(sqlite3.connect(site.data / "sudte.db")) as db, db:
            for statement in statements:
                db.execute(statement)

    # As a crash leaves it before the last commit: the rows are stored, and nothing names them.
    change_store("UPDATE months SET filing = NULL, parts = NULL, digest = NULL, statement = NULL",
                 "UPDATE idempotency_keys SET status = NULL, body = NULL, held_until = 0 WHERE name = 'close'")
    site.gateway.start()
    assert account.get(f"/v1/months/{LAST}").expect(200)["status"] == "closing"
    account.post("/v1/documents", sale(issued_at=on(LAST))).expect(409, "mes-cerrado")
    assert account.post(f"/v1/months/{LAST}/close", key="close").expect(200)["status"] == "closed"

    change_store("UPDATE months SET digest = digest || 'x'")
    assert f"month {LAST}: its rows" in site.run("verify", check=False).stdout
    change_store("UPDATE months SET digest = rtrim(digest, 'x')")

    site.run("migrate", database=cluster.database)
    site.run("verify", database=cluster.database)
    moved = account.through(site.serve(database=cluster.database))
    assert moved.get(f"/v1/months/{LAST}").expect(200)["status"] == "closed" and package(moved, LAST) == filed


def test_a_slip_closes_nothing(account, mh):
    for month in NOW, months_ago(-1):
        assert "aún no termina" in account.post(f"/v1/months/{month}/close").expect(409, "estado-invalido")["detail"]
    account.post("/v1/months/diciembre/close").expect(404, "no-encontrado")
    assert "/boxes" in account.post(f"/v1/months/{LAST}/close", {"boxes": {"110": 1}}).faults
    assert "/boxes/110" in account.post(f"/v1/months/{LAST}", {"boxes": {"110": "4,00"}}).faults
    assert account.post(f"/v1/months/{LAST}/reopen").expect(200)["status"] == "open"

    mh.fault("reject")
    rejected = account.issue(sale(issued_at=on(EARLIER)), 422)
    account.post(f"/v1/months/{EARLIER}/close").expect(200)
    account.act(rejected, "retry", sale()).expect(409, "mes-cerrado")
    assert doubts(vat(account, EARLIER)) == {"rechazado": [rejected["id"]]}
    account.act(rejected, "discard").expect(200)


def test_documents_that_name_each_other_are_read_together(account, shared_site):
    principal = {"name": "Mandante", "nit": "06140202901023"}
    settled = account.issue(sale(issued_at=on(LAST), third_party_sale=principal))
    unsettled = account.issue(sale(issued_at=on(LAST, 11), third_party_sale=principal))
    settlement = account.issue({"type": "08", "customer": TAXPAYER, "items": [{"document_id": settled["id"]}]})
    assert [row[9] for row in annex(account, 4, LAST)] == [settlement["seal"], ""]
    assert doubts(vat(account, LAST)) == {"tercero-sin-liquidar": [unsettled["id"]]}

    haulage, repair = (account.issue({**example("14-sujeto-excluido"), "external_id": name}) for name in "ab")
    account.issue(withholding([{"document_id": haulage["id"], "description": "Flete", "withholding_code": "C4"}]))
    account.act(repair, "refund", {"lines": [{"line": 1, "quantity": "0.2"}]}).expect(201)
    account.post(f"/v1/months/{NOW}", {"classes": {repair["id"]: [1, 2, 4, 2]}}).expect(200)
    assert [row[6:12] for row in annex(account, 5, NOW)] == [
        ["250.00", "32.50", "1", "1", "2", "5"], ["200.00", "0.00", "1", "2", "4", "2"]]
    assert account.post(f"/v1/months/{NOW}", {"classes": {settled["id"]: [1, 2, 4, 2]}}).faults

    proven, unproven = (account.issue(tax_credit(vat_withholding=True)) for _ in range(2))
    buy(account, shared_site.new_account(), withholding([{
        "type": "03", "generation_code": proven["generation_code"], "date": proven["issued_at"][:10],
        "description": "Retención", "amount": 100}]))
    report = vat(account, NOW)
    assert (report["boxes"]["162"], doubts(report)["falta-comprobante-de-retencion"]) == ("1.00", [unproven["id"]])


def test_a_sale_in_contingency_and_a_replaced_one_count_and_are_named(account):
    original = account.issue(tax_credit(external_id="a"))
    replacement = account.issue(tax_credit(external_id="a", replaces=original["id"]))
    period = account.declare_contingency()
    unsealed = account.issue(tax_credit(), 202)
    report = vat(account, NOW)
    assert (report["debit"], report["provisional"]) == ("39.00", True)
    assert doubts(report) == {"sin-sello": [unsealed["id"]], "venta-duplicada": [original["id"], replacement["id"]]}
    assert [row[4] for row in annex(account, 1, NOW)] == [original["seal"], replacement["seal"], ""]

    account.end_contingency(period)
    account.wait_until(unsealed, "accepted")
    account.act(original, "invalidate", {"reason": "error", "replacement_id": replacement["id"]}).expect(200)
    report = vat(account, NOW)
    assert (report["debit"], report["provisional"], report["warnings"]) == ("26.00", False, [])


def test_the_package_has_the_files_that_each_route_gives(account):
    account.issue(tax_credit())
    files = zipfile.ZipFile(io.BytesIO(package(account, NOW)))
    assert len(files.namelist()) == 24 and files.testzip() is None
    for route, query in [("f07/1", {}), ("f07/invalidated", {}), ("books/taxpayers", {}),
                         ("books/consumers", {"format": "csv"}), ("books/purchases", {"format": "XLSX"})]:
        response = account.get(f"/v1/reports/{route}", month=NOW, **query)
        assert files.read(response.headers.get_filename()) == response.body
    assert "/format" in account.get("/v1/reports/books/purchases", month=NOW, format="doc").faults
    for route in "books/ventas", "f07/0", "f07/13":
        account.get(f"/v1/reports/{route}", month=NOW).expect(404, "no-encontrado")
