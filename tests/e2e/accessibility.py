"""axe-core on every page, dialog and error state: on a light desktop, and on a dark phone.

`./dev accessibility` runs it. With SCREENSHOTS=FOLDER it also leaves a picture of each.
"""
import os
import re
from contextlib import closing
from pathlib import Path
from typing import Any

import pytest

from support import ROOT, TAXPAYER, Site, sale, tax_credit
from support.counter import COFFEE, NIT, lose, reload
from support.dte_files import import_one, purchase, sealed
from support.mailbox import Mailbox
from support.months import months_ago
from support.operators import Operator, key_for

UNREGISTERED = dict(TAXPAYER, document_number="0614-050590-105-1")
FAULTS = "por corregir"
# The rule `region` is slow, and its faults are never serious.
OPTIONS = {"preload": False, "resultTypes": ["violations"], "rules": {"region": {"enabled": False}}}

# A visit is an address, and then what is done there. Each step is a label to click or fields to fill, and the words
# that it brings. The page is checked on arrival, and after each step that has words.
OWNER: dict[str, list[Any]] = {
    "selling": [
        ["/emitir", ("Emitir factura", FAULTS)],
        ["/emitir", ({**COFFEE, "N.º de documento": "00000000-0"}, ""), ("Emitir factura", "Revise esta advertencia"),
         ("Continuar de todos modos", "Sellado")],
        ["/emitir?tipo=03", ({"Actividad económica": "restaurantes"}, "56101"),
         ({"Nombre o razón social": "Otro", "NIT o DUI": NIT, "Actividad económica": "47111"}, ""),
         ("Guardar cliente", "Ya está guardado")],
    ],
    "forms": [
        *([f"/emitir?tipo={code}"] for code in ("04", "05", "06", "07", "11", "14", "15", "18", "json")),
        ["/clientes", ("Nuevo cliente", "Solo el nombre"), ("Guardar", FAULTS)],
        ["/productos", ("Nuevo producto", "Cancelar"), ("Cancelar", "Productos"), ("Cargar una hoja", "Plantilla")],
        ["/hojas"], ["/hojas/{batch}"], ["/cierre"],
    ],
    "documents": [
        ["/"], ["/documentos"], ["/documentos/doc_none"], ["/nowhere"],
        ["/documentos/{invoice}", ("Enviar por correo", "Cancelar"), ("Cancelar", "Sellado"),
         ("Anular y renovar", "Cancelar"), ("Cancelar", "Sellado"), ("Invalidar", "Cancelar")],
        ["/documentos/{rejected}", ("Descartar", "Cancelar")],
        ["/documentos/{rejected}/corregir"], ["/documentos/{rejected}/reemplazar"],
        ["/documentos/{invoice}/corregir"], ["/documentos/{invoice}/devolver"], ["/documentos/{invoice}/cambiar"],
        ["/recibidos", ("Clasificación habitual", "Cancelar")], ["/recibidos/{received}", ("Cambiar", "Cancelar")],
        ["/informes", ("Escribir otras cifras", "Cancelar")],
        ["/informes?month={last_month}", ("Cerrar el mes", "Cancelar"), ("Confirmar el cierre", "Cerrado el"),
         ("Reabrir el mes", "Cancelar")],
        ["/contingencias", ("Declarar contingencia", "Cancelar"), ("Declarar", "En curso")],
    ],
    "settings": [
        ["/ajustes?seccion=datos", ({"Teléfono": "1"}, ""), ("Guardar", FAULTS)],
        ["/ajustes?seccion=establecimientos", ("Añadir establecimiento", "Cancelar"), ("Guardar", FAULTS)],
        ["/ajustes?seccion=certificados", ("Probar ahora", "funciona"), ("Renovar o cambiar", "Cancelar")],
        ["/ajustes?seccion=numeracion", ("Continuar una numeración", "Cancelar")],
        ["/ajustes?seccion=claves", ("Nueva clave", "Cancelar"), ("Crear la clave", "Solo se muestra")],
        ["/ajustes?seccion=webhooks", ("Nuevo webhook", "Cancelar"), ("Cancelar", "Webhooks"),
         ("Entregas", "Respondió 500"), ("Quitar", "Cancelar")],
        ["/ajustes?seccion=certificacion", ("Preparar las pruebas", "Cancelar")],
        ["/ajustes?seccion=auditoria"], ["/ajustes?seccion=exportar"],
    ],
}
OPERATOR: list[Any] = [
    ["/emisores"], ["/auditoria"], ["/alta", ("Continuar", FAULTS)],
    ["/alta/{account}?paso=5"], ["/alta/{account}?paso=6"],
    ["/emisores/{account}", ("Suspender", "Cancelar"), ("Suspender al emisor", "Suspendido desde")],
]


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, sample_issuer):
    """In place of the usual one, which has no mail and so no dialog to send one."""
    with closing(Mailbox(tmp_path_factory.mktemp("mail"))) as mailbox:
        with closing(Site(tmp_path_factory.mktemp("accessibility"), sample_issuer)) as site:
            site.serve(**mailbox.flags)
            yield site


@pytest.fixture
def ids(account, endpoint):
    """Gives the account one of everything that has a page."""
    endpoint.status = 500
    account.subscribe(endpoint.url)
    account.post("/v1/customers", TAXPAYER).expect(201)
    account.post("/v1/products", {"description": "Café molido", "unit_price": "5.65"}).expect(201)
    account.issue(tax_credit())
    sheet = b"venta,tipo,descripcion,cantidad,precio\na-1,01,Alquiler,1,250\n"
    return {"account": account.id, "last_month": months_ago(1),
            "batch": account.post("/v1/batches", sheet, headers={"Content-Type": "text/csv"}).expect(202)["id"],
            "invoice": account.issue(sale())["id"],
            "rejected": account.issue(sale(type="03", customer=UNREGISTERED), 422)["id"],
            "received": import_one(account, sealed(purchase(account)), "received")["id"]}


class Checker:
    def __init__(self, browser, name):
        self.browser, self.name = browser, name
        self.faults = {}
        self.screens = 0

    def check(self, state):
        self.run_axe(state, "desktop", "light")
        with self.browser.as_phone():
            self.run_axe(state, "phone", "dark")

    def run_axe(self, state, size, scheme):
        driver = self.browser.driver
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia",
                               {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        if not driver.execute_script("return 'axe' in window"):
            source = (ROOT / "tools/node_modules/axe-core/axe.min.js").read_text()
            driver.execute_cdp_cmd("Runtime.evaluate", {"expression": source})
        violations = driver.execute_script("return axe.run(arguments[0]).then((found) => found.violations)", OPTIONS)
        for rule in violations:
            for node in rule["nodes"] if rule["impact"] in ("serious", "critical") else []:
                self.faults.setdefault(f"{rule['id']}: {node['html'][:150]}", f"{state} ({size})")
        if not self.browser.fits_screen():
            self.faults[f"{state} scrolls sideways"] = size
        self.screens += 1
        if folder := os.environ.get("SCREENSHOTS"):
            driver.save_screenshot(Path(folder) / f"{self.name}-{self.screens:03}-{size}.png")

    def visit(self, visits, ids):
        for address, *steps in visits:
            self.browser.go(address.format(**ids))
            assert ("No se pudo abrir" in self.browser.text) == address.endswith("_none"), self.browser.text
            self.check(address)
            self.act(address, steps)

    def act(self, address, steps):
        for action, words in steps:
            (self.browser.click if isinstance(action, str) else self.browser.fill)(action)
            self.browser.see(words)
            if words and action != "Cancelar":
                self.check(f"{address}, {action}")

    def open(self, url, words):
        self.browser.driver.get(url)
        self.browser.see(words)
        self.check(words)


@pytest.fixture
def checker(browser, request):
    checker = Checker(browser, re.sub(r"\W+", "-", request.node.name))
    yield checker
    assert not checker.faults, "\n".join(f"{where}: {fault}" for fault, where in checker.faults.items())


def test_every_route_and_every_section_of_settings_is_visited():
    addresses = [re.sub("[{}]", "", visit[0]) for visits in (*OWNER.values(), OPERATOR) for visit in visits]
    routes = (ROOT / "console/app/routes.js").read_text()
    patterns = re.findall(r"pattern: /(\S+)/, page:", routes)
    assert len(patterns) == len(re.findall(r"page: \w+Page[, ]", routes)) > 0
    assert not [each for each in patterns if not any(re.match(each, address.split("?")[0]) for address in addresses)]
    sections = re.findall(r'{ name: "(\w+)"', (ROOT / "console/settings/sections.js").read_text())
    assert sections and {f"/ajustes?seccion={name}" for name in sections} <= set(addresses)


def test_a_fault_is_found(browser, account):
    browser.sign_in(account)
    browser.driver.execute_script("document.body.append(document.createElement('select'));"
                                  "document.querySelector('h1').style.color = 'silver'")
    checker = Checker(browser, "planted")
    checker.run_axe("planted", "desktop", "light")
    assert {fault.split(":")[0] for fault in checker.faults} == {"select-name", "color-contrast"}


@pytest.mark.parametrize("part", OWNER)
def test_an_owners_pages(browser, checker, account, ids, part):
    browser.sign_in(account)
    checker.visit(OWNER[part], ids)


def test_an_operators_pages(browser, checker, shared_site, account, ids):
    browser.sign_in(Operator(shared_site))
    checker.visit(OPERATOR, ids)
    browser.driver.execute_script("sessionStorage.setItem('sudte.new_issuer', JSON.stringify({step: 2, typed: {}}))")
    checker.visit([["/alta", ("Atrás", "Establecimiento 1")], ["/alta/{account}?paso=4"]], ids)
    browser.sign_in(account)
    checker.check("a suspended account")


def test_files_that_are_refused_and_a_sale_with_no_answer(browser, checker, account, tmp_path):
    browser.sign_in(account)
    row = "venta,tipo,descripcion,cantidad,precio\na,01,Pan,{},1\n"
    for at, (page, content, words) in enumerate([("/hojas", row.format("dos"), FAULTS),
                                                 ("/hojas", row.format(2), "Aún no se ha emitido"),
                                                 ("/recibidos", "{", "sin importar")]):
        (tmp_path / f"{at}.csv").write_text(content)
        browser.go(page)
        browser.all("input[type=file]")[0].send_keys(str(tmp_path / f"{at}.csv"))
        browser.see(words)
        checker.check(words)
    browser.go("/emitir")
    lose(browser, "requests")
    checker.act("/emitir", [(COFFEE, ""), ("Emitir factura", "Aún no hay confirmación")])
    reload(browser)
    browser.see("sin confirmar")
    checker.check("an unconfirmed sale")


def test_a_till_the_menu_and_the_pages_that_need_no_key(browser, checker, account):
    link = account.issue(sale())["download_url"]
    period = account.declare_contingency()
    browser.sign_in(key_for(account, role="till", label="Mostrador", establishment="M001", point_of_sale="P001"))
    checker.check("a till in contingency")
    account.end_contingency(period)
    with browser.as_phone():
        browser.click("Más")
        checker.run_axe("the menu", "phone", "light")
    browser.click("Salir")
    browser.fill({"Clave de API": "not a key"})
    browser.click("Entrar")
    checker.check("signing in")

    checker.open(link, "Factura")
    checker.open(link[:-3], "enlace")
    checker.open(f"{account.url}/docs", "/v1/documents")
    browser.all("main section details summary")[0].click()
    checker.check("an operation of the reference")
