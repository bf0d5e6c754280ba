"""What is particular to each client's language: the snippets of the manual, its own values, and a browser."""
import functools
import re
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import ROOT, in_background, sale
from support.clients import LANGUAGES, output_of

pytestmark = pytest.mark.xdist_group("clients")


@pytest.mark.parametrize("page, language", [("docs/clients.md", "python"),
                                            *((f"clients/{name}/README.md", name) for name in LANGUAGES)])
def test_the_snippets_print_what_their_comments_say(installed_clients, account, page, language):
    program = "".join(re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    expected = re.findall(r"(?:console\.log|print|echo)\b.* (?://|#) (.*)", program)
    for _ in range(2):
        output = output_of(installed_clients, language, program, SUDTE=account.url, KEY=account.api_key)
        assert expected and output.splitlines() == expected


OWN_VALUES = {
    "js": """
        import assert from "node:assert";
        import { inspect } from "node:util";
        import { Sudte } from "sudte";
        const client = new Sudte({ url: process.env.SUDTE, apiKey: process.env.KEY });
        const item = { description: "Café", quantity: 10n, unit_price: 1.13, discount: undefined };
        await client.documents.issue({ type: "01", external_id: 7n, issued_at: new Date(), items: [item] });
        await client.documents.list({ q: undefined });
        await assert.rejects(client.documents.issue({ type: "01", items: [{ ...item, discount: NaN }] }), TypeError);
        await assert.rejects(client.documents.get(undefined), TypeError);
        for (const deadlineSeconds of [NaN, "60"]) {
          assert.throws(() => new Sudte({ url: process.env.SUDTE, apiKey: "key", deadlineSeconds }), TypeError);
        }
        console.log(inspect(client, { depth: null }));""",
    "python": """if True:
        import datetime, decimal, os, pickle, pytest, sudte
        client = sudte.Sudte(url=os.environ["SUDTE"], api_key=os.environ["KEY"])
        item = {"description": "Café", "quantity": decimal.Decimal("1E+1"), "unit_price": 1.13, "discount": None}
        now = datetime.datetime.now(datetime.timezone.utc)
        client.documents.issue({"type": "01", "external_id": decimal.Decimal(7), "issued_at": now, "items": [item]})
        client.documents.list(from_=now.date())
        with pytest.raises(ValueError):
            client.documents.issue({"type": "01", "items": [{**item, "discount": float("nan")}]})
        with pytest.raises(ValueError):
            client.documents.issue({"type": "01", "external_id": 7.0, "items": [item]})
        with pytest.raises(sudte.ValidationError) as caught:
            client.documents.issue({})
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (str(copy), copy.errors) == (str(caught.value), caught.value.errors)
        print(client)""",
    "php": """<?php
        require 'vendor/sudte/sudte/autoload.php';
        $client = new Sudte\\Client(getenv('SUDTE'), getenv('KEY'));
        $ten = new class { public function __toString() { return '10'; } };
        $items = [3 => ['description' => 'Café', 'quantity' => $ten, 'unit_price' => 1.13, 'taxes' => []]];
        $sale = ['type' => '01', 'external_id' => 7, 'issued_at' => new DateTime(), 'items' => $items];
        $client->documents->issue($sale + ['metadata' => [], 'payment' => []]);
        $client->documents->list(['from' => new DateTime(), 'status' => ['accepted', 'rejected']]);
        $signature = 'v1,' . base64_encode(hash_hmac('sha256', '1.' . ($now = time()) . '.{}', 'key', true));
        $bag = new ArrayObject(['webhook-id' => ['1'], 'webhook-timestamp' => $now, 'webhook-signature' => $signature]);
        Sudte\\Webhook::verify('whsec_a2V5', $bag, '{}');
        try {
            $client->documents->issue(['notes' => "Latin-1: \\xf1"] + $sale);
        } catch (InvalidArgumentException) {
            var_dump($client);
        }"""}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_may_use_its_own_values_and_logs_no_api_key(installed_clients, account, language):
    logged = output_of(installed_clients, language, OWN_VALUES[language], SUDTE=account.url, KEY=account.api_key)
    assert "Sudte" in logged and account.api_key not in logged
    assert [(row["external_id"], row["total"]) for row in account.rows("/v1/documents")] == [("7", "11.30")]


@pytest.fixture
def other_origin(installed_clients):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=installed_clients / "node_modules/sudte")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        in_background(server.serve_forever, 0.02)
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_page_issues_with_no_build_step(site, browser, other_origin):
    site.serve(cors_origin=other_origin)
    account = site.new_account()
    browser.driver.get(other_origin)
    ids = browser.driver.execute_script("""return (async ([url, apiKey, sale]) => {
        const { documents } = new (await import("/src/index.js")).Sudte({ url, apiKey });
        return [(await documents.issue(sale)).id, (await documents.issue(sale)).id];
    })(arguments)""", account.url, account.api_key, sale(external_id="ñ" * 255))
    assert ids == [row["id"] for row in account.rows("/v1/documents")] * 2
