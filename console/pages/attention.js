// Everything that waits for a person or for MH, the most urgent first.
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { isCorrectable } from "../document/abilities.js";
import { unansweredNotices } from "../sale/open_notices.js";
import { certificateTrouble } from "../text/health.js";
import { dollars } from "../text/money.js";
import { documentCount, documentName, mhText, PENDING } from "../text/names.js";
import { instantText, msUntil } from "../text/time.js";
import { contingencyNotice, keepSellingNotice } from "../ui/contingency_notice.js";
import { live } from "../ui/live.js";
import { button, deadline, linkButton, notice } from "../ui/widgets.js";

/** @typedef {List<TaxDocument>} Documents */

const MOST_SHOWN = 5;
// A till's sale is pending for an instant on its way to a seal, and that needs nobody.
const USUAL_WAIT_MS = 10_000;

/** @param {Account} signedIn */
async function load(signedIn) {
  /** @type {(path: string, limit: string) => Promise<any>} */
  const listIfAllowed = async (path, limit) => (may(signedIn, `GET /v1/${path}`) ? get(path, { limit }) : { data: [] });
  /** @type {[Account, Documents, Documents, Documents, List<Contingency>, List<Webhook>]} */
  const [account, flagged, invalidating, refused, periods, webhooks] = await Promise.all([
    get("account"),
    get("documents", { needs_attention: "true", limit: "100" }),
    get("documents", { invalidation: "pending", limit: "100" }),
    get("documents", { invalidation: "rejected", limit: "100" }),
    listIfAllowed("contingencies", "25"),
    listIfAllowed("webhooks", "100"),
  ]);
  const unfinished = periods.data.filter((period) => period.status !== "closed");
  const since = account.oldest_pending_at;
  const isWaiting = since && (unfinished.length > 0 || account.in_contingency || msUntil(since) < -USUAL_WAIT_MS);
  return {
    flagged,
    invalidating,
    refused,
    unfinished,
    inContingency: account.in_contingency,
    pending: isWaiting ? { documents: account.pending_documents, since } : null,
    failing: webhooks.data.filter((webhook) => webhook.failing_since || webhook.disabled_at),
  };
}

/** @param {TaxDocument} doc */
const urgencyOf = (doc) => (doc.status === "rejected" && doc.correctable_until) || `later ${doc.issued_at}`;

/**
 * @param {TaxDocument} doc
 * @param {Account} account
 */
function documentNotice(doc, account) {
  const title = [documentName(doc), doc.customer_name, dollars(doc.total)].filter(Boolean).join(" · ");
  const open = linkButton("Ver", `#/documentos/${doc.id}`);
  if (doc.invalidation?.status === "rejected") {
    const { mh } = doc.invalidation;
    return notice("danger", title, [mh && `Invalidación rechazada: ${mhText(mh)}`, doc.attention], open);
  }
  if (doc.status !== "rejected") return notice("warning", title, [doc.attention], open);
  const correct = linkButton("Corregir", `#/documentos/${doc.id}/corregir`, "primary");
  return notice("danger", title, [
    doc.mh && `Rechazo: ${mhText(doc.mh)}`,
    doc.attention,
    doc.correctable_until && deadline("Se puede corregir hasta el", doc.correctable_until),
  ], open, may(account, "POST /v1/documents/{id}/retry") && isCorrectable(doc) && correct);
}

/** @param {Documents} page */
const countOf = ({ data, has_more: hasMore }) => `${hasMore ? "Más de " : ""}${documentCount(data.length)}`;

/**
 * @param {Documents} flagged
 * @param {Account} account
 */
function documentNotices(flagged, account) {
  const shown = [...flagged.data].sort((a, b) => urgencyOf(a).localeCompare(urgencyOf(b))).slice(0, MOST_SHOWN);
  const all = linkButton("Ver todos", "#/documentos?status=attention");
  return [
    ...shown.map((doc) => documentNotice(doc, account)),
    flagged.data.length > shown.length && notice("warning", `${countOf(flagged)} requieren atención`, [], all),
  ];
}

/** @param {{documents: number, since: string}} pending */
function pendingNotice({ documents, since }) {
  return notice("info", `${documentCount(documents)} en espera de Hacienda`,
    ["Puede seguir vendiendo. El envío sigue solo: no los emita de nuevo.",
      `El más antiguo espera desde el ${instantText(since)}.`],
    linkButton("Ver", `#/documentos?status=${PENDING}`));
}

/** @param {Documents} invalidating */
function invalidatingNotice(invalidating) {
  return notice("info", `${countOf(invalidating)} con la invalidación en espera de Hacienda`,
    ["Un documento sigue vigente hasta que Hacienda sella su invalidación. El envío sigue solo."],
    linkButton("Ver", "#/documentos?status=invalidation_pending"));
}

/** @param {Documents} refused */
function refusedNotice(refused) {
  return notice("neutral", `${countOf(refused)} con la invalidación rechazada`,
    ["Un documento que Hacienda no invalidó sigue vigente, y entra en los informes del mes."],
    linkButton("Ver", "#/documentos?status=invalidation_rejected"));
}

/**
 * @param {Webhook} webhook
 * @param {Account} account
 * @param {() => Promise<void>} refresh
 */
function webhookNotice({ id, url, failing_since: since, disabled_at: disabled }, account, refresh) {
  const open = linkButton("Ver las entregas", `#/ajustes?seccion=webhooks&webhook=${id}`);
  const enable = may(account, "POST /v1/webhooks/{id}/enable") &&
    button("Encender", () => post(`webhooks/${id}/enable`).then(refresh));
  if (disabled) {
    return notice("danger", "Un webhook está apagado", [
      `El programa de ${url} pidió el ${instantText(disabled)} que no se le avise más. Sus ventas no se ven afectadas.`,
      "Al encenderlo recibirá los avisos nuevos, pero no los que perdió.",
    ], open, enable);
  }
  return notice("warning", "Un webhook está fallando", [
    since && `El programa de ${url} no recibe los avisos de sudte desde el ${instantText(since)}.`,
    "Sus ventas no se ven afectadas. Cada aviso se reintenta durante unos tres días.",
  ], open);
}

/** @param {Account} account */
function certificateNotice(account) {
  const trouble = certificateTrouble(account.certificate_expires_at);
  const mayRenew = may(account, "POST /v1/account");
  return trouble && notice(trouble[1], trouble[0],
    [`Sin un certificado vigente Hacienda no sella las ventas.${mayRenew ? "" : " Avise al dueño del negocio."}`],
    mayRenew && linkButton("Renovar", "#/ajustes?seccion=certificados"));
}

/** @param {Account} account */
export function attention(account) {
  return live(() => load(account), (state, refresh) => {
    const { flagged, invalidating, refused, unfinished, inContingency, pending, failing } = state;
    const notices = [
      ...unansweredNotices(),
      ...unfinished.map((period) => contingencyNotice(period, linkButton("Ver", "#/contingencias"))),
      inContingency && unfinished.length === 0 && keepSellingNotice(),
      certificateNotice(account),
      ...documentNotices(flagged, account),
      pending && pendingNotice(pending),
      invalidating.data.length > 0 && invalidatingNotice(invalidating),
      ...failing.map((webhook) => webhookNotice(webhook, account, refresh)),
      refused.data.some((doc) => !doc.attention) && refusedNotice(refused),
    ];
    return notices.some(Boolean) ? notices : [notice("good", "Todo en orden", ["Nada requiere su atención."])];
  });
}
