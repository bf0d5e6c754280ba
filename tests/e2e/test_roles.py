"""What each role may do, and what a key of one branch can learn of another."""
import re
import time
from datetime import datetime, timedelta, timezone

import pytest

from support import RESCINDED, Client, credit_note, eventually, sale, tax_credit
from support.description import DESCRIPTION
from support.operators import Operator, key_for

ROUTES = [f"{method.upper()} {path}" for path, operations in DESCRIPTION["paths"].items() for method in operations
          if path.startswith("/v1/")]
CATALOGS = r"GET /v1/(catalogs|document-types)"
READING = r"GET /v1/(?!accounts|keys)"
MAY = {
    "owner": r"\w+ /v1/(?!accounts)",
    "read_only": READING,
    "accountant": READING + r"|POST /v1/(imports|received|purchase-classes|months)",
    "till": CATALOGS + r"|GET /v1/(documents|events|(customers|products)(?!/template)|reports/day|account(/logo)?$)"
                       r"|POST /v1/documents(/preview|/\{id\}/retry|/\{id\}/email)?$",
    "operator": CATALOGS + r"|\w+ /v1/accounts",
}
OF_ONE_PLACE = CATALOGS + r"|\w+ /v1/(documents|events|customers|products|reports/day)|GET /v1/account(/logo)?$"


def usable_routes(client):
    """With no idempotency key and ids of nothing, a request that is let through still changes nothing."""
    def is_refused(route):
        method, path = route.split()
        response = client.request(method, re.sub(r"\{\w+\}", "x", path) + "?unknown=1")
        return response.status == 403 and response.expect(403, "sin-permiso")
    return {route for route in ROUTES if not is_refused(route)}


@pytest.mark.parametrize("role", MAY)
def test_each_role_may_use_its_routes_and_no_other(shared_site, account, role):
    client = Operator(shared_site) if role == "operator" else key_for(account, role=role)
    expected = {route for route in ROUTES if re.match(MAY[role], route)}
    assert usable_routes(client) == expected
    if role != "operator":
        assert set(client.get("/v1/account").json["key"]["routes"]) == expected


def test_a_branchs_owner_has_nothing_that_concerns_the_whole_account(account):
    assert usable_routes(key_for(account, establishment="S001")) == {
        route for route in ROUTES if re.match(OF_ONE_PLACE, route)}


def test_a_till_gives_no_money_back_by_any_route(account, mh):
    till = key_for(account, role="till")
    original = till.issue(tax_credit())
    for path in "/v1/documents", "/v1/documents/preview":
        till.post(path, credit_note(original)).expect(403, "sin-permiso")
    till.post("/v1/documents", tax_credit(replaces=original["id"])).expect(403, "sin-permiso")
    mh.fault("reject", times=2)
    note, rejected = account.issue(credit_note(original), 422), till.issue(sale(), 422)
    till.act(note, "retry", credit_note(original, "50.00")).expect(403, "sin-permiso")
    sealed = till.issue(sale(replaces=rejected["id"]))
    mh.fault("reject")
    reissue = account.act(sealed, "reissue", {"notes": "Corregida"}).expect(422)["document"]
    till.act(reissue, "retry", sale(price="0.01")).expect(403, "sin-permiso")
    till.post("/v1/documents", sale(price="0.01", replaces=reissue["id"])).expect(403, "sin-permiso")


@pytest.mark.parametrize("place", [{"establishment": "s001"}, {"point_of_sale": "P002"}])
def test_a_key_of_one_place_learns_nothing_of_another(account, place):
    own = key_for(account, **place)
    theirs = account.issue(tax_credit(external_id="ajena"), key="k")
    [their_event] = account.rows("/v1/events")
    mine = own.issue(tax_credit(), key="mine")
    assert (mine["establishment"], mine["point_of_sale"]) in [("S001", "P001"), ("M001", "P002")]
    assert own.post("/v1/documents", tax_credit(), "mine").replayed
    assert [row["data"]["id"] for row in own.rows("/v1/events")] == [mine["id"]]
    assert own.rows("/v1/documents") == own.rows("/v1/documents", q="roble") == [mine]
    for query in [{"establishment": "M001", "point_of_sale": "P001"}, {"external_id": "ajena"}, {"q": "ajena"},
                  {"generation_code": theirs["generation_code"]}]:
        assert own.rows("/v1/documents", **query) == []
    [shown] = own.get("/v1/account").json["establishments"]
    assert (shown["code"], shown["points_of_sale"]) == (mine["establishment"], [mine["point_of_sale"]])

    def attempts(id, event):
        return [own.get(f"/v1/documents/{id}/pdf"), own.post(f"/v1/documents/{id}/refund"),
                own.get("/v1/documents", starting_after=id), own.get(f"/v1/events/{event}"),
                own.get("/v1/events", since=event), own.post("/v1/documents", credit_note({"id": id})),
                own.post("/v1/documents/preview", credit_note({"id": id})),
                own.post("/v1/documents", tax_credit(replaces=id)),
                own.act(mine, "invalidate", {"reason": "error", "description": "Precio", "replacement_id": id})]
    assert [each.body for each in attempts(theirs["id"], their_event["id"])] == [
        each.body for each in attempts("doc_none", "evt_none")]

    by_code = [{"type": "03", "generation_code": theirs["generation_code"], "date": theirs["issued_at"][:10]}]
    elsewhere = {"establishment": "M001", "point_of_sale": "P001"}
    for response, status, code in [
            (own.post("/v1/documents", tax_credit(external_id="ajena"), "k"), 409, "idempotencia-conflicto"),
            (own.post("/v1/documents", sale(external_id="ajena")), 409, "external-id-duplicado"),
            (own.post("/v1/documents", {**tax_credit(), "type": "05", "related": by_code}), 403, "sin-permiso"),
            (own.post("/v1/documents", sale(**elsewhere)), 403, "sin-permiso"),
            (own.post("/v1/documents", sale(establishment="B999")), 403, "sin-permiso"),
            (own.act(mine, "reissue", elsewhere), 403, "sin-permiso")]:
        assert "document" not in response.expect(status, code) and theirs["id"].encode() not in response.body
    own.act(mine, "invalidate", RESCINDED).expect(200)


def test_a_key_has_a_label_an_expiry_and_a_last_use(shared_site, account):
    assert account.post("/v1/keys", {"role": "operator", "establishment": "S009", "expires_at": "2020-01-01",
                                     "environment": "production"}).faults.keys() == {
        "/role", "/establishment", "/expires_at", "/environment"}
    assert "/point_of_sale" in account.post("/v1/keys", {"establishment": "S001", "point_of_sale": "P002"}).faults
    assert account.post("/v1/keys", {"role": "", "point_of_sale": "P001"}).faults.keys() == {"/role", "/establishment"}
    assert key_for(account, expires_at="31/12/2099").post("/v1/keys").json["expires_at"] == "2100-01-01T00:00:00-06:00"
    soon = datetime.now(timezone.utc).replace(microsecond=0) + timedelta(seconds=3)
    made = account.post("/v1/keys", {"label": "Caja 2", "role": "Read Only", "expires_at": soon.isoformat()}).json
    client = Client(account.url, made["api_key"])
    assert (made["role"], made["last_used_at"]) == ("read_only", None)
    response = client.get("/v1/account")
    assert response.status == 200 or time.time() >= soon.timestamp()
    assert "venció" in eventually(lambda: (now := client.get("/v1/account")).status == 401 and now.json["detail"])

    first, second = account.rows("/v1/keys", limit=2)
    _, original = account.rows("/v1/keys", starting_after=second["id"])
    assert (first["label"], original["role"]) == ("Caja 2", "owner") and "api_key" not in first
    assert original["last_used_at"] and not second["last_used_at"]
    eventually(lambda: [row for row in shared_site.command("account", "list") if row["id"] == account.id][0][
        "environments"]["test"]["api_keys"][0]["last_used_at"])
    account.live.delete(f"/v1/keys/{first['id']}").expect(404)


def test_only_the_given_origins_may_call_from_a_browser(site, account):
    asking = {"Origin": "https://caja.example.com", "Access-Control-Request-Method": "POST"}
    assert "Access-Control-Allow-Origin" not in account.request("GET", "/v1/account", headers=asking).headers
    assert "no path" in site.run("serve", cors_origin="https://a.example.com/caja", check=False).stderr

    gateway = site.serve(cors_origin="http://localhost:3000,HTTPS://Caja.Example.com:443/")
    browser = Client(gateway.url, is_gateway=False)
    allowed = browser.request("OPTIONS", "/v1/documents", headers=asking)
    assert (allowed.status, allowed.headers["Access-Control-Allow-Origin"]) == (204, asking["Origin"])
    assert "Idempotency-Key" in allowed.headers["Access-Control-Allow-Headers"]
    refused = browser.request("GET", "/v1/documents", headers=asking)
    assert refused.status == 401 and "Retry-After" in refused.headers["Access-Control-Expose-Headers"]
    stranger = browser.request("OPTIONS", "/v1/documents", headers={**asking, "Origin": "https://example.org"})
    assert stranger.status == 405 and "Access-Control-Allow-Origin" not in stranger.headers
