// The other party of a sale: the fields that its type takes, and the saved customers.
import { may } from "../api/permissions.js";
import { dotted } from "../text/names.js";
import { activityField, addressFields, codedField, partyAsTyped } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { announceChange, controlsOf, field, fieldGroup, input, readFields, writeFields } from "../ui/fields.js";
import { searchField } from "../ui/suggestions.js";
import { actions, card } from "../ui/widgets.js";
import { saveButton, savedSearch } from "./saved.js";

const OTHER_IDENTITY = "37"; // CAT-022.
export const EL_SALVADOR = "SV"; // CAT-020.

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
  const coded = (member, label, name, usual, none) =>
    codedField(label, `/customer/${member}`, name, { none, usual, required: isAbroad });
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
    activity_code: () => activityField("/customer", needs("/customer/activity_code")),
    activity: () => text("activity", "Actividad económica"),
    address: () => addressFields("/customer", needs("/customer/address")),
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
    writeFields(element, { customer: partyAsTyped({ ...saved, country, address: fits && saved.address || {} }) });
    announceChange(element);
  }

  return element;
}
