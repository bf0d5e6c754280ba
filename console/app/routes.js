// Which page each address shows.
import { may } from "../api/permissions.js";
import { correctionPage, replacementPage } from "../pages/amend.js";
import { contingenciesPage } from "../pages/contingencies.js";
import { customersPage } from "../pages/customers.js";
import { dayPage } from "../pages/day.js";
import { documentPage } from "../pages/document.js";
import { documentsPage } from "../pages/documents.js";
import { homePage } from "../pages/home.js";
import { issuePage } from "../pages/issue.js";
import { issuerPage } from "../pages/issuer.js";
import { issuersPage } from "../pages/issuers.js";
import { monthPage } from "../pages/month.js";
import { newIssuerPage } from "../pages/new_issuer.js";
import { operatorAuditPage } from "../pages/operator_audit.js";
import { productsPage } from "../pages/products.js";
import { receivedPage } from "../pages/received.js";
import { receivedDocumentPage } from "../pages/received_document.js";
import { refundPage } from "../pages/refund.js";
import { reissuePage } from "../pages/reissue.js";
import { settingsPage } from "../pages/settings.js";
import { sheetsPage } from "../pages/sheets.js";
import { heading, linkButton, notice } from "../ui/widgets.js";

/** @typedef {{account: Account, id: string, query: URLSearchParams}} Visit */
/** @typedef {(visit: Visit) => Promise<import("../ui/dom.js").Child[]>} Page */
/** @typedef {(visit: Omit<Visit, "account">) => Promise<import("../ui/dom.js").Child[]>} OperatorPage */

const ISSUE = "POST /v1/documents";

/**
 * `needs` is the API's route without which the page is of no use. One that `issues` is closed to a suspended account.
 * @type {{pattern: RegExp, page: Page, needs: string, issues?: boolean}[]}
 */
const ROUTES = [
  { pattern: /^\/$/, page: homePage, needs: "GET /v1/account" },
  { pattern: /^\/documentos$/, page: documentsPage, needs: "GET /v1/documents" },
  { pattern: /^\/documentos\/([\w-]+)$/, page: documentPage, needs: "GET /v1/documents/{id}" },
  { pattern: /^\/documentos\/([\w-]+)\/corregir$/, page: correctionPage, needs: ISSUE },
  { pattern: /^\/documentos\/([\w-]+)\/reemplazar$/, page: replacementPage, needs: ISSUE, issues: true },
  { pattern: /^\/documentos\/([\w-]+)\/devolver$/, page: refundPage, needs: `${ISSUE}/{id}/refund`, issues: true },
  { pattern: /^\/documentos\/([\w-]+)\/cambiar$/, page: reissuePage, needs: `${ISSUE}/{id}/reissue`, issues: true },
  { pattern: /^\/emitir$/, page: issuePage, needs: ISSUE, issues: true },
  { pattern: /^\/clientes$/, page: customersPage, needs: "GET /v1/customers" },
  { pattern: /^\/productos$/, page: productsPage, needs: "GET /v1/products" },
  { pattern: /^\/hojas(?:\/([\w-]+))?$/, page: sheetsPage, needs: "GET /v1/batches/{id}" },
  { pattern: /^\/cierre$/, page: dayPage, needs: "GET /v1/reports/day" },
  { pattern: /^\/recibidos$/, page: receivedPage, needs: "GET /v1/received" },
  { pattern: /^\/recibidos\/([\w-]+)$/, page: receivedDocumentPage, needs: "GET /v1/received/{id}" },
  { pattern: /^\/contingencias$/, page: contingenciesPage, needs: "GET /v1/contingencies" },
  { pattern: /^\/informes$/, page: monthPage, needs: "GET /v1/reports/vat" },
  { pattern: /^\/ajustes$/, page: settingsPage, needs: "GET /v1/audit" },
];

/** @type {{pattern: RegExp, page: OperatorPage}[]} */
const OPERATOR_ROUTES = [
  { pattern: /^\/(?:emisores)?$/, page: issuersPage },
  { pattern: /^\/emisores\/([\w-]+)$/, page: issuerPage },
  { pattern: /^\/alta(?:\/([\w-]+))?$/, page: newIssuerPage },
  { pattern: /^\/auditoria$/, page: operatorAuditPage },
];

const NO_SUCH_PAGE = "Esa página no existe";

/**
 * @param {string} title
 * @param {string} [advice]
 */
function closedPage(title, advice) {
  return [heading("Página no disponible"), notice("neutral", title, [advice], linkButton("Ir al inicio", "#/"))];
}

/** @param {string} path */
const routeAt = (path) => ROUTES.find(({ pattern }) => pattern.test(path));

/**
 * @param {string} path
 * @param {Account} account
 */
export function mayVisit(path, account) {
  const route = routeAt(path);
  return route !== undefined && may(account, route.needs) && !(route.issues && account.suspended_at);
}

/**
 * @param {string} path
 * @param {Account} account
 * @param {URLSearchParams} query
 */
export async function pageAt(path, account, query) {
  const route = routeAt(path);
  if (!route) return closedPage(NO_SUCH_PAGE);
  if (mayVisit(path, account)) return route.page({ account, query, id: route.pattern.exec(path)?.[1] ?? "" });
  if (may(account, route.needs)) return closedPage("No se puede emitir mientras la cuenta esté suspendida");
  return closedPage("Su clave no da acceso a esta página", "Si la necesita, pida otra clave al dueño del negocio.");
}

/**
 * @param {string} path
 * @param {URLSearchParams} query
 */
export async function operatorPageAt(path, query) {
  const route = OPERATOR_ROUTES.find(({ pattern }) => pattern.test(path));
  return route ? route.page({ query, id: route.pattern.exec(path)?.[1] ?? "" }) : closedPage(NO_SUCH_PAGE);
}
