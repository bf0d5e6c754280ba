"""`sudte master-key rotate`."""
import base64
import json
import os
import shutil
import subprocess

import pytest

from support import BINARY, Client, run, sale
from support.operators import Operator, settings_of
from support.process import environment
from support.site import as_arguments


def key_of(site):
    return (site.data / "master.key").read_text()


def rotate_and_die(site, call, count):
    """Kills the command as it is about to make that system call for that time. False if it ended first."""
    traced = ["strace", "-f", "-o", "/dev/null", "-e", f"trace={call}", "-e", f"inject={call}:signal=KILL:when={count}"]
    done = subprocess.run([*traced, BINARY, "master-key", "rotate", *as_arguments(site.storage_flags)],
                          env=environment({"ASAN_OPTIONS": "detect_leaks=0"}), capture_output=True)
    assert done.returncode in (0, -9), done
    return done.returncode != 0


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_killed_at_any_step_it_loses_nothing(request, store, endpoint):
    site = request.getfixturevalue(store)
    operator, issuer = Operator(site), site.new_issuer()
    created = operator.post("/v1/accounts", settings_of(issuer), "alta")
    account = Client(site.gateway.url, created.json["api_keys"]["test"])
    webhook = account.post("/v1/webhooks", {"url": endpoint.url}, "hook")
    rotated = account.post(f"/v1/webhooks/{webhook.json['id']}/rotate").expect(200)
    site.run("backup", site.folder / "before.sudte")
    sold = account.post("/v1/documents", sale(external_id="v-1"), "k")
    first_key = key_of(site)
    assert "stop" in site.run("master-key", "rotate", check=False).stderr
    site.gateway.stop()

    kills = 0
    for call in "fsync", "fdatasync", "rename,renameat,renameat2":
        for count in range(1, 100):
            if not rotate_and_die(site, call, count):
                break
            kills += 1
            site.run("account", "list")
            run("account", "update", "--file", issuer.file, *as_arguments(site.storage_flags),
                env={"SUDTE_MASTER_KEY": key_of(site)})
    assert kills >= 5 and key_of(site) != first_key
    with_old_key = run("account", "update", "--file", issuer.file, *as_arguments(site.storage_flags), check=False,
                       env={"SUDTE_MASTER_KEY": first_key})
    assert "does not open" in with_old_key.stderr

    site.gateway.start()
    assert operator.post("/v1/accounts", settings_of(issuer), "alta").body == created.body
    assert account.post("/v1/webhooks", {"url": endpoint.url}, "hook").body == webhook.body
    assert account.post("/v1/documents", sale(external_id="v-1"), "k").body == sold.body
    assert account.refresh(sold.json)["download_url"] == sold.json["download_url"]
    account.issue(sale())
    last = endpoint.wait_for("document.accepted", 2)[-1]
    assert last.is_signed_by(webhook.json["secret"]) and last.is_signed_by(rotated["secret"])
    assert operator.rows("/v1/accounts/audit")[0]["action"] == "master_key.rotate"

    # The older backup opens with the key that was kept, and arrives at the same generation code.
    site.gateway.stop()
    site.data = shutil.copytree(site.data, site.folder / "new", ignore=shutil.ignore_patterns("sudte.*"))
    site.database = None
    site.run("restore", site.folder / "before.sudte", skip=10)
    lost = Client(site.serve().url, account.api_key).post("/v1/documents", sale(external_id="v-1"))
    assert lost.expect(409, "venta-ya-sellada")["generation_code"] == sold.json["generation_code"]


def test_a_key_in_a_variable_is_replaced_by_one_that_is_given(site):
    account = site.new_account()
    site.gateway.stop()
    old = {"SUDTE_MASTER_KEY": key_of(site)}
    both = {**old, "SUDTE_NEW_MASTER_KEY": base64.b64encode(os.urandom(32)).decode()}
    (site.data / "master.key").unlink()
    rotate = ["master-key", "rotate", "--data", site.data]
    assert "SUDTE_NEW_MASTER_KEY" in run(*rotate, env=old, check=False).stderr
    assert "have now" in run(*rotate, env={**old, "SUDTE_NEW_MASTER_KEY": old["SUDTE_MASTER_KEY"]}, check=False).stderr
    for _ in range(2):
        assert json.loads(run(*rotate, env=both).stdout) == {"secrets": 2, "old_key_file": None}
    account.through(site.serve({"SUDTE_MASTER_KEY": both["SUDTE_NEW_MASTER_KEY"]})).issue(sale())
