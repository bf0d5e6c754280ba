"""Selling in the console with no JSON: each type's form, the barcode reader, and saved customers and products."""
import re

import pytest
from selenium.webdriver import Keys

from support import TAXPAYER, Client, eventually, sale, tax_credit
from support.counter import ADDRESS, COFFEE, CUSTOMER, NIT, press, printed, reload, totals
from support.dte_files import code_of, import_one, purchase, sealed

pytestmark = pytest.mark.xdist_group("console")

BREAD, MILK, UNKNOWN = "7400000000011", "7400000000028", "7400000000035"
PARTY = {"Nombre o razón social": "El Roble", "N.º de documento": NIT}
ACTIVITY = {"Actividad económica": "47111"}
API_WORDS = re.compile(r"[a-z]_[a-z]|/[a-z]+/|CAT-|`|\btrue\b|JSON")
FORMS = {
    "04": ({**PARTY, **ACTIVITY, **COFFEE, "Los bienes se remiten a título de": "Traslado"}, "12.77"),
    "11": ({"Nombre o razón social": "Importadora", "N.º de documento": "GT-123456", "País": "Guatemala",
            "Tipo de persona": "Persona Jurídica", "Actividad económica": "Comercio", "Dirección": "Zona 10", **COFFEE,
            "Incoterm": "FOB-Libre a bordo", "Recinto fiscal": "Marítima de Acajutla", "Flete": "10",
            "Régimen": "Exportación Definitiva, Régimen Común"}, "21.30"),
    "14": ({**PARTY, "N.º de documento": "00000002-6", **ADDRESS, **COFFEE}, "11.30"),
    "15": ({**PARTY, **ACTIVITY, **ADDRESS, "Descripción": "Beca", "Se dona": "Dinero", "Valor": "500",
            "N.º de la resolución": "0001-2026", "Qué resuelve": "Utilidad pública"}, "500.00"),
}


@pytest.fixture
def shop(account):
    for code, description, price in (BREAD, "Pan francés", "0.25"), (MILK, "Leche", "1.50"):
        product = {"code": code, "description": description, "unit_price": price, "price_includes_vat": True}
        account.post("/v1/products", product).expect(201)
    return account


def issue(browser):
    [button] = browser.all("form > footer > .actions .primary")
    browser.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
    button.click()


def lines_of(account):
    figures = account.get(f"/v1/documents/{account.rows('/v1/documents')[0]['id']}/figures").json
    return [(line["description"], line["quantity"]) for line in figures["lines"]]


def test_each_type_has_a_form_that_fits_a_phone_and_speaks_a_cashiers_words(browser, account):
    browser.sign_in(account)
    with browser.as_phone():
        for code in "01", "03", "05", "06", "07", "18", *FORMS:
            browser.go(f"/emitir?tipo={code}")
            issue(browser)
            browser.see("por corregir")
            assert browser.fits_screen() and not API_WORDS.search(browser.text), browser.text
            if code in FORMS:
                browser.fill(FORMS[code][0])
                issue(browser)
                browser.see("Sellado")
    assert totals(account) == [total for _, total in FORMS.values()]
    assert "sudte.sale/" not in browser.driver.execute_script("return Object.keys(localStorage).join()")


def test_a_note_finds_its_original_and_takes_its_terms(browser, account):
    account.issue(tax_credit("113.00", prices_include_vat=True, vat_withholding=True))
    account.issue(sale(customer={"name": "Ana"}))
    browser.sign_in(account)
    for code, words, original in [("05", "roble", "Crédito fiscal n.º 1"), ("06", "$224.00", "Crédito fiscal n.º 1"),
                                  ("18", "ana", "Factura n.º 2")]:
        browser.go(f"/emitir?tipo={code}")
        browser.fill({"Documento original": words})
        browser.click(f"{original} ·")
        browser.see("se toman de ese documento")
        browser.fill({"Descripción": "Ajuste", "Precio": "11.30"})
        reload(browser)
        issue(browser)
        browser.see("Sellado")
    assert totals(account)[2:] == ["11.20", "11.20", "11.30"]


def test_a_withholding_is_made_from_a_received_document(browser, account):
    bought = purchase(account)
    received = account.get(f"/v1/received/{import_one(account, sealed(bought), 'received')['id']}").json
    browser.sign_in(account, "/emitir?tipo=07")
    browser.fill({"Buscar en los documentos recibidos": "compania"})
    browser.click("Compañía Proveedora")
    assert [browser.value_of(label) for label in ("Código de generación o número", "Monto sin IVA")] == [
        code_of(bought), received["taxed"]]
    assert browser.value_of("Nombre o razón social") == "Compañía Proveedora"
    browser.fill({**PARTY, "NRC": "765432-1", **ACTIVITY, **ADDRESS, "Documento del proveedor": "Ninguno",
                  "Monto sin IVA": "1,250.00"})
    issue(browser)
    browser.see("Sellado")
    assert totals(account) == ["12.50"]


def test_a_whole_sale_by_barcode_reader_and_keyboard(browser, shop, mh):
    browser.sign_in(shop, "/emitir")
    # The first code's lookup is the slowest.
    browser.driver.execute_script(
        "const real = fetch; window.fetch = async (url, options) => {"
        "if (url.endsWith(arguments[0])) await new Promise((go) => setTimeout(go, 300)); return real(url, options) }",
        MILK)
    press(browser, MILK, Keys.ENTER, Keys.ENTER, f"3*{BREAD}", Keys.ENTER, BREAD, Keys.ENTER)
    browser.see("Total\n$2.50")
    press(browser, Keys.F4, MILK, Keys.ENTER)  # Scanned into the cash.
    browser.driver.execute_script("document.querySelector('form > footer .primary').focus()")
    press(browser, MILK, Keys.ENTER, Keys.F4, "5", Keys.ENTER)  # And onto the button.
    browser.see("Total\n$5.50", "faltan $0.50")
    press(browser, "0", Keys.ENTER)
    browser.see("Cambio\n$44.50")
    assert totals(shop) == []

    mh.fault("hold_reply")
    press(browser, Keys.F9)
    mh.wait_until_holding()
    press(browser, Keys.F2, BREAD, Keys.ENTER)  # The next customer's.
    browser.see("en espera de la siguiente venta: 1")
    mh.release()
    browser.see("Factura n.º 1", "Sellado", "Cambio\n$44.50", "Total\n$0.25")
    assert lines_of(shop) == [("Leche", "1"), ("Pan francés", "4"), ("Leche", "2")]
    browser.fill({"Ancho del rollo": "58 mm"})
    reload(browser)
    press(browser, Keys.F8)
    assert printed(browser).endswith("format=ticket&width=58")
    assert browser.all("a[href^='https://wa.me/']")

    press(browser, Keys.F2, UNKNOWN, Keys.ENTER, Keys.F9)
    browser.see(f"Ningún producto guardado tiene el código {UNKNOWN}", "Precio (línea 2): Falta")
    assert totals(shop) == ["5.50"] and not browser.all(".last-sale")

    browser.click("Quitar la línea")
    press(browser, Keys.F2, MILK, Keys.F9)  # With no Enter.
    browser.see("Aún no se emitió", "Total\n$1.75")
    assert totals(shop) == ["5.50"]


def test_customers_and_products_are_saved_from_a_sale_and_found_as_one_types(browser, shop):
    browser.sign_in(shop, "/emitir?tipo=03")
    browser.fill({**CUSTOMER, "Nombre o razón social": "Ferretería Ñandú", **COFFEE})
    for what, name in ("cliente", "Ferretería Ñandú"), ("producto", "Café"):
        browser.click(f"Guardar {what}")
        browser.see(f"Se guardó «{name}»")
    browser.fill({"Precio": "10"})
    browser.click("Guardar producto")
    browser.click("Actualizar")
    eventually(lambda: not browser.all("dialog"))
    issue(browser)
    browser.see("Sellado")

    browser.fill({"NIT o DUI": "06140202"})
    browser.click("Ferretería Ñandú")
    for words, name in ("cafe", "Café"), ("2*leche", "Leche"):
        browser.fill({"Producto": words})
        eventually(lambda: [option for option in browser.all("[role=option]") if option.text.startswith(name)])
        press(browser, Keys.DOWN, Keys.ENTER)
    browser.see("Total\n$14.30")
    assert browser.value_of("Precio") == "10.00" and browser.value_of("Distrito") != ""
    issue(browser)
    browser.see("Crédito fiscal n.º 2")
    assert len(shop.rows("/v1/customers")) == 1 and len(shop.rows("/v1/products")) == 3


def test_a_shelf_price_on_a_tax_credit_comes_back_as_it_was_and_a_sale_can_be_dropped(browser, shop):
    shop.post("/v1/customers", TAXPAYER).expect(201)
    browser.sign_in(shop, "/emitir?tipo=03")
    press(browser, MILK, Keys.ENTER)
    browser.fill({"Nombre o razón social": "roble"})
    browser.click("Distribuidora El Roble")
    issue(browser)
    browser.click("Crédito fiscal n.º 1")
    browser.click("Repetir")
    browser.see("Copia de", "Total\n$1.50")
    assert browser.value_of("Precio") == "1.50"
    browser.click("Dejarla pendiente")
    browser.see("venta sin terminar", "Distribuidora El Roble, S.A. de C.V. · $1.50")
    browser.click("Descartarla")
    reload(browser)
    assert browser.value_of("Precio") == "" and "sin terminar" not in browser.text


def test_a_global_discount_follows_the_lines_and_cash_may_be_a_part_of_the_payment(browser, account):
    browser.sign_in(account, "/emitir")
    browser.click("Más opciones")
    browser.click("Más datos de la línea")
    browser.fill({**COFFEE, "Descuento global": "1.30", "IVA": "Exento", "Segunda forma de pago": "Tarjeta Débito",
                  "Monto de la primera": "4", "Efectivo recibido": "5"})
    browser.see("Descuento a ventas exentas\n-$1.30", "Total\n$10.00", "Cambio\n$1.00")
    browser.click("Agregar una línea")
    browser.fill({"Descripción": "Miel", "Precio": "8", "Descuento a lo gravado": "3"})
    browser.click("Agregar una línea")
    issue(browser)
    browser.see("Sellado")
    assert totals(account) == ["15.00"]


def test_a_tip_and_a_term_in_months_are_typed_and_come_back_to_be_corrected(browser, account):
    def given():
        return account.get(f"/v1/documents/{account.rows('/v1/documents')[0]['id']}/sale").json["given"]

    browser.sign_in(account, "/emitir")
    browser.fill({**COFFEE, "Propina": "1,1", "Condición": "Al crédito", "Plazo": "2", "Plazo en": "Meses"})
    reload(browser)
    issue(browser)
    browser.click("Factura n.º 1")
    assert [charge["description"] for charge in given()["charges"]] == ["Propina"]
    browser.click("Corregir")
    browser.see("El total es el mismo")
    assert browser.value_of("Propina") == "1.10"
    browser.fill({"Propina": " "})
    issue(browser)
    browser.see("Factura n.º 2")
    assert totals(account) == ["12.40", "11.30"] and given()["payment"]["term"] == {"months": 2}


def test_a_till_is_offered_only_what_it_may_do_and_told_to_go_on_in_a_contingency(browser, shop):
    till = Client(shop.url, shop.post("/v1/keys", {"role": "till", "establishment": "S001"}).expect(201)["api_key"])
    document = till.issue(sale(type="03", customer=TAXPAYER))
    period = shop.declare_contingency()
    browser.sign_in(till, f"/documentos/{document['id']}")
    assert [each.text for each in browser.all(".heading .button")] == ["Repetir"]
    browser.go("/emitir")
    offered = [link.get_attribute("href")[-2:] for link in browser.all(".types a")]
    assert offered[:-1] == ["01", "03", "04", "06", "07", "11", "14", "15"] and "Guardar" not in browser.text
    browser.see("En contingencia: siga vendiendo")
    press(browser, MILK, Keys.ENTER, Keys.F9)
    browser.see("Emitido en contingencia", "Ya puede entregarlo", "Imprimir tiquete")
    assert browser.forbidden_calls() == []
    shop.end_contingency(period)
    shop.wait_until(shop.rows("/v1/documents")[0], "accepted")
