"""Selling through an outage, and reporting it afterwards."""
from datetime import datetime, timedelta

import pytest

from support import ALWAYS, EXAMPLE_NAMES, at_once, credit_note, eventually, example, sale, tax_credit


def signed_file(account, document):
    return account.get(f"/v1/documents/{document['id']}/json").expect(200)


def listed_by(account, period):
    """The generation codes in each sealed event, oldest first."""
    files = (account.get(f"/v1/contingencies/{period['id']}/events/{event['generation_code']}/json").expect(200)
             for event in period["events"][::-1] if event["status"] == "accepted")
    return [[row["codigoGeneracion"] for row in file["detalleDTE"]] for file in files]


def between(period, start, end):
    return datetime.fromisoformat(period[end]) - datetime.fromisoformat(period[start])


def test_an_outage_from_start_to_finish(site):
    account = site.new_account()
    account.issue(sale())
    site.mh.off()
    unlucky = account.submit(sale())
    period = account.contingency("open")
    assert (period["cause"], period["declared"]) == (1, False)
    assert between(period, "started_at", "report_due_at") == timedelta(days=3)
    assert account.live.rows("/v1/contingencies") == []

    deferred = account.issue(sale(), 202)
    waiting = account.issue(example("15-donacion"), 202)
    handed_over = signed_file(account, deferred)
    assert (deferred["status"], waiting["status"]) == ("contingency", "signed") and "selloRecibido" not in handed_over
    assert handed_over["identificacion"].items() >= {"tipoModelo": 2, "tipoOperacion": 2, "tipoContingencia": 1}.items()
    assert account.get(f"/v1/documents/{deferred['id']}/pdf").status == 200
    assert account.wait_until(unlucky, "error")["mh"]["message"]

    site.gateway.crash_and_restart()
    later = account.issue(sale(), 202)
    assert later["contingency_id"] == period["id"]

    site.mh.on()
    for document in unlucky, deferred, waiting, later:
        account.wait_until(document, "accepted")
    period = account.contingency("closed")
    assert between(period, "ended_at", "event_due_at") == timedelta(hours=24)
    assert between(period["events"][0], "sent_at", "documents_due_at") == timedelta(hours=72)
    assert listed_by(account, period) == [[deferred["generation_code"], later["generation_code"]]]
    assert signed_file(account, deferred)["firmaElectronica"] == handed_over["firmaElectronica"]
    assert signed_file(account, unlucky)["identificacion"]["tipoOperacion"] == 1
    assert account.issue(sale())["contingency_id"] is None


def test_an_outage_ends_while_sales_continue(account, mh):
    mh.off()
    account.submit(sale())
    account.contingency("open")
    mh.on()
    eventually(lambda: account.post("/v1/documents", sale()).status == 201)
    eventually(lambda: account.get("/v1/account").json["pending_documents"] == 0)
    assert len(mh.ledger(account.issuer)) == len(account.rows("/v1/documents", limit=100))


def test_a_mh_that_never_answers_is_an_outage_too(site):
    site.serve(mh_timeout=0.2)
    account = site.new_account()
    site.mh.fault("hold_request", "login", times=ALWAYS)
    document = account.submit(sale())
    account.contingency("open")
    site.mh.heal()
    site.gateway.crash_and_restart(mh_timeout=30)
    account.wait_until(document, "accepted")


def test_rejections_and_two_silences_are_no_outage(account, mh):
    mh.fault("reject", times=4)
    for _ in range(4):
        account.issue(sale(), 422)
    mh.fault("reply")
    mh.fault("reply", "query")
    account.issue(sale())
    assert account.rows("/v1/contingencies") == []


def test_a_declared_contingency_lasts_until_it_is_ended(account, mh):
    assert "/cause" in account.post("/v1/contingencies", {"cause": 9}).faults
    assert "/reason" in account.post("/v1/contingencies", {"cause": 5}).faults
    declaration = {"cause": 5, "reason": "Inundación"}
    period = account.post("/v1/contingencies", declaration, "k").expect(201)
    assert account.post("/v1/contingencies", declaration, "k").expect(201) == period
    account.post("/v1/contingencies", declaration).expect(409, "estado-invalido")
    document = account.issue(sale(), 202)
    assert signed_file(account, document)["identificacion"]["motivoContin"] == "Inundación"
    assert account.act(document, "retry").expect(202)["status"] == "contingency"
    assert mh.calls(document) == []
    assert account.end_contingency(period)["ended_at"] == account.end_contingency(period)["ended_at"]
    account.wait_until(document, "accepted")


def test_every_type_goes_through_a_contingency(account, mh):
    period = account.declare_contingency()
    documents = [account.issue(example(name), 202) for name in EXAMPLE_NAMES]
    assert {row["type"] for row in documents if row["status"] == "signed"} == {"08", "09", "15", "17"}
    documents.append(account.issue(credit_note(documents[1]), 202))
    account.end_contingency(period)
    for document in documents:
        account.wait_until(document, "accepted")
    assert sum(row["deferred"] for row in mh.ledger(account.issuer)) == 10


def test_each_establishment_has_its_event_whose_period_covers_its_documents(account):
    period = account.declare_contingency()
    backdated = (datetime.now().astimezone() - timedelta(hours=2)).isoformat()
    documents = [account.issue(body, 202) for body in (sale(issued_at=backdated), sale(establishment="S001"))]
    account.end_contingency(period)
    assert sorted(listed_by(account, account.contingency("closed"))) == sorted(
        [document["generation_code"]] for document in documents)


def test_a_sale_from_a_till_with_a_wrong_clock_spoils_no_other(account, mh):
    period = account.declare_contingency()
    ahead = (datetime.now().astimezone() + timedelta(minutes=20)).isoformat()
    documents = [account.issue(body, 202) for body in (sale(issued_at=ahead), sale(), sale())]
    mh.fault("reject", "contingency")
    account.end_contingency(period)
    odd, *others = (document["generation_code"] for document in documents)
    closed = account.contingency("closed")
    assert listed_by(account, closed) == [[odd], others]
    assert [event["revision"] for event in closed["events"]] == [1, 2]


def test_a_contingency_can_cover_one_establishment(account):
    assert "/establishment" in account.post("/v1/contingencies", {"cause": 3, "establishment": "S002"}).faults
    declaration = {"cause": 3, "establishment": "s001"}
    of_branch = account.post("/v1/contingencies", declaration).expect(201)
    assert of_branch["establishment"] == "S001"
    account.post("/v1/contingencies", declaration).expect(409, "estado-invalido")
    account.issue(sale())
    of_all = account.declare_contingency()
    documents = [account.issue(sale(establishment=code), 202) for code in ("S001", "M001")]
    assert [document["contingency_id"] for document in documents] == [of_branch["id"], of_all["id"]]
    account.end_contingency(of_all)
    account.wait_until(documents[1], "accepted")
    assert account.refresh(documents[0])["status"] == "contingency"
    account.end_contingency(of_branch)
    account.wait_until(documents[0], "accepted")


@pytest.mark.parametrize("services", [["send"], ["send", "contingency"]], ids="-".join)
def test_a_query_that_works_ends_no_outage_while_sends_fail(account, mh, services):
    mh.off()
    first = account.submit(sale())
    period = account.contingency("open")
    for service in services:
        mh.fault("reply", service, code=503, times=ALWAYS)
    mh.on()
    second = account.issue(sale(), 202)
    eventually(lambda: len(mh.calls(second, "send")) >= 3)
    third = account.issue(sale(), 202)
    assert {second["contingency_id"], third["contingency_id"]} == {period["id"]}
    mh.heal()
    for document in first, second, third:
        account.wait_until(document, "accepted")


def test_three_sends_with_no_answer_are_an_outage_though_queries_work(account, mh):
    mh.fault("reply", code=503, times=ALWAYS)
    document = account.submit(sale())
    account.contingency("open")
    assert mh.services(document)[:5] == ["send", "query", "send", "query", "send"]
    assert account.refresh(document)["contingency_id"] is None
    mh.heal()
    account.wait_until(document, "accepted")
    account.contingency("closed")


def test_a_document_that_mh_never_answers_keeps_no_other_in_contingency(account, mh):
    mh.fault("reply", code=503, type="03", times=ALWAYS)
    ignored = account.submit(tax_credit())
    account.contingency("open")
    account.wait_until(account.submit(sale()), "accepted")
    mh.heal()
    account.wait_until(ignored, "accepted")


def test_the_first_sale_of_an_outage_is_handed_over_if_it_never_left(site):
    account = site.new_account()
    site.mh.off()  # So that the log-in fails.
    first = account.issue(sale(), 202)
    assert (first["status"], first["revision"]) == ("contingency", 2)
    handed_over = signed_file(account, first)
    assert handed_over["identificacion"]["tipoOperacion"] == 2
    assert [event["data"]["id"] for event in account.rows("/v1/events", type="document.contingency")] == [first["id"]]
    site.mh.on()
    account.wait_until(first, "accepted")
    assert signed_file(account, first)["firmaElectronica"] == handed_over["firmaElectronica"]
    assert site.command("verify", **site.mh_flags)["faults"] == 0


def test_a_send_on_a_warm_connection_that_dies_may_have_left(account, mh):
    account.issue(sale())
    mh.fault("lose_request")
    mh.fault("lose_request", "query", times=ALWAYS)
    document = account.submit(sale())
    account.contingency("open")
    assert account.wait_until(document, "error")["contingency_id"] is None
    mh.heal()
    assert account.wait_until(document, "accepted")["revision"] == 1


def test_an_event_lists_a_thousand_documents_at_most(site):
    account = site.new_account()
    period = account.declare_contingency()
    at_once(7, lambda _: [account.issue(sale(), 202) for _ in range(143)])
    site.mh.fault("hold_reply", times=ALWAYS)
    account.end_contingency(period)
    eventually(lambda: site.mh.state["events"] == 2)
    assert [event["documents"] for event in account.contingency("transmitting")["events"]] == [1, 1000]

    site.mh.wait_until_holding(256)
    site.mh.control("faults", "DELETE")
    account.issue(sale())  # Ahead of the backlog, whose calls are all under way.
    assert site.mh.state["held"] == 256
    site.gateway.kill()


def test_a_rejected_event_is_reported_and_sent_again(account, mh):
    period = account.declare_contingency()
    document = account.issue(sale(), 202)
    mh.fault("reject", "contingency", message="RESPONSABLE NO VÁLIDO", times=ALWAYS)
    account.end_contingency(period)
    account.wait_until(document, "contingency", attention_code="event_rejected")
    period = account.get(f"/v1/contingencies/{period['id']}").expect(200)
    assert "RESPONSABLE NO VÁLIDO" in str(period["events"][-1]["mh"]) and period["attention"]
    assert mh.calls(document) == []
    mh.heal()
    assert account.act(document, "retry").expect(200)["attention"] is None
    [event] = account.contingency("closed")["events"]
    assert (event["generation_code"], event["status"]) == (period["events"][0]["generation_code"], "accepted")


def test_a_correction_keeps_the_contingency_fields(account, mh):
    period = account.declare_contingency()
    document = account.issue(tax_credit(), 202)
    identification = signed_file(account, document)["identificacion"]
    mh.fault("reject")
    account.end_contingency(period)
    account.wait_until(document, "rejected")
    account.act(document, "retry", tax_credit("60.00")).expect(200)
    assert signed_file(account, document)["identificacion"] == identification


def test_a_note_waits_while_its_original_is_rejected(account, mh):
    period = account.declare_contingency()
    original = account.issue(tax_credit(), 202)
    note = account.issue(credit_note(original), 202)
    mh.fault("reject")
    account.end_contingency(period)
    account.wait_until(note, "contingency", attention_code="original_rejected")
    account.act(original, "retry", tax_credit()).expect(200)
    account.wait_until(note, "accepted", attention=None)


def recover(account, mh, *faults):
    """Issues three documents in contingency, and ends it with those faults waiting."""
    period = account.declare_contingency()
    documents = [account.issue(sale(), 202) for _ in range(3)]
    for fault in faults:
        mh.fault(**fault)
    account.end_contingency(period)
    return documents


def assert_recovered(account, mh, documents):
    seals = {account.wait_until(document, "accepted")["seal"] for document in documents}
    assert sorted(seals) == sorted(row["seal"] for row in mh.ledger(account.issuer))
    assert account.contingency("closed")["attention"] is None
    for document in documents:
        assert len({call["jws_sha256"] for call in mh.calls(document, "send")}) == 1
    assert len(account.rows("/v1/events", type="document.accepted")) == len(documents)


STEPS = [{"service": "login"}, {"service": "contingency"}, {"service": "send"}, {"service": "send", "skip": 2}]


def step_name(step):
    return "-".join(map(str, step.values()))


@pytest.mark.parametrize("step", STEPS, ids=step_name)
@pytest.mark.parametrize("fault", ["lose_request", "lose_reply"])
def test_a_recovery_survives_each_lost_message(account, mh, fault, step):
    # Twice, since the HTTP client repeats a request once when a warm connection closes.
    assert_recovered(account, mh, recover(account, mh, {"fault": fault, "times": 2, **step}))


@pytest.mark.parametrize("code", ["012", "013"])
def test_a_document_that_mh_finds_in_no_event_goes_into_another(account, mh, code):
    assert_recovered(account, mh, recover(account, mh, {"fault": "reject", "code": code}))
    assert [event["documents"] for event in account.contingency("closed")["events"]] == [1, 3]


@pytest.mark.parametrize("step", STEPS[1:], ids=step_name)
@pytest.mark.parametrize("fault", ["hold_request", "hold_reply"])
def test_a_recovery_survives_a_crash_at_each_step(site, fault, step):
    account = site.new_account()
    documents = recover(account, site.mh, {"fault": fault, **step})
    site.mh.wait_until_holding()
    site.gateway.crash_and_restart()
    assert_recovered(account, site.mh, documents)
    is_event_lost = (fault, step["service"]) == ("hold_request", "contingency")
    assert [event["status"] for event in account.contingency("closed")["events"]] == (
        ["accepted", "lost"] if is_event_lost else ["accepted"])
    site.mh.release()
    assert len(site.mh.ledger()) == 3
