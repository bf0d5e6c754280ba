// Finds a supplier's document among the received ones, for the line of a comprobante de retención.
import { get } from "../api/client.js";
import { dollars } from "../text/money.js";
import { documentName, dotted } from "../text/names.js";
import { dateText } from "../text/time.js";
import { announceChange, controlAt, input, writeFields } from "../ui/fields.js";
import { MOST_SUGGESTIONS, searchField } from "../ui/suggestions.js";

/** @param {(item: Tree) => HTMLElement} addLine */
export function receivedSearch(addLine) {
  const control = input("received", { placeholder: "Proveedor o número" });
  return searchField("Buscar en los documentos recibidos", control, {
    browses: true,
    search: async (q) => (await get("received", { q, limit: MOST_SUGGESTIONS })).data,
    describe: (/** @type {Received} */ doc) =>
      [doc.supplier.name, dotted(documentName(doc), dateText(doc.issued_on), dollars(doc.total))],
    pick({ type, generation_code: number, issued_on: date, taxed, supplier: { name, nit, nrc } }) {
      const form = addLine({ type, number, date, amount: taxed }).closest("form");
      control.value = "";
      if (!form || controlAt(form, "/customer/name")?.value) return;
      writeFields(form, { customer: { name, document_number: nit, nrc } });
      announceChange(control);
    },
  }, "lead");
}
