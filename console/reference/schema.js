// A schema, as a list of members that unfold.
import { h } from "../ui/dom.js";
import { nameOf, resolved } from "./description.js";
import { folded, prose } from "./widgets.js";

/**
 * @typedef {import("./description.js").Described} Described
 * @typedef {import("../ui/dom.js").Child} Child
 */

/**
 * With the members that it inherits. `needs` has the rules that name no single member.
 * @param {Described} reference
 * @returns {Described}
 */
function flattened(reference) {
  const { allOf, ...own } = resolved(reference);
  if (!allOf) return own;
  const parts = /** @type {Described[]} */ (allOf).map(flattened);
  return {
    ...own,
    type: "object",
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
    needs: parts.flatMap((part) => (part.properties ? part.needs ?? [] : part.description)),
  };
}

/** @type {(schema: Described) => Described[]} */
const alternatives = (schema) => (schema.properties ? [] : schema.oneOf ?? schema.anyOf ?? []);

/**
 * @param {Described} reference
 * @returns {string}
 */
function typeName(reference) {
  const schema = flattened(reference);
  if (nameOf(reference) && (schema.properties || schema.oneOf)) return nameOf(reference);
  const own = [schema.type ?? []].flat().map((type) => (
    type === "array" ? `array of ${typeName(schema.items ?? {})}` : (type === "string" && schema.format) || type));
  return [...own, ...alternatives(schema).map(typeName)].join(" or ") || "any";
}

/**
 * The objects that a value can be or hold.
 * @param {Described} reference
 * @returns {Described[]}
 */
function objectsIn(reference) {
  const schema = flattened(reference);
  if (schema.properties) return [reference];
  return schema.items ? objectsIn(schema.items) : alternatives(schema).flatMap(objectsIn);
}

/** @param {Described} schema */
function limits(schema) {
  const values = schema.enum ?? (schema.items && resolved(schema.items).enum);
  return [
    values && `${values.length > 1 ? "Values:" : "Always"} \`${values.join("`, `")}\`.`,
    schema.maxLength && `Up to ${schema.maxLength} characters.`,
    schema.maxItems && `Up to ${schema.maxItems}.`,
    schema.maximum && `From ${schema.minimum} to ${schema.maximum}.`,
    schema.default && `Default: \`${schema.default}\`.`,
  ];
}

/**
 * @param {string} name
 * @param {Described} reference
 * @param {boolean} isRequired
 * @param {string} [place] Of a parameter.
 */
export function member(name, reference, isRequired, place) {
  const schema = flattened(reference);
  return h("li", {},
    h("div", {}, h("code", { class: "name" }, name), " ",
      h("span", { class: "hint" }, typeName(reference), place && `, in the ${place}`), " ",
      isRequired && h("span", { class: "required" }, "required")),
    prose([schema.description, ...limits(schema)].filter(Boolean).join(" ")),
    objectsIn(reference).length > 0 && folded([`Members of ${name}`], () => members(reference)));
}

/**
 * @param {Described} reference
 * @returns {Child[]}
 */
export function members(reference) {
  const objects = objectsIn(reference);
  if (objects.length > 1) {
    return objects.map((object) => {
      const { properties, description } = flattened(object);
      const code = properties.type?.enum?.length === 1 && h("code", { class: "name" }, properties.type.enum[0]);
      return folded([code, ` ${nameOf(object)} `, h("span", { class: "hint" }, description)], () => members(object));
    });
  }
  return objects.map(flattened).flatMap(({ properties, required = [], needs = [] }) => {
    const names = new Set([...required.filter((/** @type {string} */ name) => name === "type"), ...required,
      ...Object.keys(properties)]);
    const rows = [...names].map((name) => member(name, properties[name], required.includes(name)));
    return [prose(needs.join(" ")), h("ul", { class: "members" }, ...rows)];
  });
}
