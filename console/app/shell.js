// What surrounds every page: the issuer's name, the environment and the menu.
import { endSession } from "../api/session.js";
import { h } from "../ui/dom.js";
import { badge, button } from "../ui/widgets.js";

const SECTIONS = [
  { path: "/", label: "Inicio" },
  { path: "/documentos", label: "Documentos" },
  { path: "/emitir", label: "Emitir", writes: true },
  { path: "/recibidos", label: "Recibidos" },
  { path: "/contingencias", label: "Contingencias" },
  { path: "/informes", label: "Informes" },
];

/**
 * @param {Account} account
 * @param {string} path
 */
function menu(account, path) {
  const current = `/${path.split("/")[1] ?? ""}`;
  const links = SECTIONS.filter((section) => !(section.writes && account.read_only)).map((section) =>
    h("a", { href: `#${section.path}`, "aria-current": section.path === current && "page" }, section.label));
  return h("nav", { "aria-label": "Secciones" }, ...links);
}

/**
 * @param {Account | undefined} account None while the server does not answer.
 * @param {string} path
 * @param {import("../ui/dom.js").Child[]} content
 */
export function shell(account, path, content) {
  const top = h("header", { class: "top" },
    h("a", { class: "brand", href: "#/" },
      h("img", { src: "console/styles/icon.svg", alt: "" }),
      h("span", {}, account ? account.issuer.trade_name || account.issuer.name : "sudte")),
    account && menu(account, path),
    h("div", { class: "session" },
      account && badge(account.environment === "test" ? ["Pruebas", "warning"] : ["Producción", "good"]),
      account?.read_only && badge(["Solo lectura", "neutral"]),
      button("Salir", () => endSession(), "quiet")));
  return [top, h("main", { class: "stack" }, ...content)];
}
