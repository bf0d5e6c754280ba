// The test documents that MH asks of a new issuer: starting them, and their progress.
import { get } from "../api/client.js";
import { documentTypes, typeOptions } from "../api/document_types.js";
import { post } from "../api/posts.js";
import { activityField, addressFields } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, showGroup } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { button, hint, notice } from "../ui/widgets.js";
import { choices, panel, settingsDialog } from "./widgets.js";

/** @typedef {import("./managed.js").Managed} Managed */

const REFRESH_MS = 1500;

/** @type {Record<Certification["status"], {title: string, tone: import("../text/names.js").Tone, advice: string}>} */
const STATUSES = {
  not_started: { title: "Aún no ha empezado", tone: "neutral", advice: "" },
  running: { title: "En curso", tone: "info", advice: "Puede cerrar esta página: las pruebas siguen solas." },
  stopped: { title: "Detenida", tone: "warning", advice: "Lo ya sellado no se repite." },
  done: {
    title: "Pruebas completas",
    tone: "good",
    advice: "Si envió las que exige Hacienda, pídale el ambiente de producción, y añada aquí ese certificado.",
  },
};

/**
 * It is sent only while it is open.
 * @param {string} pointer
 * @param {string} title
 */
async function partyFields(pointer, title) {
  const group = fieldGroup(
    field("Nombre o razón social", input(`${pointer}/name`, { required: true }), "full"),
    field("NIT o DUI", input(`${pointer}/document_number`)), field("NRC", input(`${pointer}/nrc`)),
    field("Correo electrónico", input(`${pointer}/email`, { type: "email" }), "wide"),
    activityField(pointer, false), ...await addressFields(pointer, false));
  const details = h("details", {}, h("summary", {}, title), group);
  details.addEventListener("toggle", () => showGroup(group, details.open));
  showGroup(group, false);
  return details;
}

/**
 * @param {Managed} managed
 * @param {Certification} last Its types, its count and its run are offered again.
 * @param {() => Promise<void>} refresh
 */
async function openPlan(managed, { steps, run }, refresh) {
  const hasNrc = managed.profile.issuer.nrc !== null;
  const usual = documentTypes().filter(({ role, vat }) => role === "sale" && vat !== "export").map(({ code }) => code);
  const types = choices("Documentos que va a emitir", typeOptions(),
    (code) => (steps.length > 0 ? steps.some(({ type }) => type === code) : usual.includes(code)));
  const count = input("/count", { inputmode: "numeric", placeholder: "Los que exige Hacienda" });
  if (new Set(steps.map(({ total }) => total)).size === 1) count.value = String(steps[0].total);
  settingsDialog({
    title: "Pruebas para Hacienda",
    content: [
      hasNrc ? types.element : hint("Sin NRC se prueban todos los tipos que el emisor puede usar."),
      field("Cuántos de cada uno", count),
      hint("Hacienda comprueba que el cliente de un crédito fiscal exista. Si no indica uno, se usa uno ficticio."),
      await partyFields("/customer", "Usar un cliente real"),
      await partyFields("/supplier", "Usar un sujeto excluido real"),
      steps.length > 0 && field("Ronda (con otro número se empieza de cero)", input("/run", { value: String(run) })),
    ],
    label: "Enviar las pruebas",
    async save(plan) {
      if (hasNrc && types.read().length === 0) throw new Error("Marque al menos un tipo de documento.");
      await post(managed.path("certification"), { ...plan, types: hasNrc ? types.read() : "all" });
      await refresh();
    },
  });
}

/** @param {{name: string, done: number, total: number}} step */
function progressRow({ name, done, total }) {
  return h("li", {}, h("span", {}, name), h("span", { class: "number" }, `${done} de ${total}`),
    h("progress", { max: String(total), value: String(done), "aria-label": name }));
}

/** @type {import("./managed.js").Section} */
export async function certificationSection({ managed }) {
  /** @type {() => Promise<Certification>} */
  const load = () => get(managed.path("certification"));
  return [await live(load, (state, refresh) => {
    const { status, done, total, steps, reason } = state;
    const { title, tone, advice } = STATUSES[status];
    const label = status === "stopped" ? "Continuar las pruebas" : "Preparar las pruebas";
    const action = status === "running"
      ? button("Detener", () => post(managed.path("certification/stop")).then(refresh))
      : button(label, () => openPlan(managed, state, refresh), status === "done" ? "" : "primary");
    return [panel({
      title: "Certificación",
      purpose: "Antes de dar el ambiente de producción, Hacienda pide documentos de prueba. sudte los emite por usted.",
      action: managed.allows("POST", "certification") && action,
    }, notice(tone, total > 0 ? `${title}: ${done} de ${total}` : title, [reason, advice]),
    steps.length > 0 && h("ul", { class: "progress" }, ...steps.map(progressRow)))];
  }, REFRESH_MS)];
}
