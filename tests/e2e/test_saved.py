"""Saved customers and products, and the sales that name them."""
from typing import Any

import pytest

from support import TAXPAYER, sale

COFFEE: dict[str, Any] = {"description": "Café molido 400 g", "unit_price": "0.91", "price_includes_vat": True,
                          "code": "CAF-400"}


def names(account, path="/v1/customers", **query):
    return [row.get("name") or row["description"] for row in account.rows(path, **query)]


def test_a_search_ignores_accents_case_and_hyphens_and_pages_with_the_closest_first(account):
    for customer in [{"name": "Adriana Peña"}, {**TAXPAYER, "name": "Ñandú Coca-Cola"},
                     {"name": "ANA  Solís", "email": "a@example.com"},
                     {"name": "Coca Cola 100%", "phone": "2222-0000"}]:
        account.post("/v1/customers", customer).expect(201)
    assert names(account) == ["Adriana Peña", "ANA  Solís", "Coca Cola 100%", "Ñandú Coca-Cola"]
    for query, found in [("ana", ["ANA  Solís", "Adriana Peña"]), ("SOLIS ána", ["ANA  Solís"]), ("_", []),
                         ("coca-cola", ["Coca Cola 100%", "Ñandú Coca-Cola"]), ("%", ["Coca Cola 100%"]),
                         ("0614-0202", ["Ñandú Coca-Cola"]), ("7654321", ["Ñandú Coca-Cola"]),
                         ("22220000", ["Coca Cola 100%"])]:
        assert names(account, q=query) == found
    assert names(account, document_number="6140202901024") == ["Ñandú Coca-Cola"]
    [first] = account.rows("/v1/customers", q="ana", limit=1)
    assert names(account, q="ana", starting_after=first["id"]) == ["Adriana Peña"]
    assert names(account.live) == [] and account.live.get(f"/v1/customers/{first['id']}").status == 404
    assert account.get(f"/v1/products/{first['id']}").status == 404


def test_a_change_keeps_what_it_leaves_out_and_null_clears(account):
    saved = account.post("/v1/customers", {**TAXPAYER, "activity": "Tienda", "email": "a@example.com"}).expect(201)
    path = f"/v1/customers/{saved['id']}"
    assert account.post(path, saved).expect(200) == saved
    changed = account.post(path, {"email": None, "activity_code": 41001, "address": {"street": "Calle 2"}}).expect(200)
    assert changed == saved | {"email": None, "activity_code": "41001", "activity": None,
                               "address": {"department": "06", "district": "14", "street": "Calle 2"}}
    assert account.post(path, {"name": "", "nit": 1, "address": {"department": 5}}).faults.keys() == {
        "/name", "/nit", "/address/district"}
    assert account.post(path, []).faults.keys() == {""}


def test_a_duplicate_is_refused_until_the_first_is_archived(account):
    account.post("/v1/customers", TAXPAYER).expect(201)
    assert "ya está guardado" in account.post("/v1/customers", TAXPAYER).faults["/document_number"]
    account.post("/v1/customers", {**TAXPAYER, "trade_name": "Sucursal Norte"}).expect(201)

    first = account.post("/v1/products", {**COFFEE, "code": "0074"}).expect(201)
    assert "Café molido" in account.post("/v1/products", {**COFFEE, "code": 74}).faults["/code"]
    path = f"/v1/products/{first['id']}"
    assert account.delete(path).status == account.delete(path).status == 204
    assert account.rows("/v1/products", archived=True) == [account.get(path).json]
    second = account.post("/v1/products", {**COFFEE, "code": 74}).expect(201)
    assert account.rows("/v1/products", code="074") == [second]
    assert "/code" in account.post(path, {"archived_at": None}).faults
    assert account.post(path, {"archived_at": None, "code": "75"}).expect(200)["archived_at"] is None


def test_ids_serve_in_a_sale_a_correction_and_a_reissue_and_no_replay_changes(account, mh):
    buyer = account.post("/v1/customers", TAXPAYER).expect(201)["id"]
    coffee = account.post("/v1/products", COFFEE).expect(201)["id"]
    body = {"type": "01", "items": [{"product_id": coffee, "quantity": 1}]}
    mh.fault("reject")
    rejected = account.issue(body, 422)
    mh.heal()
    corrected = account.act(rejected, "retry", {**body, "customer_id": buyer, "customer": {"name": "Otro"}}).expect(200)
    assert corrected["customer_name"] == "Otro"
    first = account.act(corrected, "reissue", {"type": "03", "customer_id": buyer}, key="k")
    assert (first.expect(201)["total"], first.json["customer_name"]) == ("0.91", TAXPAYER["name"])
    account.wait_until(corrected, "invalidated")

    account.delete(f"/v1/customers/{buyer}")
    assert account.act(corrected, "reissue", {"type": "03", "customer_id": buyer}, key="k").body == first.body
    faults = account.post("/v1/documents", sale(customer_id=buyer, items=[{"product_id": buyer}, 5])).faults
    assert "archivado" in faults["/customer_id"] and "No existe" in faults["/items/0/product_id"]


@pytest.mark.parametrize("includes_vat, item, members, total", [
    (True, {}, {"type": "03"}, "0.91"),
    (True, {}, {"type": "03", "prices_include_vat": False}, "0.91"),
    (True, {"discount": "0.10"}, {"type": "03"}, "0.81"),
    (True, {"unit_price": 1}, {"type": "03"}, "1.13"),
    (True, {}, {"type": "03", "items": [{"description": "Sin IVA", "quantity": 1, "unit_price": 10}]}, "12.21"),
    (True, {"quantity": 113}, {"type": "03", "discounts": {"taxed": 1}}, "101.70"),
    (False, {"quantity": 100}, {"type": "01"}, "102.83"),
    (None, {"quantity": 100}, {"type": "01"}, "91.00"),
    (None, {"quantity": 100}, {"type": "03"}, "102.83")])
def test_a_saved_price_means_the_same_on_every_type(account, includes_vat, item, members, total):
    coffee = account.post("/v1/products", {**COFFEE, "price_includes_vat": includes_vat}).expect(201)["id"]
    items = [{"product_id": coffee, "quantity": 1, **item}, *members.get("items", [])]
    assert account.issue({**members, "customer": TAXPAYER, "items": items})["total"] == total


def test_an_address_abroad_is_used_only_on_an_export(account):
    abroad: dict[str, Any] = {
        "name": "Example Inc.", "document_type": "37", "document_number": "X-1234", "country": "US",
        "person_type": 2, "activity": "Software", "address": {"street": "1 Example Road"}}
    buyer = account.post("/v1/customers", abroad).expect(201)["id"]
    service = account.post("/v1/products", {"description": "Soporte", "unit_price": 5, "kind": "service"}).json["id"]
    body = {"customer_id": buyer, "items": [{"product_id": service, "quantity": 1}]}
    exported, local = (account.post("/v1/documents/preview", {**body, "type": code}).expect(200)["dte"]["receptor"]
                       for code in ("11", "01"))
    assert exported["complemento"] == "1 Example Road" and local["direccion"] is None
    assert "/address/department" in account.post("/v1/customers", {**abroad, "country": None}).faults


def load(account, kind, text, preview=""):
    report = account.post(f"/v1/{kind}/load{preview}", text.encode()).expect(200)
    return report["created"], report["updated"], report["unchanged"]


def test_products_from_a_sheet_are_matched_by_code_or_else_by_name(account):
    account.post("/v1/products", {**COFFEE, "code": "0074"})
    account.post("/v1/products", {"description": "Sal", "unit_price": 1})
    rows = "Código;Producto;Precio;Existencias\n74;;1,10;5\nS1;SAL;1;2\n;Pan;0,25;\n;Pan;0,25;\nP2;Pan;0,50;\n"
    assert load(account, "products", rows, "/preview") == (2, 2, 0) and len(account.rows("/v1/products")) == 2
    assert [load(account, "products", rows) for _ in range(2)] == [(2, 2, 0), (0, 0, 4)]
    assert [(row["code"], row["unit_price"], row["price_includes_vat"]) for row in account.rows("/v1/products")] == [
        ("0074", "1.10", True), (None, "0.25", None), ("P2", "0.50", None), ("S1", "1.00", None)]
    faults = account.post("/v1/products/load", (rows + "N;;1;\np2;Pan;9;\nM;Miel;x;\n").encode()).faults
    assert list(faults) == ["/7/descripcion", "/8", "/9/precio"] and len(account.rows("/v1/products")) == 4
    assert load(account, "products", "producto,precio\n" + "".join(f"P{n},1\n" for n in range(250))) == (250, 0, 0)


def test_customers_from_a_sheet_keep_their_branches_apart(account):
    account.post("/v1/customers", TAXPAYER)
    assert load(account, "customers", "NIT,Correo\n6140202901024,a@example.com") == (0, 1, 0)
    rows = (f"nombre;nit;nombre comercial\n{TAXPAYER['name']};0614-020290-102-4;\n"
            f"{TAXPAYER['name']};06140202901024;Norte\nAna;;\nAna;12345678;\n")
    assert [load(account, "customers", rows) for _ in range(2)] == [(3, 0, 1), (0, 0, 4)]
    assert "varios" in account.post("/v1/customers/load", b"nit,correo\n06140202901024,b@example.com").faults["/2"]
    sales = "venta;tipo;descripcion;cantidad;precio;documento;nombre_comercial\na;01;Pan;1;1;06140202901024;"
    assert "Varios" in account.post("/v1/batches/preview", sales.encode()).faults["/2/documento"]
    assert account.post("/v1/batches/preview", (sales + "norte").encode()).json["sales"][0]["customer_name"]
    assert account.get("/v1/customers/template").body.startswith(b"PK")
