// The fields that MH's catalogs fill, of anyone who has an activity and an address.
import { catalog, optionsOf } from "../api/catalogs.js";
import { get } from "../api/client.js";
import { fill, h } from "./dom.js";
import { CODE_SEPARATOR, field, input, select, setOptions } from "./fields.js";
import { button } from "./widgets.js";

const MOST_SUGGESTIONS = "6";

/**
 * Searches CAT-019 as one types: it has too many rows for a select.
 * @param {string} party Its pointer.
 */
export function activityField(party) {
  const control = input(`${party}/activity_code`, { "data-coded": true, placeholder: "Busque por nombre o código" });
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

/**
 * @param {string} party Its pointer.
 * @param {boolean} required
 */
export async function addressFields(party, required) {
  const [departments, districts] = await Promise.all([catalog("departments"), catalog("districts")]);
  const department = select(`${party}/address/department`, [["", "—"], ...optionsOf(departments)]);
  const district = select(`${party}/address/district`, [["", "—"]]);
  department.addEventListener("change", () => {
    setOptions(district, [["", "—"], ...optionsOf(districts.filter((row) => row.department === department.value))]);
  });
  return [
    field("Departamento", department),
    field("Distrito", district),
    field("Dirección", input(`${party}/address/street`, { required }), "wide"),
  ];
}
