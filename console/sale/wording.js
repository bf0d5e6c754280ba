// What an open sale is called on screen, and what its form says of it.
import { dollars } from "../text/money.js";
import { documentName, dotted } from "../text/names.js";
import { instantText } from "../text/time.js";
import { button, linkButton, notice } from "../ui/widgets.js";

/** @type {Record<Operation["name"], string>} All are feminine, so that one sentence serves them all. */
const NOUNS = { sale: "venta", refund: "devolución", reissue: "sustitución", correction: "corrección" };

/** @param {OpenSale} sale */
export const nounOf = (sale) => NOUNS[sale.operation.name];

/** @param {OpenSale} sale Its time, its customer and its total. */
export const particularsOf = ({ at, customer, total, values }) =>
  dotted(instantText(at), customer || values?.customer?.name || "Consumidor final", total && dollars(total));

/** @param {OpenSale} sale */
export function sentBeforeNotice(sale) {
  return notice("warning", `Esta ${nounOf(sale)} ya se envió, y quedó sin confirmar`,
    [particularsOf(sale), "Si aquel envío llegó, no se emitirá otro documento. No la use para otro cliente."]);
}

/**
 * @param {OpenSale} sale
 * @param {TaxDocument | undefined} doc
 * @param {() => void} asAnother
 * @param {() => void} asTheSame
 */
export function alreadyIssuedNotice(sale, doc, asAnother, asTheSame) {
  const noun = nounOf(sale);
  const view = linkButton("Ver ese documento", doc ? `#/documentos/${doc.id}` : "#/documentos", "primary");
  view.addEventListener("click", asTheSame);
  return notice("warning", `Esta ${noun} ya se había emitido`, [
    doc && `Su documento es ${documentName(doc)}, por ${dollars(doc.total)}.`,
    "Se emitió en otra pestaña, o antes de sus últimos cambios. Ahora no se emitió nada.",
  ], view, !sale.operation.target && button(`Es otra ${noun}: emitirla`, asAnother));
}
