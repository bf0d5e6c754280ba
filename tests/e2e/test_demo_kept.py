"""`sudte demo --data`, as an integrator uses it for weeks, and what the demo offers beside its gateway."""
import html
import re
from contextlib import ExitStack

import pytest

from support import RESCINDED, Client, Process, credit_note, eventually, sale, tax_credit
from support.process import run

ANY_PORTS = "--listen=127.0.0.1:0", "--simulator-listen=127.0.0.1:0"


class Demo:
    def __init__(self, process):
        self.process = process
        process.wait_for("lose_reply")
        self.lines = dict(re.findall(r"(?m)^  ([A-Z][\w ]*?)  +(\S+)$", process.output))
        url = self.lines["Console"].partition("/#")[0]
        self.owner, self.till, self.operator = (
            Client(url, self.lines[name]) for name in ("API key", "Till key", "Operator key"))
        self.outside = Client(self.lines["Mailbox"].removesuffix("/demo/mail"), is_gateway=False)

    def steer(self, route, method="POST", **members):
        return self.outside.request(method, f"/simulator/{route}", members or None).expect(200)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        def start_process(*flags, folder=tmp_path / "kept"):
            process = Process("demo", "--data", folder, *flags)
            stack.callback(process.kill)
            return process
        yield start_process


def test_a_killed_demo_keeps_its_keys_its_ports_and_what_mh_knows(start, tmp_path):
    journal = tmp_path / "kept/demo/mh.jsonl"
    unfinished = start(*ANY_PORTS)
    eventually(lambda: journal.exists() and b'"seal"' in journal.read_bytes())
    unfinished.kill()
    first = Demo(start(*ANY_PORTS))
    assert "another demo" in run("demo", "--data", tmp_path / "kept", *ANY_PORTS, check=False).stderr
    accounts = first.operator.rows("/v1/accounts", order="health")
    assert len(accounts) == 3 and accounts[0]["health"]["test"]["rejected"] == 2
    assert first.operator.rows("/v1/accounts", health="certificate") == accounts[:1]

    credit = first.owner.issue(tax_credit())
    note = first.owner.issue(credit_note(credit))
    first.steer("faults", fault="hold_reply", contains="en vuelo")
    in_flight = first.till.submit(sale("Venta en vuelo"))
    eventually(lambda: first.steer("", "GET")["held"])
    ledger = first.outside.rows("/simulator/ledger")
    first.steer("off")
    first.process.kill()
    with journal.open("a") as file:
        file.write('{"seal": {"ty')

    again = Demo(start())
    assert again.lines == first.lines and again.outside.rows("/simulator/ledger") == ledger
    assert again.till.wait_until(in_flight, "accepted")["seal"] == ledger[-1]["seal"]
    again.owner.act(note, "invalidate", RESCINDED).expect(200)
    again.owner.act(credit, "invalidate", RESCINDED).expect(200)
    again.owner.delete(f"/v1/keys/{again.till.get('/v1/account').json['key']['id']}")
    state = again.steer("", "GET")
    again.process.stop()

    last = Demo(start())
    assert last.till.get("/v1/account").expect(200)["key"]["role"] == "till"
    assert last.owner.api_key == first.owner.api_key
    assert {**last.steer("", "GET"), "calls": 0} == {**state, "calls": 0}


def test_faults_aimed_at_one_sale_its_mail_and_a_further_issuer(start):
    demo = Demo(start("--empty", *ANY_PORTS))
    demo.steer("faults", fault="reject", contains="[a]")
    demo.steer("faults", fault="lose_reply", contains="[b]")
    demo.steer("faults", fault="reject", code=99, times=1000, contains="[c]")
    stuck = demo.till.wait_until(demo.till.submit(sale(notes="Pedido [c]")), "error")
    mailed = demo.till.issue(sale(customer={"name": "<b>Ana</b>", "email": "ana@example.com"}))
    assert demo.steer("faults", "DELETE", contains="[c]")["faults"][-1]["contains"] == "[b]"
    demo.till.issue(sale("Café [a]"), 422)
    lost = demo.till.wait_until(demo.till.submit(sale("Café [b]")), "accepted")
    assert demo.outside.rows("/simulator/calls", generation_code=lost["generation_code"])[0]["fault"] == "lose_reply"
    demo.till.wait_until(stuck, "accepted")

    page = eventually(lambda: text if "ana@" in (text := demo.outside.get("/demo/mail").body.decode()) else "")
    assert "&lt;b&gt;Ana" in page and mailed["control_number"] in page
    files = [demo.outside.get(html.unescape(link)).body for link in re.findall(r'href="(/demo/attachment[^"]+)', page)]
    assert files == [demo.till.get(f"/v1/documents/{mailed['id']}/{name}").body for name in ("json", "pdf")]
    demo.till.act(mailed, "email", {"to": "rebota@example.com"}).expect(202)
    demo.till.wait_until(mailed, "accepted", attention_code="mail_failed")

    nit = demo.lines["Certificate"].rpartition("=")[2]
    password, api_password = demo.process.wait_for(r"Its password is (\S+), and the API's is (\S+)").groups()
    test = {"certificate_xml": demo.outside.get("/demo/certificate", nit=nit).body.decode(),
            "certificate_password": password, "api_password": api_password}
    assert demo.outside.get("/demo/certificate", nit="../x").status == 400
    shop = demo.owner.get("/v1/account").json
    account = {**{name: shop[name] for name in ("responsible", "establishments")},
               "issuer": {**shop["issuer"], "nit": nit}, "environments": {"test": test}}
    key = demo.operator.post("/v1/accounts", account).expect(201)["api_keys"]["test"]
    demo.process.kill()
    Client(Demo(start()).owner.url, key).issue(sale())


def test_it_keeps_out_of_a_real_gateways_folder(start, site, tmp_path):
    def refusal(folder):
        return run("demo", "--data", folder, *ANY_PORTS, check=False).stderr

    Demo(start("--empty", *ANY_PORTS, folder=site.data)).process.stop()
    site.new_account().issue(sale())
    site.gateway.process.stop()
    assert "seals that are not the demo's" in refusal(site.data)

    real = tmp_path / "real"
    run("operator-key", "create", "--data", real)
    before = {file: file.read_bytes() for file in real.iterdir()}
    assert "a gateway's data" in refusal(real)
    passing = Process("demo", "--empty", *ANY_PORTS, env={"SUDTE_DATA": str(real), "TMPDIR": str(tmp_path)})
    passing.wait_for("nothing is kept")
    passing.stop()
    assert {file: file.read_bytes() for file in real.iterdir()} == before
