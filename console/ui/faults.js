// Shows a refusal in a form: each fault beside its field, and in a summary.
import { messageOf, Problem } from "../api/client.js";
import { withoutApiWords } from "../text/api_words.js";
import { h } from "./dom.js";
import { controlsOf } from "./fields.js";
import { facts, linkButton, notice } from "./widgets.js";

// Of the faults that are beside their fields.
const MOST_REPEATED = 4;

/** @param {Element} root */
export function clearFaults(root) {
  for (const fault of root.querySelectorAll(".fault")) fault.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

/** A refusal that has its own notice, with its own buttons. */
export class Explained extends Error {
  /** @param {HTMLElement} element */
  constructor(element) {
    super(element.textContent ?? "");
    this.element = element;
  }
}

/** @param {import("./fields.js").Control} control "Precio (línea 2)" */
function labelOf(control) {
  const label = control.closest("label");
  const name = (label?.querySelector("span:not(.fault)") ?? label?.childNodes[1])?.textContent ?? "";
  const rows = [...(control.closest("li")?.parentElement?.children ?? [])];
  return rows.length > 1 ? `${name} (línea ${rows.findIndex((row) => row.contains(control)) + 1})` : name;
}

/**
 * @param {Element} form
 * @param {string} pointer
 */
function controlFor(form, pointer) {
  return pointer ? controlsOf(form).find((each) => each.type !== "hidden" && !each.matches(":disabled") &&
    (`${each.name}/`.startsWith(`${pointer}/`) || pointer.startsWith(`${each.name}/`))) : undefined;
}

/**
 * Names the field by its label. Only whoever writes JSON is shown a pointer.
 * @param {Element} form
 * @param {Fault} fault
 */
export function faultText(form, { pointer, detail }) {
  const control = controlFor(form, pointer);
  const isAboutIt = control && pointer.length >= control.name.length;
  const name = isAboutIt ? labelOf(control) : form.querySelector("textarea.json") && pointer;
  return (name ? `${name}: ` : "") + withoutApiWords(detail);
}

/**
 * @param {HTMLFormElement} form
 * @param {Fault} fault
 * @param {"danger" | "warning"} [tone]
 * @returns {boolean} Whether the form has a field for it.
 */
export function placeFault(form, { pointer, detail }, tone = "danger") {
  const control = controlFor(form, pointer);
  if (!control) return false;
  control.setAttribute("aria-invalid", "true");
  control.closest("label")?.append(h("span", { class: `fault ${tone}` }, withoutApiWords(detail)));
  for (const part of form.querySelectorAll("details")) if (part.contains(control)) part.open = true;
  return true;
}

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
  if (error instanceof Explained) return error.element;
  if (error instanceof Problem && error.code === "venta-ya-sellada") return alreadySealedNotice(error);
  if (!(error instanceof Problem) || error.faults.length === 0) {
    const other = error instanceof Problem && error.document;
    const isElsewhere = other && !location.hash.includes(other.id);
    const link = isElsewhere && linkButton("Ver ese documento", `#/documentos/${other.id}`);
    return notice("danger", "No se pudo completar", [messageOf(error)], link);
  }
  const listed = error.faults.filter((fault, at) => !placeFault(form, fault) || at < MOST_REPEATED);
  const count = error.faults.length === 1 ? "un dato" : `${error.faults.length} datos`;
  return notice("danger", `Hay ${count} por corregir`, listed.map((fault) => faultText(form, fault)));
}
