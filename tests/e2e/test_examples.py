"""The programs in examples/ and the commands in the guide, run as their users would."""
import json
import re
import subprocess
import sys

from support import RESCINDED, ROOT, Client, sale
from support.process import environment, free_port


def test_the_receiver_takes_what_is_authentic_and_new(account, endpoint):
    port = free_port()
    webhook = account.subscribe(f"http://127.0.0.1:{port}/")
    variables = {"WEBHOOK_SECRET": webhook["secret"], "PYTHONPATH": str(ROOT / "clients/python")}
    receiver = subprocess.Popen([sys.executable, ROOT / "examples/webhook_receiver.py", str(port)],
                                env=environment(variables), stdout=subprocess.PIPE, text=True)
    try:
        assert receiver.stdout and "Listening" in receiver.stdout.readline()
        account.subscribe(endpoint.url)
        document = account.issue(sale(external_id="v-1"))
        assert receiver.stdout.readline().split() == ["v-1", "accepted"]

        [for_another] = endpoint.wait_for("document.accepted")
        stranger = Client(f"http://127.0.0.1:{port}", is_gateway=False)
        for headers in dict(for_another.headers), {}:
            assert stranger.request("POST", "/", for_another.body, headers).status == 401

        account.post(f"/v1/webhooks/{webhook['id']}/rotate").expect(200)
        account.post(f"/v1/webhooks/{webhook['id']}/resend", {"event_id": for_another.event["id"]}).expect(202)
        account.act(document, "invalidate", RESCINDED).expect(200)
        assert receiver.stdout.readline().split() == ["v-1", "invalidated"]
    finally:
        receiver.kill()
        receiver.communicate()


def test_the_recipes(account):
    page = (ROOT / "docs/recipes.md").read_text()
    recipes = re.findall(r"```sh\n(curl .*?)```\s+```json\n(.*?)```", page, re.DOTALL)
    assert len(recipes) == page.count("curl ")
    variables = {"SUDTE": account.url, "KEY": account.api_key}
    for command, answer in recipes:
        document = json.loads(subprocess.check_output(command, shell=True, env=environment(variables)))
        assert {**json.loads(answer), "warnings": []}.items() <= document.items()
        variables["ID"] = document["id"]
    account.wait_until({"id": document["replaces"]}, "invalidated")


def test_the_commands_of_the_guide(account):
    commands = re.findall(r"```sh\n(curl .*?)```", (ROOT / "docs/guia-integracion.md").read_text(), re.DOTALL)
    variables = {"SUDTE": account.url, "KEY": account.api_key}
    outcomes = []
    for command in commands:
        document = json.loads(subprocess.check_output(command, shell=True, env=environment(variables)))
        variables["ID"] = document["id"]
        outcomes.append((document["type"], document["status"]))
    assert outcomes == [("01", "accepted"), ("03", "accepted"), ("05", "accepted"), ("05", "invalidated")]
