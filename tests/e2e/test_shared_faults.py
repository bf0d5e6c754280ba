"""Faults of a whole account or type: its documents wait, and one at a time finds out when it is gone."""
from support import ALWAYS, eventually, sale, tax_credit


def test_a_bad_signature_is_met_by_one_document_at_a_time(site):
    site.serve(retry_max=60)
    account = site.new_account()
    site.mh.fault("reject", code=802)
    site.mh.fault("hold_request", times=ALWAYS)
    documents = [account.wait_until(account.submit(sale()), "error", attention_code="certificate")]
    site.mh.wait_until_holding()
    documents += [account.submit(sale()) for _ in range(20)]
    for document in documents[1:]:
        assert account.wait_until(document, "error", attention_code="certificate")["mh"]["code"] == "802"
    assert site.mh.state["held"] == 1

    site.mh.heal()
    for document in documents:
        account.wait_until(document, "accepted", attention=None)
    assert len(site.mh.calls(service="send")) == len(documents) + 1


def test_those_that_were_held_back_go_with_the_new_certificate(site):
    site.serve(retry_max=60)
    account = site.new_account()
    account.issue(sale())  # It logs in before the password changes with the certificate.
    account.issuer.save(environments={"test": account.issuer.settings["environments"]["production"]})
    site.mh.register(account.issuer, replace=True)
    documents = [account.wait_until(account.submit(sale()), "error", attention_code="certificate") for _ in range(8)]
    unsent = [document for document in documents if not site.mh.calls(document)]
    site.run("account", "update", file=account.issuer.file)
    for document in documents:
        account.wait_until(document, "accepted")
    assert ["send"] in [site.mh.services(document) for document in unsent]


def test_an_expired_password_in_the_answer_to_a_send_holds_the_account_back(account, mh):
    mh.fault("reject", code=103, times=ALWAYS)
    document = account.wait_until(account.submit(sale()), "error", attention_code="authorization")
    mh.heal()
    account.wait_until(document, "accepted", attention=None)


def test_a_type_that_is_not_authorised_holds_back_no_other(account, mh):
    mh.fault("reject", code=95, type="03", times=ALWAYS)
    held = [account.wait_until(account.submit(tax_credit()), "error") for _ in range(3)]
    assert mh.services(account.issue(sale())) == ["send"]
    assert {account.refresh(document)["attention_code"] for document in held} == {"authorization"}
    mh.heal()
    for document in held:
        account.wait_until(document, "accepted")


def test_a_fault_outlives_a_restart_and_an_outage_is_still_noticed(site):
    account = site.new_account()
    site.mh.fault("reject", code=802, times=ALWAYS)
    documents = [account.wait_until(account.submit(sale()), "error") for _ in range(4)]
    site.gateway.crash_and_restart()
    site.mh.off()
    account.contingency("open")
    site.mh.heal()
    for document in documents:
        account.wait_until(document, "accepted")
    eventually(lambda: account.post("/v1/documents", sale()).status == 201)
