// The document that a note or a return adjusts: one of the account's, or one that was issued elsewhere.
import { documentPath, get, getSale, messageOf } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { documentPicker } from "../document/picker.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, select } from "../ui/fields.js";
import { actions, button, card, hint, linkButton, toast } from "../ui/widgets.js";

const ORIGINAL = "/related/0";
/** What a note repeats of its original, unless the person says otherwise. */
const INHERITED = ["prices_include_vat", "vat_withholding", "vat_perception", "establishment", "point_of_sale"];

/** @typedef {(changes: Tree, focused: string) => Promise<void>} Redraw */

/** @param {Tree} values */
export const isFromElsewhere = (values) => values.related?.[0]?.number !== undefined;

/** @param {TaxDocument} doc */
async function termsOf(doc) {
  const { given } = await getSale(doc.id);
  return {
    ...Object.fromEntries(INHERITED.map((member) => [member, given?.[member]])),
    income_withholding: Boolean(given?.income_withholding),
    related: [{ document_id: doc.id, type: doc.type }],
  };
}

/**
 * @param {FormContext} context
 * @param {Redraw} redraw
 */
function elsewhereFields({ type }, redraw) {
  const kind = select(`${ORIGINAL}/type`, (type.related_types ?? []).map((code) => [code, typeOf(code).short_name]));
  // writeFields() sends a change that does not bubble.
  kind.addEventListener("change", ({ bubbles }) => bubbles && redraw({}, kind.name));
  return [
    fieldGroup(
      field("Tipo del documento", kind),
      field("Código de generación o número", input(`${ORIGINAL}/number`, { required: true }), "wide"),
      field("Fecha", input(`${ORIGINAL}/date`, { type: "date", required: true }))),
    actions(button("Buscarlo entre mis documentos", () => redraw({ related: [] }, `${ORIGINAL}/document_id`), "quiet")),
  ];
}

/**
 * @param {FormContext} context
 * @param {Redraw} redraw
 */
async function ownFields({ type, values }, redraw) {
  const types = type.related_types ?? [];
  const { document_id: id, type: code } = values.related?.[0] ?? {};
  /** @type {TaxDocument | undefined} */
  const picked = id && code ? await get(documentPath(id)) : undefined;
  const pointer = `${ORIGINAL}/document_id`;
  const kind = input(`${ORIGINAL}/type`, { type: "hidden" });
  /** @param {TaxDocument} doc */
  const onPick = (doc) => termsOf(doc).then((terms) => redraw(terms, "/items/0/description"))
    .catch((error) => toast(messageOf(error), "danger"));
  const picker = documentPicker({ label: "Documento original", pointer, types, picked, onPick });
  picker.querySelector("input")?.addEventListener("input", () => (kind.value = ""));
  const isRefund = picked && typeOf(picked.type).refund_type === type.code;
  const elsewhere = { related: [{ type: types[0], number: "" }] };
  return [
    fieldGroup(picker, kind),
    picked && hint("El cliente y las retenciones se toman de ese documento."),
    actions(
      isRefund && linkButton("Devolver productos de ese documento", `#/documentos/${id}/devolver`),
      button("Se emitió en otro sistema", () => redraw(elsewhere, `${ORIGINAL}/type`), "quiet")),
  ];
}

/**
 * @param {FormContext} context
 * @param {Redraw} redraw
 */
export async function originalCard(context, redraw) {
  const code = context.values.related?.[0]?.type;
  const fields = isFromElsewhere(context.values) ? elsewhereFields(context, redraw) : await ownFields(context, redraw);
  const isWithholding = code && typeOf(code).vat === "withheld";
  return card("Documento que se ajusta", h("div", { class: "stack" }, ...fields,
    isWithholding && hint("En cada línea, deje la cantidad en 1 y escriba como precio el IVA que se ajusta.")));
}
