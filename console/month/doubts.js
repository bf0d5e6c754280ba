// What the accountant must look at before filing.
import { dollars, isZero } from "../text/money.js";
import { documentCount, typeName } from "../text/names.js";
import { dayText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { badge, card, hint, notice, table } from "../ui/widgets.js";

// These change the tax, or keep the portal from taking a file. The others explain a choice that sudte made.
const PRESSING = ["sin-sello", "rechazado", "venta-duplicada", "invalidacion-pendiente", "cambios-tras-el-cierre",
  "sellado-tras-el-cierre", "modifica-mes-cerrado", "saldo-desactualizado", "tercero-sin-liquidar",
  "identificacion-incompleta", "monto-demasiado-largo"];

/** @param {DoubtedDocument} doubted */
function doubtedCells(doubted) {
  const href = `#/${doubted.received ? "recibidos" : "documentos"}/${doubted.id}`;
  const details = [dayText(doubted.date), doubted.name, doubted.control_number ?? doubted.generation_code];
  return [
    h("div", {}, h("a", { href }, typeName(doubted.type)), hint(details.filter(Boolean).join(" · "))),
    dollars(doubted.amount),
  ];
}

/** @param {MonthWarning} warning */
function doubt({ code, title, detail, count, amount, documents }) {
  const isPressing = PRESSING.includes(code);
  const size = [documentCount(count), !isZero(amount) && dollars(amount)].filter(Boolean).join(" · ");
  return h("details", { class: "doubt", open: isPressing },
    h("summary", {}, title, " ", count > 0 && badge([size, isPressing ? "warning" : "neutral"])),
    h("p", {}, detail),
    count > 0 && table([["Documento", "text"], ["Monto", "number"]], documents.map(doubtedCells)),
    count > documents.length && hint(`Se muestran ${documents.length}. El paquete del mes trae la lista completa.`));
}

/** @param {MonthWarning[]} warnings */
export function doubtsCard(warnings) {
  const none = warnings.length === 0 && notice("good", "Este mes no tiene dudas");
  return card("2. Dudas por revisar", none, ...warnings.map(doubt));
}
