"""Tickets for both rolls, as PDF and as ESC/POS. Their layout is tested in tests/reports."""
import base64
import re
import struct
import subprocess
import zlib

import pytest

from support import RESCINDED, example, sale
from support.dte_files import import_one, own, sealed
from support.escpos import printed

DOTS = {80: 576, 58: 384}


def through(command, data):
    return subprocess.run(command, shell=True, input=data, check=True, capture_output=True).stdout.decode()


def file_of(account, document, name, **query):
    response = account.get(f"/v1/documents/{document['id']}/{name}", **query)
    assert response.status == 200, response.body
    return response


@pytest.mark.parametrize("width, longest_mm", [(80, 130), (58, 165)])
def test_a_ticket_is_short_and_both_its_codes_scan_in_a_printers_dots(account, width, longest_mm):
    document = account.issue(sale())
    links = [document["verification_url"], document["download_url"]]
    pdf = file_of(account, document, "pdf", format="ticket", width=width).body
    [points] = re.findall(r"Page size: +(\S+) x (\S+)", through("pdfinfo -", pdf))
    size = [float(side) * 25.4 / 72 for side in points]
    assert round(size[0]) == width and size[1] < longest_mm
    scanned = through("pdftoppm -r 203 -mono - | zbarimg -q --raw --nodbus -Sdisable -Sqr.enable pbm:-", pdf)
    assert set(scanned.split()) == set(links)
    assert printed(file_of(account, document, "escpos", width=width).body, DOTS[width]).codes == links


@pytest.mark.parametrize("name", ["03-credito-fiscal", "07-retencion", "09-contable-de-liquidacion"])
def test_the_pdf_and_the_printer_say_the_same(account, name):
    document = account.issue(example(name))
    in_pdf = through("pdftotext -raw - -", file_of(account, document, "pdf", format="ticket").body)
    for width in DOTS:
        in_escpos = printed(file_of(account, document, "escpos", width=width).body, DOTS[width]).text
        assert sorted(re.findall(r"\w", in_escpos)) == sorted(re.findall(r"\w", in_pdf))


def test_an_exempt_line_among_taxed_ones_does_not_seem_free(account):
    rent = {"description": "Vivienda", "quantity": 1, "unit_price": "275.00", "tax_status": "exempt"}
    document = account.issue(sale(items=sale()["items"] + [rent]))
    [line] = [each for each in printed(file_of(account, document, "escpos").body, 576).lines if "Vivienda" in each]
    assert line.endswith("Ventas exentas: 275.00")


def test_no_text_becomes_a_command(account):
    drawer, cut = "\x1bp\x00\x19\x19", "\x1dV\x00"
    file = own(account, "01")
    file["cuerpoDocumento"][0]["descripcion"] = f"a{drawer}b{cut}c\x10\x14\x01\x7f\x85←►d " + "W" * 99
    file["emisor"]["nombre"] = "uno\tdos\ntres 茶 Cafe\u0301 “Ñu” – €5 Łódź"
    imported = import_one(account, sealed(file), "imported")
    text = printed(file_of(account, imported, "escpos", columns=56).body, 512).text
    assert "1. a p b V" in text and text.count("W") == 99, text
    assert 'uno dos tres ? Café "Ñu" - EUR5 Lódz' in text


def test_no_dots_of_a_logo_become_a_command(account):
    row = b"\0" + bytes([0xFF ^ 0x10, 0x0F])  # Its first eight dots would be the byte DLE.
    chunks = b"IHDR" + struct.pack(">IIBBBBB", 16, 120, 1, 0, 0, 0, 0), b"IDAT" + zlib.compress(row * 120), b"IEND"
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    account.post("/v1/account", {"logo_base64": base64.b64encode(png).decode()}).expect(200)
    assert printed(file_of(account, account.issue(sale()), "escpos").body, DOTS[80]).pictures == [b"\x18\xf0" * 120]


def test_a_pending_document_has_only_its_slip_and_every_file_its_own_name(account, mh):
    mh.fault("hold_request")
    document = account.submit(sale())
    path = f"/v1/documents/{document['id']}"
    account.get(f"{path}/escpos").expect(409, "estado-invalido")
    slip = printed(file_of(account, document, "escpos", format="receipt", width=58).body, DOTS[58])
    assert "NO ES UN DOCUMENTO TRIBUTARIO" in slip.text and slip.codes == [document["download_url"]]
    mh.wait_until_holding()
    mh.release()
    account.wait_until(document, "accepted")

    files = [file_of(account, document, name, format=kind, width=width)
             for name in ("pdf", "escpos") for kind in ("ticket", "receipt") for width in DOTS]
    account.act(document, "invalidate", RESCINDED).expect(200)
    files += [file_of(account, document, name) for name in ("pdf", "json", "invalidation/pdf", "invalidation/json")]
    files += [file_of(account, document, "invalidation/pdf", width=width) for width in DOTS]
    assert len({file.headers.get_filename() for file in files}) == len(files)
    assert "DOCUMENTO INVALIDADO" in printed(file_of(account, document, "escpos").body, DOTS[80]).text
    assert "/width" in account.get(f"{path}/escpos", width=60).faults
    assert "/format" in account.get(f"{path}/pdf", format="letter", width=58).faults
