// The customer's link: copying it, sending it by WhatsApp, and making it anew.
import { documentPath, get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { field, input } from "../ui/fields.js";
import { actions, button, hint, outsideLink, toast } from "../ui/widgets.js";
import { whatsappLink, whatsappNumber } from "./sharing.js";

/**
 * @param {TaxDocument} doc
 * @param {HTMLInputElement} phone
 */
function whatsappParts(doc, phone) {
  const link = outsideLink("Enviar por WhatsApp ↗", "");
  const advice = hint();
  link.className = "button";
  function follow() {
    const number = whatsappNumber(phone.value);
    link.href = whatsappLink(doc, phone.value);
    advice.textContent = number ? `Se abrirá el chat con +${number}.` : "Escriba los 8 dígitos, o + y el código del " +
      "país. Sin un número completo, WhatsApp le dejará elegir el contacto.";
  }
  phone.oninput = follow;
  follow();
  return [field("Teléfono para WhatsApp", phone), advice, actions(link)];
}

/**
 * @param {TaxDocument} doc
 * @param {(renewed: TaxDocument) => void} show
 */
function openRenewal(doc, show) {
  openDialog({
    title: "Anular y renovar el enlace",
    content: [
      h("p", {}, "El enlace actual dejará de abrir, y también el código de descarga de los tiquetes ya impresos."),
      hint("El documento no cambia. Después, envíe el enlace nuevo al cliente."),
    ],
    label: "Confirmar la anulación",
    style: "primary destructive",
    submit: async () => {
      show(await post(`${documentPath(doc.id)}/link`));
      toast("El enlace anterior ya no abre.");
    },
  });
}

/**
 * @param {TaxDocument} doc One that has a download_url.
 * @param {Figures} figures
 */
export function linkSection(doc, figures) {
  const phone = input("phone", { type: "tel", value: figures.customer?.phone ?? "" });
  const current = h("div", { class: "stack" });
  const section = h("div", { class: "stack" }, current);

  /** @param {TaxDocument} shown */
  function show(shown) {
    const address = input("download_url", { value: shown.download_url ?? "", readonly: true });
    address.addEventListener("focus", () => address.select());
    fill(current, field("Enlace para el cliente", address), ...whatsappParts(shown, phone));
  }

  /** @param {Account} account */
  function offerRenewal(account) {
    if (!may(account, "POST /v1/documents/{id}/link")) return;
    section.append(actions(button("Anular y renovar el enlace", () => openRenewal(doc, show), "destructive")));
  }

  show(doc);
  // The page itself tells when the gateway does not answer.
  get("account").then(offerRenewal).catch(() => {});
  return section;
}
