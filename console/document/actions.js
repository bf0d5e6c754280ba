// The buttons that change a document.
import { documentPath } from "../api/client.js";
import { post } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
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
 * @param {() => Promise<void>} submit
 */
function openDiscarding(doc, submit) {
  openDialog({
    title: `Descartar ${documentName(doc).toLowerCase()}`,
    content: [
      h("p", {}, `Este documento de ${dollars(doc.total)} ya no se enviará ni podrá corregirse. No se puede deshacer.`),
      hint("Antes se consulta a Hacienda: si ya lo selló, no se descarta. Si la venta sigue en pie, emita después un " +
        "reemplazo."),
    ],
    label: "Descartar el documento",
    style: "primary destructive",
    submit,
  });
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 * @param {import("./relatives.js").Relatives} relatives
 * @param {Account} account
 * @param {() => Promise<void>} refresh
 */
export function documentActions(doc, figures, relatives, account, refresh) {
  const page = `#/documentos/${doc.id}`;
  /** @param {string} action */
  const act = (action) => post(`${documentPath(doc.id)}/${action}`).finally(refresh);
  async function retry() {
    if (can.isPending(await act("retry"))) toast("Aún no hay veredicto. El envío seguirá solo.", "warning");
  }
  const mail = () => openMail(doc, figures.customer?.email ?? "");
  const stands = can.stands(doc, relatives.successor);
  return actions(
    can.isPending(doc) && button("Reintentar ahora", retry, "primary"),
    can.isCorrectable(doc) && linkButton("Corregir", `${page}/corregir`, "primary"),
    can.isAcknowledgeable(doc) && button("Marcar como atendido", () => act("acknowledge")),
    account.can_mail && can.isDeliverable(doc, figures) && button("Enviar por correo", mail),
    stands && can.isRefundable(doc) && linkButton("Devolver", `${page}/devolver`),
    stands && can.isReissuable(doc) && linkButton("Cambiar a crédito fiscal", `${page}/cambiar`),
    can.isReplaceable(doc) && linkButton("Reemplazar", `${page}/reemplazar`),
    can.isDiscardable(doc, figures) &&
      button("Descartar", () => openDiscarding(doc, () => act("discard")), "destructive"),
    can.isInvalidable(doc) && button("Invalidar", () => openInvalidation(doc, account, refresh), "destructive"));
}
