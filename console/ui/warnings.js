// Warnings stop a form once, until the person says to go on.
import { faultText, placeFault } from "./faults.js";
import { button, notice } from "./widgets.js";

/** Nothing was issued: the form must ask first. */
export class Warned extends Error {
  /** @param {Fault[]} warnings */
  constructor(warnings) {
    super(warnings.map(({ detail }) => detail).join(" "));
    this.warnings = warnings;
  }
}

/**
 * @param {Fault[]} warnings
 * @param {Fault[]} accepted Those that the person has seen. The fields may have changed since.
 */
export function stopForNew(warnings, accepted) {
  /** @param {Fault} warning */
  const isSeen = ({ pointer, detail }) => accepted.some((each) => each.pointer === pointer && each.detail === detail);
  if (!warnings.every(isSeen)) throw new Warned(warnings);
}

/**
 * Going on has a button of its own, so that a double click on the form's cannot answer the question.
 * @param {HTMLFormElement} form
 * @param {Fault[]} warnings
 * @param {() => void} goOn
 */
export function showWarnings(form, warnings, goOn) {
  for (const warning of warnings) placeFault(form, warning, "warning");
  const lines = warnings.map((warning) => faultText(form, warning));
  const title = warnings.length === 1 ? "Revise esta advertencia" : `Revise estas ${warnings.length} advertencias`;
  return notice("warning", title, [...lines, "Aún no se ha enviado nada a Hacienda. ¿Desea continuar?"],
    button("Continuar de todos modos", goOn));
}
