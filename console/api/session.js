// The API key, which lasts as long as the browser's tab.

const KEY = "sudte.key";

/** Emits "end" when the user signs out, or the server no longer takes the key. */
export const session = new EventTarget();

export const apiKey = () => sessionStorage.getItem(KEY);

/** @param {string} key */
export function beginSession(key) {
  // What another key left unanswered must not be sent to this one's account.
  if (key !== apiKey()) sessionStorage.clear();
  sessionStorage.setItem(KEY, key);
}

/** @param {string} [reason] Shown on the sign-in page. */
export function endSession(reason = "") {
  sessionStorage.clear();
  session.dispatchEvent(new CustomEvent("end", { detail: reason }));
}
