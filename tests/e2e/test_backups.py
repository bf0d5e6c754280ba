"""`serve --backup-dir`, and the age of the last backup."""
import fcntl
import json
import math
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from support import Client, eventually, sale


def backups(folder):
    return sorted(folder.glob("*.sudte"))


def backup_age(gateway):
    lines = Client(gateway.url, "secreto").get("/metrics").body.decode().splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("sudte_last_backup_age_seconds"))


def written(gateway):
    return [line["file"] for line in gateway.log if line["message"] == "backup written"]


@pytest.mark.parametrize("store", ["site", "cluster"])
def test_a_gateway_keeps_private_backups_that_restore(request, store, tmp_path):
    site = request.getfixturevalue(store)
    folder = tmp_path / "new" / "backups"
    gateway = site.serve(backup_dir=folder, backup_every=0.2, metrics_token="secreto")
    site.new_account().issue(sale())
    before = len(written(gateway))
    eventually(lambda: len(written(gateway)) >= before + 2)
    assert backup_age(gateway) < math.inf
    gateway.stop()
    assert list(folder.glob("*.partial-*")) == []
    assert [path.stat().st_mode & 0o777 for path in (folder, backups(folder)[-1])] == [0o700, 0o600]

    restored = tmp_path / "restored"
    restored.mkdir()
    shutil.copy(site.data / "master.key", restored)
    site.run("restore", backups(folder)[-1], data=restored, database=None)
    assert json.loads(site.run("verify", data=restored, database=None).stdout)["documents"] == 1


def test_nodes_that_share_a_folder_write_one_backup_between_them(cluster, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    with open(folder / ".backup.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        cluster.serve(backup_dir=folder, backup_every=0.05)
        cluster.new_account().issue(sale())
        cluster.gateway.stop()
        assert backups(folder) == []
    nodes = [cluster.serve(backup_dir=folder) for _ in range(3)]
    eventually(lambda: backups(folder))
    for node in nodes:
        node.stop()
    assert len(backups(folder)) == 1


def test_a_failure_is_logged_and_tried_again_while_sales_go_on(site, tmp_path):
    folder = tmp_path / "backups"
    folder.write_text("a file is in the way")
    gateway = site.serve(backup_dir=folder, backup_every=0.1)
    gateway.process.wait_for("backup failed")
    site.new_account().issue(sale())
    folder.unlink()
    eventually(lambda: backups(folder))


def test_a_backup_that_hangs_holds_up_neither_sales_nor_the_exit(site, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    os.mkfifo(folder / ".backup.lock")  # Opening it blocks, as on a network disk that has gone.
    gateway = site.serve(backup_dir=folder)
    site.new_account().issue(sale())
    gateway.stop()
    assert gateway.log[-1]["message"] == "exiting without waiting for a backup"


def test_doctor_and_metrics_give_the_age_of_the_last_backup(site):
    gateway = site.serve(metrics_token="secreto")
    site.new_account()
    assert "WARNING backup: there is none" in site.run("doctor", **site.mh_flags).stdout
    assert backup_age(gateway) == math.inf

    site.run("backup", site.folder / "by-hand.sudte")
    assert "ok      backup: the last is" in site.run("doctor", **site.mh_flags).stdout
    assert 0 <= backup_age(gateway) < 3600

    gateway.stop()
    with closing(sqlite3.connect(site.data / "sudte.db")) as db, db:
        db.execute("UPDATE settings SET value = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-73 hours') "
                   "WHERE name = 'last_backup_at'")
    assert "WARNING backup: the last is 3 days old" in site.run("doctor", **site.mh_flags).stdout
