// Issues a document: from its type's form, or from JSON.
import { documentPath, get, getSale } from "../api/client.js";
import { documentTypes, isLocalSale, mayIssue, typeOf } from "../api/document_types.js";
import { counter, NEW_SALE } from "../sale/counter.js";
import { jsonEditor } from "../sale/json_editor.js";
import { repeated } from "../sale/reopening.js";
import { saleEditor } from "../sale/sale_editor.js";
import { SaleStore } from "../sale/store.js";
import { indented } from "../text/json.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { keepSellingNotice } from "../ui/contingency_notice.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { replaceAddress } from "../ui/navigation.js";
import { heading, notice } from "../ui/widgets.js";

const JSON_CHOICE = "json";

/** @param {DocumentTypeInfo} type A sale may change from a factura to a crédito fiscal, and back. */
const slotOf = (type) => (isLocalSale(type) ? "counter" : type.code);

/**
 * @param {DocumentTypeInfo[]} types
 * @param {Tree} values
 */
async function templateEditor(types, { json }) {
  const type = select("template", types.map(({ code, short_name: name }) => [code, name]),
    types.find(({ form }) => !form)?.code);
  const template = () => indented({ type: type.value, ...typeOf(type.value).blank_sale });
  const editor = jsonEditor(json ?? template(), field("Empezar con la plantilla de", type));
  type.addEventListener("change", () => editor.write(template()));
  return editor;
}

/**
 * @param {DocumentTypeInfo[]} types Those that have a form.
 * @param {string} chosen
 */
function typeMenu(types, chosen) {
  /** @type {(code: string, name: string) => HTMLElement} */
  const link = (code, name) =>
    h("a", { href: `#/emitir?tipo=${code}`, "aria-current": code === chosen && "page" }, name);
  /** @param {boolean} isUsual */
  const links = (isUsual) =>
    types.filter((type) => isLocalSale(type) === isUsual).map((type) => link(type.code, type.short_name));
  return h("nav", { class: "tabs types", "aria-label": "Tipo de documento" }, ...links(true),
    h("details", {}, h("summary", {}, "Otro documento"),
      h("div", {}, ...links(false), link(JSON_CHOICE, "Avanzado: cualquier tipo, en JSON"))));
}

/**
 * Puts a copy of a document in its type's form. What the form held stays as an unfinished sale.
 * @param {string} id
 * @param {DocumentTypeInfo} type
 */
async function repeat(id, type) {
  const [doc, { given }] = await Promise.all([get(documentPath(id)), getSale(id)]);
  // A reload must not copy it again.
  replaceAddress(`#/emitir?tipo=${type.code}`);
  if (!given) return false;
  const store = new SaleStore();
  store.setAside(store.open(slotOf(type), NEW_SALE));
  store.saveTyped({ ...store.open(slotOf(type), NEW_SALE), values: repeated(given) });
  return notice("info", `Copia de ${documentName(doc).toLowerCase()}, que fue de ${dollars(doc.total)}`,
    ["Es una venta nueva, con la fecha de hoy. Revise el total antes de emitirla."]);
}

/** @param {DocumentTypeInfo} usual A crédito fiscal that was left half typed must not come back as a factura. */
function typeInProgress(usual) {
  const page = new SaleStore().tab.get(slotOf(usual))?.page;
  if (page) replaceAddress(page);
  return new URLSearchParams(page?.split("?")[1]).get("tipo");
}

/** @type {import("../app/routes.js").Page} */
export async function issuePage({ account, query }) {
  const types = documentTypes().filter((each) => mayIssue(account, each));
  const forms = types.filter(({ form }) => form);
  if (query.get("tipo") === JSON_CHOICE) {
    return [
      heading("Emitir desde JSON", typeMenu(forms, JSON_CHOICE)),
      await counter({ account, slot: JSON_CHOICE, label: "Emitir documento",
        editorOf: (values) => templateEditor(types, values) }),
    ];
  }
  const wanted = query.get("tipo") ?? typeInProgress(forms[0]);
  const type = forms.find(({ code }) => code === wanted) ?? forms[0];
  const model = query.get("repetir");
  const copy = model && await repeat(model, type);
  const page = await counter({
    account,
    slot: slotOf(type),
    label: `Emitir ${type.short_name.toLowerCase()}`,
    sells: type.role === "sale",
    editorOf: (values) => saleEditor(account, type, values),
  });
  if (copy) page.addEventListener("submit", () => copy.remove());
  return [
    heading(isLocalSale(type) ? "Emitir" : type.short_name, typeMenu(forms, type.code)),
    account.in_contingency && keepSellingNotice(),
    copy,
    page,
  ];
}
