"""An owner's settings, in a real browser."""
import io
import zipfile
from contextlib import nullcontext

import pytest

from support import Client, eventually, number_of, sale
from support.images import grey_png

pytestmark = pytest.mark.xdist_group("console")

MARKUP = "<b>Caja</b> de Ana"


@pytest.fixture(params=["desktop", "phone"])
def screen(request, browser):
    with browser.as_phone() if request.param == "phone" else nullcontext():
        yield


def secret_shown(browser):
    secret = eventually(lambda: browser.all(".secret"))[0].get_property("value")
    assert browser.fits_screen()
    browser.click("Copiar")
    browser.see("Copiado")
    browser.click("Ya guardé una copia")
    eventually(lambda: secret not in browser.driver.page_source)
    return secret


def test_the_issuers_data_logo_branches_and_numbers(browser, account, tmp_path):
    before = account.get("/v1/account").json
    (tmp_path / "logo.png").write_bytes(grey_png(20))
    (tmp_path / "logo.jpg").write_text("Not a picture")
    browser.sign_in(account, "/ajustes")
    browser.fill({"Nombre comercial (opcional)": "", "Teléfono": "2", "Logo": str(tmp_path / "logo.jpg")})
    browser.click("Guardar")
    browser.see("Hay 2 datos por corregir")
    assert browser.fault_beside("Teléfono") and "PNG o JPEG" in browser.fault_beside("Logo")
    browser.fill({"Teléfono": "22221111", "Logo": str(tmp_path / "logo.png")})
    browser.click("Guardar")
    browser.see("Datos guardados", "Quitar el logo")
    assert account.get("/v1/account/logo").body == grey_png(20)
    assert eventually(lambda: browser.all(".logo:not([hidden])"))[0].get_property("naturalWidth") == 20

    browser.click("Establecimientos")
    browser.click("Añadir establecimiento")
    browser.fill({"Código de Hacienda": "S001", "Puntos de venta (cajas)": "p001; P002", "Departamento": "La Libertad",
                  "Distrito": "Santa Tecla", "Dirección": "Calle 2"})
    browser.click("Guardar")
    browser.see("por corregir")
    assert browser.fault_beside("Código de Hacienda") == "Está repetido."
    browser.fill({"Código de Hacienda": "S002"})
    browser.click("Guardar")
    browser.see("Calle 2 · Santa Tecla")
    after = account.get("/v1/account").json
    assert after["issuer"] == {**before["issuer"], "trade_name": None, "phone": "22221111"} and after["has_logo"]
    assert after["establishments"][:2] == before["establishments"]
    assert after["establishments"][2]["points_of_sale"] == ["P001", "P002"]

    browser.click("Numeración")
    browser.click("Continuar una numeración")
    browser.fill({"Establecimiento": "S002", "Próximo número": "48211"})
    browser.click("Fijar el número")
    browser.see("48,211")
    assert number_of(account.issue(sale(establishment="S002"))) == 48211

    browser.click("Establecimientos")
    browser.click("Quitar")
    browser.click("Quitar el establecimiento")
    eventually(lambda: "S002" not in browser.text)
    assert account.get("/v1/account").json["establishments"] == before["establishments"]


def test_a_key_is_made_used_audited_and_revoked(browser, account, screen):
    browser.sign_in(account, "/ajustes?seccion=claves")
    browser.click("Nueva clave")
    browser.fill({"Para quién es": MARKUP, "Establecimiento": "M001", "Caja": "P002"})
    browser.click("Crear la clave")
    till = Client(account.url, secret_shown(browser))
    document = till.issue(sale())
    assert document["point_of_sale"] == "P002" and till.get("/v1/account").json["key"]["role"] == "till"

    browser.click("Auditoría")
    browser.see("Creó una clave")
    browser.fill({"Quién": MARKUP})
    eventually(lambda: len(browser.all(".audit tbody tr")) == 1)
    assert browser.fits_screen()
    assert browser.all(".audit a")[0].get_dom_attribute("href") == f"#/documentos/{document['id']}"

    browser.click("Claves")
    browser.see(MARKUP, "M001 · P002", "La que usted usa")
    assert browser.fits_screen()
    browser.all(".rows .destructive")[0].click()
    browser.click("Revocar la clave")
    browser.see("Revocada el")
    till.get("/v1/account").expect(401)


def test_a_webhook_from_its_secret_to_its_removal(browser, account, endpoint):
    endpoint.status = 410
    browser.sign_in(account, "/ajustes?seccion=webhooks")
    browser.click("Nuevo webhook")
    browser.fill({"Dirección": endpoint.url})
    browser.click("Crear el webhook")
    secret = secret_shown(browser)
    account.issue(sale())
    assert endpoint.wait_for("document.accepted")[0].is_signed_by(secret)
    eventually(lambda: account.rows("/v1/webhooks")[0]["disabled_at"])

    endpoint.status = 204
    browser.click("Entregas")
    browser.see("Factura n.º 1: se sella", "Respondió 410", "Apagado")
    browser.click("Encender")
    browser.see("Reenviar")
    browser.click("Cambiar el secreto")
    browser.click("Crear otro secreto")
    rotated = secret_shown(browser)
    browser.click("Reenviar")
    assert endpoint.wait_for("document.accepted", 2)[1].is_signed_by(rotated) and rotated != secret
    browser.click("Quitar")
    browser.click("Quitar el webhook")
    browser.see("No hay ningún webhook")


def test_a_password_is_changed_and_tried_and_the_records_exported(browser, account):
    document = account.issue(sale())
    browser.sign_in(account, "/ajustes?seccion=certificados")
    right = account.issuer.settings["environments"]["test"]["api_password"]
    for password, verdict in ("otra", "Hacienda rechazó el inicio de sesión"), (right, "La conexión funciona"):
        browser.click("Renovar o cambiar")
        browser.fill({"Contraseña de la API de Hacienda": password})
        browser.driver.execute_script("document.querySelector('main').id = 'old'")
        browser.click("Guardar")
        eventually(lambda: not browser.all("#old"))
        browser.click("Probar ahora")
        browser.see(verdict)

    browser.click("Exportar")
    browser.click("Descargar el zip")
    [file] = eventually(lambda: list(browser.downloads.glob("*.zip")))
    names = zipfile.ZipFile(io.BytesIO(browser.downloaded(file.name))).namelist()
    assert any(document["generation_code"] in name for name in names)
