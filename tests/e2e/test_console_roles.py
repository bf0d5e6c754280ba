"""What the console offers each role, and finding one's way in it."""
import pytest

from support import eventually, sale
from support.dte_files import as_bytes, purchase, zip_of
from support.operators import key_for

pytestmark = pytest.mark.xdist_group("console")

EVERYONES = ["Inicio", "Documentos", "Cierre", "Clientes", "Productos"]
BACK_OFFICE = ["Hojas de ventas", "Recibidos", "Informes", "Contingencias", "Ajustes"]


def buttons(browser):
    return set(browser.driver.execute_script(
        "return [...document.querySelectorAll('main .button:not([hidden])')].map((button) => button.textContent)"))


def open_every_section(browser):
    """Returns the buttons of each, by its address."""
    offered = {}
    for links in ".menu a", ".settings nav a":
        for address in [link.get_dom_attribute("href")[1:] for link in browser.all(links)]:
            browser.go(address)
            assert "No se pudo" not in browser.text, address
            offered[address] = buttons(browser)
        browser.go("/ajustes")
    assert browser.forbidden_calls() == []
    return offered


def test_a_till_is_told_to_keep_selling_and_makes_no_call_that_is_refused(browser, account):
    period = account.declare_contingency()
    account.issue(sale(customer={"name": "De la matriz"}), 202)
    account.issue(sale(customer={"name": "De la plaza"}, establishment="S001"), 202)
    browser.sign_in(key_for(account, role="till", label="Mostrador", establishment="S001", point_of_sale="P001"))
    browser.see("Mostrador · Caja · S001 · P001", "siga vendiendo", "Entregue al cliente", "Ventas de hoy")
    assert "De la plaza" in browser.text and "De la matriz" not in browser.text
    assert sorted(browser.menu()) == sorted([*EVERYONES, "Emitir"])
    open_every_section(browser)
    browser.see("Su clave no da acceso a esta página")
    account.end_contingency(period)
    account.contingency("closed")


def test_an_accountant_may_import_and_close_and_a_reader_may_not(browser, account):
    browser.sign_in(key_for(account, role="accountant"))
    assert browser.menu() == EVERYONES + BACK_OFFICE
    offered = open_every_section(browser)
    assert "Elegir archivos" in offered["/recibidos"] and "/ajustes?seccion=datos" not in offered
    assert not offered["/contingencias"] and not offered["/ajustes?seccion=webhooks"]
    browser.go("/informes?month=2020-01")
    changes = {"Cerrar el mes", "Elegir archivos", "Escribir otras cifras"}
    assert changes <= buttons(browser)
    browser.sign_in(key_for(account, role="read_only"), "/informes?month=2020-01")
    assert not changes & buttons(browser)


def test_the_menu_of_a_phone_reaches_every_section(browser, account):
    browser.sign_in(account)
    with browser.as_phone():
        shown = [link.text for link in browser.all(".menu a, .menu button") if link.is_displayed()]
        assert shown == ["Inicio", "Emitir", "Documentos", "Cierre", "Más"]
        browser.click("Más")
        assert all(link.is_displayed() and link.size["height"] >= 44 for link in browser.all(".menu a"))
        browser.click("Contingencias")
        browser.see("Siga vendiendo", "Entregue al cliente su tiquete")
        assert not browser.all(".menu [aria-expanded=true]")


def test_signing_out_and_in_keeps_what_is_unfinished(browser, account):
    browser.sign_in(account)
    browser.driver.execute_script("localStorage.setItem('unfinished', 'a sale')")
    browser.click("Salir")
    browser.sign_in(account.live)
    assert browser.driver.execute_script("return localStorage.getItem('unfinished')") == "a sale"


def test_going_back_finds_each_list_as_it_was_left(browser, account):
    for _ in range(37):
        account.issue(sale(customer={"name": "Ana"}, point_of_sale="P002"))
    files = zip_of({f"{number}.json": purchase(account, number=number) for number in range(1, 13)})
    account.post("/v1/imports", as_bytes(files)).expect(200)
    browser.sign_in(account)

    def place():
        return browser.driver.execute_script("return [location.hash, scrollY, document.activeElement.hash]")

    with browser.as_phone():
        for page, words, next_page in ("/documentos", "ana", True), ("/recibidos", "proveedora", False):
            browser.go(page)
            browser.fill({"Buscar": words})
            eventually(lambda: f"q={words}" in browser.driver.current_url)
            if next_page:
                browser.click("Más antiguos")
                browser.see("Página 2", "M001 · P002")
            for go_back in browser.driver.back, lambda: browser.click("← Lista de"):
                left = browser.driver.execute_script(
                    "const link = [...document.querySelectorAll('tbody a')].pop(); link.scrollIntoView();"
                    "const left = [location.hash, scrollY, link.hash]; link.click(); return left")
                browser.see("Código de generación")
                go_back()
                eventually(lambda: place() == left)
                assert left[1] > 0 and browser.value_of("Buscar") == words
