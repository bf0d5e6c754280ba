// One sheet that was sent: its progress, and then what became of each sale.
import { get } from "../api/client.js";
import { dollars } from "../text/money.js";
import { dotted, PENDING } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { heading, hint, linkButton, notice } from "../ui/widgets.js";
import { counted } from "./remarks.js";
import { salesTable } from "./sales_table.js";

const PROGRESS_MS = 700;
// The whole list may be long, so it is read less often.
const POLLS_PER_LIST = 15;

/** @param {Batch} batch */
export function countsText({ counts }) {
  return dotted(
    counted(counts.issued, "venta emitida", "ventas emitidas"),
    counts.pending > 0 && counted(counts.pending, "por emitir", "por emitir"),
    counts.existing > 0 && counted(counts.existing, "ya lo estaba", "ya lo estaban"),
    counts.failed > 0 && counted(counts.failed, "no emitida"));
}

/** @param {Batch} batch */
function progressNotice(batch) {
  const all = Object.values(batch.counts).reduce((sum, count) => sum + count);
  const bar = h("progress", { max: String(all), value: String(all - batch.counts.pending), "aria-label": "Avance" });
  return notice("info", "Emitiendo las ventas",
    [countsText(batch), bar, "Puede cerrar esta página o seguir vendiendo: la hoja continúa sola."]);
}

/** @param {Batch} batch */
function resultNotices(batch) {
  /** @param {Status[]} statuses */
  const count = (statuses) => (batch.sales ?? []).filter(({ result, document_status: status }) =>
    result !== "failed" && status && statuses.includes(status)).length;
  const [rejected, waiting] = [count(["rejected"]), count(PENDING)];
  return [
    batch.counts.failed > 0 ?
      notice("danger", "La hoja terminó con ventas sin emitir", [countsText(batch),
        "Resuelva la causa y envíe la misma hoja otra vez: solo se emitirán las que faltan."]) :
      notice("good", "La hoja terminó", [countsText(batch)]),
    rejected > 0 && notice("danger", `Hacienda rechazó ${counted(rejected, "documento")}`,
      ["Abra cada uno para ver el motivo. Puede corregirlo allí, o corregir sus filas y enviar la hoja otra vez."]),
    waiting > 0 && notice("info", `${counted(waiting, "documento espera", "documentos esperan")} su sello`,
      ["No tiene que hacer nada: se enviarán solos a Hacienda."]),
  ];
}

/** @param {string} id */
export async function batchPage(id) {
  const path = `batches/${id}`;
  /** @type {Batch} */
  let batch;
  let polls = 0;
  async function load() {
    if (batch?.status !== "done") batch = await get(path, { sales: "false" });
    const isSettled = batch.sales?.every(({ document_status: status }) => !status || !PENDING.includes(status));
    if (batch.status === "done" && !isSettled && polls++ % POLLS_PER_LIST === 0) batch = await get(path);
    return batch;
  }
  return [
    heading("Hoja de ventas", linkButton("Ver todas las hojas", "#/hojas")),
    await live(load, ({ sales, created_at: at, total }) => [
      hint(`Enviada el ${instantText(at)}, con ventas nuevas por ${dollars(total)}.`),
      ...(sales ? [...resultNotices(batch), salesTable(sales)] : [progressNotice(batch)]),
    ], PROGRESS_MS),
  ];
}
