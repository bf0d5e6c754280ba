"""/metrics, /readyz and the log."""
import json

from support import Client, eventually, run, sale
from support.process import free_port


def test_health_needs_no_key_and_metrics_are_off_by_default(shared_site):
    for path in "/healthz", "/readyz":
        shared_site.gateway.get(path).expect(200)
        assert shared_site.gateway.request("HEAD", path).status == 200
    shared_site.gateway.get("/metrics").expect(404)


def test_the_health_command_follows_the_address_of_serve_and_says_why_it_fails(shared_site):
    port = shared_site.gateway.url.rpartition(":")[2]
    assert json.loads(run("health", env={"SUDTE_LISTEN": f"0.0.0.0:{port}"}).stdout) == {"status": "ok"}
    for address, cause in ((shared_site.mh.url.removeprefix("http://"), "/readyz answered 404"),
                           (f"127.0.0.1:{free_port()}", "/readyz did not answer")):
        failed = run("health", "--listen", address, check=False)
        assert failed.returncode == 1 and cause in failed.stderr and not failed.stdout


def test_metrics(site, endpoint):
    site.serve(metrics_token="secreto")
    account = site.new_account()
    for stranger in account, site.gateway:
        stranger.get("/metrics").expect(401, "no-autenticado")
    endpoint.awake.clear()
    account.subscribe(endpoint.url)
    for body in sale(), sale(), sale(), sale("Otro"):
        account.post("/v1/documents", body, "k")
    account.declare_contingency()
    account.issue(sale(), 202)

    lines = Client(account.url, "secreto").get("/metrics").body.decode().splitlines()
    samples = {name: float(value) for name, value in (line.rsplit(" ", 1) for line in lines if line[0] != "#")}
    scope = f'account="{account.id}",environment="test"'
    assert samples[f"sudte_oldest_pending_seconds{{{scope}}}"] > 0
    assert samples.items() >= {
        f'sudte_documents{{{scope},status="accepted"}}': 1, f'sudte_documents{{{scope},status="contingency"}}': 1,
        f"sudte_in_contingency{{{scope}}}": 1, "sudte_replays_total": 2, "sudte_conflicts_total": 1,
        'sudte_mh_call_seconds_count{outcome="sealed",service="send"}': 1, 'sudte_outbox_depth{kind="webhook"}': 2,
        'sudte_responses_total{method="POST",route="/v1/documents",status="201"}': 3}.items()
    endpoint.awake.set()


def test_the_log_is_json_with_a_request_id_and_nothing_of_the_customer(site):
    site.serve(log_level="debug")
    account = site.new_account()
    body = sale("Medicina reservada", customer={"name": "Nombre Reservado", "email": "reservado@example.com"},
                external_id="venta-reservada")
    site.mh.fault("reject", message="NOMBRE RESERVADO NO VALIDO")
    rejected = account.issue(body, 422, "clave-reservada")
    link = account.act(rejected, "retry", body).expect(200)["download_url"]
    account.get(link.removeprefix(account.url))
    request_id = account.get("/v1/documents", q="Reservado").headers["Request-Id"]

    [line] = eventually(lambda: [line for line in site.gateway.log if line.get("request_id") == request_id])
    assert line.items() >= {"method": "GET", "route": "/v1/documents", "status": 200, "account": account.id}.items()
    assert "reservad" not in site.gateway.process.output.lower() and link[-16:] not in site.gateway.process.output
