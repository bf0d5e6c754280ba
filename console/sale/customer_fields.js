// The customer of a sale. A crédito fiscal needs nearly all of it, and a factura none.
import { catalog, optionsOf } from "../api/catalogs.js";
import { get } from "../api/client.js";
import { fill, h } from "../ui/dom.js";
import { CODE_SEPARATOR, field, fieldGroup, input, select, setOptions } from "../ui/fields.js";
import { button, card } from "../ui/widgets.js";

const MOST_SUGGESTIONS = "6";

/** @param {Tree} customer Of a sale. */
export function customerAsTyped(customer) {
  const { activity_code: code, activity } = customer;
  return { ...customer, activity_code: code && code + CODE_SEPARATOR + activity };
}

/** Searches CAT-019 as one types: it has too many rows for a select. */
function activityField() {
  const control = input("/customer/activity_code", { "data-coded": true, placeholder: "Busque por nombre o código" });
  const suggestions = h("div", { class: "suggestions" });

  /** @param {CatalogRow} row */
  function suggestion({ code, name }) {
    const text = code + CODE_SEPARATOR + name;
    return button(text, () => {
      control.value = text;
      control.focus();
      fill(suggestions);
    }, "quiet");
  }

  control.addEventListener("input", async () => {
    const q = control.value;
    // Without suggestions the field still takes a code.
    const found = await get("catalogs/activities", { q, limit: MOST_SUGGESTIONS }).catch(() => ({ data: [] }));
    if (q === control.value) fill(suggestions, ...(q.trim() ? found.data.map(suggestion) : []));
  });
  const element = field("Actividad económica", control, "full");
  element.append(suggestions);
  return element;
}

/** @param {boolean} required */
async function addressFields(required) {
  const [departments, districts] = await Promise.all([catalog("departments"), catalog("districts")]);
  const department = select("/customer/address/department", [["", "—"], ...optionsOf(departments)]);
  const district = select("/customer/address/district", [["", "—"]]);
  department.addEventListener("change", () => {
    setOptions(district, [["", "—"], ...optionsOf(districts.filter((row) => row.department === department.value))]);
  });
  return [
    field("Departamento", department),
    field("Distrito", district),
    field("Dirección", input("/customer/address/street", { required }), "wide"),
  ];
}

/**
 * @param {boolean} isTaxCredit
 * @param {Tree} [known] The customer that the form starts with.
 */
export async function customerCard(isTaxCredit, known) {
  const name = field("Nombre o razón social", input("/customer/name", { required: isTaxCredit }), "wide");
  const number = field(isTaxCredit ? "NIT o DUI" : "N.º de documento", input("/customer/document_number"));
  const email = field("Correo electrónico", input("/customer/email", { type: "email" }), "wide");
  const nrc = field("NRC", input("/customer/nrc"));
  const phone = field("Teléfono", input("/customer/phone", { type: "tel" }));
  const rest = [activityField(), ...(await addressFields(isTaxCredit))];
  if (isTaxCredit) {
    const tradeName = field("Nombre comercial", input("/customer/trade_name"));
    return card("Cliente", fieldGroup(name, number, nrc, email, tradeName, phone, ...rest));
  }
  const identities = optionsOf(await catalog("identity-documents"));
  const identity = select("/customer/document_type", [["", "DUI o NIT, según el número"], ...identities]);
  return card("Cliente (opcional)", fieldGroup(name, number, email),
    h("details", { open: Boolean(known) }, h("summary", {}, "Más datos del cliente"),
      fieldGroup(field("Tipo de documento", identity), nrc, phone, ...rest)));
}
