// The periods of contingency with their events, and declaring or ending one by hand.
import { catalog, optionsOf } from "../api/catalogs.js";
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { documentCount } from "../text/names.js";
import { instantText } from "../text/time.js";
import { contingencyNotice } from "../ui/contingency_notice.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { actions, badge, button, card, downloadButton, facts, heading, hint, linkButton, mhLines, notice, table }
  from "../ui/widgets.js";

/** @typedef {[string, import("../text/names.js").Tone]} Label */

/** @type {Record<Contingency["status"], Label>} */
const PERIOD_STATUSES = {
  open: ["En curso", "warning"],
  transmitting: ["Transmitiendo", "info"],
  closed: ["Cerrada", "good"],
};

/** @type {Record<ContingencyEvent["status"], Label>} */
const EVENT_STATUSES = {
  sending: ["Enviando", "info"],
  accepted: ["Sellado", "good"],
  doubtful: ["Sin confirmar", "warning"],
  lost: ["No llegó", "neutral"],
  rejected: ["Rechazado", "danger"],
};

/**
 * @param {Contingency} period
 * @param {ContingencyEvent} event
 */
function eventCells(period, event) {
  const revision = event.revision > 1 && `revisión ${event.revision}`;
  const details = [event.establishment, documentCount(event.documents), revision];
  return [
    h("div", {}, instantText(event.sent_at), hint(details.filter(Boolean).join(" · "))),
    h("div", {}, badge(EVENT_STATUSES[event.status]),
      event.status === "rejected" && hint(mhLines(event.mh).join(" "))),
    downloadButton("JSON", `contingencies/${period.id}/events/${event.generation_code}/json`),
  ];
}

/**
 * @param {Contingency} period
 * @param {CatalogRow[]} causes
 */
function periodCard(period, causes) {
  return card(instantText(period.started_at),
    facts([
      ["Estado", badge(PERIOD_STATUSES[period.status])],
      ["Establecimiento", period.establishment ?? "Todos"],
      ["Origen", period.declared ? "Declarada a mano" : "Detectada por sudte"],
      ["Causa", period.reason ?? causes.find((cause) => cause.code === String(period.cause))?.name],
      ["Fin", period.ended_at && instantText(period.ended_at)],
      ["Emitidos", documentCount(period.documents)],
    ]),
    period.events.length > 0 && table([["Evento", "text"], ["Estado", "text"], ["Archivo", "number"]],
      period.events.map((event) => eventCells(period, event))));
}

function adviceCard() {
  return card("Qué hacer en una contingencia", h("ol", { class: "numbered" },
    h("li", {}, h("strong", {}, "Siga vendiendo"), " como siempre. No repita ninguna venta."),
    h("li", {}, h("strong", {}, "Entregue al cliente su tiquete o su PDF."), " Es válido aunque aún no tenga sello. " +
      "Si la pantalla solo ofrece un comprobante provisional, entregue ese: su QR llevará al documento sellado."),
    h("li", {}, h("strong", {}, "No tiene que reenviar nada."), " Al terminar, sudte avisa a Hacienda y transmite " +
      "todo. Solo si usted declaró la contingencia debe pulsar «Terminar y transmitir».")));
}

/**
 * What a new declaration may cover: all establishments, or one of those that no declared period covers yet.
 * @param {Account} account
 * @param {Contingency[]} periods
 * @returns {[string, string][]}
 */
function placesLeft({ establishments }, periods) {
  const covered = periods.filter((period) => period.status === "open" && period.declared)
    .map((period) => period.establishment);
  const left = establishments.map(({ code }) => code).filter((code) => !covered.includes(code));
  if (covered.includes(null) || left.length === 0) return [];
  /** @type {[string, string][]} */
  const each = establishments.length > 1 ? left.map((code) => [code, code]) : [];
  return [["", "Todos"], ...each];
}

/**
 * @param {CatalogRow[]} causes
 * @param {[string, string][]} places
 * @param {() => Promise<void>} refresh
 */
function openDeclaration(causes, places, refresh) {
  openDialog({
    title: "Declarar una contingencia",
    content: [
      h("p", {}, "Podrá seguir vendiendo y entregando cada documento. Saldrán sin sello, y no se enviarán a " +
        "Hacienda hasta que usted la termine."),
      places.length > 1 && field("Establecimiento", select("/establishment", places)),
      field("Causa", select("/cause", optionsOf(causes), "3")),
      field("Motivo (obligatorio si la causa es «Otro»)", input("/reason")),
    ],
    label: "Declarar",
    submit: (values) => post("contingencies", values).then(refresh),
  });
}

/** @type {import("../app/routes.js").Page} */
export async function contingenciesPage({ account, query }) {
  const causes = await catalog("contingency-causes");
  const mayDeclare = may(account, "POST /v1/contingencies");
  const after = query.get("after") ?? "";
  /** @type {() => Promise<List<Contingency>>} */
  const load = () => get("contingencies", { limit: "10", starting_after: after });

  return [await live(load, ({ data, has_more: hasMore }, refresh) => {
    const places = mayDeclare ? placesLeft(account, data) : [];
    const declare = () => openDeclaration(causes, places, refresh);
    /** @param {Contingency} period */
    const endButton = (period) => mayDeclare && period.status === "open" && period.declared &&
      button("Terminar y transmitir", () => post(`contingencies/${period.id}/end`).then(refresh), "primary");
    const unfinished = data.filter((period) => period.status !== "closed");
    return [
      heading("Contingencias", places.length > 0 && button("Declarar contingencia", declare)),
      ...unfinished.map((period) => contingencyNotice(period, endButton(period))),
      unfinished.length === 0 && !after && notice("good", "No hay ninguna contingencia en curso",
        ["Si Hacienda deja de responder, sudte entra en contingencia por sí solo y transmite todo al terminar."]),
      !after && adviceCard(),
      ...data.map((period) => periodCard(period, causes)),
      actions(hasMore && linkButton("Más antiguas →", `#/contingencias?after=${data[data.length - 1].id}`)),
    ];
  })];
}
