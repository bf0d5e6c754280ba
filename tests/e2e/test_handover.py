"""The customer's link, and the accountant's month. Layouts are tested in tests/reports."""
import csv
import io
import random
import re
import socket
import string
import subprocess
import zipfile
from contextlib import ExitStack
from urllib.parse import urljoin, urlsplit

import pytest

from support import EXAMPLE_NAMES, RESCINDED, TAXPAYER, Client, credit_note, eventually, example, sale, tax_credit

BROWSER = "text/html,*/*;q=0.8"


def follow(url, accept="*/*"):
    return Client(url).request("GET", "/" + url.split("/", 3)[3], headers={"Accept": accept})


def test_a_link_gives_that_documents_files_and_nothing_else(account):
    document = account.issue(sale())
    link = document["download_url"]
    page = follow(link)
    assert page.status == 200 and document["generation_code"].encode() in page.body
    assert follow(f"{link}/json").body == account.get(f"/v1/documents/{document['id']}/json").body
    assert follow(f"{link}/pdf?format=ticket").body.startswith(b"%PDF-")

    other = account.issue(sale())
    for wrong in link[:-1], link.replace(document["id"], other["id"]), f"{link}./pdf":
        follow(wrong, "application/json").expect(404, "no-encontrado")
        for page in follow(wrong), follow(wrong, BROWSER):
            assert (page.status, page.headers.get_content_type()) == (404, "text/html")
            assert "Este enlace no es válido" in page.body.decode()
    for wrong in f"{link}/timeline", link.rsplit("/", 1)[0]:
        follow(wrong, "application/json").expect(404, "no-encontrado")
    assert "no está disponible" in follow(f"{link}/invalidation/pdf", BROWSER).body.decode()
    Client(account.url, link.rsplit("/", 1)[1]).get("/v1/documents").expect(401)

    follow(f"{link}/invalidation/json").expect(409, "estado-invalido")
    invalidated = account.act(document, "invalidate", RESCINDED).expect(200)
    assert follow(f"{link}/invalidation/json").json["selloRecibido"] == invalidated["invalidation"]["seal"]
    assert follow(f"{link}/invalidation/pdf").body.startswith(b"%PDF-")


def slip_of(account, document):
    return account.get(f"/v1/documents/{document['id']}/pdf", format="receipt")


def through(command, data):
    return subprocess.run(command, shell=True, input=data, check=True, capture_output=True).stdout.decode()


def link_on(slip):
    return through("pdftoppm -r 203 -gray - | zbarimg -q --raw --nodbus -Sdisable -Sqr.enable pgm:-", slip.body).strip()


def page_at(link):
    page = follow(link)
    assert page.status == 200
    return page.body.decode()


def test_the_slip_of_a_pending_sale_leads_to_its_document_once_sealed(account, mh):
    mh.fault("hold_request")
    document = account.submit(sale())
    slip = slip_of(account, document)
    text = through("pdftotext - -", slip.body)
    assert "NO ES UN DOCUMENTO TRIBUTARIO" in text and "$11.30" in text and "La Ceiba" in text
    link = link_on(slip)
    assert "aún no ha sellado" in page_at(link) and "href" not in page_at(link)
    follow(f"{link}/pdf").expect(409, "estado-invalido")
    assert "/format" in follow(f"{link}/pdf?format=receipt").faults

    mh.wait_until_holding()
    mh.release()
    assert account.wait_until(document, "accepted")["download_url"] == link
    assert "Ver el PDF" in page_at(link) and "aún no" not in page_at(link)
    assert slip_of(account, document).body == slip.body
    account.act(document, "invalidate", RESCINDED).expect(200)
    slip_of(account, document).expect(409, "estado-invalido")


def test_every_type_has_a_slip_while_it_is_pending(site):
    account = site.new_account()
    account.declare_contingency()
    for name in EXAMPLE_NAMES:
        document = account.submit(example(name))
        assert f"${document['total']}" in through("pdftotext - -", slip_of(account, document).body), name


ANA = {"name": "Ana", "document_number": "00000001-8", "document_type": "37"}


@pytest.mark.parametrize("before, after, leads", [
    (None, ANA, True),
    (ANA, {**ANA, "name": "Ana María"}, True),
    (ANA, {**ANA, "document_number": "00000002-6"}, False),
    ({"name": "Ana"}, {"name": "Beatriz"}, False),
    (ANA, None, False),
])
def test_a_replaced_documents_page_leads_only_its_own_customer_on(account, before, after, leads):
    original = account.issue(sale(customer=before))
    link = original["download_url"]
    replacement = account.issue(sale(customer=after, replaces=original["id"]))
    page = page_at(link)
    assert "otro documento en lugar de este" in page and (replacement["id"] in page) == leads
    targets = [urljoin(link, href) for href in re.findall(r'href="([^"]+)"', page)]
    assert (replacement["download_url"] in targets) == leads


def test_the_page_of_an_invalidated_document_leads_to_the_replacement_that_its_invalidation_names(account):
    wrong, right = account.issue(sale()), account.issue(sale())
    account.act(wrong, "invalidate", {"reason": "error", "replacement_id": right["id"]}).expect(200)
    assert "invalidó" in page_at(wrong["download_url"]) and right["id"] in page_at(wrong["download_url"])


def test_the_page_follows_a_rejection_to_its_discarding(site):
    account = site.new_account()
    period = account.declare_contingency()
    document = account.issue(sale(), 202)
    link = document["download_url"]
    assert "Emitido en contingencia" in page_at(link)
    site.mh.fault("reject")
    account.end_contingency(period)
    account.wait_until(document, "rejected")
    slip_of(account, document).expect(409, "estado-invalido")
    assert "debe corregirlo" in page_at(link) and "href" not in page_at(link)
    replacement = account.issue(sale(replaces=document["id"]))
    assert "descartó" in page_at(link) and replacement["id"] in page_at(link) and "Ver el PDF" not in page_at(link)
    slip_of(account, document).expect(409, "estado-invalido")


def long_sale(lines, letters):
    """Its file hardly shrinks in a zip."""
    return sale(items=[{"description": "".join(random.choices(string.ascii_letters, k=letters)), "quantity": 1,
                        "unit_price": 1} for _ in range(lines)])


def ask(stack, url, path, api_key=""):
    """Asks for a file, and reads nothing."""
    address = urlsplit(url)
    connection = stack.enter_context(socket.socket())
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect((address.hostname, address.port))
    connection.sendall(f"GET {path} HTTP/1.1\r\nHost: sudte\r\nAuthorization: Bearer {api_key}\r\n\r\n".encode())
    return connection


def status_on(connection):
    return int(connection.recv(12, socket.MSG_WAITALL)[9:])


def test_a_flood_on_one_link_is_turned_away_and_keeps_nobody_else_out(site):
    account = site.new_account()
    link, other = account.issue(long_sale(2000, 20))["download_url"], account.issue(sale())
    with ExitStack() as stack:
        flood = [ask(stack, link, urlsplit(link).path + "/pdf") for _ in range(100)]
        assert follow(other["download_url"] + "/pdf").status == 200
        assert account.get(f"/v1/documents/{other['id']}/pdf", format="ticket").status == 200
        account.issue(sale())
        assert {status_on(connection) for connection in flood} == {200, 503}
    assert follow(f"{link}/json").status == 200


def test_a_month_of_long_documents_has_few_places_and_comes_whole(site):
    account = site.new_account()
    documents = [account.issue(long_sale(200, 900)) for _ in range(20)]  # More than a socket's buffers take.
    archive = f"/v1/reports/archive?month={documents[0]['issued_at'][:7]}"
    with ExitStack() as stack:
        assert [status_on(ask(stack, account.url, archive, account.api_key)) for _ in range(9)] == [200] * 8 + [503]
        assert account.get(f"/v1/documents/{documents[1]['id']}/pdf", format="ticket").status == 200
    body = eventually(lambda: got.body if (got := account.request("GET", archive)).status == 200 else b"")
    files = zipfile.ZipFile(io.BytesIO(body))
    assert [files.read(name) for name in files.namelist()] == [
        account.get(f"/v1/documents/{document['id']}/json").body for document in documents]


class TestTheMonth:
    JUNE = "2026-06-30T23:59:59-06:00"

    @pytest.fixture
    def documents(self, account, mh):
        formula = sale(price="50.00", type="03", issued_at=self.JUNE, customer={**TAXPAYER, "name": '=1+1; "Roble"'})
        made = {"credit": account.issue(formula), "factura": account.issue(sale(issued_at=self.JUNE)),
                "invalidated": account.issue(tax_credit(issued_at=self.JUNE))}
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
