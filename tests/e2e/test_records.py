"""backup, restore and migrate."""
import re
import shlex
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from support import Client, eventually, example, in_background, run, sale


def refusal(site, *arguments, **flags):
    done = site.run(*arguments, check=False, **flags)
    assert done.returncode == 1 and done.stderr.count("\n") == 1, done
    return done.stderr


def number_of(document):
    return int(document["control_number"][-15:])


def folder_with_key(site, name="restored"):
    folder = site.folder / name
    folder.mkdir()
    shutil.copy(site.data / "master.key", folder)
    return folder


def set_numbers(instructions, number, url=None):
    commands = re.findall(r"^ +sudte (sequence set .* --environment test .*M001.*)$", instructions, re.MULTILINE)
    assert len(commands) == 1, instructions
    command = commands[0].replace("--next N", f"--next {number}")
    run(*(url if word == "$SUDTE_DATABASE" else word for word in shlex.split(command, True)))


def verified(site, **flags):
    return site.command("verify", **site.mh_flags, **flags)["documents"]


def test_a_backup_taken_under_load_restores_and_issues_once_numbers_are_set(site):
    account = site.new_account()
    first = account.post("/v1/documents", sale(), "first")
    backed_up = threading.Event()

    def keep_selling():
        while not backed_up.is_set():
            account.issue(sale())

    selling = in_background(keep_selling)
    try:
        eventually(lambda: site.mh.state["sealed"] >= 5)
        assert "master key is not inside" in site.run("backup", site.folder / "backup").stdout
    finally:
        backed_up.set()
    selling.result()
    last = number_of(account.issue(sale()))
    site.gateway.stop()
    assert [path.name for path in site.folder.glob("backup*")] == ["backup"]

    site.data = folder_with_key(site, "the owner's copy")
    instructions = site.run("restore", site.folder / "backup").stdout
    assert 5 <= verified(site, against_mh=True) < last
    site.gateway.start(data=site.data)
    assert account.post("/v1/documents", sale(), "first").body == first.body
    unnumbered = example("17-operaciones-especiales")
    for body in sale(), unnumbered:
        account.post("/v1/documents", body).expect(503, "no-disponible")
    set_numbers(instructions, last + 1)
    account.issue(unnumbered)
    assert number_of(account.issue(sale())) == last + 1
    account.live.post("/v1/documents", sale()).expect(503, "no-disponible")
    verified(site)


def test_after_a_restore_mh_is_asked_about_whatever_was_unfinished(site):
    account = site.new_account()
    site.mh.fault("reject", times=2)
    corrected, still_rejected = account.issue(sale(), 422), account.issue(sale(), 422)
    period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
    deferred = account.issue(sale(), 202)
    site.run("backup", site.folder / "backup")

    account.post(f"/v1/contingencies/{period['id']}/end").expect(200)
    seals = [account.wait_until(deferred, "accepted")["seal"],
             account.act(corrected, "retry", sale(price="9.00")).expect(200)["seal"]]
    site.gateway.stop()
    calls_before = len(site.mh.calls())
    site.data = folder_with_key(site)
    assert "before anything is sent: 3." in site.run("restore", site.folder / "backup").stdout
    site.gateway.start(data=site.data)

    found = [account.wait_until(document, "accepted") for document in (deferred, corrected)]
    assert [document["seal"] for document in found] == seals
    # The seal may be of a correction that the backup lacks, as the second one is.
    assert [document["attention_code"] for document in found] == ["ambiguous_seal"] * 2
    assert {call["service"] for call in site.mh.calls()[calls_before:]} == {"login", "query"}
    mended = account.act(still_rejected, "retry", sale()).expect(200)
    assert (mended["revision"], mended["attention"]) == (2, None)


def test_an_invalidation_that_was_pending_in_the_backup_is_found_done(site):
    account = site.new_account()
    document = account.issue(sale())
    site.mh.fault("hold_request", "invalidate")
    invalidating = in_background(account.act, document, "invalidate", {"reason": "rescinded"})
    site.mh.wait_until_holding()
    site.run("backup", site.folder / "backup")
    site.mh.release()
    event = invalidating.result().expect(200)["invalidation"]["generation_code"]
    site.gateway.stop()
    site.data = folder_with_key(site)
    site.run("restore", site.folder / "backup")
    site.gateway.start(data=site.data)
    assert account.wait_until(document, "invalidated")["invalidation"]["generation_code"] == event


def test_backup_and_restore_destroy_nothing_and_take_nothing_damaged(site):
    site.new_account().issue(sale(external_id="venta-123456"))
    backup = site.folder / "backup"
    site.run("backup", backup)
    written = backup.read_bytes()
    assert "exists already" in refusal(site, "backup", backup)
    assert "No such file" in refusal(site, "backup", site.folder / "missing" / "backup")
    assert "in use" in refusal(site, "restore", backup)
    assert "in use" in refusal(site, "restore", in_place=True)
    site.gateway.stop()
    assert "holds records already" in refusal(site, "restore", backup)
    assert verified(site) == 1

    target = folder_with_key(site)
    assert "is a folder" in refusal(site, "restore", site.data, data=target)
    assert "did not make this file" in refusal(site, "restore", site.data / "sudte.db", data=target)
    for damaged in written[:len(written) // 2], written.replace(b"La Ceiba", b"La Ceibo"), b"no database" * 99, b"":
        (site.folder / "damaged").write_bytes(damaged)
        assert "is damaged" in refusal(site, "restore", site.folder / "damaged", data=target)
    (target / "master.key").write_text("00" * 32)
    assert "master key does not open" in refusal(site, "restore", backup, data=target)
    (target / "master.key").unlink()
    assert "master.key is missing" in refusal(site, "restore", backup, data=target)
    assert [path.name for path in target.iterdir()] == ["serve.lock"]
    assert backup.read_bytes() == written

    shutil.copy(backup, target / "sudte.db")
    assert "is a backup" in refusal(site, "serve", data=target, listen="127.0.0.1:0", **site.mh_flags)


def test_restore_takes_the_place_of_a_database_that_a_first_start_left_blank(site):
    site.command("account", "create", file=site.new_issuer().file)
    site.run("backup", site.folder / "backup")
    site.data = folder_with_key(site)
    site.gateway.stop()
    site.run("restore", site.folder / "backup")
    assert len(site.command("account", "list")) == 1


def test_postgres_is_backed_up_and_restored_to_either_store(cluster, postgres):
    account = cluster.new_account()
    first = account.post("/v1/documents", sale(), "first")
    backup = cluster.folder / "backup"
    cluster.run("backup", backup)
    assert "stop every node" in refusal(cluster, "restore", in_place=True)
    cluster.gateway.stop()
    assert "holds records already" in refusal(cluster, "restore", backup)

    for flags in {"database": None}, {"database": postgres.new_database()}, {"database": cluster.database}:
        source = ["--in-place"] if flags["database"] == cluster.database else [backup]
        instructions = cluster.run("restore", *source, **flags).stdout
        cluster.gateway.start(**flags)
        assert account.post("/v1/documents", sale(), "first").body == first.body
        account.post("/v1/documents", sale()).expect(503, "no-disponible")
        set_numbers(instructions, cluster.mh.state["sealed"] + 1, url=flags["database"])
        account.issue(sale())
        cluster.gateway.stop()
        assert verified(cluster, against_mh=True, **flags) == 2


def test_migrate_moves_every_row_and_closes_the_old_copy(site, postgres):
    account = site.new_account()
    first = account.post("/v1/documents", sale(), "first")
    for _ in range(70):  # Their timelines take more than one page.
        account.issue(sale())
    period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
    deferred = account.issue(sale(), 202)
    url = postgres.new_database()
    assert "in use" in refusal(site, "migrate", database=url)
    site.gateway.stop()
    site.run("migrate", database=url)

    with closing(sqlite3.connect(site.data / "sudte.db")) as old:
        moved = "type = 'table' AND name <> 'settings' AND name NOT GLOB 'search_*'"
        tables = old.execute(f"SELECT name FROM sqlite_schema WHERE {moved}").fetchall()
        counts = "SELECT " + ", ".join(f"(SELECT COUNT(*) FROM {name})" for (name,) in tables)
        assert postgres.tool("psql", "-Atc", counts, url).strip() == "|".join(map(str, old.execute(counts).fetchone()))
    assert "moved to PostgreSQL" in refusal(site, "serve", listen="127.0.0.1:0", **site.mh_flags)
    assert "moved to PostgreSQL" in refusal(site, "migrate", database=postgres.new_database())

    client = Client(site.serve(database=url).url, account.api_key)
    assert client.post("/v1/documents", sale(), "first").body == first.body
    client.post(f"/v1/contingencies/{period['id']}/end").expect(200)
    client.wait_until(deferred, "accepted")
    newest = client.issue(sale())
    assert number_of(newest) == 73
    assert [row["id"] for row in client.rows("/v1/documents", limit=2)] == [newest["id"], deferred["id"]]
    assert verified(site, database=url, against_mh=True) == 73


def test_a_migration_whose_commit_fails_closes_the_old_copy_until_it_is_run_again(site, postgres):
    site.command("account", "create", file=site.new_issuer().file)
    url = postgres.new_database()
    site.command("account", "list", database=url)
    postgres.tool("psql", "-c", "ALTER TABLE scopes ADD CONSTRAINT late UNIQUE (account_id) INITIALLY DEFERRED", url)
    refusal(site, "migrate", database=url)
    assert "run `sudte migrate` again" in refusal(site, "account", "list")
    postgres.tool("psql", "-c", "ALTER TABLE scopes DROP CONSTRAINT late", url)
    site.run("migrate", database=url)
    assert len(site.command("account", "list", database=url)) == 1


@pytest.mark.parametrize("obstacle, cause", [
    ("ALTER TABLE timeline ADD CHECK (position < 2)", "timeline"),
    ("INSERT INTO accounts VALUES ('acc_other', '1', '{}', 0, NULL, 1, 0)", "holds records already")])
def test_a_migration_that_fails_leaves_both_stores_as_they_were(site, postgres, obstacle, cause):
    account = site.new_account()
    account.issue(sale())
    site.gateway.stop()
    url = postgres.new_database()
    site.command("account", "list", database=url)
    postgres.tool("psql", "-c", obstacle, url)
    assert cause in refusal(site, "migrate", database=url)
    assert postgres.tool("psql", "-Atc", "SELECT COUNT(*) FROM documents", url).strip() == "0"
    site.gateway.start()
    assert number_of(account.issue(sale())) == 2
