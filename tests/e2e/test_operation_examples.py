"""The example of every operation, as a plain request and through each client."""
import json
import uuid
from contextlib import closing
from urllib.parse import urlencode

import pytest

from support import Client, Site
from support.example_values import ExampleValues
from support.examples import Examples
from support.images import grey_png
from support.mailbox import Mailbox

pytestmark = pytest.mark.xdist_group("clients")

METRICS_TOKEN = "secreto"


@pytest.fixture(scope="module")
def full_site(tmp_path_factory, sample_issuer):
    folder = tmp_path_factory.mktemp("examples")
    with closing(Mailbox(folder)) as mailbox, closing(Site(folder, sample_issuer)) as site:
        site.serve(metrics_token=METRICS_TOKEN, **mailbox.flags)
        yield site


@pytest.fixture
def account(full_site):
    issuer = full_site.new_issuer(logo="logo.png")
    (issuer.folder / "logo.png").write_bytes(grey_png(20))
    return full_site.new_account(issuer)


@pytest.fixture
def keys(full_site, account):
    operator_key = full_site.command("operator-key", "create")["api_key"]
    return {None: None, "apiKey": account.api_key, "operatorKey": operator_key, "metricsToken": METRICS_TOKEN}


def as_request(example, url, key):
    operation = example.operation
    query = urlencode({name: json.dumps(value) if isinstance(value, bool) else value
                       for name, value in example.query.items()})
    headers = {"Idempotency-Key": str(uuid.uuid4())} if operation["verb"] == "POST" else {}
    response = Client(url, key).request(operation["verb"], f"{operation['path'].format(**example.ids)}?{query}",
                                        example.body, headers)
    assert 200 <= response.status < 300, response.body
    return response.json if response.headers.get_content_type() == "application/json" else response.body


def test_as_requests(full_site, account, endpoint, keys):
    examples = Examples(ExampleValues(full_site, account, endpoint),
                        lambda example: as_request(example, account.url, keys[example.scheme]))
    examples.run_all()
    assert examples.answers["issueDocument"]["total"] == examples.answers["previewDocument"]["total"] == "11.30"


def test_through_a_client(full_site, account, endpoint, keys, driver):
    def send(example):
        operation, method = example.operation, example.operation["x-client"]
        if not method:
            return None
        driver.settings = {"url": account.url, "api_key": keys[example.scheme] or "none", "deadline_seconds": 30}
        file = example.body if isinstance(example.body, bytes) else b""
        arguments = [*example.ids.values(), *([] if file or example.body is None else [example.body])]
        answer = driver(method, *arguments, query=example.query, file=file)
        assert answer or operation["verb"] == "DELETE"
        if any(parameter["name"] == "starting_after" for parameter in operation.get("parameters", [])):
            assert isinstance(driver(method.replace(".list", ".iterate"), *arguments, query=example.query), list)
        return answer

    examples = Examples(ExampleValues(full_site, account, endpoint), send)
    examples.run_all()
    assert examples.answers["getDocumentPdf"].startswith(b"%PDF")
    assert examples.answers["importFile"]["data"][0]["result"] == "received"
