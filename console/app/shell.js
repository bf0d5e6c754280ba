// What surrounds every page: the issuer's name, whose key it is, the environment and the menu.
import { endSession, isOperator } from "../api/session.js";
import { dotted, ENVIRONMENTS, issuerName, ROLES } from "../text/names.js";
import { dateText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { lastAddressOf } from "../ui/navigation.js";
import { badge, button, notice } from "../ui/widgets.js";
import { menu } from "./menu.js";

/** @type {Record<string, string>} The lists that the page of one of their rows leads back to. */
const LISTS = { documentos: "Lista de documentos", recibidos: "Lista de recibidos", emisores: "Lista de emisores" };

/** @param {ApiKey} key */
const holderOf = ({ label, role, establishment, point_of_sale: point }) =>
  dotted(label, ROLES[role], establishment, point);

/** @param {string} path */
function backLink(path) {
  const list = /^\/(\w+)\/[\w-]+$/.exec(path)?.[1] ?? "";
  return Object.hasOwn(LISTS, list) && h("a", { class: "back", href: lastAddressOf(`/${list}`) }, `← ${LISTS[list]}`);
}

/** @param {string} since */
function suspendedNotice(since) {
  return notice("danger", `Esta cuenta está suspendida desde el ${dateText(since)}`, [
    "No puede emitir documentos nuevos. Los que ya emitió se pueden consultar, y los pendientes siguen su camino a " +
      "Hacienda. Para reactivarla, hable con su proveedor de facturación.",
  ]);
}

/**
 * @param {Account | undefined} account None for an operator, and while the server does not answer.
 * @param {string} path
 * @param {import("../ui/dom.js").Child[]} content
 */
export function shell(account, path, content) {
  const holder = account ? holderOf(account.key) : isOperator() && "Operador";
  const top = h("header", { class: "top" },
    h("a", { class: "brand", href: "#/" },
      h("img", { src: "console/styles/icon.svg", alt: "" }),
      h("span", {}, h("strong", {}, account ? issuerName(account) : "sudte"), h("small", {}, holder))),
    h("div", { class: "session" },
      account && badge(ENVIRONMENTS[account.environment]),
      button("Salir", () => endSession(), "quiet")),
    holder && menu(account, path));
  return [top, h("main", { class: "stack", tabindex: "-1" },
    account?.suspended_at && suspendedNotice(account.suspended_at), backLink(path), ...content)];
}
