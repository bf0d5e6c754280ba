// The attempts to reach one webhook.
import { get } from "../api/client.js";
import { post } from "../api/posts.js";
import { documentName, dotted } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks } from "../ui/search.js";
import { badge, button, toast } from "../ui/widgets.js";
import { panel, row, rows } from "./widgets.js";

/** @type {Record<string, string>} What happened to the document. */
export const EVENTS = {
  "document.accepted": "se sella",
  "document.rejected": "es rechazado",
  "document.contingency": "sale en contingencia",
  "document.invalidated": "se invalida",
  "document.invalidation_rejected": "no se pudo invalidar",
  "document.discarded": "se descarta",
  "document.sealed_late": "se sella tarde",
  "document.attention": "requiere atención",
};

/**
 * @param {Webhook} webhook
 * @param {boolean} mayResend
 * @param {string} address
 * @param {URLSearchParams} query
 */
export function deliveriesPanel({ id }, mayResend, address, query) {
  /** @type {Record<string, {type: string, data: TaxDocument}>} An event never changes, so each is read once. */
  const events = {};

  async function load() {
    /** @type {List<WebhookAttempt>} */
    const page = await get(`webhooks/${id}/attempts`, { limit: "15", starting_after: cursorOf(query) });
    const missing = new Set(page.data.map((attempt) => attempt.event_id).filter((event) => !events[event]));
    await Promise.all([...missing].map(async (event) => (events[event] = await get(`events/${event}`))));
    return page;
  }

  /** @param {WebhookAttempt} attempt */
  function attemptRow({ event_id: event, attempt, at, delivered, status, error, next_attempt_at: next }) {
    const { type, data: doc } = events[event];
    const resend = () => post(`webhooks/${id}/resend`, { event_id: event }).then(() => toast("El aviso va en camino"));
    return row([
      h("a", { href: `#/documentos/${doc.id}` }, `${documentName(doc)}: ${EVENTS[type] ?? type}`),
      badge(delivered ? ["Entregado", "good"] : ["Falló", "danger"]),
    ], [
      dotted(instantText(at), `Intento ${attempt}`, status ? `Respondió ${status}` : error),
      next && `Siguiente intento: ${instantText(next)}`,
    ], mayResend && button("Reenviar", resend));
  }

  return live(load, (page) => [
    panel({ title: "Entregas", purpose: "Los intentos de los últimos 30 días." },
      rows(page.data.map(attemptRow), "Aún no se le ha enviado ningún aviso.")),
    pageLinks(address, query, page, ["Más recientes", "Más antiguas"]),
  ]);
}
