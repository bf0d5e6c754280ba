"""E-mail to customers, through a real SMTP server."""
import json
from contextlib import closing

import pytest

from support import RESCINDED, eventually, sale
from support.mailbox import Mailbox, make_certificate

CUSTOMER = {"name": "Cliente de Ejemplo", "email": "cliente@example.com"}


@pytest.fixture
def mailbox(tmp_path):
    with closing(Mailbox(tmp_path)) as mailbox:
        yield mailbox


@pytest.fixture
def shop(mailbox, site):
    site.serve(**mailbox.flags)
    return site.new_account()


def attachments(message):
    return {part.get_filename(): part.get_content() for part in message.iter_attachments()}


def deliveries(client, document, count=1):
    return eventually(lambda: entries if len(entries := client.timeline(document, "mail")) >= count else None)


def test_the_customer_gets_both_files_and_a_name_stays_text(site, shop, mailbox):
    name = "José Ñ\r\nBcc: otro@example.com\r\n.\r\n"
    document = shop.live.issue(sale(customer={**CUSTOMER, "name": name + "Pérez"}))
    [message] = mailbox.wait_for(1)
    files, code = attachments(message), document["generation_code"]
    assert (message.recipients, message["Bcc"]) == ([CUSTOMER["email"]], None)
    assert message["Reply-To"] == "ventas@example.com"
    assert document["control_number"] in message["Subject"] and "Pérez" in message.get_body().get_content()
    assert files.keys() == {f"{code}.json", f"{code}.pdf"} and files[f"{code}.pdf"].startswith(b"%PDF-")
    assert files[f"{code}.json"] == shop.live.get(f"/v1/documents/{document['id']}/json").body
    assert deliveries(shop.live, document)[0].items() >= {"to": CUSTOMER["email"], "delivered": True}.items()
    assert Mailbox.PASSWORD not in site.gateway.process.output


def test_a_contingency_its_seal_and_its_invalidation_are_each_mailed(shop, mailbox):
    period = shop.live.post("/v1/contingencies", {"cause": 3}).expect(201)
    document = shop.live.issue(sale(customer=CUSTOMER), 202)
    mailbox.wait_for(1)
    shop.live.post(f"/v1/contingencies/{period['id']}/end").expect(200)
    mailbox.wait_for(2)
    document = shop.live.act(document, "invalidate", RESCINDED).expect(200)
    files = [json.loads(content) for message in mailbox.wait_for(3)
             for name, content in attachments(message).items() if name.endswith(".json")]
    assert [file.get("selloRecibido") for file in files] == [None, document["seal"], document["invalidation"]["seal"]]


def test_test_documents_are_mailed_only_when_the_account_asks(site, shop, mailbox):
    unmailed = shop.issue(sale(customer=CUSTOMER))
    shop.issuer.save(environments={"test": {"send_mail": True}})
    site.command("account", "update", file=shop.issuer.file)
    mailed = shop.issue(sale(customer=CUSTOMER))
    deliveries(shop, mailed)
    [message] = mailbox.messages
    assert message["Subject"].startswith("[PRUEBA]") and shop.timeline(unmailed, "mail") == []


def test_a_busy_server_is_tried_again_and_a_final_refusal_is_resent_by_hand(site, shop, mailbox):
    mailbox.refusals = ["451 4.3.0 Try later", "552 5.2.2 Mailbox full"]
    document = shop.live.issue(sale(customer=CUSTOMER))
    assert deliveries(shop.live, document)[0]["next_attempt_at"]
    site.gateway.crash_and_restart()
    final = deliveries(shop.live, document, 2)[1]
    assert (final["delivered"], final["next_attempt_at"]) == (False, None) and "552" in final["error"]
    assert [(row["id"], row["attention_code"]) for row in shop.live.rows("/v1/documents", needs_attention="true")] == [
        (document["id"], "mail_failed")]
    assert "/to" in shop.live.act(document, "email", {"to": "a@example.com, b@example.com"}).faults
    for _ in range(2):
        shop.live.act(document, "email", {"to": "contador@example.com"}, "k").expect(202)
    deliveries(shop.live, document, 3)
    assert [message.recipients for message in mailbox.messages] == [["contador@example.com"]]
    assert shop.live.refresh(document)["attention"] is None


def test_each_final_refusal_raises_an_event_and_hinders_nothing_else(shop, mailbox):
    mailbox.refusals = ["550 5.1.1 No such user"] * 4
    document = shop.live.issue(sale(customer=CUSTOMER))
    deliveries(shop.live, document)
    shop.live.act(document, "email").expect(202)
    deliveries(shop.live, document, 2)
    assert [event["data"]["attention_code"] for event in shop.live.rows("/v1/events")
            if event["type"] == "document.attention"] == ["mail_failed"] * 2
    assert shop.live.act(document, "acknowledge").expect(200)["attention"] is None

    period = shop.live.post("/v1/contingencies", {"cause": 3}).expect(201)
    deferred = shop.live.issue(sale(customer=CUSTOMER), 202)
    shop.live.wait_until(deferred, "contingency", attention_code="mail_failed")
    mailbox.refusals = []
    shop.live.post(f"/v1/contingencies/{period['id']}/end").expect(200)
    shop.live.wait_until(deferred, "accepted", attention_code=None)


def test_nothing_goes_to_a_server_whose_certificate_is_not_trusted(site, mailbox, tmp_path_factory):
    another_authority, _ = make_certificate(tmp_path_factory.mktemp("authority"))
    site.serve(**{**mailbox.flags, "smtp_ca_file": another_authority})
    shop = site.new_account().live
    assert "certifica" in deliveries(shop, shop.issue(sale(customer=CUSTOMER)))[0]["error"]
    assert mailbox.messages == []


def test_without_smtp_resending_says_so(account):
    document = account.issue(sale(customer=CUSTOMER))
    assert "--smtp" in account.act(document, "email").expect(409, "estado-invalido")["detail"]
