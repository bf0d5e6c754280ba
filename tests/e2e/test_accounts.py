"""Changes to an account while the gateway serves it."""
import base64

from support import ALWAYS, RESCINDED, Client, eventually, number_of, sale


def update(site, account, **members):
    account.issuer.save(**members)
    assert site.command("account", "update", file=account.issuer.file) == {"id": account.id, "api_keys": {}}


def test_an_update_takes_effect_at_once_and_leaves_keys_and_credentials(shared_site, account):
    before = account.issue(sale(), key="k")
    first, second = account.issuer.settings["establishments"]
    update(shared_site, account, environments={}, establishments=[first, second, {**first, "code": "B002"}])
    assert account.issue(sale(establishment="B002"))["control_number"] == "DTE-01-B002P001-000000000000001"
    assert account.issue(sale(), key="k") == before


def test_a_change_of_numbering_repeats_no_number(shared_site, account):
    numbers = [account.issue(sale())["control_number"] for _ in range(2)]
    for numbering in "issuer", "point_of_sale_and_type", "establishment":
        update(shared_site, account, numbering=numbering)
        numbers.append(account.issue(sale())["control_number"])
    assert len(set(numbers)) == 5


def test_a_document_of_a_closed_establishment_can_still_be_invalidated(shared_site, account):
    document = account.issue(sale(establishment="S001"))
    period = account.declare_contingency()
    deferred = account.issue(sale(establishment="S001"), 202)
    update(shared_site, account, establishments=account.issuer.settings["establishments"][:1])
    account.end_contingency(period)
    account.wait_until(deferred, "accepted")
    account.act(document, "invalidate", RESCINDED).expect(200)
    assert "/establishment" in account.post("/v1/documents", sale(establishment="S001")).faults


def test_a_revoked_key_stops_at_once_and_a_new_one_replays_its_answers(shared_site, account):
    document = account.issue(sale(), key="k")
    new = shared_site.command("key", "create", account=account.issuer.nit, environment="test", label="Caja 2")
    shared_site.command("key", "revoke", account.api_key)
    account.get("/v1/documents").expect(401, "no-autenticado")
    assert Client(account.url, new["api_key"]).issue(sale(), key="k") == document
    [listed] = [row for row in shared_site.command("account", "list") if row["id"] == account.id]
    keys = listed["environments"]["test"]["api_keys"]
    assert {key["label"]: key["revoked_at"] is None for key in keys} == {None: False, "Caja 2": True}


def test_a_sequence_is_raised_and_never_lowered(shared_site, account):
    flags = {"account": account.id, "environment": "test", "establishment": "M001"}
    account.issue(sale())
    shared_site.command("sequence", "set", next="000000000000500", **flags)
    assert number_of(account.issue(sale())) == 500
    refused = shared_site.run("sequence", "set", next=500, check=False, **flags)
    assert refused.returncode != 0 and "501" in refused.stderr
    assert [number_of(account.issue(body)) for body in (sale(), sale(establishment="S001"))] == [501, 1]


def test_a_wrong_password_waits_for_a_person_and_is_no_outage(shared_site, mh):
    issuer = shared_site.new_issuer()
    right = issuer.settings["environments"]["test"]["api_password"]
    issuer.settings["environments"]["test"]["api_password"] = "vencida"
    issuer.save()
    account = shared_site.new_account(issuer)
    document = account.wait_until(account.submit(sale()), "error", attention_code="password")
    eventually(lambda: len(account.timeline(document, "reply")) > 3)
    assert account.rows("/v1/contingencies") == []
    update(shared_site, account, environments={"test": {"api_password": right}})
    assert account.wait_until(document, "accepted")["attention"] is None


def test_after_code_802_a_new_certificate_signs_the_same_payload(shared_site, account, mh):
    sealed = account.issue(sale())
    environments = account.issuer.settings["environments"]
    account.issuer.save(environments={"test": environments["production"]})
    mh.register(account.issuer, replace=True)
    document = account.wait_until(account.submit(sale()), "error", attention_code="certificate")
    payload = account.get(f"/v1/documents/{document['id']}/dte").body
    account.act(sealed, "invalidate", RESCINDED, wait=False).expect(202)
    account.wait_until(sealed, "accepted", attention_code="certificate")

    update(shared_site, account)
    assert account.wait_until(document, "accepted")["revision"] == 1
    jws = account.get(f"/v1/documents/{document['id']}/json").json["firmaElectronica"]
    assert base64.urlsafe_b64decode(jws.split(".")[1] + "==") == payload
    assert mh.services(document)[-2:] == ["query", "send"]
    account.wait_until(sealed, "invalidated", attention=None)


def test_after_code_095_a_new_certificate_signs_without_waiting_for_802(shared_site, account, mh):
    mh.fault("reject", code="095", times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error", attention_code="authorization")
    payload = account.get(f"/v1/documents/{document['id']}/dte").body
    update(shared_site, account, environments={"test": account.issuer.settings["environments"]["production"]})
    mh.register(account.issuer, replace=True)
    eventually(lambda: len({call["jws_sha256"] for call in mh.calls(document, "send")}) == 2)

    mh.heal()
    account.wait_until(document, "accepted", attention=None)
    assert account.get(f"/v1/documents/{document['id']}/dte").body == payload


def test_a_wrong_password_that_holds_a_backlog_up_is_reported_and_wastes_no_events(shared_site, mh):
    issuer = shared_site.new_issuer()
    right = issuer.settings["environments"]["test"]["api_password"]
    issuer.settings["environments"]["test"]["api_password"] = "vencida"
    issuer.save()
    account = shared_site.new_account(issuer)
    path = "/v1/contingencies/" + account.post("/v1/contingencies", {"cause": 3}).expect(201)["id"]
    document = account.issue(sale(), 202)
    account.post(path + "/end").expect(200)
    account.wait_until(document, "contingency", attention_code="password")
    logins = len(mh.calls(service="login"))
    eventually(lambda: len(mh.calls(service="login")) > logins + 1)
    period = account.get(path).expect(200)
    assert (period["attention_code"], len(period["events"])) == ("password", 1)
    update(shared_site, account, environments={"test": {"api_password": right}})
    assert account.wait_until(document, "accepted")["attention"] is None
