"""/openapi.json. Besides these tests, the client of every other one checks each response against it."""
import re
from unittest.mock import Mock

import pytest
from jsonschema import Draft202012Validator

from support import EXAMPLE_NAMES, RESCINDED, ROOT, example, sale
from support.description import DESCRIPTION, PATHS, SCHEMAS, check, check_response
from support.dte_files import as_bytes, own, purchase, sealed
from support.generated_client import generate_client
from support.mailbox import Mailbox


def test_the_description_is_served_and_well_formed(shared_site):
    assert shared_site.gateway.get("/openapi.json").expect(200) == DESCRIPTION
    for schema in DESCRIPTION["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    names = [operation["operationId"] for operations in PATHS.values() for operation in operations.values()]
    assert len(names) == len(set(names))
    for template, operations in PATHS.items():
        for operation in operations.values():
            in_path = [parameter["name"] for parameter in operation.get("parameters", []) if parameter["in"] == "path"]
            assert in_path == re.findall(r"\{(\w+)\}", template)


def test_a_response_that_departs_from_it_is_noticed(account):
    response = account.post("/v1/documents", sale())
    for status, body in [(200, response.body), (201, response.body.replace(b'"seal"', b'"sello"')),
                         (201, response.body.replace(b"{", b'{"new":1,', 1))]:
        with pytest.raises(AssertionError):
            check_response("POST", "/v1/documents", status, response.headers, body)


def test_it_and_the_manual_list_every_problem():
    problems = re.findall(r'Problem k\w+\{(\d+), "([a-z-]+)"', (ROOT / "src/api/problems.hpp").read_text())
    assert sorted(code for _, code in problems) == sorted(SCHEMAS["Problem"]["properties"]["code"]["enum"])
    assert sorted(problems) == sorted(re.findall(r"(?m)^\| (\d+) \| `([a-z-]+)`", (ROOT / "docs/api.md").read_text()))


def test_each_example_is_a_described_sale():
    for name in EXAMPLE_NAMES:
        check(example(name), SCHEMAS["SaleRequest"])


def test_warnings_are_described(account):
    doubtful = sale(customer={"document_number": "00000001-1"})
    previewed = account.post("/v1/documents/preview", doubtful).expect(200)
    assert previewed["warnings"] and previewed["warnings"] == account.issue(doubtful)["warnings"]


def with_every_member(schema):
    if "properties" in schema:
        return {name: with_every_member(member) for name, member in schema["properties"].items()}
    return [with_every_member(schema["items"])] if "items" in schema else None


def test_each_type_is_described_with_the_members_that_it_takes_and_needs(account):
    types = SCHEMAS["Sale"]["discriminator"]["mapping"]
    assert list(types) == [row["code"] for row in account.rows("/v1/document-types")]
    unknown = {}
    for code, reference in types.items():
        schema = SCHEMAS[reference.rpartition("/")[2]]
        missing = {pointer[1:] for pointer in account.post("/v1/documents", {"type": code}).faults}
        assert set(schema["required"]) - {"type"} <= missing, code
        faults = account.post("/v1/documents", {**with_every_member(schema), "type": code, "zzz": 1}).faults
        unknown[code] = {pointer for pointer, detail in faults.items() if "desconocido" in detail}
        assert {pointer for pointer in unknown[code] if pointer.count("/") == 1} == {"/zzz"}, code
    # These share the schemas of their inner members, each of which suits at least one of them.
    assert unknown["01"] & unknown["05"] & unknown["11"] & unknown["18"] == {"/zzz"}


def test_a_generated_client_drives_every_operation(site, endpoint, request):
    mailbox = Mailbox(site.folder)
    request.addfinalizer(mailbox.close)
    site.serve(metrics_token="secreto", **mailbox.flags)
    account = site.new_account()
    description = account.get("/openapi.json").json
    generated = generate_client(account, description)
    api = Mock(wraps=generated)

    assert api.getHealth() == api.getReadiness() and api.getDescription()["openapi"] == "3.1.0"
    folder, file = re.findall(r"console/(\w+)/([\w.]+)", api.getConsole().decode())[0]
    assert api.getConsoleFile(folder=folder, file=file)
    assert api.getAccount()["id"] == account.id
    assert api.searchCatalog(name=api.listCatalogs()["data"][0]["name"], limit=1)["has_more"]

    webhook = api.createWebhook({"url": endpoint.url, "events": ["document.accepted"]}, idempotency_key="1")
    period = api.declareContingency({"cause": 2}, idempotency_key="2")
    factura = example("01-factura")
    document = api.issueDocument(factura, idempotency_key="3", prefer="respond-async")
    assert document["total"] == api.previewDocument(factura, idempotency_key="4")["total"]
    api.endContingency(id=period["id"], idempotency_key="5")
    assert api.retryDocument(id=document["id"], idempotency_key="6") == api.getDocument(id=document["id"])
    [event] = api.getContingency(id=api.listContingencies()["data"][0]["id"])["events"]
    assert api.getContingencyEventJson(id=period["id"], code=event["generation_code"])["selloRecibido"] == event["seal"]
    api.mailDocument({"to": "cliente@example.com"}, id=document["id"], idempotency_key="7")
    api.invalidateDocument(RESCINDED, id=document["id"], idempotency_key="8")
    assert api.listDocuments(status="invalidated")["data"] == [api.acknowledgeDocument(id=document["id"],
                                                                                       idempotency_key="9")]
    assert api.getDocumentFigures(id=document["id"])["total"] == document["total"]
    assert api.getDocumentSale(id=document["id"])["exact"]["type"] == api.listDocumentTypes()["data"][0]["code"]
    assert api.listTimeline(id=document["id"], limit=1)["has_more"]

    refund, reissue = (description["components"]["requestBodies"][name]["content"]["application/json"]["example"]
                       for name in ("Refund", "Reissue"))
    original = api.issueDocument(sale(), idempotency_key="original", prefer="handling=strict")
    previewed = api.previewReissue(reissue, id=original["id"], idempotency_key="reissue", prefer="handling=strict")
    reissued = api.reissueDocument(reissue, id=original["id"], idempotency_key="reissue")
    assert previewed["total"] == reissued["total"] == original["total"]
    account.wait_until(original, "invalidated")
    assert api.previewRefund(id=reissued["id"], idempotency_key="refund")["lines"] == [{"line": 1, "quantity": "2"}]
    refunded = api.refundDocument(refund, id=reissued["id"], idempotency_key="refund")
    assert api.getDocument(id=reissued["id"])["adjustments"] == [refunded["id"]]

    link = {"id": document["id"], "token": document["download_url"].rsplit("/", 1)[1]}
    assert api.getLinkedPage(**link)
    assert api.getDocumentJson(id=document["id"]).items() > api.getDocumentDte(id=document["id"]).items()
    for name in "DocumentJson", "DocumentPdf", "InvalidationJson", "InvalidationPdf":
        assert getattr(api, f"get{name}")(id=document["id"]) and getattr(api, f"getLinked{name}")(**link)

    month = document["issued_at"][:7]
    assert document["generation_code"].encode() in api.getAnnex(annex="invalidated", month=month)
    assert api.getSalesBook(month=month) and api.getArchive(month=month)
    assert api.getSummary(month=month)["unsealed_documents"] == 0
    assert api.getBook(book="purchases", month=month, format="csv") and api.getPackage(month=month)
    assert api.getActivity(month=month)["days"]
    api.changeMonth({"boxes": {"110": "4.00"}}, month="2020-01", idempotency_key="inputs")
    assert api.closeMonth(month="2020-01", idempotency_key="close")["filed"]["credit"] == "4.00"
    assert api.getVat(month="2020-02")["boxes"]["110"] == "4.00"
    assert api.reopenMonth(month="2020-01", idempotency_key="reopen") == api.getMonth(month="2020-01")

    bought, imported = api.importFile(as_bytes([sealed(purchase(account)), sealed(own(account, number=99))]),
                                      idempotency_key="import")["data"]
    assert api.getReceivedFile(id=bought["id"], part="document") == api.getImportedFile(id=imported["id"])
    assert api.getReceivedPdf(id=bought["id"]).startswith(b"%PDF")
    assert api.setPurchaseClasses({"classes": [1, 2, 2, 1]}, idempotency_key="classes") == api.listPurchaseClasses()
    changed = api.changeReceived({"deductible": False}, id=bought["id"], idempotency_key="one")
    assert changed == api.getReceived(id=bought["id"])
    assert api.changeManyReceived({"ids": [bought["id"]], "classes": None}, idempotency_key="all") == api.listReceived()

    accepted = api.listEvents(type="document.accepted")["data"][-1]
    api.rotateWebhookSecret(id=webhook["id"], idempotency_key="10")
    api.resendEvent({"event_id": api.getEvent(id=accepted["id"])["id"]}, id=webhook["id"], idempotency_key="11")
    endpoint.wait_for("document.accepted")
    api.listWebhookAttempts(id=webhook["id"])
    assert api.listWebhooks()["data"] == [api.getWebhook(id=webhook["id"])]
    assert api.enableWebhook(id=webhook["id"], idempotency_key="enable")["disabled_at"] is None
    api.deleteWebhook(id=webhook["id"])

    site.mh.fault("reject")
    rejected = account.issue(factura | {"external_id": "otra"}, 422)
    assert api.discardDocument(id=rejected["id"], idempotency_key="discard")["status"] == "discarded"

    account.api_key = "secreto"
    assert b"sudte_documents" in api.getMetrics()
    assert {name for name, _, _ in api.method_calls} == vars(generated).keys()
