"""`sudte verify` passes sound records, and names each kind of damage."""
import shutil
import sqlite3
from contextlib import closing

import pytest

from support import Site, sale

FIRST = "(SELECT id FROM documents WHERE serial = 1)"
SECOND = "(SELECT id FROM documents WHERE serial = 2)"


@pytest.fixture(scope="module")
def records(tmp_path_factory, sample_issuer):
    """Numbers 1 to 3, a jump, then 10, which is rejected, and 11. The gateway has stopped, and MH goes on."""
    with closing(Site(tmp_path_factory.mktemp("records"), sample_issuer)) as site:
        account = site.new_account()
        account.issue(sale())
        account.issue(sale(price="7.00"))
        account.act(account.issue(sale()), "invalidate", {"reason": "rescinded"}).expect(200)
        site.command("sequence", "set", environment="test", establishment="M001", next=10)
        site.mh.fault("reject")
        account.issue(sale(), 422)

        # A new certificate must not put the old signatures in doubt.
        environments = account.issuer.settings["environments"]
        account.issuer.save(environments={"test": environments["production"]})
        site.command("account", "update", file=account.issuer.file)
        period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
        deferred = account.issue(sale(), 202)
        account.post(f"/v1/contingencies/{period['id']}/end").expect(200)
        account.wait_until(deferred, "accepted")
        site.gateway.stop()
        yield site


def test_sound_records_pass(records):
    assert records.command("verify", against_mh=True, **records.mh_flags) == {
        "documents": 5, "signatures": 7, "sequences": 1, "compared_with_mh": 5, "faults": 0}
    assert records.command("verify", "--from=9999-01-01", **records.mh_flags)["documents"] == 0


@pytest.mark.parametrize("damage, fault", [
    (f"UPDATE signatures SET signature = zeroblob(256) WHERE document_id = {FIRST}", "signature that does not verify"),
    (f"DELETE FROM signatures WHERE document_id = {FIRST}", "revision 1 has no signature"),
    (f"UPDATE revisions SET payload = substr(payload, 1, 40) WHERE document_id = {FIRST}", "damaged"),
    (f"UPDATE revisions SET payload = (SELECT payload FROM revisions WHERE document_id = {SECOND}) "
     f"WHERE document_id = {FIRST}", "total 14.00 in its payload, and 11.30 on record"),
    ("UPDATE documents SET summary = replace(summary, '11.3', '1.3') WHERE serial = 1", "differs from its revision"),
    (f"DELETE FROM revisions WHERE document_id = {SECOND}", "number 2 is missing"),
    ("DELETE FROM documents WHERE serial = 2", "number 2 is missing"),
    ("DELETE FROM sequence_jumps", "numbers 4 to 9 are missing"),
    ("UPDATE sequence_jumps SET first_number = 3", "number 3 is on record twice"),
    ("UPDATE sequences SET last_number = 9", "numbers 10 to 11 are used, and would be given again"),
    ("UPDATE invalidations SET signature = zeroblob(256)", "invalidation has a signature that does not verify"),
    ("UPDATE contingency_events SET signature = zeroblob(256)", "contingency event"),
    ("UPDATE documents SET state = json_set(state, '$.seal', 'OTHER') WHERE serial = 1", "its seal is OTHER, and MH's"),
    ("UPDATE documents SET state = json_set(state, '$.status', 'rejected') WHERE serial = 1", "MH has the seal"),
    ("UPDATE documents SET state = json_set(state, '$.status', 'accepted') WHERE serial = 4", "MH does not hold it"),
    ("UPDATE documents SET state = json_set(state, '$.status', 'error') WHERE serial = 1", "no work is queued"),
], ids=range(16))
def test_damage_is_named(records, tmp_path, damage, fault):
    data = shutil.copytree(records.data, tmp_path / "data")
    with closing(sqlite3.connect(data / "sudte.db", isolation_level=None)) as database:
        assert database.execute(damage).rowcount > 0
    done = records.run("verify", check=False, data=data, against_mh=True, **records.mh_flags)
    assert done.returncode == 1 and "faults in the records" in done.stderr
    assert any(line.startswith("FAULT") and fault in line for line in done.stdout.splitlines()), done.stdout


def test_an_mh_that_does_not_answer_proves_nothing(records):
    records.mh.off()
    done = records.run("verify", check=False, against_mh=True, **records.mh_flags)
    records.mh.on()
    assert done.returncode == 1 and "MH did not say whether it holds doc_" in done.stderr
