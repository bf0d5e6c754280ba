// The API key, which lasts as long as the browser's tab.

const KEY = "sudte.key";

/** Emits "end" when the user signs out, or the server no longer takes the key. */
export const session = new EventTarget();

export const apiKey = () => sessionStorage.getItem(KEY);

/** An operator's key manages the issuers, and belongs to none of them. */
export const isOperator = () => apiKey()?.startsWith("sudte_op_") ?? false;

/** @param {string} key */
export function beginSession(key) {
  // What another key left unanswered must not be sent to this one's account.
  if (key !== apiKey()) sessionStorage.clear();
  sessionStorage.setItem(KEY, key);
}

/**
 * Opens the console in another tab. The key goes through no address, which the browser's history would keep.
 * @param {string} key
 */
export function beginSessionInNewTab(key) {
  const tab = open();
  if (!tab) throw new Error("El navegador no dejó abrir otra pestaña. Copie la clave, y entre con ella.");
  // A new tab starts with a copy of this one's storage.
  tab.sessionStorage.clear();
  tab.sessionStorage.setItem(KEY, key);
  tab.opener = null;
  tab.location.replace(new URL("#/", location.href));
}

/** @param {string} [reason] Shown on the sign-in page. */
export function endSession(reason = "") {
  sessionStorage.clear();
  session.dispatchEvent(new CustomEvent("end", { detail: reason }));
}
