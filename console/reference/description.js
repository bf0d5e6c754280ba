// The OpenAPI description that this gateway serves.

/**
 * @typedef {Record<string, any>} Described Any object of the description.
 * @typedef {Described & { verb: string, path: string }} Operation An event that sudte sends has no path.
 */

/** @type {Described} */
export const description = await (await fetch("openapi.json")).json();

/** @param {Described} node */
export const nameOf = (node) => node.$ref?.split("/").at(-1) ?? "";

/**
 * What a reference stands for, under the reference's own description.
 * @param {Described} node
 * @returns {Described}
 */
export function resolved({ $ref, ...own }) {
  if (!$ref) return own;
  const names = /** @type {string[]} */ ($ref.split("/").slice(1));
  return { ...resolved(names.reduce((parent, name) => parent[name], description)), ...own };
}

/** @type {(path: string, item: Described) => Operation[]} */
const operationsAt = (path, item) => Object.entries(item).map(([verb, operation]) => (
  { ...operation, path, verb: verb.toUpperCase(), parameters: (operation.parameters ?? []).map(resolved) }));

export const operations = [
  ...Object.entries(description.paths).flatMap(([path, item]) => operationsAt(path, item)),
  ...Object.values(description.webhooks).flatMap((item) => operationsAt("", item)),
];
