// Signs in, and shows the page that the address names.
import { get, messageOf } from "../api/client.js";
import { loadDocumentTypes } from "../api/document_types.js";
import { apiKey, session } from "../api/session.js";
import { signInPage, signInWith } from "../pages/sign_in.js";
import { setClock } from "../text/time.js";
import { fill } from "../ui/dom.js";
import { button, notice, updateCountdowns } from "../ui/widgets.js";
import { pageAt } from "./routes.js";
import { shell } from "./shell.js";

const COUNTDOWN_MS = 15_000;

let latestVisit = 0;

/** @param {string} [reason] */
function showSignIn(reason) {
  latestVisit++;
  document.title = "sudte";
  fill(document.body, signInPage(visit, reason));
}

/** `sudte demo` prints /#key=KEY. A fragment reaches no server, and this keeps it out of the tab's history. */
function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return "";
  history.replaceState(null, "", "#/");
  return signInWith(key);
}

async function visit() {
  const objection = takeKeyFromAddress();
  if (objection || !apiKey()) {
    showSignIn(objection);
    return;
  }
  const thisVisit = ++latestVisit;
  const [path, search] = location.hash.slice(1).split(/\?(.*)/);
  document.body.setAttribute("aria-busy", "true");
  /** @type {Account | undefined} */
  let account;
  let content;
  try {
    account = /** @type {Account} */ (await get("account"));
    setClock(account.now);
    await loadDocumentTypes();
    content = await pageAt(path || "/", account, new URLSearchParams(search));
  } catch (error) {
    content = [notice("danger", "No se pudo abrir la página", [messageOf(error)], button("Reintentar", visit))];
  }
  document.body.removeAttribute("aria-busy");
  if (thisVisit !== latestVisit) return;
  fill(document.body, ...shell(account, path, content));
  document.title = `${document.querySelector("h1")?.textContent ?? "Error"} · sudte`;
  scrollTo(0, 0);
}

session.addEventListener("end", (event) => showSignIn(/** @type {CustomEvent<string>} */ (event).detail));
addEventListener("hashchange", visit);
setInterval(updateCountdowns, COUNTDOWN_MS);
visit();
