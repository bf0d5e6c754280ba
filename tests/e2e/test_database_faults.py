"""A PostgreSQL that hangs, or that stops taking writes."""
from contextlib import closing

import pytest

from support import Postgres, at_once, eventually, in_background, number_of, sale
from support.postgres import Relay


@pytest.fixture
def relay(cluster, postgres):
    with closing(Relay(postgres)) as relay:
        cluster.database = cluster.database.replace(postgres.port, relay.port)
        yield relay


def issued(account, key):
    eventually(lambda: account.post("/v1/documents", sale(), key).status < 300)
    return account.post("/v1/documents", sale(), key).json


def test_a_hung_database_gives_503_however_many_wait_and_then_recovers(cluster, relay):
    cluster.serve(wait=None)
    account = cluster.new_account()
    account.wait_until(account.submit(sale()), "accepted")
    account.rows("/v1/documents")
    cluster.mh.fault("hold_reply")
    under_way = in_background(account.post, "/v1/documents", sale(), "under way")
    cluster.mh.wait_until_holding()
    relay.hang()
    cluster.mh.release()
    requests = [lambda index: account.post("/v1/documents", sale(), f"k{index}"),
                lambda _: account.get("/v1/documents"), lambda _: account.get("/readyz")]
    for response in *at_once(60, lambda index: requests[index % 3](index)), under_way.result():
        assert response.expect(503, "no-disponible")["retryable"]
    account.get("/healthz").expect(200)

    relay.heal()
    documents = [account.wait_until(issued(account, key), "accepted") for key in ("under way", "k0")]
    assert [number_of(document) for document in documents] == [2, 3]
    assert len(cluster.mh.ledger()) == 3


def test_a_node_stops_while_the_database_hangs(cluster, relay):
    cluster.new_account().issue(sale())
    relay.hang()
    cluster.gateway.stop()


def set_read_only(postgres, value):
    url = postgres.url()
    postgres.tool("psql", "-c", "SET default_transaction_read_only = off", "-c",
                  f"ALTER SYSTEM SET default_transaction_read_only = {value}", "-c", "SELECT pg_reload_conf()", url)
    eventually(lambda: postgres.tool("psql", "-Atc", "SHOW default_transaction_read_only", url).strip() == value)


def test_of_several_hosts_the_one_that_can_write_is_taken(cluster):
    with closing(Postgres()) as first, closing(Postgres()) as second:
        set_read_only(first, "on")
        cluster.database = f"postgresql://sudte@127.0.0.1:{first.port},127.0.0.1:{second.port}/postgres"
        account = cluster.new_account()
        account.issue(sale())

        set_read_only(second, "on")
        account.get("/readyz").expect(503, "no-disponible")
        account.post("/v1/documents", sale(), "k").expect(503, "no-disponible")

        # A switchover: the records move while no host takes writes.
        first.tool("pg_dump", "-f", "records.sql", second.url())
        first.tool("psql", "-c", "SET default_transaction_read_only = off", "-f", "records.sql", first.url())
        set_read_only(first, "off")
        document = account.wait_until(issued(account, "k"), "accepted")
        account.get("/readyz").expect(200)
        assert number_of(document) == 2 and account.rows("/v1/documents")[0] == document
        cluster.gateway.stop()
