// The buttons that change a document.
import { documentPath } from "../api/client.js";
import { mayIssue, typeOf } from "../api/document_types.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { actions, button, hint, linkButton, toast } from "../ui/widgets.js";
import * as can from "./abilities.js";
import { openInvalidation } from "./invalidation.js";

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
  /** @param {string} action */
  const allows = (action) => may(account, `POST /v1/documents/{id}/${action}`);
  const issues = mayIssue(account, typeOf(doc.type));
  const derives = can.stands(doc, relatives.successor) && !account.suspended_at;
  const isAmendable = derives && allows("reissue") && can.isAmendable(doc);
  return actions(
    allows("retry") && can.isPending(doc) && button("Reintentar ahora", retry),
    allows("retry") && issues && can.isCorrectable(doc) && linkButton("Corregir", `${page}/corregir`, "primary"),
    allows("acknowledge") && can.isAcknowledgeable(doc) && button("Marcar como atendido", () => act("acknowledge")),
    derives && allows("refund") && can.isRefundable(doc) && relatives.hasRemainder &&
      linkButton("Devolver", `${page}/devolver`),
    isAmendable && can.isReissuable(doc) && linkButton("Cambiar a crédito fiscal", `${page}/cambiar`),
    isAmendable && linkButton("Corregir", `${page}/corregir`),
    issues && !doc.seal && can.isReplaceable(doc) && linkButton("Reemplazar", `${page}/reemplazar`),
    issues && can.isRepeatable(doc) && linkButton("Repetir", `#/emitir?tipo=${doc.type}&repetir=${doc.id}`),
    allows("discard") && can.isDiscardable(doc, figures) &&
      button("Descartar", () => openDiscarding(doc, () => act("discard")), "destructive"),
    allows("invalidate") && can.isInvalidable(doc) &&
      button("Invalidar", () => openInvalidation(doc, relatives, account, refresh), "destructive"));
}
