"""In the console, one sale gives one document and two equal sales give two, whatever befalls the browser."""
import pytest

from support import Client, eventually, sale
from support.browser import page_of
from support.counter import COFFEE, CUSTOMER, close_and_reopen, duplicated_tab, lose, reload, totals

pytestmark = pytest.mark.xdist_group("console")

ANA = {**COFFEE, "Nombre o razón social": "Ana"}


@pytest.fixture(autouse=True)
def mended_network(browser):
    yield
    lose(browser, "")


def sell(browser, values=COFFEE):
    browser.fill(values)
    browser.click("Emitir factura")


def sell_unanswered(browser, lost, values=ANA):
    lose(browser, lost)
    sell(browser, values)
    browser.see("Aún no hay confirmación")


def test_a_reload_in_flight_does_not_skip_the_next_equal_sale(browser, account, mh):
    browser.sign_in(account, "/emitir")
    mh.fault("hold_reply")
    sell(browser)
    mh.wait_until_holding()
    reload(browser)
    assert browser.value_of("Descripción") == ""
    browser.see("La venta anterior sí se emitió", "Consumidor final · $11.30", "Factura n.º 1")
    mh.release()
    sell(browser)
    browser.see("Factura n.º 2")
    assert totals(account) == ["11.30", "11.30"]


def test_what_is_typed_survives_a_late_answer_another_page_another_type_and_a_reload(browser, account, mh):
    browser.sign_in(account, "/emitir")
    mh.fault("hold_reply")
    sell(browser)
    mh.wait_until_holding()
    browser.go("/documentos")
    browser.driver.back()
    browser.fill({**ANA, "Precio": "1", "Efectivo recibido": "5"})
    mh.release()
    browser.see("La venta anterior sí se emitió")
    browser.click("Crédito fiscal")
    browser.see("Emitir crédito fiscal")
    browser.fill({"Nombre comercial": "El Roble"})
    browser.go("/emitir?tipo=01")
    reload(browser)
    browser.see("Total\n$2.00", "Cambio\n$3.00")
    browser.go("/emitir?tipo=03")
    browser.see("NIT o DUI: Falta")
    browser.go("/emitir")
    browser.see("Emitir crédito fiscal")
    assert [browser.value_of(label) for label in ("Nombre o razón social", "Nombre comercial")] == ["Ana", "El Roble"]


def test_a_sale_that_never_arrived_outlives_the_browser_in_its_own_account(browser, account):
    browser.sign_in(account, "/emitir")
    sell_unanswered(browser, "requests")
    browser.click("Dejarla pendiente")
    browser.see("Una venta quedó sin confirmar")
    browser.fill({**COFFEE, "Precio": "1"})
    close_and_reopen(browser, account.live, "/emitir")
    assert "Una venta" not in browser.text and "sin terminar" not in browser.text
    assert "sudte_" not in browser.driver.execute_script("return JSON.stringify(localStorage)")

    browser.sign_in(account)
    browser.see("Una venta quedó sin confirmar", "· Ana · $11.30")
    assert totals(account) == []
    browser.double_click("Confirmar la venta")
    browser.see("sí se emitió")
    browser.go("/emitir")
    browser.click("Continuarla")
    browser.see("Total\n$2.00")
    assert totals(account) == ["11.30"]


@pytest.mark.parametrize("lost, expected", [("requests", ["16.95"]), ("answers", ["11.30"])])
def test_a_sale_that_is_edited_after_an_unanswered_try_is_still_one(browser, account, lost, expected):
    browser.sign_in(account, "/emitir")
    browser.click("Más opciones")
    sell_unanswered(browser, lost, {**ANA, "Referencia propia": "primera"})
    browser.click("Editar la venta")
    browser.fill({"Cantidad": "3", "Referencia propia": "segunda"})
    browser.go("/")
    browser.see("Una venta quedó sin confirmar")
    browser.go("/emitir")
    reload(browser)
    browser.see("Esta venta ya se envió")
    browser.click("Emitir factura")
    browser.see("Sellado" if lost == "requests" else "Su documento es Factura n.º 1, por $11.30")
    assert totals(account) == expected


def test_a_browser_that_died_with_its_local_storage_unwritten_still_knows_what_it_sent(browser, account):
    browser.sign_in(account, "/emitir")
    sell_unanswered(browser, "requests")
    browser.driver.execute_script("localStorage.clear()")
    close_and_reopen(browser, account, "/emitir")
    browser.see("Una venta quedó sin confirmar", "· Ana · $11.30")
    browser.click("Descartarla")

    browser.fill(ANA)
    on_disk = browser.driver.execute_script("return {...localStorage}")
    browser.click("Emitir factura")
    browser.see("Factura n.º 1")
    browser.driver.execute_script("Object.assign(localStorage, arguments[0])", on_disk)
    close_and_reopen(browser, account, "/emitir")
    browser.see("La venta anterior sí se emitió", "Factura n.º 1")
    browser.click("Es otra venta: continuarla")
    browser.see("Total\n$11.30")
    browser.click("Emitir factura")
    browser.see("Factura n.º 2")


def test_a_duplicated_tab_asks_about_a_typed_sale_and_not_about_a_blank_one(browser, account):
    browser.sign_in(account, "/emitir")
    with duplicated_tab(browser):
        sell(browser)
        browser.see("Factura n.º 1")
    sell(browser)
    browser.see("Factura n.º 2")

    browser.fill(COFFEE)
    with duplicated_tab(browser):
        browser.click("Emitir factura")
        browser.see("Factura n.º 3")
    lose(browser, "answers", "^POST (?!.*preview)")  # A lookup would then take that document for this sale's.
    browser.click("Emitir factura")
    browser.see("Esta venta ya se había emitido", "Factura n.º 3")
    lose(browser, "")
    assert len(totals(account)) == 3
    browser.double_click("Es otra venta: emitirla")
    browser.see("Factura n.º 4")
    assert len(totals(account)) == 4


def test_a_session_that_ends_between_two_tries_loses_nothing(browser, account):
    key = account.post("/v1/keys", {"role": "till"}).expect(201)
    browser.sign_in(Client(account.url, key["api_key"]), "/emitir")
    sell_unanswered(browser, "answers")
    account.delete(f"/v1/keys/{key['id']}")
    lose(browser, "")
    browser.see("Clave de API")
    browser.sign_in(account, "/emitir")
    browser.see("La venta anterior sí se emitió", "· Ana · $11.30")
    assert totals(account) == ["11.30"]


@pytest.mark.parametrize("page, values, label, noun", [
    ("devolver", {"Cantidad a devolver": "1"}, "Emitir la devolución", "devolución"),
    ("cambiar", CUSTOMER, "Emitir el crédito fiscal", "sustitución"),
    ("corregir", {"Cantidad": "1"}, "Emitir el documento corregido", "corrección")])
def test_what_is_done_to_a_document_is_done_once(browser, account, page, values, label, noun):
    address = f"{page_of(account.issue(sale()))}/{page}"
    browser.sign_in(account, address)
    browser.fill(values)
    reload(browser)
    lose(browser, "requests")
    browser.click(label)
    browser.see("Aún no hay confirmación")
    close_and_reopen(browser, account, address)
    browser.see(f"Una {noun} quedó sin confirmar")
    assert not browser.all("main form")
    lose(browser, "answers", "^POST")
    browser.click(f"Confirmar la {noun}")
    browser.see(f"La {noun} anterior sí se emitió")
    assert len(totals(account)) == 2


def test_any_other_request_takes_effect_once_and_can_be_meant_again(browser, account):
    def save(description):
        browser.driver.execute_script(
            "import('./console/api/posts.js').then(({post}) => post('products', arguments[0]))"
            ".then(() => 'guardado', () => 'perdido').then((outcome) => document.body.append(outcome))",
            {"description": description, "unit_price": "1.00"})

    browser.sign_in(account)
    lose(browser, "answers")
    save("Pan")
    browser.see("perdido")
    close_and_reopen(browser, account, "")
    for description, count in ("Miel", 2), ("Pan", 2), ("Pan", 3):
        reload(browser)
        save(description)
        browser.see("guardado")
        assert len(account.rows("/v1/products")) == count


def test_the_second_click_of_a_double_click_does_nothing_on_what_appears_under_it(browser, account):
    document = account.issue(sale())
    browser.sign_in(account, page_of(document))
    browser.click("Invalidar")
    [target] = eventually(lambda: browser.all("dialog .primary"))
    place = browser.driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", target)
    for count, status in (2, "accepted"), (1, "invalidated"):
        for step in "mousePressed", "mouseReleased":
            browser.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": step, "x": place["x"] + 9, "y": place["y"] + 9, "button": "left", "clickCount": count})
        assert count == 1 or target.text == "Invalidar el documento"
        account.wait_until(document, status)
