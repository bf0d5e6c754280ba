// Tries the certificate and the log-in to MH, and says how to mend what fails.
import { post } from "../api/posts.js";
import { dotted, ENVIRONMENTS } from "../text/names.js";
import { fill, h } from "../ui/dom.js";
import { badge, button, hint, notice } from "../ui/widgets.js";
import { panel, row, rows, strong } from "./widgets.js";

/** @type {Record<string, string>} */
const SUBJECTS = {
  certificate: "Certificado",
  login: "Acceso a Hacienda",
  nrc: "Registro de IVA",
  numbering: "Numeración",
  contingency: "Contingencia",
  suspension: "Suspensión",
  store: "Base de datos del servidor",
  backup: "Respaldos del servidor",
  clock: "Reloj del servidor",
};

/** @type {Record<Finding["status"], [string, import("../text/names.js").Tone]>} */
const STATUSES = { ok: ["Bien", "good"], warning: ["Revisar", "warning"], fault: ["Falla", "danger"] };

/** @param {Finding} finding */
function findingRow({ environment, subject, status, detail, remedy }) {
  const title = dotted(SUBJECTS[subject] ?? "Cuenta", environment && ENVIRONMENTS[environment][0]);
  return row([strong(title), badge(STATUSES[status])], [detail, remedy && strong(remedy)]);
}

/**
 * @param {import("./managed.js").Managed} managed
 * @param {boolean} [startsAtOnce]
 */
export function doctorPanel(managed, startsAtOnce = false) {
  const outcome = h("div", { class: "stack", role: "status" });
  async function check() {
    fill(outcome, hint("Consultando a Hacienda…"));
    /** @type {{data: Finding[]}} */
    const { data } = await post(managed.path("doctor")).finally(() => fill(outcome));
    const fails = data.some(({ status }) => status === "fault");
    fill(outcome, notice(fails ? "danger" : "good", fails ? "Hay algo que corregir" : "La conexión funciona"),
      rows(data.map(findingRow), ""));
  }
  const action = button("Probar ahora", check);
  if (startsAtOnce) action.click();
  return panel({
    title: "Prueba de conexión",
    purpose: "Comprueba el certificado y el acceso a Hacienda. No emite nada.",
    action,
  }, outcome);
}
