// Issues a document: a factura or a crédito fiscal from a form, and any type from JSON.
import { documentTypes, hasForm, typeOf, typeOptions } from "../api/document_types.js";
import { jsonEditor } from "../sale/json_editor.js";
import { saleEditor } from "../sale/sale_editor.js";
import { saleForm, unansweredNotices } from "../sale/submission.js";
import { indented } from "../text/json.js";
import { typeName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { heading } from "../ui/widgets.js";

function templateEditor() {
  // Buying from a sujeto excluido is what a shop most often needs beside its sales.
  const type = select("template", typeOptions(), documentTypes().find(({ vat }) => vat === "excluded")?.code);
  const template = () => ({ type: type.value, ...typeOf(type.value).blank_sale });
  const editor = jsonEditor(template(), field("Empezar con la plantilla de", type));
  type.addEventListener("change", () => editor.write(indented(template())));
  return editor;
}

/** @type {import("../app/routes.js").Page} */
export async function issuePage({ account, query }) {
  const forms = documentTypes().filter(hasForm).map((type) => [type.code, type.short_name]);
  const choices = [...forms, ["json", "Otro tipo (JSON)"]];
  const [chosen] = choices.find(([tab]) => tab === query.get("tipo")) ?? choices[0];
  const tabs = choices.map(([tab, name]) =>
    h("a", { href: `#/emitir?tipo=${tab}`, "aria-current": tab === chosen && "page" }, name));
  const editor = chosen === "json" ? templateEditor() : await saleEditor({ type: chosen }, account);
  const label = `Emitir ${chosen === "json" ? "documento" : typeName(chosen).toLowerCase()}`;
  return [
    heading("Emitir", h("nav", { class: "tabs", "aria-label": "Tipo de documento" }, ...tabs)),
    ...unansweredNotices(),
    saleForm(editor, "documents", label),
  ];
}
