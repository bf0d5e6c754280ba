// The dialog that invalidates a document.
import { catalog, optionsOf } from "../api/catalogs.js";
import { documentPath, Problem } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { post } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName, INVALIDATION_REASONS } from "../text/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, select, showGroup } from "../ui/fields.js";
import { stopForNew } from "../ui/warnings.js";
import { hint } from "../ui/widgets.js";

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
 * @param {TaxDocument} doc
 * @param {Account} account
 * @param {() => Promise<void>} refresh
 */
export async function openInvalidation(doc, account, refresh) {
  const identities = optionsOf(await catalog("identity-documents"));
  const reason = select("/reason", Object.entries(INVALIDATION_REASONS), doc.replaced_by ? "error" : "rescinded");
  const replacement = fieldGroup(
    field("Id o código de generación del reemplazo",
      input("/replacement_id", { value: doc.replaced_by ?? "" }), "full"),
    !doc.replaced_by && hint("Si aún no lo ha emitido, cancele y use «Reemplazar»."));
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
