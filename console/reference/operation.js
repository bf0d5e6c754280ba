import { h } from "../ui/dom.js";
import { description, resolved } from "./description.js";
import { LANGUAGES, sample } from "./samples.js";
import { member, members } from "./schema.js";
import { codeBlock, folded, phrase, prose } from "./widgets.js";

/**
 * @typedef {import("./description.js").Described} Described
 * @typedef {import("./description.js").Operation} Operation
 */

/** @param {Described} message A request's body, or a response. */
function content(message) {
  const media = Object.entries(message.content ?? {});
  const schema = media.find(([, described]) => described.schema)?.[1].schema;
  if (!schema) return media.map(([type]) => h("p", {}, h("code", {}, type)));
  const [example] = resolved(schema).examples ?? [];
  return [example && codeBlock(JSON.stringify(example, null, 2)), ...members(schema)];
}

/** @param {Described[]} parameters */
function parameterList(parameters) {
  return h("ul", { class: "members" }, ...parameters.map(({ name, schema, required, in: place, description: text }) => (
    member(name, text ? { ...schema, description: text } : schema, required, place))));
}

/** @param {[string, Described]} entry */
function response([status, reference]) {
  const described = resolved(reference);
  const headers = Object.entries(described.headers ?? {}).map(([name, header]) => (
    { name, in: "header", ...resolved(header) }));
  const name = h("code", { class: "name" }, status === "default" ? "Other" : status);
  const title = [name, " ", ...phrase(described.description)];
  if (!described.content) return h("p", {}, ...title);
  return folded(title, () => [...content(described), headers.length > 0 && parameterList(headers)]);
}

/** @param {Operation} operation */
function access({ security, path }) {
  if (!security || !path) return undefined;
  const [scheme] = Object.keys(security[0] ?? {});
  if (!scheme) return "It needs no key.";
  return `Its bearer token: ${description.components.securitySchemes[scheme].description}`;
}

/** @param {Operation} operation */
function details(operation) {
  const { parameters, requestBody, responses, path } = operation;
  const body = requestBody && resolved(requestBody);
  const answers = Object.entries(responses).filter(([status]) => !(status === "4XX" && "default" in responses));
  return [
    prose(operation.description),
    prose(access(operation)),
    ...path ? LANGUAGES.map((language) => codeBlock(sample(operation, language), { "data-language": language })) : [],
    ...parameters.length ? [h("h3", {}, "Parameters"), parameterList(parameters)] : [],
    ...body ? [h("h3", {}, body.required ? "Body" : "Body (optional)"), ...content(body)] : [],
    h("h3", {}, "Answers"),
    ...answers.map(response),
    h("p", { class: "hint" }, h("a", { href: `#${operation.operationId}` }, "Link to this operation")),
  ];
}

/** @param {Operation} operation */
export function operationView(operation) {
  const { verb, path, summary, operationId } = operation;
  const view = folded([h("span", { class: `verb ${verb}` }, verb), h("code", {}, path || "your endpoint"),
    h("span", {}, ...phrase(summary))], () => details(operation));
  return Object.assign(view, { id: operationId, className: "operation" });
}
