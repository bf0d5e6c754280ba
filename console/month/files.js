// What there is to download of a month.
import { download } from "../api/download.js";
import { h } from "../ui/dom.js";
import { actions, button, card, downloadButton, hint } from "../ui/widgets.js";

const BOOKS = [
  ["taxpayers", "Libro de ventas a contribuyentes"],
  ["consumers", "Libro de ventas a consumidores"],
  ["purchases", "Libro de compras"],
];
const FORMATS = [["pdf", "PDF"], ["xlsx", "Excel"], ["csv", "CSV"]];
const ANNEXES = [
  "Ventas a contribuyentes", "Ventas a consumidor final", "Compras", "Ventas por cuenta de terceros domiciliados",
  "Compras a sujetos excluidos", "Anticipo del 2 % que le descontaron", "Retención del 1 % que le hicieron",
  "Percepción del 1 % que le cobraron", "Percepción del 1 % que usted cobró", "Retención del 1 % que usted hizo",
  "Anticipo del 2 % que usted descontó", "Retención del 13 % que usted hizo",
];

/**
 * @param {string} name
 * @param {string} purpose
 * @param {HTMLElement[]} buttons
 */
const fileRow = (name, purpose, ...buttons) =>
  h("li", {}, h("div", {}, name, purpose && hint(purpose)), actions(...buttons));

/** @param {HTMLElement[]} rows */
const fileList = (rows) => h("ul", { class: "files" }, ...rows);

/** @param {string} month */
export function filesCard(month) {
  /** @param {string} report */
  const path = (report) => `reports/${report}?month=${month}`;
  return card("4. Archivos",
    fileList([
      fileRow("Paquete del mes", "Los anexos, los libros, las casillas y las dudas, en un ZIP",
        button("Descargar el paquete", () => download(path("package")), "primary")),
      ...BOOKS.map(([book, name]) => fileRow(name, "",
        ...FORMATS.map(([format, label]) => downloadButton(label, `${path(`books/${book}`)}&format=${format}`)))),
      fileRow("Detalle de ventas", "Una fila por documento", downloadButton("CSV", path("sales-book"))),
      fileRow("Documentos emitidos", "ZIP con el JSON de cada uno", downloadButton("Descargar", path("archive"))),
    ]),
    h("details", {}, h("summary", {}, "Anexos del F-07, uno por uno"), fileList([
      ...ANNEXES.map((name, at) => fileRow(`${at + 1}. ${name}`, "", downloadButton("CSV", path(`f07/${at + 1}`)))),
      fileRow("Documentos anulados", "", downloadButton("CSV", path("f07/invalidated"))),
    ])),
    hint("Estos anexos siguen el manual de Hacienda, pero ninguno se ha probado en su portal."));
}
