"""Headless Chromium, driven as a person would: by the words on the screen."""
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select

from .client import Client
from .waiting import eventually

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=1000,1200"]


def page_of(document: Any) -> str:
    return f"/documentos/{document['id']}"


class Browser:
    def __init__(self, downloads: Path) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = "/usr/bin/chromium"
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads),
                                                  "profile.default_content_setting_values.automatic_downloads": 1})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.downloads = downloads
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                    {"source": "performance.setResourceTimingBufferSize(100000)"})

    def sign_in(self, client: Client, page: str = "") -> None:
        """With a key of any role, or an operator's."""
        self.driver.execute_script("document.querySelector('main')?.setAttribute('id', 'old')")
        self.driver.get(f"{client.url}/#key={client.api_key}")
        eventually(lambda: self.all("main:not(#old) h1"))
        assert self.all(".session"), self.text
        if page:
            self.go(page)

    def go(self, page: str) -> None:
        """Returns once the earlier page has gone."""
        self.driver.execute_script(
            "document.querySelector('main').id = 'old';"
            "if (location.hash.slice(1) !== arguments[0]) location.hash = arguments[0];"
            "else dispatchEvent(new HashChangeEvent('hashchange', {oldURL: location.href}))", page)
        eventually(lambda: not self.all("#old"))

    def all(self, selector: str) -> list[Any]:
        return list(self.driver.find_elements(By.CSS_SELECTOR, selector))

    @property
    def text(self) -> str:
        return str(self.driver.execute_script("return document.body.innerText"))

    def see(self, *texts: str) -> None:
        try:
            eventually(lambda: all(map(self.text.__contains__, texts)))
        except AssertionError:
            raise AssertionError(f"{texts} not in:\n{self.text}") from None

    def fault_beside(self, label: str) -> str:
        return str(self.driver.find_element(By.XPATH, f"//label[span='{label}']/*[contains(@class, 'fault')]").text)

    def _with(self, xpath: str, use: Callable[[Any], object]) -> None:
        """Waits for the last match, and finds it again if the page is redrawn meanwhile."""
        def attempt() -> bool:
            try:
                found = self.driver.find_elements(By.XPATH, xpath)
                if found:
                    # The driver would leave it at the edge, under a phone's menu.
                    self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found[-1])
                    use(found[-1])
                return bool(found)
            except StaleElementReferenceException:
                return False
        eventually(attempt)

    def click(self, label: str) -> None:
        self._with(f"//*[self::a or self::button or self::summary][starts-with(., '{label}')]", lambda it: it.click())

    def double_click(self, label: str) -> None:
        self._with(f"//button[.='{label}']", lambda it: webdriver.ActionChains(self.driver).double_click(it).perform())

    def fill(self, values: dict[str, str]) -> None:
        """By the label of each field. Of several lines, the last is filled."""
        for label, value in values.items():
            self._with(f"//label[span='{label}']/*[2]", lambda control: self._enter(control, value))

    @staticmethod
    def _enter(control: Any, value: str) -> None:
        if control.tag_name == "select":
            Select(control).select_by_visible_text(value)
        else:
            control.clear()
            control.send_keys(value)

    def value_of(self, label: str) -> str:
        return str(self.driver.find_element(By.XPATH, f"//label[span='{label}']/*[2]").get_property("value"))

    def menu(self) -> list[str]:
        return [link.get_property("textContent") for link in self.all(".menu a")]

    def fits_screen(self) -> bool:
        """Whether nothing scrolls sideways."""
        return bool(self.driver.execute_script(
            "return [document.documentElement, ...document.querySelectorAll('dialog')]"
            ".every((box) => box.scrollWidth <= box.clientWidth)"))

    def forbidden_calls(self) -> list[str]:
        """Since this was last asked."""
        return list(self.driver.execute_script(
            "const calls = performance.getEntriesByType('resource'); performance.clearResourceTimings();"
            "return calls.filter((call) => call.responseStatus === 403).map((call) => call.name)"))

    @contextmanager
    def as_phone(self) -> Iterator[None]:
        screen = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        try:
            yield
        finally:
            self.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

    def downloaded(self, name: str) -> bytes:
        file = self.downloads / name
        eventually(lambda: file.exists() and file.stat().st_size)
        content = file.read_bytes()
        file.unlink()
        return content

    def leave(self) -> list[str]:
        """Signs out, and forgets unfinished sales. Returns the script errors and the policy's refusals so far."""
        self.driver.execute_script("document.querySelector('.session button')?.click();"
                                   "if (location.protocol === 'http:') localStorage.clear()")
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]

    def close(self) -> None:
        self.driver.quit()
