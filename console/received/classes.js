// The four codes of income tax that each purchase carries in the F-07.
import { field, fieldGroup, select, setOptions } from "../ui/fields.js";

const COST = "1";
const INDUSTRY = "1";
const NOT_FOR_INCOME_TAX = "9";

/** @type {[string, Record<string, string>][]} */
const COLUMNS = [
  ["Tipo de operación", {
    1: "Gravada",
    2: "No gravada",
    3: "No constituye renta",
    4: "Mixta",
    9: "No deducible de renta",
  }],
  ["Clasificación", { 1: "Costo", 2: "Gasto" }],
  ["Sector", { 1: "Industria", 2: "Comercio", 3: "Agropecuario", 4: "Servicios" }],
  ["Tipo de costo o gasto", {
    1: "Gasto de venta",
    2: "Gasto de administración",
    3: "Gasto financiero",
    4: "Costo de artículos importados",
    5: "Costo de artículos internos",
    6: "Costo indirecto de fabricación",
    7: "Mano de obra",
  }],
];

/** @param {number[]} classes */
export function classesText(classes) {
  const names = classes.map((code, at) => COLUMNS[at][1][code] ?? `Código ${code}`);
  return String(classes[0]) === NOT_FOR_INCOME_TAX ? names[0] : names.join(" · ");
}

/**
 * @param {string} classification
 * @param {string} sector
 */
function costTypesOf(classification, sector) {
  if (classification !== COST) return ["1", "2", "3"];
  return sector === INDUSTRY ? ["5", "4", "6", "7"] : ["5", "4"];
}

/**
 * Offers only the codes that go together.
 * @param {number[]} chosen
 */
export function classFields(chosen) {
  const controls = COLUMNS.map(([, names], at) => select(`/classes/${at}`, Object.entries(names), String(chosen[at])));
  const [operation, classification, sector, costType] = controls;
  const fields = controls.map((control, at) => field(COLUMNS[at][0], control, "half"));
  const isApart = () => operation.value === NOT_FOR_INCOME_TAX;

  function follow() {
    for (const control of controls) control.selectedIndex = Math.max(control.selectedIndex, 0);
    const before = costType.value;
    const codes = costTypesOf(classification.value, sector.value);
    setOptions(costType, codes.map((code) => [code, COLUMNS[3][1][code]]));
    if (codes.includes(before)) costType.value = before;
    for (const each of fields.slice(1)) each.hidden = isApart();
  }

  const group = fieldGroup(...fields);
  group.addEventListener("change", follow);
  follow();
  return { group, read: () => controls.map((control) => Number((isApart() ? operation : control).value)) };
}
