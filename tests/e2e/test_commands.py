"""What the commands say when they cannot work, and how `serve` starts and stops."""
import json
import re
import socket

import pytest

from support import Client, Gateway, eventually, in_background, run, sale


def complaint(done):
    """The one line of a command that failed."""
    assert done.returncode != 0 and done.stdout == ""
    [line] = done.stderr.splitlines()
    return line


def change_test_environment(**members):
    return lambda issuer: issuer.save(environments={"test": {**issuer.settings["environments"]["test"], **members}})


def edit(name, change):
    return lambda issuer: (issuer.folder / name).write_bytes(change((issuer.folder / name).read_bytes(), issuer))


BROKEN_ISSUERS = {
    "password": change_test_environment(certificate_password="otra"),
    "api_password": change_test_environment(api_password=""),
    "falta.crt": change_test_environment(certificate="falta.crt"),
    "test.crt": edit("test.crt", lambda text, _: text[:900]),
    "NIT 06149999999999": edit("test.crt", lambda text, issuer: text.replace(issuer.nit.encode(), b"06149999999999")),
    "line 1": edit("account.json", lambda text, _: text[:-1]),
    "/issuer/activity_code": lambda issuer: issuer.save(issuer={**issuer.settings["issuer"], "activity_code": "99"}),
    "/numbering": lambda issuer: issuer.save(numbering="caja"),
    "/environments": lambda issuer: issuer.save(environments={}),
}


@pytest.mark.parametrize("cause", BROKEN_ISSUERS)
def test_account_create_names_the_cause(shared_site, cause):
    issuer = shared_site.new_issuer()
    intact = {file: file.read_bytes() for file in issuer.folder.iterdir()}
    BROKEN_ISSUERS[cause](issuer)
    assert cause in complaint(shared_site.run("account", "create", file=issuer.file, check=False))
    for file, content in intact.items():
        file.write_bytes(content)
    shared_site.command("account", "create", file=issuer.file)


def test_a_nit_has_one_account(shared_site, account):
    assert account.id in complaint(shared_site.run("account", "create", file=account.issuer.file, check=False))
    unknown = shared_site.new_issuer()
    assert "account create" in complaint(shared_site.run("account", "update", file=unknown.file, check=False))


def test_keys_and_sequences_name_the_cause(shared_site, account):
    shared_site.new_account()
    scope = {"account": account.id, "environment": "test"}
    for cause, command, flags in [
            ("--account", "key create", {}), ("--environment", "key create", {"account": account.id}),
            ("acct_0", "key create", {"account": "acct_0"}), ("no such API key", "key revoke key_0", {}),
            ("M001, S001", "sequence set", {**scope, "next": 5}),
            ("--next", "sequence set", {**scope, "next": "1,000", "establishment": "M001"})]:
        assert cause in complaint(shared_site.run(*command.split(), check=False, **flags))


def test_serve_names_the_cause(site):
    def refusal(**flags):
        return complaint(site.run("serve", check=False, **{**site.mh_flags, "listen": "127.0.0.1:0", **flags}))

    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "in use" in refusal(listen=f"127.0.0.1:{busy.getsockname()[1]}")
    assert "HOST:PORT" in refusal(listen="127.0.0.1")
    assert "--wait" in refusal(wait="1,5")
    assert "http" in refusal(mh_test_url="127.0.0.1:1")
    assert "--mail-from" in refusal(smtp="smtp://127.0.0.1:1")
    assert "--public-url" in refusal(public_url="dte.example.com")
    assert "nowhere" in refusal(catalogs=site.folder / "nowhere")
    assert "--data" in refusal(data=None)
    assert "127.0.0.1" in refusal(database="postgresql://127.0.0.1:1/sudte")

    site.new_account()
    assert "another" in refusal()
    site.gateway.stop()
    (site.data / "master.key").unlink()
    assert "master.key" in refusal()


def test_a_command_on_a_mistyped_folder_creates_nothing(tmp_path):
    assert "nowhere" in complaint(run("account", "list", "--data", tmp_path / "nowhere", check=False))
    assert not (tmp_path / "nowhere").exists()


def test_account_create_makes_the_folder_and_a_key_for_each_environment_given(site):
    issuer = site.new_issuer()
    change_test_environment()(issuer)
    created = site.command("account", "create", file=issuer.file)
    assert created.keys() == {"id", "api_keys"} and created["api_keys"].keys() == {"test"}
    Client(site.gateway.url, created["api_keys"]["test"]).issue(sale())
    assert {file.stat().st_mode & 0o077 for file in (site.data, *site.data.iterdir())} == {0}


def test_each_flag_of_serve_is_also_a_variable(site):
    manual = run("serve", "--help").stdout
    for flag in re.findall(r"^  --([a-z-]+)", manual, re.MULTILINE):
        assert "SUDTE_" + flag.upper().replace("-", "_") in manual
    created = site.command("account", "create", file=site.new_issuer().file)
    variables = {"SUDTE_DATA": str(site.data), "SUDTE_WAIT": "0", "SUDTE_PUBLIC_URL": "https://dte.example.com/"}
    site.gateways.append(Gateway(site.mh_flags, variables))
    client = Client(site.gateway.url, created["api_keys"]["test"])
    document = client.wait_until(client.issue(sale(), 202), "accepted")
    assert document["download_url"].startswith("https://dte.example.com/d/")
    assert json.loads(run("account", "list", env=variables).stdout)[0]["id"] == created["id"]


def test_sigterm_lets_a_waiting_sale_finish(site):
    account = site.new_account()
    site.mh.fault("hold_reply")
    waiting = in_background(account.issue, sale())
    site.mh.wait_until_holding()
    stopping = in_background(site.gateway.stop)
    eventually(lambda: site.gateway.log[-1]["message"] == "draining")
    site.mh.release()
    assert waiting.result()["status"] == "accepted"
    stopping.result()
