"""An operator's console, in a real browser."""
import pytest

from support import TAXPAYER, Client, eventually, sale
from support.operators import Operator

pytestmark = pytest.mark.xdist_group("console")

ISSUER = {"Nombre o razón social": "Panadería El Trigal, S.A. de C.V.", "Nombre comercial (opcional)": "El Trigal",
          "NRC (si tiene)": "123456-7", "Teléfono": "22220000", "Correo electrónico": "trigal",
          "Nombre del responsable": "Persona Responsable", "Número de documento": "00000001-8",
          "Actividad económica": "47111"}
ADDRESS = {"Departamento": "La Libertad", "Distrito": "Santa Tecla", "Dirección": "Calle 2"}


def storage(browser):
    return browser.driver.execute_script("return JSON.stringify([{...sessionStorage}, {...localStorage}])")


def test_a_new_issuer_goes_from_its_certificate_to_a_sealed_sale(browser, site):
    issuer, stranger = site.new_issuer(), site.new_issuer()
    secrets = issuer.settings["environments"]["test"]
    operator = Operator(site)
    browser.sign_in(operator)
    browser.see("Aún no hay emisores")
    browser.click("Nuevo emisor")
    browser.fill({**ISSUER, "NIT": stranger.nit})
    browser.click("Continuar")
    browser.see("Hay un dato por corregir")
    assert browser.fault_beside("Correo electrónico")
    browser.fill({"Correo electrónico": "trigal@example.com"})
    browser.click("Continuar")

    browser.fill(ADDRESS)
    browser.click("Añadir otro establecimiento")
    browser.see("Establecimiento 2")
    browser.fill({"Código de Hacienda": "M001", **ADDRESS})
    browser.driver.refresh()
    browser.click("Continuar")
    browser.see("Está repetido.")
    browser.fill({"Código de Hacienda": "S001", "Puntos de venta (cajas)": "P001, P002"})
    browser.click("Continuar")

    browser.see("Ambiente de pruebas")
    browser.all("input[type=file]")[0].send_keys(str(issuer.folder / secrets["certificate"]))
    certificate_password, api_password = browser.all("input[type=password]")[:2]
    certificate_password.send_keys("equivocada")
    api_password.send_keys("olvidada")
    browser.click("Crear el emisor")
    browser.see("por corregir")
    assert "No es la contraseña" in browser.fault_beside("Contraseña del certificado")
    certificate_password.clear()
    certificate_password.send_keys(secrets["certificate_password"])
    browser.click("Crear el emisor")
    browser.see(f"Este certificado es del NIT {issuer.nit}")
    assert operator.rows("/v1/accounts") == []
    assert not any(text in storage(browser) for text in (secrets["certificate_password"], "olvidada", "CertificadoMH"))

    for label in "Atrás", "Atrás":  # The certificate and its passwords wait in the page meanwhile.
        browser.click(label)
    browser.fill({"NIT": issuer.nit})
    for label, next_step in ("Continuar", "Establecimiento 2"), ("Continuar", "Ambiente de pruebas"):
        browser.click(label)
        browser.see(next_step)
    browser.click("Crear el emisor")
    browser.see("Solo se muestra esta vez")
    owner = Client(operator.url, browser.value_of("Clave del dueño · Pruebas"))
    assert owner.api_key not in storage(browser) and "Trigal" not in storage(browser)

    browser.driver.refresh()
    browser.see("Alta de El Trigal", "Hacienda rechazó el inicio de sesión")
    browser.click("Renovar o cambiar")
    browser.fill({"Contraseña de la API de Hacienda": secrets["api_password"]})
    browser.click("Guardar")
    browser.see("La conexión funciona")

    browser.click("Siguiente paso")
    browser.click("Preparar las pruebas")
    browser.fill({"Cuántos de cada uno": "1"})
    browser.click("Usar un cliente real")
    eventually(lambda: browser.all("[name='/customer/name']:enabled"))
    browser.click("Enviar las pruebas")
    browser.see("exige los datos del cliente")
    browser.click("Usar un cliente real")
    eventually(lambda: browser.all("[name='/customer/name']:disabled"))
    browser.click("Enviar las pruebas")
    browser.see("Pruebas completas: 4 de 4")

    browser.click("Siguiente paso")
    browser.click("Nueva clave")
    browser.fill({"Para quién es": "Caja 2", "Establecimiento": "S001", "Caja": "P002"})
    browser.click("Crear la clave")
    browser.click("Abrir la consola con esta clave")
    first, second = eventually(lambda: tabs if len(tabs := browser.driver.window_handles) == 2 else None)
    browser.driver.switch_to.window(second)
    try:
        browser.see("Caja 2 · Caja · S001 · P002")
        assert operator.api_key not in storage(browser)
        browser.click("Emitir documento")
        browser.fill({"Descripción": "Pan francés", "Cantidad": "2", "Precio": "5.65"})
        browser.click("Emitir factura")
        browser.see("Sellado", "$11.30")
    finally:
        browser.driver.close()
        browser.driver.switch_to.window(first)
    [document] = owner.rows("/v1/documents", establishment="S001")
    assert document["point_of_sale"] == "P002" and document["generation_code"] in site.mh.sealed_codes(issuer)

    live = issuer.settings["environments"]["production"]
    browser.go(f"/emisores/{operator.ids()[0]}?seccion=certificados")
    browser.click("Añadir certificado")
    browser.fill({"Certificado (archivo .crt)": str(issuer.folder / live["certificate"]),
                  "Contraseña del certificado": live["certificate_password"],
                  "Contraseña de la API de Hacienda": live["api_password"]})
    browser.click("Guardar")
    browser.see("Solo se muestra esta vez")
    Client(operator.url, browser.value_of("Clave del dueño · Producción")).issue(sale())

    browser.go("/alta")
    browser.fill({"NIT": issuer.nit})
    browser.click("Continuar")
    browser.see("Ese NIT ya está registrado: es El Trigal")


def test_the_issuer_in_trouble_is_found_suspended_and_resumed_on_a_phone(browser, site):
    troubled, calm = site.new_account(), site.new_account()
    operator = Operator(site)
    operator.post(f"/v1/accounts/{calm.id}", {"issuer": {"trade_name": "Café Tranquilo"}}).expect(200)
    troubled.live.issue(sale(type="03", customer={**TAXPAYER, "document_number": "0614-050590-105-1"}), 422)

    def names():
        return browser.driver.execute_script("return [...document.querySelectorAll('.issuers a')].map((a) => a.text)")

    with browser.as_phone():
        browser.sign_in(operator)
        browser.see("Hacienda rechazó 1 documento")
        assert names() == ["La Ceiba", "Café Tranquilo"] and browser.fits_screen()
        browser.go(f"/emisores?after={troubled.id}")
        assert names() == ["Café Tranquilo"] and "Página 2" in browser.text
        for choice, found in (({"Buscar": "cafe"}, "Café Tranquilo"),
                              ({"Buscar": "ceiba", "Estado": "Con rechazos"}, "La Ceiba")):
            browser.fill(choice)
            eventually(lambda: names() == [found] and "Página 2" not in browser.text)
        browser.click("La Ceiba")
        browser.click("Suspender")
        browser.click("Suspender al emisor")
        browser.see("Suspendido desde")
        for address in [link.get_dom_attribute("href")[1:] for link in browser.all(".settings nav a")]:
            browser.go(address)
            assert browser.fits_screen() and "No se pudo" not in browser.text, address

        browser.sign_in(troubled.live, "/emitir")
        browser.see("Esta cuenta está suspendida", "No se puede emitir")
        assert "Emitir" not in browser.menu()

        browser.sign_in(operator, "/auditoria")
        browser.fill({"Acción": "Suspender"})
        eventually(lambda: len(browser.all(".audit tbody tr")) == 1)
        browser.click("La Ceiba")
        browser.click("Reactivar")
        browser.see("El emisor ya puede emitir")
    troubled.live.issue(sale())
