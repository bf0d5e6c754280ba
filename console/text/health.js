// What is wrong with an issuer, in plain words.
import { documentCount } from "./names.js";
import { dateText, daysUntil } from "./time.js";

/** @typedef {[string, import("./names.js").Tone]} Trouble */

const CERTIFICATE_WARNING_DAYS = 30;

/**
 * @param {string | null} expiry
 * @returns {Trouble | false}
 */
export function certificateTrouble(expiry) {
  if (!expiry || daysUntil(expiry) > CERTIFICATE_WARNING_DAYS) return false;
  if (daysUntil(expiry) < 0) return [`El certificado venció el ${dateText(expiry)}`, "danger"];
  return [`El certificado vence el ${dateText(expiry)}`, "warning"];
}

/**
 * @param {Health} health
 * @returns {Trouble[]}
 */
export function troublesOf({ rejected, attention, pending, in_contingency: inContingency, ...health }) {
  const certificate = certificateTrouble(health.certificate_expires_at);
  /** @type {(Trouble | false)[]} */
  const troubles = [
    health.blocked && ["No puede obtener sellos: pruebe la conexión", "danger"],
    certificate,
    rejected > 0 && [`Hacienda rechazó ${documentCount(rejected)}`, "danger"],
    attention > 0 && [`Hay que atender ${documentCount(attention)}`, "danger"],
    inContingency && ["Está vendiendo en contingencia", "warning"],
    pending > 0 && [`${documentCount(pending)} en espera de Hacienda`, "info"],
  ];
  return troubles.flatMap((trouble) => (trouble ? [trouble] : []));
}
