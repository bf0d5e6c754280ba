// The customer, the lines and the totals of a document of any type, in brief. The PDF is the complete legible version.
import { mayBeAnonymous } from "../api/document_types.js";
import { dollars, isZero, priceText, rounded } from "../text/money.js";
import { h } from "../ui/dom.js";
import { card, hint, table } from "../ui/widgets.js";

const NIT = "36"; // CAT-022.

/** @param {Figures} figures */
export function totalsList(figures) {
  const rows = [
    ["Suma de ventas", figures.sum],
    ["Descuento global", figures.discounts.taxed, "-"],
    ["Descuento a ventas exentas", figures.discounts.exempt, "-"],
    ["Descuento a ventas no sujetas", figures.discounts.not_subject, "-"],
    ...figures.taxes.map((tax) => [tax.name, tax.amount]),
    ["IVA incluido", figures.vat_included],
    ["Flete", figures.freight],
    ["Seguro", figures.insurance],
    ["IVA percibido", figures.vat_perceived],
    ["IVA retenido", figures.vat_withheld, "-"],
    ["Renta retenida", figures.income_withheld, "-"],
    ["Cargos y abonos", figures.charges],
  ];
  const shown = [...rows.filter(([, amount]) => !isZero(amount)), ["Total", figures.total]];
  return h("dl", { class: "totals" }, ...shown.map(([name, amount, sign = ""]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, dollars(sign + amount)))));
}

/** @param {LineFigures} line */
function lineCells(line) {
  return [
    h("div", {}, line.description ?? line.related_document,
      !isZero(line.discount) && hint(`Descuento de ${dollars(rounded(line.discount, 2))}`)),
    line.quantity && rounded(line.quantity, 4).replace(/\.?0+$/, ""),
    line.unit_price && priceText(line.unit_price),
    dollars(rounded(line.amount, 2)),
  ];
}

/** @param {Partial<Party>} customer */
function customerBlock({ name, document_type: kind, document_number: number, nrc, email, phone }) {
  const details = [kind === NIT ? `NIT ${number}` : number, nrc && `NRC ${nrc}`, email, phone];
  return h("div", { class: "customer" },
    h("strong", {}, name ?? "Consumidor final"),
    hint(details.filter(Boolean).join(" · ")));
}

/** @param {Figures} figures */
export function contentCard(figures) {
  const { customer, lines, notes } = figures;
  return card("Detalle", h("div", { class: "stack" },
    (customer || mayBeAnonymous(figures.type)) && customerBlock(customer ?? {}),
    lines.length > 0 && table(
      [["Descripción", "text"], ["Cant.", "number"], ["Precio", "number"], ["Monto", "number"]], lines.map(lineCells)),
    totalsList(figures),
    notes && hint(notes)));
}
