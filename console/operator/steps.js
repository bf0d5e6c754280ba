// Where the set-up of an issuer stands.
import { h } from "../ui/dom.js";

const STEPS = ["Datos", "Establecimientos", "Certificado", "Conexión", "Certificación", "Primera clave"];

/** @param {number} current From 0. */
export function stepList(current) {
  return h("ol", { class: "steps", "aria-label": "Pasos" }, ...STEPS.map((name, at) =>
    h("li", { class: at < current && "passed", "aria-current": at === current && "step" }, h("span", {}, name))));
}
