// The sections that the key may open. On a phone the first few are a bar under the thumb, and "Más" has the rest.
import { h } from "../ui/dom.js";
import { mayVisit } from "./routes.js";

/** @typedef {{path: string, label: string, icon: string}} Section Its icon is an SVG path, on a square of 24. */

const SVG = "http://www.w3.org/2000/svg";
const PLACES_IN_BAR = 5;
const PLUS = "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8";

/** @type {Section[]} */
const SECTIONS = [
  { path: "/", label: "Inicio", icon: "M4 11l8-7 8 7v9h-5v-6H9v6H4z" },
  { path: "/emitir", label: "Emitir", icon: PLUS },
  { path: "/documentos", label: "Documentos", icon: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6" },
  { path: "/cierre", label: "Cierre", icon: "M3 7h18v11H3zM12 10a2.5 2.5 0 1 0 .01 0" },
  { path: "/clientes", label: "Clientes", icon: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0" },
  { path: "/productos", label: "Productos", icon: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9" },
  { path: "/hojas", label: "Hojas de ventas", icon: "M4 4h16v16H4zM4 10h16M4 15h16M10 4v16" },
  { path: "/recibidos", label: "Recibidos", icon: "M4 14v6h16v-6M12 4v11M8 11l4 4 4-4" },
  { path: "/informes", label: "Informes", icon: "M4 20h16M7 16v-5M12 16V5M17 16V9" },
  { path: "/contingencias", label: "Contingencias", icon: "M12 4l9 16H3zM12 10v4M12 17v.1" },
  { path: "/ajustes", label: "Ajustes", icon: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4" },
];

/** @type {Section[]} */
const OPERATOR_SECTIONS = [
  { path: "/emisores", label: "Emisores", icon: "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-5h4v5" },
  { path: "/alta", label: "Nuevo emisor", icon: PLUS },
  { path: "/auditoria", label: "Auditoría", icon: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3" },
];

/** @param {string} outline */
function iconOf(outline) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline);
  return svg;
}

/** @param {HTMLElement[]} links */
function folded(links) {
  const more = h("button", { type: "button", "aria-expanded": "false" }, iconOf("M4 7h16M4 12h16M4 17h16"), "Más");
  const rest = h("div", { class: "rest" }, ...links);
  const element = h("div", { class: "more" }, more, rest);
  /** @param {boolean} isOpen */
  const show = (isOpen) => more.setAttribute("aria-expanded", String(isOpen));
  element.addEventListener("click", () => show(more.getAttribute("aria-expanded") === "false"));
  element.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    show(false);
    more.focus();
  });
  return element;
}

/**
 * @param {Account | undefined} account None for an operator.
 * @param {string} path
 */
export function menu(account, path) {
  const sections = account ? SECTIONS.filter((section) => mayVisit(section.path, account)) : OPERATOR_SECTIONS;
  const current = path === "/" ? sections[0].path : `/${path.split("/")[1]}`;
  const links = sections.map((section) => h("a",
    { href: `#${section.path}`, "aria-current": section.path === current && "page" },
    iconOf(section.icon), section.label));
  const rest = links.length > PLACES_IN_BAR ? links.splice(PLACES_IN_BAR - 1) : [];
  return h("nav", { class: "menu", "aria-label": "Secciones" }, ...links, rest.length > 0 && folded(rest));
}
