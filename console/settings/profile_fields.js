// The fields of an issuer and of an establishment, for the set-up and for the settings.
import { catalog, optionsOf } from "../api/catalogs.js";
import { activityField, addressFields } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, select } from "../ui/fields.js";
import { hint } from "../ui/widgets.js";

/** @type {[string, string][]} Of the F-07. */
const INCOME_KINDS = [
  ["3", "Comercio"], ["2", "Servicios"], ["1", "Profesiones, artes y oficios"], ["4", "Industria"],
  ["5", "Agropecuario"], ["6", "Utilidades y dividendos"], ["7", "Exportación de bienes"],
  ["8", "Servicios hechos en el exterior y usados en el país"], ["9", "Exportación de servicios"],
  ["10", "Otras rentas gravables"], ["12", "Ingresos que ya tuvieron retención"], ["13", "Sujetos pasivos excluidos"],
];

const REQUIRED = { required: true };
// Left out of a request, it would stay as it is.
const STATED = { "data-stated": true };

/** @param {boolean} isNew The NIT of an account never changes. */
export function issuerFields(isNew) {
  return fieldGroup(
    field("Nombre o razón social", input("/issuer/name", REQUIRED), "wide"),
    field("Nombre comercial (opcional)", input("/issuer/trade_name", STATED), "wide"),
    field("NIT", input("/issuer/nit", { ...REQUIRED, readonly: !isNew, inputmode: "numeric" }), "half"),
    field("NRC (si tiene)", input("/issuer/nrc", { ...STATED, inputmode: "numeric" })),
    field("Teléfono", input("/issuer/phone", { ...REQUIRED, type: "tel" })),
    field("Correo electrónico", input("/issuer/email", { ...REQUIRED, type: "email" }), "wide"),
    field("Tipo de ingreso, para el F-07", select("/issuer/income_kind", INCOME_KINDS), "wide"),
    activityField("/issuer", true));
}

export async function responsibleFields() {
  const identities = optionsOf(await catalog("identity-documents"));
  return fieldGroup(
    field("Nombre del responsable", input("/responsible/name", REQUIRED), "wide"),
    field("Tipo de documento", select("/responsible/document_type", identities, "13")),
    field("Número de documento", input("/responsible/document_number", REQUIRED)));
}

/**
 * @param {string} pointer Of the establishment.
 * @param {boolean} showsOwnDetails
 */
export async function establishmentFields(pointer, showsOwnDetails) {
  const points = input(`${pointer}/points_of_sale`, { ...REQUIRED, "data-list": true, placeholder: "P001, P002" });
  return h("div", { class: "stack" },
    fieldGroup(
      field("Código de Hacienda", input(`${pointer}/code`, { ...REQUIRED, placeholder: "M001" })),
      field("Puntos de venta (cajas)", points, "wide")),
    fieldGroup(...await addressFields(pointer, true)),
    h("details", { open: showsOwnDetails }, h("summary", {}, "Tiene su propio nombre, teléfono o actividad"),
      fieldGroup(
        field("Nombre del establecimiento", input(`${pointer}/trade_name`), "wide"),
        field("Teléfono del establecimiento", input(`${pointer}/phone`, { type: "tel" })),
        activityField(pointer, false),
        hint("Lo que deje en blanco se toma del emisor."))));
}

/** @param {Tree} establishment */
export const hasOwnDetails = ({ trade_name: name, phone, activity_code: code }) => Boolean(name || phone || code);
