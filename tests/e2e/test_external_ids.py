"""One live document for each `external_id`, and `replaces`."""
from support import RESCINDED, at_once, credit_note, example, sale, tax_credit

SALE = sale(external_id="v-1")


def test_a_fresh_key_for_each_attempt_issues_once(account, mh):
    responses = at_once(8, lambda _: account.post("/v1/documents", SALE))
    [issued] = [response.json for response in responses if response.status == 201]
    refused = [response.expect(409, "external-id-duplicado") for response in responses if response.status != 201]
    assert {problem["document"]["id"] for problem in refused} == {issued["id"]}
    assert len(mh.ledger(account.issuer)) == 1


def test_the_types_that_document_a_sale_share_their_ids(account):
    original = account.issue(tax_credit(external_id="v-1"))
    for body in SALE, example("11-exportacion"), sale(establishment="S001"):
        account.post("/v1/documents", {**body, "external_id": "v-1"}).expect(409, "external-id-duplicado")
    for body in credit_note(original), example("14-sujeto-excluido"):
        account.issue({**body, "external_id": "v-1"})
        account.post("/v1/documents", {**body, "external_id": "v-1"}).expect(409, "external-id-duplicado")
    account.live.issue(SALE)


def test_an_invalidated_document_frees_its_id(account):
    account.act(account.issue(SALE), "invalidate", RESCINDED).expect(200)
    account.issue(SALE)


def test_a_rejected_document_keeps_its_id_until_it_is_replaced(account, mh):
    mh.fault("reject")
    rejected = account.issue(SALE, 422)
    account.post("/v1/documents", SALE).expect(409, "external-id-duplicado")
    replacement = account.issue(tax_credit(replaces=rejected["id"]))
    assert (replacement["external_id"], replacement["replaces"]) == ("v-1", rejected["id"])
    discarded = account.refresh(rejected)
    assert (discarded["status"], discarded["replaced_by"]) == ("discarded", replacement["id"])
    assert mh.services(rejected) == ["send", "query"]
    for response in (account.post("/v1/documents", sale(replaces=rejected["id"])), account.act(rejected, "retry"),
                     account.act(rejected, "retry", SALE), account.act(rejected, "invalidate", RESCINDED)):
        assert response.expect(409, "estado-invalido")["document"]["id"] == rejected["id"]


def test_nothing_is_replaced_while_mh_cannot_be_asked(account, mh):
    mh.fault("reject")
    rejected = account.issue(SALE, 422)
    mh.fault("reply", "query")
    account.post("/v1/documents", sale(replaces=rejected["id"]), "k").expect(503, "no-disponible")
    assert [row["status"] for row in account.rows("/v1/documents")] == ["rejected"]
    account.issue(sale(replaces=rejected["id"]), key="k")


def test_a_sealed_document_is_replaced_once_and_then_invalidated(account):
    wrong = account.issue(SALE)
    responses = at_once(4, lambda _: account.post("/v1/documents", {**SALE, "replaces": wrong["id"]}))
    assert sorted(response.status for response in responses) == [201, 409, 409, 409]
    [right] = [response.json for response in responses if response.status == 201]
    assert account.rows("/v1/documents", needs_attention="true")[0]["attention_code"] == "replaced"
    invalidated = account.act(wrong, "invalidate", {"reason": "error", "replacement_id": right["id"]}).expect(200)
    assert invalidated["attention"] is None
    assert account.post("/v1/documents", SALE).expect(409)["document"]["id"] == right["id"]


def test_a_pending_document_cannot_be_replaced(account, mh):
    mh.fault("hold_reply")
    pending = account.submit(SALE)
    mh.wait_until_holding()
    account.post("/v1/documents", sale(replaces=pending["id"])).expect(409, "estado-invalido")
    mh.release()
    account.wait_until(pending, "accepted")


def test_an_id_passes_along_a_replacement_that_was_rejected(account, mh):
    wrong = account.issue(SALE)
    mh.fault("reject")
    rejected = account.issue(sale(replaces=wrong["id"]), 422)
    right = account.issue(sale(replaces=rejected["id"]))
    account.act(wrong, "invalidate", {"reason": "error", "replacement_id": right["id"]}).expect(200)
    assert [row["status"] for row in account.rows("/v1/documents", external_id="v-1")] == [
        "accepted", "discarded", "invalidated"]


def test_a_rejected_document_that_turns_out_sealed_is_replaced_only_once_that_is_acknowledged(site):
    site.serve(mh_timeout=2)
    account, mh = site.new_account(), site.mh
    mh.fault("hold_request")
    mh.fault("reject")
    rejected = account.wait_until(account.submit(SALE), "rejected")
    mh.release()
    replacement = sale(replaces=rejected["id"])
    for _ in range(2):
        refusal = account.post("/v1/documents", replacement, key="r").expect(409, "estado-invalido")
        assert refusal["document"]["status"] == "accepted"
    assert len(mh.ledger(account.issuer)) == 1
    account.act(rejected, "acknowledge").expect(200)
    account.issue(replacement, key="r")


def test_a_sealed_sale_is_not_replaced_by_a_type_with_other_ids(account):
    sealed = account.issue(SALE)
    response = account.post("/v1/documents", {**example("14-sujeto-excluido"), "replaces": sealed["id"]})
    assert list(response.faults) == ["/replaces"]


def test_a_sealed_original_has_its_id_again_when_its_replacement_falls(account, mh):
    def holder():
        return account.post("/v1/documents", SALE).expect(409, "external-id-duplicado")["document"]["id"]

    first = account.issue(SALE)
    second = account.issue(sale(replaces=first["id"]))
    mh.fault("reject")
    third = account.issue(tax_credit(replaces=second["id"]), 422)
    assert holder() == third["id"]
    account.act(third, "discard").expect(200)
    assert holder() == second["id"]
    assert account.post("/v1/documents", sale(replaces=third["id"])).expect(409)["document"]["id"] == second["id"]
    account.act(first, "acknowledge").expect(409, "estado-invalido")
    account.act(second, "invalidate", RESCINDED).expect(200)
    assert holder() == first["id"]
    assert account.refresh(first).items() >= {"replaced_by": None, "attention": None}.items()
    account.issue(sale(replaces=first["id"]))


def test_a_replacement_with_another_id_frees_the_first_only_with_its_invalidation(account):
    wrong = account.issue(SALE)
    right = account.issue(sale(external_id="v-2", replaces=wrong["id"]))
    assert account.post("/v1/documents", SALE).expect(409, "external-id-duplicado")["document"]["id"] == wrong["id"]
    account.act(wrong, "invalidate", {"reason": "error", "replacement_id": right["id"]}).expect(200)
    account.issue(SALE)


def test_both_ids_of_a_chain_are_taken_while_it_has_a_valid_document(account, mh):
    def holder(body):
        return account.post("/v1/documents", body).expect(409, "external-id-duplicado")["document"]["id"]

    original = account.issue(SALE)
    mh.fault("reject", times=2)
    account.act(account.issue(tax_credit(external_id="v-2", replaces=original["id"]), 422), "discard").expect(200)
    assert holder(tax_credit(external_id="v-2")) == original["id"]

    rejected = account.issue(sale(external_id="v-3"), 422)
    replacement = account.issue(sale(external_id="v-4", replaces=rejected["id"]))
    assert holder(sale(external_id="v-3")) == replacement["id"]


def test_a_preview_leaves_its_key_free_and_writes_nothing(account):
    previews = [account.post("/v1/documents/preview", sale(price=price), "k") for price in ("1.00", "2.00")]
    assert [(preview.expect(200)["total"], preview.replayed) for preview in previews] == [
        ("2.00", False), ("4.00", False)]
    account.issue(SALE, key="k")
    account.post("/v1/documents/preview", SALE, "k").expect(200)
    account.post("/v1/documents/preview", SALE, None).expect(400, "idempotencia-requerida")
