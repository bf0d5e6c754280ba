// An operation's example, written for curl and for each client.
import { resolved } from "./description.js";

/**
 * @typedef {import("./description.js").Operation} Operation
 * @typedef {{ ids: string[], query: Record<string, any>, body?: any, hasFile: boolean }} Example
 * @typedef {{ object: string, name: (name: string) => string, scalar: (value: any) => string }} Syntax
 */

const WIDTH = 72;

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @type {Syntax} */
const json = { object: "{}", name: (name) => `"${name}": `, scalar: JSON.stringify };
/** @type {Syntax} */
const javascript = { ...json, name: (name) => (/^[a-z_]+$/.test(name) ? `${name}: ` : json.name(name)) };
/** @type {Record<string, string>} */
const PYTHON_WORDS = { true: "True", false: "False", null: "None" };
/** @type {Syntax} */
const python = { ...json, scalar: (value) => PYTHON_WORDS[JSON.stringify(value)] ?? JSON.stringify(value) };
/** @type {Syntax} */
const php = {
  object: "[]",
  name: (name) => `'${name}' => `,
  scalar: (value) => (typeof value === "string" ? `'${value.replace(/['\\]/g, "\\$&")}'` : JSON.stringify(value)),
};

/** @type {(value: any, syntax: Syntax, indent?: string) => string} */
function literal(value, syntax, indent = "") {
  if (value === null || typeof value !== "object") return syntax.scalar(value);
  const [open, close] = Array.isArray(value) ? "[]" : syntax.object;
  const parts = Object.entries(value).map(([name, inner]) => (
    (Array.isArray(value) ? "" : syntax.name(name)) + literal(inner, syntax, `${indent}  `)));
  const line = open + parts.join(", ") + close;
  if (indent.length + line.length <= WIDTH && !line.includes("\n")) return line;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}

/** @type {(operation: Operation) => Example} */
function exampleOf(operation) {
  const given = operation["x-example"];
  /** @type {(place: string) => string[]} */
  const namesIn = (place) => /** @type {any[]} */ (operation.parameters)
    .filter((parameter) => parameter.in === place && parameter.name in given).map(({ name }) => name);
  return {
    ids: namesIn("path").map((name) => given[name]),
    query: Object.fromEntries(namesIn("query").map((name) => [name, given[name]])),
    body: resolved(operation.requestBody ?? {}).content?.["application/json"]?.example,
    hasFile: typeof given.body === "string",
  };
}

/** @type {(operation: Operation, example: Example) => string} */
function curl({ verb, path, security, operationId }, { ids, query, body, hasFile }) {
  const left = [...ids];
  const search = Object.entries(query).map((pair) => pair.join("=").replaceAll(" ", "+")).join("&");
  const address = `"$SUDTE${path.replace(/\{\w+\}/g, () => `${left.shift()}`)}${search && `?${search}`}"`;
  return [
    `curl ${verb === "GET" || body || hasFile ? "" : `-X ${verb} `}${address}`,
    security?.length !== 0 && '-H "Authorization: Bearer $KEY"',
    verb === "POST" && `-H 'Idempotency-Key: ${body?.external_id ?? `${operationId}-1`}'`,
    hasFile && "--data-binary @file",
    body && `-d '${literal(body, json, "  ")}'`,
  ].filter(Boolean).join(" \\\n  ");
}

/** @type {(example: Example, syntax: Syntax, file: string, query: string[]) => string} */
function argumentList({ ids, body, hasFile }, syntax, file, query) {
  const values = [...ids, ...(body ? [body] : [])].map((value) => literal(value, syntax));
  return [...values, ...(hasFile ? [file] : []), ...query].join(", ");
}

/** @type {(query: object, syntax: Syntax) => string[]} */
const queryObject = (query, syntax) => (Object.keys(query).length ? [literal(query, syntax)] : []);

/** @type {Record<string, (method: string, example: Example) => string>} */
const CLIENTS = {
  JavaScript(method, example) {
    const list = argumentList(example, javascript, "file", queryObject(example.query, javascript));
    return `await client.${camel(method)}(${list});`;
  },
  Python(method, example) {
    const named = Object.entries(example.query).map(([name, value]) => (
      `${name === "from" ? "from_" : name}=${literal(value, python)}`));
    return `client.${method}(${argumentList(example, python, "file", named)})`;
  },
  PHP(method, example) {
    const list = argumentList(example, php, "$file", queryObject(example.query, php));
    return `$client->${camel(method).replace(".", "->")}(${list});`;
  },
};

export const LANGUAGES = ["curl", ...Object.keys(CLIENTS)];

/** @type {(operation: Operation, language: string) => string} */
export function sample(operation, language) {
  const method = operation["x-client"];
  const example = exampleOf(operation);
  return method && language in CLIENTS ? CLIENTS[language](method, example) : curl(operation, example);
}
