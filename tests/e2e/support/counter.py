"""What a cashier does in the console, and the mishaps of a shop's network."""
from collections.abc import Iterator
from contextlib import contextmanager

from selenium.webdriver import ActionChains

from .browser import Browser
from .client import Client
from .waiting import eventually

NIT = "0614-020290-102-4"
COFFEE = {"Descripción": "Café", "Cantidad": "2", "Precio": "5.65"}
ADDRESS = {"Departamento": "La Libertad", "Distrito": "Santa Tecla", "Dirección": "Calle 2"}
CUSTOMER = {"Nombre o razón social": "El Roble", "NIT o DUI": NIT, "NRC": "765432-1", "Actividad económica": "47111",
            **ADDRESS}

# It lasts until the page is loaded again. The pauses between retries are cut short, and the lookups' are not.
FAULTY_NETWORK = """
const [lost, pattern] = arguments;
window.real ??= {fetch, setTimeout};
window.setTimeout = (work, ms) => real.setTimeout.call(window, work, [500, 1000, 2000].includes(ms) ? 0 : ms);
window.fetch = async (url, options) => {
  const isLost = lost && new RegExp(pattern).test(`${options.method ?? "GET"} ${url}`);
  const response = isLost && lost === "requests" || await real.fetch.call(window, url, options);
  if (isLost) throw new TypeError("lost");
  return response;
};
"""
# A POST that is no preview, and the lookup of a sale.
CHANGES_AND_LOOKUPS = r"^POST (?!.*preview)|external_id="


def lose(browser: Browser, what: str, pattern: str = CHANGES_AND_LOOKUPS) -> None:
    """`what` is "requests", "answers", or "" for nothing."""
    browser.driver.execute_script(FAULTY_NETWORK, what, pattern)


def totals(client: Client) -> list[str]:
    """Of its documents, the oldest first."""
    return [row["total"] for row in reversed(client.rows("/v1/documents"))]


def press(browser: Browser, *keys: str) -> None:
    """Into whatever has the focus, as fast as a barcode reader."""
    ActionChains(browser.driver).send_keys(*keys).perform()


def reload(browser: Browser) -> None:
    browser.driver.refresh()
    eventually(lambda: browser.all("main h1"))


def printed(browser: Browser) -> str:
    """The address of the PDF that was handed to the printer."""
    eventually(lambda: browser.all("iframe.printing"))
    return str(browser.driver.execute_script(
        "document.querySelector('iframe.printing').remove();"
        "return performance.getEntriesByType('resource').findLast(({name}) => name.includes('/pdf')).name"))


@contextmanager
def duplicated_tab(browser: Browser) -> Iterator[None]:
    """It starts with a copy of this tab's sessionStorage."""
    first = browser.driver.current_window_handle
    browser.driver.execute_script("open(location.href)")
    browser.driver.switch_to.window(eventually(lambda: [*{*browser.driver.window_handles} - {first}])[0])
    try:
        eventually(lambda: browser.all("main h1"))
        yield
    finally:
        browser.driver.close()
        browser.driver.switch_to.window(first)


def close_and_reopen(browser: Browser, client: Client, page: str) -> None:
    """Of a closed browser, only localStorage is left."""
    browser.driver.execute_script("sessionStorage.clear()")
    reload(browser)
    browser.sign_in(client, page)
