"""Handing a document over, and closing a till, in a real browser. No link to WhatsApp is followed."""
from contextlib import nullcontext
from urllib.parse import parse_qs, urlsplit

import pytest

from support import sale
from support.browser import page_of
from support.escpos import printed

pytestmark = pytest.mark.xdist_group("console")


@pytest.mark.parametrize("on_phone", [False, True])
def test_a_till_is_counted_and_its_slip_printed(browser, account, mh, on_phone):
    today = account.issue(sale(payment={"methods": [{"code": "02", "amount": 10}, {"code": "01"}]}))["issued_at"][:10]
    account.issue(sale(price="600.00", point_of_sale="P002"))
    mh.fault("reject")
    rejected = account.issue(sale(price="1.00"), 422)
    with browser.as_phone() if on_phone else nullcontext():
        browser.sign_in(account, "/cierre")
        browser.see("$1,211.30", "Tarjeta Débito", "1 documento sin sello", "Rechazados: 1, por $2.00")
        browser.fill({"Fondo inicial": "20", "Efectivo contado": "$1,221.30"})
        browser.see("La caja cuadra")
        browser.fill({"Efectivo contado": "21,05", "Caja": "M001, caja P001"})
        browser.see("Debe haber $21.30 en efectivo. Faltan $0.25.")
        assert browser.fits_screen()

        browser.fill({"Ancho del rollo": "58 mm"})
        browser.click("ESC/POS")
        assert "Total del día $11.30" in printed(browser.downloaded(f"cierre-{today}-M001-P001-58mm.bin"), 384).text
        browser.fill({"Ancho del rollo": "80 mm"})
        browser.click("PDF del cierre")
        assert browser.downloaded(f"cierre-{today}-M001-P001-80mm.pdf").startswith(b"%PDF")
        browser.click("Ver cuáles")
        browser.see("Consumidor final")
        assert [link.get_attribute("hash") for link in browser.all(".documents a")] == ["#" + page_of(rejected)]


def test_a_document_is_handed_over_on_paper_and_by_whatsapp(browser, account, mh):
    def whatsapp():
        link = urlsplit(browser.all("a[href*='wa.me']")[0].get_attribute("href"))
        return link.path, parse_qs(link.query)["text"][0].split()[-1]

    mh.fault("hold_request")
    document = account.submit(sale(customer={"name": "Cliente de Ejemplo", "phone": "7000-0000"}))
    code, link = document["generation_code"], document["download_url"]
    browser.sign_in(account, page_of(document))
    browser.fill({"Ancho del rollo": "58 mm"})
    browser.click("ESC/POS provisional")
    assert printed(browser.downloaded(f"provisional-{code}-58mm.bin"), 384).codes == [link]
    mh.wait_until_holding()
    mh.release()
    account.wait_until(document, "accepted")
    browser.driver.refresh()
    browser.click("PDF tiquete")
    assert browser.downloaded(f"{code}-tiquete-58mm.pdf").startswith(b"%PDF")
    browser.fill({"Ancho del rollo": "80 mm"})

    assert whatsapp() == ("/50370000000", link)
    for typed, path in ("+1 (202) 555-0100", "/12025550100"), ("503 7000 0001", "/50370000001"), ("7000-00", "/"):
        browser.fill({"Teléfono para WhatsApp": typed})
        assert whatsapp() == (path, link)

    browser.click("Anular y renovar el enlace")
    browser.click("Confirmar la anulación")
    browser.see("El enlace anterior ya no abre")
    assert whatsapp()[1] == account.refresh(document)["download_url"] != link
    browser.driver.get(link)
    browser.see("Este enlace no es válido")
    browser.driver.back()
    browser.see("Archivos")
