"""`sudte doctor` names each fault, says how to mend it, and fails only for faults."""
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

DAY = 86_400


def examine(site, status, **flags):
    done = site.run("doctor", check=False, **{**site.mh_flags, **flags})
    assert done.returncode == status, done
    return done.stdout


def create_account(site, issuer=None):
    issuer = issuer or site.new_issuer()
    site.command("account", "create", file=issuer.file)
    return issuer


def test_a_sound_installation_passes_and_mh_sees_only_log_ins(site):
    nit = site.new_account().issuer.nit
    report = examine(site, 0)
    for subject in ("store", "master key", "clock", f"{nit} test, certificate", f"{nit} production, log-in"):
        assert f"ok      {subject}:" in report
    assert "MiB free of" in report
    assert [call["service"] for call in site.mh.calls()] == ["login", "login"]


def test_a_wrong_password_an_outage_and_a_wrong_master_key(site):
    issuer = site.new_issuer()
    issuer.settings["environments"]["production"]["api_password"] = "mistyped"
    issuer.save()
    create_account(site, issuer)
    report = examine(site, 1)
    assert f"FAULT   {issuer.nit} production, log-in: refused" in report and "sudte account update" in report
    assert f"ok      {issuer.nit} test, log-in" in report and "mistyped" not in report

    site.mh.off()
    assert "Check the network" in examine(site, 1)
    (site.data / "master.key").write_text("00" * 32)
    assert "FAULT   master key" in examine(site, 1)
    (site.data / "master.key").unlink()
    assert "master.key is missing" in examine(site, 1)
    assert not (site.data / "master.key").exists()


@pytest.mark.parametrize("days_left, status, finding", [
    (-1, 1, "FAULT   {} test, certificate: expired on"), (10, 0, "WARNING {} test, certificate: expires on"),
    (90, 0, "ok      {} test, certificate: signs, and is valid until")])
def test_a_certificates_expiry(site, days_left, status, finding):
    issuer = site.new_issuer()
    file = issuer.folder / "test.crt"
    validity = f"<validity><notAfter>{int(time.time()) + days_left * DAY}</notAfter></validity>"
    ending = f"<certificado><basicEstructure>{validity}</basicEstructure></certificado></CertificadoMH>"
    file.write_text(file.read_text().replace("</CertificadoMH>", ending))
    assert finding.format(create_account(site, issuer).nit) in examine(site, status)


def test_a_clock_that_is_an_hour_behind(site):
    class Ministry(BaseHTTPRequestHandler):
        def date_time_string(self, timestamp=None):
            return formatdate(time.time() + 3605, usegmt=True)

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(503)

    create_account(site)
    with HTTPServer(("127.0.0.1", 0), Ministry) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        report = examine(site, 1, mh_test_url=url, mh_production_url=url)
        server.shutdown()
    assert "FAULT   clock: 360" in report and "s behind MH's" in report


def test_the_stop_of_a_restore_and_a_forgotten_contingency(site):
    account = site.new_account(numbering="issuer")
    period = account.post("/v1/contingencies", {"cause": 3}).expect(201)
    site.gateway.stop()
    site.run("restore", in_place=True)
    report = examine(site, 1)
    assert "a restore has stopped issuing" in report and "--environment production --next N" in report
    for environment in "test", "production":
        site.command("sequence", "set", environment=environment, next=1)
    assert f"POST /v1/contingencies/{period['id']}/end" in examine(site, 0)


def test_a_postgres_that_does_not_sync(cluster):
    create_account(cluster)
    report = examine(cluster, 1)  # The tests' server runs with -F.
    assert "ok      store: PostgreSQL" in report and "FAULT   durability: fsync is off" in report
