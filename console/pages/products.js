// The saved products.
import { catalog, optionsOf } from "../api/catalogs.js";
import { KINDS, TAX_STATUSES } from "../sale/line_fields.js";
import { savedPage } from "../saved/page.js";
import { priceText } from "../text/money.js";
import { dotted } from "../text/names.js";
import { checkbox, decimalInput, field, fieldGroup, input, select, writeFields } from "../ui/fields.js";

const FUEL_LEVIES = ["D1", "C8"]; // CAT-015.
/** @type {[string, string][]} */
const PRICE_TERMS = [["true", "Incluye el IVA"], ["false", "No incluye el IVA"], ["", "Según el documento"]];

/** @param {Tree} product */
function termsOf({ tax_status: status, price_includes_vat: includesVat, taxes }) {
  const vat = PRICE_TERMS.find(([value]) => value === String(includesVat ?? ""))?.[1];
  const name = TAX_STATUSES.find(([value]) => value === status)?.[1];
  return dotted(status === "taxed" ? vat : name, taxes.length > 0 && "Lleva otros tributos");
}

/** @type {import("../saved/page.js").SavedKind["form"]} */
async function productForm(saved) {
  const fields = fieldGroup(
    field("Descripción", input("/description", { required: true }), "full"),
    field("Precio", decimalInput("/unit_price", { required: true, placeholder: "0.00" })),
    field("Ese precio", select("/price_includes_vat", PRICE_TERMS)),
    field("Código o código de barras", input("/code"), "full"),
    field("IVA", select("/tax_status", TAX_STATUSES)),
    field("Clase", select("/kind", KINDS)),
    field("Unidad", select("/unit", [["", "Según la clase"], ...optionsOf(await catalog("units"))])),
    checkbox("Es combustible: lleva FOVIAL y COTRANS", "/taxes"));
  /** @type {(string | Tree)[]} */
  const taxes = saved?.taxes ?? [];
  const others = taxes.filter((tax) => !FUEL_LEVIES.some((code) => code === tax));
  const hadLevies = others.length < taxes.length;
  if (saved) writeFields(fields, { ...saved, taxes: hadLevies });
  // A barcode reader ends with Enter, which must not save a form that is half filled.
  fields.querySelector("[name='/code']")?.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") event.preventDefault();
  });
  /** @param {Tree} values */
  function members({ taxes: hasLevies, ...values }) {
    if (hasLevies === hadLevies) return values;
    return { ...values, taxes: hasLevies ? [...others, ...FUEL_LEVIES] : others };
  }
  return { fields, prefix: "", members };
}

/** @type {import("../app/routes.js").Page} */
export const productsPage = (visit) => savedPage({
  path: "products",
  address: "#/productos",
  title: "Productos",
  noun: "producto",
  searchable: "Descripción o código",
  advice: "Cada fila cambia el producto que tenga su código o su descripción, o guarda uno nuevo.",
  columns: [["Descripción", "name text"], ["Código", "kind"], ["IVA", "customer"], ["Precio", "number"]],
  nameOf: (saved) => saved.description,
  cellsOf: (saved) => [saved.code, termsOf(saved), priceText(saved.unit_price)],
  form: productForm,
}, visit);
