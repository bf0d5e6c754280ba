// Giving a document to its customer: on paper, by WhatsApp or by e-mail.
import { documentPath } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { printPdf } from "../api/printing.js";
import { preferences } from "../api/storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { actions, button, card, hint, toast } from "../ui/widgets.js";
import { isDeliverable, isPending } from "./abilities.js";
import { whatsappLink } from "./sharing.js";

/** @type {[string, string][]} By the width of the roll. */
const PAPERS = [["80", "Tiquete de 80 mm"], ["58", "Tiquete de 58 mm"], ["letter", "Hoja carta"]];

/**
 * @param {TaxDocument} doc
 * @param {boolean} isFinal Otherwise the customer gets a provisional slip.
 */
function printControls(doc, isFinal) {
  const paper = select("paper", PAPERS, preferences().get("paper"));
  paper.ariaLabel = "Papel";
  paper.addEventListener("change", () => preferences().set("paper", paper.value));
  function print() {
    const format = isFinal ? (paper.value === "letter" ? "letter" : "ticket") : "receipt";
    const width = paper.value === "letter" ? "" : `&width=${paper.value}`;
    return printPdf(`${documentPath(doc.id)}/pdf?format=${format}${width}`);
  }
  const element = button(isFinal ? "Imprimir" : "Imprimir el comprobante provisional", print, "primary");
  element.ariaKeyShortcuts = "F8";
  return [element, paper];
}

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
 * @param {TaxDocument} doc
 * @param {Figures} figures
 * @param {Account} account
 */
export function deliveryButtons(doc, figures, account) {
  const { customer } = figures;
  const isFinal = isDeliverable(doc, figures);
  if (!isFinal && !isPending(doc)) return [];
  const link = { class: "button", href: whatsappLink(doc, customer?.phone), target: "_blank", rel: "noreferrer" };
  const mails = isFinal && account.can_mail && may(account, "POST /v1/documents/{id}/email");
  return [
    ...printControls(doc, isFinal),
    doc.download_url && h("a", link, "WhatsApp"),
    mails && button("Enviar por correo", () => openMail(doc, customer?.email ?? "")),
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
