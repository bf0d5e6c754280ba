"""`sudte certify`, against the simulated MH."""
import json
import pty
import signal
import subprocess
from collections import Counter

import pytest

from support import BINARY, TAXPAYER, run
from support.process import environment


def arguments(account, *flags):
    return ["certify", "--url", account.url, "--api-key", account.api_key, *flags]


def certify(account, *flags, status=0):
    done = run(*arguments(account, *flags), check=False)
    assert done.returncode == status, done
    return done


def sealed(mh, account):
    return Counter(row["type"] for row in mh.ledger(account.issuer))


def statuses_of_contingencies(account):
    return [period["status"] for period in account.rows("/v1/contingencies")]


def test_it_sends_mhs_minimum_and_five_of_each_event_and_then_nothing(account, mh):
    report = certify(account, "--types", "14").stdout
    assert report.splitlines() == [
        "14 Factura de sujeto excluido: 25 sealed", "Invalidation events: 5 sealed", "Contingency events: 5 sealed"]
    ledger = mh.ledger(account.issuer)
    assert Counter((row["environment"], row["invalidated"], row["deferred"]) for row in ledger) == {
        ("test", False, False): 25, ("test", True, False): 5, ("test", False, True): 5}
    assert [[event["status"] for event in period["events"]] for period in account.rows("/v1/contingencies")] == [
        ["accepted"]] * 5
    assert certify(account, "--types", "14").stdout == report
    assert mh.ledger(account.issuer) == ledger


def test_every_type_is_sealed_and_verifies(site):
    account, mh = site.new_account(), site.mh
    certify(account, "--types", "all", "--count", "1")
    assert sealed(mh, account) == {"01": 3, **dict.fromkeys("03 04 05 06 07 08 09 11 14 15 17 18".split(), 1)}
    certify(account, "--types", "5", "--count", "1", "--run", "2")
    assert sealed(mh, account)["05"] == 4
    assert site.command("verify", against_mh=True, **site.mh_flags)["compared_with_mh"] == len(mh.ledger())


@pytest.mark.parametrize("has_nrc", [True, False])
def test_a_strict_account_certifies_with_no_warning(site, has_nrc):
    issuer = site.new_issuer(strict=True)
    if not has_nrc:
        del issuer.settings["issuer"]["nrc"]
        issuer.save()
    account = site.new_account(issuer)
    certify(account, "--types", "all", "--count", "2")
    documents = account.rows("/v1/documents", limit=100)
    assert len({row["type"] for row in documents}) == (13 if has_nrc else 7)
    assert [row["warnings"] for row in documents if row["warnings"]] == []


def test_it_goes_on_after_a_rejection(site, tmp_path):
    account = site.new_account()
    customer = tmp_path / "customer.json"
    customer.write_text(json.dumps({**TAXPAYER, "document_number": "06140505901051"}))
    flags = ["--count", "2", "--customer", customer]
    refusal = certify(account, *flags, status=1).stderr
    assert "Hacienda rechazó" in refusal and "de tipo 03" in refusal and "NO EXISTE" in refusal

    customer.write_text(json.dumps(TAXPAYER), encoding="utf-8-sig")
    site.mh.fault("reject", "invalidate")
    assert "no aceptó invalidar" in certify(account, *flags, status=1).stderr
    site.mh.fault("reject", skip=1)
    assert "Hacienda rechazó" in certify(account, *flags, status=1).stderr
    assert "open" not in statuses_of_contingencies(account)

    certify(account, *flags)
    assert sealed(site.mh, account) == {"01": 6, "03": 2}
    assert site.mh.state["invalidated"] == 2 and account.rows("/v1/documents", status="rejected") == []


def test_it_ends_its_own_contingency_and_nobody_elses(account):
    certify(account, "--types", "01", "--count", "1")
    own_reason = account.rows("/v1/contingencies")[0]["reason"]
    account.post("/v1/contingencies", {"cause": 5, "reason": own_reason}).expect(201)  # As a crash would leave it.
    certify(account, "--types", "01", "--count", "1")
    assert statuses_of_contingencies(account) == ["closed", "closed"]

    period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
    assert f"{period['id']} está abierta" in certify(account, status=1).stderr
    assert statuses_of_contingencies(account)[0] == "open"


def test_a_sale_that_fails_in_contingency_leaves_none_open(site):
    account = site.new_account()
    # Room for one factura and one to invalidate, and none for the one in contingency.
    site.command("sequence", "set", environment="test", establishment="M001", next=999_999_999_999_998)
    assert "Se agotaron los números" in certify(account, "--types", "01", "--count", "1", status=1).stderr
    assert statuses_of_contingencies(account) == ["closed"]


def test_a_terminal_gets_a_bar_and_ctrl_c_stops_it_cleanly(account, mh):
    mh.fault("hold_reply", skip=1)
    screen, terminal = pty.openpty()
    with subprocess.Popen([BINARY, *arguments(account)], stderr=terminal, env=environment(None)) as command:
        mh.wait_until_holding()
        command.send_signal(signal.SIGINT)
        mh.release()
    with open(screen, "rb") as output, open(terminal, "wb"):
        shown = output.readline()
    assert command.returncode == 1
    assert b"...] 01 Factura: 0 of 175" in shown and b"sudte: interrupted" in shown


def test_production_and_mistakes_are_refused_before_anything_is_sent(account, mh):
    assert "sudte_test_" in certify(account.live, status=1).stderr
    assert "--types takes all" in certify(account, "--types", "01,02", status=1).stderr
    assert "No such file" in certify(account, "--customer", "missing.json", status=1).stderr
    assert mh.ledger(account.issuer) == []
