// Shows a refusal in a form: each fault beside its field, and the rest in a summary.
import { messageOf, Problem } from "../api/client.js";
import { h } from "./dom.js";
import { controlsOf } from "./fields.js";
import { facts, linkButton, notice } from "./widgets.js";

/** @param {Element} root */
export function clearFaults(root) {
  for (const fault of root.querySelectorAll(".fault")) fault.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

/**
 * @param {HTMLFormElement} form
 * @param {Fault} fault
 * @param {"danger" | "warning"} [tone]
 * @returns {boolean} Whether the form has a field for it.
 */
export function placeFault(form, { pointer, detail }, tone = "danger") {
  const control = controlsOf(form).find((each) =>
    (`${each.name}/`.startsWith(`${pointer}/`) || pointer.startsWith(`${each.name}/`)) && !each.matches(":disabled"));
  if (!pointer || !control) return false;
  control.setAttribute("aria-invalid", "true");
  control.closest("label")?.append(h("span", { class: `fault ${tone}` }, detail));
  control.closest("details")?.setAttribute("open", "");
  return true;
}

/** @param {Fault} fault */
export const faultText = ({ pointer, detail }) => (pointer ? `${pointer}: ${detail}` : detail);

/** @param {Problem} problem */
function alreadySealedNotice({ generationCode = "", seal = "" }) {
  return notice("warning", "Hacienda ya selló esta venta: no la emita de nuevo", [
    "Su documento se emitió después del respaldo que se restauró, y por eso no aparece aquí. Anote estos datos y " +
      "entréguelos a su contador.",
    facts([["Código de generación", h("code", {}, generationCode)], ["Sello de recepción", h("code", {}, seal)]]),
  ]);
}

/**
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @returns {HTMLElement} The summary.
 */
export function showFaults(form, error) {
  if (error instanceof Problem && error.code === "venta-ya-sellada") return alreadySealedNotice(error);
  if (!(error instanceof Problem) || error.faults.length === 0) {
    const other = error instanceof Problem && error.code === "external-id-duplicado" && error.document;
    const link = other && linkButton("Ver ese documento", `#/documentos/${other.id}`);
    return notice("danger", "No se pudo completar", [messageOf(error)], link);
  }
  const unplaced = error.faults.filter((fault) => !placeFault(form, fault));
  const count = error.faults.length === 1 ? "un dato" : `${error.faults.length} datos`;
  return notice("danger", `Hay ${count} por corregir`, unplaced.map(faultText));
}
