// What has been typed of a new issuer, so that a reload loses nothing.

const DRAFT = "sudte.new_issuer";

/** @typedef {{step: number, typed: Tree}} Draft */

/** @returns {Draft} */
export const loadDraft = () => JSON.parse(sessionStorage.getItem(DRAFT) ?? '{"step": 0, "typed": {}}');

/** @param {Draft} draft */
export const keepDraft = (draft) => sessionStorage.setItem(DRAFT, JSON.stringify(draft));

export const forgetDraft = () => sessionStorage.removeItem(DRAFT);
