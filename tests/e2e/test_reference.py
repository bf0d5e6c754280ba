"""The page at /docs."""
import json
import subprocess

import pytest

from support import clients, eventually
from support.examples import OPERATIONS
from support.process import environment
from support.reference import open_reference, unfold


def test_it_shows_every_operation_and_fetches_nothing_from_outside(browser, account):
    open_reference(browser, account.url, "issueDocument")
    browser.see("ExportInvoice", "Nota de remisión", "Idempotency-Key")
    with browser.as_phone():
        unfold(browser, ".operation")
        assert browser.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    assert len(browser.all(".operation:has(pre[data-language])")) == len(OPERATIONS)
    assert "undefined" not in browser.text and "[object" not in browser.text
    fetched = browser.driver.execute_script("return performance.getEntriesByType('resource').map((it) => it.name)")
    assert fetched and all(url.startswith(account.url) for url in fetched)

    browser.all("input")[0].send_keys("refund PREVIEW")
    eventually(lambda: len(browser.all(".operation:not([hidden])")) == 1)


@pytest.mark.xdist_group("clients")
def test_its_examples_can_be_pasted(browser, account, installed_clients):
    open_reference(browser, account.url, "issueDocument")
    curl, js, python, php = (sample.get_attribute("textContent")
                             for sample in browser.all("#issueDocument pre[data-language]"))
    variables = {"SUDTE": account.url, "KEY": account.api_key}
    document = json.loads(subprocess.check_output(curl, shell=True, env=environment(variables)))
    url, key = repr(account.url), repr(account.api_key)
    for language, program in {
        "js": f"import {{ Sudte }} from 'sudte'; const client = new Sudte({{ url: {url}, apiKey: {key} }}); {js}",
        "python": f"import sudte; client = sudte.Sudte({url}, {key})\n{python}",
        "php": f"<?php require 'vendor/autoload.php'; $client = new Sudte\\Client({url}, {key}); {php}",
    }.items():
        clients.output_of(installed_clients, language, program)
    assert account.rows("/v1/documents") == [document]
