// What only some types ask for.
import { codedField } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { decimalInput, field, fieldGroup, input } from "../ui/fields.js";
import { card, hint } from "../ui/widgets.js";

const ISSUERS_DOCUMENT = "1"; // CAT-021.
const WIDE = { width: "wide" };

async function exportCard() {
  const customs = await Promise.all([
    codedField("Incoterm", "/export/incoterm", "incoterms", WIDE),
    codedField("Recinto fiscal", "/export/customs_facility", "customs-facilities", WIDE),
    codedField("Régimen", "/export/regime", "customs-regimes", WIDE),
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
  has("/goods_title") && card("Envío", fieldGroup(await codedField("Los bienes se remiten a título de", "/goods_title",
    "goods-titles", { required: needs("/goods_title") }))),
  has("/export") && await exportCard(),
  needs("/associated_documents") && resolutionCard(),
];
