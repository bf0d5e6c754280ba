// Sending a document's link by WhatsApp. The person's own WhatsApp sends it: sudte only writes the message.
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";

const EL_SALVADOR = "503";

/**
 * @param {string} phone As people write it: "7123-4567", "+503 7123 4567", "00 1 (202) 555-0100".
 * @returns {string} Its digits, with the country's first. Empty if it is not one phone number.
 */
export function whatsappNumber(phone) {
  const text = phone.replace(/[\s().-]/g, "");
  if (/^[267]\d{7}$/.test(text)) return EL_SALVADOR + text;
  const digits = /^(?:\+|00)([1-9]\d{7,14})$/.exec(text)?.[1] ?? /^[1-9]\d{10,14}$/.exec(text)?.[0] ?? "";
  return digits.startsWith(EL_SALVADOR) && digits.length !== 11 ? "" : digits;
}

/**
 * @param {TaxDocument} doc One that has a download_url.
 * @param {string | null} [phone] With none, or one that is no number, WhatsApp asks whom to send it to.
 */
export function whatsappLink(doc, phone) {
  const text = `Buen día. Aquí puede descargar su documento (${documentName(doc)}, por ${dollars(doc.total)}): ` +
    doc.download_url;
  return `https://wa.me/${whatsappNumber(phone ?? "")}?text=${encodeURIComponent(text)}`;
}
