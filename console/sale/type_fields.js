// What only some types ask for.
import { catalog, optionsOf } from "../api/catalogs.js";
import { h } from "../ui/dom.js";
import { decimalInput, field, fieldGroup, input, select } from "../ui/fields.js";
import { card, hint } from "../ui/widgets.js";

const ISSUERS_DOCUMENT = "1"; // CAT-021.

/**
 * @param {string} label
 * @param {string} pointer
 * @param {string} name Of the catalog.
 */
const codeField = async (label, pointer, name) =>
  field(label, select(pointer, [["", "—"], ...optionsOf(await catalog(name))]), "wide");

async function exportCard() {
  const customs = await Promise.all([
    codeField("Incoterm", "/export/incoterm", "incoterms"),
    codeField("Recinto fiscal", "/export/customs_facility", "customs-facilities"),
    codeField("Régimen", "/export/regime", "customs-regimes"),
  ]);
  return card("Exportación", h("div", { class: "stack" },
    hint("Los bienes llevan incoterm, recinto fiscal y régimen. Los servicios no."),
    fieldGroup(...customs,
      field("Flete", decimalInput("/export/freight", { placeholder: "0.00" }), "narrow"),
      field("Seguro", decimalInput("/export/insurance", { placeholder: "0.00" }), "narrow"))));
}

function resolutionCard() {
  const entry = "/associated_documents/0";
  return card("Resolución que autoriza a recibir donaciones", fieldGroup(
    input(`${entry}/code`, { type: "hidden", value: ISSUERS_DOCUMENT }),
    field("N.º de la resolución", input(`${entry}/identification`, { required: true })),
    field("Qué resuelve", input(`${entry}/description`, { required: true }), "wide")));
}

/** @param {FormContext} context */
export const typeCards = async ({ has, needs }) => [
  has("/goods_title") &&
    card("Envío", fieldGroup(await codeField("Los bienes se remiten a título de", "/goods_title", "goods-titles"))),
  has("/export") && await exportCard(),
  needs("/associated_documents") && resolutionCard(),
];
