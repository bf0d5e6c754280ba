"""Webhooks, and the list of events behind them."""
from contextlib import closing
from datetime import datetime

from support import RESCINDED, Client, Endpoint, at_once, eventually, sale
from support.process import free_port


def attempts(account, webhook, count=1):
    path = f"/v1/webhooks/{webhook['id']}/attempts"
    return eventually(lambda: rows if len(rows := account.rows(path)) >= count else None)


def test_a_delivery_is_signed_and_is_the_listed_event(account, endpoint):
    webhook = account.subscribe(endpoint.url)
    account.live.issue(sale())
    document = account.issue(sale())
    [delivery] = endpoint.wait_for("document.accepted")
    assert delivery.is_signed_by(webhook["secret"]) and delivery.headers["webhook-id"] == delivery.event["id"]
    assert (delivery.event["data"], delivery.event["account_id"]) == (document, account.id)
    assert account.rows("/v1/events") == [delivery.event] == [account.get(f"/v1/events/{delivery.event['id']}").json]
    assert attempts(account, webhook)[0]["delivered"] and account.timeline(document, "webhook")[0]["delivered"]


def test_no_outcome_goes_untold(account, mh, endpoint):
    account.subscribe(endpoint.url)
    period = account.declare_contingency()
    document = account.issue(sale(), 202)
    mh.fault("reject", code="095")
    mh.fault("reject")
    mh.fault("reject", "invalidate")
    account.end_contingency(period)
    account.wait_until(document, "rejected")
    account.act(document, "retry", sale()).expect(200)
    account.act(document, "invalidate", RESCINDED).expect(422)
    account.act(document, "invalidate", RESCINDED).expect(200)
    events = account.rows("/v1/events")[::-1]
    assert [event["type"].removeprefix("document.") for event in events] == [
        "contingency", "attention", "rejected", "accepted", "invalidation_rejected", "attention", "invalidated"]
    for event in events:
        alike = [other for other in events if other["type"] == event["type"]]
        delivered = [delivery.event for delivery in endpoint.wait_for(event["type"], len(alike))]
        assert len(delivered) == len(alike) and event in delivered
    assert account.rows("/v1/events", since=events[3]["id"]) == events[:3:-1]


def test_an_endpoint_gets_only_its_events_and_none_once_removed(account, mh, endpoint):
    assert "/events/0" in account.post("/v1/webhooks", {"url": endpoint.url, "events": ["sealed"]}).faults
    webhook = account.subscribe(endpoint.url, events=["document.rejected"])
    removed = account.subscribe(endpoint.url + "/removed")
    account.delete(f"/v1/webhooks/{removed['id']}").expect(204)
    account.delete(f"/v1/webhooks/{removed['id']}").expect(404)
    del webhook["secret"]
    assert account.rows("/v1/webhooks") == [webhook]
    account.issue(sale())
    mh.fault("reject")
    account.issue(sale(), 422)
    assert endpoint.wait_for("document.rejected") == endpoint.deliveries
    assert [delivery.path for delivery in endpoint.deliveries] == ["/avisos"]


def test_a_redirect_is_a_failure_and_the_retry_comes_in_about_five_seconds(account, endpoint):
    endpoint.status = 307
    webhook = account.subscribe(endpoint.url)
    account.issue(sale())
    [failed] = attempts(account, webhook)
    endpoint.status = 200
    assert (failed["status"], failed["delivered"]) == (307, False)
    assert 4 <= (datetime.fromisoformat(failed["next_attempt_at"]) - datetime.fromisoformat(failed["at"])).seconds < 20
    assert account.rows("/v1/webhooks")[0]["failing_since"]
    assert attempts(account, webhook, 2)[0].items() >= {"attempt": 2, "delivered": True}.items()
    first, second = endpoint.deliveries
    assert (second.path, second.body, second.headers["webhook-id"]) == ("/avisos", first.body, failed["event_id"])
    assert account.rows("/v1/webhooks")[0]["failing_since"] is None


def test_retry_after_lengthens_the_wait_up_to_a_day_and_never_shortens_it(account, endpoint):
    endpoint.status = 429
    webhook = account.subscribe(endpoint.url)
    for count, (asked, least) in enumerate([("3600", 3600), ("999999999", 86400), ("0", 4)], 1):
        endpoint.retry_after = asked
        account.issue(sale())
        failed = attempts(account, webhook, count)[0]
        wait = datetime.fromisoformat(failed["next_attempt_at"]) - datetime.fromisoformat(failed["at"])
        assert least <= wait.total_seconds() < least + 60
    account.delete(f"/v1/webhooks/{webhook['id']}").expect(204)


def test_410_turns_an_endpoint_off_until_it_is_enabled(site, endpoint):
    site.serve(metrics_token="m")
    account = site.new_account()
    webhook = account.subscribe(endpoint.url)
    path = f"/v1/webhooks/{webhook['id']}"
    for count, endpoint.status in enumerate([500, 410], 1):
        account.issue(sale())
        last = attempts(account, webhook, count)[0]
    assert (last["status"], last["next_attempt_at"]) == (410, None) and account.get(path).json["disabled_at"]
    eventually(lambda: any(line.get("webhook") == webhook["id"] for line in site.gateway.log))

    endpoint.status = 204
    account.issue(sale())
    missed = account.rows("/v1/events")[0]
    account.post(f"{path}/resend", {"event_id": missed["id"]}).expect(409, "estado-invalido")
    metrics = Client(site.gateway.url, "m")
    eventually(lambda: b'sudte_outbox_depth{kind="webhook"} 0' in metrics.get("/metrics").body)
    assert [row["status"] for row in attempts(account, webhook)] == [410, 500] and len(endpoint.deliveries) == 2

    assert account.post(f"{path}/enable").expect(200).items() >= {"disabled_at": None, "failing_since": None}.items()
    account.post(f"{path}/resend", {"event_id": missed["id"]}).expect(202)
    later = account.issue(sale())
    caught_up = endpoint.wait_for("document.accepted", 4)[2:]
    assert {delivery.event["data"]["id"] for delivery in caught_up} == {missed["data"]["id"], later["id"]}


def test_an_event_is_resent_by_hand_under_both_secrets_of_a_rotation(account, endpoint):
    account.issue(sale())
    old = account.subscribe(endpoint.url)
    path = f"/v1/webhooks/{old['id']}"
    new = account.post(f"{path}/rotate", key="k").expect(200)
    assert new["secret"] != old["secret"] and account.post(f"{path}/rotate", key="k").json == new
    assert "/event_id" in account.post(f"{path}/resend", {"event_id": "evt_0"}).faults
    account.post(f"{path}/resend", {"event_id": account.rows("/v1/events")[0]["id"]}).expect(202)
    [delivery] = endpoint.wait_for("document.accepted")
    assert delivery.is_signed_by(old["secret"]) and delivery.is_signed_by(new["secret"])


def test_a_slow_or_dead_endpoint_delays_nothing_else(site, endpoint):
    account = site.new_account()
    with closing(Endpoint()) as slow:
        slow.awake.clear()
        hanging = account.subscribe(slow.url)
        dead = account.subscribe(f"http://127.0.0.1:{free_port()}/")
        account.subscribe(endpoint.url)
        at_once(20, lambda _: account.issue(sale()))
        endpoint.wait_for("document.accepted", 20)
        assert len(slow.wait_for("document.accepted", 16)) == 16
        assert account.rows(f"/v1/webhooks/{hanging['id']}/attempts") == []
        assert attempts(account, dead)[0]["error"]
        slow.awake.set()
        slow.wait_for("document.accepted", 20)


def test_a_delivery_cut_by_a_crash_is_made_again(site, endpoint):
    account = site.new_account()
    endpoint.awake.clear()
    account.subscribe(endpoint.url)
    account.issue(sale())
    endpoint.wait_for("document.accepted")
    site.gateway.crash_and_restart()
    endpoint.awake.set()
    first, second = endpoint.wait_for("document.accepted", 2)
    assert first.body == second.body


def test_a_private_address_is_refused_when_subscribed_and_again_when_dialled(site, endpoint):
    account = site.new_account()
    port = endpoint.server_port
    earlier = [account.subscribe(f"http://{host}:{port}/") for host in ("127.0.0.1", "localhost")]
    site.gateway.crash_and_restart(allow_private_webhooks=False)
    for url in endpoint.url, f"https://127.0.0.1:{port}/", f"https://localhost:{port}/", f"https://[::1]:{port}/":
        assert "--allow-private-webhooks" in account.post("/v1/webhooks", {"url": url}).faults["/url"]
    account.issue(sale())
    for webhook in earlier:
        assert attempts(account, webhook)[0].items() >= {"delivered": False, "status": None}.items()
    assert endpoint.deliveries == []


def test_an_environment_has_twenty_endpoints_at_most(account, endpoint):
    for _ in range(20):
        account.subscribe(endpoint.url)
    assert "20" in account.post("/v1/webhooks", {"url": endpoint.url}).faults[""]
