"""Finding a document by what a person or another program knows of it."""
import shutil
import uuid
from contextlib import closing

import pytest

from support import ALWAYS, RESCINDED, TAXPAYER, Client, Issuer, credit_note, number_of, sale, tax_credit
from support.mailbox import Mailbox
from test_records_formats import FORMATS, unpack
from test_upgrade import FOLDER, install_backup, install_postgresql, install_sqlite


@pytest.fixture(params=["site", "cluster"])
def any_store(request):
    return request.getfixturevalue(request.param)


def found(client, **query):
    return [row["id"] for row in client.rows("/v1/documents", **query)]


def ids(*documents):
    return [document["id"] for document in documents]


def bare_code(document):
    return document["generation_code"].replace("-", "").lower()


def by_code(document):
    """Stands for the document in the client's calls, which then name it by its code."""
    return {"id": bare_code(document)}


def check_found_by_its_own_numbers(client, document):
    for query in [{"generation_code": bare_code(document)}, {"control_number": document["control_number"]},
                  {"control_number": number_of(document)}, {"q": bare_code(document)},
                  {"q": document["seal"] or document["generation_code"]}]:
        assert found(client, **query) == ids(document), query
    assert found(client, q=number_of(document))[0] == document["id"]
    assert document["id"] in found(client, q=f"${document['total']}", establishment="M001", point_of_sale="P001")


def test_each_filter_and_each_kind_of_word(any_store):
    account = any_store.new_account()
    any_store.command("sequence", "set", environment="test", establishment="S001", next=123)
    branch = account.issue(tax_credit("500.00", establishment="S001"))
    person = account.issue(sale(customer={"name": "Ana", "document_number": "00000001-8"}, point_of_sale="P002"))
    anonymous = account.issue(sale(price="56.50", external_id="venta-123"))
    account.live.issue(tax_credit("500.00", establishment="S001"))

    for name, values, documents in [
            ("establishment", ["S001", "s001"], [branch]),
            ("establishment", ["M001"], [anonymous, person]),
            ("establishment", ["S999"], []),
            ("point_of_sale", ["P001"], [anonymous, branch]),
            ("generation_code", [branch["generation_code"].lower(), bare_code(branch)], [branch]),
            ("generation_code", [uuid.uuid4()], []),
            ("control_number", [branch["control_number"].lower(), "DTE-03-S001P001-123", "123", "000123"], [branch]),
            ("control_number", ["DTE-01-S001P001-000000000000123", "12"], []),
            ("customer", ["0614-020290-102-4", "06140202901024", "0614 020290 102 4", "0765432-1"], [branch]),
            ("customer", ["00000001-8", "000000018"], [person]),
            ("customer", ["18", "' OR 1=1 --"], []),
            ("q", ["1,130.00", "$1130", "0614 020290 102 4", "roble 765432-1", branch["seal"].lower()], [branch]),
            ("q", ["113.00", "$113", bare_code(anonymous)], [anonymous])]:
        for value in values:
            assert found(account, **{name: value}) == ids(*documents), (name, value)
    assert found(account, q="123")[:2] == ids(branch, anonymous)
    assert found(account, establishment="M001", point_of_sale="P001", to=anonymous["issued_at"][:10]) == ids(anonymous)
    assert found(account, establishment="M001", customer="7654321") == []


def test_a_mistyped_filter_is_named_and_lists_nothing(account):
    wrong = {"establishment": "1", "point_of_sale": "M001", "generation_code": "6BCE92D3", "control_number": "DTE-01",
             "customer": "--"}
    assert set(account.get("/v1/documents", **wrong).faults) == {f"/{name}" for name in wrong}


def test_a_correction_is_found_by_its_new_customer_and_its_seal(any_store):
    account = any_store.new_account()
    any_store.mh.fault("reject")
    rejected = account.issue(tax_credit(), 422)
    other = {**TAXPAYER, "document_number": "0614-030390-103-3", "nrc": "111222-3"}
    sealed = account.act(by_code(rejected), "retry", {**tax_credit("60.00"), "customer": other}).expect(200)
    assert found(account, customer="765432-1") == found(account, q="113.00") == []
    assert found(account, customer="111222-3") == found(account, q=f"{sealed['seal']} 135.60") == ids(rejected)


def test_a_generation_code_works_wherever_an_id_does(any_store, tmp_path):
    with closing(Mailbox(tmp_path)) as mailbox:
        any_store.serve(**mailbox.flags)
        account, mh = any_store.new_account(), any_store.mh
        first, second = account.issue(sale()), account.issue(tax_credit())
        assert found(account, starting_after=second["generation_code"]) == ids(first)
        assert account.issue(credit_note(by_code(second)))["customer_name"] == TAXPAYER["name"]

        assert account.act(by_code(first), "email", {"to": "cliente@example.com"}).expect(202)["id"] == first["id"]
        assert first["generation_code"] in mailbox.wait_for(1)[0].get_body().get_content()
        assert account.act(by_code(first), "retry").expect(200)["id"] == first["id"]
        invalidated = account.act(by_code(first), "invalidate", RESCINDED, "once")
        assert invalidated.expect(200)["status"] == "invalidated"
        assert account.act(by_code(first), "invalidate", RESCINDED, "once").body == invalidated.body

    for part in ["", "/json", "/dte", "/figures", "/sale", "/invalidation/json", "/pdf", "/invalidation/pdf"]:
        answers = [account.get(f"/v1/documents/{name}{part}") for name in (first["id"], first["generation_code"])]
        assert [answer.status for answer in answers] == [200, 200] and answers[0].body == answers[1].body, part
    account.live.get(f"/v1/documents/{first['generation_code']}").expect(404, "no-encontrado")

    mh.fault("reject")
    rejected = account.issue(sale(), 422)
    assert account.act(by_code(rejected), "discard").expect(200)["status"] == "discarded"
    assert len(account.timeline(rejected, "discard")) == 1
    assert account.timeline(by_code(rejected), "discard") == account.timeline(rejected, "discard")

    refused = account.issue(sale())
    mh.fault("reject", "invalidate", times=ALWAYS)
    assert account.act(by_code(refused), "invalidate", RESCINDED).expect(422)["document"]["attention"]
    assert account.act(by_code(refused), "acknowledge").expect(200)["attention"] is None
    assert len(account.timeline(refused, "acknowledgement")) == 1


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_the_first_releases_customers_are_found(site, request, store):
    manifest = unpack(FORMATS[0], site)
    if store == "postgresql":
        site.database = request.getfixturevalue("postgres").new_database()
        site.run("migrate")
    site.mh.register(Issuer(FORMATS[0]))
    client = Client(site.gateway.url, manifest["api_key"])
    theirs = ids(*(each for each in manifest["documents"] if each["customer_name"]))
    assert len(theirs) == 2
    assert found(client, customer="0614-020290-102-3") == found(client, q="765432-1") == theirs
    for document in manifest["documents"]:
        check_found_by_its_own_numbers(client, document)

    account = client.get("/v1/account").expect(200)
    assert (account["strict"], account["issuer"]["nrc"]) == (False, "1234567")
    assert {(each["trade_name"], each["has_logo"]) for each in account["establishments"]} == {(None, False)}


@pytest.mark.parametrize("install", [install_sqlite, install_backup, install_postgresql])
def test_the_first_releases_stores_and_backups_are_found_by_their_numbers(site, endpoint, request, install):
    site.data.mkdir()
    shutil.copy(FOLDER / "master.key", site.data)
    records = install(site, endpoint, request)
    client = Client(site.gateway.url, records["api_key"])
    for document in records["documents"].values():
        check_found_by_its_own_numbers(client, document)
