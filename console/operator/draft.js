// What has been typed of a new issuer, so that a reload loses nothing. It never holds a password or a certificate.
import { setAt } from "../text/json.js";
import { controlsOf } from "../ui/fields.js";

const DRAFT = "sudte.new_issuer";
const KEPT = /^\/(issuer|responsible|establishments)\//;

/** @typedef {{step: number, typed: Tree}} Draft */

/** @returns {Draft} */
export const loadDraft = () => JSON.parse(sessionStorage.getItem(DRAFT) ?? '{"step": 0, "typed": {}}');

/**
 * @param {Element[]} roots
 * @returns {Tree} The controls' text as it is, which writeFields() puts back.
 */
export function typedIn(...roots) {
  /** @type {Tree} */
  const typed = {};
  for (const { name, value } of roots.flatMap(controlsOf)) if (KEPT.test(name)) setAt(typed, name, value);
  return typed;
}

/** @param {Draft} draft */
export const keepDraft = (draft) => sessionStorage.setItem(DRAFT, JSON.stringify(draft));

export const forgetDraft = () => sessionStorage.removeItem(DRAFT);
