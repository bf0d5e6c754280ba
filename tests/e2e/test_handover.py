"""The customer's link, and the accountant's month. Layouts are tested in tests/reports."""
import csv
import io
import zipfile

import pytest

from support import RESCINDED, TAXPAYER, Client, credit_note, sale, tax_credit


def follow(url):
    return Client(url).request("GET", "/" + url.split("/", 3)[3])


def test_a_link_gives_that_documents_files_and_nothing_else(account):
    document = account.issue(sale())
    link = document["download_url"]
    page = follow(link)
    assert page.status == 200 and document["generation_code"].encode() in page.body
    assert follow(f"{link}/json").body == account.get(f"/v1/documents/{document['id']}/json").body
    assert follow(f"{link}/pdf?format=ticket").body.startswith(b"%PDF-")

    other = account.issue(sale())
    for wrong in link[:-1], link.replace(document["id"], other["id"]), f"{link}/timeline", link.rsplit("/", 1)[0]:
        follow(wrong).expect(404, "no-encontrado")
    Client(account.url, link.rsplit("/", 1)[1]).get("/v1/documents").expect(401)

    follow(f"{link}/invalidation/json").expect(409, "estado-invalido")
    invalidated = account.act(document, "invalidate", RESCINDED).expect(200)
    assert follow(f"{link}/invalidation/json").json["selloRecibido"] == invalidated["invalidation"]["seal"]
    assert follow(f"{link}/invalidation/pdf").body.startswith(b"%PDF-")


class TestTheMonth:
    JUNE = "2026-06-30T23:59:59-06:00"

    @pytest.fixture
    def documents(self, account, mh):
        formula = sale(price="50.00", type="03", issued_at=self.JUNE, customer={**TAXPAYER, "name": '=1+1; "Roble"'})
        made = {"credit": account.issue(formula), "factura": account.issue(sale(issued_at=self.JUNE)),
                "invalidated": account.issue(sale(price="100", issued_at=self.JUNE))}
        made["note"] = account.issue({**credit_note(made["credit"]), "issued_at": self.JUNE})
        account.act(made["invalidated"], "invalidate", RESCINDED).expect(200)
        account.issue(tax_credit(issued_at="2026-07-01T00:00:00-06:00"))
        account.live.issue(tax_credit(issued_at=self.JUNE))
        mh.fault("reject")
        account.issue(sale(issued_at=self.JUNE), 422)
        return made

    def report(self, account, name):
        response = account.get(f"/v1/reports/{name}", month="2026-06")
        assert (response.status, response.headers["Sudte-Unsealed-Documents"]) == (200, "1")
        return response.body

    def test_each_annex_has_its_own_documents(self, account, documents):
        taxpayers, consumers, invalidated = (
            [line.split(";") for line in self.report(account, f"f07/{annex}").decode().splitlines()]
            for annex in ("taxpayers", "consumers", "invalidated"))
        assert [(row[0], row[2], len(row)) for row in taxpayers] == [("30/06/2026", "03", 20), ("30/06/2026", "05", 20)]
        assert len(consumers) == 1 and "11.30" in consumers[0]
        assert len(invalidated) == 1 and documents["invalidated"]["generation_code"] in invalidated[0]

    def test_the_sales_book_the_archive_and_the_summary_agree(self, account, documents):
        header, *rows, totals = csv.reader(io.StringIO(self.report(account, "sales-book").decode("utf-8-sig")))
        assert len(rows) == 4 and {len(row) for row in rows} == {len(header)} and "101.70" in totals
        assert '\'=1+1; "Roble"' in rows[0]

        archive = zipfile.ZipFile(io.BytesIO(self.report(account, "archive")))
        files = {archive.read(name) for name in archive.namelist()}
        assert files >= {account.get(f"/v1/documents/{row['id']}/json").body for row in documents.values()}
        summary = account.get("/v1/reports/summary", month="06/2026").expect(200)
        assert summary["days"] == [{"date": "2026-06-30", "documents": 3, "total": "101.70"}]

    def test_an_empty_or_mistyped_month(self, account):
        assert account.get("/v1/reports/f07/consumers", month="2020-01").body == b""
        assert zipfile.ZipFile(io.BytesIO(account.get("/v1/reports/archive", month="2020-01").body)).namelist() == []
        for month in "", "2026-13", "junio":
            assert "/month" in account.get("/v1/reports/sales-book", month=month).faults
        account.get("/v1/reports/f07/compras", month="2026-06").expect(404, "no-encontrado")
