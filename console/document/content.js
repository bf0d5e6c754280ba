// The customer, the lines and the totals of a DTE of any type, in brief. The PDF is the complete legible version.
import { dollars, isZero } from "../text/money.js";
import { h } from "../ui/dom.js";
import { card, hint, table } from "../ui/widgets.js";

// The members in which one type or another states what a line comes to.
const LINE_AMOUNTS = ["ventaGravada", "ventaExenta", "ventaNoSuj", "noGravado", "compra", "valor", "exportaciones",
  "ivaRetenido"];

/**
 * @param {Tree} dte
 * @param {string} total
 */
export function totalsList(dte, total) {
  const summary = dte.resumen ?? {};
  /** @type {Tree[]} */
  const taxes = summary.tributos ?? [];
  /** @type {string[][]} */
  const rows = [
    ["Suma de ventas", summary.subTotalVentas ?? summary.totalCompra],
    ["Descuento global", summary.descuGravada ?? summary.descu, "-"],
    ["Descuento a ventas exentas", summary.descuExenta, "-"],
    ["Descuento a ventas no sujetas", summary.descuNoSuj, "-"],
    ...taxes.map((tax) => [tax.codigo === "20" ? "IVA 13%" : tax.descripcion, tax.valor]),
    ["IVA incluido", dte.identificacion.tipoDte === "01" ? summary.totalIva : "0"],
    ["Flete", summary.flete],
    ["Seguro", summary.seguro],
    ["IVA percibido", summary.ivaPerci],
    ["IVA retenido", summary.ivaRete, "-"],
    ["Renta retenida", summary.reteRenta, "-"],
    ["Cargos y abonos", summary.totalNoGravado],
  ];
  const shown = [...rows.filter(([, amount]) => !isZero(amount)), ["Total", total]];
  return h("dl", { class: "totals" }, ...shown.map(([name, amount, sign = ""]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, dollars(sign + amount)))));
}

/** @param {Tree} line */
function lineCells(line) {
  const price = line.precioUni ?? line.valorUni;
  const amounts = LINE_AMOUNTS.map((name) => line[name]).filter((amount) => !isZero(amount));
  return [
    h("div", {}, line.descripcion ?? line.numeroDocumento,
      !isZero(line.montoDescu) && hint(`Descuento de ${dollars(line.montoDescu)}`)),
    line.cantidad,
    price && dollars(price),
    amounts.map(dollars).join(" + ") || dollars("0"),
  ];
}

/** @param {Tree} customer */
function customerBlock(customer) {
  const details = [customer.nit ? `NIT ${customer.nit}` : customer.numDocumento, customer.nrc && `NRC ${customer.nrc}`,
    customer.correo, customer.telefono];
  return h("div", { class: "customer" },
    h("strong", {}, customer.nombre ?? "Consumidor final"),
    hint(details.filter(Boolean).join(" · ")));
}

/**
 * @param {Tree} dte
 * @param {string} total
 */
export function contentCard(dte, total) {
  const lines = dte.cuerpoDocumento;
  const notes = dte.resumen?.observaciones;
  return card("Detalle", h("div", { class: "stack" },
    dte.receptor !== undefined && customerBlock(dte.receptor ?? {}),
    Array.isArray(lines) && table(
      [["Descripción", "text"], ["Cant.", "number"], ["Precio", "number"], ["Monto", "number"]], lines.map(lineCells)),
    totalsList(dte, total),
    notes && hint(notes)));
}
