// The sales of a sheet, before and after they are issued.
import { mayBeAnonymous } from "../api/document_types.js";
import { dollars } from "../text/money.js";
import { typeName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { actions, badge, button, hint, statusBadge, table } from "../ui/widgets.js";

const ROWS_AT_A_TIME = 100;

/** @type {Record<BatchResult, [string, import("../text/names.js").Tone]>} */
const RESULTS = {
  pending: ["Por emitir", "info"],
  issued: ["Emitida", "good"],
  existing: ["Ya emitida", "neutral"],
  failed: ["No emitida", "danger"],
};

/** @param {BatchSale} sale */
export const needsAttention = (sale) => sale.result === "failed" || sale.document_status === "rejected";

/** @param {BatchSale} sale */
function cellsOf(sale) {
  const { document_id: id, document_status: status, result } = sale;
  return [
    String(sale.row),
    id ? h("a", { href: `#/documentos/${id}` }, sale.external_id) : sale.external_id,
    typeName(sale.type),
    h("div", {}, sale.customer_name ?? (mayBeAnonymous(sale.type) ? "Consumidor final" : "—"),
      sale.detail && hint(sale.detail)),
    actions(!(status && result === "issued") && badge(RESULTS[result]),
      status && result !== "failed" && statusBadge(status)),
    dollars(sale.total),
  ];
}

/** @param {BatchSale[]} sales Those that need attention come first. */
export function salesTable(sales) {
  const ordered = [...sales.filter(needsAttention), ...sales.filter((sale) => !needsAttention(sale))];
  const element = h("section", { class: "card stack" });
  /** @param {number} count */
  function show(count) {
    element.replaceChildren(table([["Fila", "row"], ["Venta", "name text"], ["Tipo", "kind"], ["Cliente", "customer"],
      ["Estado", "status"], ["Total", "number"]], ordered.slice(0, count).map(cellsOf), "listing"));
    if (count < ordered.length) element.append(actions(button("Mostrar más", () => show(count * 4))));
  }
  show(ROWS_AT_A_TIME);
  return element;
}
