"""A restored store does not issue again what MH sealed after the backup."""
import shutil
import sqlite3
from contextlib import closing

import pytest

from support import at_once, eventually, number_of, sale, tax_credit

SALE = sale(external_id="v-1")


def back_up(site):
    site.run("backup", site.folder / "backup")


def restore(site, *flags):
    site.gateway.stop()
    restored = site.folder / "restored"
    restored.mkdir()
    shutil.copy(site.data / "master.key", restored)
    site.data = restored
    site.run("restore", site.folder / "backup", *(flags or ["--skip", "100"]))
    site.gateway.start(data=restored)


def expect_sealed(response, lost):
    problem = response.expect(409, "venta-ya-sellada")
    assert (problem["generation_code"], problem["seal"]) == (lost["generation_code"], lost["seal"])


@pytest.fixture
def shop(site):
    account = site.new_account()
    account.issue(sale())
    return account


def test_a_lost_sale_is_found_by_its_external_id_or_its_key_and_uses_no_number(site, shop):
    back_up(site)
    named, unnamed = shop.issue(SALE), shop.issue(sale(), key="k")
    restore(site)
    expect_sealed(shop.post("/v1/documents", SALE), named)
    expect_sealed(shop.post("/v1/documents", tax_credit(external_id="v-1")), named)
    expect_sealed(shop.post("/v1/documents", sale(), "k"), unnamed)
    assert number_of(shop.issue(sale(external_id="v-2"))) == 102
    assert number_of(shop.issue(sale(establishment="S001"))) == 101
    assert site.command("verify", **site.mh_flags)["faults"] == 0


def test_a_lost_replacement_is_found_past_the_rejections_before_it(site, shop):
    back_up(site)
    site.mh.fault("reject", times=3)
    last = shop.issue(tax_credit(external_id="v-1"), 422)
    for _ in range(2):
        last = shop.issue(tax_credit(replaces=last["id"]), 422)
    lost = shop.issue(sale(replaces=last["id"]))
    restore(site)
    expect_sealed(shop.post("/v1/documents", tax_credit(external_id="v-1")), lost)


def test_a_rejected_document_is_not_corrected_if_it_was_replaced_after_the_backup(site, shop):
    site.mh.fault("reject")
    rejected = shop.issue(sale(), 422)
    back_up(site)
    lost = shop.issue(sale(replaces=rejected["id"]))
    restore(site)
    expect_sealed(shop.act(rejected, "retry", sale()), lost)
    expect_sealed(shop.post("/v1/documents", sale(replaces=rejected["id"])), lost)


def test_a_pending_document_is_not_sent_if_it_was_replaced_after_the_backup(site, shop):
    site.mh.fault("reject", code=95, type="03", times=100_000)
    pending = shop.wait_until(shop.submit(tax_credit(external_id="v-1")), "error")
    back_up(site)
    shop.act(pending, "discard").expect(200)
    lost = shop.issue(SALE)
    site.mh.heal()
    restore(site)
    shop.wait_until(pending, "discarded", attention_code="sale_sealed_before_restore")
    assert [entry["seal"] for entry in shop.timeline(pending, "unknown_seal")] == [lost["seal"]]
    assert len(site.mh.ledger()) == 2


def test_while_mh_cannot_be_asked_selling_goes_on_and_a_double_is_reported(site, shop):
    back_up(site)
    lost = shop.issue(SALE)
    restore(site)
    site.mh.off()
    doubled, new = shop.issue(SALE, 202), shop.issue(sale(), 202)
    assert doubled["status"] == "contingency" and doubled["generation_code"] != lost["generation_code"]
    site.mh.on()
    shop.wait_until(doubled, "accepted", attention_code="sale_sealed_before_restore")
    eventually(lambda: [entry for entry in shop.timeline(new, "reply") if entry["call"] == "sale_query"])
    assert shop.wait_until(new, "accepted")["attention"] is None


def test_a_sale_with_no_turn_to_ask_is_refused_rather_than_issued_unchecked(site, shop):
    back_up(site)
    lost = [shop.issue(sale(external_id=f"v-{number}")) for number in range(12)]
    restore(site)
    site.gateway.stop()
    site.gateway.start(data=site.data, max_in_flight=12, mh_timeout=4)
    shop.declare_contingency()
    site.mh.control("latency", seconds=0.5)
    answers = at_once(len(lost), lambda number: shop.post("/v1/documents", sale(external_id=f"v-{number}")))
    assert {answer.json["code"] for answer in answers} == {"venta-ya-sellada", "no-disponible"}


def test_a_declared_contingency_does_not_keep_mh_from_being_asked(site, shop):
    back_up(site)
    lost = shop.issue(SALE)
    restore(site)
    shop.declare_contingency()
    expect_sealed(shop.post("/v1/documents", SALE), lost)


def test_a_code_that_mh_holds_under_another_type_is_not_discarded(site, shop):
    lost = shop.issue(SALE)
    site.gateway.stop()
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        database.execute("DELETE FROM documents WHERE id = ?", [lost["id"]])
    site.gateway.start()
    again = shop.wait_until(shop.submit(tax_credit(external_id="v-1")), "error")
    expect_sealed(shop.act(again, "discard"), lost)


def test_past_the_30_days_code_004_is_not_taken_for_our_own_seal(site, shop):
    back_up(site)
    lost = shop.issue(SALE)
    restore(site)
    with closing(sqlite3.connect(site.data / "sudte.db", isolation_level=None)) as database:
        database.execute("UPDATE scopes SET restored_at = restored_at - 30 * 86400000")
    again = shop.issue(sale(price="9.00", external_id="v-1"))
    assert (again["seal"], again["attention_code"]) == (lost["seal"], "sealed_earlier")
    assert site.mh.services(again) == ["send", "send", "query"]


@pytest.mark.parametrize("count", ["-1", "1e3", "mil", "10000000000"])
def test_a_count_to_skip_is_plain_digits(site, shop, count):
    back_up(site)
    done = site.run("restore", "--in-place", f"--skip={count}", check=False)
    assert done.returncode == 1 and "--skip must be" in done.stderr
