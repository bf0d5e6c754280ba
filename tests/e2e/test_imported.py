"""The account's own documents, from the software that it used before."""
from support import RESCINDED, credit_note, number_of, sale, tax_credit
from support.dte_files import (as_bytes, code_of, import_file, import_one, invalidation_of, jws_of, own, purchase,
                               rejection_of, reply_to, seal_of, sealed, zip_of)


def take_in(account, dte):
    return account.refresh(import_one(account, dte, "imported"))


def previewed(account, document, action, body=None):
    return account.act(document, f"{action}/preview", body).expect(200)


def test_one_is_listed_with_its_files_and_raises_its_sequence(account):
    dte = own(account, number=41)
    document = take_in(account, sealed(dte))
    assert (document["origin"], document["status"], document["seal"]) == ("imported", "accepted", seal_of(dte))
    assert account.rows("/v1/documents", control_number=41) == [document] and account.rows("/v1/events") == []
    path = f"/v1/documents/{document['id']}"
    assert account.get(f"{path}/json").json == sealed(dte) and account.get(f"{path}/file").body == as_bytes(sealed(dte))
    assert account.get(f"{path}/pdf").body.startswith(b"%PDF")
    assert account.act(document, "retry").expect(200) == document
    assert [entry["kind"] for entry in account.timeline(document)] == ["import"]
    assert import_one(account, jws_of(dte).encode(), "duplicate")["id"] == document["id"]

    take_in(account, sealed(own(account, number=7)))
    take_in(account, sealed(own(account, number=900, middle="00010001")))
    issued = account.issue(sale())
    assert (number_of(issued), issued["origin"]) == (42, "issued")
    import_one(account, account.get(f"/v1/documents/{issued['id']}/json").body, "duplicate")
    account.get(f"/v1/documents/{issued['id']}/file").expect(409, "estado-invalido")


def test_old_versions_are_refunded_and_reissued_at_a_place_of_the_account(account):
    # Today's 01 and 03 state no income tax withheld, and today's 14 no IVA withheld.
    for name, middle, total in [("01", "00010001", "35.34"), ("03", "S009P009", "1848.67"),
                                ("11", "M001P001", "11184.00"), ("14", "ABCD1234", "225.00")]:
        dte = own(account, name, middle=middle)
        if name == "01":
            dte["resumen"].update(ivaRete1=0, totalPagar=33.34)
        document = take_in(account, sealed(dte))
        refund = previewed(account, document, "refund")
        assert (refund["total"], refund["figures"]["income_withheld"]) == (total, "25.00" if name == "14" else "0.00")
        assert previewed(account, document, "reissue", {"expected_total": total})["total"] == total

    dte = own(account)
    dte["receptor"]["direccion"].update(departamento="06", municipio="23")
    address = previewed(account, take_in(account, sealed(dte)), "refund")["dte"]["receptor"]["direccion"]
    assert (address["municipio"], address["distrito"]) == ("23", "14")


def test_one_with_no_seal_waits_for_it(account):
    dte, other = own(account), own(account, number=2)
    assert import_one(account, dte, "refused")["waiting"] and account.rows("/v1/documents") == []
    document = account.refresh(import_one(account, reply_to(dte), "duplicate"))
    assert account.get(f"/v1/documents/{document['id']}/json").json == {**dte, "selloRecibido": seal_of(dte)}
    rows = import_file(account, zip_of({"dte": other, "reply": reply_to(other)}))
    assert [row["result"] for row in rows] == ["imported", "duplicate"] and rows[0]["id"] == rows[1]["id"]


def test_its_invalidation_is_taken_in_either_order(account):
    first, second = own(account), own(account, number=2)
    events = [sealed(invalidation_of(first)), sealed(invalidation_of(second))]
    rows = import_file(account, zip_of({"1": sealed(first), "2": events[0], "3": events[1], "4": sealed(second)}))
    assert [row["result"] for row in rows] == ["imported"] * 4
    for row, event in zip(rows[1:3], events):
        document = account.refresh(row)
        assert (document["status"], document["invalidation"]["generation_code"]) == ("invalidated", code_of(event))
        assert account.get(f"/v1/documents/{row['id']}/invalidation/json").json == event
        assert account.get(f"/v1/documents/{row['id']}/invalidation/pdf").body.startswith(b"%PDF")
        import_one(account, event, "duplicate")
    assert account.rows("/v1/events") == []

    issued = account.get(f"/v1/documents/{account.issue(tax_credit())['id']}/dte").json
    assert "desde sudte" in import_one(account, invalidation_of(issued), "refused")["detail"]


def test_a_later_reply_undoes_or_seals_its_invalidation(account):
    dte = own(account)
    document, event = take_in(account, sealed(dte)), invalidation_of(dte)
    import_one(account, event, "imported")
    import_one(account, rejection_of(event), "refused")
    assert account.refresh(document)["status"] == "accepted"
    assert "rechazó" in import_one(account, event, "refused")["detail"]
    import_one(account, reply_to(event), "duplicate")
    document = account.refresh(document)
    assert (document["status"], document["invalidation"]["seal"]) == ("invalidated", seal_of(event))


def test_one_that_was_matched_by_nrc_takes_its_invalidation(account):
    nrc = account.get(f"/v1/documents/{account.issue(sale())['id']}/dte").json["emisor"]["nrc"]
    for step in 1, -1:
        dte = own(account, number=10 + step)
        dte["emisor"].update(nit="000000026", nrc=nrc)
        rows = import_file(account, [sealed(dte), sealed(invalidation_of(dte))][::step])
        assert [row["result"] for row in rows] == ["imported"] * 2
        assert account.refresh(rows[0])["status"] == "invalidated"


def test_a_repeated_control_number_is_told(account):
    first = own(account, number=5)
    assert import_one(account, sealed(first), "imported")["detail"] is None
    assert import_one(account, sealed(own(account, number=5, middle="M001P002")), "imported")["detail"] is None
    assert code_of(first) in import_one(account, sealed(own(account, number=5)), "imported")["detail"]


def test_a_move_to_another_store_keeps_ceilings_and_passes_every_check(site, postgres):
    issuer = site.new_issuer()
    earlier = site.new_account(issuer)
    first, second, third = (earlier.issue(tax_credit(external_id=f"venta-{number}")) for number in range(3))
    note = earlier.issue(credit_note(first, "40.00"))
    files = {row["id"]: earlier.get(f"/v1/documents/{row['id']}/json").body for row in (note, first, second, third)}
    site.gateways.pop().stop()
    site.database = postgres.new_database()
    account = site.new_account(issuer)

    note, first, third = (take_in(account, files[row["id"]]) for row in (note, first, third))
    assert first["adjustments"] == [note["id"]]
    assert "quedan $20.00" in account.post("/v1/documents", credit_note(first, "11.00")).faults["/items"]
    account.act(first, "invalidate", RESCINDED).expect(409, "estado-invalido")

    related = {"type": "03", "generation_code": second["generation_code"], "date": second["issued_at"][:10]}
    by_hand = account.issue(tax_credit("45.00") | {"type": "05", "related": [related]})
    second = take_in(account, files[second["id"]])
    assert second["adjustments"] == [by_hand["id"]]
    account.post("/v1/documents", credit_note(second, "6.00")).expect(422)

    # The master key is the same, so a sale's code tells that it has a document already.
    repeated = account.post("/v1/documents", tax_credit(external_id="venta-2")).expect(409, "external-id-duplicado")
    assert repeated["document"]["id"] == third["id"]
    replacement = account.act(third, "reissue").expect(201)
    assert account.wait_until(third, "invalidated")["replaced_by"] == replacement["id"]
    assert account.act(note, "invalidate", RESCINDED).expect(200)["status"] == "invalidated"
    assert account.act(first, "refund").expect(201)["total"] == first["total"]

    legacy, bought = own(account, number=500), sealed(purchase(account))
    import_file(account, [{**legacy, "sello": seal_of(legacy)}, invalidation_of(legacy), bought])
    assert site.command("verify")["faults"] == 0
    site.gateways.pop().stop()
    site.run("backup", site.folder / "copy.sudte")
    site.database = None
    site.data = site.data.rename(site.folder / "restored")
    for file in site.data.glob("sudte.db*"):
        file.unlink()
    site.run("restore", site.folder / "copy.sudte")
    assert site.command("verify")["faults"] == 0
    assert code_of(bought).encode() in account.through(site.serve()).get(f"/v1/received/{code_of(bought)}/file").body
