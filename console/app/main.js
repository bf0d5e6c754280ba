// Signs in, and shows the page that the address names.
import { get, messageOf } from "../api/client.js";
import { loadDocumentTypes } from "../api/document_types.js";
import { apiKey, isOperator, session } from "../api/session.js";
import { setStorageScope } from "../api/storage.js";
import { signInPage, signInWith } from "../pages/sign_in.js";
import { SaleStore } from "../sale/store.js";
import { setClock } from "../text/time.js";
import { fill } from "../ui/dom.js";
import { arrive, forgetPlaces, leave, pathOf } from "../ui/navigation.js";
import { guardAgainstStrayInput } from "../ui/stray_input.js";
import { button, heading, notice, updateCountdowns } from "../ui/widgets.js";
import { operatorPageAt, pageAt } from "./routes.js";
import { shell } from "./shell.js";

const COUNTDOWN_MS = 15_000;

let latestVisit = 0;
let recoveredFor = "";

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
  const path = pathOf(location.hash);
  const query = new URLSearchParams(location.hash.split(/\?(.*)/)[1]);
  document.body.setAttribute("aria-busy", "true");
  /** @type {Account | undefined} */
  let account;
  let content;
  try {
    if (!isOperator()) account = /** @type {Account} */ (await get("account"));
    if (account) setClock(account.now);
    setStorageScope(account);
    if (account && account.key.id !== recoveredFor) await new SaleStore().recover();
    recoveredFor = account?.key.id ?? "";
    await loadDocumentTypes();
    content = await (account ? pageAt(path, account, query) : operatorPageAt(path, query));
  } catch (error) {
    const again = button("Reintentar", visit);
    content = [heading("No se pudo abrir la página"), notice("danger", messageOf(error), [], again)];
  }
  document.body.removeAttribute("aria-busy");
  if (thisVisit !== latestVisit) return;
  fill(document.body, ...shell(account, path, content), document.querySelector(".toast"));
  document.title = `${document.querySelector("h1")?.textContent ?? "Error"} · sudte`;
  arrive();
}

session.addEventListener("end", (event) => {
  const reason = /** @type {CustomEvent<string>} */ (event).detail;
  // The next key may be of another role, or of another account.
  history.replaceState(null, "", "#/");
  forgetPlaces();
  showSignIn(reason);
});
addEventListener("hashchange", ({ oldURL }) => {
  leave(new URL(oldURL).hash);
  visit();
});
guardAgainstStrayInput();
setInterval(updateCountdowns, COUNTDOWN_MS);
visit();
