// The saved customers.
import { get } from "../api/client.js";
import { EL_SALVADOR } from "../sale/customer_fields.js";
import { savedPage } from "../saved/page.js";
import { dotted, nitText } from "../text/names.js";
import { activityField, addressFields, codedField, partyAsTyped } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, writeFields } from "../ui/fields.js";
import { hint } from "../ui/widgets.js";

/** @param {Tree} saved Its activity has the catalog's name, unless it has words of its own. */
async function activityText({ activity_code: code, activity }) {
  /** @type {CatalogRow[]} */
  const rows = code && !activity ? (await get("catalogs/activities", { q: code })).data : [];
  const name = activity ?? rows.find((row) => row.code === code)?.name;
  return partyAsTyped({ activity_code: code, activity: name }).activity_code ?? activity;
}

/** @param {Tree} values Abroad, an activity may be in words alone. */
function customerMembers({ customer }) {
  const isInWords = customer.country && customer.country !== EL_SALVADOR && /\D/.test(customer.activity_code);
  return isInWords ? { ...customer, activity_code: null, activity: customer.activity_code } : customer;
}

/** @type {import("../saved/page.js").SavedKind["form"]} */
async function customerForm(saved) {
  const fields = h("div", { class: "stack" },
    fieldGroup(
      field("Nombre o razón social", input("/customer/name", { required: true }), "full"),
      field("NIT o DUI", input("/customer/document_number")),
      field("NRC", input("/customer/nrc")),
      field("Correo electrónico", input("/customer/email", { type: "email" }), "wide"),
      field("Teléfono", input("/customer/phone", { type: "tel" })),
      activityField("/customer", false),
      ...await addressFields("/customer", false)),
    hint("Solo el nombre es obligatorio. Un crédito fiscal necesita también el NIT, la actividad y la dirección."),
    h("details", { open: Boolean(saved?.trade_name || saved?.country) },
      h("summary", {}, "Nombre comercial y datos del extranjero"),
      fieldGroup(
        field("Nombre comercial", input("/customer/trade_name"), "full"),
        await codedField("Tipo de documento", "/customer/document_type", "identity-documents", { none: "DUI o NIT" }),
        await codedField("Tipo de persona", "/customer/person_type", "person-types"),
        await codedField("País", "/customer/country", "countries"))));
  if (saved) writeFields(fields, { customer: { ...saved, activity_code: await activityText(saved) } });
  return { fields, prefix: "/customer", members: customerMembers };
}

/** @type {import("../app/routes.js").Page} */
export const customersPage = (visit) => savedPage({
  path: "customers",
  address: "#/clientes",
  title: "Clientes",
  noun: "cliente",
  searchable: "Nombre, NIT, DUI, NRC, correo o teléfono",
  advice: "Cada fila cambia al cliente que tenga su documento o su nombre, o guarda uno nuevo.",
  columns: [["Nombre", "name text"], ["Documento", "kind"], ["Contacto", "customer"]],
  nameOf: (saved) => dotted(saved.name, saved.trade_name),
  cellsOf: ({ document_number: number, nrc, email, phone }) =>
    [dotted(number && nitText(number), nrc && `NRC ${nrc}`), dotted(email, phone)],
  form: customerForm,
}, visit);
