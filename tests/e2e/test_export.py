"""An account's export, read back by another gateway."""
import io
import json
import zipfile

import pytest

from support import RESCINDED, credit_note, example, number_of, sale, tax_credit
from support.dte_files import import_file, invalidation_of, purchase, reply_to, sealed, zip_of
from support.months import doubts, months_ago, on, vat
from support.operators import Operator

NOW, LAST, EARLIER = months_ago(0), months_ago(1), months_ago(2)


def books_of(client):
    files: dict[str, object] = {}
    for month in NOW, LAST, EARLIER:
        package = zipfile.ZipFile(io.BytesIO(client.get("/v1/reports/package", month=month).body))
        files.update({name: package.read(name) for name in package.namelist()
                      if name.endswith(".csv") and not name.startswith("advertencias")})
        report = vat(client, month)
        files[month] = report["boxes"], sorted(doubts(report)), client.get(f"/v1/months/{month}").json["status"]
    return files


def trade(account, mh):
    """Three months in which each thing that no DTE says has been chosen."""
    credit = account.issue(tax_credit(issued_at=on(EARLIER), external_id="v-1", metadata={"mesa": "4"}))
    mistaken = account.issue(sale(external_id="v-2"))
    account.issue(sale(external_id="v-3", replaces=mistaken["id"]))
    account.issue({**credit_note(credit), "issued_at": on(LAST)})
    account.act(account.issue(sale(issued_at=on(LAST))), "invalidate", RESCINDED).expect(200)
    excluded = account.issue({**example("14-sujeto-excluido"), "issued_at": on(LAST)})
    bought = [purchase(account, number=number, fecEmi=f"{EARLIER}-05") for number in range(1, 5)]
    rows = import_file(account, zip_of({"two.json": [sealed(bought[0]), sealed(bought[1])], "bare.json": bought[2],
                                        "reply.json": reply_to(bought[2]), "void.json": sealed(bought[3]),
                                        "event.json": invalidation_of(bought[3])}))
    account.post(f"/v1/received/{rows[0]['id']}", {"period": LAST, "classes": [1, 2, 2, 1]}).expect(200)
    account.post(f"/v1/received/{rows[1]['id']}", {"deductible": False}).expect(200)
    account.post("/v1/purchase-classes", {"classes": [1, 2, 4, 2]}).expect(200)
    account.post(f"/v1/months/{EARLIER}", {"boxes": {"110": "400.00"}}).expect(200)
    account.post(f"/v1/months/{LAST}", {"classes": {excluded["id"]: [1, 2, 2, 1]}}).expect(200)
    account.post(f"/v1/months/{EARLIER}/close").expect(200)
    account.post(f"/v1/months/{LAST}/close").expect(200)
    period = account.declare_contingency()
    deferred = account.issue(sale(), 202)
    account.end_contingency(period)
    account.wait_until(deferred, "accepted")
    mh.fault("reject")
    account.act(account.issue(sale(), 422), "discard").expect(200)
    account.post("/v1/customers", {"name": "Cliente Frecuente"}).expect(201)


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_a_fresh_gateway_gets_the_same_books_and_repeats_no_sale_or_number(request, store, shared_site, account, mh):
    trade(account, mh)
    secret = account.subscribe("http://127.0.0.1:9/")["secret"]
    exported = Operator(shared_site).get(f"/v1/accounts/{account.id}/export").body
    archive = zipfile.ZipFile(io.BytesIO(exported))
    everything = b"".join(map(archive.read, archive.namelist())).decode()
    test = account.issuer.settings["environments"]["test"]
    link = account.rows("/v1/documents", status="accepted")[0]["download_url"].split("/")[-1]
    assert not any(text in everything for text in [secret, account.api_key, test["api_password"], link, "privateKey"])
    parts = {"/documents/": 8, "/received/": 5, "/unsealed/": 1, "/contingencies/": 1, "/customers-": 1}
    assert {part: sum(part in name for name in archive.namelist()) for part in parts} == parts

    site = request.getfixturevalue(store)
    site.mh.register(account.issuer)
    account.issuer.save(**json.loads(archive.read("sudte-records/account.json")))
    moved = site.new_account(account.issuer)
    if store == "site":
        assert {row["result"] for row in import_file(moved, exported)} <= {"imported", "received", "duplicate"}
    else:
        for month in EARLIER, LAST, NOW:
            import_file(moved, account.get("/v1/account/export", month=month).body)
    assert books_of(moved) == books_of(account)
    held = [moved.post("/v1/documents", sale(external_id=name)).expect(409)["document"]
            for name in ("v-1", "v-2", "v-3")]
    assert held[0]["metadata"] == {"mesa": "4"} and held[2]["replaces"] == held[1]["id"]
    assert number_of(moved.issue(sale())) == number_of(account.rows("/v1/documents")[0]) + 1

    moved.post(f"/v1/months/{LAST}/reopen").expect(200)
    assert {row["result"] for row in import_file(moved, exported)} == {"duplicate"}
    assert moved.get(f"/v1/months/{LAST}").json["status"] == "open"
    assert {row["result"] for row in import_file(moved.live, exported)} == {"refused"}
