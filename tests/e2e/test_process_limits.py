"""A gateway that is short of memory, of descriptors, or of anyone to read its log."""
import json
import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support import BINARY, Client, at_once, eventually, process, sale
from support.site import as_arguments
from support.waiting import PATIENCE

MIB = 1 << 20
# A sanitizer reserves terabytes, and holds on to what is freed.
unsanitized = pytest.mark.skipif(bool(re.search(rb"__[at]san_init", BINARY.read_bytes())), reason="has a sanitizer")


def peak_mib(gateway):
    return int(Path(f"/proc/{gateway.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


def post_until_taken(account, body):
    return eventually(lambda: (status := account.post("/v1/documents", body).status) != 503 and status)


@unsanitized
@pytest.mark.parametrize("limit", ["as", "data"])
def test_many_large_bodies_at_once_fit_in_200_mib(site, limit):
    gateway = site.serve(limits={limit: 512 * MIB})
    account = site.new_account()
    long_lines = sale(items=[{"description": "x" * 1000, "quantity": 1, "unit_price": 1}] * 2000)
    bodies = [json.dumps(long_lines).encode(), json.dumps(sale()).encode().ljust(8 * MIB),
              json.dumps(sale(items=[0] * 200_000)).encode(), json.dumps(sale()).encode()]
    statuses = at_once(32, lambda index: post_until_taken(account, bodies[index % 4]))
    assert statuses == [201, 201, 422, 201] * 8
    assert peak_mib(gateway) <= 200


def test_the_soft_limit_on_open_files_is_raised(site):
    gateway = site.serve(limits={"nofile": "64:1024"})
    assert re.search(r"Max open files +1024 +1024", Path(f"/proc/{gateway.process.pid}/limits").read_text())


def test_connections_cannot_take_the_descriptors_that_sales_need(site):
    gateway = site.serve(limits={"nofile": 256})
    [lowered] = [line for line in gateway.log if line["message"].startswith("caps lowered")]
    assert lowered["limit"] == 256 and 0 < lowered["connections"] + lowered["mh_calls"] < 256
    account = site.new_account()
    with ExitStack() as stack:
        for _ in range(400):
            stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(gateway.url).port)))
        at_once(30, lambda _: account.issue(sale()))
    assert [line for line in gateway.log if line["level"] != "info"] == [lowered]


def test_too_few_open_files_are_refused_at_the_start(site):
    flags = as_arguments({**site.storage_flags, **site.mh_flags, "listen": "127.0.0.1:0"})
    done = subprocess.run(["prlimit", "--nofile=100", BINARY, "serve", *flags], capture_output=True, text=True,
                          env=process.environment(None), timeout=PATIENCE)
    assert done.returncode == 1 and "the limit on open files is 100" in done.stderr


@contextmanager
def gateway_with_unread_log(site):
    """Gives a client once lines have been dropped, and the process."""
    flags = {**site.storage_flags, **site.mh_flags, "listen": "127.0.0.1:0", "metrics_token": "secreto"}
    with subprocess.Popen([BINARY, "serve", *as_arguments(flags)], stderr=subprocess.PIPE,
                          env=process.environment(None)) as server:
        try:
            assert server.stderr
            url = next(line["url"] for line in map(json.loads, server.stderr) if line["message"] == "listening")
            client = Client(url, "secreto")

            def fill_the_log():
                with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=PATIENCE) as peer:
                    peer.sendall(b"GET /no HTTP/1.1\r\n\r\n" * 1000 + b"GET /no HTTP/1.0\r\n\r\n")
                    while peer.recv(MIB):
                        pass
                return re.search(rb"\nsudte_log_lines_dropped_total [1-9]", client.get("/metrics").body)

            eventually(fill_the_log)
            yield client, server
        finally:
            server.kill()


def test_a_log_that_nobody_reads_stops_neither_sales_nor_the_exit(site):
    with gateway_with_unread_log(site) as (client, server):
        created = site.command("account", "create", file=site.new_issuer().file)
        Client(client.url, created["api_keys"]["test"]).issue(sale())
        os.kill(server.pid, signal.SIGTERM)
        assert server.wait(PATIENCE) == 0


def test_a_log_that_flows_again_says_how_much_it_lost(site):
    with gateway_with_unread_log(site) as (_, server):
        lines = map(json.loads, server.stderr)
        assert next(line for line in lines if line["message"] == "log lines were dropped")["count"] > 0
