// Everything that an issuer needs to leave, in one file.
import { download } from "../api/download.js";
import { daysAgo, monthAfter, monthOf, monthText } from "../text/time.js";
import { field, fieldGroup, readFields, select } from "../ui/fields.js";
import { actions, button, hint } from "../ui/widgets.js";
import { environmentField, panel } from "./widgets.js";

const MONTHS_OFFERED = 60;

/** @type {import("./managed.js").Section} */
export async function exportSection({ managed }) {
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => monthAfter(monthOf(daysAgo(0)), -back));
  const period = select("/month", [["", "Todo"]]);
  period.append(...months.map((month) => new Option(monthText(month), month)));
  const fields = fieldGroup(environmentField(managed), field("Período", period));
  const start = () => download(`${managed.path("export")}?${new URLSearchParams(readFields(fields))}`);
  return [panel({
    title: "Exportar",
    purpose: "Un zip con los documentos emitidos, sus eventos y los recibidos. Otro servidor sudte puede importarlo.",
  }, fields, actions(button("Descargar el zip", start, "primary")),
  hint("No lleva certificados, contraseñas ni claves. Si hay muchos documentos puede tardar: no cierre la página."))];
}
