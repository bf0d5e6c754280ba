"""What holds for every request: authentication, problems and lists."""
import json
import time
from email.utils import parsedate_to_datetime

import pytest

from support import RESCINDED, Client, sale
from support.description import PATHS


@pytest.mark.parametrize("authorization", [None, "Bearer", "Bearer sudte_test_0000", "Basic YTpi"])
def test_every_route_under_v1_needs_a_key(shared_site, authorization):
    headers = {"Authorization": authorization} if authorization else {}
    for path, operations in PATHS.items():
        for method in operations if path.startswith("/v1/") else ():
            response = shared_site.gateway.request(method.upper(), path, None, headers)
            response.expect(401, "no-autenticado")
            assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_key_names_the_account_and_the_environment(account):
    assert account.api_key.startswith("sudte_test_") and account.live.api_key.startswith("sudte_live_")
    for client, environment, code in (account, "test", "00"), (account.live, "production", "01"):
        profile = client.get("/v1/account").expect(200)
        assert (profile["id"], profile["environment"]) == (account.id, environment)
        document = client.issue(sale())
        assert document["environment"] == environment
        assert client.get(f"/v1/documents/{document['id']}/json").json["identificacion"]["ambiente"] == code


def test_the_ids_of_another_account_or_environment_do_not_exist(shared_site, account, endpoint):
    document = account.issue(sale())
    ids = {"documents": document["id"], "events": account.rows("/v1/events")[0]["id"],
           "webhooks": account.subscribe(endpoint.url)["id"], "contingencies": account.declare_contingency()["id"]}
    for stranger in account.live, shared_site.new_account():
        for kind, identifier in ids.items():
            assert stranger.rows(f"/v1/{kind}") == []
            for template in (path for path in PATHS if path.startswith(f"/v1/{kind}/{{id}}")):
                path = template.format(id=identifier, code=document["generation_code"])
                for method in PATHS[template]:
                    body = RESCINDED if path.endswith("invalidate") else None
                    stranger.request(method.upper(), path, body, {"Idempotency-Key": "k"}).expect(404, "no-encontrado")
        assert "/replaces" in stranger.post("/v1/documents", sale(replaces=document["id"])).faults


def test_a_read_only_key_can_only_get(shared_site, account):
    document = account.issue(sale())
    key = shared_site.command("key", "create", account=account.id, environment="test", read_only=True)
    accountant = Client(account.url, key["api_key"])
    assert accountant.refresh(document) == document
    assert accountant.get("/v1/account").json["read_only"]
    for path, operations in PATHS.items():
        for method in operations.keys() - {"get"}:
            accountant.request(method.upper(), path).expect(403, "solo-lectura")


def test_an_unknown_route_or_method_is_a_problem_too(account):
    account.get("/v1/facturas").expect(404, "no-encontrado")
    response = account.request("PUT", "/v1/documents", {})
    response.expect(405, "metodo-no-permitido")
    assert response.headers["Allow"] == "POST, GET"


@pytest.mark.parametrize("path", ["/v1/documents/%00", "/v1/documents/%ff", "/v1/documents/a'b", "/v1/events/%C3%B1"])
def test_a_mangled_id_is_not_found(account, path):
    account.get(path).expect(404, "no-encontrado")


def test_every_response_is_dated(account):
    before = int(time.time())
    for response in (account.get("/healthz"), account.post("/v1/documents", sale()), account.get("/v1/facturas"),
                     Client(account.url).post("/v1/documents", sale()),
                     account.request("GET", "/healthz", None, {"Cookie": "a" * 17_000})):
        assert before <= parsedate_to_datetime(response.headers["Date"]).timestamp() <= time.time()


def test_a_post_names_the_parameters_that_it_ignores(account):
    def ignored(query):
        response = account.post("/v1/documents" + query, sale(), "k")
        response.expect(201)
        return response.headers["Sudte-Ignored-Parameters"]

    assert ignored("?preview=true&wait=0&preview=1") == "preview, wait"
    assert ignored("") is None
    assert ignored("?a%0D%0ASet-Cookie:%00%FF,=secret") == "a%0D%0ASet-Cookie%3A%00%FF%2C"
    assert ignored("?a&" + "b" * 5000) == "a, ..."
    assert "Sudte-Ignored-Parameters" not in account.get("/v1/documents", limit=1).headers


@pytest.mark.parametrize("value", [b"a\x00b", b"\x01", b"a\x7f", b"a\x1bb"])
def test_a_control_character_in_a_header_is_refused(account, value):
    for name, code in ("User-Agent", "solicitud-invalida"), ("idempotency-key", "idempotencia-invalida"):
        account.request("POST", "/v1/documents", sale(), {name: value}).expect(400, code)


def test_a_body_that_is_not_json_is_refused_with_its_cause(account):
    for body, cause in [(b'{"type": "01",\n}', "línea 2"), (b"type=01", "línea 1"),
                        ('{"notes": "Café"}'.encode("cp1252"), "UTF-8"), ("{}".encode("utf-16"), "UTF-8"),
                        (b'{"type": "01", "type": "03"}', "«type»"), (b"[" * 33 + b"]" * 33, "32")]:
        assert cause in account.post("/v1/documents", body).expect(400, "json-invalido")["detail"], body
    account.post("/v1/documents", b"[" * 32 + b"]" * 32).expect(422, "validacion")


def test_a_body_may_have_8_mib_and_no_more(account):
    body = json.dumps(sale()).encode().ljust(8 << 20)
    account.issue(body)
    account.post("/v1/documents", body + b" ").expect(413, "cuerpo-demasiado-grande")


def test_validation_reports_every_fault_at_once(account):
    faults = account.post("/v1/documents", {
        "type": "01", "costumer": {"name": "Ana"}, "establishment": "M999",
        "items": [{"description": "Pan", "quantity": 0, "unit_price": "5,65"}, {"quantity": 1, "unit_price": 1}],
    }).faults
    assert faults.keys() == {"/costumer", "/establishment", "/items/0/quantity", "/items/0/unit_price",
                             "/items/1/description"}
    assert "«customer»" in faults["/costumer"] and "coma" in faults["/items/0/unit_price"]


def test_lists_go_from_the_newest_in_pages(account):
    newest_first = [account.issue(sale())["id"] for _ in range(27)][::-1]
    first = account.get("/v1/documents").json
    rest = account.get("/v1/documents", starting_after=first["data"][-1]["id"], limit=2).json
    assert (len(first["data"]), first["has_more"], rest["has_more"]) == (25, True, False)
    assert [row["id"] for row in first["data"] + rest["data"]] == newest_first
    assert len(account.rows("/v1/documents", limit=100)) == 27


def test_a_bad_query_names_its_parameter(account):
    for name, value in [("limit", 0), ("limit", 101), ("limit", "x"), ("starting_after", "doc_0"), ("status", "ok"),
                        ("type", "02"), ("from", "ayer"), ("externalId", "1")]:
        assert account.get("/v1/documents", **{name: value}).faults.keys() == {f"/{name}"}
