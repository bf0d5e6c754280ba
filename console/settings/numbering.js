// The sequences of control numbers.
import { get } from "../api/client.js";
import { typeOptions } from "../api/document_types.js";
import { post } from "../api/posts.js";
import { grouped } from "../text/money.js";
import { ENVIRONMENTS } from "../text/names.js";
import { daysAgo } from "../text/time.js";
import { field, fieldGroup, input, select } from "../ui/fields.js";
import { button, hint, notice, table } from "../ui/widgets.js";
import { placeFields } from "./places.js";
import { done, environmentField, panel, settingsDialog, settingsForm } from "./widgets.js";

/** @typedef {import("./managed.js").Managed} Managed */

/** @type {[Profile["numbering"], string][]} */
const SCHEMES = [
  ["establishment", "Una por establecimiento (lo habitual)"],
  ["issuer", "Una sola para todo el emisor"],
  ["point_of_sale_and_type", "Una por caja y tipo (con resolución de Hacienda)"],
];

/** @param {Managed} managed */
function openNextNumber(managed) {
  const { numbering, establishments } = managed.profile;
  const [establishment, point] = placeFields(establishments);
  const isFine = numbering === "point_of_sale_and_type";
  settingsDialog({
    title: "Continuar una numeración",
    content: [
      notice("warning", "Una numeración no se puede bajar",
        ["Detenga el sistema anterior, y escriba su último número más uno."]),
      fieldGroup(environmentField(managed), numbering !== "issuer" && establishment, isFine && point,
        isFine && field("Tipo de documento", select("/type", typeOptions()))),
      fieldGroup(field("Año", input("/year", { inputmode: "numeric", value: daysAgo(0).slice(0, 4) })),
        field("Próximo número", input("/next", { inputmode: "numeric", required: true }))),
    ],
    label: "Fijar el número",
    save: (values) => post(managed.path("sequences"), values).then(() => done("Numeración guardada")),
  });
}

/** @param {Managed} managed */
function schemePanel(managed) {
  return panel({
    title: "Cuántas series",
    purpose: "Si lo cambia, cada serie empieza por encima de todos los números ya usados.",
  }, settingsForm([field("Series de números de control", select("/numbering", SCHEMES, managed.profile.numbering))],
    (values) => post(managed.path(), values).then(() => done("Numeración guardada"))));
}

/** @type {import("./managed.js").Section} */
export async function numberingSection({ managed }) {
  /** @type {List<Sequence>} */
  const { data } = await get(managed.path("sequences"));
  const cells = data.map(({ environment, year, series, next }) =>
    [series || "Todo el emisor", ENVIRONMENTS[environment][0], String(year), grouped(String(next))]);
  return [
    panel({
      title: "Numeración",
      purpose: "Empieza en 1 cada año. Si este año emitió con otro sistema, continúe donde aquel quedó.",
      action: managed.allows("POST", "sequences") && button("Continuar una numeración", () => openNextNumber(managed)),
    }, data.length === 0 ? hint("Aún no se ha usado ningún número.")
      : table([["Serie", "text"], ["Ambiente", ""], ["Año", ""], ["Próximo", "number"]], cells)),
    managed.allows("POST") && schemePanel(managed),
  ];
}
