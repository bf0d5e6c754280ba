// JSON with exact figures, and JSON pointers into it.

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

/**
 * Gives each number as the string of its digits, which the API takes back as it is. JSON.parse() alone would round
 * 99999999999.12345678 to a float.
 * @param {string} text
 * @returns {Tree}
 */
export function parseExact(text) {
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}

/** @param {Tree} tree */
export const indented = (tree) => JSON.stringify(tree, null, 2);

/**
 * @param {Tree} tree
 * @param {string} pointer
 * @returns {any}
 */
export const valueAt = (tree, pointer) => pointer.split("/").slice(1).reduce((node, name) => node?.[name], tree);

/**
 * Makes the objects and arrays that are missing on the way.
 * @param {Tree} tree
 * @param {string} pointer
 * @param {unknown} value
 */
export function setAt(tree, pointer, value) {
  const names = pointer.split("/").slice(1);
  let node = tree;
  for (const [depth, name] of names.slice(0, -1).entries()) {
    if (!node[name]) node[name] = /^\d+$/.test(names[depth + 1]) ? [] : {};
    node = node[name];
  }
  node[names[names.length - 1]] = value;
}
