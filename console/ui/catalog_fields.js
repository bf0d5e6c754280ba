// The fields that MH's catalogs fill, such as anyone's activity and address.
import { catalog, optionsOf } from "../api/catalogs.js";
import { get } from "../api/client.js";
import { announceChange, CODE_SEPARATOR, field, input, select, setOptions } from "./fields.js";
import { MOST_SUGGESTIONS, searchField } from "./suggestions.js";

/** @type {[string, string]} */
const NONE = ["", "—"];

/** @param {Tree} party A customer, an issuer or an establishment. */
export function partyAsTyped(party) {
  const { activity_code: code, activity } = party;
  return { ...party, activity_code: code && activity ? code + CODE_SEPARATOR + activity : code };
}

/**
 * @param {string} label
 * @param {string} pointer
 * @param {string} name Of the catalog.
 * @param {{none?: string, usual?: string, required?: boolean, width?: string}} [options] `none` is the blank choice.
 */
export async function codedField(label, pointer, name, options = {}) {
  const { none = NONE[1], usual, required = false, width } = options;
  const control = select(pointer, [["", none], ...optionsOf(await catalog(name))], usual);
  control.required = required;
  return field(label, control, width);
}

/**
 * CAT-019 has too many rows for a select.
 * @param {string} party Its pointer.
 * @param {boolean} required
 */
export function activityField(party, required) {
  const control = input(`${party}/activity_code`,
    { "data-coded": true, placeholder: "Busque por nombre o código", required });
  // The party's own words for it, if it had any.
  const ownWords = input(`${party}/activity`, { type: "hidden" });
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

/**
 * @param {string} party Its pointer.
 * @param {boolean} required
 */
export async function addressFields(party, required) {
  const [departments, districts] = await Promise.all([catalog("departments"), catalog("districts")]);
  const department = select(`${party}/address/department`, [NONE, ...optionsOf(departments)]);
  const district = select(`${party}/address/district`, [NONE]);
  department.required = district.required = required;
  department.addEventListener("change", () => {
    setOptions(district, [NONE, ...optionsOf(districts.filter((row) => row.department === department.value))]);
  });
  return [
    field("Departamento", department),
    field("Distrito", district),
    field("Dirección", input(`${party}/address/street`, { required }), "wide"),
  ];
}
