// Which page each address shows.
import { correctionPage, replacementPage } from "../pages/amend.js";
import { contingenciesPage } from "../pages/contingencies.js";
import { customersPage } from "../pages/customers.js";
import { dayPage } from "../pages/day.js";
import { documentPage } from "../pages/document.js";
import { documentsPage } from "../pages/documents.js";
import { homePage } from "../pages/home.js";
import { issuePage } from "../pages/issue.js";
import { monthPage } from "../pages/month.js";
import { productsPage } from "../pages/products.js";
import { receivedPage } from "../pages/received.js";
import { receivedDocumentPage } from "../pages/received_document.js";
import { refundPage } from "../pages/refund.js";
import { reissuePage } from "../pages/reissue.js";
import { sheetsPage } from "../pages/sheets.js";
import { linkButton, notice } from "../ui/widgets.js";

/** @typedef {{account: Account, id: string, query: URLSearchParams}} Visit */
/** @typedef {(visit: Visit) => Promise<import("../ui/dom.js").Child[]>} Page */

/** @type {{pattern: RegExp, page: Page, writes?: boolean}[]} */
const ROUTES = [
  { pattern: /^\/$/, page: homePage },
  { pattern: /^\/documentos$/, page: documentsPage },
  { pattern: /^\/documentos\/([\w-]+)$/, page: documentPage },
  { pattern: /^\/documentos\/([\w-]+)\/corregir$/, page: correctionPage, writes: true },
  { pattern: /^\/documentos\/([\w-]+)\/reemplazar$/, page: replacementPage, writes: true },
  { pattern: /^\/documentos\/([\w-]+)\/devolver$/, page: refundPage, writes: true },
  { pattern: /^\/documentos\/([\w-]+)\/cambiar$/, page: reissuePage, writes: true },
  { pattern: /^\/emitir$/, page: issuePage, writes: true },
  { pattern: /^\/clientes$/, page: customersPage },
  { pattern: /^\/productos$/, page: productsPage },
  { pattern: /^\/hojas(?:\/([\w-]+))?$/, page: sheetsPage },
  { pattern: /^\/cierre$/, page: dayPage },
  { pattern: /^\/recibidos$/, page: receivedPage },
  { pattern: /^\/recibidos\/([\w-]+)$/, page: receivedDocumentPage },
  { pattern: /^\/contingencias$/, page: contingenciesPage },
  { pattern: /^\/informes$/, page: monthPage },
];

/**
 * @param {string} path
 * @param {Account} account
 * @param {URLSearchParams} query
 */
export async function pageAt(path, account, query) {
  const route = ROUTES.find(({ pattern }) => pattern.test(path));
  const home = linkButton("Ir al inicio", "#/");
  if (!route) return [notice("neutral", "Esa página no existe", [], home)];
  if (route.writes && account.read_only) return [notice("neutral", "Esta clave solo puede consultar", [], home)];
  return route.page({ account, query, id: route.pattern.exec(path)?.[1] ?? "" });
}
