"""Administering accounts over HTTP: on SQLite, and on PostgreSQL through two nodes."""
import base64
import re
import time

import pytest

from support import RESCINDED, TAXPAYER, Client, at_once, eventually, number_of, sale
from support.operators import Operator, key_for, settings_of

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==")


@pytest.fixture(params=["site", "cluster"])
def site_with_nodes(request):
    site = request.getfixturevalue(request.param)
    for _ in range(2 if site.database else 1):
        site.serve()
    return site


def expiring(settings, days):
    """The same test certificate, valid for that many more days."""
    test = settings["environments"]["test"]
    validity = f"<validity><notAfter>{int(time.time()) + days * 86_400}</notAfter></validity>"
    xml = test["certificate_xml"].replace(
        "</CertificadoMH>", f"<certificado><basicEstructure>{validity}</basicEstructure></certificado></CertificadoMH>")
    return {"environments": {"test": {**test, "certificate_xml": xml}}}


def test_an_issuer_is_run_from_its_certificate_to_its_suspension(site_with_nodes):
    site = site_with_nodes
    operator, issuer = Operator(site), site.new_issuer()
    nodes = [Client(gateway.url, operator.api_key) for gateway in site.gateways]

    def create(index):
        return eventually(lambda: (answer := nodes[index % len(nodes)].post(
            "/v1/accounts", settings_of(issuer), "alta")).status != 409 and answer)
    [created] = {answer.body: answer for answer in at_once(4, create)}.values()
    path, keys = created.headers["Location"], created.expect(201)["api_keys"]
    assert "/issuer/nit" in operator.post("/v1/accounts", settings_of(issuer)).faults
    assert {(row["subject"], row["status"]) for row in operator.post(f"{path}/doctor").json["data"]} == {
        ("certificate", "ok"), ("login", "ok"), ("backup", "warning"), ("clock", "ok"),
        ("store", "fault" if site.database else "ok")}  # The tests' PostgreSQL has no fsync.

    operator.post(f"{path}/sequences", {"environment": "test", "establishment": "s001", "next": 41}).expect(200)
    assert operator.post(f"{path}/sequences", {"establishment": "S001", "type": "01", "next": 40}).faults.keys() == {
        "/environment", "/type"}
    assert "41" in operator.post(f"{path}/sequences", {"environment": "test", "establishment": "S001",
                                                       "next": 40}).faults["/next"]
    key = operator.post(f"{path}/keys", {"environment": "test", "role": "till", "establishment": "S001"}).expect(201)
    till = Client(site.gateways[-1].url, key["api_key"])
    assert number_of(till.issue(sale(external_id="v-1"), key="k")) == 41
    assert operator.rows(f"{path}/sequences")[0]["next"] == 42

    assert operator.post(f"{path}/suspend").expect(200)["suspended_at"] == till.get("/v1/account").json["suspended_at"]
    till.post("/v1/documents", sale(), "later").expect(403, "cuenta-suspendida")
    till.post("/v1/documents", sale(external_id="v-1")).expect(409, "external-id-duplicado")
    assert till.post("/v1/documents", sale(external_id="v-1"), "k").replayed
    assert operator.ids(suspended=True) == [created.json["id"]] and operator.ids(suspended=False) == []
    operator.post(f"{path}/resume").expect(200)
    assert number_of(till.issue(sale(), key="later")) == 42
    operator.delete(f"{path}/keys/{key['id']}").expect(204)
    till.get("/v1/documents").expect(401)

    assert [(row["action"], row["actor"]["label"]) for row in reversed(operator.rows(f"{path}/audit"))] == [
        ("account.create", "Soporte"), ("sequence.set", "Soporte"), ("key.create", "Soporte"),
        ("document.issue", None), ("account.suspend", "Soporte"), ("account.resume", "Soporte"),
        ("document.issue", None), ("key.revoke", "Soporte")]
    site.run("backup", site.folder / "all.sudte")
    kept = (site.folder / "all.sudte").read_bytes() + "".join(node.process.output for node in site.gateways).encode()
    credentials = settings_of(issuer)["environments"]["test"]
    for secret in [*keys.values(), key["api_key"], operator.api_key, *credentials.values()]:
        assert secret.encode() not in kept


def test_health_finds_the_issuers_in_trouble(site_with_nodes):
    site = site_with_nodes
    operator = Operator(site)
    locked_out, fine, rejected, lapsing, outage = (operator.onboard(site.new_issuer()) for _ in range(5))
    fine.issue(sale())
    site.mh.fault("reject")
    document = rejected.issue(sale(), 422)
    operator.post(f"/v1/accounts/{lapsing.id}", expiring(settings_of(lapsing.issuer), 10)).expect(200)
    outage.live.post("/v1/contingencies", {"cause": 2}).expect(201)
    locked_out.post("/v1/account", {"environments": {"test": {"api_password": "equivocada"}}}).expect(200)
    stuck = locked_out.wait_until(locked_out.submit(sale()), "error", attention_code="password")
    assert [row["status"] for row in locked_out.post("/v1/account/doctor").json["data"]] == ["ok", "fault"]

    worst_first = [locked_out.id, outage.id, rejected.id, lapsing.id, fine.id]
    assert operator.ids(order="health") == worst_first
    assert operator.ids(order="health", health="trouble", limit=2, starting_after=outage.id) == worst_first[2:4]
    for health, account in [("ok", fine), ("rejected", rejected), ("certificate", lapsing), ("pending", locked_out),
                            ("attention", locked_out), ("in_contingency", outage)]:
        assert operator.ids(health=health) == [account.id]
    nit = fine.issuer.nit
    assert operator.ids(q=f"CEÍBA {nit[:4]}-{nit[4:10]}-{nit[10:13]}") == [fine.id]

    rejected.act(document, "discard").expect(200)
    operator.post(f"/v1/accounts/{locked_out.id}", settings_of(locked_out.issuer)).expect(200)
    locked_out.wait_until(stuck, "accepted")
    assert operator.ids(health="trouble") == [outage.id, lapsing.id]
    for node in site.gateways:
        node.stop()
    site.run("restore", in_place=True)
    site.gateway.start()
    assert operator.ids(health="ok") == []


def test_a_bad_certificate_or_password_is_named_and_creates_nothing(shared_site):
    operator, good = Operator(shared_site), settings_of(shared_site.new_issuer())
    test, others = good["environments"]["test"], settings_of(shared_site.new_issuer())["environments"]["test"]
    for change, member, words in [
            ({"certificate_password": "otra"}, "certificate_password", "contraseña"),
            ({"certificate_xml": "-----BEGIN CERTIFICATE-----"}, "certificate_xml", ".crt"),
            ({"certificate_xml": re.sub(r"<encodied>.{8}", "<encodied>", test["certificate_xml"])}, "certificate_xml",
             "dañado"),
            (others, "certificate_xml", "es del NIT"), ({"api_password": None}, "api_password", "API"),
            ({"certificate": "test.crt", "certificate_xml": None}, "certificate", "certificate_xml")]:
        faults = operator.post("/v1/accounts", {**good, "environments": {"test": {**test, **change}}}, "k").faults
        assert words in faults.pop(f"/environments/test/{member}") and not faults
    assert operator.post("/v1/accounts", {**good, "logo_base64": "AAAA"}).faults.keys() == {"/logo_base64"}
    assert operator.ids(q=good["issuer"]["nit"]) == []
    operator.post("/v1/accounts", good, "k").expect(201)


def test_an_owner_changes_what_it_gives_and_keeps_the_rest(account):
    logo = "data:image/png;base64," + base64.b64encode(PNG).decode()
    main, branch = account.get("/v1/account").json["establishments"]
    account.post("/v1/account", {"logo_base64": logo, "establishments": [main, {**branch, "logo_base64": logo}]})
    changed = account.post("/v1/account", {"issuer": {"trade_name": None, "activity_code": "56101"}}).expect(200)
    assert (changed["issuer"]["trade_name"], changed["issuer"]["activity"]) == (None, "Restaurantes")
    assert [changed["has_logo"], *(each["has_logo"] for each in changed["establishments"])] == [True, False, True]
    assert list(changed["health"]) == ["test"] and account.get("/v1/account/logo", establishment="S001").body == PNG
    assert not account.post("/v1/account", {"remove_logo": True}).json["has_logo"]
    assert "/issuer/nit" in account.post("/v1/account", {"issuer": {"nit": "06140101901023"}}).faults

    account.post("/v1/account", {"environments": {"production": {"api_password": "x"}}}).expect(403)
    account.live.issue(sale())
    account.post("/v1/account", {"issuer": {"name": "Otro nombre"}}).expect(403, "sin-permiso")
    account.post("/v1/account", {"environments": {"test": {"send_mail": False}}}).expect(200)
    account.live.post("/v1/account", {"issuer": {"name": "Otro nombre"}}).expect(200)
    assert account.rows("/v1/audit")[0]["detail"] == {"changed": ["issuer"]}


def test_the_certification_outlives_its_node(site_with_nodes):
    site = site_with_nodes
    operator = Operator(site)
    account = operator.onboard(site.new_issuer())
    path = f"/v1/accounts/{account.id}/certification"
    assert operator.get(path).json["status"] == "not_started"
    incomplete = {"types": ["05", "14"], "customer": {**TAXPAYER, "name": ""}, "supplier": {"name": "Proveedor"}}
    assert operator.post(path, incomplete).faults.keys() >= {"/customer/name", "/supplier/address"}
    site.mh.fault("hold_reply", skip=1)
    operator.post(path, {"count": 2}).expect(202)
    site.mh.wait_until_holding()
    for node in site.gateways:
        node.kill()
    site.mh.release()
    site.gateway.start()
    done = eventually(lambda: (now := operator.get(path).json)["status"] != "running" and now)
    assert (done["status"], done["done"], [step["done"] for step in done["steps"]]) == ("done", 8, [2] * 4)
    assert len(site.mh.ledger(account.issuer)) == 8
    account.live.post("/v1/account/certification").expect(403)


def test_the_audit_has_each_write_once_with_who_made_it(site_with_nodes):
    site, account = site_with_nodes, site_with_nodes.new_account()
    till = key_for(account, role="till", label="Caja 1")
    document = till.issue(sale(), key="k")
    till.post("/v1/documents", sale(), "k"), till.post("/v1/documents", {}), till.post("/v1/documents/preview", sale())
    replacement = account.act(document, "reissue", {"notes": "Corregida"}).expect(201)
    account.wait_until(document, "invalidated")
    account.act(replacement, "invalidate", RESCINDED).expect(200)
    webhook = account.subscribe("http://127.0.0.1:9/")
    account.delete(f"/v1/webhooks/{webhook['id']}").expect(204)
    site.command("sequence", "set", account=account.id, environment="test", establishment="M001", next=9)

    entries = account.rows("/v1/audit")[::-1]
    assert [(row["action"], row["source"]) for row in entries] == [
        ("account.create", "command"), ("key.create", "api"), ("document.issue", "api"), ("document.reissue", "api"),
        ("document.invalidate", "sudte"), ("document.invalidate", "api"), ("webhook.create", "api"),
        ("webhook.delete", "api"), ("sequence.set", "command")]
    assert entries[2]["actor"] == {"key_id": entries[1]["object_id"], "label": "Caja 1"}
    today = entries[0]["at"][:10]
    for query, wanted in {f"actor={entries[1]['object_id']}": [2], "actor=command": [8, 0],
                          f"object_id={document['id']}": [4, 2], f"action=webhook.delete&from={today}": [7],
                          f"object_id={document['id']}&actor=sudte": [4],
                          f"starting_after={entries[2]['id']}": [1, 0]}.items():
        assert account.rows(f"/v1/audit?{query}") == [entries[index] for index in wanted]
    assert account.rows("/v1/audit", to="2020-01-01") == []
    assert [row["action"] for row in account.live.rows("/v1/audit")] == ["account.create"]


def test_a_leaked_link_is_ended_with_those_that_lead_to_it(account):
    def status_of(document):
        return account.get("/d/" + document["download_url"].split("/d/")[1]).status
    original = account.issue(sale())
    replacement = account.act(original, "reissue", {"notes": "Corregida"}).expect(201)
    account.wait_until(original, "invalidated")
    renewed = account.act(replacement, "link").expect(200)
    assert list(map(status_of, [original, replacement, renewed, account.refresh(original)])) == [404, 404, 200, 200]
