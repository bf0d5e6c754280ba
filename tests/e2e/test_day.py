"""Closing a till."""
import subprocess
from datetime import date, timedelta
from decimal import Decimal

from support import RESCINDED, TAXPAYER, Client, credit_note, example, sale, tax_credit
from support.dte_files import import_one, invalidation_of, own, sealed
from support.escpos import printed

CARD = {"methods": [{"code": "03"}]}


def day_of(client, **query):
    day = client.get("/v1/reports/day", **query).expect(200)
    parts = [day[name]["total"] for name in ("sales", "refunds", "invalidations")]
    assert sum(map(Decimal, day["payments"].values())) == sum(map(Decimal, parts)) == Decimal(day["total"])
    return day


def test_each_type_and_each_way_of_paying(account):
    split = account.issue(sale(payment={"methods": [{"code": "02", "amount": "10.01"}, {"code": "01"}]}))
    account.act(split, "refund", {"lines": [{"line": 1, "quantity": 1}]}).expect(201)
    assert day_of(account)["payments"] == {"01": "0.64", "02": "5.01"}

    term = {"condition": "credit", "term": {"days": 30}}
    on_credit = account.issue(tax_credit("100.00", vat_withholding=True, payment=term))
    account.issue(credit_note(on_credit))
    account.issue({**credit_note(on_credit, "5.00"), "type": "06"})
    account.issue(sale(payment={**term, "methods": [{"code": "01"}]}))
    account.issue(sale(payment={**term, "methods": [{"code": "05", "amount": 4}, {"code": "13"}]}))
    purchase = account.issue(example("14-sujeto-excluido"))
    account.act(purchase, "refund").expect(201)
    for name in "04-nota-de-remision", "07-retencion", "15-donacion":
        account.issue({**example(name), "issued_at": None})
    account.act(account.issue(sale(payment=CARD)), "invalidate", RESCINDED).expect(200)
    account.live.issue(sale())

    day = day_of(account)
    # 224.00 after the withholding, - 22.60 + 11.30 of the notes, + 11.30 + 7.30.
    assert day["payments"] == {"01": "0.64", "02": "5.01", "05": "4.00", "13": "231.30"}
    assert (day["documents"], day["unsealed"], day["date"]) == (7, 0, split["issued_at"][:10])
    assert (day["refunds"], day["invalidations"]) == ({"documents": 2, "total": "-28.25"},
                                                      {"documents": 1, "total": "-11.30"})
    assert [row["type"] for row in day["others"]] == ["04", "07", "14", "15", "18"]


def test_what_happens_to_a_sale_later_counts_on_that_later_day(account):
    yesterday = str(date.fromisoformat(day_of(account)["date"]) - timedelta(1))
    earlier = {"issued_at": f"{yesterday}T23:59:59-06:00"}
    refunded, reissued = account.issue(sale(payment=CARD, **earlier)), account.issue(sale(**earlier))
    invalidated = account.issue(tax_credit(**earlier))
    closed = day_of(account, date=yesterday)
    assert closed["payments"] == {"01": "124.30", "03": "11.30"}

    account.act(refunded, "refund", {"point_of_sale": "P002"}).expect(201)
    account.act(invalidated, "invalidate", RESCINDED).expect(200)
    account.act(reissued, "reissue", {"type": "03", "customer": TAXPAYER}).expect(201)
    account.wait_until(reissued, "invalidated")
    assert day_of(account, date=yesterday) == closed
    assert day_of(account, establishment="m001", point_of_sale="P001")["payments"] == {"01": "-113.00"}
    assert day_of(account, point_of_sale="P002")["payments"] == {"03": "-11.30"}
    assert day_of(account, establishment="S001")["payments"] == {}
    assert "/date" in account.get("/v1/reports/day", date="ayer").faults


def test_an_imported_sale_counts_on_its_own_date_until_its_invalidation_arrives(account):
    dte = own(account, "01")
    day = account.refresh(import_one(account, sealed(dte), "imported"))["issued_at"][:10]
    assert day_of(account, date=day)["payments"] == {"02": "32.34"}
    import_one(account, sealed(invalidation_of(dte)), "imported")
    assert day_of(account, date=day)["payments"] == {}


def test_a_confined_key_closes_only_its_own_place(account):
    def confined(**place):
        return Client(account.url, account.post("/v1/keys", {"role": "till", **place}).expect(201)["api_key"])

    for each in sale(price="1"), sale(price="2", point_of_sale="P002"), sale(price="4", establishment="S001"):
        account.issue(each)
    branch, till = confined(establishment="M001"), confined(establishment="M001", point_of_sale="P002")
    assert [day_of(client)["total"] for client in (account, branch, till)] == ["14.00", "6.00", "4.00"]
    assert day_of(branch, point_of_sale="P001")["total"] == "2.00"
    assert "Total del día $4.00" in printed(till.get("/v1/reports/day/escpos").body, 576).text
    branch.get("/v1/reports/day/pdf", establishment="S001").expect(403, "sin-permiso")
    till.get("/v1/reports/day", point_of_sale="P001").expect(403, "sin-permiso")


def test_a_sale_counts_once_whatever_mh_makes_of_its_documents(account, mh):
    def counted():
        day = day_of(account)
        return day["total"], day["pending"]["documents"], day["rejected"]["documents"]

    original = account.issue(sale())
    mh.fault("reject")
    account.act(original, "reissue", {"notes": "Primero"}).expect(422)
    assert counted() == ("11.30", 0, 1)
    mh.fault("hold_request")
    replacement = account.act(original, "reissue", {"payment": CARD}, wait=False).expect(202)
    assert counted() == ("11.30", 1, 0) and day_of(account)["payments"] == {"03": "11.30"}
    mh.wait_until_holding()
    mh.release()
    account.wait_until(original, "invalidated")
    assert counted() == ("11.30", 0, 0)

    mh.fault("reject", service="invalidate")
    account.act(replacement, "invalidate", RESCINDED).expect(422)
    assert counted() == ("11.30", 0, 0)
    account.issue(sale(price="6.00", replaces=replacement["id"]))
    assert counted() == ("12.00", 0, 0)


def test_the_slip_has_the_day_and_names_what_has_no_seal(account):
    account.issue(sale(payment=CARD))
    period = account.declare_contingency()
    deferred = account.issue(sale(price="1.00"), 202)
    pdf = account.get("/v1/reports/day/pdf", width=58, establishment="M001")
    assert pdf.headers.get_filename() == f"cierre-{deferred['issued_at'][:10]}-M001-58mm.pdf"
    in_pdf = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf.body, capture_output=True).stdout.decode()
    for text in " ".join(in_pdf.split()), printed(account.get("/v1/reports/day/escpos").body, 576).text:
        for line in "Total del día $13.30", "Efectivo $2.00", "Tarjeta Crédito $11.30", deferred["control_number"]:
            assert line in text
    account.end_contingency(period)
    account.wait_until(deferred, "accepted")
