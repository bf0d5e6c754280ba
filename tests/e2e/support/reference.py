"""Drives the page at /docs."""
from .browser import Browser
from .waiting import eventually


def open_reference(browser: Browser, url: str, operation: str) -> None:
    browser.driver.get(f"{url}/docs#{operation}")
    browser.see("Parameters")


def unfold(browser: Browser, selector: str) -> None:
    browser.driver.execute_script("for (const it of document.querySelectorAll(arguments[0])) it.open = true", selector)
    eventually(lambda: not browser.all("details[open]:not(:has(> div))"))
