// Giving a document to its customer: on paper or by e-mail.
import { documentPath } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { printPdf } from "../api/printing.js";
import { openDialog } from "../ui/dialog.js";
import { field, input } from "../ui/fields.js";
import { actions, button, card, hint, toast } from "../ui/widgets.js";
import { isDeliverable, isPending } from "./abilities.js";
import { rollWidth } from "./roll.js";

/**
 * @param {TaxDocument} doc
 * @param {string} address The customer's, if the document has one.
 */
function openMail(doc, address) {
  openDialog({
    title: "Enviar por correo",
    content: [
      hint("Se envían el PDF y el JSON, a la dirección que usted escriba. El resultado quedará en el historial."),
      field("Correo electrónico", input("/to", { type: "email", value: address })),
    ],
    label: "Enviar",
    submit: (values) => post(`${documentPath(doc.id)}/email`, values).then(() => toast("El correo está en camino.")),
  });
}

/**
 * With no seal, and outside a contingency, the customer gets a provisional slip.
 * @param {TaxDocument} doc
 * @param {Figures} figures
 * @param {Account} account
 */
export function deliveryButtons(doc, figures, account) {
  const isFinal = isDeliverable(doc, figures);
  if (!isFinal && !isPending(doc)) return [];
  const pdf = `${documentPath(doc.id)}/pdf`;
  const print = button(isFinal ? "Imprimir tiquete" : "Imprimir el comprobante provisional",
    () => printPdf(`${pdf}?format=${isFinal ? "ticket" : "receipt"}&width=${rollWidth()}`), "primary");
  print.ariaKeyShortcuts = "F8";
  const mails = isFinal && account.can_mail && may(account, "POST /v1/documents/{id}/email");
  return [
    print,
    isFinal && button("Imprimir en carta", () => printPdf(pdf)),
    mails && button("Enviar por correo", () => openMail(doc, figures.customer?.email ?? "")),
  ];
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 * @param {Account} account
 */
export function deliveryCard(doc, figures, account) {
  const buttons = deliveryButtons(doc, figures, account);
  return buttons.length > 0 && card("Entregar al cliente", actions(...buttons));
}
