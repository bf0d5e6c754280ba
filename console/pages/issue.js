// Issues a document: a factura or a crédito fiscal from a form, and any type from JSON.
import { jsonEditor } from "../sale/json_editor.js";
import { saleEditor } from "../sale/sale_editor.js";
import { saleForm, unansweredSales } from "../sale/submission.js";
import { TEMPLATES } from "../sale/templates.js";
import { indented } from "../text/json.js";
import { typeName, TYPES } from "../text/names.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { heading } from "../ui/widgets.js";

const TABS = [["01", "Factura"], ["03", "Crédito fiscal"], ["json", "Otro tipo (JSON)"]];

function templateEditor() {
  const type = select("template", TYPES, "14");
  const template = () => ({ type: type.value, ...TEMPLATES[type.value] });
  const editor = jsonEditor(template(), field("Empezar con la plantilla de", type));
  type.addEventListener("change", () => editor.write(indented(template())));
  return editor;
}

/** @type {import("../app/routes.js").Page} */
export async function issuePage({ account, query }) {
  const chosen = TABS.find(([tab]) => tab === query.get("tipo"))?.[0] ?? "01";
  const tabs = TABS.map(([tab, name]) =>
    h("a", { href: `#/emitir?tipo=${tab}`, "aria-current": tab === chosen && "page" }, name));
  const editor = chosen === "json" ? templateEditor() : await saleEditor({ type: chosen }, account);
  const label = `Emitir ${chosen === "json" ? "documento" : typeName(chosen).toLowerCase()}`;
  return [
    heading("Emitir", h("nav", { class: "tabs", "aria-label": "Tipo de documento" }, ...tabs)),
    ...unansweredSales(),
    saleForm(editor, "documents", label),
  ];
}
