// What the gateway says of each type of document. The console tests no code.
import { get } from "./client.js";
import { may } from "./permissions.js";

/** @type {DocumentTypeInfo[]} */
let types = [];

/** Call it before any page is drawn. */
export async function loadDocumentTypes() {
  if (types.length === 0) types = (await get("document-types")).data;
}

export const documentTypes = () => types;

/** @param {string} code */
export function typeOf(code) {
  const type = types.find((each) => each.code === code);
  if (!type) throw new Error(`El tipo ${code} es nuevo. Recargue la página.`);
  return type;
}

/** @returns {[string, string][]} The options of a select. */
export const typeOptions = () => types.map((type) => [type.code, type.short_name]);

/** @param {DocumentTypeInfo} type */
export const isLocalSale = (type) => type.role === "sale" && type.vat !== "export";

/** What a factura is changed into: the sale that names its customer. */
export const taxCreditType = () => types.find((type) => isLocalSale(type) && type.requires_customer);

/** @param {string} code */
export const mayBeAnonymous = (code) => typeOf(code).role === "sale" && !typeOf(code).requires_customer;

/**
 * A key that may not refund may not write a credit note or a return by hand either.
 * @param {Account} account
 * @param {DocumentTypeInfo} type
 */
export function mayIssue(account, type) {
  const route = type.subtracts ? "POST /v1/documents/{id}/refund" : "POST /v1/documents";
  return may(account, route) && !account.suspended_at;
}
