"""Both READMEs, followed as a newcomer would: against the demo, from an empty project."""
import json
import re
import shutil
import subprocess

import pytest

from support import ROOT, Process
from support.process import environment

# The programs are run as the text beside them says.
RUNNERS = {"js": ("node", "invoice.mjs"), "python": (".venv/bin/python", "invoice.py"), "php": ("php", "invoice.php")}
PAGES = [(ROOT / name).read_text() for name in ("README.md", "README.es.md")]


def blocks_of(page):
    return re.findall(r"```(\w+)\n(.*?)```", page.split("\n## ", 1)[1], re.DOTALL)


@pytest.fixture
def demo():
    process = Process("demo", "--empty", "--listen", "127.0.0.1:0", "--simulator-listen", "127.0.0.1:0")
    url, key = process.wait_for(r"Console +(\S+)/#key=(\w+)").groups()
    yield {"SUDTE": url, "KEY": key}
    process.stop()


def test_both_have_the_same_snippets_and_each_gives_one_sealed_invoice(demo, tmp_path):
    assert blocks_of(PAGES[0]) == blocks_of(PAGES[1])
    clients = shutil.copytree(ROOT / "clients", tmp_path / "clients")
    project = tmp_path / "project"
    project.mkdir()
    # pip would fetch setuptools, so it gets Debian's.
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "/usr/share/python-wheels", "npm_config_offline": "true",
               "npm_config_audit": "false"}
    variables = environment({**demo, **offline, "CLIENTS": str(clients)})

    def output_of(command):
        return subprocess.check_output(command, shell=True, cwd=project, env=variables, text=True)

    (_, export), (_, curl), *rest = blocks_of(PAGES[0])
    assert set(re.findall(r"(\w+)=", export)) == {*demo, "CLIENTS"}
    first, again = (output_of(curl).split("\n\n")[1] for _ in range(2))
    assert first == again and json.loads(first)["status"] == "accepted"
    for language, code in rest:
        if language == "sh":
            output_of(code.replace("python3", "/usr/bin/python3"))
            continue
        (project / RUNNERS[language][1]).write_text(code)
        assert [output_of(" ".join(RUNNERS[language])) for _ in range(2)] == ["accepted 11.30\n"] * 2
    listed = json.loads(output_of('curl -s "$SUDTE/v1/documents" -H "Authorization: Bearer $KEY"'))
    assert [row["external_id"] for row in listed["data"]] == [f"venta-000{number}" for number in (4, 3, 2, 1)]


def test_every_link_of_the_manual_leads_somewhere():
    def anchors_of(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("clients/*/README.md")]:
        for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
