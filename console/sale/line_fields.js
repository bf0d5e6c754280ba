// The fields of one line, for each kind of line. They are named as the first item's, and item_fields.js numbers them.
import { catalog, optionsOf } from "../api/catalogs.js";
import { documentTypes, isLocalSale } from "../api/document_types.js";
import { dollars } from "../text/money.js";
import { checkbox, decimalInput, field, fieldGroup, input, select, showGroup } from "../ui/fields.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {(description: HTMLElement, item: Tree) => {main: Child[], more: Child[]}} LineFields */

export const ITEM = "/items/0";

/** @type {[string, string][]} */
export const TAX_STATUSES = [["taxed", "Gravado"], ["exempt", "Exento"], ["not_subject", "No sujeto"]];
/** @type {[string, string][]} In the order of CAT-011. */
export const KINDS = [["goods", "Bien"], ["service", "Servicio"], ["both", "Ambos"]];
/** @type {[string, string][]} */
const GIFTS = [["goods", "Bien"], ["cash", "Dinero"], ["service", "Servicio"]];
/** @type {[string, string][]} */
const PRICE_TERMS = [["", "Como los demás"], ["true", "Incluye el IVA"], ["false", "No incluye el IVA"]];

/**
 * @param {string} label
 * @param {string} member
 */
const money = (label, member) => field(label, decimalInput(`${ITEM}/${member}`, { placeholder: "0.00" }), "narrow");

/** @param {CatalogRow[]} units */
const unitAndCode = (units) => [
  field("Unidad", select(`${ITEM}/unit`, [["", "Según la clase"], ...optionsOf(units)])),
  field("Código", input(`${ITEM}/code`)),
];

/**
 * Those of a saved product or of an earlier document. A form adds none of its own.
 * @param {(string | Tree)[]} taxes
 * @param {CatalogRow[]} known
 */
function taxesField(taxes, known) {
  const names = taxes.map((tax) => {
    const { code, amount } = typeof tax === "string" ? { code: tax, amount: null } : tax;
    return (known.find((row) => row.code === code)?.name ?? code) + (amount ? `, ${dollars(amount)}` : "");
  });
  return checkbox(`Lleva ${names.join("; ")}`, `${ITEM}/taxes`, { "data-json": JSON.stringify(taxes) });
}

/**
 * @param {FormContext} context
 * @returns {Promise<LineFields>}
 */
async function pricedLine({ has }) {
  const [units, taxes] = await Promise.all([catalog("units"), catalog("taxes")]);
  const isLocal = has("/items/tax_status");
  return (description, item) => {
    const quantity = decimalInput(`${ITEM}/quantity`, { value: "1" });
    const amount = decimalInput(`${ITEM}/amount`, { placeholder: "0.00" });
    // The gateway works out how much the amount buys.
    for (const event of ["input", "change"]) {
      amount.addEventListener(event, () => {
        const isByAmount = amount.value.trim() !== "";
        if (isByAmount !== quantity.disabled) quantity.value = isByAmount ? "" : "1";
        quantity.disabled = isByAmount;
      });
    }
    return {
      main: [description, field("Cantidad", quantity, "narrow"), money("Precio", "unit_price"),
        money("Descuento", "discount"), item.taxes?.length > 0 && taxesField(item.taxes, taxes)],
      more: [
        field("Descuento en %", decimalInput(`${ITEM}/discount_percent`)),
        field("Vender por monto", amount),
        isLocal && field("IVA", select(`${ITEM}/tax_status`, TAX_STATUSES)),
        isLocal && field("Este precio", select(`${ITEM}/price_includes_vat`, PRICE_TERMS)),
        field("Clase", select(`${ITEM}/kind`, KINDS)),
        ...unitAndCode(units),
      ],
    };
  };
}

/** @returns {Promise<LineFields>} */
async function donatedLine() {
  const units = await catalog("units");
  return (description) => {
    const kind = select(`${ITEM}/kind`, GIFTS);
    const counted = fieldGroup(field("Cantidad", decimalInput(`${ITEM}/quantity`, { value: "1" }), "narrow"));
    const worn = fieldGroup(money("Depreciación", "depreciation"));
    kind.addEventListener("change", () => {
      showGroup(counted, kind.value !== "cash");
      showGroup(worn, kind.value === "goods");
    });
    return {
      main: [description, field("Se dona", kind, "narrow"), counted, money("Valor", "unit_price"), worn],
      more: unitAndCode(units),
    };
  };
}

/** @returns {Promise<LineFields>} */
async function withheldLine() {
  const codes = optionsOf(await catalog("vat-withholdings"));
  // The crédito fiscal is the usual one, and so goes first.
  const types = documentTypes().filter(isLocalSale).reverse();
  return (description) => {
    const type = select(`${ITEM}/type`, [...types.map(({ code, short_name: name }) =>
      /** @type {[string, string]} */ ([code, name])), ["", "Ninguno"]]);
    const named = fieldGroup(
      field("Código de generación o número", input(`${ITEM}/number`, { required: true }), "wide"),
      field("Fecha", input(`${ITEM}/date`, { type: "date", required: true })));
    type.addEventListener("change", () => showGroup(named, type.value !== ""));
    return {
      main: [field("Documento del proveedor", type), named, description, money("Monto sin IVA", "amount"),
        field("Retención", select(`${ITEM}/withholding_code`, codes))],
      more: [field("IVA retenido, en un caso especial", decimalInput(`${ITEM}/withheld`))],
    };
  };
}

/** @param {FormContext} context */
export const lineFields = (context) =>
  ({ priced: pricedLine, donated: donatedLine, withheld: withheldLine })[context.lines](context);
