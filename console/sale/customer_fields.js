// The other party of a sale: the fields that its type takes, and the saved customers.
import { catalog, optionsOf } from "../api/catalogs.js";
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { dotted } from "../text/names.js";
import { h } from "../ui/dom.js";
import { announceChange, CODE_SEPARATOR, controlsOf, field, fieldGroup, input, readFields, select, setOptions,
  writeFields } from "../ui/fields.js";
import { MOST_SUGGESTIONS, searchField } from "../ui/suggestions.js";
import { actions, card } from "../ui/widgets.js";
import { saveButton, savedSearch } from "./saved.js";

const OTHER_IDENTITY = "37"; // CAT-022.
export const EL_SALVADOR = "SV"; // CAT-020.
/** @type {[string, string]} */
const NONE = ["", "—"];

/** @param {Tree} customer Of a sale, or a saved one. */
export function customerAsTyped(customer) {
  const { activity_code: code, activity } = customer;
  return { ...customer, activity_code: code && activity ? code + CODE_SEPARATOR + activity : code };
}

/**
 * CAT-019 has too many rows for a select.
 * @param {boolean} required
 */
export function activityField(required) {
  const control = input("/customer/activity_code",
    { "data-coded": true, placeholder: "Busque por nombre o código", required });
  // The customer's own words for it, if a saved one or a document had them.
  const ownWords = input("/customer/activity", { type: "hidden" });
  control.addEventListener("input", () => (ownWords.value = ""));
  /** @param {CatalogRow} row */
  const textOf = ({ code, name }) => code + CODE_SEPARATOR + name;
  /** @type {(q: string) => Promise<CatalogRow[]>} */
  const search = async (q) => (await get("catalogs/activities", { q, limit: MOST_SUGGESTIONS })).data;
  // A bare code gets its name, so that a wrong one shows.
  control.addEventListener("change", async () => {
    const rows = /^\d+$/.test(control.value) ? await search(control.value).catch(() => []) : [];
    const row = rows.find(({ code }) => code === control.value);
    if (row) control.value = textOf(row);
  });
  const element = searchField("Actividad económica", control, {
    search,
    describe: (row) => [textOf(row)],
    pick(row) {
      control.value = textOf(row);
      announceChange(element);
    },
  }, "full");
  element.append(ownWords);
  return element;
}

/** @param {boolean} required */
export async function addressFields(required) {
  const [departments, districts] = await Promise.all([catalog("departments"), catalog("districts")]);
  const department = select("/customer/address/department", [NONE, ...optionsOf(departments)]);
  const district = select("/customer/address/district", [NONE]);
  department.required = district.required = required;
  department.addEventListener("change", () => {
    setOptions(district, [NONE, ...optionsOf(districts.filter((row) => row.department === department.value))]);
  });
  return [
    field("Departamento", department),
    field("Distrito", district),
    field("Dirección", input("/customer/address/street", { required }), "wide"),
  ];
}

/**
 * @param {FormContext} context
 * @returns {Promise<[string, HTMLElement][]>} Each field that the type takes, after its member.
 */
async function furtherFields({ has, needs }) {
  const isAbroad = has("/customer/address/street");
  /** @type {(member: string, label: string, type?: string) => HTMLElement} */
  const text = (member, label, type = "text") =>
    field(label, input(`/customer/${member}`, { type, required: needs(`/customer/${member}`) }), "wide");
  /** @type {(member: string, label: string, name: string, usual?: string, none?: string) => Promise<HTMLElement>} */
  const coded = async (member, label, name, usual, none = "—") => {
    const control = select(`/customer/${member}`, [["", none], ...optionsOf(await catalog(name))], usual);
    control.required = isAbroad;
    return field(label, control);
  };
  /** @type {Record<string, () => HTMLElement | Promise<HTMLElement | HTMLElement[]>>} */
  const makers = {
    document_type: () => coded("document_type", "Tipo de documento", "identity-documents",
      isAbroad ? OTHER_IDENTITY : "", "DUI o NIT"),
    nrc: () => field("NRC", input("/customer/nrc")),
    phone: () => field("Teléfono", input("/customer/phone", { type: "tel" })),
    email: () => text("email", "Correo electrónico", "email"),
    trade_name: () => text("trade_name", "Nombre comercial"),
    country: () => coded("country", "País", "countries", isAbroad ? "" : EL_SALVADOR),
    person_type: () => coded("person_type", "Tipo de persona", "person-types"),
    activity_code: () => activityField(needs("/customer/activity_code")),
    activity: () => text("activity", "Actividad económica"),
    address: () => addressFields(needs("/customer/address")),
    "address/street": () => text("address/street", "Dirección"),
  };
  const members = Object.keys(makers).filter((member) => has(`/customer/${member}`));
  const made = await Promise.all(members.map(async (member) => [await makers[member]()].flat()));
  return members.flatMap((member, at) => made[at].map((each) => /** @type {[string, HTMLElement]} */ ([member, each])));
}

/** @param {FormContext} context */
function partyName({ type, lines }) {
  if (lines === "donated") return "Donante";
  return type.role === "purchase" ? "Proveedor" : "Cliente";
}

/** @param {FormContext} context */
export async function customerCard(context) {
  const { account, type, has, values } = context;
  const required = type.requires_customer;
  const party = partyName(context);
  const source = savedSearch("customers", (saved) => [saved.name, dotted(saved.document_number, saved.email)], pick);
  const further = await furtherFields(context);
  /** @param {boolean} isShown */
  const part = (isShown) =>
    further.filter(([member]) => (required || member === "email") === isShown).map(([, each]) => each);
  const element = card(required ? party : `${party} (opcional)`,
    fieldGroup(
      searchField("Nombre o razón social", input("/customer/name", { required }), source, "wide"),
      searchField(has("/customer/document_type") ? "N.º de documento" : "NIT o DUI",
        input("/customer/document_number", { required }), source),
      ...part(true)),
    !required && h("details", { open: Boolean(values.customer?.phone || values.customer?.nrc) },
      h("summary", {}, "Más datos del cliente"), fieldGroup(...part(false))),
    may(account, "POST /v1/customers") && actions(saveButton("customers", `Guardar ${party.toLowerCase()}`,
      () => readFields(element).customer ?? {}, "document_number", () => element)));

  /** @param {Tree} saved Nothing of the earlier customer may stay. */
  function pick(saved) {
    for (const control of controlsOf(element)) control.value = "";
    // An address abroad is of no use at home, nor the other way round.
    const fits = has("/customer/address/street") === !saved.address?.department;
    const country = saved.country ?? (has("/customer/address") ? EL_SALVADOR : "");
    writeFields(element, { customer: customerAsTyped({ ...saved, country, address: fits && saved.address || {} }) });
    announceChange(element);
  }

  return element;
}
