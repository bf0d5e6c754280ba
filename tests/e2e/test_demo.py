"""`sudte demo`, used as its welcome says."""
import json
import re
import subprocess

from support import Client, Process, sale
from support.process import environment


def paste(command):
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True,
                          env=environment(None)).stdout


def start_demo(folder):
    return Process("demo", "--listen=127.0.0.1:0", "--simulator-listen=127.0.0.1:0", env={"TMPDIR": str(folder)})


def test_the_history_has_a_refund_a_reissue_and_one_warning(tmp_path):
    demo = start_demo(tmp_path)
    try:
        till = Client(demo.wait_for(r"Console +(http://[^/]+)/")[1], demo.wait_for(r"#key=(\w+)\n")[1])
        documents = till.rows("/v1/documents", limit=100)
        while older := till.rows("/v1/documents", limit=100, starting_after=documents[-1]["id"]):
            documents += older
        assert [warning["code"] for row in documents for warning in row["warnings"]] == ["digito-verificador"]

        [refunded] = [row for row in documents if row["adjustments"]]
        assert till.act(refunded, "refund/preview").expect(200)["total"] not in ("0.00", refunded["total"])
        [replacement] = [row for row in documents if row["replaces"]]
        original = till.wait_until({"id": replacement["replaces"]}, "invalidated")
        assert (original["type"], replacement["type"], replacement["total"]) == ("01", "03", original["total"])
    finally:
        demo.stop()


def test_the_printed_commands_work(tmp_path):
    demo = start_demo(tmp_path)
    try:
        demo.wait_for("lose_reply")
        curl = demo.wait_for(r"(?m)^curl -i (http://[^/]+)(.*\\\n)+.*")
        till = Client(curl[1], demo.wait_for(r"sudte_test_\w+")[0])
        assert till.rows("/v1/documents"), "it starts with some history"

        (first_head, first), (second_head, second) = (paste(curl[0]).split("\n\n") for _ in range(2))
        assert first_head.startswith("HTTP/1.1 201") and json.loads(first)["status"] == "accepted"
        assert json.loads(first)["warnings"] == []
        assert "Idempotent-Replayed: true" in second_head and second == first

        commands = dict(re.findall(r"(?m)^  ([\w ]+): +(curl .*)", demo.output))
        paste(commands["Reject the next sale"])
        till.issue(sale(), 422)
        paste(commands["Off"])
        stranded = till.wait_until(till.submit(sale()), "error")
        assert "data" in json.loads(paste(commands["Backlog"]))
        slip = commands["Slip"].replace("/ID/", f"/{stranded['id']}/").replace("-o slip.pdf", "")
        assert "NO ES UN DOCUMENTO TRIBUTARIO" in paste(f"{slip} | pdftotext - -")
        paste(commands["On"])
        till.wait_until(stranded, "accepted")
    finally:
        demo.stop()
    assert list(tmp_path.iterdir()) == []
