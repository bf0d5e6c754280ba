"""Equal nodes on one PostgreSQL database."""
import os
import signal

import pytest

from support import RESCINDED, at_once, credit_note, eventually, in_background, number_of, sale, tax_credit


@pytest.fixture
def nodes(cluster):
    """One account, as a client of each of two nodes."""
    for _ in range(2):
        cluster.serve(public_url="https://dte.example.com")
    account = cluster.new_account()
    return account, account.through(cluster.gateways[1])


def until_answered(client, body, key):
    """Repeats a sale as a till should."""
    def answered():
        response = client.post("/v1/documents", body, key)
        return None if response.status >= 400 and response.json["retryable"] else response
    return eventually(answered)


def test_nodes_may_start_together_on_an_empty_database(cluster):
    at_once(3, lambda _: cluster.serve())
    account = cluster.new_account()
    assert [number_of(account.through(node).issue(sale())) for node in cluster.gateways] == [1, 2, 3]


def test_races_across_nodes(cluster, nodes):
    one_key = at_once(12, lambda index: until_answered(nodes[index % 2], sale(), "k").body)
    assert len(set(one_key)) == 1
    one_id = at_once(12, lambda index: nodes[index % 2].post("/v1/documents", sale(external_id="v-1")).status)
    assert sorted(one_id) == [201] + [409] * 11
    original = nodes[0].issue(tax_credit("50.00"))
    notes = at_once(8, lambda index: nodes[index % 2].post("/v1/documents", credit_note(original, "15.00")).status)
    assert sorted(notes) == [201] * 3 + [422] * 5
    at_once(12, lambda index: nodes[index % 2].issue(sale()))
    assert sorted(map(number_of, cluster.mh.ledger())) == list(range(1, 19))


def test_a_request_hears_of_a_verdict_reached_on_another_node(cluster, nodes):
    cluster.mh.fault("hold_reply")
    first = in_background(nodes[0].issue, sale(), key="k")
    cluster.mh.wait_until_holding()
    nodes[1].post("/v1/documents", sale(), "k").expect(409, "idempotencia-en-curso")
    [document] = nodes[1].rows("/v1/documents")
    retry = in_background(nodes[1].act, document, "retry", key="r")
    eventually(lambda: nodes[0].act(document, "acknowledge", key="r").json["code"] == "idempotencia-conflicto")
    cluster.mh.release()
    assert retry.result().expect(200) == first.result()
    assert cluster.mh.services(document) == ["send"]


def test_a_key_held_from_before_the_clock_was_set_back_is_taken_over(cluster, nodes, postgres):
    document = nodes[0].issue(sale(), key="k")
    for owner in "MIN(id)", "MAX(id)":  # One of the two is the other node.
        postgres.tool("psql", "-c", "UPDATE idempotency_keys SET status = NULL, body = NULL, "
                      f"held_until = held_until + 3600000, owner = (SELECT {owner} FROM nodes)", cluster.database)
        assert nodes[1].issue(sale(), key="k") == document


def test_contingency_accounts_keys_and_the_outbox_are_shared(cluster, nodes, endpoint):
    account, other = nodes
    account.subscribe(endpoint.url)
    cluster.mh.off()
    account.submit(sale())
    period = account.contingency("open")
    deferred = [node.issue(sale(), 202) for node in nodes]
    assert {document["contingency_id"] for document in deferred} == {period["id"]}
    cluster.mh.on()
    assert len(account.contingency("closed")["events"]) == 1
    assert len({delivery.body for delivery in endpoint.wait_for("document.accepted", 3)}) == 3

    account.issuer.save(issuer={**account.issuer.settings["issuer"], "trade_name": "El Maquilishuat"})
    cluster.command("account", "update", file=account.issuer.file)
    assert other.get("/v1/account").json["issuer"]["trade_name"] == "El Maquilishuat"
    cluster.command("key", "revoke", account.api_key)
    for node in nodes:
        node.get("/v1/documents").expect(401, "no-autenticado")


def test_the_work_of_a_dead_node_is_taken_over(cluster, nodes):
    sealed = nodes[0].issue(sale())
    cluster.mh.fault("hold_reply")
    cluster.mh.fault("hold_reply", "invalidate")
    in_background(nodes[0].issue, sale(), key="k")
    nodes[0].act(sealed, "invalidate", RESCINDED, wait=False).expect(202)
    cluster.mh.wait_until_holding(2)
    cluster.gateway.kill()
    resumed = until_answered(nodes[1], sale(), "k").expect(201)
    nodes[1].wait_until(sealed, "invalidated")
    assert cluster.mh.sealed_codes() == [sealed["generation_code"], resumed["generation_code"]]


def test_a_node_that_wakes_from_a_pause_gives_the_same_answer(cluster, nodes):
    cluster.mh.fault("hold_reply")
    first = in_background(until_answered, nodes[0], sale(), "k")
    cluster.mh.wait_until_holding()
    os.kill(cluster.gateway.process.pid, signal.SIGSTOP)
    try:
        cluster.mh.release()
        resumed = until_answered(nodes[1], sale(), "k")
    finally:
        os.kill(cluster.gateway.process.pid, signal.SIGCONT)
    assert first.result().body == resumed.body
    assert len(cluster.mh.ledger()) == len(nodes[0].rows("/v1/events")) == 1


def test_a_database_restart_gives_503_and_then_recovers(cluster, nodes, postgres):
    cluster.mh.fault("hold_reply")
    interrupted = nodes[0].submit(sale())
    cluster.mh.wait_until_holding()
    postgres.crash()
    try:
        cluster.mh.release()
        for node in nodes:
            node.post("/v1/documents", sale(), "k").expect(503, "no-disponible")
            node.get("/readyz").expect(503, "no-disponible")
            node.get("/healthz").expect(200)
    finally:
        postgres.start()
    assert {number_of(until_answered(node, sale(), "k").expect(201)) for node in nodes} == {2}
    nodes[1].wait_until(interrupted, "accepted")
    assert len(cluster.mh.ledger()) == 2


def test_a_node_with_another_master_key_does_not_start(cluster):
    cluster.new_account()
    (cluster.data / "master.key").write_text("ab" * 32)
    refused = cluster.run("serve", check=False, listen="127.0.0.1:0", **cluster.mh_flags)
    assert refused.returncode != 0 and "master key" in refused.stderr
