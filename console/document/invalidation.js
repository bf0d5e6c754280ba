// The dialog that invalidates a document.
import { catalog, optionsOf } from "../api/catalogs.js";
import { documentPath, Problem } from "../api/client.js";
import { documentTypes, typeOf } from "../api/document_types.js";
import { post } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName, INVALIDATION_REASONS } from "../text/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, select, showGroup } from "../ui/fields.js";
import { stopForNew } from "../ui/warnings.js";
import { linkButton, notice } from "../ui/widgets.js";
import { documentPicker } from "./picker.js";

/**
 * An invalidation has no preview, so it is first sent with strict handling.
 * @param {TaxDocument} doc
 * @param {Account} account
 * @param {Tree} values
 * @param {Fault[]} accepted
 */
async function invalidate(doc, account, values, accepted) {
  const path = `${documentPath(doc.id)}/invalidate`;
  try {
    await post(path, values, { Prefer: "handling=strict" });
  } catch (error) {
    const faults = error instanceof Problem ? error.faults : [];
    if (account.strict || !faults.some(({ code }) => code)) throw error;
    stopForNew(faults, accepted);
    await post(path, values);
  }
}

/**
 * MH wants the document that takes the place of one with an error.
 * @param {TaxDocument} doc
 * @param {TaxDocument} [successor]
 */
function replacementFields(doc, successor) {
  const sales = documentTypes().filter(({ role }) => role === "sale").map(({ code }) => code);
  const types = sales.includes(doc.type) ? sales : [doc.type];
  const picked = successor?.seal ? successor : undefined;
  return fieldGroup(
    !picked && notice("info", "¿Aún no ha emitido el documento correcto?",
      ["Emítalo a partir de este. Cuando tenga sello, este se invalidará solo."],
      linkButton("Emitir el documento correcto", `#/documentos/${doc.id}/corregir`)),
    documentPicker({ label: "Documento que lo reemplaza", pointer: "/replacement_id", types, picked, except: doc.id }));
}

/**
 * @param {TaxDocument} doc
 * @param {import("./relatives.js").Relatives} relatives
 * @param {Account} account
 * @param {() => Promise<void>} refresh
 */
export async function openInvalidation(doc, { successor }, account, refresh) {
  const identities = optionsOf(await catalog("identity-documents"));
  const reason = select("/reason", Object.entries(INVALIDATION_REASONS), doc.replaced_by ? "error" : "rescinded");
  const replacement = replacementFields(doc, successor);
  const takesReplacement = typeOf(doc.type).takes_replacement;
  const followReason = () => showGroup(replacement, takesReplacement && reason.value !== "rescinded");
  reason.addEventListener("change", followReason);
  followReason();

  openDialog({
    title: `Invalidar ${documentName(doc).toLowerCase()}`,
    content: [
      h("p", {}, `Este documento de ${dollars(doc.total)} perderá su validez ante Hacienda. No se puede deshacer.`),
      field("Motivo", reason),
      replacement,
      field("Explicación (opcional)", input("/description")),
      h("details", {}, h("summary", {}, "Lo solicita alguien distinto del responsable de la cuenta"), fieldGroup(
        field("Nombre", input("/requested_by/name"), "full"),
        field("Tipo de documento", select("/requested_by/document_type", [["", "—"], ...identities])),
        field("Número", input("/requested_by/document_number")))),
    ],
    label: "Invalidar el documento",
    style: "primary destructive",
    submit: (values, accepted) => invalidate(doc, account, values, accepted).finally(refresh),
  });
}
