// MH's code lists, each fetched once.
import { get } from "./client.js";

/** @type {Map<string, CatalogRow[]>} */
const fetched = new Map();

/** @param {string} name */
export async function catalog(name) {
  /** @type {CatalogRow[]} */
  const rows = fetched.get(name) ?? (await get(`catalogs/${name}`)).data;
  fetched.set(name, rows);
  return rows;
}

/**
 * @param {CatalogRow[]} rows
 * @returns {[string, string][]} The options of a select.
 */
export const optionsOf = (rows) => rows.map((row) => [row.code, row.name]);
