// A list of documents, each row a link to its page.
import { mayBeAnonymous } from "../api/document_types.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "./dom.js";
import { statusBadge, table } from "./widgets.js";

/** @param {TaxDocument[]} documents */
export function documentTable(documents) {
  const rows = documents.map((doc) => [
    h("a", { href: `#/documentos/${doc.id}` }, documentName(doc)),
    doc.customer_name ?? (mayBeAnonymous(doc.type) ? "Consumidor final" : "—"),
    doc.external_id,
    `${doc.establishment} · ${doc.point_of_sale}`,
    instantText(doc.issued_at),
    statusBadge(doc.status),
    dollars(doc.total),
  ]);
  return table([["Documento", "name"], ["Cliente", "customer"], ["Referencia", "reference"],
    ["Sucursal y caja", "place"], ["Emisión", "date"], ["Estado", "status"], ["Total", "number"]], rows, "documents");
}
