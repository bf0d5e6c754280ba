"""The console, in a real browser."""
import io
import json
import shutil
import zipfile
from contextlib import closing
from decimal import Decimal

import pytest

from support import ALWAYS, RESCINDED, TAXPAYER, Client, Site, eventually, example, sale, tax_credit
from support.browser import page_of
from support.counter import printed
from support.dte_files import as_bytes, code_of, purchase, reply_to, zip_of
from support.mailbox import Mailbox

pytestmark = pytest.mark.xdist_group("console")

COFFEE = {"Descripción": "Café molido 400 g", "Cantidad": "2", "Precio": "5.65"}
REGISTERED_NIT = "0614-020290-102-4"
UNREGISTERED = dict(TAXPAYER, document_number="0614-050590-105-1")
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    with closing(Mailbox(tmp_path_factory.mktemp("mail"))) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, sample_issuer, mailbox):
    """In place of the usual one, since these tests send mail, kill the gateway and switch MH off."""
    with closing(Site(tmp_path_factory.mktemp("console"), sample_issuer)) as site:
        site.serve(**mailbox.flags)
        yield site


def dte_of(account, document):
    return json.loads(account.get(f"/v1/documents/{document['id']}/dte").body, parse_float=Decimal)


def test_the_page_forbids_all_but_its_own_files(shared_site):
    policy = shared_site.gateway.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy
    shared_site.gateway.get("/console/app/missing.js").expect(404, "no-encontrado")


def test_signing_in_and_out(browser, account):
    browser.driver.get(account.url)
    for key, objection in [("mi contraseña", "empieza con sudte_test_"), ("sudte_test_0000", "no existe")]:
        browser.fill({"Clave de API": key})
        browser.click("Entrar")
        browser.see(objection)
    browser.fill({"Clave de API": f' "{account.live.api_key}" '})
    browser.click("Entrar")
    browser.see("La Ceiba", "Producción", "Todo en orden")

    browser.driver.get(f"{account.url}/#key={account.api_key}")
    browser.see("Pruebas")
    assert account.api_key not in browser.driver.current_url
    browser.click("Salir")
    browser.see("Clave de API")
    assert browser.driver.execute_script("return sessionStorage.length + localStorage.length") == 0


def test_a_double_click_issues_once_and_the_pdf_downloads(browser, account, mh):
    browser.sign_in(account, "/emitir")
    browser.fill(COFFEE)
    browser.see("$11.30")
    browser.double_click("Emitir factura")
    browser.see("Factura n.º 1", "Sellado")
    [document] = account.rows("/v1/documents")
    assert mh.sealed_codes(account.issuer) == [document["generation_code"]]
    browser.click("Factura n.º 1")
    browser.click("PDF carta")
    assert browser.downloaded(f"{document['generation_code']}.pdf").startswith(b"%PDF")

    browser.go("/emitir")  # The same sale in a new form is another sale.
    browser.fill(COFFEE)
    browser.click("Emitir factura")
    browser.see("Factura n.º 2")


def test_a_sale_whose_gateway_dies_is_settled_once_it_is_back(browser, account, mh, shared_site):
    browser.sign_in(account, "/emitir")
    browser.fill(COFFEE)
    mh.fault("hold_reply")
    browser.click("Emitir factura")
    mh.wait_until_holding()
    shared_site.gateway.kill()
    try:
        browser.see("Aún no hay confirmación")
        assert browser.all("form [inert] input")
    finally:
        shared_site.gateway.start()
    browser.see("Factura n.º 1", "Sellado")
    assert len(account.rows("/v1/documents")) == len(mh.ledger(account.issuer)) == 1


def test_a_tax_credit_shows_each_fault_beside_its_field(browser, account):
    browser.sign_in(account, "/emitir?tipo=03")
    browser.fill({**COFFEE, "Precio": "5,650", "Nombre o razón social": "El Roble"})
    browser.click("Emitir crédito fiscal")
    browser.see("por corregir", "NIT o DUI: Falta este dato")
    assert "coma" in browser.fault_beside("Precio") and "obligatorio" in browser.fault_beside("Distrito")

    browser.fill({"Precio": "$50,00", "NIT o DUI": "0614-020290-102-4", "Departamento": "La Libertad",
                  "Distrito": "Santa Tecla", "Dirección": "Calle 2", "Condición": "Al crédito", "NRC": "765432-1",
                  "Actividad económica": "restaurantes"})
    browser.click("56101")
    browser.see("$113.00")
    browser.click("Emitir crédito fiscal")
    browser.see("Crédito fiscal n.º 1", "Sellado")
    dte = dte_of(account, account.rows("/v1/documents")[0])
    assert (dte["receptor"]["codActividad"], dte["receptor"]["direccion"]["departamento"]) == ("56101", "05")
    assert dte["resumen"]["pagos"][0]["periodo"] == 30


def test_any_other_type_is_issued_from_json(browser, account):
    browser.sign_in(account, "/emitir?tipo=json")
    browser.fill({"Empezar con la plantilla de": "Factura"})
    browser.click("Emitir documento")
    browser.see("/items/0/unit_price: Falta")
    browser.fill({"JSON del documento": json.dumps(example("17-operaciones-especiales"))})
    browser.click("Emitir documento")
    browser.see("Evento de operaciones especiales", "Sellado")


def test_a_rejection_is_shown_first_and_corrected_in_the_form(browser, account):
    rejected = account.issue({**tax_credit(metadata={"caja": "3"}, notes="Urgente"), "customer": UNREGISTERED}, 422)
    before = dte_of(account, rejected)
    browser.sign_in(account)
    browser.see("NIT CONTRIBUYENTE NO EXISTE", "quedan 23 h 59 min")
    browser.click("Corregir")
    browser.see("Productos y servicios")
    browser.fill({"NIT o DUI": REGISTERED_NIT})
    browser.click("Enviar la corrección")
    browser.see("Sellado", "Corregido (revisión 2)")
    assert account.refresh(rejected)["metadata"] == {"caja": "3"}
    assert dte_of(account, rejected) == {**before, "receptor": {**before["receptor"], "nit": "06140202901024"}}


@pytest.mark.parametrize("payment, shown", [
    ({}, "Conservar el apéndice"),
    ({"methods": [{"code": "02", "amount": 1}, {"code": "03", "amount": 1}, {"code": "01"}]},
     "datos que el formulario no muestra")])
def test_a_correction_keeps_what_the_form_cannot_edit(browser, account, payment, shown):
    exact = {"description": "Lote", "quantity": 1, "unit_price": "9999999999.12345678"}  # No float holds it.
    appendix = [{"field": "orden", "label": "Orden de compra", "value": "OC-2231"}]
    rejected = account.issue(sale(type="03", customer=UNREGISTERED, items=[exact], appendix=appendix, payment=payment),
                             422)
    before = dte_of(account, rejected)
    browser.sign_in(account, f"{page_of(rejected)}/corregir")
    browser.see(shown)
    browser.fill({"NIT o DUI": REGISTERED_NIT})
    browser.click("Enviar la corrección")
    browser.see("Sellado", "$9,999,999,999.12\t")
    assert dte_of(account, rejected) == {**before, "receptor": {**before["receptor"], "nit": "06140202901024"}}


def test_an_untouched_correction_of_an_unusual_type_signs_the_same_content(browser, account, mh):
    browser.sign_in(account)
    for name in ["04-nota-de-remision", "05-nota-de-credito", "07-retencion", "09-contable-de-liquidacion",
                 "11-exportacion", "14-sujeto-excluido", "15-donacion", "18-retorno"]:
        mh.fault("reject")
        rejected = account.issue(example(name), 422)
        before = dte_of(account, rejected)
        browser.go(f"{page_of(rejected)}/corregir")
        assert bool(browser.all("textarea.json")) == name.startswith("09"), name
        browser.click("Enviar la corrección")
        browser.see("Corregido (revisión 2)")
        assert dte_of(account, rejected) == before, name


def test_an_outage_drains_in_sight(browser, account, mh):
    mh.off()
    first = account.submit(sale())
    account.contingency("open")
    second = account.issue(sale(), 202)
    browser.sign_in(account)
    browser.see("En contingencia desde", "2 documentos en espera de Hacienda", "informe técnico", "quedan 71 h")
    mh.on()
    browser.see("Todo en orden")
    assert [account.refresh(document)["status"] for document in (first, second)] == ["accepted"] * 2


def test_declaring_and_ending_a_contingency(browser, account):
    browser.sign_in(account, "/contingencias")
    browser.click("Declarar contingencia")
    browser.click("Declarar")
    browser.see("En curso")
    document = account.issue(sale(), 202)
    browser.go(page_of(document))
    browser.see("Ya puede entregarlo", "PDF tiquete")
    browser.click("Reintentar ahora")
    browser.see("Aún no hay veredicto")
    browser.go("/contingencias")
    browser.click("Terminar y transmitir")
    account.wait_until(document, "accepted")


def test_mailing_and_invalidating(browser, account, mailbox):
    document = account.issue(sale())
    browser.sign_in(account, page_of(document))
    browser.click("Enviar por correo")
    browser.fill({"Correo electrónico": "cliente@example.com"})
    browser.click("Enviar")
    assert mailbox.wait_for(1)[0].recipients == ["cliente@example.com"]

    browser.see("en camino")
    browser.click("Invalidar")
    browser.click("Invalidar el documento")
    browser.see("Invalidado ante Hacienda", "Evento de invalidación")
    browser.click("JSON")
    event = json.loads(browser.downloaded(f"{account.refresh(document)['invalidation']['generation_code']}.json"))
    assert event["documento"]["codigoGeneracion"] == document["generation_code"]


def test_replacing_and_invalidating_for_an_error(browser, account):
    wrong = account.issue(sale(external_id="venta-1"))
    browser.sign_in(account, f"{page_of(wrong)}/reemplazar")
    browser.fill({"Cantidad": "3"})
    browser.click("Emitir el reemplazo")
    browser.see("Factura n.º 2", "$16.95", "venta-1")
    browser.go(page_of(wrong))
    browser.click("Marcar como atendido")
    browser.see("mientras la venta tenga también otro documento. Invalide uno de los dos.")
    browser.click("Invalidar")
    browser.click("Invalidar el documento")
    browser.see("Invalidado ante Hacienda", "Error en la información")


def test_a_sale_that_is_held_back_gets_a_slip_and_is_discarded_and_replaced(browser, site):
    site.serve(wait=0.5)
    account = site.new_account()
    site.mh.fault("reject", code=95, type="01")
    site.mh.fault("hold_request")
    account.submit(sale())
    site.mh.wait_until_holding()  # That sale is finding out whether the fault is gone, so the next one waits.
    browser.sign_in(account, "/emitir")
    browser.fill(COFFEE)
    browser.click("Emitir factura")
    browser.see("Requiere su atención", "Retenido hasta que se resuelva", "Puede seguir vendiendo",
                "Entregue al cliente el comprobante provisional")
    document = account.rows("/v1/documents")[0]
    browser.click("Imprimir el comprobante provisional")
    assert "format=receipt" in printed(browser)

    browser.go(page_of(document))
    browser.click("Descartar")
    browser.see("No se puede deshacer")
    assert account.refresh(document)["status"] != "discarded"
    browser.click("Descartar el documento")
    browser.see("Se descartó sin sello")
    site.mh.heal()
    browser.click("Reemplazar")
    browser.click("Emitir el reemplazo")
    browser.see("Factura n.º 3", "Sellado", "Reemplaza a")


def test_all_is_not_well_while_an_invalidation_is_pending_or_refused(browser, account, mh):
    document = account.issue(sale())
    mh.fault("reply", "invalidate", code=500, times=ALWAYS)
    account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    browser.sign_in(account)
    browser.see("1 documento con la invalidación en espera")
    assert "Todo en orden" not in browser.text
    browser.click("Ver")
    browser.see("Invalidación pendiente", "Factura n.º 1")

    browser.go("/")
    mh.off()
    mh.control("faults", "DELETE")
    mh.fault("reject", "invalidate", code=18)
    mh.on()
    browser.see("Invalidación rechazada: [", "FECHA FUERA DE PLAZO")
    browser.click("Ver")
    browser.click("Marcar como atendido")
    browser.see("Aviso marcado como atendido")
    browser.go("/")
    browser.see("1 documento con la invalidación rechazada")
    assert "Todo en orden" not in browser.text


def test_a_late_seal_is_told_with_the_document_that_stays(browser, site):
    site.serve(mh_timeout=1)
    account = site.new_account()
    site.mh.fault("hold_request")
    site.mh.fault("reject")
    late = account.issue(sale(external_id="venta-1"), 422)
    account.issue(sale(replaces=late["id"]))
    site.mh.release()
    account.wait_until(late, "invalidated")
    browser.sign_in(account, page_of(late))
    browser.see("sudte pidió la invalidación", "cuando ya se había dado por perdido")
    browser.click("Ver el documento que se conserva")
    browser.see("Factura n.º 2")


def test_a_sale_that_was_sealed_before_a_restore_shows_its_seal(browser, site):
    account = site.new_account()
    site.run("backup", site.folder / "copy.sudte")
    lost = account.issue(sale(external_id="venta-1"))
    site.gateway.stop()
    site.data = shutil.copytree(site.data, site.folder / "restored", ignore=lambda _, names: {*names} - {"master.key"})
    site.run("restore", site.folder / "copy.sudte", skip=10)
    site.gateway.start(data=site.data)
    browser.sign_in(account, "/emitir")
    browser.click("Más opciones")
    browser.fill({**COFFEE, "Referencia propia": "venta-1"})
    browser.click("Emitir factura")
    browser.see("Hacienda ya selló esta venta", lost["generation_code"], lost["seal"])


def test_each_establishment_has_its_own_contingency(browser, site):
    account = site.new_account()
    browser.sign_in(account, "/contingencias")
    for establishment in "S001", "M001":
        browser.click("Declarar contingencia")
        browser.fill({"Establecimiento": establishment})
        browser.click("Declarar")
        browser.see(f"{establishment} · En contingencia desde")
    assert [period["establishment"] for period in account.rows("/v1/contingencies")] == ["M001", "S001"]
    assert "Declarar contingencia" not in browser.text


def test_a_webhook_that_is_off_is_shown_and_turned_on(browser, account, endpoint):
    endpoint.status = 410
    webhook = account.subscribe(endpoint.url)
    account.issue(sale())
    browser.sign_in(account)
    browser.see("Un webhook está apagado", endpoint.url)
    browser.click("Encender")
    browser.see("Todo en orden")
    assert account.get(f"/v1/webhooks/{webhook['id']}").json["disabled_at"] is None


def test_searching_and_paging(browser, account):
    account.issue(sale(customer={"name": "Panadería San José"}))
    for _ in range(25):
        account.issue(sale())
    browser.sign_in(account, "/documentos")
    assert len(browser.all("tbody tr")) == 25 and "Panadería" not in browser.text
    browser.click("Más antiguos")
    browser.see("Página 2", "Panadería San José")
    browser.click("← Más recientes")
    browser.see("Página 1")
    browser.fill({"Buscar": "panaderia"})
    browser.see("Panadería San José")
    assert len(browser.all("tbody tr")) == 1
    browser.fill({"Estado": "Rechazado"})
    browser.see("Ningún documento coincide")


def test_filtering_by_establishment_and_point_of_sale(browser, account, shared_site):
    for name, establishment, point in ("Matriz", "M001", "P001"), ("Kiosco", "M001", "P002"), ("Plaza", "S001", "P001"):
        document = account.issue(sale(customer={"name": name}, establishment=establishment, point_of_sale=point))
    browser.sign_in(account, "/documentos")
    for choice, names in ({"Punto de venta": "P002"}, ["Kiosco"]), ({"Establecimiento": "S001"}, ["Plaza"]):
        browser.fill(choice)
        eventually(lambda: [name for name in ("Matriz", "Kiosco", "Plaza") if name in browser.text] == names)
    browser.driver.refresh()
    browser.see("Plaza")
    assert len(browser.all("tbody tr")) == 1
    browser.go(f"/documentos/{document['generation_code']}")
    browser.see(document["id"])

    [head, _] = account.issuer.settings["establishments"]
    account.issuer.save(establishments=[{**head, "points_of_sale": ["P001"]}])
    shared_site.command("account", "update", file=account.issuer.file)
    browser.go("/documentos")
    browser.see("Plaza")
    assert "Establecimiento" not in browser.text and "Punto de venta" not in browser.text


def test_a_read_only_key_gets_the_month_and_no_action(browser, account, shared_site):
    sealed = account.issue(sale(price="0.05"))
    account.issue(sale(price="0.10"))
    rejected = account.issue(sale(type="03", customer=UNREGISTERED), 422)
    key = shared_site.command("key", "create", account=account.id, environment="test", read_only=True)
    browser.sign_in(Client(account.url, key["api_key"]))
    browser.see("Solo lectura", "Ventas de hoy\n\n$0.30\n\n2 documentos")
    for page in ["/contingencias", page_of(sealed), page_of(rejected), "/emitir", "/"]:
        browser.go(page)
        offered = {element.text for element in browser.all(".button:not([hidden])")}
        assert offered <= {"Salir", "Ver", "PDF carta", "PDF tiquete", "JSON", "Ir al inicio", "Imprimir tiquete",
                           "Imprimir en carta", "ESC/POS", "Enviar por WhatsApp ↗"}, page
    assert "Emitir" not in browser.text

    browser.click("Informes")
    browser.see("1 documento sin sello")
    browser.click("Descargar")
    archive = zipfile.ZipFile(io.BytesIO(browser.downloaded(f"dte-{sealed['issued_at'][:7]}.zip")))
    assert sum(name.endswith(".json") for name in archive.namelist()) == 2


def test_users_text_stays_text_and_fits_a_phone(browser, account, mh, endpoint):
    endpoint.status = 500
    webhook = account.subscribe(endpoint.url)
    mh.fault("reject", message=MARKUP)
    document = account.issue(sale(MARKUP + "x" * 200, customer={"name": MARKUP}, external_id=MARKUP,
                                  metadata={MARKUP: MARKUP}), 422)
    eventually(lambda: account.get(f"/v1/webhooks/{webhook['id']}").json["failing_since"])
    browser.sign_in(account)
    browser.see("Un webhook está fallando")
    with browser.as_phone():
        for page in ["/documentos", page_of(document), f"{page_of(document)}/corregir", "/"]:
            browser.go(page)
            browser.see(MARKUP)
            assert not browser.all("main img"), page
            assert browser.driver.execute_script("return document.documentElement.scrollWidth") <= 360, page
    account.delete(f"/v1/webhooks/{webhook['id']}").expect(204)


def test_files_are_imported_and_their_documents_classified(browser, account, tmp_path):
    waiting, marked = purchase(account, number=1), purchase(account, supplier=MARKUP, nit="000000026", number=2)
    files = {"1.json": reply_to(waiting), "2.zip": zip_of({"a.json": waiting, "b.json": marked}), "3.json": b"{",
             "4.pdf": b"%PDF"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    browser.sign_in(account, "/recibidos")
    browser.all("input[type=file]")[0].send_keys("\n".join(str(tmp_path / name) for name in files))
    browser.see("2 recibidos", "1 respuesta de Hacienda", "1 sin importar", "dañado o incompleto", MARKUP, "Sin sello")

    browser.all(".chooser input")[0].click()
    browser.click("Cambiar 2 documentos")
    browser.fill({"Clasificación para renta": "Elegirla", "Clasificación": "Gasto", "Deducible de IVA": "Sí"})
    browser.click("Guardar")
    browser.see("Un documento sin sello no es deducible")
    browser.fill({"Deducible de IVA": "No"})
    browser.click("Guardar")
    browser.see("Cambios guardados", "1·2·2·1")
    assert [(row["classes"], row["deductible"]) for row in account.rows("/v1/received")] == [([1, 2, 2, 1], False)] * 2

    browser.fill({"Buscar": "compañía"})
    eventually(lambda: len(browser.all(".received tbody tr")) == 1)
    with browser.as_phone():
        assert browser.driver.execute_script("return document.documentElement.scrollWidth") == 360
    browser.click("Compañía Proveedora")
    browser.click("JSON, tal como llegó")
    assert browser.downloaded(f"{code_of(waiting)}.json") == as_bytes(waiting)
    browser.click("Clasificación del proveedor")
    browser.fill({"Tipo de operación": "No deducible de renta"})
    browser.click("Guardar")
    browser.see("Clasificación guardada")
    assert account.rows("/v1/purchase-classes")[1]["classes"] == [9, 9, 9, 9]
