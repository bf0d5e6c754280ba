// The buttons that change a document.
import { documentPath } from "../api/client.js";
import { post } from "../api/posts.js";
import { openDialog } from "../ui/dialog.js";
import { field, input } from "../ui/fields.js";
import { actions, button, hint, linkButton, toast } from "../ui/widgets.js";
import * as can from "./abilities.js";
import { openInvalidation } from "./invalidation.js";

/**
 * @param {TaxDocument} doc
 * @param {string} address The customer's, if the document has one.
 */
function openMail(doc, address) {
  openDialog({
    title: "Enviar por correo",
    content: [
      hint("Se envían el PDF y el JSON. El resultado quedará en el historial."),
      field("Correo electrónico", input("/to", { type: "email", value: address })),
    ],
    label: "Enviar",
    submit: (values) => post(`${documentPath(doc.id)}/email`, values).then(() => toast("El correo está en camino.")),
  });
}

/**
 * @param {TaxDocument} doc
 * @param {Tree} dte
 * @param {Account} account
 * @param {() => Promise<void>} refresh
 */
export function documentActions(doc, dte, account, refresh) {
  const page = `#/documentos/${doc.id}`;
  /** @param {string} action */
  const act = (action) => post(`${documentPath(doc.id)}/${action}`).finally(refresh);
  async function retry() {
    if (can.isPending(await act("retry"))) toast("Aún no hay veredicto. El envío seguirá solo.", "warning");
  }
  const mail = () => openMail(doc, (dte.receptor ?? dte.documento)?.correo ?? "");
  return actions(
    can.isPending(doc) && button("Reintentar ahora", retry, "primary"),
    can.isCorrectable(doc) && linkButton("Corregir", `${page}/corregir`, "primary"),
    can.isAcknowledgeable(doc) && button("Marcar como atendido", () => act("acknowledge")),
    account.can_mail && can.isDeliverable(doc, dte) && button("Enviar por correo", mail),
    can.isReplaceable(doc) && linkButton("Reemplazar", `${page}/reemplazar`),
    can.isInvalidable(doc) && button("Invalidar", () => openInvalidation(doc, refresh), "destructive"));
}
