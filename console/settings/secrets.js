// Shows a new key or secret. The gateway cannot show it again, and the console does not keep it.
import { beginSessionInNewTab } from "../api/session.js";
import { ENVIRONMENTS } from "../text/names.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { revisit } from "../ui/navigation.js";
import { actions, button, notice } from "../ui/widgets.js";
import { BOTH_ENVIRONMENTS } from "./managed.js";

/** @typedef {{label: string, secret: string, isApiKey?: boolean}} Secret */

/** @param {Secret} shown */
function secretField({ label, secret, isApiKey }) {
  const text = h("textarea", { class: "secret", readonly: true, rows: "3", spellcheck: "false" }, secret);
  const outcome = h("span", { class: "hint", role: "status" });
  function copy() {
    text.select();
    // navigator.clipboard is missing on a plain-HTTP address of the shop's own network.
    outcome.textContent = document.execCommand("copy") ? "Copiado" : "Cópielo con Ctrl+C";
  }
  return h("div", { class: "stack" }, field(label, text), actions(button("Copiar", copy),
    isApiKey && button("Abrir la consola con esta clave", () => beginSessionInNewTab(secret)), outcome));
}

/**
 * The page is drawn again once it is closed.
 * @param {string} title
 * @param {Secret[]} secrets
 */
export function showSecrets(title, secrets) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title));
  dialog.append(h("div", { class: "stack" },
    notice("warning", "Solo se muestra esta vez", ["Guarde una copia, y cuídela como una contraseña."]),
    ...secrets.map(secretField),
    actions(button("Ya guardé una copia", () => dialog.close(), "primary"))));
  dialog.addEventListener("cancel", (escape) => escape.preventDefault());
  dialog.addEventListener("close", revisit);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Each new environment comes with its owner's key.
 * @param {SavedAccount} saved
 * @returns {boolean} Whether there was any.
 */
export function showOwnerKeys({ api_keys: keys = {} }) {
  const secrets = BOTH_ENVIRONMENTS.flatMap((name) => {
    const secret = keys[name];
    return secret ? [{ label: `Clave del dueño · ${ENVIRONMENTS[name][0]}`, secret, isApiKey: true }] : [];
  });
  if (secrets.length > 0) showSecrets("Clave para el dueño del negocio", secrets);
  return secrets.length > 0;
}
