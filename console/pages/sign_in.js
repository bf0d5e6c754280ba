// Asks for an API key.
import { beginSession } from "../api/session.js";
import { fill, h } from "../ui/dom.js";
import { field, input } from "../ui/fields.js";
import { hint, notice } from "../ui/widgets.js";

/**
 * @param {string} typed As it was pasted: with spaces or quotes, or inside a header or an address.
 * @returns {string} Why it is not a key, or nothing.
 */
export function signInWith(typed) {
  const key = /sudte_(test|live|op)_[\w-]+/.exec(typed)?.[0];
  if (!key) return "Una clave de API empieza con sudte_test_, con sudte_live_ o con sudte_op_.";
  beginSession(key);
  return "";
}

/**
 * @param {() => void} enter
 * @param {string} [reason] Why the last key was turned away.
 */
export function signInPage(enter, reason) {
  const key = input("key", { type: "password", autocomplete: "current-password", autofocus: true });
  const outcome = h("div", { class: "stack", role: "alert" }, reason && notice("danger", reason));
  const form = h("form", { class: "card stack" },
    h("img", { src: "console/styles/icon.svg", alt: "" }),
    h("h1", {}, "Consola de sudte"),
    hint("Sus documentos tributarios electrónicos, de la venta al sello."),
    field("Clave de API", key),
    outcome,
    h("button", { class: "button primary" }, "Entrar"),
    hint("La clave se olvida al cerrar esta pestaña. Si no tiene una, pídala al dueño del negocio o a su proveedor " +
      "de facturación."));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const objection = signInWith(key.value);
    if (objection) fill(outcome, notice("danger", objection));
    else enter();
  });
  return h("main", { class: "sign-in" }, form);
}
