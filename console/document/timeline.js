// Every revision, call to MH, reply and delivery of a document, the latest first.
import { documentPath, get } from "../api/client.js";
import { dollars } from "../text/money.js";
import { dayText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { button, card, facts, hint, mhLines } from "../ui/widgets.js";

/** @typedef {[string, import("../text/names.js").Tone]} Headline */

/** @type {Record<string, Headline>} */
const OUTCOMES = {
  sealed: ["Hacienda dio su sello", "good"],
  refused: ["Hacienda lo rechazó", "danger"],
  absent: ["Hacienda no lo tiene", "neutral"],
  repeated_code: ["Hacienda ya tiene ese código de generación", "warning"],
  repeated_number: ["Hacienda ya tiene ese número de control", "warning"],
  repeated_value: ["Hacienda señala un dato repetido", "warning"],
  already_invalidated: ["Hacienda ya lo tenía invalidado", "good"],
  unannounced: ["Hacienda aún no tiene su evento de contingencia", "warning"],
  outside_period: ["Quedó fuera del período de su evento de contingencia", "warning"],
  signature_refused: ["Hacienda no aceptó la firma", "danger"],
  not_authorized: ["Hacienda no autorizó el envío", "danger"],
  login_refused: ["Hacienda no aceptó la contraseña", "danger"],
  undecided: ["Hacienda respondió sin veredicto", "warning"],
  silence: ["Hacienda no respondió", "warning"],
};

/** @type {Record<string, Headline>} Of a query about another generation code of the same sale. */
const SALE_OUTCOMES = {
  sealed: ["Hacienda tiene otro documento de esta venta", "danger"],
  absent: ["Hacienda no tiene otro documento con ese código", "neutral"],
};

/** @type {Record<string, Headline>} */
const STEPS = {
  send: ["Enviado a Hacienda", "neutral"],
  query: ["Consulta a Hacienda", "neutral"],
  sale_query: ["Consulta a Hacienda por otro documento de esta venta", "neutral"],
  invalidation: ["Invalidación enviada a Hacienda", "neutral"],
  signature: ["Firmado de nuevo", "neutral"],
  contingency: ["Pasó a ser un documento de contingencia", "warning"],
  replacement: ["Reemplazado por otro documento", "neutral"],
  reinstatement: ["Vuelve a ser el documento de la venta: su reemplazo quedó sin efecto", "info"],
  import: ["Importado: se emitió con otro sistema", "info"],
  discard: ["Descartado", "neutral"],
  late_seal: ["Hacienda lo selló cuando ya se había dado por perdido", "warning"],
  unknown_seal: ["Hacienda selló esta venta antes de la restauración", "danger"],
  acknowledgement: ["Aviso marcado como atendido", "neutral"],
};

/**
 * @param {TimelineEntry & {next_attempt_at?: string | null}} entry
 * @returns {Headline}
 */
function headlineOf({ kind, call, outcome = "", revision, total = "0", delivered, to, event_type: event, ...rest }) {
  switch (kind) {
    case "reply":
      if (call === "sale_query" && SALE_OUTCOMES[outcome]) return SALE_OUTCOMES[outcome];
      return OUTCOMES[outcome] ?? ["Hacienda respondió", "neutral"];
    case "revision":
      return [`${revision === 1 ? "Emitido" : `Corregido (revisión ${revision})`} por ${dollars(total)}`, "info"];
    case "mail":
      if (delivered) return [`Correo enviado a ${to}`, "good"];
      return rest.next_attempt_at ? [`Falló el correo a ${to}; se intentará de nuevo`, "warning"]
        : [`No se pudo entregar el correo a ${to}`, "danger"];
    case "webhook":
      return delivered ? [`Webhook ${event} entregado`, "good"] : [`Falló el webhook ${event}`, "warning"];
    default:
      return STEPS[kind] ?? [kind, "neutral"];
  }
}

/** @param {TimelineEntry} entry */
function entryItem(entry) {
  const [headline, tone] = headlineOf(entry);
  return h("li", { class: tone },
    h("strong", {}, headline),
    hint(`${dayText(entry.at)}, ${entry.at.slice(11, 19)}`),
    ...[...mhLines(entry.mh), entry.error].map((line) => line && h("p", {}, line)),
    entry.kept_id && h("p", {}, h("a", { href: `#/documentos/${entry.kept_id}` }, "Ver el documento que se conserva")),
    entry.kind === "unknown_seal" && facts([
      ["Código de generación", h("code", {}, entry.generation_code)],
      ["Sello de recepción", h("code", {}, entry.seal)],
    ]),
    entry.body && h("details", {}, h("summary", {}, "Respuesta completa"), h("pre", {}, entry.body)));
}

/**
 * @param {string} id
 * @param {List<TimelineEntry>} first
 */
export function timelineCard(id, first) {
  const list = h("ol", { class: "timeline" });
  let last = "";
  const more = button("Ver anteriores", async () => {
    add(await get(`${documentPath(id)}/timeline`, { starting_after: last }));
  });

  /** @param {List<TimelineEntry>} page */
  function add({ data, has_more: hasMore }) {
    list.append(...data.map(entryItem));
    last = data[data.length - 1]?.id;
    more.hidden = !hasMore;
  }

  add(first);
  return card("Historial", list, more);
}
