"""The console's warnings, and what it does to a document, in a real browser."""
import pytest

from support import ALWAYS, TAXPAYER, sale, tax_credit
from support.browser import page_of
from support.counter import COFFEE, CUSTOMER, NIT, totals

pytestmark = pytest.mark.xdist_group("console")

MISTYPED_DUI = "00000001-1"
ITEMS = [{"description": "Miel", "quantity": 1, "unit_price": "8.50"},
         {"description": "Café", "quantity": 4, "unit_price": "5.65"}]


def count(account):
    return len(account.rows("/v1/documents"))


def test_a_warning_is_shown_beside_its_field_and_a_double_click_does_not_accept_it(browser, account):
    browser.sign_in(account, "/emitir")
    browser.fill({**COFFEE, "N.º de documento": MISTYPED_DUI})
    browser.double_click("Emitir factura")
    browser.see("Revise esta advertencia")
    assert "dígito verificador" in browser.fault_beside("N.º de documento") and count(account) == 0

    browser.fill({"N.º de documento": "00000000-0"})  # Another slip, which the question was not about.
    browser.click("Continuar de todos modos")
    browser.see("solo tiene ceros")
    assert count(account) == 0
    browser.double_click("Continuar de todos modos")
    browser.see("Factura n.º 1", "Advertencias", "solo tiene ceros")
    assert count(account) == 1


def test_a_correction_asks_too(browser, account, mh):
    mh.fault("reject")
    rejected = account.issue(sale(), 422)
    browser.sign_in(account, f"{page_of(rejected)}/corregir")
    browser.fill({"N.º de documento": MISTYPED_DUI})
    browser.click("Enviar la corrección")
    browser.see("Revise esta advertencia")
    assert account.refresh(rejected)["revision"] == 1
    browser.click("Continuar de todos modos")
    browser.see("Corregido (revisión 2)", "Advertencias")


def invalidate_with(browser, replacement):
    browser.fill({"Motivo": "Error en la información", "Documento que lo reemplaza": replacement})
    browser.click("Invalidar el documento")


def test_an_invalidation_asks_about_a_doubtful_replacement_and_not_about_a_missing_one(browser, account):
    document, unrelated = account.issue(sale()), account.issue(sale("Miel", "8.50"))
    browser.sign_in(account, page_of(document))
    browser.click("Invalidar")
    invalidate_with(browser, "doc_0")
    browser.see("por corregir")
    assert "Continuar" not in browser.text
    invalidate_with(browser, unrelated["generation_code"])
    browser.see("Revise esta advertencia", "parece de otra venta")
    assert account.refresh(document)["invalidation"] is None
    browser.click("Continuar de todos modos")
    browser.see("Invalidado ante Hacienda", "Advertencias", "parece de otra venta")


def test_under_a_strict_account_warnings_are_errors(browser, shared_site):
    account = shared_site.new_account(strict=True)
    document, unrelated = account.issue(sale()), account.issue(sale("Miel", "8.50"))
    browser.sign_in(account, "/emitir")
    browser.fill({**COFFEE, "N.º de documento": MISTYPED_DUI})
    browser.click("Emitir factura")
    browser.see("un dato por corregir", "dígito verificador")
    assert "Continuar" not in browser.text
    browser.go(page_of(document))
    browser.click("Invalidar")
    invalidate_with(browser, unrelated["id"])
    browser.see("un dato por corregir", "parece de otra venta")
    assert "Continuar" not in browser.text and count(account) == 2


def test_selling_by_amount_with_percentages_off(browser, account):
    browser.sign_in(account, "/emitir")
    browser.click("Más datos de la línea")
    browser.click("Más opciones")
    browser.fill({"Descripción": "Queso", "Precio": "3.85", "Vender por monto": "20"})
    browser.see("$20.00")
    browser.fill({"Descuento en %": "10", "Descuento global en %": "50"})
    browser.see("$9.00")
    browser.click("Emitir factura")
    browser.see("Factura n.º 1")
    assert account.rows("/v1/documents")[0]["total"] == "9.00"


def test_two_equal_refunds_are_two_and_the_last_takes_what_is_left(browser, account):
    original = account.issue(sale(type="03", customer={**TAXPAYER, "document_number": NIT}, items=ITEMS,
                                  prices_include_vat=True))
    browser.sign_in(account, page_of(original))
    for number, left in (2, 4), (3, 3):
        browser.click("Devolver")
        browser.see(f"Por devolver: {left}")
        browser.fill({"Cantidad a devolver": "1"})
        browser.see("Devuelva al cliente\n$5.65")
        browser.double_click("Emitir la devolución")
        browser.see(f"Nota de crédito n.º {number}", "Sellado")
        browser.click("Crédito fiscal n.º 1")
        browser.see("Notas y devoluciones", f"Nota de crédito n.º {number}")
    assert "Cambiar a crédito fiscal" not in browser.text

    browser.click("Devolver")
    browser.click("Emitir la devolución")
    browser.see("No se pudo completar", "Escriba la cantidad")
    browser.fill({"Cantidad a devolver": "3"})
    browser.click("Emitir la devolución")
    browser.see("por corregir")
    assert ["solo quedan 2" in row.text for row in browser.all(".refund li")] == [False, True]
    browser.click("Elegir todo")
    browser.click("Emitir la devolución")
    browser.see("Nota de crédito n.º 4")
    assert [row["total"] for row in account.rows("/v1/documents")] == ["19.80", "5.65", "5.65", "31.10"]
    browser.go(page_of(original))
    assert "Devolver" not in browser.text
    browser.go(f"{page_of(original)}/devolver")
    browser.see("ya se devolvió por completo")


def test_a_factura_is_changed_and_the_page_follows_its_invalidation(browser, account, mh):
    original = account.issue(sale(items=ITEMS, customer={"email": "compras@example.com"}))
    mh.fault("reply", "invalidate", code=500, times=ALWAYS)
    browser.sign_in(account, page_of(original))
    browser.click("Cambiar a crédito fiscal")
    browser.fill(CUSTOMER)
    browser.see("Total\n$31.10")
    browser.double_click("Emitir el crédito fiscal")
    browser.see("Crédito fiscal n.º 2", "compras@example.com", "La invalidación del original espera")
    mh.heal()
    browser.see("El original quedó invalidado")
    assert [(row["status"], row["total"]) for row in account.rows("/v1/documents")] == [
        ("accepted", "31.10"), ("invalidated", "31.10")]
    browser.go(f"{page_of(original)}/cambiar")
    browser.see("No se puede hacer el cambio")


@pytest.mark.parametrize("steps", [["Corregir", "Enviar la corrección"],
                                   ["Ver el original", "Cambiar a crédito fiscal", "Emitir el crédito fiscal"]])
def test_a_rejected_change_leaves_the_factura_and_is_mended(browser, account, steps):
    original = account.issue(sale())
    browser.sign_in(account, f"{page_of(original)}/cambiar")
    browser.fill({**CUSTOMER, "NIT o DUI": "0614-050590-105-1"})
    browser.click("Emitir el crédito fiscal")
    browser.see("NIT CONTRIBUYENTE NO EXISTE", "El original sigue vigente")
    for step in steps[:-1]:
        browser.click(step)
    browser.fill(CUSTOMER if "Ver el original" in steps else {"NIT o DUI": NIT})
    browser.click(steps[-1])
    browser.see("El original quedó invalidado")
    assert [row["total"] for row in account.rows("/v1/documents", status="accepted")] == [original["total"]]


def test_a_sealed_document_is_corrected_from_the_dialog_that_would_invalidate_it(browser, account):
    original = account.issue(tax_credit("10.00", prices_include_vat=True, notes="Urgente"))
    browser.sign_in(account, page_of(original))
    browser.see("$8.85\t$17.70")
    browser.click("Invalidar")
    browser.fill({"Motivo": "Error en la información"})
    browser.click("Emitir el documento correcto")
    browser.see("El total es el mismo")
    assert browser.value_of("Precio") == "10.00"
    browser.click("Más opciones")
    browser.fill({"Cantidad": "1", "Observaciones": " "})
    browser.see("Son $10.00 menos que el original")
    browser.double_click("Emitir el documento corregido")
    browser.see("Crédito fiscal n.º 2", "El original quedó invalidado")
    assert "Urgente" not in browser.text and totals(account) == ["20.00", "10.00"]


def test_the_replacement_of_an_invalidation_is_found_by_its_customer(browser, account):
    wrong, right = account.issue(sale()), account.issue(sale(customer={"name": "Panadería San José"}))
    browser.sign_in(account, page_of(wrong))
    browser.click("Invalidar")
    browser.fill({"Motivo": "Error en la información", "Documento que lo reemplaza": "panaderia"})
    browser.click("Factura n.º 2 · Panadería San José · $11.30")
    browser.click("Invalidar el documento")
    browser.see("Invalidado ante Hacienda")
    assert account.refresh(wrong)["invalidation"]["replacement_id"] == right["id"]


def test_repeating_makes_another_sale_and_keeps_the_one_that_was_being_typed(browser, account):
    original = account.issue(tax_credit("10.00", prices_include_vat=True, external_id="alquiler-1"))
    browser.sign_in(account, "/emitir")
    browser.fill(COFFEE)
    browser.go(page_of(original))
    browser.click("Repetir")
    browser.see("Copia de crédito fiscal n.º 1", "Total\n$20.00", "venta sin terminar")
    browser.click("Emitir crédito fiscal")
    browser.see("Crédito fiscal n.º 2")
    browser.click("Continuarla")
    browser.see("Total\n$11.30")
    assert totals(account) == ["20.00", "20.00"]


def test_users_text_stays_text_and_fits_a_phone(browser, account):
    markup = "<img src=x onerror=alert(1)>"
    original = account.issue(sale(markup + "x" * 200))
    refund = account.act(original, "refund", {"lines": [{"line": 1, "quantity": 1}]}).expect(201)
    browser.sign_in(account)
    with browser.as_phone():
        for page in [f"{page_of(original)}/devolver", page_of(original), page_of(refund)]:
            browser.go(page)
            browser.see(markup)
            assert not browser.all("main img"), page
            assert browser.driver.execute_script("return document.documentElement.scrollWidth") <= 360, page
