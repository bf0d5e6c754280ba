// A form whose submission is a POST.
import { messageOf } from "../api/client.js";
import { isUndecided } from "../api/posts.js";
import { fill, h } from "./dom.js";
import { clearFaults, showFaults } from "./faults.js";
import { showWarnings, Warned } from "./warnings.js";
import { actions, notice } from "./widgets.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * While the outcome is unknown the fields stay locked, so that a retry is the same request. After a success the form
 * stays off.
 * @param {object} parts
 * @param {HTMLElement} parts.fields
 * @param {string} parts.label Of the submit button.
 * @param {(accepted: Fault[]) => Promise<void>} parts.submit Given the warnings that the person has accepted.
 * @param {Child} [parts.summary] Shown above the buttons.
 * @param {Child} [parts.cancel]
 * @param {string} [parts.style] Of the submit button.
 * @param {(unlock: () => void) => Child[]} [parts.whileUndecided] Gives buttons for the other ways to go on.
 */
export function postForm({ fields, label, submit, summary, cancel, style = "primary", whileUndecided }) {
  const outcome = h("div", { class: "stack", role: "alert" });
  const send = h("button", { class: `button ${style}` }, label);
  const footer = h("footer", { class: "stack" }, summary, outcome, actions(send, cancel));
  const form = h("form", { class: "stack", novalidate: true }, fields, footer);
  /** @type {Fault[]} */
  let accepted = [];

  /** @param {Fault[]} warnings */
  function goOn(warnings) {
    accepted = warnings;
    start();
  }

  function unlock() {
    send.textContent = label;
    fields.removeAttribute("inert");
    accepted = [];
    fill(outcome);
  }

  /** @param {unknown} error */
  function fail(error) {
    send.disabled = false;
    if (isUndecided(error)) {
      send.textContent = "Reintentar";
      const advice = "Puede reintentar sin riesgo: si la solicitud ya llegó, no se repetirá.";
      fill(outcome, notice("warning", "Aún no hay confirmación", [messageOf(error), advice],
        ...(whileUndecided?.(unlock) ?? [])));
      send.focus();
      return;
    }
    unlock();
    if (error instanceof Warned) {
      fill(outcome, showWarnings(form, error.warnings, () => goOn(error.warnings)));
      // On a phone, going to the field would hide the question.
      send.focus();
      return;
    }
    fill(outcome, showFaults(form, error));
    /** @type {HTMLElement} */ (form.querySelector("[aria-invalid]") ?? send).focus();
  }

  function start() {
    if (send.disabled) return;
    send.disabled = true;
    send.textContent = "Enviando…";
    fields.setAttribute("inert", "");
    clearFaults(form);
    fill(outcome);
    submit(accepted).catch(fail);
  }

  form.addEventListener("input", ({ target }) => {
    const typedIn = target instanceof Element && target.closest("label");
    if (typedIn) clearFaults(typedIn);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  return form;
}
