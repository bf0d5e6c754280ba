"""Sheets of sales. How a file is read is tested in tests/sheets."""
from datetime import datetime, timedelta, timezone

from support import RESCINDED, ROOT, TAXPAYER, at_once, eventually, number_of, sale
from support.operators import Operator

HEADER = "venta,tipo,descripcion,cantidad,precio"


def sheet(*rows, more=""):
    return "\n".join([HEADER + more, *rows]).encode()


def many(count):
    return sheet(*(f"s{n},01,Venta {n},1,5.65" for n in range(count)))


def finished(client, batch):
    path = f"/v1/batches/{batch['id']}"
    eventually(lambda: client.get(path, sales=False).json["status"] == "done")
    return client.get(path).json["sales"]


def run(client, content):
    return finished(client, client.post("/v1/batches", content).expect(202))


def dte(client, row):
    return client.get(f"/v1/documents/{row['document_id']}/dte").expect(200)


def test_a_real_workbook_is_previewed_issued_and_then_found_in_its_csv(account):
    saved = account.post("/v1/customers", TAXPAYER).expect(201)
    workbook, csv = ((ROOT / "fuzz/seeds/sheet" / name).read_bytes() for name in ("libreoffice.xlsx", "clean.csv"))
    preview = account.post("/v1/batches/preview", workbook).expect(200)
    assert (preview["total"], preview["types"]) == ("1666.08", [{"type": "01", "documents": 1, "total": "247.95"},
                                                                {"type": "03", "documents": 1, "total": "1418.13"}])
    assert ("fila-de-total", "/8") in [(warning["code"], warning["pointer"]) for warning in preview["warnings"]]
    assert account.rows("/v1/documents") == account.rows("/v1/batches") == []

    posted = account.post("/v1/batches", workbook, key="k")
    shop, house = finished(account, posted.expect(202))
    assert (shop["row"], shop["result"], shop["document_status"], house["total"]) == (4, "issued", "accepted", "247.95")
    assert dte(account, shop)["receptor"]["nrc"] == saved["nrc"]
    assert dte(account, house)["identificacion"]["fecEmi"] == "2026-12-15"
    assert account.post("/v1/batches", workbook, key="k").body == posted.body
    account.post("/v1/batches", csv, key="k").expect(409, "idempotencia-conflicto")

    account.delete(f"/v1/customers/{saved['id']}")
    assert run(account, csv) == [row | {"result": "existing", "row": at} for row, at in ((shop, 2), (house, 4))]
    assert [batch["counts"]["issued"] for batch in account.rows("/v1/batches")] == [0, 2]
    assert account.live.get(posted.headers["Location"]).status == 404
    entries = account.rows("/v1/audit", action="document.issue")
    assert [entry["actor"]["key_id"] for entry in entries] == [account.get("/v1/account").json["key"]["id"]] * 2


def test_each_type_with_the_columns_that_it_needs(account):
    account.post("/v1/products", {"description": "Café", "unit_price": 113, "price_includes_vat": True, "code": "007"})
    account.post("/v1/customers", TAXPAYER)
    rows = [{"tipo": "CCF", "cliente": TAXPAYER["name"], "codigo": "7", "retencion_iva": "sí", "plazo": "30"},
            {"tipo": "factura", "codigo": "7", "precio": "5,5", "forma_de_pago": "transferencia", "total": "5,50"},
            {"tipo": "14", "cliente": "Jardinero", "documento": "12345678", "departamento": "La Libertad",
             "distrito": "santa tecla", "direccion": "Calle 1", "descripcion": "Poda", "precio": "50",
             "servicio": "x", "retencion_renta": "10%"},
            {"tipo": "11", "cliente": "Example Inc.", "documento": "X-1234", "tipo_identificacion": "otro",
             "pais": "Guatemala", "direccion": "Zona 1", "tipo_persona": "jurídica", "giro": "Tostado de café",
             "descripcion": "Café oro", "precio": "200", "incoterm": "FOB", "recinto": "1", "flete": "20",
             "regimen": "EX-1.1000.000"}]
    names = account.get("/v1/batches/template", format="csv").body.decode("utf-8-sig").strip().split(",") + ["total"]
    lines = [names] + [[{"venta": f"v{n}", "cantidad": "1", **row}.get(name, "") for name in names]
                       for n, row in enumerate(rows)]
    sales = run(account, "\n".join(map(";".join, lines)).encode())
    assert [(each["total"], each["document_status"]) for each in sales] == [
        (total, "accepted") for total in ("112.00", "5.50", "45.00", "220.00")]
    credit, transfer = dte(account, sales[0]), dte(account, sales[1])
    assert (credit["cuerpoDocumento"][0]["codigo"], credit["resumen"]["condicionOperacion"]) == ("007", 2)
    assert transfer["resumen"]["pagos"][0]["codigo"] == "05"


def test_a_saved_customers_number_under_an_unlike_name_is_warned_of(account):
    account.post("/v1/customers", TAXPAYER)
    rows = (f"{n},01,Pan,1,1,{TAXPAYER['document_number']},{name}"
            for n, name in enumerate(["", "EL ROBLE", "Pinos S.A. de C.V."]))
    warnings = account.post("/v1/batches/preview", sheet(*rows, more=",documento,cliente")).json["warnings"]
    assert [(each["code"], each["pointer"]) for each in warnings] == [("otro-cliente", "/4/documento")]


def test_every_wrong_cell_is_named_in_a_cashiers_words_and_nothing_is_issued(account):
    faults = account.post("/v1/batches", sheet(
        "bien,01,Pan,1,1,,,,", "a,01,Pan,dos,1,ana@,,,", "b,03,Pan,1,1,,,,", "c,01,Pan,1,1,,,,", "c,01,Sal,1,-1,,,,",
        "d,01,,1,,,,X9,", "e,01,Pan,1,1,,123,,", "f,01,Pan,2,1,,,,3", more=",correo,documento,codigo,total")).faults
    assert list(faults) == ["/3/cantidad", "/3/correo", "/4/cliente", "/6/precio", "/7/codigo", "/8/documento",
                            "/9/total"]
    assert faults["/6/precio"] == "Fila 6, columna E (precio): No puede ser negativo."
    assert faults["/8/documento"].endswith("indique su tipo.") and "la fila suma 2.00" in faults["/9/total"]
    assert account.rows("/v1/documents") == account.rows("/v1/batches") == []


def test_a_changed_row_is_reported_until_its_document_is_invalidated(account):
    account.issue(sale("Pan", "1.00", external_id="api"))
    first, by_api = run(account, sheet("007,01,Pan,1,1", "api,01,Pan,2,1"))
    assert by_api["result"] == "existing"
    faults = account.post("/v1/batches", sheet("007,01,Pan,1,2", "api,01,Sal,2,1", "7,01,Pan,1,1", "n,01,P,1,1")).faults
    assert list(faults) == ["/2/precio", "/3/descripcion", "/4/venta"]
    assert "antes decía «1»" in faults["/2/precio"] and "ceros iniciales" in faults["/4/venta"]

    account.act({"id": first["document_id"]}, "invalidate", RESCINDED).expect(200)
    [warning] = account.post("/v1/batches/preview", sheet("007,01,Pan,1,1")).json["warnings"]
    [same] = run(account, sheet("007,01,Pan,1,1"))
    assert (same["result"], same["document_status"], warning["pointer"]) == ("existing", "invalidated", "/2/venta")
    [mended] = run(account, sheet("007,01,Pan,1,2"))
    assert (mended["result"], mended["total"]) == ("issued", "2.00")


def test_mended_rows_replace_what_mh_rejected(account, mh):
    mh.fault("reject")
    [rejected] = run(account, sheet("a,01,Pan,1,1"))
    mh.heal()
    assert run(account, sheet("a,01,Pan,1,1")) == [rejected | {"result": "existing", "document_status": "rejected"}]
    [mended] = run(account, sheet("a,01,Pan dulce,1,1"))
    document = account.refresh({"id": mended["document_id"]})
    assert (document["status"], document["replaces"]) == ("accepted", rejected["document_id"])


def test_sales_that_can_no_longer_be_issued_fail_and_can_be_sent_again(site):
    site.serve(max_in_flight=4)
    account = site.new_account()
    day = datetime.now(timezone(timedelta(hours=-6))).replace(day=1) - timedelta(days=1)
    content = sheet("a,01,Pan,1,1,", f"b,01,Pan,1,1,{day:%Y-%m-%d}", "c,01,Pan,1,1,", "d,01,Pan,1,1,", more=",fecha")
    site.mh.fault("hold_reply")
    batch = account.post("/v1/batches", content).expect(202)
    site.mh.wait_until_holding()
    # MH holds the batch's one call, and the till is served.
    account.issue(sale(external_id="c"))
    assert "Otra hoja" in account.post("/v1/batches", sheet("d,01,Pan,1,2")).faults["/2/precio"]
    account.post(f"/v1/months/{day:%Y-%m}/close").expect(200)
    site.mh.heal()
    sales = finished(account, batch)
    assert [each["result"] for each in sales] == ["issued", "failed", "failed", "issued"]
    assert "cerrado" in sales[1]["detail"] and "otros datos" in sales[2]["detail"]
    assert list(account.post("/v1/batches", content).faults) == ["/3/fecha", "/4/venta"]
    account.post(f"/v1/months/{day:%Y-%m}/reopen").expect(200)
    assert [each["result"] for each in run(account, content.replace(b"c,01", b"e,01"))] == [
        "existing", "issued", "issued", "existing"]

    site.mh.fault("hold_reply")
    batch = account.post("/v1/batches", many(2)).expect(202)
    site.mh.wait_until_holding()
    Operator(site).post(f"/v1/accounts/{account.id}/suspend").expect(200)
    site.mh.heal()
    assert "suspendida" in finished(account, batch)[1]["detail"]
    account.post("/v1/batches", many(2)).expect(403, "cuenta-suspendida")


def test_two_batches_on_two_nodes_through_a_crash_issue_each_sale_once(cluster):
    first, second = cluster.serve(max_in_flight=16), cluster.serve(max_in_flight=16)
    account = cluster.new_account()
    clients = [account.through(node) for node in (first, second)]
    batches = at_once(2, lambda node: clients[node].post("/v1/batches", many(60)).expect(202))
    eventually(lambda: clients[1].rows("/v1/documents"))
    first.kill()
    results = [finished(clients[1], batch) for batch in batches]
    for one, other in zip(*results):
        assert one["document_id"] == other["document_id"] and {one["result"], other["result"]} == {"issued", "existing"}
    assert sorted(map(number_of, clients[1].rows("/v1/documents", limit=100))) == list(range(1, 61))
