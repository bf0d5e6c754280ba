// Many sales from one spreadsheet: a preview with totals, and the sheets that were sent.
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { batchPage, countsText } from "../sheets/batch.js";
import { sheetChooser } from "../sheets/chooser.js";
import { counted, warningsNotice } from "../sheets/remarks.js";
import { salesTable } from "../sheets/sales_table.js";
import { dollars } from "../text/money.js";
import { documentCount, typeName } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks } from "../ui/search.js";
import { badge, card, figure, heading, hint, notice, table } from "../ui/widgets.js";

const PATH = "#/hojas";

/**
 * @param {BatchPreview} preview
 * @param {import("../sheets/chooser.js").SendButton} sendButton
 */
function previewOf({ total, types, warnings, sales }, sendButton) {
  const fresh = sales.filter(({ result }) => result === "pending").length;
  const repeated = sales.length - fresh;
  const skipped = repeated > 0 && counted(repeated, "venta ya tiene su documento, y no se repetirá.",
    "ventas ya tienen su documento, y no se repetirán.");
  /** @param {Batch} batch */
  const follow = (batch) => (location.hash = `${PATH}/${batch.id}`);
  return [
    fresh > 0 && h("div", { class: "figures" },
      ...types.map((each) => figure(typeName(each.type), dollars(each.total), documentCount(each.documents)))),
    warningsNotice(warnings),
    fresh === 0 ? notice("neutral", "No hay nada nuevo que emitir", [skipped]) :
      notice("info", `Aún no se ha emitido nada: ${documentCount(fresh)} por ${dollars(total)}`, [skipped],
        sendButton(`Emitir ${documentCount(fresh)}`, follow)),
    salesTable(sales),
  ];
}

/** @param {Batch} batch */
function batchRow(batch) {
  const ended = badge(batch.counts.failed > 0 ? ["Incompleta", "danger"] : ["Terminada", "good"]);
  return [
    h("a", { href: `${PATH}/${batch.id}` }, instantText(batch.created_at)),
    countsText(batch),
    batch.status === "running" ? badge(["Emitiendo", "info"]) : ended,
    dollars(batch.total),
  ];
}

/** @type {import("../app/routes.js").Page} */
export async function sheetsPage({ account, id, query }) {
  if (id) return batchPage(id);
  /** @type {() => Promise<List<Batch>>} */
  const load = () => get("batches", { starting_after: cursorOf(query) });
  return [
    heading("Hojas de ventas"),
    may(account, "POST /v1/batches") && !account.suspended_at && sheetChooser({
      path: "batches",
      template: "batches/template",
      advice: "Una fila por cada línea; las que tienen la misma «venta» son un documento. Verá los totales antes de " +
        "emitir, y repetir una hoja no duplica nada.",
      show: previewOf,
    }),
    await live(load, (page) => [
      card("Hojas enviadas", page.data.length === 0 ? hint("Aún no se ha enviado ninguna.") :
        table([["Enviada", "name"], ["Ventas", "customer"], ["Estado", "status"], ["Total", "number"]],
          page.data.map(batchRow), "listing")),
      pageLinks(PATH, query, page),
    ]),
  ];
}
