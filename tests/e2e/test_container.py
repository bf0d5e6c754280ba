"""What can be checked of the Containerfile and of compose.yaml with no container engine."""
import json
import re
from contextlib import ExitStack
from string import Template

import yaml

from support import ROOT, Client, Process, run, sale
from support.build import build_inputs
from support.site import as_arguments

CONTAINERFILE = (ROOT / "Containerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def instruction(name):
    return re.findall(rf"^{name} (.+)", CONTAINERFILE, re.MULTILINE)[-1]


def arguments_of(name):
    """What the instruction passes to sudte."""
    words = json.loads("[" + instruction(name).partition("[")[2])
    return words if name == "CMD" else words[words.index("sudte") + 1:]


def variables_of(service, dot_env):
    """The image's, then the service's. Only the required ones of .env are filled in."""
    required = {name: Template(re.sub(r":\?[^}]*", "", value)).safe_substitute(dot_env)
                for name, value in service["environment"].items() if ":-" not in value}
    return dict(pair.split("=") for pair in instruction("ENV").split()) | required


def test_the_build_context_has_all_that_the_build_reads_and_no_secret():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    assert rules[0] == "*" and "!.env" not in rules and "/.env" in (ROOT / ".gitignore").read_text().split()
    folders = re.findall(r"^add_subdirectory\((\w+)\)", (ROOT / "CMakeLists.txt").read_text(), re.MULTILINE)
    read = {path.relative_to(ROOT).parts[0] for path in build_inputs() if path.is_relative_to(ROOT)}
    assert "console" in read and read.union(folders) <= {rule.removeprefix("!") for rule in rules}


def test_the_nodes_of_compose_share_their_records_and_master_key(cluster):
    dot_env = {"SUDTE_MASTER_KEY": "ab" * 32, "POSTGRES_PASSWORD": "secreto"}
    on_this_machine = {"SUDTE_DATABASE": cluster.database, "SUDTE_BACKUP_DIR": str(cluster.folder / "backups")}
    flags = run("serve", "--help").stdout
    urls = []
    with ExitStack() as stack:
        for name in "node1", "node2":
            variables = variables_of(SERVICES[name], dot_env)
            assert variables["PGPASSWORD"] == "secreto"
            assert all(each in flags for each in variables if each.startswith("SUDTE_"))
            assert variables["SUDTE_LISTEN"].endswith(":" + SERVICES[name]["ports"][0].split(":")[-1])
            variables |= on_this_machine | {"SUDTE_DATA": str(cluster.folder / name), "SUDTE_LISTEN": "127.0.0.1:0"}
            node = Process(*arguments_of("ENTRYPOINT"), *arguments_of("CMD"), *as_arguments(cluster.mh_flags),
                           "--wait=30", env=variables)
            stack.callback(node.stop)
            urls.append(node.wait_for(r'"listening","url":"([^"]+)"')[1])
            run(*arguments_of("HEALTHCHECK"), env=variables | {"SUDTE_LISTEN": urls[-1].removeprefix("http://")})

        account = json.loads(run("account", "create", "--file", cluster.new_issuer().file, env=variables).stdout)
        first, second = (Client(url, account["api_keys"]["test"]).post("/v1/documents", sale(), "k") for url in urls)
        assert first.expect(201)["status"] == "accepted" and (second.body, second.replayed) == (first.body, True)
    assert not list(cluster.folder.rglob("master.key"))
