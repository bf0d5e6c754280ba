"""Saved customers and products, and sheets of sales, in a real browser."""
import pytest

from support import ROOT, TAXPAYER, Client, eventually

pytestmark = pytest.mark.xdist_group("console")


def choose(browser, file, content=None):
    if content:
        file.write_text(content)
    browser.all("input[type=file]")[0].send_keys(str(file))


def test_a_customer_is_added_changed_found_archived_and_brought_back(browser, account):
    account.post("/v1/customers", {**TAXPAYER, "email": "a@example.com"})
    browser.sign_in(account, "/clientes")
    browser.click("Cambiar")
    assert eventually(lambda: browser.all("dialog")) and browser.value_of("Actividad económica").startswith("47111 · ")
    [before] = account.rows("/v1/customers")
    browser.fill({"Correo electrónico": "", "Dirección": "Calle 9"})
    browser.click("Guardar")
    browser.see("Se guardó")
    moved = before["address"] | {"street": "Calle 9"}
    assert account.rows("/v1/customers") == [before | {"email": None, "address": moved}]

    with browser.as_phone():
        browser.click("Nuevo cliente")
        browser.fill({"Nombre o razón social": "<b>Ñandú</b>", "NIT o DUI": "12"})
        browser.click("Guardar")
        browser.see("Hay un dato por corregir")
        assert "No es un NIT" in browser.fault_beside("NIT o DUI") and browser.fits_screen()
        browser.fill({"NIT o DUI": "00000003-4"})
        browser.click("Guardar")
        browser.see("Se guardó «<b>Ñandú</b>»")
        browser.fill({"Buscar": "nandu"})
        eventually(lambda: "Roble" not in browser.text)
        assert browser.fits_screen()
    browser.click("Archivar")
    browser.see("Ningún cliente coincide")
    browser.fill({"Mostrar": "Archivados"})
    browser.click("Recuperar")
    browser.see("Se recuperó")
    assert len(account.rows("/v1/customers")) == 2


def test_products_are_loaded_from_a_sheet_and_changed_and_a_till_only_looks(browser, account, tmp_path):
    browser.sign_in(account, "/productos")
    browser.click("Cargar una hoja")
    browser.click("Plantilla CSV")
    assert b"descripcion,precio" in browser.downloaded("plantilla-productos.csv")
    choose(browser, tmp_path / "precios.csv", "Producto;Precio sin IVA;Existencias;tributos\nDiésel;3,05;40;D1\n")
    browser.see("1 nuevo", "«Existencias» no es una columna")
    assert account.rows("/v1/products") == []
    browser.click("Guardar los cambios")
    browser.see("$3.05", "No incluye el IVA")
    browser.click("Cambiar")
    browser.fill({"Precio": "3,10"})
    browser.click("Guardar")
    browser.see("$3.10")
    [diesel] = account.rows("/v1/products")
    assert (diesel["price_includes_vat"], diesel["taxes"]) == (False, ["D1"])

    browser.sign_in(Client(account.url, account.post("/v1/keys", {"role": "till"}).json["api_key"]), "/productos")
    browser.see("Diésel")
    assert not browser.all("main button") and not browser.forbidden_calls()


def test_a_sheet_of_sales_is_mended_previewed_issued_once_and_followed(browser, account, mh, tmp_path):
    account.post("/v1/customers", TAXPAYER)
    workbook = ROOT / "fuzz/seeds/sheet/libreoffice.xlsx"
    browser.sign_in(account, "/hojas")
    with browser.as_phone():
        choose(browser, tmp_path / "mal.csv", "venta,tipo,descripcion,cantidad,precio\na,01,Pan,dos,1\n")
        browser.see("Hay 1 dato por corregir", "Fila 2, columna D (cantidad)", "«dos» no es un número")
        assert browser.fits_screen()
        choose(browser, workbook)
        browser.see("2 documentos por $1,666.08", "$1,418.13", "Es una fila de totales")
        assert browser.fits_screen() and account.rows("/v1/documents") == []
    mh.fault("hold_reply")
    browser.double_click("Emitir 2 documentos")
    browser.see("Emitiendo las ventas")
    mh.release()
    browser.see("La hoja terminó", "2 ventas emitidas")
    assert len(account.rows("/v1/batches")) == 1
    browser.click("2026-12-casa-2")
    browser.see("Alquiler de vivienda")

    browser.go("/hojas")
    browser.see("Terminada")
    choose(browser, workbook)
    browser.see("No hay nada nuevo que emitir")
    browser.sign_in(Client(account.url, account.post("/v1/keys", {"role": "accountant"}).json["api_key"]), "/hojas")
    browser.see("2 ventas emitidas")
    assert not browser.all("input[type=file]")
