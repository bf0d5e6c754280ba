"""What account.json may say of an establishment, of an issuer with no NRC, and of its sequences."""
import json
import shutil
import subprocess
from collections import Counter
from contextlib import closing

import pytest

from support import RESCINDED, example, number_of, run, sale
from support.images import grey_png
from support.mailbox import Mailbox

BRANCH = {"trade_name": "Café del Parque", "phone": "22223333", "activity_code": "56101"}


def through(command, pdf):
    return subprocess.run(command.split(), input=pdf, capture_output=True, check=True).stdout.decode()


def logo_widths(pdf):
    return [int(row.split()[3]) for row in through("pdfimages -list -", pdf).splitlines()[2:]]


def file_of(account, document, part, **query):
    response = account.get(f"/v1/documents/{document['id']}/{part}", **query)
    assert response.status == 200, response.body
    return response.body


def issuer_of(account, document, part="json"):
    return json.loads(file_of(account, document, part))["emisor"]


def with_a_branch(site):
    """The issuer's logo is 20 pixels wide, and the branch's 30."""
    issuer = site.new_issuer(logo="issuer.png")
    (issuer.folder / "issuer.png").write_bytes(grey_png(20))
    (issuer.folder / "branch.png").write_bytes(grey_png(30))
    issuer.settings["establishments"][1].update(BRANCH, logo="branch.png")
    issuer.save()
    return issuer


def without_nrc(site):
    issuer = site.new_issuer()
    del issuer.settings["issuer"]["nrc"]
    issuer.save()
    return site.new_account(issuer)


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_a_branch_signs_prints_and_mails_under_its_own_name(request, tmp_path, store):
    site = request.getfixturevalue(store)
    with closing(Mailbox(tmp_path)) as mailbox:
        site.serve(**mailbox.flags)
        account = site.new_account(with_a_branch(site))
        head, branch = account.issue(sale()), account.issue(sale(establishment="S001"))
        account.act(branch, "email", {"to": "cliente@example.com"}).expect(202)
        [message] = mailbox.wait_for(1)
    assert "Café del Parque" in message["From"] and message["Subject"].endswith("de Café del Parque")
    assert logo_widths(list(message.iter_attachments())[1].get_content()) == [30]

    members = ("nombreComercial", "telefono", "codActividad")
    assert [issuer_of(account, branch)[name] for name in members] == list(BRANCH.values())
    assert [issuer_of(account, head)[name] for name in members] == ["La Ceiba", "22220000", "47111"]
    for paper in "letter", "ticket", "receipt":
        pdf = file_of(account, branch, "pdf", format=paper)
        assert "Café del Parque" in through("pdftotext - -", pdf) and logo_widths(pdf) == [30], paper
        assert logo_widths(file_of(account, head, "pdf", format=paper)) == [20], paper
    account.act(branch, "invalidate", RESCINDED).expect(200)
    assert issuer_of(account, branch, "invalidation/json")["telefono"] == BRANCH["phone"]
    assert logo_widths(file_of(account, branch, "invalidation/pdf")) == [30]

    shown = account.get("/v1/account").expect(200)
    assert shown["has_logo"] and shown["establishments"][1]["has_logo"]
    assert shown["establishments"][1].items() >= BRANCH.items()
    assert shown["establishments"][0].items() >= {"trade_name": None, "phone": None, "has_logo": False}.items()

    account.issuer.settings["establishments"][1].update(trade_name=None, logo=None)
    account.issuer.save()
    site.command("account", "update", file=account.issuer.file)
    assert issuer_of(account, account.issue(sale(establishment="S001")))["nombreComercial"] == "La Ceiba"
    pdf = file_of(account, branch, "pdf")
    assert "Café del Parque" in through("pdftotext - -", pdf) and logo_widths(pdf) == [20]


def test_a_backup_has_the_logos_of_branches(site):
    account = site.new_account(with_a_branch(site))
    document = account.issue(sale(establishment="S001"))
    site.run("backup", site.folder / "backup")
    site.gateway.stop()
    restored = site.folder / "restored"
    restored.mkdir()
    shutil.copy(site.data / "master.key", restored)
    site.run("restore", site.folder / "backup", data=restored, skip=10)
    site.gateway.start(data=restored)
    assert logo_widths(file_of(account, document, "pdf")) == [30]


def test_a_branchs_bad_logo_is_named(site):
    issuer = with_a_branch(site)
    (issuer.folder / "branch.png").write_text("no picture")
    refused = site.run("account", "create", file=issuer.file, check=False)
    assert refused.returncode == 1 and "branch.png" in refused.stderr


def test_strict_is_stored_and_shown(shared_site):
    account = shared_site.new_account(strict=True)
    assert account.get("/v1/account").expect(200)["strict"] is True
    account.issuer.save(strict=None)
    shared_site.command("account", "update", file=account.issuer.file)
    assert account.get("/v1/account").expect(200)["strict"] is False


def test_an_issuer_with_no_nrc_issues_prints_and_reports(site):
    account = without_nrc(site)
    assert account.get("/v1/account").expect(200)["issuer"]["nrc"] is None
    for name in "07-retencion", "14-sujeto-excluido", "15-donacion":
        document = account.issue(example(name))
        assert issuer_of(account, document)["nrc"] is None
        for paper in "letter", "ticket":
            text = through("pdftotext - -", file_of(account, document, "pdf", format=paper))
            assert text.count("NRC") == ("nrc" in example(name)["customer"]), (name, text)
    for report in "sales-book", "f07/taxpayers", "f07/consumers", "f07/invalidated":
        assert account.get(f"/v1/reports/{report}", month=document["issued_at"][:7]).status == 200
    assert f"ok      {account.issuer.nit} test, NRC: the issuer has none" in site.run("doctor", **site.mh_flags).stdout


def test_an_issuer_with_no_nrc_is_certified_for_the_types_that_it_can_issue(site):
    account = without_nrc(site)
    certify = ["certify", "--url", account.url, "--api-key", account.api_key, "--count", "1"]
    refused = run(*certify, check=False)
    assert refused.returncode == 1 and "05, 06, 07, 14, 15, 17, 18" in refused.stderr
    assert not account.rows("/v1/documents")
    run(*certify, "--types", "all")
    sealed = Counter(row["type"] for row in site.mh.ledger(account.issuer))
    assert sealed == {"05": 3, "07": 3, **dict.fromkeys(["06", "14", "15", "17", "18"], 1)}
    assert site.command("verify", **site.mh_flags)["faults"] == 0


@pytest.mark.parametrize("numbering, series, unused, next_factura", [
    ("establishment", "M001", "--point-of-sale, --type had no effect", 50),
    ("issuer", None, "--establishment, --point-of-sale, --type had no effect", 50),
    ("point_of_sale_and_type", "M001P002-03", None, 1)])
def test_sequence_set_says_which_options_had_no_effect(shared_site, numbering, series, unused, next_factura):
    account = shared_site.new_account(numbering=numbering)
    flags = {"account": account.id, "environment": "test", "establishment": "M001"}
    done = shared_site.run("sequence", "set", next=50, point_of_sale="P002", type="03", **flags)
    assert json.loads(done.stdout)["series"] == series
    assert unused in done.stderr if unused else done.stderr == ""
    assert number_of(account.issue(sale())) == next_factura
    if numbering == "establishment":
        assert shared_site.run("sequence", "set", next=60, **flags).stderr == ""
