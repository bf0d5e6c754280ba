"""The accountant's month, in a real browser."""
import io
import zipfile

import pytest

from support import RESCINDED, sale, tax_credit
from support.months import buy, months_ago, on

pytestmark = pytest.mark.xdist_group("console")


def test_a_month_is_reviewed_downloaded_closed_and_reopened(browser, account, shared_site):
    last = months_ago(1)
    credit = account.issue(tax_credit("500.00", issued_at=on(last), vat_withholding=True))
    account.issue(sale(issued_at=on(last)))
    buy(account, shared_site.new_account(), tax_credit(issued_at=on(last)))
    browser.sign_in(account, "/informes")
    browser.see("Podrá cerrar este mes a partir del 1 de")
    browser.click("← Mes anterior")
    browser.see("En este mes: 1 documento", "$131.30", "$118.30")
    browser.click("Ventas con IVA retenido y sin su comprobante")
    browser.see(credit["control_number"])

    browser.click("Escribir otras cifras")
    remainder = "110 · Remanente de crédito del mes anterior"
    browser.fill({remainder: "18,300"})
    browser.click("Guardar")
    browser.see("Hay un dato por corregir")
    browser.fill({remainder: "18.30"})
    browser.click("Guardar")
    browser.see("$100.00")

    browser.click("Descargar el paquete")
    assert f"libro-compras-{last}.pdf" in zipfile.ZipFile(io.BytesIO(browser.downloaded(f"iva-{last}.zip"))).namelist()
    browser.click("Cerrar el mes")
    browser.click("Confirmar el cierre")
    browser.see("Cerrado el")
    assert account.get(f"/v1/months/{last}").expect(200)["filed"]["payable"] == "100.00"

    account.act(credit, "invalidate", RESCINDED).expect(200)
    browser.driver.refresh()
    browser.see("Este mes necesita una declaración modificatoria", credit["control_number"])
    with browser.as_phone():
        assert browser.driver.execute_script("return document.documentElement.scrollWidth") <= 360
    browser.click("Reabrir el mes")
    browser.click("Confirmar la reapertura")
    browser.see("Cerrar el mes", "Remanente de crédito para el mes siguiente")
